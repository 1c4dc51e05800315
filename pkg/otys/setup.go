package otys

import (
	"fmt"
	"math/rand/v2"
)

// Options is what a table chooses before the deal.
type Options struct {
	// Players is 2, 3 or 4.
	Players int
	// Sides holds the side of sponsor n at n-1 (rule 2.1).
	Sides           [Sponsors]Side
	DesignerVariant bool
}

// Side chooses a sponsor's side.
type Side uint8

// The choices of side.
const (
	StandardSide Side = iota
	AdvancedSide
	RandomSide
)

// AllSides makes the same choice for every sponsor.
func AllSides(side Side) [Sponsors]Side { return [Sponsors]Side{side, side, side, side, side} }

// layout is a [Deal] in the form that play uses.
type layout struct {
	players   int
	sponsors  [Sponsors]Sponsor
	cards     [MaxContracts]Card
	tokens    [MaxRewards]Token
	divers    [MaxPlayers][Divers]Diver
	resources [MaxPlayers][Kinds]Kind
}

// NewRandomGame deals and starts a game without allocating. With a source in the same state,
// it gives the game that [RandomDeal] and [NewGame] give.
func NewRandomGame(e *Edition, options Options, rng *rand.Rand) (State, error) {
	l, err := randomLayout(e, options, rng)
	if err != nil {
		return State{}, err
	}
	return l.start(e, options.DesignerVariant), nil
}

func randomLayout(e *Edition, options Options, rng *rand.Rand) (l layout, err error) {
	if options.Players < MinPlayers || options.Players > MaxPlayers {
		return l, fmt.Errorf("a game has %d to %d players, not %d", MinPlayers, MaxPlayers, options.Players)
	}
	l.players = options.Players
	for i, side := range options.Sides {
		l.sponsors[i] = SponsorOf(i+1, side == AdvancedSide || side == RandomSide && rng.IntN(2) == 1)
	}
	shuffle(l.sponsors[:], rng)
	permute(l.tokens[:len(e.Rewards)], 1, rng)
	permute(l.cards[:len(e.Contracts)], 0, rng)
	for i := range l.players {
		permute(l.divers[i][:], 0, rng)
		permute(l.resources[i][:], 0, rng)
	}
	return l, nil
}

// permute fills a list with the numbers from first on, in random order.
func permute[T ~uint8](list []T, first T, rng *rand.Rand) {
	for i := range list {
		list[i] = first + T(i)
	}
	shuffle(list, rng)
}

func shuffle[T any](list []T, rng *rand.Rand) {
	for i := len(list) - 1; i > 0; i-- {
		j := rng.IntN(i + 1)
		list[i], list[j] = list[j], list[i]
	}
}

// start is the set-up of rule 2.
func (l *layout) start(e *Edition, designerVariant bool) State {
	s := State{deck: l.cards}
	s.Position = Position{
		Edition: e, Players: uint8(l.players), Round: 1, DesignerVariant: designerVariant,
		Turn:   Turn{Seat: 1, Step: StepKey},
		Colony: Colony{Sponsors: l.sponsors, DeckCount: uint8(len(e.Contracts)), BagCount: uint8(len(e.Rewards))},
	}
	for i, token := range l.tokens[:len(e.Rewards)] {
		s.bag[len(e.Rewards)-1-i] = token
	}
	for level := range s.Colony.Rewards {
		for space := range colonySpaces {
			s.Colony.Rewards[level][space] = s.drawToken()
		}
	}
	for space := range e.PublicContracts {
		s.Colony.Contracts[space] = s.drawCard(nil)
	}
	s.public = cardSetOf(s.PublicContracts())
	for kind := range s.Colony.Store {
		s.Colony.Store[kind] = uint8(e.Store.Start)
	}
	for i := range l.players {
		b := &s.Boards[i]
		b.Column, b.Credits, b.Batteries = ColumnOf(l.divers[i]), uint8(e.Start.Credits), uint8(e.Start.Batteries)
		for j, kind := range l.resources[i] {
			b.Stocks[j+1] = One(kind)
		}
	}
	return s
}
