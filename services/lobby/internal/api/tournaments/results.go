package tournaments

import (
	"context"
	"slices"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// resultConsumer records finished matches at their tournaments' tables.
type resultConsumer struct{ *Service }

func (c resultConsumer) Cursor(ctx context.Context) (int64, error) {
	return store.TournamentCursor(ctx, c.DB)
}

func (c resultConsumer) Apply(ctx context.Context, results []*rulesv1.MatchResult) error {
	return c.DB.TxReadCommitted(ctx, func(tx *sqldb.Tx) error {
		applied, err := store.RaiseTournamentCursor(ctx, tx, results[len(results)-1].GetNumber())
		if err != nil {
			return err
		}
		fresh := slices.DeleteFunc(slices.Clone(results), func(result *rulesv1.MatchResult) bool {
			return result.GetNumber() <= applied || result.GetInfo().GetTournamentId() == ""
		})
		// All the locks come before the first change: see store.LogTournamentChange.
		for _, result := range fresh {
			if err := store.LockTournament(ctx, tx, result.GetInfo().GetTournamentId()); err != nil {
				return err
			}
		}
		for _, result := range fresh {
			match := result.GetInfo()
			record := func(table *tournament.Table) { table.Record(match, result.GetResult()) }
			if err := c.changeTable(ctx, tx, match.GetTournamentId(), match.GetMatchId(), record); err != nil {
				return err
			}
			tx.AfterCommit(func() { c.director.Wake(ctx) })
		}
		return nil
	})
}
