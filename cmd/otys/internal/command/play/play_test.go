package play_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/otys-online/otys/cmd/otys/internal/cli/clitest"
	"github.com/otys-online/otys/internal/testkit/freeport"
	"github.com/otys-online/otys/internal/testkit/servertest"
	"github.com/otys-online/otys/internal/testkit/testcerts"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/server"
)

// firstChoices is enough input for any game.
var firstChoices = strings.Repeat("1\n", 3000)

func serve(t *testing.T) *servertest.Server {
	server := servertest.Start(t)
	clitest.NewUser(t, server.URL)
	return server
}

// terminal is `otys play` with input that the test types as it goes.
type terminal struct {
	*clitest.Command
	keys *io.PipeWriter
}

func open(t *testing.T, args ...string) terminal {
	in, keys := io.Pipe()
	t.Cleanup(func() { keys.Close() })
	return terminal{clitest.Start(t, in, append([]string{"play"}, args...)...), keys}
}

// send does not wait for the lines to be read.
func (t terminal) send(lines string) {
	go func() { _, _ = io.WriteString(t.keys, lines) }()
}

func (t terminal) link() string {
	t.Await("  otys play ")
	return t.Await("\n")
}

func onlyMatch(t *testing.T, server *servertest.Server, name string) *rulesv1.View {
	t.Helper()
	found, err := server.Accounts.FindAccount(t.Context(), &lobbyv1.FindAccountRequest{Name: name})
	if err != nil {
		t.Fatal(err)
	}
	listed, err := server.Matches.ListMatches(t.Context(), &rulesv1.ListMatchesRequest{AccountId: found.GetAccount().GetId()})
	if err != nil || len(listed.GetMatches()) != 1 {
		t.Fatalf("%s has the matches %v (%v), want one", name, listed.GetMatches(), err)
	}
	match, err := server.Matches.GetMatch(t.Context(), &rulesv1.GetMatchRequest{MatchId: listed.GetMatches()[0].GetInfo().GetMatchId()})
	if err != nil {
		t.Fatal(err)
	}
	return match.GetView()
}

func TestANewcomerPlaysAWholeGameOnTheirOwnServerAndIsOnTheLeaderboard(t *testing.T) {
	clitest.NewUser(t, "")
	out := clitest.Run(t, 0, firstChoices, "play", "--name", "ada")
	clitest.Want(t, out, "1 Play against the easy bot", "Round 1", "your turn", "easy [bot] ", "Game over after round", "rating ")
	if strings.Contains(out, "\x1b") {
		t.Error("a pipe got control codes")
	}
	board := clitest.Run(t, 0, "", "leaderboard")
	if !regexp.MustCompile(`ada \(you\) +\d+ +1 +[01] +provisional +[+-]\d+ +[12]`).MatchString(board) {
		t.Error("the board does not show ada's one game as provisional")
	}
}

func TestTheLeaderboardFollowsTheSizeOfTheLastGame(t *testing.T) {
	server := serve(t)
	clitest.Run(t, 0, firstChoices, "play", "--name", "ada", "--bots", "medium,easy,easy", "--variant", "--sponsors", "advanced")
	clitest.Want(t, clitest.Run(t, 0, "", "leaderboard"), "4-player games, all time", "ada (you)")
	clitest.Want(t, clitest.Run(t, 0, "", "leaderboard", "--season", "current", "--around-me"), "the season of", "ada (you)")
	clitest.Want(t, clitest.Run(t, 0, "", "leaderboard", "--friends"), "ada (you)")
	clitest.Want(t, clitest.Run(t, 0, "", "leaderboard", "--seasons"), "current")
	clitest.Want(t, clitest.Run(t, 0, "", "leaderboard", "--search", "zed"), "Nobody was found")

	clitest.NewUser(t, server.URL)
	clitest.Want(t, clitest.Run(t, 0, "", "leaderboard", "--players", "4", "--search", "AD", "--json"), `"name": "ada"`)
	clitest.Want(t, clitest.Run(t, 0, "", "leaderboard", "--players", "4"), "ada  ", "provisional")
	if strings.Contains(clitest.Run(t, 0, "", "leaderboard", "--players", "4", "--ranked"), "ada") {
		t.Error("--ranked lists a provisional player")
	}
}

func TestTwoTerminalsOfOneUserAreTwoPlayers(t *testing.T) {
	serve(t)
	host := open(t, "--name", "ada", "--players", "3", "--bots", "easy", "--private")
	guest := open(t, "Join", "me:", "<"+strings.ToUpper(host.link())+">.")
	host.send(firstChoices)
	guest.send(firstChoices)
	clitest.Want(t, host.Wait(0), "you are ada", "Game over after round")
	out := guest.Wait(0)
	clitest.Want(t, out, "ada is playing in another terminal", "ada played", "Game over after round")
	if strings.Contains(out, "you are ada") {
		t.Error("the second terminal played as the first one's account")
	}
}

func TestTheSecondTerminalTakesOverTheServerOfTheFirst(t *testing.T) {
	other := httptest.NewServer(http.NotFoundHandler())
	defer other.Close()
	for name, usual := range map[string]string{"on the usual port": freeport.Address(), "beside another program": other.Listener.Addr().String()} {
		t.Run(name, func(t *testing.T) {
			clitest.NewUser(t, "")
			t.Setenv("OTYS_LISTEN", usual)
			first := open(t, "--players", "2")
			address, _, _ := strings.Cut(first.link(), "/table/")
			second := open(t, "--server", address, "--bots", "easy")
			second.Await("Play a key")
			first.send("quit\n")
			first.Wait(0)
			second.send(firstChoices)
			clitest.Want(t, second.Wait(0), "Game over after round")
		})
	}
}

func TestAServerWithItsOwnCertificate(t *testing.T) {
	files, err := testcerts.Write(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	running, err := server.Start(t.Context(), server.Config{
		Listen: "127.0.0.1:0", DataDir: t.TempDir(), TLS: server.KeyPair{CertFile: files.Cert, KeyFile: files.Key},
	})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = running.Stop() }()
	address := running.Addresses.Public
	clitest.NewUser(t, "https://"+address)
	clitest.Want(t, clitest.Run(t, 1, "", "play"), "its certificate is not trusted", "--server-ca")
	clitest.Want(t, clitest.Run(t, 1, "", "play", "--server", address), "no Otys server answers", "https://")
	clitest.Want(t, clitest.Run(t, 0, "", "play", "--server-ca", files.Cert, "--players", "2"), "https://"+address+"/table/")
}

func TestAHintIsForUnratedGames(t *testing.T) {
	clitest.NewUser(t, servertest.Start(t, func(config *server.Config) { config.Bots.Effort = 200 }).URL)
	clitest.Want(t, clitest.Run(t, 0, "key 1\nhint\n", "play", "--bots", "easy", "--rated=false"), "A strong bot would play: ")
	clitest.Want(t, clitest.Run(t, 0, "key 1\nhint\n", "play", "--bots", "easy"), "only given in unrated games", "--bots easy --rated=false")
}

func TestMistakesAndUndoSendNothing(t *testing.T) {
	server := serve(t)
	input := "help\r\nkey 9\n99\nsurface\nundo\n  KEY   1 \nkey 2\nundo\nx 2\nrestart\nmoves\nboard\ntiles\nrules\nlog\nx 3\n"
	out := clitest.Run(t, 0, input, "play", "--name", "ada", "--hot-seat", "north,south")
	clitest.Want(t, out, "take back your last move", "'help' lists", "Choose a number from 1 to", "nothing to take back",
		"played key 1", "A key has already been played", "Took back: key 1", "Took back: x 2", "propel", "Sponsors and reward tokens",
		"18 prestige", "played the X key on level 3", "To come back: otys play --server "+server.URL+" --name ada")
	if view := onlyMatch(t, server, "ada"); view.GetVersion() != 0 {
		t.Errorf("the match has %d entries, want none", view.GetVersion())
	}
}

func TestMovesAreReadAsPeopleTypeThem(t *testing.T) {
	serve(t)
	out := clitest.Run(t, 0, "Key3\nundo\n２．\nｕｎｄｏ\n'x 4' !\nrestart\nhlep\nkye 1\n1 2\n", "play", "--hot-seat", "north,south")
	clitest.Want(t, out, "Took back: key 3", "Took back: key 2", "Took back: x 4", `did you mean "help"?`, `did you mean "key"?`, `"1 2" is no choice`)
}

func TestAGameIsResumedAndOutlastsARestart(t *testing.T) {
	server := serve(t)
	clitest.Run(t, 0, strings.Repeat("1\n", 20), "play", "--name", "ada", "--bots", "easy")
	clitest.Want(t, clitest.Run(t, 0, "quit\n", "play"), "1 Resume round")

	game := open(t, "--resume")
	game.Await("ada played")
	game.Await("> ")
	server.Stop()
	game.send(firstChoices)
	game.Await("The server is away")
	server.Resume()
	clitest.Want(t, game.Wait(0), "Game over after round")
	clitest.Want(t, clitest.Run(t, 1, "", "play", "--resume"), "ada has no unfinished match")

	matchID := onlyMatch(t, server, "ada").GetMatchId()
	clitest.Want(t, clitest.Run(t, 0, "", "play", "--name", "bo", server.URL+"/match/"+matchID), "ada played", "Game over")
}

func TestATableGetsItsOptionsAndIsFilledFromItsWaitingRoom(t *testing.T) {
	server := serve(t)
	out := clitest.Run(t, 0, "bot nobody\nbot easy\nbot easy\nresign\n", "play", "--name", "ada", "--players", "3", "--clock", "5+3",
		"--variant", "--sponsors", "advanced,standard,standard,random,standard", "--rated=false", "--edition", "house-1")
	clitest.Want(t, out, "3 players, unrated, 5:00 + 3 s, advanced sponsors, variant", `There is no bot "nobody"`, "ada resigned", "left the game")
	info := onlyMatch(t, server, "ada").GetInfo()
	options := info.GetOptions()
	got := fmt.Sprint(info.GetRated(), options.GetDesignerVariant(), options.GetSponsorSides()[0],
		options.GetTimeControl().GetBankSeconds(), options.GetTimeControl().GetIncrementSeconds())
	if want := "false true SPONSOR_SIDE_ADVANCED 300 3"; got != want {
		t.Errorf("the match has %s, want %s", got, want)
	}
}

func TestAChallengeIsOfferedAndARemarkIsHeard(t *testing.T) {
	server := serve(t)
	clitest.Run(t, 0, "", "account", "create", "bo")
	ada := open(t, "--name", "ada", "--challenge", "bo")
	link := ada.link()
	bo := open(t, "--name", "bo")
	bo.Await("8 Accept the challenge of ada")
	bo.send("8\nsay Good luck!\n")
	ada.Await("bo says: good luck")
	clitest.Want(t, clitest.Run(t, 1, "", "play", "--name", "cy", link), "that table is full", onlyMatch(t, server, "ada").GetMatchId())
	bo.send("resign\n")
	clitest.Want(t, ada.Wait(0), "bo resigned", "Game over")
}

func TestFreeTextAtAPrivateTableAndASlowTicketThatStays(t *testing.T) {
	serve(t)
	ada := open(t, "--name", "ada", "--players", "2", "--private")
	bo := open(t, "--name", "bo", ada.link())
	bo.send("say Thursday at eight?\n")
	ada.Await("bo says: Thursday at eight?")
	bo.send("resign\n")
	ada.Wait(0)

	clitest.Want(t, clitest.Run(t, 0, "quit\n", "play", "--name", "cy", "--quick", "--clock", "slow"), "You stay in the queue")
	clitest.Want(t, clitest.Run(t, 0, "cancel\n", "play", "--name", "cy", "--quick", "--clock", "slow"), "You left the queue")
}

func TestQuickMatch(t *testing.T) {
	server := serve(t)
	ada := open(t, "--name", "ada", "--quick", "--players", "2", "--clock", "fast")
	ada.Await("Looking for opponents")
	bo := open(t, "--name", "bo", "--quick", "--players", "2,3", "--clock", "fast")
	bo.Await("Looking for opponents")
	ada.send(firstChoices)
	bo.send(firstChoices)
	clitest.Want(t, ada.Wait(0), "bo played", "Game over after round")
	if onlyMatch(t, server, "bo").GetInfo().GetOptions().GetTimeControl().GetBankSeconds() == 0 {
		t.Error("the quick match has no clock")
	}
	bo.Wait(0)
	clitest.Want(t, clitest.Run(t, 0, "quit\n", "play", "--quick"), "You left the queue")
	clitest.Want(t, clitest.Run(t, 0, "bots\n", "play", "--quick", "--players", "2"), "[bot]", "Play a key")
}

func TestMovesThatTheClockOvertookAreDropped(t *testing.T) {
	server := serve(t)
	game := open(t, "--bots", "easy", "--clock", "1m+1s")
	for game.Await("> "); !strings.Contains(game.Output(), "Round 2"); game.Await("> ") {
		game.send("1\n")
	}
	game.send("x 1\n")
	game.Await("> ")
	server.Clock.Advance(70 * time.Second)
	game.Await("the moves that you had not sent were dropped")
	game.Await("ran out of time")
}

func TestAForgottenAccountGivesWayToANewGuest(t *testing.T) {
	server := serve(t)
	clitest.Run(t, 0, "quit\n", "play", "--name", "ada")
	server.Stop()
	server.Config.DataDir, server.Config.DatabaseURL = t.TempDir(), ""
	server.Resume()
	clitest.Want(t, clitest.Run(t, 0, "quit\n", "play", "--name", "ada"), "does not know the saved sign-in of ada", "you are ada")
	if out := clitest.Run(t, 0, "quit\n", "play"); strings.Contains(out, "does not know") {
		t.Error("the forgotten account is still tried first")
	}
}

func TestWrongCommandLines(t *testing.T) {
	server := serve(t)
	server.Guest("taken")
	for line, want := range map[string]string{
		"--players 5":                  "--players must be 2, 3 or 4",
		"--players 2 --bots easy,easy": "that is 3 players",
		"--bots a,b,c,d":               "at most 4",
		"--clock 10":                   `--clock "10" is not`,
		"--quick --clock 3d":           "fast, normal, relaxed or slow",
		"--sponsors upside-down":       "standard, advanced or random",
		"--resume --quick":             "only one of",
		"abc --variant":                "--variant is for a new table",
		"join my table":                "neither an id nor a link",
		"--server ftp://127.0.0.1":     "not a server's address",
	} {
		clitest.Want(t, clitest.Run(t, 2, "", append([]string{"play"}, strings.Fields(line)...)...), want)
	}
	clitest.Want(t, clitest.Run(t, 1, "", "play", "--name", "taken"), "is taken", "otys account sign-in")
	clitest.Want(t, clitest.Run(t, 1, "", "play", "--bots", "easy", "--edition", "box.yaml"), `no edition "box.yaml"`, "it offers house-1", "editions/")
	clitest.Want(t, clitest.Run(t, 1, "", "play", "nosuchid"), `no table or match "nosuchid"`)
	clitest.Want(t, clitest.Run(t, 1, strings.Repeat("1", 5000), "play"), "longer than 4096 bytes")
	server.Stop()
	clitest.Want(t, clitest.Run(t, 1, "", "play"), "no Otys server answers at "+server.URL, "nothing listens there")
}
