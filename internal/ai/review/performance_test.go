package review

import (
	"flag"
	"math"
	"testing"

	"github.com/otys-online/otys/pkg/otys"
)

var (
	performanceGames = flag.Int("reviews", 4, "the games of each pair of bots that accuracy and luck are checked on")
	reviewEffort     = flag.Int("review-effort", 50_000, "the effort of each of those reviews")
)

// showing is how one seat did in one game.
type showing struct {
	Performance
	won float32
}

// showings reviews the games of two bots, and returns each bot's.
func showings(t *testing.T, first, second string) (bots [2][]showing) {
	t.Helper()
	eachGame(t, *performanceGames, []string{first, second}, func(record otys.Record, entrants []int) {
		review, err := Game(t.Context(), &record, Options{Effort: *reviewEffort})
		if err != nil {
			t.Fatal(err)
		}
		for seat, entrant := range entrants {
			bots[entrant] = append(bots[entrant], showing{review.Performances[seat], review.Turns[len(review.Turns)-1].Chances[seat]})
		}
	})
	return bots
}

// mean also returns the standard deviation.
func mean(all []showing, figure func(showing) float32) (mean, deviation float64) {
	var squares float64
	for _, s := range all {
		value := float64(figure(s))
		mean, squares = mean+value/float64(len(all)), squares+value*value/float64(len(all))
	}
	return mean, math.Sqrt(max(squares-mean*mean, 0))
}

func accuracy(s showing) float32 { return s.Accuracy }
func skill(s showing) float32    { return s.Skill }
func luck(s showing) float32     { return s.Luck }
func won(s showing) float32      { return s.won }

func TestTheStrongerBotHasTheAccuracyAndTheSkillButNotTheLuck(t *testing.T) {
	for _, pair := range [][2]string{{"hard", "medium"}, {"medium", "easy"}, {"easy", "random"}} {
		var accuracies [2]float64
		bots := showings(t, pair[0], pair[1])
		for i, games := range bots {
			var deviation float64
			accuracies[i], deviation = mean(games, accuracy)
			t.Logf("%s against %s: accuracy %.0f%% ± %.0f", pair[i], pair[1-i], 100*accuracies[i], 100*deviation)
		}
		meanSkill, _ := mean(bots[0], skill)
		meanLuck, deviation := mean(bots[0], luck)
		wins, _ := mean(bots[0], won)
		t.Logf("%s won %.0f%%, with skill %+.0f and luck %+.0f ± %.0f", pair[0], 100*wins, 100*meanSkill, 100*meanLuck, 100*deviation)
		// A game's luck has a standard deviation of about a third.
		if accuracies[0] <= accuracies[1] || meanSkill <= 0 || math.Abs(meanLuck) > 1/math.Sqrt(float64(*performanceGames)) {
			t.Errorf("the figures do not tell %s from %s", pair[0], pair[1])
		}
	}
}

func TestLuckAndSkillExplainWhichOfTwoEqualsWins(t *testing.T) {
	var winners []showing
	for _, games := range showings(t, "hard", "hard") {
		for _, game := range games {
			if game.won == 1 {
				winners = append(winners, game)
			}
		}
	}
	meanLuck, _ := mean(winners, luck)
	meanSkill, _ := mean(winners, skill)
	luckier, _ := mean(winners, func(s showing) float32 { return float32(math.Copysign(0.5, float64(s.Luck))) + 0.5 })
	t.Logf("the winner had luck %+.0f and skill %+.0f, and was the luckier in %.0f%% of the games", 100*meanLuck, 100*meanSkill, 100*luckier)
	if meanLuck <= 0 {
		t.Errorf("the winners' luck is %v", meanLuck)
	}
}

func TestAPlayerWhoIsOutOfTheRaceGainsNoSkillFromTheOthersMistakes(t *testing.T) {
	seats := performances([]Turn{
		{Seat: 3, Judged: true, Cost: 0.25, Chances: []float32{0.25, 0.25, 0.5}},
		{Seat: 1, Judged: true, Cost: 0.5, Chances: []float32{0.75, 0.25, 0}},
	}, make([]float32, 3))
	for i, want := range []float64{-0.375, 0.625, -0.25} {
		if math.Abs(float64(seats[i].Skill)-want) > 0.001 {
			t.Errorf("seat %d has skill %v, want %v", i+1, seats[i].Skill, want)
		}
	}
}
