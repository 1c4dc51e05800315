package repository

import (
	"context"
	"errors"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
	"github.com/otys-online/otys/services/rules/internal/store"
)

// maxPracticeGames is how many a person may have in progress, beside daily tries.
const maxPracticeGames = 10

// CreateSolo stores a match that goes on from a record, unless one has its id.
func (r *Repository) CreateSolo(ctx context.Context, solo match.Solo, record otys.Record) error {
	now, err := r.moment(ctx, false)
	if err != nil {
		return err
	}
	m, inherited, err := solo.Start(record, now)
	if err != nil {
		return err
	}
	if err := r.editions.Keep(ctx, m.Edition); err != nil {
		return err
	}
	if _, err := r.add(ctx, m, inherited...); err != nil {
		return err
	}
	return r.stopOldestPractice(ctx, solo.Player.GetAccountId(), m.ID())
}

// stopOldestPractice makes room for a new game, which is kinder than refusing it: people walk away from these games.
func (r *Repository) stopOldestPractice(ctx context.Context, accountID, newID string) error {
	listings, err := r.store.List(ctx, store.ListQuery{
		AccountID: accountID, Filter: rulesv1.MatchFilter_MATCH_FILTER_PRACTICE, WithUnlisted: true, After: store.Top(), Limit: stopPage,
	})
	if err != nil || len(listings) <= maxPracticeGames {
		return err
	}
	kept := 1
	for _, listing := range listings {
		m, err := r.Get(ctx, listing.MatchID)
		if err != nil {
			return err
		}
		if m.ID() == newID || m.Day() != "" {
			continue
		}
		if kept++; kept <= maxPracticeGames {
			continue
		}
		// FailedPrecondition means that it has just ended by itself.
		if _, err := r.Change(ctx, m.ID(), (*match.Match).ProposeAbort); err != nil && status.Code(err) != codes.FailedPrecondition {
			return err
		}
	}
	return nil
}

// TakeBack goes back to an account's last turn, or to where its game began, and returns the id of the match that goes on from there.
func (r *Repository) TakeBack(ctx context.Context, id, accountID string, toStart bool) (string, error) {
	m, err := r.Get(ctx, id)
	if err != nil {
		return "", err
	}
	if err := m.CheckTakeBack(accountID); err != nil {
		return "", err
	}
	if nextID := m.Result().GetContinuedIn(); nextID != "" {
		return nextID, nil
	}
	entries, err := r.store.Entries(ctx, m.Header, 0, m.Version())
	if err != nil {
		return "", err
	}
	seq := m.Info.GetPractice().GetStartSeq()
	if !toStart {
		seq = match.LastTurnOf(accountID, entries)
	}
	now, err := r.moment(ctx, false)
	if err != nil {
		return "", err
	}
	next, inherited, err := m.Rewound(entries, seq, now)
	if err != nil {
		return "", err
	}
	// The new match comes first, so that the old one never points at nothing.
	if _, err := r.add(ctx, next, inherited...); err != nil {
		return "", err
	}
	_, err = r.Change(ctx, id, func(m *match.Match, now match.Moment) (match.Entry, error) { return m.ProposeTakenBack(seq, now), nil })
	if err != nil {
		return "", err
	}
	return next.ID(), r.stopOldestPractice(ctx, accountID, next.ID())
}

// DailyDeal returns a day's deal, and draws it if nobody has asked for it before.
func (r *Repository) DailyDeal(ctx context.Context, day string) (match.DailyDeal, error) {
	deal, err := r.store.DailyDeal(ctx, day)
	if !errors.Is(err, store.ErrNotFound) {
		return deal, err
	}
	if deal, err = match.DrawDailyDeal(); err != nil {
		return deal, err
	}
	return r.store.KeepDailyDeal(ctx, day, deal)
}
