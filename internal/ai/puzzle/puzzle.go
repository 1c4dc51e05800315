// Package puzzle finds positions with a provable answer, and judges the attempts at them. docs/puzzles.md defines
// the kinds.
//
// The deck and the bag stay closed to the solver, who draws nothing and uses nothing that turns up. So a line does
// the same whatever is hidden.
package puzzle

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"

	"github.com/otys-online/otys/pkg/otys"
)

// Kind says what a puzzle asks.
type Kind string

// The kinds.
const (
	// Win asks the last seat to end the game as its only winner.
	Win Kind = "win"
	// TwoTurns asks for the most prestige in two turns, between which the rivals do nothing.
	TwoTurns Kind = "two-turns"
	// Stop asks the seat before the last for a turn after which the last cannot win, whatever it holds or turns up.
	Stop Kind = "stop"
)

// Kinds lists the kinds.
var Kinds = []Kind{Win, TwoTurns, Stop}

// Puzzle is one line of a file of puzzles.
type Puzzle struct {
	ID   string `json:"id"`
	Kind Kind   `json:"kind"`
	// Goal is the prestige to gain, for TwoTurns.
	Goal int `json:"goal,omitempty"`
	// Rating is a first guess at the difficulty.
	Rating int `json:"rating"`
	// Themes has the kind, and what the solution uses.
	Themes []string `json:"themes"`
	// Solution is one of the shortest.
	Solution []string `json:"solution"`
	// Record leads up to the position.
	Record otys.Record `json:"record"`
}

// Encode writes puzzles as JSON, one on each line.
func Encode(puzzles []Puzzle) ([]byte, error) {
	var out bytes.Buffer
	for _, p := range puzzles {
		if err := json.NewEncoder(&out).Encode(p); err != nil {
			return nil, fmt.Errorf("write puzzle %s: %w", p.ID, err)
		}
	}
	return out.Bytes(), nil
}

// Decode reads what Encode wrote.
func Decode(data []byte) (puzzles []Puzzle, err error) {
	for line := range bytes.Lines(data) {
		var p Puzzle
		if err := json.Unmarshal(line, &p); err != nil {
			return nil, fmt.Errorf("read puzzle %d: %w", len(puzzles)+1, err)
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, nil
}

func idOf(kind Kind, record *otys.Record) string {
	sum := sha256.Sum256(fmt.Append(nil, kind, record.Deal, record.Moves))
	return hex.EncodeToString(sum[:5])
}
