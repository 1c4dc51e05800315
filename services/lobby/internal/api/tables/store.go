package tables

import (
	"context"
	"fmt"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/internal/housebot"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
)

// load returns a table by its id.
func load(ctx context.Context, q sqldb.Querier, id string) (*table, error) {
	return loadBy(ctx, q, "t.id = $1", id)
}

// reference is a request that names a table by its own id or by its match's.
type reference interface {
	GetTableId() string
	GetMatchId() string
}

func loadNamed(ctx context.Context, q sqldb.Querier, request reference) (*table, error) {
	if request.GetTableId() != "" {
		return load(ctx, q, request.GetTableId())
	}
	return loadBy(ctx, q, "t.match_id = $1", request.GetMatchId())
}

func loadBy(ctx context.Context, q sqldb.Querier, where, id string) (*table, error) {
	if id = ids.Tidy(id); !ids.Valid(id) {
		return nil, refusal.TableNotFound()
	}
	t, err := first(selectTables(ctx, q, "WHERE "+where, id))
	if t == nil && err == nil {
		err = refusal.TableNotFound()
	}
	return t, err
}

// first returns the one table that a query finds, or nil.
func first(found []*table, err error) (*table, error) {
	if len(found) == 0 {
		return nil, err
	}
	return found[0], err
}

// joinMembers lets selectTables find tables by who is at them.
const joinMembers = "JOIN table_members m ON m.table_id = t.id "

func selectTables(ctx context.Context, q sqldb.Querier, rest string, args ...any) ([]*table, error) {
	return sqldb.Collect(ctx, q, func(row sqldb.Row) (*table, error) {
		t := &table{Table: &lobbyv1.Table{}}
		var body []byte
		if err := row.Scan(&t.reservedMatchID, &body); err != nil {
			return nil, err
		}
		if err := proto.Unmarshal(body, t.Table); err != nil {
			return nil, fmt.Errorf("read the table of match %s: %w", t.reservedMatchID, err)
		}
		return t, nil
	}, "SELECT t.match_id, t.body FROM game_tables t "+rest, args...)
}

// change edits a table in a transaction of its own.
func (s *Service) change(ctx context.Context, id string, edit func(*sqldb.Tx, *table) error) (t *table, err error) {
	err = s.db.Tx(ctx, func(tx *sqldb.Tx) (err error) {
		if t, err = load(ctx, tx, id); err != nil {
			return err
		}
		return s.edit(ctx, tx, t, func() error { return edit(tx, t) })
	})
	return t, err
}

// edit saves a table if the edit changes it.
func (s *Service) edit(ctx context.Context, tx *sqldb.Tx, t *table, edit func() error) error {
	before := proto.CloneOf(t.Table)
	if err := edit(); err != nil || proto.Equal(before, t.Table) {
		return err
	}
	return s.save(ctx, tx, t)
}

// save stores the next version of a table, new or not, and announces it.
func (s *Service) save(ctx context.Context, tx *sqldb.Tx, t *table) error {
	now := s.env.Now()
	t.startIfFull()
	t.Version++
	body, err := proto.Marshal(t.Table)
	if err != nil {
		return err
	}
	listed := t.State == open && !t.Private && len(t.vacancies()) > 0
	if _, err := tx.Exec(ctx, `
		INSERT INTO game_tables (id, match_id, state, listed, version, created_at, changed_at, due_at, body)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
		ON CONFLICT (id) DO UPDATE SET state = excluded.state, listed = excluded.listed, version = excluded.version,
			changed_at = excluded.changed_at, due_at = excluded.due_at, body = excluded.body`,
		t.Id, t.reservedMatchID, int64(t.State), listed, t.Version,
		t.CreateTime.AsTime().UnixMilli(), now.UnixMilli(), t.due(now).UnixMilli(), body); err != nil {
		return err
	}
	if err := saveMembers(ctx, tx, t); err != nil {
		return err
	}
	return s.announce(ctx, tx, t)
}

func saveMembers(ctx context.Context, tx *sqldb.Tx, t *table) error {
	if _, err := tx.Exec(ctx, "DELETE FROM table_members WHERE table_id = $1", t.Id); err != nil {
		return err
	}
	var rows [][]any
	for _, accountID := range slices.Compact(slices.Sorted(slices.Values(t.accountIDs(taken, invited)))) {
		if !housebot.Is(accountID) {
			rows = append(rows, []any{t.Id, accountID, !t.sits(accountID), int64(t.State)})
		}
	}
	return tx.Insert(ctx, "table_members (table_id, account_id, invited, state)", rows, "")
}
