package rating

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// Run with -v to see the figures.
func TestBoardFindsTheOrderOfKnownStrengths(t *testing.T) {
	const population, gamesEach = 1200, 30
	for tableSize := 2; tableSize <= 4; tableSize++ {
		random := rand.New(rand.NewPCG(1, uint64(tableSize)))
		strengths, skills := make([]float64, population), make([]Skill, population)
		for i := range strengths {
			strengths[i], skills[i] = priorMu+priorSigma*random.NormFloat64(), Newcomer()
		}
		for range gamesEach {
			for table := range slices.Chunk(random.Perm(population), tableSize) {
				simulateGame(random, table, strengths, skills)
			}
		}
		points, total := make([]float64, population), 0.0
		for i, skill := range skills {
			points[i] = skill.Score()
			total += float64(skill.Points())
		}
		correlation, mean := rankCorrelation(strengths, points), total/population
		t.Logf("%d players a table: rank correlation %.3f, mean rating %.0f", tableSize, correlation, mean)
		if correlation < 0.9 {
			t.Errorf("%d players a table: rank correlation %.3f, want 0.9 or more", tableSize, correlation)
		}
		if math.Abs(mean-1500) > 150 {
			t.Errorf("%d players a table: mean rating %.0f, want about 1500", tableSize, mean)
		}
	}
}

// simulateGame draws performances with Gumbel noise, under which each duel has the model's
// Bradley-Terry odds, and rates the game.
func simulateGame(random *rand.Rand, table []int, strengths []float64, skills []Skill) {
	performances := make([]float64, len(table))
	for seat, player := range table {
		performances[seat] = strengths[player] - math.Sqrt2*beta*math.Log(random.ExpFloat64())
	}
	players := make([]Player, len(table))
	for seat, rank := range ranks(performances) {
		players[seat] = Player{Skill: skills[table[seat]], Place: rank}
	}
	for seat, skill := range Update(players) {
		skills[table[seat]] = skill
	}
}

// rankCorrelation is Spearman's, for values without ties.
func rankCorrelation(a, b []float64) float64 {
	ranksOfB, squares, n := ranks(b), 0.0, float64(len(a))
	for i, rank := range ranks(a) {
		squares += math.Pow(float64(rank-ranksOfB[i]), 2)
	}
	return 1 - 6*squares/(n*(n*n-1))
}

func ranks(values []float64) []int {
	order := make([]int, len(values))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Compare(values[j], values[i]) })
	result := make([]int, len(values))
	for rank, i := range order {
		result[i] = rank + 1
	}
	return result
}
