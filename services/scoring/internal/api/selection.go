package api

import (
	"context"
	"slices"

	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

// ranking is standings in their board's order: all of a store.Board's, or those of some friends.
type ranking interface {
	Below(ctx context.Context, q sqldb.Querier, from store.Position, statuses []store.Status, limit int) ([]store.Standing, error)
	Above(ctx context.Context, q sqldb.Querier, from store.Position, statuses []store.Status, limit int) ([]store.Standing, error)
}

// selection is the standings that a page is cut from.
type selection struct {
	ranking
	board    store.Board
	statuses []store.Status
	size     int
}

// friendsRanking is few enough standings to be read whole, by their keys.
type friendsRanking []store.Standing

func (s *service) rankFriends(ctx context.Context, board store.Board) (friendsRanking, error) {
	caller, err := identity.RequireAccount(ctx)
	if err != nil {
		return nil, err
	}
	friendIDs, err := s.directory.FriendIDs(ctx, caller.AccountID)
	if err != nil {
		return nil, err
	}
	standings, err := board.Listed(ctx, s.db, append(friendIDs, caller.AccountID))
	store.SortStandings(standings)
	return standings, err
}

func (r friendsRanking) Below(_ context.Context, _ sqldb.Querier, from store.Position, statuses []store.Status, limit int) ([]store.Standing, error) {
	found := r.beside(from, statuses, 1)
	return found[:min(limit, len(found))], nil
}

func (r friendsRanking) Above(_ context.Context, _ sqldb.Querier, from store.Position, statuses []store.Status, limit int) ([]store.Standing, error) {
	found := r.beside(from, statuses, -1)
	return found[max(len(found)-limit, 0):], nil
}

// beside returns the standings whose position compares with another as side says.
func (r friendsRanking) beside(from store.Position, statuses []store.Status, side int) []store.Standing {
	return slices.DeleteFunc(slices.Clone(r), func(s store.Standing) bool {
		return s.Position().Compare(from) != side || !slices.Contains(statuses, s.Status)
	})
}
