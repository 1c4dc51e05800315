// Package policy decides whether a match is rated, and how much it counts for each seat.
package policy

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/scoring/internal/domain/season"
)

// Policy is the operator's choices about what counts. Each result is stored with the policy of
// its time, as JSON, so the names in the tags must stay.
type Policy struct {
	// GuestWeight is how much a duel with a guest counts. At 1, guests are treated as members.
	GuestWeight float64 `json:"guestWeight"`
	// MinRounds is the round that an abandoned match must have reached.
	MinRounds int `json:"minRounds"`
	// RepeatGames is how many games against one opponent count in full within RepeatWindow. 0 is no limit.
	RepeatGames  int           `json:"repeatGames"`
	RepeatWindow time.Duration `json:"repeatWindow"`
	// RateOwnBots lets duels between an author and its bots, and among those bots, count.
	RateOwnBots bool `json:"rateOwnBots"`
	// ProvisionalGames is the weight of games that takes a player to the main board.
	ProvisionalGames int `json:"provisionalGames"`
	// Editions names the rated editions. Empty rates them all.
	Editions             []string        `json:"editions,omitempty"`
	RateVariant          bool            `json:"rateVariant"`
	RateAdvancedSponsors bool            `json:"rateAdvancedSponsors"`
	Seasons              season.Calendar `json:"seasons"`
	// HouseBots has each built-in bot's mu by account. A later release may measure them again.
	HouseBots map[string]float64 `json:"houseBots"`
}

// Validate names the first choice that makes no sense.
func (p Policy) Validate() error {
	switch {
	case !(p.GuestWeight >= 0 && p.GuestWeight <= 1):
		return fmt.Errorf("the weight of a game against a guest is from 0 to 1, not %v", p.GuestWeight)
	case p.MinRounds < 0:
		return errors.New("the rounds that a rated game must last cannot be negative")
	case p.RepeatGames < 0:
		return errors.New("the number of repeated games cannot be negative")
	case p.RepeatGames > 0 && p.RepeatWindow <= 0:
		return errors.New("a limit on repeated games needs a window longer than zero")
	case p.ProvisionalGames < 0:
		return errors.New("the number of provisional games cannot be negative")
	}
	return nil
}

// RanksGuests reports whether guests can reach the main board.
func (p Policy) RanksGuests() bool {
	return p.GuestWeight == 1
}

// GamesToQualify tells how many more full games a player needs whose games have this weight together.
func (p Policy) GamesToQualify(weight float64) int {
	const roundingError = 1e-9
	return max(int(math.Ceil(float64(p.ProvisionalGames)-weight-roundingError)), 0)
}

// Rated is the reason given for a match that is rated.
const Rated = scoringv1.UnratedReason_UNRATED_REASON_UNSPECIFIED

// JudgeTable tells why a match cannot be rated however it goes. Its seats may be only partly filled.
func (p Policy) JudgeTable(info *rulesv1.MatchInfo, players int) scoringv1.UnratedReason {
	options := info.GetOptions()
	switch {
	case sharesSeats(info.GetPlayers()):
		return scoringv1.UnratedReason_UNRATED_REASON_SHARED_SEATS
	case !info.GetRated():
		return scoringv1.UnratedReason_UNRATED_REASON_NOT_REQUESTED
	case len(info.GetPlayers()) == players && !slices.ContainsFunc(info.GetPlayers(), HasOwnRating):
		return scoringv1.UnratedReason_UNRATED_REASON_ONLY_HOUSE_BOTS
	case !p.ratesEdition(options):
		return scoringv1.UnratedReason_UNRATED_REASON_EDITION
	case options.GetDesignerVariant() && !p.RateVariant:
		return scoringv1.UnratedReason_UNRATED_REASON_VARIANT
	case slices.ContainsFunc(options.GetSponsorSides(), mayBeAdvanced) && !p.RateAdvancedSponsors:
		return scoringv1.UnratedReason_UNRATED_REASON_ADVANCED_SPONSORS
	}
	return Rated
}

// ratesEdition follows what rules says of a stored edition, and the operator's list for the others.
func (p Policy) ratesEdition(options *rulesv1.MatchOptions) bool {
	if rating := options.GetEditionRating(); rating != rulesv1.EditionRating_EDITION_RATING_UNSPECIFIED {
		return rating == rulesv1.EditionRating_EDITION_RATING_RATED
	}
	return len(p.Editions) == 0 || slices.Contains(p.Editions, options.GetEdition())
}

// JudgeResult tells why a finished match cannot be rated.
func (p Policy) JudgeResult(result *rulesv1.MatchResult) scoringv1.UnratedReason {
	info, outcome := result.GetInfo(), result.GetResult()
	if outcome.GetCalledOff() {
		return scoringv1.UnratedReason_UNRATED_REASON_CALLED_OFF
	}
	if len(outcome.GetPlaces()) == 0 {
		return scoringv1.UnratedReason_UNRATED_REASON_ABORTED
	}
	if reason := p.JudgeTable(info, len(info.GetPlayers())); reason != Rated {
		return reason
	}
	if len(outcome.GetReplacedSeats()) > 0 {
		return scoringv1.UnratedReason_UNRATED_REASON_BOT_REPLACED
	}
	if outcome.GetEnding() == rulesv1.Ending_ENDING_ABANDONED && int(outcome.GetRounds()) < p.MinRounds && info.GetTournamentId() == "" {
		return scoringv1.UnratedReason_UNRATED_REASON_TOO_SHORT
	}
	if nobodyMoved(outcome) {
		return scoringv1.UnratedReason_UNRATED_REASON_NOT_PLAYED
	}
	return Rated
}

// HasOwnRating is false for a house bot, whose rating is fixed.
func HasOwnRating(player *rulesv1.Player) bool {
	return player.GetKind() != rulesv1.AccountKind_ACCOUNT_KIND_HOUSE_BOT
}

func isPerson(player *rulesv1.Player) bool {
	return HasOwnRating(player) && player.GetKind() != rulesv1.AccountKind_ACCOUNT_KIND_BOT
}

func sharesSeats(players []*rulesv1.Player) bool {
	for i, player := range players {
		isSame := func(other *rulesv1.Player) bool { return other.GetAccountId() == player.GetAccountId() }
		if HasOwnRating(player) && slices.ContainsFunc(players[:i], isSame) {
			return true
		}
	}
	return false
}

func mayBeAdvanced(side rulesv1.SponsorSide) bool {
	return side == rulesv1.SponsorSide_SPONSOR_SIDE_ADVANCED || side == rulesv1.SponsorSide_SPONSOR_SIDE_RANDOM
}
