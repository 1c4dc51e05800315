package puzzle

import "github.com/otys-online/otys/pkg/otys"

// Scene is a game, and what is left of the contracts and tokens that the solver saw when the puzzle began.
type Scene struct {
	State  otys.State
	cards  otys.CardSet
	tokens otys.TokenSet
}

func sceneOf(s *otys.State) Scene {
	scene := Scene{State: *s, cards: s.Hand(s.Turn.Seat) | publicCards(s)}
	for _, level := range s.Colony.Rewards {
		for _, token := range level {
			if token != otys.NoToken {
				scene.tokens = scene.tokens.With(token)
			}
		}
	}
	return scene
}

func publicCards(s *otys.State) (cards otys.CardSet) {
	for _, card := range s.PublicContracts() {
		cards |= 1 << card
	}
	return cards
}

// ShowsCard reports whether a contract was in sight at the start, and has not been fulfilled since.
func (s *Scene) ShowsCard(card otys.Card) bool { return s.cards.Has(card) }

// ShowsToken reports whether a token lay in the colony at the start.
func (s *Scene) ShowsToken(token otys.Token) bool { return s.tokens.Has(token) }

// Allows reports whether a legal move needs nothing that was hidden at the start.
func (s *Scene) Allows(m otys.Move) bool {
	switch m.Verb() {
	case otys.Draw:
		return false
	case otys.Fulfil:
		return s.ShowsCard(m.Card())
	case otys.Explore, otys.Claim:
		return s.ShowsToken(s.State.Colony.Rewards[s.State.Turn.Level-1][m.Space()-1])
	default:
		return true
	}
}

// Apply makes a legal move.
func (s *Scene) Apply(m otys.Move) {
	if m.Verb() == otys.Fulfil {
		s.cards &^= 1 << m.Card() // It can come back when the deck is renewed.
	}
	s.State.Apply(m)
}

// giveTurn lets a seat begin a turn now.
func (s *Scene) giveTurn(seat otys.Seat) { s.State.Turn = otys.Turn{Seat: seat, Step: otys.StepKey} }

func (s *Scene) prestige(seat otys.Seat) int { return int(s.State.Board(seat).Prestige) }

// wonBy reports whether the game is over and a seat has won. In the built-in edition no place is shared.
func (s *Scene) wonBy(seat otys.Seat) bool { return s.State.Over() && s.State.Place(seat) == 1 }
