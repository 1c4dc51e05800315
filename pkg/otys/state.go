package otys

// State is a whole game, secrets included. Copy it by assignment.
type State struct {
	Position

	public  CardSet // Colony.Contracts as a set
	hands   [MaxPlayers]CardSet
	drawn   [MaxCardsDrawn]Card
	deckTop uint8
	deck    [MaxContracts]Card // a ring of Colony.DeckCount cards from deckTop
	bag     [MaxRewards]Token  // Colony.BagCount tokens; the last is drawn next
}

// Hand is the contracts that a seat holds. It is that seat's secret.
func (s *State) Hand(seat Seat) CardSet { return *s.hand(seat) }

func (s *State) hand(seat Seat) *CardSet { return &s.hands[(seat-1)%MaxPlayers] }

// drawCard takes the top card. The deck or the discard pile must have one.
func (s *State) drawCard(log *Log) Card {
	colony := &s.Colony
	if colony.DeckCount == 0 { // Rule 5.6.
		s.deck, s.deckTop, colony.DeckCount = colony.Discards, 0, colony.DiscardCount
		colony.Discards, colony.DiscardCount = [MaxContracts]Card{}, 0
		if log != nil {
			log.add(Happening{Code: DeckRenewed, Count: int(colony.DeckCount)})
		}
	}
	card := s.deck[s.deckTop%MaxContracts]
	s.deckTop++
	colony.DeckCount--
	return card
}

func (s *State) putUnderDeck(card Card) {
	s.deck[(s.deckTop+s.Colony.DeckCount)%MaxContracts] = card
	s.Colony.DeckCount++
}

// drawToken takes the bag's next token, or NoToken if it is empty.
func (s *State) drawToken() Token {
	if s.Colony.BagCount == 0 {
		return NoToken
	}
	s.Colony.BagCount--
	return s.bag[s.Colony.BagCount]
}
