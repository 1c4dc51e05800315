package tables

import (
	"context"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/feed"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/outbox"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/results"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/live"
	"github.com/otys-online/otys/services/lobby/internal/quota"
)

const (
	// rulesTimeout bounds a call to the rules service.
	rulesTimeout = 5 * time.Second
	sweepPause   = 500 * time.Millisecond
	sweepBatch   = 200
)

// Service is TableService and ChallengeService.
type Service struct {
	lobbyv1.UnimplementedTableServiceServer
	lobbyv1.UnimplementedChallengeServiceServer
	env     *platform.Env
	db      *sqldb.DB
	events  *outbox.Outbox
	limiter *quota.Limiter
	rules   rulesv1.InternalMatchServiceClient
	matches rulesv1.MatchServiceClient
	scoring scoringv1.InternalScoringServiceClient
	// hub's topics are the ids of tables, and of the accounts at them.
	hub        *live.Hub
	publicList *feed.Group[*lobbyv1.WatchTablesResponse]
}

// Start returns the service with its background work running. It wakes the hub's streams when a table changes.
func Start(shared api.Shared) (*Service, error) {
	env, db, events, limiter, hub := shared.Env, shared.DB, shared.Events, shared.Limiter, &live.Hub{}
	s := &Service{
		env: env, db: db, events: events, limiter: limiter, hub: hub,
		publicList: feed.NewGroup[*lobbyv1.WatchTablesResponse](env, publicListPause),
		rules:      rulesv1.NewInternalMatchServiceClient(env.Dial(identity.Rules)),
		matches:    rulesv1.NewMatchServiceClient(env.Dial(identity.Rules)),
		scoring:    scoringv1.NewInternalScoringServiceClient(env.Dial(identity.Scoring)),
	}
	env.Every("start the matches of full tables", sweepPause, s.startPending)
	env.Every("expire tables and challenges", sweepPause, s.expireDue)
	results.Follow(env, finisher{s})
	return s, s.followChanges()
}

// changeAsCaller is change for a caller who may still act, and starts the match if the edit fills the table.
func (s *Service) changeAsCaller(ctx context.Context, id string, edit func(*sqldb.Tx, *table, account.Account) error) (*lobbyv1.Table, error) {
	if _, err := identity.RequireAccount(ctx); err != nil {
		return nil, err
	}
	t, err := s.change(ctx, id, func(tx *sqldb.Tx, t *table) error {
		caller, err := accounts.Caller(ctx, tx)
		if err != nil {
			return err
		}
		return edit(tx, t, caller)
	})
	if err != nil {
		return nil, err
	}
	return s.answer(ctx, t)
}

// answer shows a table to the caller who changed it, with its match if that can be made now.
func (s *Service) answer(ctx context.Context, t *table) (*lobbyv1.Table, error) {
	return s.show(ctx, s.tryStart(ctx, t), true)
}

// TakeAllowance counts a new table, seat or challenge against the caller's limits.
func (s *Service) TakeAllowance(ctx context.Context, caller account.Account) error {
	own := quota.TablesByPerson
	if caller.IsBot() {
		own = quota.TablesByBot
	}
	return s.limiter.Take(ctx, own.For(caller.ID), quota.TablesByAddress.For(quota.Address(ctx)))
}

// Hub is being replaced by api.Shared.Hub.
func (s *Service) Hub() *live.Hub { return s.hub }
