// Package roster knows which workers each remote bot has connected, and shares the bot's matches among them.
//
// Every replica works out the same owner for a match from the same list of workers, so a turn needs no lock.
// While two replicas disagree, a turn waits a moment or goes to two workers, of whose moves only one is stored.
package roster

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"maps"
	"math"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/rules/internal/store"
)

const (
	// RenewPause is how often Renew must be called.
	RenewPause = time.Second
	// lease is how long the workers of a replica that has died still count.
	lease = 4 * time.Second
	// silentFor is how long an added house bot's workers do not count after a match gave up on them. Then they get
	// another chance, since without a match they cannot show that they have recovered.
	silentFor = 5 * time.Minute
	// storeTimeout keeps a dead link to the store from holding the lock.
	storeTimeout = 5 * time.Second
	maxListed    = 1000
)

// Roster is this replica's part of the list.
type Roster struct {
	store *store.Store
	now   func() time.Time
	// changed is called with each account whose workers have changed, and whose matches may have other owners.
	changed func(accountID string)

	mu      sync.Mutex
	local   map[string]store.Worker
	renewed atomic.Pointer[time.Time]
	// colleagues has the workers, on all replicas, of each account that has one here.
	colleagues atomic.Pointer[map[string][]store.Worker]
}

// New returns a roster with no workers.
func New(s *store.Store, now func() time.Time, changed func(accountID string)) *Roster {
	r := &Roster{store: s, now: now, changed: changed, local: map[string]store.Worker{}}
	r.colleagues.Store(&map[string][]store.Worker{})
	return r
}

// Join adds a worker, which must Leave even if Join fails.
func (r *Roster) Join(ctx context.Context, accountID string, capacity int32) (store.Worker, error) {
	worker := store.Worker{ID: ids.New(), AccountID: accountID, Capacity: capacity}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.local[worker.ID] = worker
	return worker, r.renew(ctx, []store.Worker{worker})
}

// Leave hands a worker's matches to the others.
func (r *Roster) Leave(ctx context.Context, worker store.Worker) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), storeTimeout)
	defer cancel()
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.local, worker.ID)
	// If either step fails, the lease runs out instead.
	if r.store.RemoveWorker(ctx, worker.ID) == nil {
		_ = r.readColleagues(ctx)
	}
}

// Renew keeps this replica's workers on the list, and learns of the others.
func (r *Roster) Renew(ctx context.Context) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	now := r.now()
	if len(r.local) == 0 {
		return nil
	}
	if err := r.renew(ctx, slices.Collect(maps.Values(r.local))); err != nil {
		return err
	}
	r.renewed.Store(&now)
	return nil
}

func (r *Roster) renew(ctx context.Context, workers []store.Worker) error {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	now := r.now()
	if err := r.store.RenewWorkers(ctx, workers, now, now.Add(-lease)); err != nil {
		return err
	}
	return r.readColleagues(ctx)
}

func (r *Roster) readColleagues(ctx context.Context) error {
	var accountIDs []string
	for _, worker := range r.local {
		accountIDs = append(accountIDs, worker.AccountID)
	}
	workers, err := r.store.Workers(ctx, accountIDs)
	if err != nil {
		return err
	}
	colleagues := map[string][]store.Worker{}
	for _, worker := range workers {
		colleagues[worker.AccountID] = append(colleagues[worker.AccountID], worker)
	}
	before := *r.colleagues.Swap(&colleagues)
	for accountID, workers := range colleagues {
		if !slices.Equal(workers, before[accountID]) {
			r.changed(accountID)
		}
	}
	return nil
}

// Owns reports whether a match falls to a worker that has joined.
func (r *Roster) Owns(worker store.Worker, matchID string) bool {
	colleagues := (*r.colleagues.Load())[worker.AccountID]
	if len(colleagues) < 2 {
		return true
	}
	return worker.ID == slices.MaxFunc(colleagues, func(a, b store.Worker) int {
		return cmp.Compare(bid(a, matchID), bid(b, matchID))
	}).ID
}

// bid is weighted rendezvous hashing: a worker has the highest bid for a share of matches that fits its capacity.
func bid(worker store.Worker, matchID string) float64 {
	sum := sha256.Sum256([]byte(worker.ID + matchID))
	uniform := (float64(binary.BigEndian.Uint32(sum[:])) + 0.5) / (1 << 32)
	return -float64(worker.Capacity) / math.Log(uniform)
}

// Connected sums up the workers of some bot accounts, or of all if none is named.
func (r *Roster) Connected(ctx context.Context, accountIDs []string) ([]*rulesv1.ConnectedBot, error) {
	// If Renew is late, the workers on this very replica must not pass for gone.
	if renewed := r.renewed.Load(); renewed == nil || r.now().Sub(*renewed) >= lease {
		if err := r.Renew(ctx); err != nil {
			return nil, err
		}
	}
	return r.store.ConnectedBots(ctx, accountIDs, r.now().Add(-lease), r.now().Add(-silentFor), maxListed)
}
