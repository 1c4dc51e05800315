package sqldb

import (
	"context"
	"database/sql"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"
)

const (
	maxAttempts = 40
	maxBackoff  = 100 * time.Millisecond
)

// Tx is a transaction.
type Tx struct {
	statements
	afterCommit []func()
}

// AfterCommit runs f once the transaction is stored, and never if it is not.
func (tx *Tx) AfterCommit(f func()) { tx.afterCommit = append(tx.afterCommit, f) }

// Tx runs work as if no other transaction ran at the same time. work may run several times, so it must change
// nothing outside the transaction; it must also be brief, call no other service, and use tx rather than db.
func (db *DB) Tx(ctx context.Context, work func(*Tx) error) error {
	return db.retry(ctx, sql.LevelSerializable, work)
}

// TxReadCommitted is Tx for work that settles its races itself, by keys and row locks, and so is spared retries.
func (db *DB) TxReadCommitted(ctx context.Context, work func(*Tx) error) error {
	return db.retry(ctx, sql.LevelReadCommitted, work)
}

func (db *DB) retry(ctx context.Context, level sql.IsolationLevel, work func(*Tx) error) error {
	for attempt := 1; ; attempt++ {
		err := db.attempt(ctx, level, work)
		if !lostRace(err) || attempt == maxAttempts {
			return err
		}
		if !sleep(ctx, rand.N(min(time.Duration(attempt*attempt)*time.Millisecond, maxBackoff))) {
			return ctx.Err()
		}
	}
}

func (db *DB) attempt(ctx context.Context, level sql.IsolationLevel, work func(*Tx) error) error {
	tx := &Tx{statements: statements{dialect: db.dialect}}
	err := db.engine.transact(ctx, level, func(on runner) error {
		tx.runner = on
		return work(tx)
	})
	if err != nil {
		return err
	}
	for _, f := range tx.afterCommit {
		f()
	}
	return nil
}

// Insert runs "INSERT INTO into VALUES rows onConflict". into is a table with its columns.
// PostgreSQL gets one statement; SQLite has no round trips to save, and binds long lists slowly.
func (tx *Tx) Insert(ctx context.Context, into string, rows [][]any, onConflict string) error {
	for len(rows) > 0 {
		count := 1
		if tx.dialect == Postgres {
			count = min(len(rows), maxParameters/len(rows[0]))
		}
		query, args := insertStatement(into, rows[:count], onConflict)
		if _, err := tx.Exec(ctx, query, args...); err != nil {
			return err
		}
		rows = rows[count:]
	}
	return nil
}

// InsertNew inserts the rows that conflict with none, and returns the set of their first values.
// Those must be distinct strings, in the column named key.
func (tx *Tx) InsertNew(ctx context.Context, into, key string, rows [][]any) (map[string]bool, error) {
	const skipConflicts = "ON CONFLICT DO NOTHING"
	inserted := make(map[string]bool, len(rows))
	if tx.dialect == Postgres && len(rows) > 0 {
		query, args := insertStatement(into, rows, skipConflicts+" RETURNING "+key)
		keys, err := Collect(ctx, tx, Value[string], query, args...)
		for _, key := range keys {
			inserted[key] = true
		}
		return inserted, err
	}
	for i, row := range rows {
		query, args := insertStatement(into, rows[i:i+1], skipConflicts)
		changed, err := tx.Exec(ctx, query, args...)
		if err != nil {
			return nil, err
		}
		inserted[fmt.Sprint(row[0])] = changed > 0
	}
	return inserted, nil
}

// maxParameters is the most that PostgreSQL's protocol allows in one statement.
const maxParameters = 65535

func insertStatement(into string, rows [][]any, tail string) (string, []any) {
	var query strings.Builder
	args := make([]any, 0, len(rows)*len(rows[0]))
	query.Grow(len(into) + len(tail) + 32 + 8*cap(args))
	query.WriteString("INSERT INTO " + into + " VALUES ")
	for i, row := range rows {
		separator := "($"
		if i > 0 {
			separator = "), ($"
		}
		for _, value := range row {
			args = append(args, value)
			query.WriteString(separator)
			query.WriteString(strconv.Itoa(len(args)))
			separator = ", $"
		}
	}
	query.WriteString(") " + tail)
	return query.String(), args
}
