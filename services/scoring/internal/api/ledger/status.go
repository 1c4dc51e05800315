package ledger

import (
	"context"
	"fmt"

	"github.com/otys-online/otys/internal/housebot"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

// idleBatch bounds the standings that one transaction takes off the board.
const idleBatch = 500

// status says where a standing is listed. It follows today's settings, while ratings follow those of each result's day.
func (l *Ledger) status(standing store.Standing, account store.Account) store.Status {
	switch {
	case account.Hidden || housebot.Is(standing.AccountID):
		return store.Unlisted
	case account.Guest && !l.Policy.RanksGuests(), l.Policy.GamesToQualify(standing.Weight) > 0:
		return store.Provisional
	case standing.Season == store.AllTime && l.InactiveAfter > 0 && l.Now().Sub(standing.LastPlayed) > l.InactiveAfter:
		return store.Inactive
	}
	return store.Ranked
}

// AdoptCriteria starts a rebuild if the operator has changed what it takes to be on the main board.
func (l *Ledger) AdoptCriteria(ctx context.Context) error {
	criteria := fmt.Sprintf("games %d, guests %t, inactive after %s", l.Policy.ProvisionalGames, l.Policy.RanksGuests(), l.InactiveAfter)
	if progress, err := store.ReadProgress(ctx, l.DB); err != nil || progress.Criteria == criteria {
		return err
	}
	return l.write(ctx, func(_ *sqldb.Tx, progress *store.Progress) error {
		if progress.Criteria != criteria && progress.LastResult > 0 {
			progress.StartRebuild()
		}
		progress.Criteria = criteria
		return nil
	})
}

// RetireIdle takes the accounts that have not played for too long off the main boards.
func (l *Ledger) RetireIdle(ctx context.Context) error {
	for l.InactiveAfter > 0 {
		before := l.Now().Add(-l.InactiveAfter)
		if idle, err := store.IdleStandings(ctx, l.DB, before, 1); err != nil || len(idle) == 0 {
			return err
		}
		err := l.write(ctx, func(tx *sqldb.Tx, progress *store.Progress) error {
			progress.Revision++
			idle, err := store.IdleStandings(ctx, tx, before, idleBatch)
			if err != nil {
				return err
			}
			for i := range idle {
				idle[i].Status = store.Inactive
			}
			return store.SaveStandings(ctx, tx, idle)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// UpdateAccounts applies the lobby's changes after one number up to another, given the accounts as they are now, and
// moves their standings on or off the boards. It does nothing if another replica was faster.
func (l *Ledger) UpdateAccounts(ctx context.Context, accounts []store.Account, after, last int64) error {
	ids := make([]string, len(accounts))
	for i, account := range accounts {
		ids[i] = account.ID
	}
	return l.write(ctx, func(tx *sqldb.Tx, progress *store.Progress) error {
		if progress.LastAccountChange != after {
			return nil
		}
		// A new name changes no row here, but does change the boards.
		progress.LastAccountChange, progress.Revision = last, progress.Revision+1
		known, err := store.Accounts(ctx, tx, ids)
		for _, account := range accounts {
			if err == nil && known[account.ID] != account {
				err = l.updateAccount(ctx, tx, account)
			}
		}
		return err
	})
}

func (l *Ledger) updateAccount(ctx context.Context, tx *sqldb.Tx, account store.Account) error {
	if err := store.SaveAccount(ctx, tx, account); err != nil {
		return err
	}
	if account.Deleted {
		if err := store.EraseBotVersions(ctx, tx, account.ID); err != nil {
			return err
		}
	}
	standings, err := store.AllStandings(ctx, tx, account.ID)
	if err != nil {
		return err
	}
	for i, standing := range standings {
		standings[i].Status = l.status(standing, account)
	}
	return store.SaveStandings(ctx, tx, standings)
}
