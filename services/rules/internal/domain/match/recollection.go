package match

import (
	"slices"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// Recollection is what a viewer can remember of the deck and the bag, given the match's start and all its entries.
func (m *Match) Recollection(viewer Viewer, start *Match, entries []Entry) *rulesv1.GetRecollectionResponse {
	seat, state := m.SeatOf(viewer), start.state
	known := newMemory(state.View(seat))
	for _, entry := range entries {
		for _, move := range entry.Moves {
			state.Apply(move)
			known.see(state.View(seat), move.Verb())
		}
	}
	out := &rulesv1.GetRecollectionResponse{Seq: m.Seq(), Deck: known.deck, UnseenRewards: tokensInBag(&known.view.Position)}
	for card := range known.view.UnseenCards().All() {
		switch id := m.Edition.Contracts[card].ID; {
		case known.neverSeen.Has(card):
			out.UnseenContracts = append(out.UnseenContracts, id)
		case !slices.Contains(known.deck, id):
			out.DrawnByOthers = append(out.DrawnByOthers, id)
		}
	}
	return out
}

// memory follows the deck through one seat's views. It is given nothing else, so it can tell no secret.
type memory struct {
	view otys.View
	// deck has the ids from the top, and "" for a card that is not known.
	deck      []string
	neverSeen otys.CardSet
}

func newMemory(view otys.View) *memory {
	return &memory{view: view, deck: make([]string, view.Colony.DeckCount), neverSeen: view.UnseenCards()}
}

// see takes the view after a move.
func (m *memory) see(next otys.View, verb otys.Verb) {
	if verb == otys.Keep {
		m.putUnder(next.UnseenCards())
	} else if next.Colony.DiscardCount < m.view.Colony.DiscardCount {
		// Rule 5.6. A public contract that renews the deck was itself the last discard.
		m.addToDeck(m.view.Colony.Discards[:m.view.Colony.DiscardCount]...)
		for _, card := range m.view.PublicContracts() {
			if !slices.Contains(next.PublicContracts(), card) {
				m.addToDeck(card)
			}
		}
	}
	m.deck = m.deck[len(m.deck)-int(next.Colony.DeckCount):]
	m.neverSeen &= next.UnseenCards()
	m.view = next
}

// putUnder is rule 4.5: the cards drawn that are out of sight again went under the deck.
func (m *memory) putUnder(outOfSight otys.CardSet) {
	if m.view.Viewer != m.view.Turn.Seat {
		m.deck = append(m.deck, make([]string, m.view.Turn.DrawnCount-1)...)
	}
	for _, card := range m.view.DrawnCards() {
		if outOfSight.Has(card) {
			m.addToDeck(card)
		}
	}
}

func (m *memory) addToDeck(cards ...otys.Card) {
	for _, card := range cards {
		m.deck = append(m.deck, m.view.Edition.Contracts[card].ID)
	}
}

func tokensInBag(p *otys.Position) (ids []string) {
	seen := p.Colony.Removed
	for level := range otys.Levels {
		for _, token := range p.Colony.Rewards[level] {
			seen = seen.With(token)
		}
		for _, board := range p.Boards[:p.Players] {
			for _, token := range board.Rewards[level] {
				seen = seen.With(token)
			}
		}
	}
	for token := otys.Token(1); int(token) <= len(p.Edition.Rewards); token++ {
		if !seen.Has(token) {
			ids = append(ids, p.Edition.Reward(token).ID)
		}
	}
	return ids
}
