package env

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protojson"

	"github.com/otys-online/otys/internal/testkit/gametest"
	"github.com/otys-online/otys/internal/testkit/promisetest"
	"github.com/otys-online/otys/internal/wire"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

type gameReply struct {
	Game, Seat                           int
	Legal, Prestige, Places, Observation []int
	Position                             json.RawMessage
}

type reply struct {
	Games   []gameReply
	Moves   []string
	Plans   [][]int
	Records []json.RawMessage
	Layout  []block
	Length  int `json:"observation_length"`
	Error   *failure
}

func try(t testing.TB, s *session, format string, args ...any) (r reply) {
	t.Helper()
	if text := s.answer(fmt.Appendf(nil, format, args...), nil); json.Unmarshal(text, &r) != nil {
		t.Fatalf("the reply is not JSON: %s", text)
	}
	return r
}

func ask(t testing.TB, s *session, format string, args ...any) reply {
	t.Helper()
	r := try(t, s, format, args...)
	if r.Error != nil {
		t.Fatal(r.Error)
	}
	return r
}

// part is one block of an observation.
func part(g gameReply, name string) []int {
	blocks := layout()
	b := blocks[slices.IndexFunc(blocks, func(b block) bool { return b.Name == name })]
	return g.Observation[b.Start : b.Start+b.Length]
}

// A trained model has an input for each place of an observation, and an output for each move's number.
func TestEveryPromisedBlockAndMoveKeepsItsPlace(t *testing.T) {
	info := ask(t, newSession(otys.DefaultEdition()), `{"op": "info"}`)
	var present []string
	for _, b := range info.Layout {
		present = append(present, fmt.Sprintf("block %s: %d from %d", b.Name, b.Length, b.Start))
	}
	present = append(present, fmt.Sprintf("%d moves", len(info.Moves)))
	for number, text := range info.Moves {
		present = append(present, fmt.Sprintf("move %d: %s", number, text))
	}
	promisetest.Keep(t, "testdata/promised.txt", present)
}

// Trained models and stored seeds depend on every number here.
func TestWholeGamesAreTheSameInEveryRelease(t *testing.T) {
	const firstLength = 1159 // Blocks may be added after these.
	s := newSession(otys.DefaultEdition())
	games := ask(t, s, `{"op": "deal", "seeds": [7, 7], "players": 3, "sponsors": "random", "designer_variant": true}`).Games
	texts, digest := ask(t, s, `{"op": "info"}`).Moves, sha256.New()
	for i := 0; games[0].Seat != 0; i++ {
		move := games[0].Legal[i*7%len(games[0].Legal)]
		games = ask(t, s, `{"op": "step", "games": [1, 2], "moves": [%d, %q]}`, move, texts[move]).Games
		if games[1].Game = 1; !reflect.DeepEqual(games[0], games[1]) {
			t.Fatalf("move %d has another result by its text than by its number", i+1)
		}
		fmt.Fprint(digest, games[0].Legal, games[0].Observation[:firstLength])
	}
	if got, want := fmt.Sprintf("%v %x", games[0].Places, digest.Sum(nil)[:8]), "[2 1 3] 1e72532fae277625"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnObservationStartsWithTheViewersBoard(t *testing.T) {
	s := newSession(otys.DefaultEdition())
	ask(t, s, `{"op": "deal", "seeds": [1], "players": 3}`)
	ask(t, s, `{"op": "step", "games": [1], "moves": ["x 4"]}`)
	g := ask(t, s, `{"op": "observe", "games": [1], "seat": 2}`).Games[0]
	for name, want := range map[string][]int{
		"seat": {0, 1, 0, 0}, "turn": {0, 0, 1, 0}, "level": {0, 0, 0, 1, 0}, "store": {1, 1, 1, 1}, "followers": {0, 0, 0, 0},
		"board0.keys": {1, 1, 1, 1, 1, 1}, "board2.keys": {1, 1, 1, 1, 1, 0}, "board2.present": {1}, "board3.present": {0}, "board3.credits": {0},
	} {
		if got := part(g, name); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
	if len(g.Legal) != 0 {
		t.Errorf("another seat sees the legal moves %v", g.Legal)
	}
}

func TestSamplesFitAViewFromTheAPI(t *testing.T) {
	gametest.ForSeeds(t, 12, func(t *testing.T, game gametest.Game) {
		e, s := game.Record.Edition.Edition, newSession(otys.DefaultEdition())
		info := ask(t, s, `{"op": "edition", "edition": %s}`, protojson.Format(wire.Edition(e)))
		for i := 0; i < len(game.Moves); i += 13 {
			state := game.States[i]
			view := state.View(state.SeatToMove())
			message := &rulesv1.View{Position: wire.Position(&view), Info: &rulesv1.MatchInfo{EditionHash: e.Hash()}}
			games := ask(t, s, `{"op": "sample", "seeds": [1, 2], "position": true, "view": %s}`, asAPI.Format(message)).Games
			games = append(games, ask(t, s, `{"op": "sample", "seeds": [3], "games": [%d]}`, games[0].Game).Games...)
			for _, g := range games {
				if len(g.Observation) != info.Length || !slices.Equal(g.Observation, games[0].Observation) || len(g.Legal) != len(state.AppendLegal(nil)) {
					t.Fatalf("after %d moves, a sample shows its hidden cards or lacks a move", i)
				}
			}
			var position rulesv1.Position
			if err := protojson.Unmarshal(games[1].Position, &position); err != nil || position.String() != message.GetPosition().String() {
				t.Fatalf("after %d moves, a sample has another position: %v", i, err)
			}
		}
	})
}

func TestACopyGoesItsOwnWay(t *testing.T) {
	s := newSession(otys.DefaultEdition())
	before := ask(t, s, `{"op": "deal", "seeds": [1]}`).Games
	copies := ask(t, s, `{"op": "copy", "games": [1, 1], "observation": false}`).Games
	ask(t, s, `{"op": "step", "games": [2], "moves": ["key 1"]}`)
	ask(t, s, `{"op": "drop", "games": [3]}`)
	if after := ask(t, s, `{"op": "observe", "games": [1]}`).Games; !reflect.DeepEqual(before, after) || copies[1].Game != 3 || copies[1].Observation != nil {
		t.Errorf("the original changed, or the copies are %v", copies)
	}
	if r := try(t, s, `{"op": "observe", "games": [3]}`); r.Error == nil {
		t.Error("a dropped game is still there")
	}
}

var refusedRequests = map[string]string{
	`nonsense`:                      "BAD_REQUEST: the line is not a request",
	`[1]`:                           "BAD_REQUEST: a request is a JSON object",
	`{"op": "info"} {}`:             "BAD_REQUEST: a line holds one request",
	`{"op": "stp"}`:                 `BAD_REQUEST: op "stp" is not known; did you mean "step"?`,
	`{"op": "deal", "seed": 1}`:     `BAD_REQUEST: field "seed" is not known; did you mean "seeds"?`,
	`{"op": "deal", "seeds": [-1]}`: "BAD_REQUEST: seeds must be a list of whole numbers from 0, not this number -1",
	`{"op": "edition"}`:             "BAD_REQUEST: this op needs the field edition",
	`{"op": "deal", "seeds": [1], "players": 5}`:                                                  "BAD_REQUEST: a game has 2 to 4 players, not 5",
	`{"op": "deal", "seeds": [` + strings.Repeat("1,", maxBatch) + `1]}`:                          "BATCH_TOO_LARGE",
	`{"op": "step", "games": [1, 9], "moves": [0, 0]}`:                                            "UNKNOWN_GAME: there is no game 9",
	`{"op": "step", "games": [1, 1], "moves": ["key 1", "key 1"]}`:                                "BAD_REQUEST: step takes each game once",
	`{"op": "step", "games": [1, 2], "moves": ["key 1"]}`:                                         "BAD_REQUEST: step needs one move for each game",
	`{"op": "step", "games": [1, 2], "moves": ["key 1", "draw"]}`:                                 "KEY_FIRST: game 2: play a key first",
	`{"op": "step", "games": [1], "moves": [677]}`:                                                "BAD_REQUEST: game 1: 677 is no move",
	`{"op": "drop", "games": [1, 9]}`:                                                             "UNKNOWN_GAME",
	`{"op": "observe", "games": [1], "seat": 5}`:                                                  "BAD_REQUEST: seat is 5",
	`{"op": "sample", "seeds": [1], "view": {"position": {}}}`:                                    "BAD_VIEW: invalid position",
	`{"op": "sample", "seeds": [1], "view": {"info": {"editionHash": "0"}}}`:                      "OTHER_EDITION",
	`{"op": "edition", "edition": {"contracts": [{"free": 3}]}}`:                                  "BAD_REQUEST: edition.contracts[0].free must be a list, not 3",
	`{"op": "sample", "seeds": [1], "view": {"position": {"boards": [{}, {"credits": "many"}]}}}`: `BAD_REQUEST: view.position.boards[1].credits must be a whole number`,
	`{"op": "sample", "seeds": [1], "view": {"info": {"start_time": {"seconds": {"low": 1}}}}}`:   "BAD_REQUEST: view.info.start_time must be a time",
	`{"op": "sample", "seeds": [1], "view": {"legalMoves": ["skip", 7]}}`:                         "BAD_REQUEST: view.legalMoves[1] must be text, not 7",
	`{"op": "sample", "seeds": [1], "view": {"position": {"turn": []}}}`:                          "BAD_REQUEST: view.position.turn must be an object",
	`{"op": "suggest", "games": [1], "bot": "eazy"}`:                                              `BAD_REQUEST: bot: "eazy" is not a bot; did you mean "easy"?`,
	`{"op": "suggest", "games": [1], "bot": "exec:true"}`:                                         "BAD_REQUEST: bot: otys env starts no programs",
	`{"op": "suggest", "games": [1], "bot": "easy", "seeds": []}`:                                 "BAD_REQUEST: suggest takes one seed for each game",
	`{"op": "load"}`: "BAD_REQUEST: load needs either a record or a file",
	`{"op": "load", "record": {"format": 1}}`:     "BAD_RECORD: line 1: edition",
	`{"op": "load", "file": "."}`:                 "BAD_RECORD: . is not a file",
	`{"op": "load", "file": "absent.json"}`:       "BAD_RECORD: cannot read absent.json",
	`{"op": "batch", "size": 1, "seeds": [1]}`:    "BAD_REQUEST: a batch needs otys env --binary",
	`{"op": "advance"}`:                           "BAD_REQUEST: there is no batch",
	`{"op": "edition", "edition": {"name": "a"}}`: "BAD_EDITION: invalid edition",
}

func TestARefusedRequestChangesNothing(t *testing.T) {
	s := newSession(otys.DefaultEdition())
	before := ask(t, s, `{"op": "deal", "seeds": [1, 2]}`)
	for request, want := range refusedRequests {
		if f := try(t, s, "%s", request).Error; f == nil || !strings.HasPrefix(f.Reason+": "+f.Message, want) {
			t.Errorf("%.80s: got %+v, want %s", request, f, want)
		}
		if after := ask(t, s, `{"op": "observe", "games": [1, 2]}`); !reflect.DeepEqual(before, after) || len(s.games) != 2 {
			t.Fatalf("%.80s changed the games", request)
		}
	}
}

func TestGamesAreBounded(t *testing.T) {
	s := newSession(otys.DefaultEdition())
	ask(t, s, `{"op": "deal", "seeds": [1]}`)
	for len(s.games) < maxGames {
		s.lastID++
		s.games[s.lastID] = s.games[1]
	}
	if f := try(t, s, `{"op": "copy", "games": [1]}`).Error; f == nil || f.Reason != "TOO_MANY_GAMES" {
		t.Errorf("got %v", f)
	}
}

func TestEachLineGetsOneReply(t *testing.T) {
	var out bytes.Buffer
	cmd := Command()
	cmd.SetIn(strings.NewReader("\ufeff{\"op\": \"deal\", \"seeds\": []}\r\n\n" + strings.Repeat("x", 3*maxLineBytes) + "\n" + `{"op": "drop", "games": []}`))
	cmd.SetOut(&out)
	cmd.SetArgs([]string{})
	want := `{"games":[]}` + "\n" + `{"error":{"reason":"LINE_TOO_LONG","message":"a request has at most 1 MiB"}}` + "\n" + `{"held":0}` + "\n"
	if err := cmd.ExecuteContext(t.Context()); err != nil || out.String() != want {
		t.Errorf("got %q, %v", &out, err)
	}
}

func FuzzRequest(f *testing.F) {
	for request := range refusedRequests {
		f.Add(request[:min(len(request), 200)])
	}
	view := gametest.RandomGame(f, 0).States[1].View(1)
	f.Add(`{"op": "sample", "seeds": [1], "position": true, "view": {"position": ` + protojson.Format(wire.Position(&view)) + `}}`)
	f.Add(`{"op": "edition", "edition": ` + protojson.Format(wire.Edition(view.Edition)) + `}`)
	f.Add(`{"op": "step", "games": [2, 1], "moves": ["x 1", 64], "seat": 3}`)
	f.Fuzz(func(t *testing.T, line string) {
		s := newSession(otys.DefaultEdition())
		s.answer([]byte(`{"op": "deal", "seeds": [1, 2], "observation": false}`), nil)
		if text := s.answer([]byte(line), nil); !json.Valid(text) || bytes.ContainsRune(text, '\n') || bytes.Contains(text, []byte(`"reason":"INTERNAL"`)) {
			t.Fatalf("the reply is %s", text)
		}
	})
}
