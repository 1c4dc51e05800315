package api

import (
	"cmp"
	"maps"
	"slices"

	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

// career is those of an account's games that say something about it, the latest first.
type career struct {
	accountID string
	games     []store.Game
}

func newCareer(accountID string, games []store.Game) career {
	return career{accountID: accountID, games: slices.DeleteFunc(games, func(game store.Game) bool {
		return game.UnratedReason == scoringv1.UnratedReason_UNRATED_REASON_ABORTED ||
			game.UnratedReason == scoringv1.UnratedReason_UNRATED_REASON_VOIDED ||
			game.UnratedReason == scoringv1.UnratedReason_UNRATED_REASON_SHARED_SEATS
	})}
}

func (c career) statistics() []*scoringv1.Statistics {
	var all []*scoringv1.Statistics
	for players := minPlayers; players <= maxPlayers; players++ {
		if statistics := c.statisticsFor(players); statistics.GetGames() > 0 {
			all = append(all, statistics)
		}
	}
	return all
}

func (c career) statisticsFor(players int) *scoringv1.Statistics {
	s := &scoringv1.Statistics{Players: int32(players)}
	var streak int32
	var places, prestige int
	for _, game := range c.games {
		if len(game.Seats) != players {
			continue
		}
		own, _ := game.SeatOf(c.accountID)
		s.Games++
		if own.Place == 1 {
			s.Wins++
			streak++
		} else {
			streak = 0
		}
		if own.Left {
			s.Left++
		}
		places += own.Place
		prestige += own.Prestige
		s.AveragePlace, s.AveragePrestige = float64(places)/float64(s.Games), float64(prestige)/float64(s.Games)
		s.BestPrestige = max(s.BestPrestige, int32(own.Prestige))
		s.PeakRating = max(s.PeakRating, int32(own.RatingAfter))
		s.LongestWinningStreak = max(s.LongestWinningStreak, streak)
	}
	return s
}

// mostMet returns the ids of the most frequent opponents.
func (c career) mostMet(limit int) []string {
	meetings := map[string]int{}
	for _, game := range c.games {
		for _, seat := range game.Seats {
			meetings[seat.AccountID]++
		}
	}
	delete(meetings, c.accountID)
	ids := slices.SortedFunc(maps.Keys(meetings), func(a, b string) int { return cmp.Or(meetings[b]-meetings[a], cmp.Compare(a, b)) })
	return ids[:min(limit, len(ids))]
}

// against counts each seat of the opponent, of which a house bot may have several in a game.
func (c career) against(opponent *scoringv1.Player) *scoringv1.HeadToHead {
	record := &scoringv1.HeadToHead{Opponent: opponent}
	for _, game := range c.games {
		own, _ := game.SeatOf(c.accountID)
		for _, seat := range game.Seats {
			switch {
			case seat.AccountID != opponent.GetAccountId() || seat.AccountID == c.accountID:
			case own.Place < seat.Place:
				record.Ahead++
			case own.Place == seat.Place:
				record.Tied++
			default:
				record.Behind++
			}
		}
	}
	return record
}
