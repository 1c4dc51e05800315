package store

import (
	"context"

	"github.com/otys-online/otys/internal/botversion"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

// botVersionRow is what the last entry of a match adds to bot_versions.
func botVersionRow(m *match.Match) []any {
	return []any{m.ID(), int64(m.Last.Seat), m.Last.ActorID, m.Last.BotVersion}
}

func noteBotVersions(ctx context.Context, tx *sqldb.Tx, rows [][]any) error {
	err := tx.Insert(ctx, "bot_versions (match_id, seat, account_id, label)", rows,
		"ON CONFLICT (match_id, seat) DO UPDATE SET label = '"+botversion.Mixed+"' WHERE bot_versions.label <> excluded.label")
	return failed(err, "note the versions of bots")
}

// FillBotVersions gives results the labels under which their bots played.
func (s *Store) FillBotVersions(ctx context.Context, results []*rulesv1.MatchResult) error {
	if len(results) == 0 {
		return nil
	}
	byMatch, matchIDs := map[string]*rulesv1.MatchResult{}, make([]string, len(results))
	for i, result := range results {
		matchIDs[i] = result.GetInfo().GetMatchId()
		byMatch[matchIDs[i]] = result
	}
	_, err := sqldb.Collect(ctx, s.db, func(row sqldb.Row) (label string, err error) {
		var matchID string
		var seat int
		if err := row.Scan(&matchID, &seat, &label); err != nil {
			return label, err
		}
		botversion.Set(byMatch[matchID], seat, label)
		return label, nil
	}, "SELECT match_id, seat, label FROM bot_versions WHERE match_id "+sqldb.In(s.db, "$1")+" AND label <> $2", sqldb.List(matchIDs), botversion.None)
	return failed(err, "load the versions of bots")
}

// EraseBotVersions removes all the labels of a bot.
func (s *Store) EraseBotVersions(ctx context.Context, accountID string) error {
	_, err := s.db.Exec(ctx, "DELETE FROM bot_versions WHERE account_id = $1", accountID)
	return failed(err, "erase the versions of", accountID)
}
