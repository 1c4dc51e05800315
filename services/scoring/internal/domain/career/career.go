package career

import (
	"cmp"
	"maps"
	"slices"

	"google.golang.org/protobuf/types/known/timestamppb"

	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// Career is the games that an account really played, the latest first.
type Career struct {
	AccountID string
	Games     []Game
}

// New keeps those of an account's games that say something about it.
func New(accountID string, games []Game) Career {
	return Career{AccountID: accountID, Games: slices.DeleteFunc(games, func(game Game) bool { return !game.tellsOf(accountID) })}
}

func (g Game) tellsOf(accountID string) bool {
	switch g.UnratedReason {
	case scoringv1.UnratedReason_UNRATED_REASON_ABORTED, scoringv1.UnratedReason_UNRATED_REASON_VOIDED,
		scoringv1.UnratedReason_UNRATED_REASON_SHARED_SEATS, scoringv1.UnratedReason_UNRATED_REASON_NOT_PLAYED,
		scoringv1.UnratedReason_UNRATED_REASON_NOT_ENTERED, scoringv1.UnratedReason_UNRATED_REASON_CALLED_OFF:
		return false
	default:
		own, _ := g.SeatOf(accountID)
		return !slices.Contains(own.Discounts, scoringv1.Discount_DISCOUNT_NOT_ENTERED)
	}
}

// ratedFor reports whether the game counted for a seat. A house bot has neither weight nor discounts, and its games
// are counted all the same.
func (g Game) ratedFor(seat Seat) bool {
	return g.Rated() && (seat.Weight > 0 || len(seat.Discounts) == 0)
}

// OnBoard returns the part of the career that the account's rating for a player count rests on.
func (c Career) OnBoard(players int) Career {
	c.Games = slices.DeleteFunc(slices.Clone(c.Games), func(game Game) bool {
		own, _ := game.SeatOf(c.AccountID)
		return len(game.Seats) != players || !game.ratedFor(own)
	})
	return c
}

// Chart returns the rating after each game, the earliest first.
func (c Career) Chart() []*scoringv1.RatingPoint {
	var points []*scoringv1.RatingPoint
	for _, game := range slices.Backward(c.Games) {
		own, _ := game.SeatOf(c.AccountID)
		points = append(points, &scoringv1.RatingPoint{
			Time: timestamppb.New(game.FinishTime), RatingBefore: int32(own.RatingBefore), Rating: int32(own.RatingAfter), MatchId: game.MatchID,
		})
	}
	return points
}

// Statistics returns the record for each player count that the account has played.
func (c Career) Statistics() []*scoringv1.Statistics {
	var all []*scoringv1.Statistics
	for players := otys.MinPlayers; players <= otys.MaxPlayers; players++ {
		if statistics := c.statisticsFor(players); statistics.GetGames() > 0 {
			all = append(all, statistics)
		}
	}
	return all
}

func (c Career) statisticsFor(players int) *scoringv1.Statistics {
	s := &scoringv1.Statistics{Players: int32(players)}
	var streak int32
	var places, prestige int
	for _, game := range c.Games {
		if len(game.Seats) != players {
			continue
		}
		own, _ := game.SeatOf(c.AccountID)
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
		s.PeakRating = max(s.PeakRating, int32(own.RatingBefore), int32(own.RatingAfter))
		s.LongestWinningStreak = max(s.LongestWinningStreak, streak)
	}
	return s
}

// MostMet returns the ids of the most frequent opponents.
func (c Career) MostMet(limit int) []string {
	meetings := map[string]int{}
	for _, game := range c.Games {
		for _, seat := range game.Seats {
			meetings[seat.AccountID]++
		}
	}
	delete(meetings, c.AccountID)
	ids := slices.SortedFunc(maps.Keys(meetings), func(a, b string) int { return cmp.Or(meetings[b]-meetings[a], cmp.Compare(a, b)) })
	return ids[:min(limit, len(ids))]
}

// Against counts each seat of the opponent, of which a house bot may have several in a game.
func (c Career) Against(opponent *scoringv1.Player) *scoringv1.HeadToHead {
	record := &scoringv1.HeadToHead{Opponent: opponent}
	for _, game := range c.Games {
		own, _ := game.SeatOf(c.AccountID)
		for _, seat := range game.Seats {
			switch {
			case seat.AccountID != opponent.GetAccountId() || seat.AccountID == c.AccountID:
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
