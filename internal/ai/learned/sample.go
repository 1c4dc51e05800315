package learned

import (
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

func (s *Sample) run(m *Model, activities *[otys.MaxPlayers]activity) Chances {
	var strengths [otys.MaxPlayers]float32
	for i := range s.players {
		strengths[i] = m.strength(&s.seats[i], &activities[i])
	}
	return Softmax(strengths[:s.players])
}
