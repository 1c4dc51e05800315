package delivery

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/notify/internal/api"
	"github.com/otys-online/otys/services/notify/internal/store"
)

const (
	pollPause = 250 * time.Millisecond
	takeBatch = 64
	// maxSending bounds what one replica sends at once. Retries get only half, so that dead receivers leave room.
	maxSending = 1024
	// leaseLife is how long a dead replica keeps a delivery. It is real time, spent waiting for the network.
	leaseLife  = 3 * time.Second
	renewPause = time.Second
	warnEvery  = time.Minute
)

// Queue sends deliveries on their channels.
type Queue struct {
	api.Shared
	// Channels and Webhooks must be set before Start.
	Channels map[notifyv1.Channel]Channel
	Webhooks Sender

	loop     *platform.Loop
	warnings rate.Sometimes

	mu      sync.Mutex
	sending map[string]store.Delivery
}

// New returns a queue with no channels, which sends nothing until Start.
func New(shared api.Shared) *Queue {
	return &Queue{Shared: shared, Channels: map[notifyv1.Channel]Channel{}, warnings: rate.Sometimes{Interval: warnEvery}, sending: map[string]store.Delivery{}}
}

// Start begins to send.
func (q *Queue) Start() {
	started := make(chan struct{})
	defer close(started)
	q.loop = q.Env.Every("send notices", pollPause, func(ctx context.Context) error {
		<-started
		return q.sendDue(ctx)
	})
	q.Env.Go(q.renewLeases)
}

// Add queues a delivery with a transaction, and gives it an id.
func (q *Queue) Add(ctx context.Context, tx *sqldb.Tx, d store.Delivery) error {
	if d.ID = ids.New(); !d.Due.After(q.Env.Now()) {
		tx.AfterCommit(func() { q.loop.Wake(ctx) })
	}
	return store.InsertDelivery(ctx, tx, d)
}

// AddNotice queues what each channel plans for a new notice.
func (q *Queue) AddNotice(ctx context.Context, tx *sqldb.Tx, accountID string, notice *notifyv1.Notice) error {
	for name, channel := range q.Channels {
		planned, err := channel.Plan(ctx, tx, accountID, notice)
		if err != nil {
			return err
		}
		for _, d := range planned {
			d.Channel, d.AccountID, d.NoticeID = name, accountID, notice.GetId()
			if err := q.Add(ctx, tx, d); err != nil {
				return err
			}
		}
	}
	return nil
}

func (q *Queue) sendDue(ctx context.Context) error {
	for {
		taken, err := q.take(ctx)
		if err != nil || len(taken) == 0 {
			return err
		}
		for _, d := range taken {
			q.mu.Lock()
			q.sending[d.ID] = d
			q.mu.Unlock()
			q.Env.Go(func(ctx context.Context) {
				q.deliver(ctx, d)
				q.mu.Lock()
				delete(q.sending, d.ID)
				q.mu.Unlock()
				q.loop.Wake(ctx) // Its target may have more.
			})
		}
	}
}

// take leases deliveries that are due, one for each target.
func (q *Queue) take(ctx context.Context) (taken []store.Delivery, err error) {
	busy := q.inFlight()
	due := store.DueQuery{Now: q.Env.Now(), LeaseNow: time.Now(), Retries: len(busy) < maxSending/2, Limit: min(takeBatch, maxSending-len(busy))}
	// An idle queue costs no write.
	if found, err := store.DueDeliveries(ctx, q.DB, due); err != nil || len(found) == 0 {
		return nil, err
	}
	err = q.DB.TxReadCommitted(ctx, func(tx *sqldb.Tx) error {
		if _, err := store.Lock(ctx, tx); err != nil {
			return err
		}
		found, err := store.DueDeliveries(ctx, tx, due)
		if err != nil {
			return err
		}
		var leased []string
		underWay := slices.Collect(maps.Values(busy))
		taken = nil
		for _, d := range found {
			sameTarget := func(other store.Delivery) bool { return other.Channel == d.Channel && other.Target == d.Target }
			if _, sending := busy[d.ID]; sending {
				leased = append(leased, d.ID) // It has lost its lease to a stall, and only gets it back.
			} else if !slices.ContainsFunc(underWay, sameTarget) && !slices.ContainsFunc(taken, sameTarget) {
				leased, taken = append(leased, d.ID), append(taken, d)
			}
		}
		return store.Lease(ctx, tx, leased, time.Now().Add(leaseLife))
	})
	return taken, err
}

func (q *Queue) inFlight() map[string]store.Delivery {
	q.mu.Lock()
	defer q.mu.Unlock()
	return maps.Clone(q.sending)
}

func (q *Queue) renewLeases(ctx context.Context) {
	for {
		select {
		case <-time.After(renewPause):
		case <-ctx.Done():
			return
		}
		if busy := slices.Collect(maps.Keys(q.inFlight())); len(busy) > 0 {
			q.warn(ctx, q.DB.TxReadCommitted(ctx, func(tx *sqldb.Tx) error {
				if _, err := store.Lock(ctx, tx); err != nil {
					return err
				}
				return store.RenewLeases(ctx, tx, busy, time.Now().Add(leaseLife))
			}))
		}
	}
}

func (q *Queue) warn(ctx context.Context, err error) {
	if err != nil && ctx.Err() == nil {
		q.warnings.Do(func() { q.Env.Log.WarnContext(ctx, "cannot deliver a message", "error", err) })
	}
}
