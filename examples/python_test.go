//go:build python

package examples_test

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/otys-online/otys/internal/testkit/binarytest"
	"github.com/otys-online/otys/internal/testkit/proxytest"
	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

func python() string { return cmp.Or(os.Getenv("PYTHON"), "python3") }

func TestThePythonBotOnGRPCOutlastsAFailingProxyAndASilentOutage(t *testing.T) {
	t.Parallel()
	server := binarytest.Serve(t)
	proxy := proxytest.Start(t, server.Address, proxytest.Failures...)
	bot, token := startBot(t, server, exec.Command(python(), "pybot/bot.py", proxy.Address))
	playHouseBot(t, server, bot, token)
	proxy.Silence()
	playHouseBot(t, server, bot, token)
}

func TestThePythonBotOnGRPCPlaysTwoSeatsAsAHouseBot(t *testing.T) {
	t.Parallel()
	const operatorToken = "the-token-of-this-tests-operator"
	server := binarytest.Serve(t, "--operator-token", operatorToken)
	added, err := server.Admin.AddHouseBot(servertest.WithToken(t.Context(), operatorToken), &lobbyv1.AddHouseBotRequest{Name: "kraken", Rating: 1000})
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(python(), "pybot/bot.py", server.Address)
	cmd.Env = append(cmd.Environ(), "OTYS_TOKEN="+added.GetToken())
	bot, ada := binarytest.Launch(t, cmd), server.Guest("ada")
	servertest.Eventually(t, "the bot is offered", func() bool {
		listed, _ := server.Bots.ListBots(t.Context(), &lobbyv1.ListBotsRequest{})
		return slices.ContainsFunc(listed.GetBots(), func(bot *lobbyv1.ListedBot) bool { return bot.GetAccount().GetName() == "kraken" })
	})
	created, err := server.Tables.CreateTable(ada.Ctx, &lobbyv1.CreateTableRequest{Players: 3, Bots: []string{"kraken", "kraken"}})
	if err != nil {
		t.Fatal(err)
	}
	view, err := server.PlayUntil(ada.Ctx, created.GetTable().GetMatchId(), func(view *rulesv1.View) bool { return view.GetPosition().GetRound() > 2 })
	if err != nil || slices.ContainsFunc(view.GetSeats(), (*rulesv1.SeatStatus).GetReplaced) {
		t.Errorf("the seats are %v (%v), and the bot said: %s", view.GetSeats(), err, bot.Output())
	}
}

// Debian's compiler is old: it refuses "optional", for which the contracts use wrappers.
func TestPythonCompilesEveryContract(t *testing.T) {
	contracts, err := filepath.Glob("../proto/otys/*/v1/*.proto")
	if err != nil {
		t.Fatal(err)
	}
	args := append([]string{"-m", "grpc_tools.protoc", "-I../proto", "--python_out=" + t.TempDir()}, contracts...)
	if out, err := exec.Command(python(), args...).CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestThePythonLineBotFinishesAGame(t *testing.T) {
	server := binarytest.Serve(t)
	finishAGame(t, server, binarytest.Command(t, "bot", "run", "--server", server.URL, "--", python(), "linebot/bot.py"))
}

func TestThePythonLineBotPlaysInTheArena(t *testing.T) {
	out, err := binarytest.Command(t, "arena", "random", `exec:"`+python()+`" linebot/bot.py`, "--games", "4").CombinedOutput()
	if err != nil || !strings.Contains(string(out), "4 games") {
		t.Errorf("%v\n%s", err, out)
	}
}
