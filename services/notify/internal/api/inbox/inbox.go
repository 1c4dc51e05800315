// Package inbox is the one way in which inboxes change, and keeps every replica's streams up to date with them.
package inbox

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	eventsv1 "github.com/otys-online/otys/pkg/api/events/v1"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/notify/internal/api"
	"github.com/otys-online/otys/services/notify/internal/api/delivery"
	"github.com/otys-online/otys/services/notify/internal/domain/notice"
	"github.com/otys-online/otys/services/notify/internal/store"
)

const (
	// Size is how many notices an inbox keeps, and life for how long.
	Size      = 500
	life      = 90 * 24 * time.Hour
	trimPause = time.Hour
	batch     = 1000
)

// Inboxes is all accounts' inboxes.
type Inboxes struct {
	api.Shared
	// Hub's topics are the ids of accounts.
	Hub *watch.Hub

	queue    *delivery.Queue
	follower *platform.Loop
	// seen is the last change that the follower has passed on.
	seen store.Change

	mu         sync.RWMutex
	subscribed map[string]struct{}
}

// Start returns the inboxes, with their loops running.
func Start(ctx context.Context, shared api.Shared, queue *delivery.Queue) (*Inboxes, error) {
	b := &Inboxes{Shared: shared, Hub: watch.NewHub(shared.Env), queue: queue, subscribed: map[string]struct{}{}}
	if err := b.follow(ctx); err != nil {
		return nil, err
	}
	b.Env.Every("delete old notices", trimPause, b.trim)
	return b, nil
}

// Edit is one transaction, during which no other changes any inbox.
type Edit struct {
	Tx *sqldb.Tx
	// Progress is stored with the transaction, so that a feed's cursor moves with what it brought.
	Progress store.Progress

	queue   *delivery.Queue
	touched map[string]struct{}
}

// Change runs work in a transaction, by the rules of sqldb.DB.Tx.
func (b *Inboxes) Change(ctx context.Context, work func(*Edit) error) error {
	return b.DB.TxReadCommitted(ctx, func(tx *sqldb.Tx) error {
		progress, err := store.Lock(ctx, tx)
		if err != nil {
			return err
		}
		e := &Edit{Tx: tx, Progress: progress, queue: b.queue, touched: map[string]struct{}{}}
		if err := work(e); err != nil {
			return err
		}
		if len(e.touched) > 0 {
			e.Progress.LastChange++
			if err := b.announce(ctx, tx, e.Progress.LastChange, slices.Collect(maps.Keys(e.touched))); err != nil {
				return err
			}
		}
		return store.SaveProgress(ctx, tx, e.Progress)
	})
}

func (b *Inboxes) announce(ctx context.Context, tx *sqldb.Tx, number int64, accountIDs []string) error {
	if err := store.RecordChange(ctx, tx, number, accountIDs); err != nil {
		return err
	}
	tx.AfterCommit(func() { b.follower.Wake(ctx) })
	return b.Events.Emit(ctx, tx, bus.InboxesChanged, fmt.Sprint("inboxes-", number), &eventsv1.InboxesChanged{Number: number})
}

// Touch notes that the notices or subscriptions of some accounts have changed.
func (e *Edit) Touch(accountIDs ...string) {
	for _, id := range accountIDs {
		e.touched[id] = struct{}{}
	}
}

// Post puts a notice in an inbox, in place of the one on its subject, and queues its deliveries.
func (e *Edit) Post(ctx context.Context, accountID string, n *notifyv1.Notice) error {
	old, err := store.NoticeOn(ctx, e.Tx, accountID, notice.Subject(n))
	if err != nil || !notice.Replace(old, n) {
		return err
	}
	if old != nil {
		if err := store.DeleteNotice(ctx, e.Tx, accountID, old.GetId()); err != nil {
			return err
		}
	}
	e.Touch(accountID)
	e.Progress.LastNotice++
	n.Id = e.Progress.LastNotice
	if err := store.InsertNotice(ctx, e.Tx, accountID, notice.Subject(n), n, Size); err != nil {
		return err
	}
	return e.queue.AddNotice(ctx, e.Tx, accountID, n)
}

// Drop takes the notice that has the same subject as like out of an inbox, with what was to be sent of it.
func (e *Edit) Drop(ctx context.Context, accountID string, like *notifyv1.Notice) error {
	old, err := store.NoticeOn(ctx, e.Tx, accountID, notice.Subject(like))
	if err != nil || old == nil {
		return err
	}
	e.Touch(accountID)
	return store.DeleteNotice(ctx, e.Tx, accountID, old.GetId())
}

func (b *Inboxes) trim(ctx context.Context) error {
	before := b.Env.Now().Add(-life)
	for {
		if found, err := store.AnyNoticeBefore(ctx, b.DB, before); err != nil || !found {
			return err
		}
		if err := b.Change(ctx, func(e *Edit) error {
			accountIDs, err := store.DeleteNoticesBefore(ctx, e.Tx, before, batch)
			e.Touch(accountIDs...)
			return err
		}); err != nil {
			return err
		}
	}
}
