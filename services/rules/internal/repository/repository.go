// Package repository is the one path by which matches are read and changed: check, store, and only then show.
//
// The store is the truth. The cache only saves replaying a log: every read but a preview's asks the store for newer
// entries, and a change that is refused against the cached match is checked again against the stored one.
package repository

import (
	"context"
	"errors"
	"fmt"
	"math"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/otys-online/otys/services/internal/clock"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
	"github.com/otys-online/otys/services/rules/internal/editions"
	"github.com/otys-online/otys/services/rules/internal/store"
	"github.com/otys-online/otys/services/rules/internal/uptime"
)

// maxCached matches take about 30 MB.
const maxCached = 10_000

// Repository loads, caches and changes matches.
type Repository struct {
	store    *store.Store
	editions *editions.Catalog
	now      func() time.Time
	started  time.Time
	uptime   *uptime.Clock
	grace    *uptime.Grace
	// announce is called with each change that this replica stores.
	announce func(*match.Match)
	// quietSince is when no clock was found running, in milliseconds, or 0 if one may be.
	quietSince atomic.Int64
	// botAnswers has, for each botAnswer, when this replica last noted one.
	botAnswers sync.Map

	remembering sync.Mutex
	cache       *lru.Cache[string, *match.Match]
}

// New returns a repository with nothing in its cache.
func New(s *store.Store, catalog *editions.Catalog, c clock.Clock, announce func(*match.Match)) (*Repository, error) {
	cache, err := lru.New[string, *match.Match](maxCached)
	return &Repository{
		store: s, editions: catalog, now: c.Now, started: c.Now(), uptime: uptime.New(s, c), grace: uptime.NewGrace(s, c), announce: announce, cache: cache,
	}, err
}

// moment returns the present. Uptime, which can cost a write, is only read for a match that is timed.
func (r *Repository) moment(ctx context.Context, timed bool) (now match.Moment, err error) {
	now.Time = r.now().Truncate(time.Millisecond)
	if timed {
		now.Uptime, err = r.uptime.Now(ctx)
	}
	return now, err
}

// DisplayTime is the moment at which to show a match. While the store is down, its clocks stand as at its last entry.
func (r *Repository) DisplayTime(ctx context.Context, m *match.Match) match.Moment {
	now, err := r.moment(ctx, m.Wait().Timed)
	if err != nil {
		now.Uptime = m.Last.Uptime
	}
	return now
}

// Get returns a match as it is stored now.
func (r *Repository) Get(ctx context.Context, id string) (*match.Match, error) {
	m, cached, err := r.cachedOrLoaded(ctx, id)
	if err != nil || !cached {
		return m, err
	}
	return r.catchUp(ctx, m)
}

// GetAtSeq is Get for a preview, which shows nothing new and stores nothing. It spares the store if the cached match
// has as many moves as the caller has seen, and time left: another replica may have given more, or stopped the clock.
func (r *Repository) GetAtSeq(ctx context.Context, id string, seq int32) (*match.Match, error) {
	m, cached, err := r.cachedOrLoaded(ctx, id)
	if err != nil || !cached || m.Seq() == seq && !m.Overdue(r.DisplayTime(ctx, m).Uptime) {
		return m, err
	}
	return r.catchUp(ctx, m)
}

// cachedOrLoaded returns a match that, if it was cached, may lack its newest entries.
func (r *Repository) cachedOrLoaded(ctx context.Context, id string) (m *match.Match, cached bool, err error) {
	if m, cached = r.cache.Get(id); !cached {
		m, err = r.load(ctx, id)
		return m, false, err
	}
	if !m.HasLabels() {
		return m, true, nil
	}
	// Any replica may have erased the labels, which adds no entry.
	header, err := r.store.Header(ctx, id)
	if err != nil {
		return nil, true, err
	}
	return m.WithInfo(header.Info), true, nil
}

// GetWithLog returns a match with all its entries. It adds nothing to the cache, so that reading old games in bulk
// pushes out no running one.
func (r *Repository) GetWithLog(ctx context.Context, id string) (*match.Match, []match.Entry, error) {
	m, cached := r.cache.Peek(id)
	var err error
	if !cached {
		if m, err = r.start(ctx, id); err != nil {
			return nil, nil, err
		}
	}
	entries, err := r.store.Entries(ctx, m.Header, 0, math.MaxInt32)
	if err != nil {
		return nil, nil, err
	}
	m, err = m.After(entries[min(int(m.Version()), len(entries)):]...)
	return m, entries, err
}

func (r *Repository) load(ctx context.Context, id string) (*match.Match, error) {
	m, err := r.start(ctx, id)
	if err != nil {
		return nil, err
	}
	return r.catchUp(ctx, m)
}

// start returns a stored match as it was dealt.
func (r *Repository) start(ctx context.Context, id string) (*match.Match, error) {
	if !ids.Valid(id) {
		return nil, NoSuchMatch(id)
	}
	header, err := r.store.Header(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, NoSuchMatch(id)
	}
	if err != nil {
		return nil, err
	}
	if header.Edition, err = r.editions.WithHash(ctx, header.Info.GetEditionHash()); err != nil {
		return nil, fmt.Errorf("find the edition of match %s: %w", id, err)
	}
	return match.Start(header)
}

func (r *Repository) catchUp(ctx context.Context, m *match.Match) (*match.Match, error) {
	if m.Over() {
		return m, nil
	}
	entries, err := r.store.Entries(ctx, m.Header, m.Version(), math.MaxInt32)
	if err != nil {
		return nil, err
	}
	if m, err = m.After(entries...); err != nil {
		return nil, err
	}
	r.remember(m)
	return m, nil
}

func (r *Repository) remember(m *match.Match) {
	r.remembering.Lock()
	defer r.remembering.Unlock()
	if known, ok := r.cache.Peek(m.ID()); !ok || known.Version() < m.Version() {
		r.cache.Add(m.ID(), m)
	}
}

// Past returns a match as it was at an earlier version, and the entries from there up to another.
func (r *Repository) Past(ctx context.Context, m *match.Match, version, through int32) (*match.Match, []match.Entry, error) {
	entries, err := r.store.Entries(ctx, m.Header, 0, through)
	if err != nil {
		return nil, nil, err
	}
	past, err := match.Start(m.Header)
	if err != nil {
		return nil, nil, err
	}
	split := min(int(version), len(entries))
	past, err = past.After(entries[:split]...)
	return past, entries[split:], err
}

// NoSuchMatch refuses an id that names no match.
func NoSuchMatch(id string) error {
	if id == "" {
		return refusal.MatchIdMissing()
	}
	return refusal.MatchNotFound(id)
}
