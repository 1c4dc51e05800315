// Package examples_test runs each example against the real binary.
package examples_test

import (
	"os/exec"
	"path/filepath"
	"regexp"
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
	const operatorToken = "the-token-of-this-tests-operator"
	nats := freeport.Address()
	server := binarytest.Serve(t, "--nats-listen", nats, "--nats-password", "for-the-test", "--operator-token", operatorToken)
	finishAGame(t, server, exec.Command(build(t, "gobot"), server.Address))

	state := filepath.Join(t.TempDir(), "wins.jsonl")
	subscribe := func() *binarytest.Process {
		return binarytest.Launch(t, exec.Command(build(t, "subscriber"), "-server", server.Address, "-state", state, "nats://subscriber:for-the-test@"+nats))
	}
	subscriber := subscribe()
	subscriber.AwaitOutput("in 1 games")
	if out := subscriber.Output(); !strings.Contains(out, "2 players: wins by seat [1 0]") && !strings.Contains(out, "2 players: wins by seat [0 1]") {
		t.Errorf("the statistic is %q", out)
	}

	// Only the stream has a private match, and only the feed a void.
	player := server.Guest("")
	resign := func(private bool) string {
		created, err := server.Tables.CreateTable(player.Ctx, &lobbyv1.CreateTableRequest{Players: 2, Bots: []string{"easy"}, Private: private})
		if err == nil {
			_, err = server.Matches.Resign(player.Ctx, &rulesv1.ResignRequest{MatchId: created.GetTable().GetMatchId()})
		}
		if err != nil {
			t.Fatal(err)
		}
		return created.GetTable().GetMatchId()
	}
	voided := resign(false)
	subscriber.AwaitOutput("in 2 games")
	subscriber.Kill()
	resign(true)
	servertest.Eventually(t, "the result is void", func() bool {
		_, err := server.Admin.VoidResult(servertest.WithToken(t.Context(), operatorToken), &lobbyv1.VoidResultRequest{MatchId: voided})
		return err == nil
	})
	subscriber = subscribe()
	counts := regexp.MustCompile(`in (\d) games`)
	servertest.Eventually(t, "it has gone on", func() bool { return len(counts.FindAllString(subscriber.Output(), -1)) >= 3 })
	if got := strings.Join(counts.FindAllString(subscriber.Output(), -1), ", "); got != "in 2 games, in 1 games, in 2 games" {
		t.Errorf("after a restart it counts: %s", got)
	}
}
