package tables

import (
	"context"
	"fmt"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// resultConsumer finishes the tables whose matches have ended, and frees the reservations of their bots.
type resultConsumer struct{ s *Service }

func (c resultConsumer) Cursor(ctx context.Context) (int64, error) {
	return store.TableCursor(ctx, c.s.db)
}

func (c resultConsumer) Apply(ctx context.Context, results []*rulesv1.MatchResult) error {
	return c.s.db.Tx(ctx, func(tx *sqldb.Tx) error {
		applied, err := store.TableCursor(ctx, tx)
		if err != nil {
			return err
		}
		var matchIDs []string
		for _, result := range results {
			if result.GetNumber() > applied {
				applied = result.GetNumber()
				matchIDs = append(matchIDs, result.GetInfo().GetMatchId())
			}
		}
		ended, err := store.TablesOfMatches(ctx, tx, matchIDs)
		if err != nil {
			return err
		}
		for _, t := range ended {
			t.Finish()
			if err := c.s.save(ctx, tx, t); err != nil {
				return err
			}
		}
		if err := store.FreeBotReservations(ctx, tx, matchIDs...); err != nil {
			return err
		}
		return store.SetTableCursor(ctx, tx, applied)
	})
}

// viewMatch returns a match as the caller of ctx sees it.
func (s *Service) viewMatch(ctx context.Context, matchID string) (*rulesv1.View, error) {
	ctx, cancel := context.WithTimeout(ctx, rulesTimeout)
	defer cancel()
	reply, err := s.matches.GetMatch(ctx, &rulesv1.GetMatchRequest{MatchId: matchID})
	if err != nil {
		return nil, fmt.Errorf("get match %s: %w", matchID, err)
	}
	return reply.GetView(), nil
}
