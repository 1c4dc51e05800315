// Package fairplay weighs the evidence that a player has a bot's help, or that one account loses on purpose to another.
// It decides nothing: a moderator does.
package fairplay

import (
	"cmp"
	"slices"

	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/hints"
)

// Tally adds up the turns that a person chose freely.
type Tally struct {
	Games, Turns, Agreed int
	// Score is the sum of the turns' scores.
	Score float64
}

// Plus returns the sum of two tallies.
func (t Tally) Plus(other Tally) Tally {
	return Tally{Games: t.Games + other.Games, Turns: t.Turns + other.Turns, Agreed: t.Agreed + other.Agreed, Score: t.Score + other.Score}
}

// Agreement is the share of the turns that were the bot's.
func (t Tally) Agreement() float64 { return float64(t.Agreed) / float64(max(t.Turns, 1)) }

// Accuracy is the turns' mean score.
func (t Tally) Accuracy() float64 { return t.Score / float64(max(t.Turns, 1)) }

// Proto returns the tally as the API gives it.
func (t Tally) Proto() *scoringv1.TurnTally {
	return &scoringv1.TurnTally{Games: int32(t.Games), Turns: int32(t.Turns), Agreed: int32(t.Agreed), Accuracy: t.Accuracy()}
}

// SeatToJudge returns an account's seat in a finished match, or 0 if its turns there are no evidence: it is a bot,
// it could ask for hints, it shared the seats with others at one screen, or the match has no places.
func SeatToJudge(result *rulesv1.MatchResult, accountID string) (seat int32) {
	if len(result.GetResult().GetPlaces()) == 0 || hints.Allowed(result.GetInfo(), accountID) {
		return 0
	}
	for i, player := range result.GetInfo().GetPlayers() {
		if player.GetAccountId() != accountID {
			continue
		}
		if kind := player.GetKind(); seat != 0 || kind == rulesv1.AccountKind_ACCOUNT_KIND_BOT || kind == rulesv1.AccountKind_ACCOUNT_KIND_HOUSE_BOT {
			return 0
		}
		seat = int32(i + 1)
	}
	return seat
}

// shortUnder is the number of rounds below which a game has too few turns to say much.
const shortUnder = 5

// MostTelling picks the games to judge from a person's results, which are and stay the latest first. Rated games come
// before friendly ones, and short games last, so that a cheat cannot bury the evidence under games that cost nothing.
func MostTelling(results []*rulesv1.MatchResult) []*rulesv1.MatchResult {
	rank := func(result *rulesv1.MatchResult) int {
		switch {
		case result.GetResult().GetRounds() < shortUnder:
			return 2
		case !result.GetInfo().GetRated():
			return 1
		default:
			return 0
		}
	}
	picked := slices.SortedStableFunc(slices.Values(results), func(a, b *rulesv1.MatchResult) int { return rank(a) - rank(b) })
	picked = picked[:min(len(picked), MostGames)]
	slices.SortFunc(picked, func(a, b *rulesv1.MatchResult) int { return cmp.Compare(b.GetNumber(), a.GetNumber()) })
	return picked
}

// Count tallies one seat's turns in a game, but for the forced ones.
func Count(turns []*botsv1.TurnVerdict, seat int32) (tally Tally) {
	for _, turn := range turns {
		if turn.GetSeat() != seat || turn.GetForced() {
			continue
		}
		tally.Games, tally.Turns, tally.Score = 1, tally.Turns+1, tally.Score+float64(turn.GetScore())
		if turn.GetAgreed() {
			tally.Agreed++
		}
	}
	return tally
}
