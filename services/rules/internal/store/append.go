package store

import (
	"cmp"
	"context"
	"slices"
	"time"

	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/metric"
	"go.opentelemetry.io/otel/trace"

	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

const (
	maxWaiting    = 4096
	maxBatch      = 256
	commitTimeout = 5 * time.Second
	// busyInterval spaces the commits of a busy server. A commit costs more processor time than several moves in it.
	busyInterval = 4 * time.Millisecond
	// busyBatch is the size from which a batch shows a busy server. Below it the wait costs more than it saves.
	busyBatch = 8
)

var (
	tracer            = otel.Tracer("otys/rules")
	commitDuration, _ = otel.Meter("otys/rules").Float64Histogram("otys.store.duration", metric.WithUnit("s"),
		metric.WithDescription("Time to commit one batch of changes to matches."),
		metric.WithExplicitBucketBoundaries(0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5))
)

// appending is one entry on its way to the disk.
type appending struct {
	// ctx is only used for its trace: a caller who gives up must not fail the others in its batch.
	ctx           context.Context
	before, after *match.Match
	event         bus.Event
	done          chan error
}

// Append stores the entry that led from one state of a match to the next, and returns once it is on disk.
// It waits even if ctx ends, since a move that is stored must also be announced.
// After any error but ErrConflict and ErrBusy, it is not known whether the entry was stored.
func (s *Store) Append(ctx context.Context, before, after *match.Match) error {
	if trace.SpanFromContext(ctx).IsRecording() {
		var span trace.Span
		ctx, span = tracer.Start(ctx, "store.append")
		defer span.End()
	}
	event, err := changedEvent(ctx, after)
	if err != nil {
		return failed(err, "make the event of match", after.ID())
	}
	change := &appending{ctx: ctx, before: before, after: after, event: event, done: make(chan error, 1)}
	select {
	case s.waiting <- change:
	default:
		return ErrBusy
	}
	select {
	case err := <-change.done:
		return err
	case <-s.stopped:
		return sqldb.ErrUnavailable
	}
}

// Commit writes appended entries until ctx ends. All that arrive during one commit share the next.
// Only a busy server pauses between commits, to make them larger.
func (s *Store) Commit(ctx context.Context) {
	defer close(s.stopped)
	batch := make([]*appending, 0, maxBatch)
	for {
		select {
		case first := <-s.waiting:
			batch = append(batch[:0], first)
		case <-ctx.Done():
			return
		}
		for len(batch) < maxBatch && len(s.waiting) > 0 {
			batch = append(batch, <-s.waiting)
		}
		began := time.Now()
		s.commitBatch(ctx, batch)
		if len(batch) >= busyBatch && len(s.waiting) < maxBatch {
			time.Sleep(busyInterval - time.Since(began))
		}
	}
}

func (s *Store) commitBatch(ctx context.Context, batch []*appending) {
	// All replicas lock matches in the same order, so their batches cannot deadlock.
	slices.SortStableFunc(batch, func(a, b *appending) int { return cmp.Compare(a.after.ID(), b.after.ID()) })
	contenders := slices.CompactFunc(slices.Clone(batch), func(a, b *appending) bool { return a.after.ID() == b.after.ID() })

	ctx, cancel := context.WithTimeout(ctx, commitTimeout)
	defer cancel()
	began := time.Now()
	var stored []*appending
	err := s.db.TxReadCommitted(ctx, func(tx *sqldb.Tx) (err error) {
		stored, err = s.write(ctx, tx, contenders)
		return err
	})
	commitDuration.Record(ctx, time.Since(began).Seconds())

	for _, change := range batch {
		switch {
		case err != nil:
			s.noteUnknownCommit(change.after.ID())
			change.done <- failed(err, "append to match", change.after.ID())
		case len(stored) > 0 && stored[0] == change:
			stored = stored[1:]
			change.done <- nil
		default:
			change.done <- ErrConflict
		}
	}
}

// write stores the changes, one for each match, whose version is free, and returns those.
func (s *Store) write(ctx context.Context, tx *sqldb.Tx, changes []*appending) ([]*appending, error) {
	rows := make([][]any, len(changes))
	for i, change := range changes {
		rows[i] = entryRow(change.after.Header, change.after.Last)
	}
	inserted, err := tx.InsertNew(ctx, "entries (match_id, "+entryColumns+")", "match_id", rows)
	if err != nil {
		return nil, failed(err, "insert entries")
	}

	stored := make([]*appending, 0, len(changes))
	events := make([]bus.Event, 0, len(changes))
	var waits, botVersions [][]any
	var finished []*appending
	for _, change := range changes {
		if !inserted[change.after.ID()] {
			continue
		}
		stored, events = append(stored, change), append(events, change.event)
		if err := setStopEnd(ctx, tx, change.before, change.after); err != nil {
			return nil, err
		}
		if change.before.IsNewBotVersion(change.after.Last) {
			botVersions = append(botVersions, botVersionRow(change.after))
		}
		if change.after.Over() {
			finished = append(finished, change)
		} else if change.after.Wait() != change.before.Wait() {
			waits = append(waits, waitRow(change.after))
		}
	}
	if err := setWaits(ctx, tx, waits); err != nil {
		return nil, err
	}
	if err := noteBotVersions(ctx, tx, botVersions); err != nil {
		return nil, err
	}
	for _, change := range finished {
		result, err := finish(ctx, tx, change.after)
		if err != nil {
			return nil, failed(err, "store the result of match", change.after.ID())
		}
		event, err := finishedEvent(change.ctx, result)
		if err != nil {
			return nil, err
		}
		events = append(events, event)
	}
	return stored, failed(s.outbox.Add(ctx, tx, events), "add events")
}
