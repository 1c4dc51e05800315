// Package puzzles has the puzzles that every server starts with, their ratings, and the choice of the next one.
package puzzles

import (
	_ "embed" // For the shipped puzzles.
	"slices"
	"sync"

	"github.com/otys-online/otys/internal/ai/puzzle"
	"github.com/otys-online/otys/services/practice/internal/domain/daily"
)

// shipped is what `otys puzzles` prints.
//
//go:embed shipped.jsonl
var shipped []byte

// Shipped lists the puzzles by id. They are shared, so nobody may change them.
var Shipped = sync.OnceValue(func() []puzzle.Puzzle {
	all, err := puzzle.Decode(shipped)
	if err != nil {
		panic(err)
	}
	return all
})

// ByID returns nil unless a shipped puzzle has the id.
func ByID(id string) *puzzle.Puzzle {
	all := Shipped()
	if i := slices.IndexFunc(all, func(p puzzle.Puzzle) bool { return p.ID == id }); i >= 0 {
		return &all[i]
	}
	return nil
}

// OfDay gives each puzzle its day in turn. Their ids are hashes, so that order mixes the kinds.
func OfDay(day daily.Day) *puzzle.Puzzle {
	all := Shipped()
	return &all[int(day)%len(all)]
}
