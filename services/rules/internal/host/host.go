// Package host is the one path by which matches are read and changed: check, store, and only then show.
//
// The store is the truth. The cache only saves replaying a log: a read always asks the store for newer entries,
// and a change that the cached match refuses is judged again on the stored one.
package host

import (
	"context"
	"errors"
	"math"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
	"github.com/otys-online/otys/services/rules/internal/editions"
	"github.com/otys-online/otys/services/rules/internal/store"
	"github.com/otys-online/otys/services/rules/internal/uptime"
)

// maxCached matches take about 30 MB.
const maxCached = 10_000

// Host holds this replica's matches.
type Host struct {
	store    *store.Store
	editions *editions.Catalog
	now      func() time.Time
	uptime   *uptime.Clock
	// announce is told of each change that this replica stores.
	announce func(*match.Match)

	remembering sync.Mutex
	cache       *lru.Cache[string, *match.Match]
}

// New returns a host with nothing in its cache.
func New(s *store.Store, catalog *editions.Catalog, now func() time.Time, announce func(*match.Match)) (*Host, error) {
	cache, err := lru.New[string, *match.Match](maxCached)
	return &Host{store: s, editions: catalog, now: now, uptime: uptime.New(s, now), announce: announce, cache: cache}, err
}

// moment returns the present. Uptime, which can cost a write, is only read for a match that is timed.
func (h *Host) moment(ctx context.Context, timed bool) (now match.Moment, err error) {
	now.Time = h.now().Truncate(time.Millisecond)
	if timed {
		now.Uptime, err = h.uptime.Now(ctx)
	}
	return now, err
}

// Shown returns the moment at which to show a match. While nothing can be stored, its clocks show its last entry's.
func (h *Host) Shown(ctx context.Context, m *match.Match) match.Moment {
	now, err := h.moment(ctx, m.Wait().Timed)
	if err != nil {
		now.Uptime = m.Last.Uptime
	}
	return now
}

// Get returns a match as it is stored now.
func (h *Host) Get(ctx context.Context, id string) (*match.Match, error) {
	m, cached := h.cache.Get(id)
	if !cached {
		return h.load(ctx, id)
	}
	return h.catchUp(ctx, m)
}

func (h *Host) load(ctx context.Context, id string) (*match.Match, error) {
	if !ids.Valid(id) {
		return nil, NoSuchMatch(id)
	}
	header, err := h.store.Header(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, NoSuchMatch(id)
	}
	if err != nil {
		return nil, err
	}
	if header.Edition, err = h.editions.WithHash(ctx, header.Info.GetEditionHash()); err != nil {
		return nil, err
	}
	m, err := match.Start(header)
	if err != nil {
		return nil, err
	}
	return h.catchUp(ctx, m)
}

func (h *Host) catchUp(ctx context.Context, m *match.Match) (*match.Match, error) {
	if m.Over() {
		return m, nil
	}
	entries, err := h.store.Entries(ctx, m.Header, m.Version(), math.MaxInt32)
	if err != nil {
		return nil, err
	}
	if m, err = m.After(entries...); err != nil {
		return nil, err
	}
	h.remember(m)
	return m, nil
}

func (h *Host) remember(m *match.Match) {
	h.remembering.Lock()
	defer h.remembering.Unlock()
	if known, ok := h.cache.Peek(m.ID()); !ok || known.Version() < m.Version() {
		h.cache.Add(m.ID(), m)
	}
}

// Past returns a match as it was at an earlier version, and the entries from there up to another.
func (h *Host) Past(ctx context.Context, m *match.Match, version, through int32) (*match.Match, []match.Entry, error) {
	entries, err := h.store.Entries(ctx, m.Header, 0, through)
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
