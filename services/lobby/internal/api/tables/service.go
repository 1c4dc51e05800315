// Package tables gathers players for a match: seats, challenges and rematches. It also guards what every
// new game must respect, a tournament's too: a person's other offers, and a remote bot's capacity.
package tables

import (
	"context"
	"reflect"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/outbox"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/results"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/lobby/internal/api"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	talkapi "github.com/otys-online/otys/services/lobby/internal/api/talk"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/fields"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
	"github.com/otys-online/otys/services/lobby/internal/quota"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	rulesTimeout = 5 * time.Second
	sweepPause   = time.Second
	sweepBatch   = 200

	// streamGap lets a burst of changes share one read. The public list has more watchers, and so a longer gap.
	streamGap     = 25 * time.Millisecond
	publicListGap = 250 * time.Millisecond
)

// Service is TableService and ChallengeService.
type Service struct {
	lobbyv1.UnimplementedTableServiceServer
	lobbyv1.UnimplementedChallengeServiceServer
	env     *platform.Env
	db      *sqldb.DB
	events  *outbox.Outbox
	limiter *quota.Limiter
	hub     *watch.Hub
	alert   func(context.Context, *sqldb.Tx, *lobbyv1.Alert) error
	talk    *talkapi.Service
	rules   rulesv1.InternalMatchServiceClient
	matches rulesv1.MatchServiceClient
	scoring scoringv1.InternalScoringServiceClient

	watchedTables *watch.Group[shownTable]
	publicList    *watch.Group[guardedList]
	ownLists      *watch.Group[[]*lobbyv1.Table]
	changes       *changeNotifier
	connections   *connectionWatcher
	// listeners has the ids of the bots' WatchChallenges streams.
	listeners api.OpenStreams
	// starter tries again to make the matches that could not be made at once.
	starter *platform.Loop
}

// Start returns the service with its background work running.
func Start(shared api.Shared, talk *talkapi.Service) (*Service, error) {
	env, hub := shared.Env, shared.Hub
	s := &Service{
		env: env, db: shared.DB, events: shared.Events, limiter: shared.Limiter, hub: hub, alert: shared.Alert, talk: talk,
		rules:         rulesv1.NewInternalMatchServiceClient(env.Dial(identity.Rules)),
		matches:       rulesv1.NewMatchServiceClient(env.Dial(identity.Rules)),
		scoring:       scoringv1.NewInternalScoringServiceClient(env.Dial(identity.Scoring)),
		watchedTables: watch.NewGroup(hub, streamGap, shownTable.equal),
		publicList:    watch.NewGroup(hub, publicListGap, guardedList.equal),
		ownLists:      watch.NewGroup(hub, streamGap, equalLists),
	}
	s.changes, s.connections = startChangeNotifier(s), startConnectionWatcher(s)
	s.starter = env.Every("start the matches of full tables", sweepPause, s.startPending())
	env.Every("expire tables and challenges", sweepPause, s.expireDue)
	env.Every("renew the bots' streams of challenges", listenerPause, s.renewListeners)
	env.Every("check the reservations of remote bots", reservationCheckPause, s.checkReservations)
	env.Every("delete closed tables and old challenges", time.Minute, s.deleteOld)
	results.Follow(env, resultConsumer{s})
	return s, nil
}

// TakeAllowance counts a new table, seat or challenge against the caller's limits.
// A house bot has none: without a capacity, nothing would bound the games that it starts.
func (s *Service) TakeAllowance(ctx context.Context, caller account.Account) error {
	if caller.IsHouseBot() {
		return refusal.HouseBotTakesNoSeat()
	}
	own := quota.TablesByPerson
	if caller.IsBot() {
		own = quota.TablesByBot
	}
	return s.limiter.Take(ctx, own.For(caller.ID), quota.TablesByAddress.For(quota.Address(ctx)))
}

// reference is a request that names a table by its own id or by its match's.
type reference interface {
	GetTableId() string
	GetMatchId() string
}

func (s *Service) load(ctx context.Context, request reference) (*table.Table, error) {
	if request.GetTableId() != "" {
		return store.Table(ctx, s.db, request.GetTableId())
	}
	return store.TableOfMatch(ctx, s.db, request.GetMatchId())
}

// change edits a table in a transaction of its own, and saves it if the edit changed it.
func (s *Service) change(ctx context.Context, id string, edit func(*sqldb.Tx, *table.Table) error) (t *table.Table, err error) {
	err = s.db.Tx(ctx, func(tx *sqldb.Tx) (err error) {
		if t, err = store.Table(ctx, tx, id); err != nil {
			return err
		}
		before := t.Clone()
		if err := edit(tx, t); err != nil || reflect.DeepEqual(before, t) {
			return err
		}
		return s.saveAndAlert(ctx, tx, before, t)
	})
	return t, err
}

// changeAsCaller is change for a caller who may still act.
func (s *Service) changeAsCaller(ctx context.Context, id string, edit func(*sqldb.Tx, *table.Table, account.Account) error) (*table.Table, error) {
	if _, err := identity.RequireAccount(ctx); err != nil {
		return nil, err
	}
	return s.change(ctx, id, func(tx *sqldb.Tx, t *table.Table) error {
		caller, err := accounts.Caller(ctx, tx)
		if err != nil {
			return err
		}
		return edit(tx, t, caller)
	})
}

// save stores the next version of a table, new or not, and announces it.
func (s *Service) save(ctx context.Context, tx *sqldb.Tx, t *table.Table) error {
	t.NextVersion()
	if err := store.SaveTable(ctx, tx, t, s.env.Now()); err != nil {
		return err
	}
	return s.announce(ctx, tx, t)
}

// requestKey names a write that must have its effect once. It is empty without a request id.
func requestKey(scope, requestID string) (string, error) {
	if requestID == "" {
		return "", nil
	}
	return scope + " " + requestID, fields.CheckRequestID(requestID)
}
