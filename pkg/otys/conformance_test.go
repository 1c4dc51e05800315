package otys_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/otys-online/otys/pkg/otys"
)

type traceLine struct {
	Seat                                 int
	Legal                                []string
	Prestige, Credits, Batteries, Places []int
}

func traceOf(s *otys.State) traceLine {
	line := traceLine{Seat: int(s.SeatToMove()), Legal: legalTexts(s)}
	for _, b := range s.Boards[:s.Players] {
		line.Prestige = append(line.Prestige, int(b.Prestige))
		line.Credits = append(line.Credits, int(b.Credits))
		line.Batteries = append(line.Batteries, int(b.Batteries))
	}
	if s.Over() {
		line.Places = s.Places()
	}
	return line
}

func legalTexts(s *otys.State) []string {
	texts := []string{}
	for _, m := range s.AppendLegal(nil) {
		texts = append(texts, s.Edition.FormatMove(m))
	}
	slices.Sort(texts)
	return texts
}

func TestConformance(t *testing.T) {
	paths, err := filepath.Glob("testdata/conformance/*.json")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no records: %v", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			checkConformance(t, data)
		})
	}
}

func checkConformance(t *testing.T, data []byte) {
	var want struct {
		Trace   []traceLine
		Perft   []uint64
		PerftAt int `json:"perft_at"`
	}
	if err := json.Unmarshal(data, &want); err != nil {
		t.Fatal(err)
	}
	record, err := otys.ParseRecord(data)
	if err != nil {
		t.Fatal(err)
	}
	var states []otys.State
	last, err := record.Replay(func(s *otys.State, _ otys.Move) { states = append(states, *s) })
	if err != nil {
		t.Fatal(err)
	}
	states = append(states, last)
	if len(states) != len(want.Trace) {
		t.Fatalf("%d positions, want %d", len(states), len(want.Trace))
	}
	for i := range states {
		if got := traceOf(&states[i]); !reflect.DeepEqual(got, want.Trace[i]) {
			t.Fatalf("after %d moves:\n got %+v\nwant %+v", i, got, want.Trace[i])
		}
	}
	for depth, count := range append([]uint64{1}, want.Perft...) {
		if got := states[want.PerftAt].Perft(depth); got != count {
			t.Errorf("perft %d = %d, want %d", depth, got, count)
		}
	}
}
