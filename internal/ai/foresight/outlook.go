package foresight

import (
	"math/bits"

	"github.com/otys-online/otys/internal/ai/feature"
	"github.com/otys-online/otys/internal/ai/network"
	"github.com/otys-online/otys/internal/ai/prospect"
	"github.com/otys-online/otys/pkg/otys"
)

const outlookCacheBits = 11

// outlook is all that follows from a level's stock and tokens, and from the contracts that are open to its seat.
type outlook struct {
	key          uint64
	nearness     prospect.Nearness
	best, second prospect.Aim

	stockFeature, tokensFeature network.Feature
	// classes has each expert's.
	classes [otys.Kinds]uint8
	// payable is what needs nothing more. By kind, one is what one more resource would finish, and two what two would.
	payable  finish
	one, two [otys.Kinds]finish
	// These have a bit for each kind: those that lie there, and those for which one and two are not empty.
	kinds, completes, doubles uint8
	bonus                     uint8
	// tokenRoom is set if the level can hold another token.
	tokenRoom bool
}

// finish is some contracts, with a bit for each by its index in the survey, and the most prestige that one of them gives.
type finish struct{ cards, prestige uint8 }

func (f *finish) add(other finish) {
	f.cards |= other.cards
	f.prestige = uint8(max(int(f.prestige), int(other.prestige)))
}

// look brings a seat's outlooks up to date.
func (e *Evaluator) look(d *subject, s *otys.State, public otys.CardSet) {
	b, hand := s.Board(d.seat), s.Hand(d.seat)&e.known.Cards
	stale := d.cardsKey == 0 || public != d.public || hand != d.hand
	if stale {
		d.public, d.hand, d.cardsKey = public, hand, feature.Mix(feature.Mix(1, uint64(public)), uint64(hand))
		d.cards = prospect.OpenCards(d.cardRoom[:0], public, hand)
	} else if d.stocks == b.Stocks && d.rewards == b.Rewards {
		return
	}
	d.nearness = 0
	for i := range d.outlooks {
		if stale || d.stocks[i] != b.Stocks[i] || d.rewards[i] != b.Rewards[i] {
			d.outlooks[i] = *e.outlook(d, s, i)
			copy(d.classes[i][:], d.outlooks[i].classes[:])
		}
		d.nearness |= d.outlooks[i].nearness
	}
	d.stocks, d.rewards = b.Stocks, b.Rewards
}

func (e *Evaluator) outlook(d *subject, s *otys.State, i int) *outlook {
	b := s.Board(d.seat)
	var tokens, bonus uint64
	for _, token := range b.Rewards[i] {
		tokens, bonus = tokens+min(uint64(token), 1), bonus+uint64(e.guide.BackPrestige[token])
	}
	key := feature.Mix(d.cardsKey, bonus<<32|tokens<<24|uint64(i)<<16|uint64(b.Stocks[i]))
	o := &e.outlooks[key>>(64-outlookCacheBits)]
	if o.key != key {
		d.survey.Update(e.guide, s, d.seat, d.public, e.known.Cards)
		level := &d.survey.Levels[i]
		*o = outlook{
			key: key, nearness: level.Nearness(), best: level.Best, second: level.Second,
			kinds: level.Kinds, bonus: level.Bonus, tokenRoom: int(level.Tokens) < s.Edition.RewardSpaces,
			stockFeature:  feature.Key(i).And(int(level.Room), 7).And(int(level.Most), 5).With(bits.OnesCount8(level.Kinds), 5).In(stockGroup),
			tokensFeature: feature.Of(int(level.Tokens), 3).And(int(level.Bonus), 3).With(i, levels).In(tokensGroup),
		}
		o.findFinishes(e.guide, b.Stocks[i], d.cards)
		for kind := range o.classes {
			o.classes[kind] = uint8(o.expertClass(level, kind))
		}
	}
	return o
}

func (o *outlook) findFinishes(g *prospect.Guide, stock otys.Stock, cards []otys.Card) {
	for i, card := range cards {
		this := finish{1 << i, g.Contracts[card].Prestige + o.bonus}
		one, two := g.Wants(stock, card)
		switch o.nearness.Distance(i) {
		case 0:
			o.payable.add(this)
		case 1:
			for o.completes |= one; one != 0; one &= one - 1 {
				o.one[bits.TrailingZeros8(one)].add(this)
			}
		case 2:
			for o.doubles |= two; two != 0; two &= two - 1 {
				o.two[bits.TrailingZeros8(two)].add(this)
			}
		}
	}
}

func (o *outlook) expertClass(level *prospect.Level, kind int) int {
	if level.Room == 0 {
		return 0
	}
	switch present := int(level.Kinds >> kind & 1); level.Uses[kind] {
	case prospect.Useless:
		return 1 + present
	case prospect.Helps:
		return 3 + present
	case prospect.HelpsBest:
		return 5 + feature.Count(level.Best.Distance < 3)
	case prospect.TwoComplete:
		return 7 + feature.Count(o.two[kind].prestige > 3)
	default:
		return 9 + min(max(int(o.one[kind].prestige)-2, 0), 3)
	}
}
