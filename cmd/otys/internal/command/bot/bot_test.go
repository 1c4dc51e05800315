package bot_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/otys-online/otys/cmd/otys/internal/cli/clitest"
	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

func serve(t *testing.T) *servertest.Server {
	server := servertest.Start(t)
	clitest.NewUser(t, server.URL)
	return server
}

func runBot(t *testing.T, manner string, flags ...string) *clitest.Command {
	t.Helper()
	args := append(append([]string{"bot", "run"}, flags...), "--")
	bot := clitest.Start(t, nil, append(args, program(manner)...)...)
	bot.Await("is connected")
	return bot
}

var firstChoices = strings.Repeat("1\n", 5000)

func TestAProgramPlaysAPersonAndStopsWhenItsTokenIsRevoked(t *testing.T) {
	serve(t)
	clitest.Want(t, clitest.Run(t, 0, "", "bot", "create", "deep-one"), "You are the new guest", "export OTYS_TOKEN=")
	bot := runBot(t, "play", "--capacity", "3")
	clitest.Want(t, clitest.Run(t, 0, "", "bot", "online"), "medium", "the house", "deep-one", "0 of 3")
	clitest.Want(t, clitest.Run(t, 0, firstChoices, "play", "--bots", "deep-one,medium"), "deep-one [bot] played", "Game over after round")
	bot.Await("told a result with 3 places")
	clitest.Want(t, bot.Output(), "told the edition house-1", "told why: ")
	clitest.Want(t, bot.Output(), `refused "surface"`)

	clitest.Want(t, clitest.Run(t, 0, "", "bot", "revoke", "Deep-One"), "Revoked the token")
	clitest.Want(t, bot.Wait(1), "has ended: place", "revoked")
	clitest.Want(t, clitest.Run(t, 1, "", append([]string{"bot", "run"}, program("play")...)...), "'otys bot token NAME' makes a new one")
}

func TestTokens(t *testing.T) {
	server := serve(t)
	clitest.Run(t, 0, "", "account", "create", "ada")
	clitest.Want(t, clitest.Run(t, 1, "", "bot", "run", "--", "true"), "no such bot is saved")
	clitest.Run(t, 0, "", "bot", "create", "deep-one")
	clitest.Run(t, 0, "", "bot", "create", "deep-two", "--label", "desktop")
	clitest.Want(t, clitest.Run(t, 2, "", "bot", "run", "--", "true"), "choose a bot with --bot: deep-one, deep-two")
	clitest.Want(t, clitest.Run(t, 1, "", "bot", "token", "deep-three"), `ada has no bot "deep-three"`)
	clitest.Want(t, clitest.Run(t, 1, "", "bot", "run", "--token", server.Guest("bo").Token, "--", "true"), "bo, who is no bot")
	clitest.Want(t, clitest.Run(t, 1, "", "bot", "run", "--bot", "deep-one", "--", "./no-such-program"), "start the bot's program")

	server.Clock.Advance(time.Second) // Tokens are listed oldest first.
	var made struct{ BotToken, TokenID string }
	if err := json.Unmarshal([]byte(clitest.Run(t, 0, "", "bot", "token", "deep-two", "--label", "laptop", "--json")), &made); err != nil {
		t.Fatal(err)
	}
	clitest.Want(t, clitest.Run(t, 0, "", "bot", "list"), "deep-one", "deep-two", "desktop", made.TokenID, "laptop", "never used")
	t.Setenv("OTYS_TOKEN", made.BotToken+"\r\n")
	bot := runBot(t, "play")
	bot.Interrupt()
	clitest.Want(t, bot.Wait(0), "deep-two is connected")

	clitest.Run(t, 0, "", "bot", "revoke", "deep-two", made.TokenID)
	clitest.Run(t, 0, "", "bot", "delete", "deep-one")
	if left := clitest.Run(t, 0, "", "bot", "list"); strings.Contains(left, "laptop") || strings.Contains(left, "deep-one") {
		t.Error("what was revoked and deleted is still listed")
	}
}

func TestABotDeclines(t *testing.T) {
	server := serve(t)
	clitest.Run(t, 0, "", "bot", "create", "deep-one")
	runBot(t, "play", "--players", "2", "--rated-only", "--standard-only", "--least-bank", "120")
	for flags, why := range map[string]string{"--players 3": "players", "--rated=false": "rated", "--variant": "options", "--clock 1+1": "clock"} {
		table := clitest.Start(t, strings.NewReader("1\n"), append([]string{"play", "--bots", "deep-one"}, strings.Fields(flags)...)...)
		table.Await("deep-one [bot] declined: " + why)
		table.Interrupt()
		table.Wait(130)
	}
	clitest.Want(t, clitest.Run(t, 0, "1\n", "play", "--bots", "deep-one", "--clock", "2+1"), "Play a key")

	cup, err := server.Tournaments.CreateTournament(server.Operator(), &lobbyv1.CreateTournamentRequest{
		Settings: &lobbyv1.TournamentSettings{Name: "Cup", TableSize: 3, Field: lobbyv1.TournamentField_TOURNAMENT_FIELD_BOTS},
	})
	if err != nil {
		t.Fatal(err)
	}
	clitest.Want(t, clitest.Run(t, 1, "", "tournament", "join", cup.GetDetails().GetTournament().GetId(), "--bot", "deep-one"), "does not play at tables of 3")
}

func TestBotsInTheQueuePlayEachOther(t *testing.T) {
	server := serve(t)
	clitest.Run(t, 0, "", "bot", "create", "deep-one")
	clitest.Run(t, 0, "", "account", "create", "bo")
	clitest.Run(t, 0, "", "bot", "create", "deep-two")
	clitest.Run(t, 0, "", "bot", "queue", "--bot", "deep-one", "--players", "2")
	one := runBot(t, "play", "--bot", "deep-one", "--capacity", "1", "--processes", "2")
	runBot(t, "play", "--bot", "deep-two", "--capacity", "1", "--queue")
	server.Clock.Tick()
	one.Await("has ended: place")
	clitest.Want(t, clitest.Run(t, 0, "", "bot", "queue", "--bot", "deep-one", "--leave"), "has left the queue")
	server.Clock.Tick()
	clitest.Want(t, clitest.Run(t, 0, "", "leaderboard", "--bots"), "deep-two")
}

// faults has what each manner of failing is reported as.
var faults = map[string]string{
	"crash":   "ended (exit status 3)",
	"flood":   "printed a line of more than 4096 bytes",
	"rubbish": "5 illegal answers in a row",
}

func TestAFaultyProgramIsReported(t *testing.T) {
	serve(t)
	clitest.Run(t, 0, "", "bot", "create", "deep-one")
	// This match waits for the bot through all its failures.
	first := runBot(t, "hang", "--timeout", "50ms", "--startup", "10ms")
	clitest.Start(t, strings.NewReader(firstChoices), "play", "--bots", "deep-one")
	clitest.Want(t, first.Wait(1), "gave no move within 50ms, and 10ms more to start", "flush")
	for manner, want := range faults {
		out := clitest.Run(t, 1, "", append([]string{"bot", "run", "--"}, program(manner)...)...)
		if !strings.Contains(out, want) || strings.Contains(out, "\x1b") {
			t.Errorf("%s: the report lacks %q, or has a control code", manner, want)
		}
	}
	// A program that never moves is broken, so its match is not resigned.
	out := clitest.Run(t, 1, "", append([]string{"bot", "run", "--restarts", "3", "--"}, program("crash")...)...)
	if clitest.Want(t, out, "restart 1 of 3 in 100ms", "restart 3 of 3 in 400ms", "4 failures without a legal move"); strings.Contains(out, "resigning") {
		t.Error("the match was resigned")
	}
}

func TestTheSameProgramPlaysInTheArena(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir()) // The games in which it fails are saved there.
	entrant := func(manner string) string { return fmt.Sprintf(`exec:"%s" %s  '%s'`, os.Args[0], programFlag, manner) }
	clitest.Want(t, clitest.Run(t, 0, "", "arena", "medium", entrant("play"), "--games", "2", "--threads", "1"), "medium", "exec:")
	for manner, want := range faults {
		clitest.Want(t, clitest.Run(t, 1, "", "arena", "medium", entrant(manner), "--games", "2", "--threads", "1"), want)
	}
	clitest.Want(t, clitest.Run(t, 1, "", "arena", "medium", "exec:./bot_test.go"), "a script needs its interpreter")
	clitest.Want(t, clitest.Run(t, 1, "", "arena", "medium", "exec:"), "no program is named")
}
