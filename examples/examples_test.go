// Package examples_test runs each example against the real binary.
package examples_test

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/otys-online/otys/internal/testkit/binarytest"
	"github.com/otys-online/otys/internal/testkit/freeport"
	"github.com/otys-online/otys/internal/testkit/gobuild"
	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

// finishAGame gives a bot's command a token, and has it play a house bot to the end.
func finishAGame(t *testing.T, server *binarytest.Server, cmd *exec.Cmd) {
	t.Helper()
	bot, token := startBot(t, server, cmd)
	playHouseBot(t, server, bot, token)
}

func startBot(t *testing.T, server *binarytest.Server, cmd *exec.Cmd) (_ *binarytest.Process, token string) {
	t.Helper()
	made, err := server.Bots.CreateBot(server.Guest("author").Ctx, &lobbyv1.CreateBotRequest{Name: "example"})
	if err != nil {
		t.Fatal(err)
	}
	cmd.Env = append(cmd.Environ(), "OTYS_TOKEN="+made.GetBotToken(), "OTYS_CONFIG="+t.TempDir())
	return binarytest.Launch(t, cmd), made.GetBotToken()
}

func playHouseBot(t *testing.T, server *binarytest.Server, bot *binarytest.Process, token string) {
	t.Helper()
	created, err := server.Tables.CreateTable(servertest.WithToken(t.Context(), token),
		&lobbyv1.CreateTableRequest{Players: 2, Bots: []string{"easy"}})
	if err != nil {
		t.Fatal(err)
	}
	matchID := created.GetTable().GetMatchId()
	bot.AwaitOutput("match " + matchID + " has ended")
	found, err := server.Matches.GetMatch(t.Context(), &rulesv1.GetMatchRequest{MatchId: matchID})
	if result := found.GetView().GetResult(); result.GetEnding() != rulesv1.Ending_ENDING_PLAYED_OUT || strings.Contains(bot.Output(), "refused") {
		t.Errorf("the match was not played out cleanly: %v (%v)", result, err)
	}
}

func build(t *testing.T, example string) string {
	t.Helper()
	path, err := gobuild.Program(example, "./examples/"+example)
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTheGoBotFinishesAGameAndTheSubscriberCountsIt(t *testing.T) {
	nats := freeport.Address()
	server := binarytest.Serve(t, "--nats-listen", nats, "--nats-password", "for-the-test")
	finishAGame(t, server, exec.Command(build(t, "gobot"), server.Address))

	subscriber := binarytest.Launch(t, exec.Command(build(t, "subscriber"), "nats://subscriber:for-the-test@"+nats))
	subscriber.AwaitOutput("in 1 games")
	if out := subscriber.Output(); !strings.Contains(out, "2 players: wins by seat [1 0]") && !strings.Contains(out, "2 players: wins by seat [0 1]") {
		t.Errorf("the statistic is %q", out)
	}
}
