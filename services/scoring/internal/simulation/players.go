package main

import (
	"context"
	"math/rand/v2"

	"github.com/otys-online/otys/internal/ai/handmade"
	"github.com/otys-online/otys/internal/ai/search"
	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/otys"
)

// kind is a way to play: by one bot, which on a share of the turns gives way to another.
type kind struct {
	name           string
	usual, instead string
	share          float64
	// members is how many of a club play this way.
	members int
}

func (k kind) assisted() bool { return k.instead == "hard" }

// No honest kind uses the hard bot's evaluation, as no person does.
var kinds = []kind{
	{name: "honest beginner", usual: "easy", members: 10},
	{name: "honest casual", usual: "easy", instead: "medium", share: 0.5, members: 12},
	{name: "honest regular", usual: "medium", members: 11},
	{name: "honest expert", usual: "beam", members: 3},
	{name: "regular, always helped", usual: "medium", instead: "hard", share: 1, members: 1},
	{name: "regular, helped in 1 turn of 2", usual: "medium", instead: "hard", share: 0.5, members: 1},
	{name: "regular, helped in 1 turn of 4", usual: "medium", instead: "hard", share: 0.25, members: 1},
	{name: "beginner, helped in 1 turn of 2", usual: "easy", instead: "hard", share: 0.5, members: 1},
}

// The places in kinds of those who play the games at full effort.
const honestRegular, alwaysHelped = 2, 4

// botFor chooses who plays one turn.
func (k kind) botFor(rng *rand.Rand, effort int) (bot.Bot, error) {
	name := k.usual
	if rng.Float64() < k.share {
		name = k.instead
	}
	if name == "beam" {
		const turns, width = 3, 8
		return planner{search.NewBeam(&handmade.Judge{Weights: handmade.Tuned}, turns, width)}, nil
	}
	return bot.New(name, bot.Budget{Effort: effort})
}

// planner thinks of its own next turns, as a good player does.
type planner struct{ beam *search.Beam }

func (p planner) Play(_ context.Context, view *otys.View, seed uint64) ([]otys.Move, error) {
	plan := p.beam.Choose(view, seed)
	return plan.Moves(), nil
}
