package otys

import "math/rand/v2"

// View is all that one seat may know (rule 8). It forgets the order of the deck, even where a player
// could remember it. Two views are equal by == if they show the same, of one *Edition.
type View struct {
	Position
	// Viewer is the seat that looks, or [Spectator].
	Viewer Seat
	// Drawn holds the Turn.DrawnCount contracts just drawn, if the viewer drew them.
	Drawn [MaxCardsDrawn]Card
	// Hands holds seat n's hand at n-1. A hand that the viewer cannot see is empty here.
	Hands [MaxPlayers]CardSet
}

// View is what a seat sees. It never shows another hand, even when the game is over. A seat
// that is not in the game sees what a spectator sees.
func (s *State) View(seat Seat) View {
	v := View{Position: s.Position}
	if seat == Spectator || seat > Seat(s.Players) {
		return v
	}
	v.Viewer, v.Hands[seat-1] = seat, s.Hand(seat)
	copy(v.Drawn[:v.drawnSeen()], s.drawn[:])
	return v
}

// FinalView is a seat's view with every hand open, for a match that has ended.
func (s *State) FinalView(seat Seat) View {
	v := s.View(seat)
	v.Hands = s.hands
	return v
}

// DrawnCards is the contracts that the viewer has just drawn, if any.
func (v *View) DrawnCards() []Card { return v.Drawn[:v.drawnSeen()] }

func (v *View) drawnSeen() uint8 {
	if v.Viewer != v.Turn.Seat {
		return 0
	}
	return v.Turn.DrawnCount
}

// UnseenCards is the contracts that the viewer cannot place: those in the deck, and those held or drawn by others.
func (v *View) UnseenCards() CardSet {
	seen := cardSetOf(v.PublicContracts()) | cardSetOf(v.Colony.Discards[:v.Colony.DiscardCount]) | cardSetOf(v.DrawnCards())
	for _, hand := range v.Hands {
		seen |= hand
	}
	return (1<<len(v.Edition.Contracts) - 1) &^ seen
}

// seenTokens is the tokens outside the bag.
func (p *Position) seenTokens() TokenSet {
	seen := p.Colony.Removed
	p.eachPlacedToken(func(t Token) { seen = seen.With(t) })
	return seen
}

func (p *Position) eachPlacedToken(visit func(Token)) {
	for level := range Levels {
		for _, token := range p.Colony.Rewards[level] {
			if token != NoToken {
				visit(token)
			}
		}
		for i := range p.Players {
			for _, token := range p.Boards[i].Rewards[level] {
				if token != NoToken {
					visit(token)
				}
			}
		}
	}
}

// Sample deals what the viewer cannot see at random, and returns a whole game that fits the view.
// The same view and seed give the same game.
func (v *View) Sample(seed uint64) State {
	var source rand.PCG
	source.Seed(seed, seed)
	s := State{Position: v.Position, public: cardSetOf(v.PublicContracts()), hands: v.Hands, drawn: v.Drawn}

	cards := s.deck[:0]
	for card := range v.UnseenCards().All() {
		cards = insertAtRandom(cards, card, &source)
	}
	// The deck keeps the first cards, and the hidden hands take the others.
	cards = cards[v.Colony.DeckCount:]
	for i := range v.Players {
		if s.hands[i] == 0 {
			count := v.Boards[i].HandCount
			s.hands[i], cards = cardSetOf(cards[:count]), cards[count:]
		}
	}
	copy(s.drawn[:], cards)

	tokens, seen := s.bag[:0], v.seenTokens()
	for token := Token(1); int(token) <= len(v.Edition.Rewards); token++ {
		if !seen.Has(token) {
			tokens = insertAtRandom(tokens, token, &source)
		}
	}
	return s
}

// insertAtRandom grows a shuffled list within its capacity.
func insertAtRandom[T any](list []T, value T, source *rand.PCG) []T {
	last := len(list)
	place := source.Uint64() >> 32 * uint64(last+1) >> 32
	list = list[:last+1]
	list[last] = list[place]
	list[place] = value
	return list
}
