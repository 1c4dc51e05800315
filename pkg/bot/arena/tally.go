package arena

import (
	"github.com/otys-online/otys/internal/stats"
	"github.com/otys-online/otys/pkg/otys"
)

var sourceNames = [...]string{
	otys.FromSponsor: "sponsors", otys.FromDiver: "divers", otys.FromCopiedDiver: "copied divers",
	otys.FromReward: "reward fronts", otys.FromRewardBack: "reward backs", otys.FromContract: "contracts",
	otys.FromStore: "store", otys.FromSpyFee: "",
}

type diverCounts [otys.Divers]struct{ keyed, acted int }

// tally adds up games, which come in their order.
type tally struct {
	games int
	// These are by entrant. duels[a][b] counts 2 for each game in which a was placed before b, and 1 for a tie.
	wins             [otys.MaxPlayers]stats.Wins
	places, prestige [otys.MaxPlayers]int
	divers           [otys.MaxPlayers]diverCounts
	duels            [otys.MaxPlayers][otys.MaxPlayers]int

	winsBySeat                [otys.MaxPlayers]stats.Wins
	rounds, shortest, longest int
	shortOfTarget             int
	prestigeBySource          [len(sourceNames)]int
	fulfilled                 [otys.MaxContracts]int
	explored                  otys.TokenSet
}

func (t *tally) add(g *Game) {
	t.games++
	t.addResult(g)
	rounds := int(g.End.Round)
	if t.games == 1 {
		t.shortest = rounds
	}
	t.rounds, t.shortest, t.longest = t.rounds+rounds, min(t.shortest, rounds), max(t.longest, rounds)
	for source, prestige := range g.prestige {
		t.prestigeBySource[source] += prestige
	}
	for _, move := range g.moves {
		if move.Verb() == otys.Fulfil {
			t.fulfilled[move.Card()]++
		}
	}
	t.explored |= g.End.Colony.Removed
	for _, board := range g.End.Boards {
		for _, tokens := range board.Rewards {
			for _, token := range tokens {
				if token != otys.NoToken {
					t.explored = t.explored.With(token)
				}
			}
		}
	}
}

func (t *tally) addResult(g *Game) {
	places, best := g.End.Places(), 0
	for seat, entrant := range g.Entrants {
		prestige := int(g.End.Boards[seat].Prestige)
		best = max(best, prestige)
		t.prestige[entrant] += prestige
		t.places[entrant] += places[seat]
		t.wins[entrant].Add(g.Number, places, seat)
		t.winsBySeat[seat].Add(g.Number, places, seat)
		for diver, count := range g.divers[seat] {
			t.divers[entrant][diver].keyed += count.keyed
			t.divers[entrant][diver].acted += count.acted
		}
		for other, rival := range g.Entrants {
			if places[seat] < places[other] {
				t.duels[entrant][rival] += 2
			} else if places[seat] == places[other] && seat != other {
				t.duels[entrant][rival]++
			}
		}
	}
	if best < g.End.Edition.TargetPrestige {
		t.shortOfTarget++
	}
}
