package bot_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/otys-online/otys/cmd/otys/internal/cli/clitest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

type summary struct {
	Played    int
	Opponents []struct {
		Name                string
		Ahead, Tied, Behind int
	}
	Games []struct {
		MatchID       string `json:"match_id"`
		Link, Version string
	}
	Running []string
}

// summaryIn reads the JSON that follows the lines of progress.
func summaryIn(t *testing.T, output string) (read summary) {
	t.Helper()
	if err := json.NewDecoder(strings.NewReader(output[max(strings.Index(output, "{"), 0):])).Decode(&read); err != nil {
		t.Fatal(err)
	}
	return read
}

func TestASeriesIsLoggedKeptAndStudiedByItsLinks(t *testing.T) {
	server := serve(t)
	clitest.Run(t, 0, "", "bot", "create", "deep-one")
	clitest.Want(t, clitest.Run(t, 1, "", "bot", "challenge", "medium"), "deep-one is not connected")
	records, transcript := filepath.Join(t.TempDir(), "new"), filepath.Join(t.TempDir(), "lines.jsonl")
	bot := runBot(t, "play", "--version-label", "v1.0", "--capacity", "1", "--records", records, "--transcript", transcript)
	server.Clock.Tick()
	clitest.Want(t, clitest.Run(t, 1, "", "bot", "challenge", "nobody"), "nobody")
	clitest.Want(t, clitest.Run(t, 2, "", "bot", "challenge", "Deep-One"), "cannot play itself")

	series := summaryIn(t, clitest.Run(t, 0, "", "bot", "challenge", "medium", "--games", "2", "--private", "--json"))
	if o := series.Opponents[0]; series.Played != 2 || o.Name != "medium" || o.Ahead+o.Tied+o.Behind != 2 || series.Games[1].Version != "v1.0" {
		t.Fatalf("the summary is %+v", series)
	}
	game := series.Games[1]
	bot.Await(game.Link)
	clitest.Want(t, bot.Output(), "(version v1.0)", "playing medium: "+server.URL+"/match/", "has ended: place", "against medium (", "; rating 1", "; thought ")
	clitest.Want(t, clitest.Run(t, 0, "", "bot", "versions", "deep-one"), "Opponents", "v1.0           2      2")
	lines, err := os.ReadFile(transcript)
	if err != nil {
		t.Fatal(err)
	}
	clitest.Want(t, string(lines), `"copy":1,"sent":{"type":"edition"`, `"printed":"surface"}`+"\n", `"refusal":`, `"sent":{"type":"result"`)

	story := clitest.Run(t, 0, "", "replay", filepath.Join(records, game.MatchID+".json"))
	table, err := server.Tables.GetTable(t.Context(), &lobbyv1.GetTableRequest{MatchId: game.MatchID})
	if err != nil {
		t.Fatal(err)
	}
	clitest.Want(t, clitest.Run(t, 0, "", "replay", game.MatchID), story)
	clitest.Want(t, clitest.Run(t, 1, "", "replay", "k7q2m4x6a3b5c7d2"), "has no match")
	t.Setenv("OTYS_SERVER", "") // A link names its server.
	clitest.Want(t, clitest.Run(t, 0, "", "replay", server.URL+"/table/"+table.GetTable().GetId()), story)
	clitest.Want(t, clitest.Run(t, 0, "", "review", game.Link, "--effort", "1000"), "Winning chances")
	opening := regexp.MustCompile(` 1\. ((key|x|propel \w+) \d)`).FindStringSubmatch(story)[1]
	clitest.Want(t, clitest.Run(t, 0, "", "hint", game.Link, "--at", "1", "--bot", "easy"), "The plan for seat 1", "Move 1 in the game was: "+opening)
	clitest.Want(t, clitest.Run(t, 2, "", "hint", game.Link, "--at", "9999"), "the record has")
	clitest.Want(t, clitest.Run(t, 0, "", "hint", "<"+server.URL+"/embed/match/"+game.MatchID+"?move=1#top>", "--bot", "easy"), "Move 2 in the game was")
	if tried := clitest.Run(t, 0, "", "hint", game.Link+"?move=0&line=key+1", "--bot", "easy"); regexp.MustCompile(`^(key|x|propel) `).MatchString(tried) {
		t.Errorf("after a key that was tried, the hint is %s", tried)
	}
}

func TestAnEngineIsChallengedAndASeriesIsInterrupted(t *testing.T) {
	server := serve(t)
	clitest.Run(t, 0, "", "bot", "create", "deep-one")
	clitest.Run(t, 0, "", "bot", "create", "deep-two")
	clitest.Want(t, clitest.Run(t, 1, "", "bot", "run", "--engine", "hard:10:no-such-weights"), "no-such-weights")
	clitest.Want(t, clitest.Run(t, 2, "", "bot", "run", "--engine", "easy", "--version-label", "my best"), "a version label has")
	weights := filepath.Join(t.TempDir(), "weights.bin")
	clitest.Run(t, 0, "", "train", weights, "--games", "2")
	two := clitest.Start(t, nil, "bot", "run", "--bot", "deep-two", "--engine", "hard:20:"+weights, "--unrated-only")
	two.Await("is connected")
	challenge := []string{"bot", "challenge", "deep-two", "--bot", "deep-one", "--engine", "medium"}
	clitest.Want(t, clitest.Run(t, 1, "", challenge...), "deep-two declined: rated")
	clitest.Want(t, clitest.Run(t, 0, "", append(challenge, "--rated=false", "--games", "1")...), "Game 1 of 1: place", "unrated, since", " of 1 game (", "deep-two")
	two.Interrupt()
	two.Wait(0)

	hanging := runBot(t, "hang", "--bot", "deep-two")
	server.Clock.Tick()
	series := clitest.Start(t, nil, append(challenge, "--at-once", "1", "--json")...)
	hanging.Await("playing deep-one")
	series.Interrupt()
	if left := summaryIn(t, series.Wait(130)); left.Played != 0 || len(left.Running) != 1 {
		t.Errorf("the summary is %+v", left)
	} else {
		clitest.Want(t, clitest.Run(t, 1, "", "hint", left.Running[0], "--at", "1"), "secret until the match is over")
	}
	clitest.Want(t, clitest.Run(t, 2, "", "bot", "challenge", "easy", "--restarts", "1"), "needs a program")
	crashing := append([]string{"bot", "challenge", "easy", "--bot", "deep-one", "--"}, program("crash")...)
	clitest.Want(t, clitest.Run(t, 1, "", crashing...), "exit status 3")
	clitest.Run(t, 0, "", "bot", "queue", "--bot", "deep-one")
	clitest.Want(t, clitest.Run(t, 1, "", crashing...), "is in the bots' queue")
}

func TestAPoisonousPositionCostsOnlyItsOwnMatch(t *testing.T) {
	for manner, why := range map[string]string{"choke": "failed 3 times", "babble": "gave 5 illegal answers"} {
		t.Run(manner, func(t *testing.T) {
			serve(t)
			clitest.Run(t, 0, "", "bot", "create", "deep-one")
			bot := runBot(t, manner, "--restarts", "5")
			poisoned := clitest.Start(t, nil, "bot", "challenge", "easy", "easy", "--games", "1", "--json")
			clitest.Want(t, clitest.Run(t, 0, "", "bot", "challenge", "medium", "--games", "1", "--json"), `"left": false`)
			clitest.Want(t, poisoned.Wait(0), `"left": true`)
			bot.Interrupt()
			clitest.Want(t, bot.Wait(0), "resigning, since the program "+why)
		})
	}
}

func TestOneWorkerPlaysSeveralSeatsOfAnOperatorsHouseBot(t *testing.T) {
	server := serve(t)
	added, err := server.Admin.AddHouseBot(server.Operator(), &lobbyv1.AddHouseBotRequest{Name: "kraken", Rating: 1500})
	if err != nil {
		t.Fatal(err)
	}
	house := runBot(t, "play", "--token", added.GetToken(), "--version-label", "k1")
	clitest.Run(t, 0, "", "bot", "create", "deep-one")
	clitest.Start(t, nil, "bot", "run", "--engine", "medium").Await("is connected")
	server.Clock.Tick()
	series := summaryIn(t, clitest.Run(t, 0, "", "bot", "challenge", "kraken", "kraken", "--games", "1", "--json"))
	clitest.Want(t, house.Await(series.Games[0].Link), "as a house bot", "playing deep-one", "has ended: place", " prestige, and place", "against deep-one (")
	house.Interrupt()
	if told := strings.Count(house.Wait(0), "told a result with 3 places"); told != 2 {
		t.Errorf("the program was told %d results for its two seats", told)
	}
	clitest.Want(t, clitest.Run(t, 0, "", "bot", "versions", "kraken"), "k1             3      2")
}
