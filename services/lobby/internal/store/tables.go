package store

import (
	"context"
	"fmt"
	"time"

	"google.golang.org/protobuf/proto"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
)

const (
	tableColumns = `id, match_id, state, host_id, rated, private, holds_declined, was_listed, options, origin, close_reason, rematch_id,
		version, created_at, expires_at, min_rating, max_rating, members_only`
	seatColumns = "state, account_id, bot, label, challenger_id, answer_by, decline_reason, unasked, removed_id, removal_reason, unheard"
	// pageOfTables follows a filter whose parameters count from $4.
	pageOfTables = " AND (created_at, id) < ($1, $2) ORDER BY created_at DESC, id DESC LIMIT $3"
)

// Table returns a table by its id, as a user may have typed it.
func Table(ctx context.Context, q sqldb.Querier, id string) (*table.Table, error) {
	return tableBy(ctx, q, "id", id)
}

// TableOfMatch returns the table that a match comes from.
func TableOfMatch(ctx context.Context, q sqldb.Querier, matchID string) (*table.Table, error) {
	return tableBy(ctx, q, "match_id", matchID)
}

func tableBy(ctx context.Context, q sqldb.Querier, column, id string) (*table.Table, error) {
	if id = ids.Tidy(id); !ids.Valid(id) {
		return nil, refusal.TableNotFound()
	}
	found, err := selectTables(ctx, q, column+" = $1", id)
	if err != nil {
		return nil, fmt.Errorf("load a table by its %s: %w", column, err)
	}
	if len(found) == 0 {
		return nil, refusal.TableNotFound()
	}
	return found[0], nil
}

// Tables returns those of the tables that exist.
func Tables(ctx context.Context, q sqldb.Querier, tableIDs ...string) ([]*table.Table, error) {
	found, err := selectTables(ctx, q, "id "+sqldb.In(q, "$1"), sqldb.List(tableIDs))
	return found, wrap(err, "load tables")
}

// TablesOfMatches returns the tables of those matches that have one.
func TablesOfMatches(ctx context.Context, q sqldb.Querier, matchIDs []string) ([]*table.Table, error) {
	found, err := selectTables(ctx, q, "match_id "+sqldb.In(q, "$1"), sqldb.List(matchIDs))
	return found, wrap(err, "load the tables of matches")
}

// TablesOfAccounts returns the tables in one state at which any of the accounts sits or is invited.
func TablesOfAccounts(ctx context.Context, q sqldb.Querier, state lobbyv1.TableState, accountIDs ...string) ([]*table.Table, error) {
	found, err := selectTables(ctx, q, "id IN (SELECT table_id FROM table_seats WHERE account_id "+sqldb.In(q, "$1")+" AND table_state = $2 AND state IN ($3, $4))",
		sqldb.List(accountIDs), int64(state), int64(table.Taken), int64(table.Invited))
	return found, wrap(err, "load the tables of accounts")
}

// ListedTables returns a page of the public list, and the token of the next.
func ListedTables(ctx context.Context, q sqldb.Querier, page paging.Page) ([]*table.Table, string, error) {
	return listTables(ctx, q, page, "listed = TRUE")
}

// OpenTablesOf returns a page of the open tables at which an account has a seat in one state, and may know it.
func OpenTablesOf(ctx context.Context, q sqldb.Querier, page paging.Page, accountID string, state lobbyv1.SeatState) ([]*table.Table, string, error) {
	return listTables(ctx, q, page, "id IN (SELECT table_id FROM table_seats WHERE account_id = $4 AND table_state = $5 AND state = $6 AND NOT unheard)",
		accountID, int64(table.Open), int64(state))
}

// LatestTablesOf returns the latest tables at which an account sits or has played.
func LatestTablesOf(ctx context.Context, q sqldb.Querier, accountID string, limit int) ([]*table.Table, error) {
	found, _, err := listTables(ctx, q, paging.First(limit), "id IN (SELECT table_id FROM table_seats WHERE account_id = $4 AND state = $5)",
		accountID, int64(table.Taken))
	return found, err
}

func listTables(ctx context.Context, q sqldb.Querier, page paging.Page, filter string, args ...any) ([]*table.Table, string, error) {
	found, err := selectTables(ctx, q, filter+pageOfTables, append([]any{page.After.Order, page.After.ID, page.Size + 1}, args...)...)
	found, next := paging.Cut(found, page.Size, func(last *table.Table) paging.Position {
		return paging.Position{Order: last.Created.UnixMilli(), ID: last.ID}
	})
	return found, next, wrap(err, "list tables")
}

// selectTables reads tables with their seats in one statement, so that the two agree. The newest come first.
// CROSS JOIN makes SQLite find the tables before it looks at any seat.
func selectTables(ctx context.Context, q sqldb.Querier, where string, args ...any) (found []*table.Table, err error) {
	_, err = sqldb.Collect(ctx, q, func(row sqldb.Row) (struct{}, error) {
		t, s := &table.Table{}, &table.Seat{}
		var options []byte
		var created, expires, answerBy int64
		if err := row.Scan(&t.ID, &t.MatchID, &t.State, &t.HostID, &t.Rated, &t.Private, &t.HoldsDeclined, &t.WasListed, &options, &t.Origin,
			&t.CloseReason, &t.RematchID, &t.Version, &created, &expires, &t.Admission.MinRating, &t.Admission.MaxRating, &t.Admission.MembersOnly,
			&s.State, &s.AccountID, &s.Bot, &s.Label, &s.ChallengerID, &answerBy, &s.DeclineReason, &s.Unasked, &s.Removal.AccountID, &s.Removal.Reason, &s.Unheard); err != nil {
			return struct{}{}, err
		}
		s.AnswerBy = fromMillis(answerBy)
		if len(found) > 0 && found[len(found)-1].ID == t.ID {
			found[len(found)-1].Seats = append(found[len(found)-1].Seats, s)
			return struct{}{}, nil
		}
		t.Seats, t.Created, t.Expires, t.Options = []*table.Seat{s}, time.UnixMilli(created), fromMillis(expires), &rulesv1.MatchOptions{}
		found = append(found, t)
		return struct{}{}, proto.Unmarshal(options, t.Options)
	}, "SELECT t.*, s."+seatColumns+" FROM (SELECT "+tableColumns+" FROM game_tables WHERE "+where+`) t
		CROSS JOIN table_seats s WHERE s.table_id = t.id ORDER BY t.created_at DESC, t.id DESC, s.number`, args...)
	return found, err
}

// SaveTable stores a table, new or not, with its seats.
func SaveTable(ctx context.Context, tx *sqldb.Tx, t *table.Table, now time.Time) error {
	options, err := proto.Marshal(t.Options)
	if err != nil {
		return fmt.Errorf("encode a table's options: %w", err)
	}
	if err := tx.Insert(ctx, "game_tables ("+tableColumns+", listed, changed_at, due_at)", [][]any{{
		t.ID, t.MatchID, int64(t.State), t.HostID, t.Rated, t.Private, t.HoldsDeclined, t.WasListed, options, int64(t.Origin), int64(t.CloseReason),
		t.RematchID, t.Version, t.Created.UnixMilli(), toMillis(t.Expires), t.Admission.MinRating, t.Admission.MaxRating, t.Admission.MembersOnly,
		t.Listed(), now.UnixMilli(), t.Due(now).UnixMilli(),
	}}, `ON CONFLICT (id) DO UPDATE SET state = excluded.state, host_id = excluded.host_id, was_listed = excluded.was_listed,
		close_reason = excluded.close_reason, rematch_id = excluded.rematch_id, version = excluded.version, expires_at = excluded.expires_at,
		listed = excluded.listed, changed_at = excluded.changed_at, due_at = excluded.due_at`); err != nil {
		return fmt.Errorf("save a table: %w", err)
	}
	if _, err := tx.Exec(ctx, "DELETE FROM table_seats WHERE table_id = $1", t.ID); err != nil {
		return fmt.Errorf("clear a table's seats: %w", err)
	}
	rows := make([][]any, len(t.Seats))
	for i, s := range t.Seats {
		rows[i] = []any{
			t.ID, i + 1, int64(t.State), int64(s.State), s.AccountID, s.Bot, s.Label, s.ChallengerID, toMillis(s.AnswerBy),
			int64(s.DeclineReason), s.Unasked, s.Removal.AccountID, int64(s.Removal.Reason), s.Unheard,
		}
	}
	return wrap(tx.Insert(ctx, "table_seats (table_id, number, table_state, "+seatColumns+")", rows, ""), "save a table's seats")
}

// CountOpenTablesOf counts the open tables at which an account sits.
func CountOpenTablesOf(ctx context.Context, q sqldb.Querier, accountID string) (count int, err error) {
	err = q.QueryRow(ctx, "SELECT COUNT(DISTINCT table_id) FROM table_seats WHERE account_id = $1 AND table_state = $2 AND state = $3",
		accountID, int64(table.Open), int64(table.Taken)).Scan(&count)
	return count, wrap(err, "count open tables")
}

// EraseSeatLabels takes the labels off all of an account's seats.
func EraseSeatLabels(ctx context.Context, q sqldb.Querier, accountID string) error {
	_, err := q.Exec(ctx, "UPDATE table_seats SET label = '' WHERE account_id = $1 AND label <> ''", accountID)
	return wrap(err, "erase seat labels")
}

// DueTableIDs returns the tables in one state that need attention by a time, the longest overdue first.
func DueTableIDs(ctx context.Context, q sqldb.Querier, state lobbyv1.TableState, by time.Time, limit int) ([]string, error) {
	due, err := sqldb.Collect(ctx, q, sqldb.Value[string], "SELECT id FROM game_tables WHERE state = $1 AND due_at <= $2 ORDER BY due_at LIMIT $3",
		int64(state), by.UnixMilli(), limit)
	return due, wrap(err, "find the tables that are due")
}

// StartingTableIDs returns the full tables that have no match yet, in the order of their ids, from after one.
func StartingTableIDs(ctx context.Context, q sqldb.Querier, afterID string, limit int) ([]string, error) {
	starting, err := sqldb.Collect(ctx, q, sqldb.Value[string], "SELECT id FROM game_tables WHERE state = $1 AND id || '' > $2 ORDER BY id || '' LIMIT $3",
		int64(table.Starting), afterID, limit) // The empty strings keep the planner from walking all tables by their primary key.
	return starting, wrap(err, "find the tables without a match")
}

// DeleteTables deletes tables with all that belongs to them.
func DeleteTables(ctx context.Context, tx *sqldb.Tx, tableIDs []string) error {
	for _, rows := range []string{"table_seats WHERE table_id", "table_requests WHERE table_id", "game_tables WHERE id"} {
		if _, err := tx.Exec(ctx, "DELETE FROM "+rows+" "+sqldb.In(tx, "$1"), sqldb.List(tableIDs)); err != nil {
			return fmt.Errorf("delete tables: %w", err)
		}
	}
	return deleteTalks(ctx, tx, tableIDs)
}

// TableChange is a version of a table, with what decides whose streams it concerns.
type TableChange struct {
	TableID    string
	Version    int32
	Listed     bool
	AccountIDs []string
}

// TablesChangedSince returns the latest changes, newest first.
func TablesChangedSince(ctx context.Context, q sqldb.Querier, since time.Time, limit int) (changes []TableChange, err error) {
	_, err = sqldb.Collect(ctx, q, func(row sqldb.Row) (accountID string, err error) {
		var change TableChange
		err = row.Scan(&change.TableID, &change.Version, &change.Listed, &accountID)
		if len(changes) == 0 || changes[len(changes)-1].TableID != change.TableID {
			changes = append(changes, change)
		}
		last := &changes[len(changes)-1]
		last.AccountIDs = append(last.AccountIDs, accountID)
		return accountID, err
	}, `SELECT t.id, t.version, t.listed, s.account_id
		FROM (SELECT id, version, listed, changed_at FROM game_tables WHERE changed_at >= $1 ORDER BY changed_at DESC LIMIT $2) t
		CROSS JOIN table_seats s WHERE s.table_id = t.id ORDER BY t.changed_at DESC, t.id`, since.UnixMilli(), limit)
	return changes, wrap(err, "find changed tables")
}

// TableOfRequest returns the table on which an account's request has had its effect, or nil. An empty request has none.
func TableOfRequest(ctx context.Context, q sqldb.Querier, accountID, request string) (*table.Table, error) {
	if request == "" {
		return nil, nil
	}
	found, err := selectTables(ctx, q, "id IN (SELECT table_id FROM table_requests WHERE account_id = $1 AND request = $2)", accountID, request)
	if err != nil || len(found) == 0 {
		return nil, wrap(err, "look up a request id")
	}
	return found[0], nil
}

// SaveTableRequest notes that a request has had its effect, unless it is empty.
func SaveTableRequest(ctx context.Context, tx *sqldb.Tx, accountID, request, tableID string) error {
	if request == "" {
		return nil
	}
	_, err := tx.Exec(ctx, "INSERT INTO table_requests (account_id, request, table_id) VALUES ($1, $2, $3)", accountID, request, tableID)
	return wrap(err, "save a request id")
}

// TableCursor returns the number of the last result that the tables have applied.
func TableCursor(ctx context.Context, q sqldb.Querier) (number int64, err error) {
	err = q.QueryRow(ctx, "SELECT number FROM table_cursor").Scan(&number)
	return number, wrap(err, "read the tables' cursor")
}

// SetTableCursor moves TableCursor.
func SetTableCursor(ctx context.Context, tx *sqldb.Tx, number int64) error {
	_, err := tx.Exec(ctx, "UPDATE table_cursor SET number = $1", number)
	return wrap(err, "move the tables' cursor")
}

// toMillis stores the zero time as 0.
func toMillis(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMilli()
}

func fromMillis(millis int64) time.Time {
	if millis == 0 {
		return time.Time{}
	}
	return time.UnixMilli(millis)
}

// wrap names the step that an error comes from.
func wrap(err error, step string) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", step, err)
}
