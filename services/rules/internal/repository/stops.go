package repository

import (
	"context"
	"errors"
	"time"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
	"github.com/otys-online/otys/services/rules/internal/store"
)

const (
	// StopPause is how often EndStops and SettleHolidays must be called. A stop may last that much longer than planned.
	StopPause = 10 * time.Second
	stopPage  = 200
)

// EndStops starts the clocks again in the matches whose pause, or whose player's holiday, has run out.
func (r *Repository) EndStops(ctx context.Context) error {
	for {
		due, failures := r.store.DueStopEnds(ctx, r.now(), stopPage)
		for _, id := range due {
			_, err := r.changeFully(ctx, id, (*match.Match).ProposeStopEnd)
			failures = errors.Join(failures, err)
		}
		if failures != nil || len(due) < stopPage {
			return failures
		}
	}
}

// changeFully repeats a Change until its proposal has nothing to add.
func (r *Repository) changeFully(ctx context.Context, id string, propose Proposal) (*match.Match, error) {
	for {
		var entry match.Entry
		m, err := r.Change(ctx, id, func(m *match.Match, now match.Moment) (_ match.Entry, err error) {
			entry, err = propose(m, now)
			return entry, err
		})
		if err != nil || entry.Version == 0 {
			return m, err
		}
	}
}

// SettleHolidays tells an account's matches that its holiday has begun or was cut short. With no account it does so
// for all whose own call failed to.
func (r *Repository) SettleHolidays(ctx context.Context, accountID string) error {
	changes, failures := r.store.HolidayChanges(ctx, accountID, stopPage)
	for _, change := range changes {
		err := r.EachInProgress(ctx, change.AccountID, func(matchID string) error {
			_, err := r.changeFully(ctx, matchID, r.holidayOf(ctx, change.AccountID))
			return err
		})
		if err == nil {
			err = r.store.SettleHolidayChange(ctx, change)
		}
		failures = errors.Join(failures, err)
	}
	return failures
}

// holidayOf reads the holiday anew for each proposal, so the last one undoes an entry that another replica's change
// has overtaken.
func (r *Repository) holidayOf(ctx context.Context, accountID string) Proposal {
	return func(m *match.Match, now match.Moment) (match.Entry, error) {
		if !m.HonoursHolidays() {
			return match.Entry{}, nil
		}
		end, err := r.store.HolidayEnd(ctx, accountID)
		if err != nil {
			return match.Entry{}, err
		}
		// An end that was stored a moment ago must not seem to lie ahead.
		now.Time = r.now().Truncate(time.Millisecond)
		return m.ProposeHoliday(accountID, end, now), nil
	}
}

// joinHolidays tells a match that has just been stored of its players' holidays. One that begins later finds the match.
func (r *Repository) joinHolidays(ctx context.Context, m *match.Match) (*match.Match, error) {
	if !m.HonoursHolidays() {
		return m, nil
	}
	for _, player := range m.Info.GetPlayers() {
		end, err := r.store.HolidayEnd(ctx, player.GetAccountId())
		if err == nil && end.After(r.now()) {
			m, err = r.changeFully(ctx, m.ID(), r.holidayOf(ctx, player.GetAccountId()))
		}
		if err != nil {
			return nil, err
		}
	}
	return m, nil
}

// EachInProgress visits an account's matches in progress, until one visit fails.
func (r *Repository) EachInProgress(ctx context.Context, accountID string, visit func(matchID string) error) error {
	if err := r.eachListed(ctx, accountID, rulesv1.MatchFilter_MATCH_FILTER_IN_PROGRESS, visit); err != nil {
		return err
	}
	return r.eachListed(ctx, accountID, rulesv1.MatchFilter_MATCH_FILTER_PRACTICE, visit)
}

func (r *Repository) eachListed(ctx context.Context, accountID string, filter rulesv1.MatchFilter, visit func(matchID string) error) error {
	query := store.ListQuery{AccountID: accountID, Filter: filter, WithUnlisted: true, After: store.Top(), Limit: stopPage}
	for {
		listings, err := r.store.List(ctx, query)
		if err != nil || len(listings) == 0 {
			return err
		}
		for _, query.After = range listings {
			if err := visit(query.After.MatchID); err != nil {
				return err
			}
		}
	}
}
