package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
)

// result is one line of the tally's file.
type result struct {
	Match  string  `json:"match"`
	Places []int32 `json:"places,omitempty"`
	Void   bool    `json:"void,omitempty"`
	// Cursor is set if it came from the feed.
	Cursor string `json:"cursor,omitempty"`
}

// tally counts each match once, in whatever order and however often it comes. It goes by id, since a server that is
// restored from a backup gives out result numbers again.
type tally struct {
	file   *os.File
	cursor string
	// counted has the places by match. A voided result has none.
	counted map[string][]int32
	// games and wins are by the number of players.
	games map[int]int
	wins  map[int][]int
}

func openTally(path string) (*tally, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return nil, err
	}
	t := &tally{file: file, counted: map[string][]int32{}, games: map[int]int{}, wins: map[int][]int{}}
	text, err := io.ReadAll(file)
	for line := range bytes.Lines(text) {
		// A line that a crash cut short was not acknowledged, and comes again.
		if stored := (result{}); json.Unmarshal(line, &stored) == nil {
			t.apply(stored)
		}
	}
	for _, players := range slices.Sorted(maps.Keys(t.games)) {
		t.print(players)
	}
	return t, err
}

func (t *tally) store(next result) error {
	line, err := json.Marshal(next)
	if err != nil {
		return err
	}
	// The line feed comes first, to end a line that was cut short.
	if _, err := fmt.Fprintf(t.file, "\n%s", line); err != nil {
		return err
	}
	if players := t.apply(next); players > 0 {
		t.print(players)
	}
	return t.file.Sync()
}

// apply returns the number of players whose count has changed, or 0.
func (t *tally) apply(next result) (players int) {
	t.cursor = cmp.Or(next.Cursor, t.cursor)
	places, known := t.counted[next.Match]
	switch {
	case next.Void:
		t.counted[next.Match] = nil
		return t.add(places, -1)
	case !known:
		t.counted[next.Match] = next.Places
		return t.add(next.Places, 1)
	}
	return 0
}

func (t *tally) add(places []int32, games int) (players int) {
	if players = len(places); players == 0 {
		return 0
	}
	if t.games[players] += games; t.wins[players] == nil {
		t.wins[players] = make([]int, players)
	}
	for seat, place := range places {
		if place == 1 {
			t.wins[players][seat] += games
		}
	}
	return players
}

func (t *tally) print(players int) {
	fmt.Printf("%d players: wins by seat %v in %d games\n", players, t.wins[players], t.games[players])
}
