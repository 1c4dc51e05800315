package store

import (
	"context"
	"time"

	"google.golang.org/protobuf/proto"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
)

// readableBy keeps the reports about accounts with a role, and about their bots, from a moderator.
func readableBy(role lobbyv1.Role) string {
	if role == account.Operator {
		return ""
	}
	return " AND NOT EXISTS (SELECT 1 FROM accounts a JOIN accounts holder ON holder.id IN (a.id, a.author_id) WHERE a.id = r.account_id AND holder.role > 0)"
}

func selectReports(ctx context.Context, q sqldb.Querier, where string, args ...any) ([]*lobbyv1.Report, error) {
	found, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (*lobbyv1.Report, error) {
		var body []byte
		if err := row.Scan(&body); err != nil {
			return nil, err
		}
		report := &lobbyv1.Report{}
		return report, proto.Unmarshal(body, report)
	}, "SELECT r.body FROM reports r WHERE "+where, args...)
	return found, during(err, "load reports")
}

// InsertReport stores a new report. about tells it from the reporter's other reports of the same account.
func InsertReport(ctx context.Context, tx *sqldb.Tx, report *lobbyv1.Report, about string, expires time.Time) error {
	body, err := proto.Marshal(report)
	if err == nil {
		_, err = tx.Exec(ctx, "INSERT INTO reports (id, reporter_id, account_id, about, closed, created_at, expires_at, body) VALUES ($1, $2, $3, $4, FALSE, $5, $6, $7)",
			report.GetId(), report.GetReporterId(), report.GetAccountId(), about, report.GetCreateTime().AsTime().UnixMilli(), expires.UnixMilli(), body)
	}
	return during(err, "insert report %s", report.GetId())
}

// CloseReport stores a report that has been closed.
func CloseReport(ctx context.Context, tx *sqldb.Tx, report *lobbyv1.Report, expires time.Time) error {
	body, err := proto.Marshal(report)
	if err == nil {
		_, err = tx.Exec(ctx, "UPDATE reports SET closed = TRUE, expires_at = $1, body = $2 WHERE id = $3", expires.UnixMilli(), body, report.GetId())
	}
	return during(err, "close report %s", report.GetId())
}

// OpenReportLike returns the reporter's open report of the same thing, or nil.
func OpenReportLike(ctx context.Context, q sqldb.Querier, report *lobbyv1.Report, about string) (*lobbyv1.Report, error) {
	return firstReport(selectReports(ctx, q, "r.reporter_id = $1 AND r.account_id = $2 AND r.about = $3 AND NOT r.closed", report.GetReporterId(), report.GetAccountId(), about))
}

// Report returns a report that a role may read, or nil.
func Report(ctx context.Context, q sqldb.Querier, id string, reader lobbyv1.Role) (*lobbyv1.Report, error) {
	if !ids.Valid(id) {
		return nil, nil
	}
	return firstReport(selectReports(ctx, q, "r.id = $1"+readableBy(reader), id))
}

func firstReport(found []*lobbyv1.Report, err error) (*lobbyv1.Report, error) {
	if len(found) == 0 {
		return nil, err
	}
	return found[0], err
}

// Reports returns a page of the open or closed reports that a role may read, newest first, and the next page's token.
// With an account's id, it has only those about that account.
func Reports(ctx context.Context, q sqldb.Querier, closed bool, accountID string, reader lobbyv1.Role, page paging.Page) ([]*lobbyv1.Report, string, error) {
	found, err := selectReports(ctx, q,
		"r.closed = $1 AND ($2 = '' OR r.account_id = $2) AND (r.created_at, r.id) < ($3, $4)"+readableBy(reader)+" ORDER BY r.created_at DESC, r.id DESC LIMIT $5",
		closed, accountID, page.After.Order, page.After.ID, page.Size+1)
	found, next := paging.Cut(found, page.Size, func(last *lobbyv1.Report) paging.Position {
		return paging.Position{Order: last.GetCreateTime().AsTime().UnixMilli(), ID: last.GetId()}
	})
	return found, next, err
}

// CountOpenReports counts those that a role may read.
func CountOpenReports(ctx context.Context, q sqldb.Querier, reader lobbyv1.Role) (count int64, err error) {
	err = q.QueryRow(ctx, "SELECT COUNT(*) FROM reports r WHERE r.closed = FALSE"+readableBy(reader)).Scan(&count)
	return count, during(err, "count the open reports")
}

// ReportsBy returns the latest reports that an account made, since a moderator last reset its password.
func ReportsBy(ctx context.Context, q sqldb.Querier, reporterID string, limit int) ([]*lobbyv1.Report, error) {
	return selectReports(ctx, q, "r.reporter_id = $1 AND r.created_at > (SELECT talk_sealed_at FROM accounts WHERE id = $1) ORDER BY r.created_at DESC, r.id LIMIT $2", reporterID, limit)
}

// DeleteExpiredReports removes the reports that are no longer kept, with their evidence.
func DeleteExpiredReports(ctx context.Context, q sqldb.Querier, now time.Time) error {
	_, err := q.Exec(ctx, "DELETE FROM reports WHERE expires_at <= $1", now.UnixMilli())
	return during(err, "delete old reports")
}
