package prospect

import (
	"math/bits"

	"github.com/otys-online/otys/pkg/otys"
)

const (
	// MaxCards is how many of the contracts open to a seat are looked at.
	MaxCards = 8
	// Far is the distance of a contract that a level cannot hold, or that lacks this many resources or more.
	Far = 5
	// blockedDistance is added when resources that are of no use for a contract leave too little room for it.
	blockedDistance = 2
)

// Survey says how near one board is to the contracts that are open to it.
// Update works out again only the levels that have changed.
type Survey struct {
	Levels [otys.Levels]Level
	// Cards lists the public contracts, of which there are Public, and then the hand.
	Cards  []otys.Card
	Public int

	guide        *Guide
	public, hand otys.CardSet
	cards        [MaxCards]otys.Card
}

// Level is the outlook of one level.
type Level struct {
	// Best and Second are the most promising contracts.
	Best, Second Aim
	// Uses says by kind what one more resource would do, and Completes has the kinds that would finish a contract.
	Uses      [otys.Kinds]Use
	Completes uint8
	// Kinds has the kinds that lie there, and Most is the largest number of one.
	Kinds, Most uint8
	Room        uint8
	// Tokens counts the reward tokens, and Bonus is the prestige that their backs add to each contract.
	Tokens, Bonus uint8

	stock   otys.Stock
	rewards [otys.MaxRewardSpaces]otys.Token
	// nearness has a byte for each of Cards, with as many low bits set as the card is nearer than Far.
	nearness uint64
}

// Use is what one more resource of a kind would do for a level.
type Use uint8

// The uses, the least first.
const (
	Useless     Use = iota
	Helps           // brings some contract nearer that is not far
	HelpsBest       // brings the most promising one nearer
	TwoComplete     // one more of the same would finish a contract
	OneCompletes
	// Uses is their number.
	Uses = int(iota)
)

// Aim is a contract as seen from one level.
type Aim struct {
	Card     otys.Card
	Distance uint8
	// Prestige includes the level's bonus.
	Prestige uint8
	// Wants has the kinds that are missing.
	Wants uint8
	// Index is the card's place in the survey's list.
	Index uint8
}

// Update surveys a seat's board for those of its open contracts that are known.
func (v *Survey) Update(g *Guide, s *otys.State, seat otys.Seat, public, known otys.CardSet) {
	hand := s.Hand(seat) & known
	stale := g != v.guide || public != v.public || hand != v.hand
	if stale {
		v.guide, v.public, v.hand = g, public, hand
		v.Cards, v.Public = OpenCards(v.cards[:0], public, hand), public.Len()
	}
	board := s.Board(seat)
	for i := range v.Levels {
		level := &v.Levels[i]
		if stale || level.stock != board.Stocks[i] || level.rewards != board.Rewards[i] {
			*level = Level{stock: board.Stocks[i], rewards: board.Rewards[i]}
			v.survey(level, s.Edition.LevelCapacity[i])
		}
	}
}

// OpenCards appends the contracts that a survey looks at, in its order.
func OpenCards(cards []otys.Card, public, hand otys.CardSet) []otys.Card {
	return appendCards(appendCards(cards, public), hand)
}

func appendCards(cards []otys.Card, set otys.CardSet) []otys.Card {
	for ; set != 0 && len(cards) < MaxCards; set &= set - 1 {
		cards = append(cards, otys.Card(bits.TrailingZeros64(uint64(set))))
	}
	return cards
}

// PublicCards returns the public contracts that are known.
func PublicCards(s *otys.State, known otys.CardSet) (set otys.CardSet) {
	for _, card := range s.PublicContracts() {
		set |= 1 << (card % otys.MaxContracts)
	}
	return set & known
}

func (v *Survey) survey(level *Level, capacity int) {
	g := v.guide
	level.Room = uint8(capacity - level.stock.Total())
	for kind := range otys.Kind(otys.Kinds) {
		count := uint8(level.stock.Count(kind))
		level.Kinds |= min(count, 1) << kind
		level.Most = max(level.Most, count)
	}
	for _, token := range level.rewards {
		level.Tokens += min(uint8(token), 1)
		level.Bonus += g.BackPrestige[token]
	}

	// A rank holds a card's promise above its index, so that two maxima find the best two without branches.
	var best, second int
	var helps, twoComplete uint8
	facts := &g.stocks[g.stockIndex[level.stock]]
	for i, card := range v.Cards {
		distance := v.distance(level, facts, card)
		level.nearness |= (1<<(Far-distance) - 1) << (8 * i)
		switch distance {
		case 1:
			level.Completes |= facts.wants[card]
		case 2:
			twoComplete |= facts.pairs[card]
			helps |= facts.wants[card]
		}
		if distance < Far {
			rank := (2*int(g.Contracts[card].Prestige)+3*int(Far-distance))*MaxCards + i
			best, second = max(best, rank), max(second, min(best, rank))
		}
	}
	level.Best, level.Second = v.aim(level, facts, best), v.aim(level, facts, second)
	for use, kinds := range [Uses]uint8{Helps: helps | level.Second.Wants, HelpsBest: level.Best.Wants, TwoComplete: twoComplete, OneCompletes: level.Completes} {
		for kind := range level.Uses {
			level.Uses[kind] = max(level.Uses[kind], Use(use)*Use(kinds>>kind&1*min(level.Room, 1)))
		}
	}
}

func (v *Survey) distance(level *Level, facts *stockFacts, card otys.Card) uint8 {
	missing := facts.missing[card%otys.MaxContracts]
	if missing > level.Room {
		missing += blockedDistance * (missing - level.Room)
		if v.guide.Contracts[card].Size > level.Room+uint8(level.stock.Total()) {
			return Far
		}
	}
	return min(missing, Far)
}

func (v *Survey) aim(level *Level, facts *stockFacts, rank int) Aim {
	if rank == 0 {
		return Aim{Distance: Far}
	}
	index := rank % MaxCards
	card := v.Cards[index]
	return Aim{
		Card: card, Distance: v.distance(level, facts, card), Prestige: v.guide.Contracts[card].Prestige + level.Bonus,
		Wants: facts.wants[card], Index: uint8(index),
	}
}

// Nearness holds a board's distance from each of a survey's cards, by its nearest level.
// The union of several boards' is the nearest board's, as far as the public contracts go.
type Nearness uint64

// Nearness sums up the levels.
func (v *Survey) Nearness() Nearness {
	l := &v.Levels
	return Nearness(l[0].nearness | l[1].nearness | l[2].nearness | l[3].nearness | l[4].nearness)
}

// Nearness is that of one level.
func (l *Level) Nearness() Nearness { return Nearness(l.nearness) }

// Distance is the distance from the card with this index, up to Far.
func (n Nearness) Distance(index int) int { return Far - bits.Len8(uint8(n>>(8*index&63))) }

// Public keeps only the first cards, and only whether each is at most one or two resources away.
func (n Nearness) Public(cards int) Nearness {
	const everyByte = 0x0101010101010101
	return n & (0b1100 * everyByte) & (1<<(8*cards) - 1)
}
