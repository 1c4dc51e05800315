package policy

import (
	"cmp"
	"math"
	"slices"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

// halvings is how many games past the limit on repeats still count, each half as much as the one before.
const halvings = 3

// Seat is what is known of a seat's owner.
type Seat struct {
	*rulesv1.Player
	// Rating is its all-time rating before the match, as shown.
	Rating int
	// NewcomerLeft is set when the owner left the match while its rating was provisional.
	NewcomerLeft bool
	// Absent is set when the owner made no move.
	Absent bool
	// RecentGames counts its rated games within the repeat window, by opponent.
	RecentGames map[string]int
}

// Weight is how much a match counts for one seat.
type Weight struct {
	// Duels has a weight from 0 to 1 against each seat; against itself it is 0.
	Duels []float64
	// Game is the mean over its opponents.
	Game      float64
	Discounts []scoringv1.Discount
}

// Weigh tells how much a rated match counts for each seat. A seat with no opponent yet has full weight.
func (p Policy) Weigh(seats []Seat, tournament bool) []Weight {
	weights := make([]Weight, len(seats))
	for i, seat := range seats {
		weight := &weights[i]
		weight.Duels = make([]float64, len(seats))
		if !HasOwnRating(seat.Player) {
			continue
		}
		if seat.notEntered() {
			*weight = noWeight(len(seats), scoringv1.Discount_DISCOUNT_NOT_ENTERED)
			continue
		}
		total := 0.0
		for j, opponent := range seats {
			if j == i {
				continue
			}
			if opponent.notEntered() {
				weight.Discounts = append(weight.Discounts, scoringv1.Discount_DISCOUNT_OPPONENT_NOT_ENTERED)
				continue
			}
			weight.Duels[j] = 1
			if !tournament {
				p.discountDuel(weight, j, seat, opponent)
			}
			total += weight.Duels[j]
		}
		weight.Game = 1
		if len(seats) > 1 {
			weight.Game = total / float64(len(seats)-1)
		}
		slices.Sort(weight.Discounts)
		weight.Discounts = slices.Compact(weight.Discounts)
	}
	return weights
}

func (p Policy) discountDuel(weight *Weight, duel int, seat, opponent Seat) {
	discount := func(factor float64, why scoringv1.Discount) {
		if factor < 1 {
			weight.Duels[duel] *= factor
			weight.Discounts = append(weight.Discounts, why)
		}
	}
	repeats := 1.0
	if p.CountsRepeats(seat, opponent) {
		repeats = p.repeatWeight(seat.RecentGames[opponent.GetAccountId()])
	}
	if !HasOwnRating(opponent.Player) {
		// A game against a house bot always counts for something: it may be the only opponent there is.
		discount(max(repeats, math.Ldexp(1, -halvings)), scoringv1.Discount_DISCOUNT_REPEATED_OPPONENT)
		return
	}
	discount(repeats, scoringv1.Discount_DISCOUNT_REPEATED_OPPONENT)
	switch {
	case opponent.GetKind() == rulesv1.AccountKind_ACCOUNT_KIND_GUEST:
		discount(p.GuestWeight, scoringv1.Discount_DISCOUNT_GUEST_OPPONENT)
	case opponent.NewcomerLeft:
		discount(p.GuestWeight, scoringv1.Discount_DISCOUNT_NEWCOMER_LEFT)
	}
	if !p.RateOwnBots && personBehind(seat) == personBehind(opponent) {
		discount(0, scoringv1.Discount_DISCOUNT_SAME_AUTHOR)
	}
}

func (p Policy) repeatWeight(earlierGames int) float64 {
	excess := earlierGames + 1 - p.RepeatGames
	switch {
	case excess <= 0:
		return 1
	case excess > halvings:
		return 0
	}
	return math.Ldexp(1, -excess)
}

// CountsRepeats reports whether earlier games against an opponent matter, so that Weigh needs the seat's RecentGames.
func (p Policy) CountsRepeats(seat, opponent Seat) bool {
	switch {
	case p.RepeatGames == 0 || !HasOwnRating(seat.Player) || seat.GetAccountId() == opponent.GetAccountId():
		return false
	case !HasOwnRating(opponent.Player):
		// A house bot cannot lose on purpose, so repeats count in full until the player has passed its rating.
		return seat.Rating > p.FixedSkill(opponent.GetAccountId(), opponent.GetFixedRating()).Points()
	}
	// On a bot ladder the same few bots meet all day.
	return isPerson(seat.Player) || isPerson(opponent.Player)
}

// JudgeWeights tells why a match counts for nobody, if it does.
func JudgeWeights(weights []Weight) scoringv1.UnratedReason {
	var discounts []scoringv1.Discount
	for _, weight := range weights {
		if weight.Game > 0 {
			return Rated
		}
		discounts = append(discounts, weight.Discounts...)
	}
	switch {
	case slices.Contains(discounts, scoringv1.Discount_DISCOUNT_NOT_ENTERED):
		return scoringv1.UnratedReason_UNRATED_REASON_NOT_ENTERED
	case slices.Contains(discounts, scoringv1.Discount_DISCOUNT_NO_MOVE):
		return scoringv1.UnratedReason_UNRATED_REASON_NOT_PLAYED
	}
	return scoringv1.UnratedReason_UNRATED_REASON_NO_WEIGHT
}

func personBehind(seat Seat) string {
	return cmp.Or(seat.GetAuthorId(), seat.GetAccountId())
}
