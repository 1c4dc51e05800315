// Package leagues serves the LeagueService, and runs the loop that starts and ends seasons. The divisions are tournaments.
package leagues

import (
	"context"
	"fmt"
	"reflect"

	eventsv1 "github.com/otys-online/otys/pkg/api/events/v1"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/lobby/internal/api"
	"github.com/otys-online/otys/services/lobby/internal/api/tournaments"
	"github.com/otys-online/otys/services/lobby/internal/domain/league"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// Service is the LeagueService. Any number of replicas may run one.
type Service struct {
	lobbyv1.UnimplementedLeagueServiceServer
	api.Shared
	tournaments *tournaments.Service
	byLeague    *watch.Group[*description]
	plans       []*lobbyv1.DivisionPlan
}

// Start returns the service, with its loop running.
func Start(shared api.Shared, tournaments *tournaments.Service) *Service {
	s := &Service{Shared: shared, tournaments: tournaments, plans: league.Plans()}
	s.startWatching()
	s.Env.OnEvents("start and end the seasons of leagues", seasonsPause, []string{bus.TournamentChanged(bus.Any)}, s.turnAllSeasons)
	return s
}

// change applies work to a league under its lock, and stores the outcome if it differs. work returns what players are to hear.
func (s *Service) change(ctx context.Context, id string, work func(*sqldb.Tx, *league.League) ([]*lobbyv1.Alert, error)) error {
	return s.DB.TxReadCommitted(ctx, func(tx *sqldb.Tx) error {
		before, err := store.LockLeague(ctx, tx, id)
		if err != nil {
			return err
		}
		after := before.Clone()
		alerts, err := work(tx, after)
		if err != nil || reflect.DeepEqual(before, after) {
			return err
		}
		if err := store.UpdateLeague(ctx, tx, before, after); err != nil {
			return err
		}
		if err := s.announce(ctx, tx, after); err != nil {
			return err
		}
		for _, alert := range alerts {
			if err := s.Alert(ctx, tx, alert); err != nil {
				return err
			}
		}
		return nil
	})
}

// edit is change for work that needs no store, and that nobody is told of.
func (s *Service) edit(ctx context.Context, id string, work func(*league.League) error) error {
	return s.change(ctx, id, func(_ *sqldb.Tx, l *league.League) ([]*lobbyv1.Alert, error) { return nil, work(l) })
}

// announce tells the streams of every replica about a new version. If the event is lost, they learn of it from the
// tournaments' log of changes, whose ids are topics of the hub.
func (s *Service) announce(ctx context.Context, tx *sqldb.Tx, l *league.League) error {
	event := &eventsv1.LeagueChanged{LeagueId: l.ID, Version: l.Version}
	if err := s.Events.Emit(ctx, tx, bus.LeagueChanged(l.ID), fmt.Sprintf("league-%s-%d", l.ID, l.Version), event); err != nil {
		return fmt.Errorf("publish a change to league %s: %w", l.ID, err)
	}
	tx.AfterCommit(func() { s.Hub.Notify(l.ID) })
	return store.LogTournamentChange(ctx, tx, l.ID, nil)
}
