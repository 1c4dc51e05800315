package friends

import (
	"context"
	"errors"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	// changesPause is how long another replica's change goes unnoticed. There is no event: friendships are nobody else's business.
	changesPause = time.Second
	changesBatch = 2000
)

// announce tells every replica that some accounts' friends, requests or presence have changed. It comes last in its transaction.
func (s *Service) announce(ctx context.Context, tx *sqldb.Tx, accountIDs ...string) error {
	if len(accountIDs) == 0 {
		return nil
	}
	tx.AfterCommit(func() { s.follower.Wake(ctx) })
	return store.RecordFriendChange(ctx, tx, accountIDs...)
}

// follower passes the store's changes on to this replica's streams and visitors.
type follower struct {
	s *Service
	// friends starts before the first change, so that the visitors learn of everybody who has friends.
	friends store.AccountChange
	// partial says that the last batch was full, and so may have ended amid the accounts of one change.
	partial  bool
	accounts int64
}

func (s *Service) startFollowing() {
	f := &follower{s: s, accounts: -1}
	s.follower = s.Env.Every("follow the changes to friends", changesPause, func(ctx context.Context) error {
		return errors.Join(f.followFriends(ctx), f.followAccounts(ctx))
	})
}

func (f *follower) followFriends(ctx context.Context) error {
	last, err := store.LastFriendChange(ctx, f.s.DB)
	if err != nil {
		return err
	}
	if last < f.friends.Number { // The database was set back.
		f.friends = store.AccountChange{}
		f.s.Hub.NotifyAll()
	}
	for more := last > f.friends.Number || f.partial; more; more = f.partial {
		changes, err := store.FriendChangesAfter(ctx, f.s.DB, f.friends, changesBatch)
		if err != nil {
			return err
		}
		for _, change := range changes {
			f.s.visitors.setSeen(change.AccountID, change.Seen)
			f.s.Hub.Notify(api.FriendsTopic(change.AccountID))
			f.friends = change.AccountChange
		}
		f.partial = len(changes) == changesBatch
	}
	return nil
}

// followAccounts passes on new names and pictures, bans and deletions.
func (f *follower) followAccounts(ctx context.Context) error {
	changes, last, err := store.AccountChangesAfter(ctx, f.s.DB, f.accounts, changesBatch)
	if err != nil {
		return err
	}
	if f.accounts < 0 {
		_ = f.s.circles.Refresh(ctx) // A stream may have been read before this first look. It cannot fail.
	}
	for _, change := range changes {
		f.s.Hub.Notify(api.FriendsTopic(change.AccountID))
	}
	f.accounts = last
	return nil
}
