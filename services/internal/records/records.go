// Package records reads a game record that a caller has sent, for replays and reviews.
package records

import (
	"errors"

	"github.com/otys-online/otys/internal/gamefile"
	"github.com/otys-online/otys/services/internal/refusal"
)

// Read replays a record and checks its result. It refuses a faulty one with arguments that a client can translate.
func Read(text []byte) (*gamefile.Game, error) {
	game, err := gamefile.ReadGame(text)
	if problems, ok := errors.AsType[gamefile.Problems](err); ok {
		first := problems[0]
		return nil, refusal.BadRecord(err.Error(), string(first.Kind), first.Line, first.Field, first.Move)
	}
	return game, err
}
