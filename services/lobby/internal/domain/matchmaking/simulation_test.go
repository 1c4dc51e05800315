package matchmaking

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

const (
	simulatedSeconds = 8 * 60 * 60
	// Each player comes back to the queue 10 to 30 minutes after being matched.
	shortestAbsence, longestAbsence = 10 * 60, 30 * 60
)

// simulate lets a population queue for tables of one size, with strengths spread like the rating model's
// prior, and pairs once a second. It returns each wait in seconds and each table's spread in rating points.
func simulate(seed uint64, population, players int) (waits, spreads []float64) {
	random := rand.New(rand.NewPCG(seed, 0))
	arrivals := map[int][]*Ticket{}
	for range population {
		second := random.IntN(longestAbsence)
		arrivals[second] = append(arrivals[second], ticket("", 25+random.NormFloat64()*25/3, 0, players))
	}
	var waiting []*Ticket
	for second := range simulatedSeconds {
		for _, ticket := range waiting {
			ticket.Waited += time.Second
		}
		waiting = append(waiting, arrivals[second]...)
		for _, group := range Pair(waiting) {
			var strengths []float64
			for _, ticket := range group {
				waits, strengths = append(waits, ticket.Waited.Seconds()), append(strengths, ticket.Mu[players])
				ticket.Waited = 0
				back := second + shortestAbsence + random.IntN(longestAbsence-shortestAbsence)
				arrivals[back] = append(arrivals[back], ticket)
			}
			spreads = append(spreads, 25*(slices.Max(strengths)-slices.Min(strengths)))
			waiting = slices.DeleteFunc(waiting, func(t *Ticket) bool { return slices.Contains(group, t) })
		}
	}
	return waits, spreads
}

func percentile(values []float64, share float64) float64 {
	slices.Sort(values)
	return values[int(share*float64(len(values)-1))]
}

// With -v, this prints the table in docs/tables.md.
func TestQueueTimeBySimulation(t *testing.T) {
	const seed = 1
	for _, test := range []struct {
		population, players  int
		maxMedian, maxSpread float64
	}{
		{10, 2, 60, 400},
		{100, 2, 20, 200},
		{1000, 2, 5, 100},
		{10, 4, 300, 700},
		{100, 4, 45, 400},
		{1000, 4, 10, 200},
	} {
		waits, spreads := simulate(seed, test.population, test.players)
		median, spread := percentile(waits, 0.5), percentile(spreads, 0.5)
		t.Logf("| %d | %d | %.0f s | %.0f s | %.0f |", test.population, test.players, median, percentile(waits, 0.95), spread)
		if median > test.maxMedian || spread > test.maxSpread {
			t.Errorf("seed %d, %+v: median wait %.0f s, median spread %.0f", seed, test, median, spread)
		}
	}
}
