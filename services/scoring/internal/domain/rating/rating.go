// Package rating is the rating model: Weng and Lin's Bayesian approximation with Bradley-Terry
// full pairing, which treats a game as one duel between each two of its players.
package rating

import "math"

const (
	priorMu    = 25.0
	priorSigma = priorMu / 3
	// beta is the spread of one player's performance from game to game.
	beta = priorMu / 6
	// tau is the uncertainty that each game adds, so that a rating can follow a player who improves.
	tau = priorMu / 300
	// kappa is the least share of its variance that a rating keeps in one game.
	kappa = 0.0001

	// The shown scale puts an average regular near 1500, with gaps that mean about what they do in Elo.
	newcomerPoints = 1200
	pointsPerMu    = 25

	// seasonCarryOver is the share of a rating's distance from a newcomer's that a new season keeps.
	seasonCarryOver = 0.5
)

// Skill is what is believed of a player's strength: a normal distribution.
type Skill struct {
	Mu, Sigma float64
}

// Newcomer is the skill of a player who has not played.
func Newcomer() Skill {
	return Skill{Mu: priorMu, Sigma: priorSigma}
}

// Score is the strength that the player almost surely has. Boards are ordered by it.
func (s Skill) Score() float64 {
	return s.Mu - 3*s.Sigma
}

// Points is the score on the scale that players see.
func (s Skill) Points() int {
	return int(math.Round(newcomerPoints + pointsPerMu*s.Score()))
}

// SoftReset is the skill with which the player enters a new season.
func (s Skill) SoftReset() Skill {
	return Skill{
		Mu:    priorMu + seasonCarryOver*(s.Mu-priorMu),
		Sigma: priorSigma + seasonCarryOver*(s.Sigma-priorSigma),
	}
}

// Player is one side of a game.
type Player struct {
	Skill Skill
	// Place is lower for a better result. Players may share one.
	Place int
	// Weights says, for each player of the game, how much the duel with them counts for this
	// player, from 0 to 1. Nil counts every duel in full.
	Weights []float64
}

// Update returns the players' skills after their game.
func Update(players []Player) []Skill {
	after := make([]Skill, len(players))
	for i := range players {
		after[i] = update(players, i)
	}
	return after
}

func update(players []Player, i int) Skill {
	player := players[i]
	variance := driftedVariance(player.Skill)
	var shift, shrink, mostWeight float64
	for j, opponent := range players {
		if j == i {
			continue
		}
		weight := 1.0
		if player.Weights != nil {
			weight = player.Weights[j]
		}
		spread := math.Sqrt(variance + driftedVariance(opponent.Skill) + 2*beta*beta)
		expected := 1 / (1 + math.Exp((opponent.Skill.Mu-player.Skill.Mu)/spread))
		step := weight * variance / spread
		shift += step * (outcome(player.Place, opponent.Place) - expected)
		shrink += step * math.Sqrt(variance) / (spread * spread) * expected * (1 - expected)
		mostWeight = max(mostWeight, weight)
	}
	if mostWeight == 0 {
		return player.Skill
	}
	// A discounted game adds only its share of drift, or many of them would wear a rating down.
	variance -= (1 - mostWeight) * tau * tau
	return Skill{Mu: player.Skill.Mu + shift, Sigma: math.Sqrt(variance * max(1-shrink, kappa))}
}

func driftedVariance(s Skill) float64 {
	return s.Sigma*s.Sigma + tau*tau
}

func outcome(place, opponentPlace int) float64 {
	switch {
	case place < opponentPlace:
		return 1
	case place == opponentPlace:
		return 0.5
	default:
		return 0
	}
}
