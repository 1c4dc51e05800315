package env

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/otys-online/otys/internal/testkit/gametest"
	"github.com/otys-online/otys/pkg/otys"
)

func TestARecordOfAnyEditionLoadsAndIsSavedAsItWas(t *testing.T) {
	gametest.ForSeeds(t, 6, func(t *testing.T, game gametest.Game) {
		s := newSession(otys.DefaultEdition())
		record, err := json.Marshal(game.Record)
		if err != nil {
			t.Fatal(err)
		}
		if f := try(t, s, `{"op": "load", "record": %s}`, record).Error; (f != nil && f.Reason == "OTHER_EDITION") == (game.Record.Edition.Hash() == s.edition.Hash()) {
			t.Errorf("before switching editions, got %v", f)
		}
		ask(t, s, `{"op": "edition", "record": %s}`, record)
		half := len(game.Moves) / 2
		id := ask(t, s, `{"op": "load", "record": %s, "at": %d}`, record, half).Games[0].Game
		for _, move := range game.Record.Moves[half:] {
			ask(t, s, `{"op": "step", "games": [%d], "moves": [%q], "observation": false}`, id, move)
		}
		if saved := ask(t, s, `{"op": "save", "games": [%d]}`, id).Records[0]; string(saved) != string(record) {
			t.Errorf("saved %s, want %s", saved, record)
		}
	})
}

func TestABotsGameIsSavedAndLoadsAsPeopleSaveIt(t *testing.T) {
	s := newSession(otys.DefaultEdition())
	end := ask(t, s, `{"op": "deal", "seeds": [5], "sponsors": "random"}`).Games[0]
	for end.Seat != 0 {
		for _, move := range ask(t, s, `{"op": "suggest", "games": [1], "bot": "easy"}`).Plans[0] {
			end = ask(t, s, `{"op": "step", "games": [1], "moves": [%d]}`, move).Games[0]
		}
	}
	record := string(ask(t, s, `{"op": "save", "games": [1]}`).Records[0])
	pasted := "```json\r\n" + strings.ReplaceAll(record, `"surface"`, "\"Surface \"\r\n") + "\r\n```"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(pasted)
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "game.json")
	if err := os.WriteFile(path, []byte(wide), 0o600); err != nil {
		t.Fatal(err)
	}
	for field, value := range map[string]string{"record": pasted, "file": path} {
		got := ask(t, s, `{"op": "load", %q: %q}`, field, value).Games[0]
		if got.Game = 1; !reflect.DeepEqual(got, end) {
			t.Errorf("by %s: got %v, want %v", field, got, end)
		}
	}

	ask(t, s, `{"op": "sample", "games": [1], "seeds": [1]}`)
	for request, want := range map[string]string{
		`{"op": "save", "games": [4]}`:                         "NO_RECORD",
		`{"op": "suggest", "games": [1], "bot": "easy"}`:       "GAME_OVER",
		`{"op": "load", "at": 9999, "record": ` + record + `}`: "BAD_REQUEST",
	} {
		if f := try(t, s, "%s", request).Error; f == nil || f.Reason != want {
			t.Errorf("%.50s: got %v, want %s", request, f, want)
		}
	}
}

func TestCopiesKeepTheirOwnMoves(t *testing.T) {
	s := newSession(otys.DefaultEdition())
	ask(t, s, `{"op": "deal", "seeds": [1]}`)
	ask(t, s, `{"op": "step", "games": [1], "moves": [4]}`)
	ask(t, s, `{"op": "copy", "games": [1, 1]}`)
	ask(t, s, `{"op": "step", "games": [1, 2, 3], "moves": ["key 1", "key 2", "key 3"]}`)
	for i, record := range ask(t, s, `{"op": "save", "games": [1, 2, 3]}`).Records {
		if want := `"key ` + string(rune('1'+i)) + `"]}`; !strings.HasSuffix(string(record), want) {
			t.Errorf("the record of game %d does not end with %s: %s", i+1, want, record)
		}
	}
}
