// Package records reads a game record that a caller has sent or named, for replays and reviews.
package records

import (
	"context"
	"errors"
	"fmt"

	"github.com/otys-online/otys/internal/gamefile"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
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

// Named is a request that names a game in one of two ways.
type Named interface {
	GetMatchId() string
	GetRecord() string
}

// Text returns the record of the game that a request names. For a match it always asks rules, which alone knows
// whether the record is secret.
func Text(ctx context.Context, matches rulesv1.MatchServiceClient, game Named) ([]byte, error) {
	switch {
	case game.GetMatchId() != "":
		reply, err := matches.GetRecord(ctx, &rulesv1.GetRecordRequest{MatchId: game.GetMatchId()})
		if err != nil {
			return nil, fmt.Errorf("ask rules for the record: %w", err)
		}
		return []byte(reply.GetRecord()), nil
	case game.GetRecord() != "":
		return []byte(game.GetRecord()), nil
	default:
		return nil, refusal.NoGameNamed()
	}
}
