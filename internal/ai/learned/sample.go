package learned

import (
	"math"

	"github.com/otys-online/otys/pkg/otys"
)

// Sample is a position as a model sees it.
type Sample struct {
	players int
	seats   [otys.MaxPlayers]description
}

// Chances is what a model makes of the position.
func (s *Sample) Chances(m *Model) Chances {
	var activities [otys.MaxPlayers]activity
	return s.run(m, &activities)
}

// Teach moves a model's chances for the position towards a target, by one step on the cross-entropy.
func (s *Sample) Teach(m *Model, target *Chances, rate float32) {
	var activities [otys.MaxPlayers]activity
	chances := s.run(m, &activities)
	for i := range s.players {
		m.learn(&s.seats[i], &activities[i], rate*(target[i]-chances[i]))
	}
}

func (s *Sample) run(m *Model, activities *[otys.MaxPlayers]activity) (chances Chances) {
	strongest := float32(math.Inf(-1))
	for i := range s.players {
		chances[i] = m.strength(&s.seats[i], &activities[i])
		strongest = max(strongest, chances[i])
	}
	var sum float32
	for i := range s.players {
		chances[i] = float32(math.Exp(float64(chances[i] - strongest)))
		sum += chances[i]
	}
	for i := range s.players {
		chances[i] /= sum
	}
	return chances
}
