package learned

import (
	"math"

	"github.com/otys-online/otys/internal/ai/network"
	"github.com/otys-online/otys/pkg/otys"
)

// Sample is a position as the network sees it.
type Sample struct {
	Players  int
	Features [otys.MaxPlayers]Features
	prestige [otys.MaxPlayers]float32
}

// Chances runs a network for every seat, and leaves each seat's hidden units in hidden.
func (s *Sample) Chances(n *network.Network, hidden *[otys.MaxPlayers]network.Row) (chances Chances) {
	strongest := float32(math.Inf(-1))
	for i := range s.Players {
		chances[i] = n.Score(s.Features[i].List(), &hidden[i]) + float32(perPrestige*s.prestige[i])
		strongest = max(strongest, chances[i])
	}
	var sum float32
	for i := range s.Players {
		chances[i] = float32(math.Exp(float64(chances[i] - strongest)))
		sum += chances[i]
	}
	for i := range s.Players {
		chances[i] /= sum
	}
	return chances
}

// Teach moves a network's chances for this position towards a target, by one step on the cross-entropy.
func (s *Sample) Teach(n *network.Network, target *Chances, rate float32) {
	var hidden [otys.MaxPlayers]network.Row
	chances := s.Chances(n, &hidden)
	for i := range s.Players {
		n.Learn(s.Features[i].List(), &hidden[i], rate*(target[i]-chances[i]))
	}
}
