package friends

import (
	"context"
	"maps"
	"slices"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/domain/friend"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// Withdraw erases all of a deleted account. A banned one loses only its waiting requests, and is back in its friends' lists with the ban's end.
// Either raises the shields of those who complained of it.
func (s *Service) Withdraw(ctx context.Context, accountID string) error {
	departed, err := store.Account(ctx, s.DB, accountID)
	if err != nil {
		return err
	}
	if err := s.shieldComplainants(ctx, departed); err != nil {
		return err
	}
	return s.DB.Tx(ctx, func(tx *sqldb.Tx) error {
		friends, err := store.Friendships(ctx, tx, accountID)
		if err != nil {
			return err
		}
		if departed.Deleted {
			err = store.EraseFriendsOf(ctx, tx, accountID)
		} else {
			err = store.DeleteWaitingFriendRequests(ctx, tx, accountID)
		}
		if err != nil {
			return err
		}
		return s.announce(ctx, tx, append(slices.Collect(maps.Keys(friends)), accountID)...)
	})
}

// Export returns an account's circle and link, and whom it has turned away.
func (s *Service) Export(ctx context.Context, accountID string) (any, error) {
	circle, err := s.readCircle(ctx, accountID, accounts.MaxExported)
	if err != nil {
		return nil, err
	}
	code, err := store.FriendLink(ctx, s.DB, accountID)
	if err != nil {
		return nil, err
	}
	declinedIDs, _, err := store.FriendRequests(ctx, s.DB, accountID, friend.Declined, accounts.MaxExported)
	return map[string]any{
		"circle": accounts.ExportAll([]*lobbyv1.Circle{circle.Value})[0], "linkCode": code, "declinedIds": append([]string{}, declinedIDs...),
	}, err
}
