package stats

import (
	"flag"
	"math"
	"math/rand/v2"
	"testing"
)

var runs = flag.Int("runs", 100, "the simulated tests for each row of the table of error rates")

func near(a, b float64) bool { return math.Abs(a-b) < 1e-3 }

func sampleOf(counts map[float64]int) *Sample {
	s := &Sample{}
	for score, deals := range counts {
		for range deals {
			s.Add(score)
		}
	}
	return s
}

func TestIntervals(t *testing.T) {
	for name, row := range map[string]struct {
		counts          map[float64]int
		mean, low, high float64
	}{
		"Wilson's, for 80 of 100": {map[float64]int{1: 80, 0: 20}, 0.8, 0.7112, 0.8666},
		"a clean sweep":           {map[float64]int{1: 10}, 1, 0.7225, 1},
		"no win":                  {map[float64]int{0: 10}, 0, 0, 0.2775},
		"all even":                {map[float64]int{0.5: 50}, 0.5, 0.4643, 0.5357},
		"one even deal":           {map[float64]int{0.5: 1}, 0.5, 0.1033, 0.8967},
		"no whole deal":           {nil, 1, 0, 1},
	} {
		if low, high := sampleOf(row.counts).Interval(row.mean); !near(low, row.low) || !near(high, row.high) {
			t.Errorf("%s: %.4f to %.4f", name, low, high)
		}
	}
}

// The coverage is exact: it adds up the chances of all the samples whose interval holds the true mean.
func TestIntervalsCoverTheTruth(t *testing.T) {
	logFactorial := func(n int) float64 { value, _ := math.Lgamma(float64(n + 1)); return value }
	least := 1.0
	for _, deals := range []int{1, 2, 5, 10, 30, 100} {
		for _, chance := range [][3]float64{{.25, .5, .25}, {.04, .32, .64}, {.001, .039, .96}, {.001, .969, .03}, {.05, .9, .05}, {.45, .1, .45}} {
			truth, covered := chance[1]/2+chance[2], 0.0
			for lost := range deals + 1 {
				for won := range deals - lost + 1 {
					s, logChance := Sample{deals: deals}, logFactorial(deals)
					for i, n := range []int{lost, deals - lost - won, won} {
						s.counts = append(s.counts, count{float64(i) / 2, float64(n)})
						logChance += float64(n)*math.Log(chance[i]) - logFactorial(n)
					}
					if low, high := s.Interval(float64(deals-lost+won) / float64(2*deals)); low <= truth && truth <= high {
						covered += math.Exp(logChance)
					}
				}
			}
			if least = min(least, covered); covered < 0.92 {
				t.Errorf("%d deals with the chances %v: %.3f of the intervals hold the truth", deals, chance, covered)
			}
		}
	}
	t.Logf("the least coverage is %.3f", least)
}

func TestOnlyWholeDealsAreSamples(t *testing.T) {
	var wins Wins
	for number, places := range [][]int{{1, 2}, {1, 1}, {2, 1}, {1, 2}} {
		if whole := wins.Add(number+2, places, 0); whole != (number == 2) {
			t.Errorf("game %d completes a deal: %v", number+2, whole)
		}
	}
	if wins.Games() != 4 || wins.Won() != 2.5 || wins.Deals() != 1 || wins.counts[0].score != 0.25 {
		t.Errorf("got %+v", wins)
	}
}

func TestStrengths(t *testing.T) {
	for _, wins := range []float64{80, 100} {
		want := math.Log((wins + 0.5) / (100.5 - wins))
		got := Strengths(2, func(a, _ int) float64 { return []float64{wins, 100 - wins}[a] })
		if !near(got[0], want/2) || !near(got[1], -want/2) {
			t.Errorf("%v of 100 gives the strengths %v, want a gap of %v", wins, got, want)
		}
	}
}

func decide(players int, score func() float64) (verdict Verdict, deals int) {
	test, s := NewSPRT(WinShare(0, players), WinShare(20, players), 0.05), &Sample{}
	for verdict = Undecided; verdict == Undecided; verdict = test.Verdict(test.Evidence(s)) {
		s.Add(score())
	}
	return verdict, s.Deals()
}

func TestEqualScoresDecideButNotAtOnce(t *testing.T) {
	for score, want := range map[float64]struct {
		verdict Verdict
		deals   int
	}{1: {Passed, 53}, 0.5: {Failed, 50}, 0: {Failed, 50}} {
		if verdict, deals := decide(2, func() float64 { return score }); verdict != want.verdict || deals != want.deals {
			t.Errorf("deals of %v: %s after %d, want %v", score, verdict, deals, want)
		}
	}
}

// docs/arena.md has this test's figures for many more runs.
func TestErrorRates(t *testing.T) {
	for _, bots := range []struct {
		name    string
		players int
		// bySeat is the share of the deals that one seat wins whoever has it, and byBot of those that one bot wins from any seat.
		bySeat, byBot float64
	}{
		{"two, independent games", 2, 0, 0},
		{"two, 90% of deals won by a seat", 2, 0.9, 0},
		{"two, every deal won by a bot", 2, 0, 1},
		{"four, independent games", 4, 0, 0},
	} {
		for _, elo := range []float64{-20, 0, 10, 20, 40} {
			if *runs <= 100 && elo != 0 && elo != 20 {
				continue // The error rates are those at the bounds.
			}
			even := WinShare(0, bots.players)
			chance := even + (WinShare(elo, bots.players)-even)/(1-bots.bySeat)
			rng, passed, games := rand.New(rand.NewPCG(1, uint64(elo+100))), 0.0, 0
			for range *runs {
				verdict, deals := decide(bots.players, func() float64 {
					kind, tries, won := rng.Float64(), bots.players, 0
					if kind < bots.bySeat {
						return even
					} else if kind < bots.bySeat+bots.byBot {
						tries = 1
					}
					for range tries {
						if rng.Float64() < chance {
							won++
						}
					}
					return float64(won) / float64(tries)
				})
				if games += deals * bots.players; verdict == Passed {
					passed += 1 / float64(*runs)
				}
			}
			t.Logf("%s, lead %+.0f: %.1f%% pass, after %d games", bots.name, elo, 100*passed, games / *runs)
			allowed := 0.05 + 3*math.Sqrt(0.05*0.95/float64(*runs))
			if elo <= 0 && passed > allowed || elo >= 20 && 1-passed > allowed {
				t.Errorf("%s, lead %+.0f: %.1f%% pass", bots.name, elo, 100*passed)
			}
		}
	}
}
