package scoring

import (
	"errors"
	"time"

	"github.com/otys-online/otys/services/scoring/internal/domain/policy"
	"github.com/otys-online/otys/services/scoring/internal/domain/season"
)

const day = 24 * time.Hour

// Config is the operator's choices about ratings. Start from DefaultConfig; the zero Config stands for it.
// A change applies to the results that come in after it.
type Config struct {
	// GuestWeight is how much a game against a guest counts, from 0 to 1. At 1, guests are treated as members.
	GuestWeight float64
	// MinRounds is the round that a match must reach to be rated when it is given up. 0 rates them all.
	MinRounds int
	// RepeatGames is how many games against one opponent count in full within RepeatWindow. 0 is no limit.
	RepeatGames  int
	RepeatWindow time.Duration
	// RateOwnBots lets games between an author and its bots, and among those bots, count.
	RateOwnBots bool
	// ProvisionalGames is how many games at full weight take a player to the main board.
	ProvisionalGames int
	// InactiveAfter is how long a player stays on an all-time board without a rated game. 0 is for ever.
	InactiveAfter time.Duration
	// RatedEditions names the editions that are rated. Empty rates them all.
	RatedEditions []string
	// RateVariant and RateAdvancedSponsors say whether games with those options are rated.
	RateVariant, RateAdvancedSponsors bool
	// SeasonMonths is the length of a season.
	SeasonMonths int
	// SeasonStarts lists first days such as "2027-09-01", in order. Seasons of SeasonMonths come before and after them.
	SeasonStarts []string
}

// DefaultConfig suits a public server.
func DefaultConfig() Config {
	return Config{
		GuestWeight:          0.1,
		MinRounds:            5,
		RepeatGames:          3,
		RepeatWindow:         7 * day,
		ProvisionalGames:     10,
		InactiveAfter:        90 * day,
		RateVariant:          true,
		RateAdvancedSponsors: true,
		SeasonMonths:         3,
	}
}

func (c Config) policy() (policy.Policy, error) {
	seasons, err := season.NewCalendar(c.SeasonMonths, c.SeasonStarts)
	if err != nil {
		return policy.Policy{}, err
	}
	if c.InactiveAfter < 0 {
		return policy.Policy{}, errors.New("the time until a player is inactive cannot be negative")
	}
	chosen := policy.Policy{
		GuestWeight:          c.GuestWeight,
		MinRounds:            c.MinRounds,
		RepeatGames:          c.RepeatGames,
		RepeatWindow:         c.RepeatWindow,
		RateOwnBots:          c.RateOwnBots,
		ProvisionalGames:     c.ProvisionalGames,
		Editions:             c.RatedEditions,
		RateVariant:          c.RateVariant,
		RateAdvancedSponsors: c.RateAdvancedSponsors,
		Seasons:              seasons,
		HouseBots:            policy.MeasuredHouseBots(),
	}
	return chosen, chosen.Validate()
}
