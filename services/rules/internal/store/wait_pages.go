package store

import (
	"context"
	"database/sql"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

// Waits reads whom the matches in progress wait for, in the order of their ids.
func (s *Store) Waits(ctx context.Context, afterMatchID string, limit int) ([]*rulesv1.Wait, error) {
	waits, err := sqldb.Collect(ctx, s.db, scanWait, `
		SELECT match_id, account_id, (SELECT info FROM matches WHERE matches.id = waits.match_id), `+versionOf("waits.match_id")+`,
			(SELECT made FROM entries WHERE entries.match_id = waits.match_id ORDER BY version DESC LIMIT 1)
		FROM waits WHERE match_id > $1 ORDER BY match_id LIMIT $2`, afterMatchID, limit)
	return waits, failed(err, "list the matches that wait")
}

func scanWait(row sqldb.Row) (*rulesv1.Wait, error) {
	wait, info := &rulesv1.Wait{}, &rulesv1.MatchInfo{}
	var data []byte
	var changed sql.NullInt64
	if err := row.Scan(&wait.MatchId, &wait.AccountId, &data, &wait.Version, &changed); err != nil {
		return nil, err
	}
	err := proto.Unmarshal(data, info)
	if wait.Kind, wait.ChangeTime = match.KindOfWait(info, wait.GetAccountId()), info.GetStartTime(); changed.Valid {
		wait.ChangeTime = timestamppb.New(time.UnixMilli(changed.Int64))
	}
	return wait, err
}
