// Package store holds scoring's tables: the results as they came in, and all that is computed from them.
package store

import (
	"context"
	"embed"
	"fmt"

	"github.com/otys-online/otys/internal/feed"
	"github.com/otys-online/otys/services/internal/sqldb"
)

//go:embed migrations
var scripts embed.FS

// Migrations make the store's tables.
var Migrations = sqldb.Migrations{Name: "scoring", Files: scripts, Steps: map[int64]sqldb.Step{2: eraseStoredLabels}}

// failedTo names the step in an error, if there is one.
func failedTo(step string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", step, err)
}

// liveGeneration is a subquery, so that a rebuild cannot end between reading the generation and reading its rows.
const liveGeneration = "(SELECT live_generation FROM progress)"

// Progress says how far scoring has come.
type Progress struct {
	LastResult int64
	// Live is the generation in use. Next is greater while a rebuild fills it, up to RebuiltResult so far.
	Live, Next    int64
	RebuiltResult int64
	// Criteria describes what it took to be on the main board when the statuses were set.
	Criteria string
	// Revision grows whenever a board may have changed.
	Revision int64
	// LastAccountChange is the number of the lobby's last change that the boards reflect.
	LastAccountChange int64
	// LastFed is the last result that the feed has taken or left out. It is behind LastResult only after an upgrade.
	LastFed int64
	// FeedEnd is the cursor of the feed's last entry.
	FeedEnd feed.Cursor
}

// FeedIsFilling reports whether the feed still lacks results that the ratings have.
func (p Progress) FeedIsFilling() bool { return p.LastFed < p.LastResult }

// FeedReaches reports whether the feed has been filled, and a reader can have come as far as a cursor.
func (p Progress) FeedReaches(cursor feed.Cursor) bool {
	return !p.FeedIsFilling() && (cursor.Compare(p.FeedEnd) <= 0 || cursor.Late == 0 && cursor.Result <= p.LastFed)
}

// Rebuilding reports whether a rebuild is under way.
func (p Progress) Rebuilding() bool {
	return p.Next > p.Live
}

// StartRebuild begins a new generation, and gives up any other that was being filled.
func (p *Progress) StartRebuild() {
	p.Next++
	p.RebuiltResult = 0
}

const progressColumns = "last_result, live_generation, next_generation, rebuilt_result, criteria, revision, last_account_change, " +
	"last_fed, feed_after_result, feed_late"

func scanProgress(row sqldb.Row) (p Progress, err error) {
	err = row.Scan(&p.LastResult, &p.Live, &p.Next, &p.RebuiltResult, &p.Criteria, &p.Revision, &p.LastAccountChange,
		&p.LastFed, &p.FeedEnd.Result, &p.FeedEnd.Late)
	return p, failedTo("load the progress", err)
}

// ReadProgress returns the progress as it is now.
func ReadProgress(ctx context.Context, q sqldb.Querier) (Progress, error) {
	return scanProgress(q.QueryRow(ctx, "SELECT "+progressColumns+" FROM progress"))
}

// Write runs work in a transaction, and stores what it does to the progress. It locks the progress
// row, so that writers run one at a time and a long rebuild never has to retry because of new results.
func Write(ctx context.Context, db *sqldb.DB, work func(*sqldb.Tx, *Progress) error) error {
	return db.TxReadCommitted(ctx, func(tx *sqldb.Tx) error {
		p, err := scanProgress(tx.QueryRow(ctx, "UPDATE progress SET id = id RETURNING "+progressColumns))
		if err != nil {
			return err
		}
		if err := work(tx, &p); err != nil {
			return err
		}
		_, err = tx.Exec(ctx, "UPDATE progress SET ("+progressColumns+") = ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
			p.LastResult, p.Live, p.Next, p.RebuiltResult, p.Criteria, p.Revision, p.LastAccountChange, p.LastFed, p.FeedEnd.Result, p.FeedEnd.Late)
		return failedTo("save the progress", err)
	})
}

// DeleteOldGenerations deletes up to limit rows from each table that no longer count, and reports whether it found any.
func DeleteOldGenerations(ctx context.Context, q sqldb.Querier, live int64, limit int) (bool, error) {
	found := false
	for table, key := range map[string]string{
		"standings":      "account_id, generation, season, players",
		"rating_counts":  "generation, season, players, bots, rating",
		"seats":          "generation, number, seat",
		"version_totals": "account_id, generation, label, players",
		"seasons":        "generation, start_time",
	} {
		deleted, err := q.Exec(ctx, "DELETE FROM "+table+" WHERE ("+key+") IN (SELECT "+key+" FROM "+table+
			" WHERE generation < $1 ORDER BY generation LIMIT $2)", live, limit)
		if err != nil {
			return false, failedTo("delete old "+table, err)
		}
		found = found || deleted > 0
	}
	return found, nil
}
