package bot

import (
	"github.com/otys-online/otys/internal/ai/handmade"
	"github.com/otys-online/otys/internal/ai/learned"
	"github.com/otys-online/otys/internal/ai/turn"
)

// character is what a one-turn bot sees, and how it errs. None ever moves at random: each plays one of the best turns
// among those that it has thought of.
type character struct {
	judge   func() turn.Judge
	breadth turn.Breadth
	// blur is the most that it misjudges a plan by, in log-odds.
	blur float32
	// haste is the share of its turns in which it does not think of the propellers.
	haste float32
}

var characters = map[string]character{
	"novice": {judge: naive, breadth: glance(1), blur: 0.4, haste: 0.2},
	"easy":   {judge: naive, breadth: glance(1), blur: 0.25},
	"hasty":  {judge: counting, breadth: glance(2), blur: 0.13, haste: 0.25},
	"medium": {judge: counting, breadth: turn.Breadth{Plans: 1, Propels: 3, Shoves: true, StayWithin: 10, EndsPerKey: 200, Ends: 4000}},
	"steady": {judge: experienced, breadth: look(2), blur: 0.56, haste: 0.28},
	"sharp":  {judge: experienced, breadth: look(2), blur: 0.35, haste: 0.14},
	"shrewd": {judge: experienced, breadth: look(3)},
}

// glance finds the six best of the plain turns, with up to that many batteries spent on propellers.
func glance(propels int) turn.Breadth {
	return turn.Breadth{Plans: 6, Propels: propels, EndsPerKey: 50, Ends: 1000}
}

// look also thinks of keeping the diver down after a turn that is nearly the best.
func look(propels int) turn.Breadth {
	breadth := glance(propels)
	breadth.StayWithin = 0.3
	return breadth
}

// naive overlooks what pays only later.
func naive() turn.Judge {
	weights := handmade.Tuned
	weights.TokenPrestige, weights.Expert, weights.NearExpert, weights.XKey, weights.Rivalled = 0, 0, 0, 0, 1
	return &handmade.Judge{Weights: weights}
}

// counting adds up its own board, and so never sees that a rival is nearer to a contract.
func counting() turn.Judge { return &handmade.Judge{Weights: handmade.Tuned} }

// experienced judges all boards as hard does.
func experienced() turn.Judge { return learned.NewEvaluator(learned.Trained()) }
