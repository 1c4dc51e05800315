package arena

import (
	"github.com/otys-online/otys/internal/stats"
	"github.com/otys-online/otys/pkg/otys"
)

// Report is the outcome of a run.
type Report struct {
	Games int `json:"games"`
	// Standings is in the order of the entrants.
	Standings []Standing `json:"bots"`
	Balance   Balance    `json:"balance"`
}

// Standing is how one entrant did.
type Standing struct {
	Name         string  `json:"name"`
	Wins         Rate    `json:"wins"`
	MeanPlace    float64 `json:"mean_place"`
	MeanPrestige float64 `json:"mean_prestige"`
	// Strength is on a scale where a difference is the log-odds of finishing ahead. The entrants' mean is 0.
	Strength float64 `json:"strength"`
}

// Rate is a share of the games, from 0 to 1, with a 95% interval that takes the games of one deal as one sample.
// A shared win counts in part.
type Rate struct {
	Rate float64 `json:"rate"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Balance describes the edition as these bots played it.
type Balance struct {
	MeanRounds float64 `json:"mean_rounds"`
	MinRounds  int     `json:"min_rounds"`
	MaxRounds  int     `json:"max_rounds"`
	// ShortOfTarget counts the games that the last round ended before anyone had the target prestige.
	ShortOfTarget int    `json:"short_of_target"`
	WinsBySeat    []Rate `json:"wins_by_seat"`
	// PrestigeBySource is the mean for one player in one game. Sources that gave none are left out.
	PrestigeBySource map[string]float64 `json:"prestige_by_source"`
	// Fulfilled is how often each contract was, on average in one game.
	Fulfilled map[string]float64 `json:"fulfilled"`
	// Divers has each diver's use by each entrant, in their order.
	Divers map[string][]DiverUse `json:"divers"`
	// UnusedContracts were never fulfilled, and UnusedRewards never explored.
	UnusedContracts []string `json:"unused_contracts"`
	UnusedRewards   []string `json:"unused_rewards"`
}

// DiverUse counts a player's turns with a diver, on average in one game.
type DiverUse struct {
	// Keyed is the turns whose key opened its level, which may be for the sponsor alone.
	Keyed float64 `json:"keyed"`
	// Acted is those of them in which the player also used one of its actions.
	Acted float64 `json:"acted"`
}

func (t *tally) report(c *Config) *Report {
	r := &Report{Games: t.games, Balance: t.balance(c.Edition, len(c.Entrants))}
	strengths := stats.Strengths(len(c.Entrants), func(a, b int) float64 { return float64(t.duels[a][b]) / 2 })
	for i, entrant := range c.Entrants {
		r.Standings = append(r.Standings, Standing{
			Name: entrant.Name, Wins: rate(&t.wins[i]), MeanPlace: t.mean(t.places[i]), MeanPrestige: t.mean(t.prestige[i]),
			Strength: strengths[i],
		})
	}
	return r
}

func (t *tally) mean(sum int) float64 { return float64(sum) / float64(t.games) }

func rate(wins *stats.Wins) (r Rate) {
	r.Rate, r.Low, r.High = wins.Rate()
	return r
}

func (t *tally) balance(e *otys.Edition, seats int) Balance {
	b := Balance{
		MeanRounds: t.mean(t.rounds), MinRounds: t.shortest, MaxRounds: t.longest, ShortOfTarget: t.shortOfTarget,
		PrestigeBySource: map[string]float64{}, Fulfilled: map[string]float64{}, Divers: map[string][]DiverUse{},
		UnusedContracts: []string{}, UnusedRewards: []string{},
	}
	for i := range seats {
		b.WinsBySeat = append(b.WinsBySeat, rate(&t.winsBySeat[i]))
		for diver, count := range t.divers[i] {
			name := otys.Diver(diver).String()
			b.Divers[name] = append(b.Divers[name], DiverUse{Keyed: t.mean(count.keyed), Acted: t.mean(count.acted)})
		}
	}
	for source, prestige := range t.prestigeBySource {
		if prestige > 0 {
			b.PrestigeBySource[sourceNames[source]] = t.mean(prestige) / float64(seats)
		}
	}
	for card, contract := range e.Contracts {
		if b.Fulfilled[contract.ID] = t.mean(t.fulfilled[card]); t.fulfilled[card] == 0 {
			b.UnusedContracts = append(b.UnusedContracts, contract.ID)
		}
	}
	for i, reward := range e.Rewards {
		if !t.explored.Has(otys.Token(i + 1)) {
			b.UnusedRewards = append(b.UnusedRewards, reward.ID)
		}
	}
	return b
}
