package store

import (
	"context"
	"fmt"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
)

// AddRemark stores a table's next remark and its new version, and deletes the remarks that are no longer kept.
func AddRemark(ctx context.Context, tx *sqldb.Tx, t *table.Table, remark table.Remark) error {
	if _, err := tx.Exec(ctx, "UPDATE game_tables SET version = $1, changed_at = $2 WHERE id = $3", t.Version, remark.Time.UnixMilli(), t.ID); err != nil {
		return fmt.Errorf("save a table's version: %w", err)
	}
	if err := tx.QueryRow(ctx, "SELECT COALESCE(MAX(number), 0) + 1 FROM table_remarks WHERE table_id = $1", t.ID).Scan(&remark.Number); err != nil {
		return fmt.Errorf("number a remark: %w", err)
	}
	if _, err := tx.Exec(ctx, "INSERT INTO table_remarks (table_id, number, account_id, phrase, said_at) VALUES ($1, $2, $3, $4, $5)",
		t.ID, remark.Number, remark.AccountID, int64(remark.Phrase), remark.Time.UnixMilli()); err != nil {
		return fmt.Errorf("save a remark: %w", err)
	}
	_, err := tx.Exec(ctx, "DELETE FROM table_remarks WHERE table_id = $1 AND number <= $2", t.ID, remark.Number-table.KeptRemarks)
	return wrap(err, "delete old remarks")
}

// Remarks returns the remarks of some tables by table, oldest first.
func Remarks(ctx context.Context, q sqldb.Querier, tableIDs ...string) (map[string][]table.Remark, error) {
	remarks := map[string][]table.Remark{}
	_, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (tableID string, err error) {
		var remark table.Remark
		var said int64
		err = row.Scan(&tableID, &remark.Number, &remark.AccountID, &remark.Phrase, &said)
		remark.Time = time.UnixMilli(said)
		remarks[tableID] = append(remarks[tableID], remark)
		return tableID, err
	}, "SELECT table_id, number, account_id, phrase, said_at FROM table_remarks WHERE table_id "+sqldb.In(q, "$1")+" ORDER BY table_id, number", sqldb.List(tableIDs))
	return remarks, wrap(err, "load remarks")
}
