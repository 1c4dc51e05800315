package api

import (
	"context"
	"maps"
	"slices"

	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/scoring/internal/domain/career"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

// hideUnlisted clears the ids of the unlisted matches that the caller did not play in. Whoever has a match's id can
// open it and its table, so every list of games must pass through here.
func (s *service) hideUnlisted(ctx context.Context, games []career.Game) error {
	caller := identity.From(ctx)
	if caller.HasOperatorToken() || caller.Service == identity.Lobby {
		return nil
	}
	others := map[string]*career.Game{}
	for i, game := range games {
		if _, played := game.SeatOf(caller.AccountID); !played {
			others[game.MatchID] = &games[i]
		}
	}
	unlisted, err := store.UnlistedAmong(ctx, s.db, slices.Collect(maps.Keys(others)))
	for _, matchID := range unlisted {
		others[matchID].MatchID = ""
	}
	return err
}
