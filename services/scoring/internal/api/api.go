// Package api answers scoring's gRPC calls, and runs the loops that keep its streams and boards current.
package api

import (
	"context"
	"sync/atomic"

	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/scoring/internal/api/directory"
	"github.com/otys-online/otys/services/scoring/internal/api/evidence"
	"github.com/otys-online/otys/services/scoring/internal/api/ledger"
)

const (
	minPlayers = 2
	maxPlayers = 4

	standardPageSize = 50
	maxPageSize      = 200

	// me stands for the caller's account.
	me = "me"
)

// service is the public ScoringService.
type service struct {
	scoringv1.UnimplementedScoringServiceServer
	env       *platform.Env
	db        *sqldb.DB
	ledger    *ledger.Ledger
	directory directory.Directory
	addedBots atomic.Pointer[addedBots]

	hub                   *watch.Hub
	boards, friendsBoards *watch.Group[watchedBoard]
	// results tells, by match, whether it has been rated.
	results *watch.Group[bool]
	changes *platform.Loop
}

// Register offers the public services and the internal one, and starts their loops. Call it before the ledger writes in the background.
func Register(env *platform.Env, book *ledger.Ledger, accounts directory.Directory) {
	public := &service{env: env, db: book.DB, ledger: book, directory: accounts, hub: watch.NewHub(env)}
	public.boards = watch.NewGroup(public.hub, boardGap, watchedBoard.equal)
	public.friendsBoards = watch.NewGroup(public.hub, friendsBoardGap, watchedBoard.equal)
	public.results = watch.NewGroup(public.hub, 0, func(a, b bool) bool { return a == b })
	public.changes = public.followChanges()
	book.OnChange = public.changes.Wake
	public.followAccounts()
	scoringv1.RegisterScoringServiceServer(env.Public, public)
	scoringv1.RegisterFeedServiceServer(env.Public, startFeed(public))
	scoringv1.RegisterInternalScoringServiceServer(env.Internal, internalService{public: public, evidence: evidence.Start(env, book.DB, accounts)})
}

// playerCount reads a request's player count, where 0 stands for two.
func playerCount(players int32) (int, error) {
	if players == 0 {
		return minPlayers, nil
	}
	if players < minPlayers || players > maxPlayers {
		return 0, refusal.BadBoardSize(int(players))
	}
	return int(players), nil
}

// accountID reads a request's account id, which may be "me".
func accountID(ctx context.Context, id string) (string, error) {
	if id == me {
		caller, err := identity.RequireAccount(ctx)
		return caller.AccountID, err
	}
	if !ids.Valid(id) {
		return "", refusal.AccountNotFound(id)
	}
	return id, nil
}

// findPlayer returns the account that a request names.
func (s *service) findPlayer(ctx context.Context, asked string) (*scoringv1.Player, error) {
	id, err := accountID(ctx, asked)
	if err != nil {
		return nil, err
	}
	players, err := s.directory.Describe(ctx, []string{id})
	if err != nil {
		return nil, err
	}
	if players[id] == nil {
		return nil, refusal.AccountNotFound(id)
	}
	return players[id], nil
}
