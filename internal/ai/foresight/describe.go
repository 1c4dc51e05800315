package foresight

import (
	"math/bits"

	"github.com/otys-online/otys/internal/ai/feature"
	"github.com/otys-online/otys/internal/ai/network"
	"github.com/otys-online/otys/internal/ai/prospect"
	"github.com/otys-online/otys/pkg/otys"
)

const (
	anyKind = 1<<otys.Kinds - 1
	// copiesExplorer stands beside the kinds that a spy could take.
	copiesExplorer = 1 << otys.Kinds

	everyCard = 0x0101010101010101
	// readyBit is set in a card's byte of a nearness if the card can be fulfilled in the next turn.
	readyBit = 1 << (prospect.Far - 1)
)

// subject is one seat while it is being described. That takes three steps: look, describeAlone and describeContest.
type subject struct {
	feature.Standing
	seat  otys.Seat
	input network.Input

	public, hand otys.CardSet
	cardsKey     uint64
	cards        []otys.Card
	cardRoom     [prospect.MaxCards]otys.Card
	stocks       [levels]otys.Stock
	rewards      [levels][otys.MaxRewardSpaces]otys.Token
	outlooks     [levels]outlook
	nearness     prospect.Nearness
	survey       prospect.Survey

	// classes is by level and role. Roles and upgraded are by position, from 0.
	classes  [levels][32]uint8
	roles    [otys.Divers]prospect.Role
	upgraded [otys.Divers]bool
	// sides is the first feature of a diver on the side that it shows, were it of the first class.
	sides [otys.Divers]network.Feature
	// ready is what the next turn can finish on each level, and batteries what the best of it takes.
	ready     [levels]finish
	batteries [levels]uint8
	// claims is the nearness, with readyBit for what is ready.
	claims prospect.Nearness
}

func (d *subject) reset(seat otys.Seat) {
	*d = subject{seat: seat}
	for i := range d.classes {
		for role := otys.Kinds; role < roles; role++ {
			d.classes[i][role] = uint8(plainClass + role - otys.Kinds)
		}
	}
}

// offers is the tokens on one of the colony's levels.
type offers struct {
	features [2]network.Feature
	// takes has the kinds that one of them can give, and prestigious is set if one's back gives prestige.
	takes       uint8
	prestigious bool
}

func (e *Evaluator) offersAt(s *otys.State, level int) (o offers) {
	for space, token := range s.Colony.Rewards[level] {
		known := e.known.Tokens[level][space]
		o.features[space] = feature.Offer(e.guide, token, known).In(offerGroup)
		if token == known && token != otys.NoToken {
			o.takes |= e.guide.Fronts[token].Takes()
			o.prestigious = o.prestigious || e.guide.BackPrestige[token] > 0
		}
	}
	return o
}

// copies returns what a seat's spy could copy on each level that it can come to.
func (e *Evaluator) copies(s *otys.State, seat otys.Seat) (gifts [levels]uint8) {
	b, neighbours := s.Board(seat), &e.neighbours[seat-1]
	left, right := s.Board(neighbours[0]), s.Board(neighbours[1])
	for reached := waysOf(s.Edition, b).levels[b.Column.Find(otys.Spy)-1]; reached != 0; reached &= reached - 1 {
		level := bits.TrailingZeros8(reached)
		gifts[level] = e.gift(left, level) | e.gift(right, level)
	}
	return gifts
}

func (e *Evaluator) gift(b *otys.Board, level int) uint8 {
	role := e.guide.Role(b, b.Column.At(level+surfacePositions+1))
	return role.Takes() | uint8(copiesExplorer*feature.Count(role == prospect.Explores))
}

func (o *outlook) spyClass(gifts uint8) int {
	return max(feature.Count(gifts&o.best.Wants != 0), 2*feature.Count(gifts&copiesExplorer != 0),
		3*feature.Count(gifts&o.doubles != 0), 4*feature.Count(gifts&o.completes != 0))
}

// describeAlone lists the features that do not depend on how near the other seats are to the contracts.
func (e *Evaluator) describeAlone(d *subject, s *otys.State) {
	b, whole := s.Board(d.seat), &d.input.Whole
	whole.Clear()
	d.Race(whole, s, d.seat, e.target)
	d.Holdings(whole, s.Edition, b, int(b.HandCount)-d.hand.Len(), s.Edition.PublicContracts-d.public.Len())
	d.Keys(whole, s.Edition, b)
	for i := range d.roles {
		diver := b.Column.At(i + 1)
		d.roles[i], d.upgraded[i] = e.guide.Role(b, diver), b.Upgraded.Has(diver)
		d.sides[i] = feature.Key(0).AndIf(d.upgraded[i]).With(0, places).In(diverGroup)
		whole.Add(feature.Key(i).With(int(d.roles[i]), roles).AndIf(d.upgraded[i]).In(columnGroup))
	}
	wait := int(d.seat) - int(s.Turn.Seat) + int(s.Players)*feature.Count(d.Moved)
	d.input.Shared = [...]network.Feature{
		feature.Of(int(b.Batteries), 6).And(d.Reach-1, 4).In(meansGroup),
		feature.Of(int(b.Credits), 10).In(purseGroup),
		feature.Of(max(d.ToGo, 0), 20).In(needGroup),
		feature.Of(max(d.RivalToGo+1, 0)/2, 10).AndIf(d.Moved).In(hurryGroup),
		feature.Key(wait).And(int(b.NeutralKeys), 4).In(waitGroup),
	}
	e.describeLevels(d, s)
	d.describeFinish(b)
}

func (e *Evaluator) describeLevels(d *subject, s *otys.State) {
	b := s.Board(d.seat)
	market, xKey := feature.MarketFor(&s.Position, b.Credits), feature.XKey(b)
	propels, allCopies := waysOf(s.Edition, b), e.copies(s, d.seat)
	// X keys bring the sponsors down, one level at a time.
	arriving, later := e.guide.Sponsors[s.Colony.Sponsors[levels-1]], e.guide.Sponsors[s.Colony.Sponsors[levels-2]]
	for i := range d.outlooks {
		o, list, classes, offered := &d.outlooks[i], &d.input.Parts[i], &d.classes[i], &e.offers[i]
		if s.Colony.Rewards[i] != e.known.Tokens[i] {
			offered = new(e.offersAt(s, i))
		}
		copies, sponsor, ownKey := allCopies[i], e.guide.Sponsors[s.Colony.Sponsors[i]], d.Access[i] == 2
		purchase := max(feature.Count(market.Affordable&o.best.Wants != 0), 2*feature.Count(market.Affordable&o.completes != 0))
		find := feature.Count(offered.takes != 0) + feature.Count(offered.takes&o.completes != 0)
		classes[prospect.Trades] = uint8(traderClass + 3*market.Sale(o.kinds) + purchase)
		classes[prospect.Draws] = uint8(spyClass + o.spyClass(copies))
		classes[prospect.Explores] = uint8(explorerClass + 3*feature.Count(offered.prestigious && o.tokenRoom) + find)

		ways := &propels.to[i]
		for at := range ways {
			list[at] = network.Feature(classes[d.roles[at]%32])*flags*places + d.sides[at] + network.Feature(ways[at].place)
		}
		list[stockSlot], list[tokensSlot] = o.stockFeature, o.tokensFeature
		list[firstOfferSlot], list[secondOfferSlot] = offered.features[0], offered.features[1]
		list[keySlot] = feature.Of(d.UntilCleared, 7).AndIf(ownKey).In(keyGroup)
		list[sponsorSlot] = feature.Key(sponsor).AndIf(ownKey).In(sponsorGroup)
		list[arrivingSlot] = feature.Key(arriving).With(xKey, xKeys).In(arrivingGroup)
		list[laterSlot] = feature.Key(later).In(laterGroup)

		d.ready[i], d.batteries[i] = o.payable, 0
		doubled := ownKey && sponsor == prospect.Doubles || xKey > 0 && arriving == prospect.Doubles
		if d.Access[i] > 0 && (o.completes != 0 || doubled && o.doubles != 0) {
			d.findReady(i, ways, sources{market.Affordable, copies & anyKind, offered.takes, doubled, b.Credits > 0})
		}
		arriving, later = sponsor, arriving
	}
}

// sources is the kinds that a level can get other than from their experts.
type sources struct {
	bought, copied, explored uint8
	// doubled is set if the diver can work twice, and solvent if the seat can pay a basic spy or explorer.
	doubled, solvent bool
}

// findReady works out the contracts that one of the divers could finish on a level.
func (d *subject) findReady(level int, ways *[otys.Divers]way, from sources) {
	o, ready := &d.outlooks[level], &d.ready[level]
	for at, way := range ways {
		if way.batteries == outOfReach {
			continue
		}
		once, paid := d.roles[at].Takes(), from.solvent || d.upgraded[at]
		twice := once
		switch role := d.roles[at]; {
		case role == prospect.Trades:
			once = from.bought
		case role == prospect.Draws && paid:
			once, twice = from.copied, from.copied
		case role == prospect.Explores && paid:
			once = from.explored
		}
		var found finish
		for once &= o.completes; once != 0; once &= once - 1 {
			found.add(o.one[bits.TrailingZeros8(once)])
		}
		for twice &= o.doubles; twice != 0 && from.doubled; twice &= twice - 1 {
			found.add(o.two[bits.TrailingZeros8(twice)])
		}
		if found.prestige > ready.prestige || found.prestige == ready.prestige && way.batteries < d.batteries[level] {
			d.batteries[level] = way.batteries
		}
		ready.add(found)
	}
}

// describeFinish tells how near the next contract would bring the target.
func (d *subject) describeFinish(b *otys.Board) {
	var ready finish
	bonus, shortest, nearest := 0, 1<<30, 0
	for i := range d.outlooks {
		aim := &d.outlooks[i].best
		if way := max(d.ToGo-int(aim.Prestige), 0) + 2*int(aim.Distance); way < shortest {
			shortest, nearest = way, i
		}
		bonus += int(d.outlooks[i].bonus)
		ready.add(d.ready[i])
	}
	aim, whole := &d.outlooks[nearest].best, &d.input.Whole
	whole.Add(feature.Of(int(aim.Distance), 4).And(max(d.ToGo-int(aim.Prestige), 0), 7).With(d.Access[nearest], feature.Accesses).AndIf(d.Moved).In(finishGroup))
	whole.Add(feature.Of(max(d.ToGo-int(ready.prestige)+3, 0), 12).AndIf(ready.cards != 0).AndIf(d.Moved).In(sprintGroup))
	whole.Add(feature.Of(b.ResourceCount(), 12).And(bonus, 5).In(assetsGroup))

	d.claims = d.nearness
	for cards := ready.cards; cards != 0; cards &= cards - 1 {
		d.claims |= readyBit << (8 * bits.TrailingZeros8(cards))
	}
}

// threat is what the other seats mind of the claims: whether each public contract is two resources away, one, or ready.
func (d *subject) threat() prospect.Nearness {
	return d.claims & (0b11100 * everyCard) & (1<<(8*d.public.Len()) - 1)
}

// describeContest lists the other features, given the union of the other seats' threats.
func (e *Evaluator) describeContest(d *subject, rivals prospect.Nearness) {
	var threatTo [prospect.MaxCards]uint8
	var contested uint8
	for i, card := range d.cards {
		threat := threats - 1
		if d.public.Has(card) {
			threat = bits.Len8(uint8(rivals>>(8*i)) >> 2)
		}
		threatTo[i] = uint8(threat)
		contested |= uint8(feature.Count(threat == threats-2)) << i
		c, state := &e.guide.Contracts[card], d.nearness.Distance(i)
		if state > 0 { // Between payable and one resource away comes ready.
			state = 1 + d.claims.Distance(i)
		}
		d.input.Whole.Add(feature.Key(state).And(int(c.Prestige), 7).With(threat, threats).AndIf(c.Extras).In(contractGroup))
	}
	for i := range d.outlooks {
		best, second, list, ready := &d.outlooks[i].best, &d.outlooks[i].second, &d.input.Parts[i], d.ready[i]
		nearerElsewhere := d.nearness.Distance(int(best.Index)) < int(best.Distance)
		list[bestAimSlot] = feature.Key(best.Distance).And(int(best.Prestige), payoffs).With(int(threatTo[best.Index]), threats).AndIf(nearerElsewhere).In(bestAimGroup)
		list[secondAimSlot] = feature.Key(second.Distance).And(int(second.Prestige), payoffs).With(int(threatTo[second.Index]), threats).In(secondAimGroup)
		list[readySlot] = feature.Of(int(ready.prestige), payoffs).With(int(d.batteries[i]), 3).AndIf(ready.cards&contested != 0).In(readyGroup)
	}
}
