// Package store keeps matches, their logs and their results in SQL.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"strings"
	"sync"

	"google.golang.org/protobuf/proto"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/outbox"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

//go:embed migrations
var scripts embed.FS

// Migrations make the store's tables.
var Migrations = sqldb.Migrations{Name: "rules", Files: scripts, Steps: map[int64]sqldb.Step{3: trackTransactions}}

// The outcomes that callers act on.
var (
	ErrNotFound = errors.New("not in the store")
	// ErrConflict means that another change took that id or that version first.
	ErrConflict = errors.New("another change came first")
	ErrBusy     = errors.New("too many changes wait for the disk")
)

// Store is the rules service's store. Commit must be kept running.
type Store struct {
	db      *sqldb.DB
	outbox  *outbox.Outbox
	waiting chan *appending
	// stopped is closed when nothing more will be committed.
	stopped chan struct{}

	unknownMu      sync.Mutex
	unknownCommits map[string]struct{}
}

// New returns the store in a database that has its migrations.
func New(db *sqldb.DB, events *outbox.Outbox) *Store {
	return &Store{db: db, outbox: events, waiting: make(chan *appending, maxWaiting), stopped: make(chan struct{}), unknownCommits: map[string]struct{}{}}
}

// Create stores a new match, with the entries that a practice game takes over from another.
func (s *Store) Create(ctx context.Context, m *match.Match, inherited ...match.Entry) error {
	err := s.db.TxReadCommitted(ctx, func(tx *sqldb.Tx) error {
		info, err := proto.Marshal(m.Info)
		if err != nil {
			return err
		}
		inserted, err := tx.InsertNew(ctx, "matches (id, info, deal, salt, uptime)", "id", [][]any{{m.ID(), info, m.Deal, m.Salt, m.StartUptime}})
		if err != nil {
			return err
		}
		if !inserted[m.ID()] {
			return ErrConflict
		}
		if err := addEntries(ctx, tx, m.Header, inherited); err != nil {
			return err
		}
		if err := addListings(ctx, tx, m.Info); err != nil {
			return err
		}
		if err := addStallCheck(ctx, tx, m); err != nil {
			return err
		}
		if err := addWait(ctx, tx, m); err != nil {
			return err
		}
		event, err := startedEvent(ctx, m)
		if err != nil {
			return err
		}
		return s.outbox.Add(ctx, tx, []bus.Event{event})
	})
	if err != nil && !errors.Is(err, ErrConflict) {
		s.noteUnknownCommit(m.ID())
	}
	return failed(err, "create match", m.ID())
}

// Header reads what is fixed about a match, except for its edition.
func (s *Store) Header(ctx context.Context, id string) (*match.Header, error) {
	header := &match.Header{Info: &rulesv1.MatchInfo{}}
	var info []byte
	err := s.db.QueryRow(ctx, "SELECT info, deal, salt, uptime FROM matches WHERE id = $1", id).
		Scan(&info, &header.Deal, &header.Salt, &header.StartUptime)
	if err == nil {
		err = proto.Unmarshal(info, header.Info)
	}
	return header, failed(err, "load match", id)
}

// KeepEdition stores an edition's text under its hash, unless it is there.
func (s *Store) KeepEdition(ctx context.Context, hash string, text []byte) error {
	_, err := s.db.Exec(ctx, "INSERT INTO editions (hash, json) VALUES ($1, $2) ON CONFLICT DO NOTHING", hash, string(text))
	return failed(err, "store edition", hash)
}

// Edition reads an edition's text.
func (s *Store) Edition(ctx context.Context, hash string) ([]byte, error) {
	text, err := sqldb.Value[string](s.db.QueryRow(ctx, "SELECT json FROM editions WHERE hash = $1", hash))
	return []byte(text), failed(err, "load an edition")
}

// failed names the step in which an error occurred, and turns a missing row into ErrNotFound. It keeps nil.
func failed(err error, step ...string) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, sql.ErrNoRows):
		err = ErrNotFound
	}
	return fmt.Errorf("%s: %w", strings.Join(step, " "), err)
}
