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
	// NewcomerLeft is set when the owner left the match while its rating was provisional.
	NewcomerLeft bool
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
		total := 0.0
		for j, opponent := range seats {
			if j == i {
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
	// A house bot cannot be talked into losing, and beating a weak one again soon gains nothing.
	if !HasOwnRating(opponent.Player) {
		return
	}
	switch {
	case opponent.GetKind() == rulesv1.AccountKind_ACCOUNT_KIND_GUEST:
		discount(p.GuestWeight, scoringv1.Discount_DISCOUNT_GUEST_OPPONENT)
	case opponent.NewcomerLeft:
		discount(p.GuestWeight, scoringv1.Discount_DISCOUNT_NEWCOMER_LEFT)
	}
	if !p.RateOwnBots && personBehind(seat) == personBehind(opponent) {
		discount(0, scoringv1.Discount_DISCOUNT_SAME_AUTHOR)
	}
	// On a bot ladder the same few bots meet all day.
	if IsPerson(seat.Player) || IsPerson(opponent.Player) {
		discount(p.repeatWeight(seat.RecentGames[opponent.GetAccountId()]), scoringv1.Discount_DISCOUNT_REPEATED_OPPONENT)
	}
}

func (p Policy) repeatWeight(earlierGames int) float64 {
	excess := earlierGames + 1 - p.RepeatGames
	switch {
	case p.RepeatGames == 0 || excess <= 0:
		return 1
	case excess > halvings:
		return 0
	}
	return math.Ldexp(1, -excess)
}

// CountsRepeats reports whether Weigh needs the seats' RecentGames.
func (p Policy) CountsRepeats(players []*rulesv1.Player) bool {
	owners := 0
	for _, player := range players {
		if HasOwnRating(player) {
			owners++
		}
	}
	return p.RepeatGames > 0 && owners > 1
}

// CountsForNobody reports whether every seat's weight is nothing.
func CountsForNobody(weights []Weight) bool {
	return !slices.ContainsFunc(weights, func(weight Weight) bool { return weight.Game > 0 })
}

func personBehind(seat Seat) string {
	return cmp.Or(seat.GetAuthorId(), seat.GetAccountId())
}
