package arena

import (
	"math"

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

// Rate is a share of the games, from 0 to 1, with its 95% Wilson interval. A shared win counts in part.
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
	// UnusedContracts were never fulfilled, and UnusedRewards never explored.
	UnusedContracts []string `json:"unused_contracts"`
	UnusedRewards   []string `json:"unused_rewards"`
}

func (t *tally) report(c *Config) *Report {
	r := &Report{Games: t.games, Balance: t.balance(c.Edition, len(c.Entrants))}
	strengths := t.strengths(len(c.Entrants))
	for i, entrant := range c.Entrants {
		r.Standings = append(r.Standings, Standing{
			Name: entrant.Name, Wins: t.rate(t.wins[i]), MeanPlace: t.mean(t.places[i]), MeanPrestige: t.mean(t.prestige[i]),
			Strength: strengths[i],
		})
	}
	return r
}

func (t *tally) mean(sum int) float64 { return float64(sum) / float64(t.games) }

func (t *tally) rate(wins int) Rate {
	const z = 1.96
	n, p := float64(t.games), t.mean(wins)/wholeWin
	middle, half, scale := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n)), 1+z*z/n
	return Rate{Rate: p, Low: max((middle-half)/scale, 0), High: min((middle+half)/scale, 1)}
}

// strengths fits the Bradley-Terry model to the duels by Newton steps for one entrant at a time.
// Each pair is given one more tie, so that a bot that never wins still has a finite strength.
func (t *tally) strengths(entrants int) []float64 {
	const passes = 500
	strengths := make([]float64, entrants)
	for range passes {
		for a := range strengths {
			var surplus, slope float64
			for b := range strengths {
				if a != b {
					duels, expected := float64(t.games+1), 1/(1+math.Exp(strengths[b]-strengths[a]))
					surplus += float64(t.duels[a][b]+1)/2 - duels*expected
					slope += duels * expected * (1 - expected)
				}
			}
			strengths[a] += min(max(surplus/slope, -1), 1)
		}
	}
	var mean float64
	for _, strength := range strengths {
		mean += strength / float64(entrants)
	}
	for i := range strengths {
		strengths[i] -= mean
	}
	return strengths
}

func (t *tally) balance(e *otys.Edition, seats int) Balance {
	b := Balance{
		MeanRounds: t.mean(t.rounds), MinRounds: t.shortest, MaxRounds: t.longest, ShortOfTarget: t.shortOfTarget,
		PrestigeBySource: map[string]float64{}, Fulfilled: map[string]float64{},
		UnusedContracts: []string{}, UnusedRewards: []string{},
	}
	for _, wins := range t.winsBySeat[:seats] {
		b.WinsBySeat = append(b.WinsBySeat, t.rate(wins))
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
