// Package tournaments serves the TournamentService, and runs the loops that start rounds and apply results.
package tournaments

import (
	"context"
	"fmt"
	"reflect"

	eventsv1 "github.com/otys-online/otys/pkg/api/events/v1"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/results"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/lobby/internal/api"
	"github.com/otys-online/otys/services/lobby/internal/api/tables"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// Service is the TournamentService. Any number of replicas may run one.
type Service struct {
	lobbyv1.UnimplementedTournamentServiceServer
	api.Shared
	tables *tables.Service
	rules  rulesv1.InternalMatchServiceClient

	copies             copies
	director, notifier *platform.Loop
	byTournament       *watch.Group[*description]
	byEntrant          *watch.Group[*lobbyv1.WatchMyTournamentsResponse]
}

// Start returns the service, with its loops running.
func Start(shared api.Shared, tables *tables.Service) *Service {
	s := &Service{Shared: shared, tables: tables, rules: rulesv1.NewInternalMatchServiceClient(shared.Env.Dial(identity.Rules))}
	s.copies.byID = map[string]keptCopy{}
	s.startWatching()
	s.director = s.Env.Every("run tournaments", directorPause, s.directAll)
	results.Follow(s.Env, resultConsumer{s})
	return s
}

// change applies work to a tournament under its lock, and stores the outcome if it differs.
func (s *Service) change(ctx context.Context, id string, work func(*tournament.Tournament) error) (after *tournament.Tournament, err error) {
	err = s.locked(ctx, id, func(tx *sqldb.Tx, before *tournament.Tournament) error {
		after = before.Clone()
		if err := work(after); err != nil || reflect.DeepEqual(before, after) {
			return err
		}
		return s.save(ctx, tx, before, after)
	})
	return after, err
}

func (s *Service) locked(ctx context.Context, id string, work func(*sqldb.Tx, *tournament.Tournament) error) error {
	return s.DB.TxReadCommitted(ctx, func(tx *sqldb.Tx) error {
		if err := store.LockTournament(ctx, tx, id); err != nil {
			return err
		}
		t, _, err := s.copies.load(ctx, tx, id)
		if err != nil {
			return err
		}
		return work(tx, t)
	})
}

func (s *Service) save(ctx context.Context, tx *sqldb.Tx, before, after *tournament.Tournament) error {
	if err := store.UpdateTournament(ctx, tx, before, after, after.DueAt(s.Env.Now(), 0)); err != nil {
		return err
	}
	tx.AfterCommit(func() { s.copies.followWhole(after) })
	if err := s.announce(ctx, tx, after.ID, after.Version, after.AffectedSince(before)); err != nil {
		return err
	}
	return s.alertChanges(ctx, tx, before, after)
}

// changeTable applies work to the table of one match, without reading a tournament that may have thousands.
// The caller must have locked the tournament.
func (s *Service) changeTable(ctx context.Context, tx *sqldb.Tx, id, matchID string, work func(*tournament.Table)) error {
	before, found, err := store.TournamentTable(ctx, tx, id, matchID)
	if err != nil || !found {
		return err
	}
	after := before
	if work(&after); reflect.DeepEqual(before, after) {
		return nil
	}
	version, err := store.UpdateTournamentTable(ctx, tx, id, after, s.Env.Now())
	if err != nil {
		return err
	}
	tx.AfterCommit(func() { s.copies.followTable(id, version, after) })
	return s.announce(ctx, tx, id, version, after.AccountIDs)
}

// announce tells the streams of every replica about a new version.
func (s *Service) announce(ctx context.Context, tx *sqldb.Tx, id string, version int32, affectedIDs []string) error {
	if err := s.publish(ctx, tx, id, version); err != nil {
		return err
	}
	tx.AfterCommit(func() { s.notifier.Wake(ctx) })
	return store.LogTournamentChange(ctx, tx, id, affectedIDs)
}

func (s *Service) publish(ctx context.Context, tx *sqldb.Tx, id string, version int32) error {
	event := &eventsv1.TournamentChanged{TournamentId: id, Version: version}
	if err := s.Events.Emit(ctx, tx, bus.TournamentChanged(id), fmt.Sprintf("tournament-%s-%d", id, version), event); err != nil {
		return fmt.Errorf("publish a change to tournament %s: %w", id, err)
	}
	return nil
}
