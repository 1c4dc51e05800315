package inbox

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/notify/internal/store"
)

// followPause is the longest that another replica's change goes unnoticed when its event is lost.
const followPause = time.Second

// Subscribed reports whether an account has a push subscription. It is asked at every move, and so reads no store.
func (b *Inboxes) Subscribed(accountID string) bool {
	b.mu.RLock()
	defer b.mu.RUnlock()
	_, found := b.subscribed[accountID]
	return found
}

// SetSubscribed tells this replica whether an account has one.
func (b *Inboxes) SetSubscribed(accountID string, subscribed bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if subscribed {
		b.subscribed[accountID] = struct{}{}
	} else {
		delete(b.subscribed, accountID)
	}
}

// follow loads who is subscribed, and starts the one loop that passes all later changes on to this replica.
func (b *Inboxes) follow(ctx context.Context) error {
	progress, err := store.ReadProgress(ctx, b.DB)
	if err != nil {
		return err
	}
	b.seen.Number = progress.LastChange + 1
	for after, more := "", true; more; {
		accountIDs, err := store.SubscribedAccounts(ctx, b.DB, after, batch)
		if err != nil {
			return err
		}
		for _, after = range accountIDs {
			b.SetSubscribed(after, true)
		}
		more = len(accountIDs) == batch
	}
	b.follower = b.Env.OnEvents("look for changed inboxes", followPause, []string{bus.InboxesChanged}, b.passOnChanges)
	return nil
}

func (b *Inboxes) passOnChanges(ctx context.Context) error {
	for {
		changes, err := store.ChangesAfter(ctx, b.DB, b.seen, batch)
		for _, b.seen = range changes {
			b.SetSubscribed(b.seen.AccountID, b.seen.Subscribed)
			b.Hub.Notify(b.seen.AccountID)
		}
		if len(changes) < batch {
			return err
		}
	}
}
