package ledger

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/scoring/internal/domain/career"
	"github.com/otys-online/otys/services/scoring/internal/domain/policy"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

// meetings counts how often players have met lately. It reads each account's recent games once, and so must not
// outlive its transaction.
type meetings struct {
	q          sqldb.Querier
	generation int64
	byAccount  map[string]*career.Recent
}

func newMeetings(q sqldb.Querier, generation int64) meetings {
	return meetings{q: q, generation: generation, byAccount: map[string]*career.Recent{}}
}

// count fills in the seats' RecentGames at a moment, where the policy needs them.
func (m meetings) count(ctx context.Context, judge policy.Policy, seats []policy.Seat, at time.Time) (err error) {
	since := at.Add(-judge.RepeatWindow)
	for i, seat := range seats {
		id := seat.GetAccountId()
		seats[i].RecentGames = map[string]int{}
		for _, opponent := range seats {
			if !judge.CountsRepeats(seat, opponent) {
				continue
			}
			if recent := m.byAccount[id]; recent == nil || since.Before(recent.Since) {
				if m.byAccount[id], err = store.RecentGames(ctx, m.q, m.generation, id, since); err != nil {
					return err
				}
			}
			seats[i].RecentGames[opponent.GetAccountId()] = m.byAccount[id].Count(opponent.GetAccountId(), since)
		}
	}
	return nil
}

// add notes a rated game that has just been stored.
func (m meetings) add(game career.Game) {
	for _, seat := range game.Seats {
		if recent := m.byAccount[seat.AccountID]; recent != nil {
			recent.Add(seat.AccountID, game)
		}
	}
}
