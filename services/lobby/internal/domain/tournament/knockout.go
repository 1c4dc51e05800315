package tournament

import (
	"cmp"
	"slices"

	"github.com/otys-online/otys/services/lobby/internal/domain/pairing"
)

// Contest is those who meet in a round of the knockout.
type Contest struct {
	// Contenders are in order of seed, and once it is decided in order of place.
	Contenders   []Contender
	Decided, Bye bool
}

// Contender is an entrant with the sums of its games in a contest.
type Contender struct {
	Entrant
	Score    Points
	Prestige int
	Advances bool

	games, noShows int
}

// missedAll keeps an absentee from going on, even if nobody else at the table turned up.
func (c Contender) missedAll() bool { return c.games > 0 && c.noShows == c.games }

func (c Contender) compare(other Contender) int {
	if c.missedAll() != other.missedAll() {
		return cmp.Compare(c.noShows, other.noShows)
	}
	return cmp.Or(cmp.Compare(other.Score, c.Score), cmp.Compare(other.Prestige, c.Prestige), cmp.Compare(c.Seed, other.Seed))
}

func (t *Tournament) shape() pairing.Bracket {
	shape := pairing.Bracket{TableSize: int(t.Settings.GetTableSize())}
	for _, entrant := range t.Entrants {
		shape.Players = max(shape.Players, entrant.Seed)
	}
	return shape
}

// placesGoingOn is 1 for the final, whose winner is the champion.
func (t *Tournament) placesGoingOn(round int) int {
	if shape := t.shape(); round < t.KnockoutFrom+shape.Rounds()-1 {
		return shape.Advancing()
	}
	return 1
}

func (t *Tournament) isKnockoutBye(round, contenders int) bool {
	return contenders <= t.placesGoingOn(round)
}

// drawKnockout draws its next round. For the first it seeds the entrants by the standings, which before any game is by lot.
func (t *Tournament) drawKnockout() Draw {
	var pairings Draw
	if t.KnockoutFrom == 0 {
		pairings = t.seed()
	} else {
		pairings = t.nextPairings()
	}
	field := t.numberField()
	round := make(pairing.Round, len(pairings))
	for i, accountIDs := range pairings {
		for _, id := range accountIDs {
			round[i] = append(round[i], field.numbers[id])
		}
	}
	return field.name(field.history.Seat(round))
}

func (t *Tournament) seed() Draw {
	var seeded numberedField
	for _, standing := range t.Standings() {
		if !standing.Withdrawn && len(seeded.accountIDs) < finalists(t.Settings, t.ActiveEntrants) {
			seeded.accountIDs = append(seeded.accountIDs, standing.AccountID)
			t.Entrants[t.entrantIndex(standing.AccountID)].Seed = len(seeded.accountIDs)
		}
	}
	shape := t.shape()
	t.KnockoutFrom, t.PlannedRounds = t.Round+1, t.Round+shape.Rounds()
	return seeded.name(shape.FirstRound())
}

// nextPairings returns who meet after the latest round, which must not be the final. A pairing can be empty.
func (t *Tournament) nextPairings() Draw {
	contests := t.Bracket()[t.Round+1-t.KnockoutFrom]
	pairings := make(Draw, len(contests))
	for i, contest := range contests {
		for _, contender := range contest.Contenders {
			pairings[i] = append(pairings[i], contender.AccountID)
		}
	}
	return pairings
}

// Bracket returns the knockout's contests by round, from KnockoutFrom on. The round after the latest has those who
// are through so far.
func (t *Tournament) Bracket() [][]Contest {
	if t.KnockoutFrom == 0 {
		return nil
	}
	shape, rounds := t.shape(), t.tallyContests()
	for i, contests := range rounds[:t.Round+1-t.KnockoutFrom] {
		round := t.KnockoutFrom + i
		for number := range contests {
			contest := &contests[number]
			contest.Bye = len(contest.Contenders) > 0 && t.isKnockoutBye(round, len(contest.Contenders))
			switch {
			case !contest.Decided:
				slices.SortFunc(contest.Contenders, func(a, b Contender) int { return cmp.Compare(a.Seed, b.Seed) })
			case i+1 == len(rounds):
				contest.crown()
			case round < t.Round:
				contest.follow(rounds[i+1][number/shape.Feeders()])
			default:
				contest.sendOn(shape.Advancing(), &rounds[i+1][number/shape.Feeders()])
			}
		}
	}
	return rounds
}

// tallyContests adds up the games of the rounds that have been drawn.
func (t *Tournament) tallyContests() [][]Contest {
	shape := t.shape()
	rounds := make([][]Contest, shape.Rounds())
	for i := range rounds {
		rounds[i] = make([]Contest, shape.Tables(i))
		for number := range rounds[i] {
			rounds[i][number].Decided = t.KnockoutFrom+i <= t.Round
		}
	}
	for _, table := range t.Tables {
		// Read without the tournament's lock, the tables can be a round ahead.
		if table.Round < t.KnockoutFrom || table.Round > t.Round {
			continue
		}
		contest := &rounds[table.Round-t.KnockoutFrom][table.Pairing-1]
		contest.Decided = contest.Decided && table.Finished
		for seat, id := range table.AccountIDs {
			if contest.index(id) < 0 {
				contest.Contenders = append(contest.Contenders, Contender{Entrant: t.Entrants[t.entrantIndex(id)]})
			}
			contest.Contenders[contest.index(id)].add(table, seat)
		}
	}
	for _, contest := range slices.Concat(rounds...) {
		slices.SortFunc(contest.Contenders, Contender.compare)
	}
	return rounds
}

func (c *Contender) add(table Table, seat int) {
	if table.isBye() || len(table.Places) == 0 {
		return
	}
	c.games++
	c.Score += table.Score(seat, Standing{})
	if table.IsNoShow(seat) {
		c.noShows++
	} else if len(table.Prestige) > 0 {
		c.Prestige += int(table.Prestige[seat])
	}
}

func (c Contest) index(accountID string) int {
	return slices.IndexFunc(c.Contenders, func(contender Contender) bool { return contender.AccountID == accountID })
}

func (c Contest) crown() {
	if len(c.Contenders) > 0 {
		c.Contenders[0].Advances = !c.Contenders[0].missedAll()
	}
}

// follow marks those who were drawn into the next contest. A later correction does not undo that draw.
func (c Contest) follow(next Contest) {
	for i, contender := range c.Contenders {
		c.Contenders[i].Advances = next.index(contender.AccountID) >= 0
	}
}

// sendOn puts the best in the next contest. One who has withdrawn leaves the place to the next at the table.
func (c Contest) sendOn(places int, next *Contest) {
	for i, contender := range c.Contenders {
		if places > 0 && !contender.Withdrawn && !contender.missedAll() {
			places--
			c.Contenders[i].Advances = true
			next.Contenders = append(next.Contenders, Contender{Entrant: contender.Entrant})
		}
	}
}

// run is how far an entrant got in the knockout. The zero value is for one who is not in it.
type run struct {
	// round counts from 1, and place is 0 while the entrant's contest in it is open.
	round, place int
}

// compare is negative if r is ahead of other.
func (r run) compare(other run) int {
	return cmp.Or(cmp.Compare(other.round, r.round), cmp.Compare(r.place, other.place))
}

func (t *Tournament) runs() map[string]run {
	runs := map[string]run{}
	for i, contests := range t.Bracket() {
		for _, contest := range contests {
			for place, contender := range contest.Contenders {
				reached := run{round: i + 1}
				if contest.Decided {
					reached.place = place + 1
				}
				runs[contender.AccountID] = reached
			}
		}
	}
	return runs
}
