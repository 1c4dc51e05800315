package search

import "github.com/otys-online/otys/internal/ai/turn"

// Style is the settings of a tree search.
type Style struct {
	// Root, Own and Rival are the breadth at the root, at the searcher's later decisions, and at the other seats'.
	Root, Own, Rival turn.Breadth
	// RootCuriosity and Curiosity are the bonus, in log-odds, for a plan that has seldom been looked into.
	RootCuriosity, Curiosity float32
	// Softness is the loss in log-odds at which a plan counts e times less towards its position's value.
	Softness float32
	// Outcomes times the square root of a plan's visits is how many of its random outcomes are looked into.
	Outcomes float32
	// Anchor is how many outcomes the first estimate of a revealing plan counts for.
	Anchor float32
	// LuckAlone makes the anchor correct only the luck of the outcomes, and keeps all that was found beyond them.
	LuckAlone bool
	// A turn that has had WidenAt visits is planned again with the breadth Wide. With 0, none is.
	WidenAt int32
	Wide    turn.Breadth
	// Nodes bounds a tree's memory. Near the end of a game, positions cost so little that effort alone would not.
	Nodes int
}

// DefaultStyle is the hard bot's.
var DefaultStyle = Style{
	Root:  turn.Breadth{Plans: 12, Propels: 3, Shoves: true, StayWithin: 1.5, EndsPerKey: 200, Ends: 8000},
	Own:   turn.Breadth{Plans: 5, Propels: 2, StayWithin: 0.3, EndsPerKey: 16, Ends: 600},
	Rival: turn.Breadth{Plans: 2, Propels: 2, StayWithin: 0.3, EndsPerKey: 16, Ends: 600},

	RootCuriosity: 0.5, Curiosity: 0.25, Softness: 0.2, Outcomes: 0.7, Anchor: 1, Nodes: 12_000,
}

// MasterStyle is the master bot's. Most positions are visited once, so they get only a glance at first.
var MasterStyle = Style{
	Root:  DefaultStyle.Root,
	Own:   turn.Breadth{Plans: 4, Propels: 2, StayWithin: 0.3, EndsPerKey: 16, Ends: 600, Openings: 3},
	Rival: turn.Breadth{Plans: 2, Propels: 2, StayWithin: 0.3, EndsPerKey: 16, Ends: 600, Openings: 3},
	Wide:  turn.Breadth{Plans: 6, Propels: 2, StayWithin: 0.5, EndsPerKey: 32, Ends: 600, Openings: 16},

	RootCuriosity: 0.6, Curiosity: 0.3, Softness: 0.3, Outcomes: 0.6, Anchor: 4, LuckAlone: true, WidenAt: 6, Nodes: 24_000,
}
