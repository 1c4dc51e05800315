package repository

import (
	"context"
	"errors"
	"slices"

	"github.com/otys-online/otys/internal/housebot"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
	"github.com/otys-online/otys/services/rules/internal/store"
)

// maxAttempts bounds the retries of a change when another writer stores the next version first.
const maxAttempts = 16

// Create deals and stores a match, or returns the one that has its id.
func (r *Repository) Create(ctx context.Context, info *rulesv1.MatchInfo, edition *otys.Edition) (*match.Match, error) {
	if err := r.editions.Keep(ctx, edition); err != nil {
		return nil, err
	}
	now, err := r.moment(ctx, match.NeedsUptime(info))
	if err != nil {
		return nil, err
	}
	m, err := match.Deal(info, edition, now)
	if err != nil {
		return nil, err
	}
	if m, err = r.add(ctx, m); err != nil {
		return nil, err
	}
	return r.joinHolidays(ctx, m)
}

// add stores a new match with the entries that it begins with, or returns the one that has its id.
func (r *Repository) add(ctx context.Context, m *match.Match, inherited ...match.Entry) (*match.Match, error) {
	switch err := r.store.Create(ctx, m, inherited...); {
	case errors.Is(err, store.ErrConflict):
		return r.Get(ctx, m.ID())
	case err != nil:
		return nil, err
	}
	r.stored(m)
	matchesStarted.Add(ctx, 1)
	return m, nil
}

// Proposal returns the entry to add to a match, no entry if there is nothing to do, or a refusal.
type Proposal func(m *match.Match, now match.Moment) (match.Entry, error)

// Change stores what a proposal makes of a match, and returns the match after it.
func (r *Repository) Change(ctx context.Context, id string, propose Proposal) (*match.Match, error) {
	m, mayBeStale, err := r.cachedOrLoaded(ctx, id)
	if err != nil {
		return nil, err
	}
	for range maxAttempts {
		now, err := r.moment(ctx, match.NeedsUptime(m.Info) && !m.Over())
		if err != nil {
			return nil, err
		}
		entry, err := propose(m, now)
		if err == nil && entry.Version != 0 {
			if next, err := r.append(ctx, m, entry); !errors.Is(err, store.ErrConflict) {
				return next, err
			}
		} else if !mayBeStale {
			return m, err
		}
		if m, err = r.catchUp(ctx, m); err != nil {
			return nil, err
		}
		mayBeStale = false
	}
	return nil, refusal.Overloaded()
}

func (r *Repository) append(ctx context.Context, m *match.Match, entry match.Entry) (*match.Match, error) {
	next, err := m.After(entry)
	if err != nil {
		return nil, err
	}
	switch err := r.store.Append(ctx, m, next); {
	case errors.Is(err, store.ErrConflict):
		return nil, err
	case errors.Is(err, store.ErrBusy):
		return nil, refusal.Overloaded()
	case err != nil:
		r.cache.Remove(m.ID()) // The entry may or may not be stored.
		return nil, err
	}
	r.stored(next)
	countEntry(ctx, next)
	if housebot.IsAdded(entry.ActorID) {
		r.noteBotAnswer(ctx, botAnswer{botID: entry.ActorID, late: m.KeptWaiting(entry.Uptime)}, entry.Time)
	}
	return next, nil
}

func (r *Repository) stored(m *match.Match) {
	if match.NeedsUptime(m.Info) {
		r.quietSince.Store(0)
	}
	r.remember(m)
	r.announce(m)
}

// Play makes the moves of a request, whoever sends it. admit refuses an actor who may not play in the match.
func (r *Repository) Play(ctx context.Context, id string, play match.Play, moves []string, admit func(*match.Header) error) (*match.Match, error) {
	return r.Change(ctx, id, func(m *match.Match, now match.Moment) (entry match.Entry, err error) {
		if err := admit(m.Header); err != nil {
			return entry, err
		}
		if play.Moves, err = m.ParseMoves(moves, 1); err != nil {
			return entry, err
		}
		if m.Overtook(play) {
			r.noteBotAnswer(ctx, botAnswer{botID: play.ActorID, late: true}, now.Time)
		}
		if play.Seq < m.Seq() {
			if repeated, err := r.repeats(ctx, m, play); repeated || err != nil {
				return entry, err
			}
		}
		return m.ProposePlay(play, now)
	})
}

// repeats reports whether a play is in the log already.
func (r *Repository) repeats(ctx context.Context, m *match.Match, play match.Play) (bool, error) {
	earlier, err := r.store.PlayAt(ctx, m.Header, play.Seq)
	if errors.Is(err, store.ErrNotFound) {
		return false, nil
	}
	return err == nil && earlier.ActorID == play.ActorID && slices.Equal(earlier.Moves, play.Moves), err
}
