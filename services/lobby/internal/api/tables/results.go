package tables

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
)

// finisher marks the tables whose matches have ended.
type finisher struct{ s *Service }

func (f finisher) Cursor(ctx context.Context) (int64, error) { return cursor(ctx, f.s.db) }

func (f finisher) Apply(ctx context.Context, results []*rulesv1.MatchResult) error {
	return f.s.db.Tx(ctx, func(tx *sqldb.Tx) error {
		applied, err := cursor(ctx, tx)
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
		ended, err := selectTables(ctx, tx, "WHERE t.match_id "+sqldb.In(tx, "$1"), sqldb.List(matchIDs))
		if err != nil {
			return err
		}
		for _, t := range ended {
			if err := f.s.finish(ctx, tx, t); err != nil {
				return err
			}
		}
		_, err = tx.Exec(ctx, "UPDATE table_cursor SET number = $1", applied)
		return err
	})
}

func cursor(ctx context.Context, q sqldb.Querier) (number int64, err error) {
	err = q.QueryRow(ctx, "SELECT number FROM table_cursor").Scan(&number)
	return number, err
}

func (s *Service) finish(ctx context.Context, tx *sqldb.Tx, t *table) error {
	return s.edit(ctx, tx, t, func() error {
		t.State, t.MatchId, t.CloseReason = finished, t.reservedMatchID, lobbyv1.CloseReason_CLOSE_REASON_UNSPECIFIED
		return nil
	})
}

// hasEnded asks rules about a match whose result may be a moment from arriving.
func (s *Service) hasEnded(ctx context.Context, t *table) (bool, error) {
	if t.State != playing {
		return t.State == finished, nil
	}
	ctx, cancel := context.WithTimeout(ctx, rulesTimeout)
	defer cancel()
	match, err := s.matches.GetMatch(ctx, &rulesv1.GetMatchRequest{MatchId: t.MatchId})
	return match.GetView().GetResult() != nil, err
}
