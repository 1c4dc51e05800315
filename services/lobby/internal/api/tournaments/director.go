package tournaments

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	directorPause = 500 * time.Millisecond
	directorBatch = 100
	// retryPause is the time before a match that could not be made or aborted is tried again.
	retryPause = 2 * time.Second
	// atOnce is how many tournaments, and how many tables of each, are worked on at the same time, so that one
	// slow call does not hold up the others.
	atOnce = 8
	// maxPasses is how many a tournament gets in a row, so that one whose results keep coming lets the others have a turn.
	maxPasses = 4
)

func (s *Service) directAll(ctx context.Context) error {
	s.copies.dropOld(s.Env.Now())
	due, err := store.DueTournaments(ctx, s.DB, s.Env.Now(), directorBatch)
	if err != nil {
		return err
	}
	return forEach(due, func(id string) error { return s.direct(ctx, id) })
}

// forEach works on all items, whichever of them fail, and returns the first error.
func forEach[T any](items []T, work func(T) error) error {
	var group errgroup.Group
	group.SetLimit(atOnce)
	for _, item := range items {
		group.Go(func() error { return work(item) })
	}
	return group.Wait()
}

// direct does all that is due in a tournament. That can take several passes, as when a round has only byes.
func (s *Service) direct(ctx context.Context, id string) error {
	for range maxPasses {
		err := s.pass(ctx, id)
		stillDue, scheduleErr := s.reschedule(ctx, id)
		if err = errors.Join(err, scheduleErr); err != nil {
			return fmt.Errorf("run tournament %s: %w", id, err)
		}
		if !stillDue {
			return nil
		}
	}
	s.director.Wake(ctx)
	return nil
}

// pass takes each step once. A step may be repeated, also by two replicas at once, and the tournament stays due
// until it is rescheduled. So a crash at any point loses nothing.
func (s *Service) pass(ctx context.Context, id string) error {
	t, err := s.copies.loadAndKeep(ctx, s.DB, id, s.Env.Now())
	if err != nil {
		return err
	}
	abortErr := s.abortMatches(ctx, t, tournament.Table.AwaitsAbort)
	if t, err = s.advance(ctx, id); err == nil {
		settled := func(table tournament.Table) bool { return table.Settled && table.AwaitsAbort() }
		err = errors.Join(s.abortMatches(ctx, t, settled), s.startMatches(ctx, t))
	}
	return errors.Join(abortErr, err)
}

// advance starts a break or a round, or ends the tournament. A draw can take a while, so it is made outside any
// transaction, and discarded if the tournament has changed meanwhile.
func (s *Service) advance(ctx context.Context, id string) (*tournament.Tournament, error) {
	before, err := s.copies.loadAndKeep(ctx, s.DB, id, s.Env.Now())
	if err != nil {
		return nil, err
	}
	// A ban withdraws an account by itself, but may not have got that far, or may have raced with its entry.
	entrants, err := store.Accounts(ctx, s.DB, before.AccountIDs())
	if err != nil {
		return nil, err
	}
	after := before.Clone()
	after.WithdrawInactive(entrants)
	if !before.NextRound.After(s.Env.Now()) {
		connected, err := s.connectedBots(ctx, before)
		if err != nil {
			return nil, err
		}
		checkInAll(after, connected)
	}
	if after.Advance(s.Env.Now()); reflect.DeepEqual(before, after) {
		return after, nil
	}
	err = s.DB.TxReadCommitted(ctx, func(tx *sqldb.Tx) error { return s.save(ctx, tx, before, after) })
	if errors.Is(err, store.ErrTournamentChanged) {
		return s.copies.loadAndKeep(ctx, s.DB, id, s.Env.Now())
	}
	return after, err
}

func (s *Service) reschedule(ctx context.Context, id string) (stillDue bool, err error) {
	err = s.locked(ctx, id, func(tx *sqldb.Tx, t *tournament.Tournament) error {
		now := s.Env.Now()
		due := t.DueAt(now, retryPause)
		stillDue = !due.IsZero() && !due.After(now)
		return store.SetTournamentDue(ctx, tx, id, due)
	})
	return stillDue, err
}
