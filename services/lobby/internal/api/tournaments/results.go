package tournaments

import (
	"context"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
)

// resultKeeper enters finished matches at their tournaments' tables.
type resultKeeper struct{ service *Service }

func (k resultKeeper) Cursor(ctx context.Context) (number int64, err error) {
	err = k.service.db.QueryRow(ctx, "SELECT number FROM tournament_cursor").Scan(&number)
	return number, err
}

func (k resultKeeper) Apply(ctx context.Context, results []*rulesv1.MatchResult) error {
	return k.service.db.TxReadCommitted(ctx, func(tx *sqldb.Tx) error {
		var cursor int64
		// Replicas take turns on the cursor's row.
		if err := tx.QueryRow(ctx, "UPDATE tournament_cursor SET number = number RETURNING number").Scan(&cursor); err != nil {
			return err
		}
		for _, result := range results {
			if result.GetNumber() <= cursor {
				continue
			}
			if err := k.enter(ctx, tx, result); err != nil {
				return err
			}
			cursor = result.GetNumber()
		}
		_, err := tx.Exec(ctx, "UPDATE tournament_cursor SET number = $1", cursor)
		return err
	})
}

// enter writes one table, without reading a tournament that may have thousands.
func (k resultKeeper) enter(ctx context.Context, tx *sqldb.Tx, result *rulesv1.MatchResult) error {
	id := result.GetInfo().GetTournamentId()
	if id == "" {
		return nil
	}
	versions, err := sqldb.Collect(ctx, tx, sqldb.Value[int32], "UPDATE tournaments SET version = version + 1 WHERE id = $1 RETURNING version", id)
	if err != nil || len(versions) == 0 {
		return err
	}
	if _, err := tx.Exec(ctx, `
		UPDATE tournament_tables SET started = TRUE, finished = TRUE, places = CASE WHEN corrected THEN places ELSE $1 END
		WHERE match_id = $2`, jsonText(result.GetResult().GetPlaces()), result.GetInfo().GetMatchId()); err != nil {
		return err
	}
	if _, err := tx.Exec(ctx, `
		UPDATE tournaments SET due_at = $1 WHERE id = $2 AND NOT EXISTS (
			SELECT 1 FROM tournament_tables t WHERE t.tournament_id = $2 AND t.round = tournaments.round AND NOT t.finished)`,
		k.service.env.Now().UnixMilli(), id); err != nil {
		return err
	}
	return k.service.announce(ctx, tx, id, versions[0])
}
