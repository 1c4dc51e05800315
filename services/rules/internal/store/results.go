package store

import (
	"context"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

// finish gives a match that has just ended the next result number.
func finish(ctx context.Context, tx *sqldb.Tx, m *match.Match) (*rulesv1.MatchResult, error) {
	result := &rulesv1.MatchResult{Info: m.Info, Result: m.Result(), EndTime: timestamppb.New(m.Last.Time)}
	var err error
	if m.HasLabels() {
		// The labels may have been erased since the match was read.
		if result.Info, err = lockInfo(ctx, tx, m.ID()); err != nil {
			return nil, err
		}
	}
	err = tx.QueryRow(ctx, "UPDATE result_counter SET last_number = last_number + 1 RETURNING last_number").Scan(&result.Number)
	if err != nil {
		return nil, err
	}
	data, err := proto.Marshal(result)
	if err != nil {
		return nil, err
	}
	if _, err := tx.Exec(ctx, "INSERT INTO results (number, result) VALUES ($1, $2)", result.Number, data); err != nil {
		return nil, err
	}
	if _, err := tx.Exec(ctx, "UPDATE listings SET result = $1 WHERE match_id = $2", result.Number, m.ID()); err != nil {
		return nil, err
	}
	if _, err := tx.Exec(ctx, "DELETE FROM stall_checks WHERE match_id = $1", m.ID()); err != nil {
		return nil, err
	}
	if err := deleteDrafts(ctx, tx, m); err != nil {
		return nil, err
	}
	_, err = tx.Exec(ctx, "DELETE FROM waits WHERE match_id = $1", m.ID())
	return result, err
}

// scanMessage reads a row whose one column is an encoded message.
func scanMessage[M proto.Message](row sqldb.Row) (message M, err error) {
	data, err := sqldb.Value[[]byte](row)
	if err != nil {
		return message, err
	}
	message = message.ProtoReflect().New().Interface().(M)
	return message, proto.Unmarshal(data, message)
}

// Results reads the results that follow a number.
func (s *Store) Results(ctx context.Context, after int64, limit int) ([]*rulesv1.MatchResult, error) {
	results, err := sqldb.Collect(ctx, s.db, scanMessage[*rulesv1.MatchResult],
		"SELECT result FROM results WHERE number > $1 ORDER BY number LIMIT $2", after, limit)
	return results, failed(err, "list results")
}

// LastResult reads the number of the newest result, or 0.
func (s *Store) LastResult(ctx context.Context) (int64, error) {
	number, err := sqldb.Value[int64](s.db.QueryRow(ctx, "SELECT last_number FROM result_counter"))
	return number, failed(err, "read the last result's number")
}
