package friends

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	// storePause lets all who come and go within it share one commit.
	storePause = time.Second
	renewPause = 10 * time.Second
	// leaseLife is how long a dead replica's visitors still look online.
	leaseLife   = 3 * renewPause
	expiryPause = 5 * time.Second
	expiryBatch = 100
)

var errLeaseLost = errors.New("the lease on visits has expired")

// lease keeps this replica's visitors in the store. One row vouches for all of them, so those who stay cause no write.
type lease struct {
	s  *Service
	mu sync.Mutex
	// id is empty while there is no lease.
	id      string
	renewed time.Time
	stored  map[string][]string
	// rewrite says that the last lease was given up, and that the next must store every visitor.
	rewrite bool
}

func (s *Service) startLeasing() {
	l := &lease{s: s, stored: map[string][]string{}}
	s.Env.Every("store who is online", storePause, l.keep)
	s.Env.Every("end the visits of dead replicas", expiryPause, s.endExpiredLeases)
	s.Env.Go(func(ctx context.Context) {
		<-ctx.Done()
		l.end(context.WithoutCancel(ctx))
	})
}

func (l *lease) keep(ctx context.Context) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	err := l.update(ctx)
	if errors.Is(err, errLeaseLost) {
		return l.update(ctx)
	}
	return err
}

func (l *lease) update(ctx context.Context) error {
	now := l.s.Env.Now()
	changed := l.s.visitors.takeDue(now)
	if l.rewrite {
		changed = l.s.visitors.all()
	}
	maps.DeleteFunc(changed, func(id string, matchIDs []string) bool { return slices.Equal(matchIDs, l.stored[id]) })
	if l.rewrite = false; len(changed) == 0 && (len(l.stored) == 0 || now.Sub(l.renewed) < renewPause) {
		return nil
	}
	if err := l.write(ctx, changed, now); err != nil {
		// What the store holds is unknown now. It expires by itself, and a new lease starts afresh.
		l.id, l.stored, l.rewrite = "", map[string][]string{}, true
		return err
	}
	l.renewed = now
	for id, matchIDs := range changed {
		if l.stored[id] = matchIDs; len(matchIDs) == 0 {
			delete(l.stored, id)
		}
	}
	return nil
}

func (l *lease) write(ctx context.Context, changed map[string][]string, now time.Time) error {
	fresh := l.id == ""
	if fresh {
		l.id = ids.New()
	}
	return l.s.DB.TxReadCommitted(ctx, func(tx *sqldb.Tx) (err error) {
		held := true
		if fresh {
			err = store.InsertVisitLease(ctx, tx, l.id, now.Add(leaseLife))
		} else {
			held, err = store.RenewVisitLease(ctx, tx, l.id, now, now.Add(leaseLife))
		}
		switch {
		case err == nil && !held:
			return errLeaseLost
		case err != nil || len(changed) == 0:
			return err
		}
		if err := store.ReplaceVisits(ctx, tx, l.id, changed); err != nil {
			return err
		}
		return l.s.announce(ctx, tx, slices.Collect(maps.Keys(changed))...)
	})
}

// end gives up the lease when the replica stops.
func (l *lease) end(ctx context.Context) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.id == "" {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	_ = l.s.endLease(ctx, l.id) // If this fails, the lease expires.
}

func (s *Service) endExpiredLeases(ctx context.Context) error {
	expired, err := store.ExpiredVisitLeases(ctx, s.DB, s.Env.Now(), expiryBatch)
	for _, id := range expired {
		err = errors.Join(err, s.endLease(ctx, id))
	}
	return err
}

func (s *Service) endLease(ctx context.Context, leaseID string) error {
	return s.DB.TxReadCommitted(ctx, func(tx *sqldb.Tx) error {
		accountIDs, err := store.DeleteVisitLease(ctx, tx, leaseID)
		if err != nil {
			return err
		}
		return s.announce(ctx, tx, accountIDs...)
	})
}
