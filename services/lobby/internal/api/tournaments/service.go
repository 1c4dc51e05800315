// Package tournaments runs Swiss and round-robin tournaments, from the sign-up to the final standings.
package tournaments

import (
	"context"
	"fmt"
	"reflect"

	eventsv1 "github.com/otys-online/otys/pkg/api/events/v1"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/feed"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/outbox"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/results"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api"
	"github.com/otys-online/otys/services/lobby/internal/api/tables"
)

// Service is the TournamentService. Any number of replicas may run one.
type Service struct {
	lobbyv1.UnimplementedTournamentServiceServer
	env     *platform.Env
	db      *sqldb.DB
	events  *outbox.Outbox
	rules   rulesv1.InternalMatchServiceClient
	watched *feed.Group[*description]
}

// Start returns the service, which follows the results and starts rounds when they are due.
func Start(shared api.Shared, _ *tables.Service) *Service {
	env, db, events := shared.Env, shared.DB, shared.Events
	s := &Service{
		env: env, db: db, events: events,
		rules:   rulesv1.NewInternalMatchServiceClient(env.Dial(identity.Rules)),
		watched: feed.NewGroup[*description](env, sendPause),
	}
	results.Follow(env, resultKeeper{s})
	env.OnEvents("run tournaments", directorPause, []string{bus.TournamentChanged(bus.Any)}, s.directAll)
	return s
}

func (s *Service) announce(ctx context.Context, tx *sqldb.Tx, tournamentID string, version int32) error {
	return s.events.Emit(ctx, tx, bus.TournamentChanged(tournamentID), fmt.Sprintf("tournament-%s-%d", tournamentID, version),
		&eventsv1.TournamentChanged{TournamentId: tournamentID, Version: version})
}

// change applies work to a tournament and stores the outcome. Changes take turns on the tournament's row.
func (s *Service) change(ctx context.Context, id string, work func(*tournament) error) (after *tournament, err error) {
	if !ids.Valid(id) {
		return nil, refusal.TournamentNotFound()
	}
	err = s.db.TxReadCommitted(ctx, func(tx *sqldb.Tx) error {
		if _, err := tx.Exec(ctx, "UPDATE tournaments SET version = version WHERE id = $1", id); err != nil {
			return err
		}
		before, err := load(ctx, tx, id)
		if err != nil {
			return err
		}
		after = before.clone()
		if err := work(after); err != nil || reflect.DeepEqual(before, after) {
			return err
		}
		return s.save(ctx, tx, before, after)
	})
	return after, err
}

func (s *Service) save(ctx context.Context, tx *sqldb.Tx, before, after *tournament) error {
	if err := update(ctx, tx, before, after, s.env.Now()); err != nil {
		return err
	}
	return s.announce(ctx, tx, after.id, after.version)
}
