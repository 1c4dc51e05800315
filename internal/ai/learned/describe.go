package learned

import (
	"math/bits"

	"github.com/otys-online/otys/internal/ai/prospect"
	"github.com/otys-online/otys/pkg/otys"
)

const surfacePositions = otys.Divers - otys.Levels

// subject is one seat in one position, while it is being described.
type subject struct {
	*Evaluator
	features *Features
	state    *otys.State
	seat     otys.Seat
	board    *otys.Board
	survey   *prospect.Survey

	stage, toGo int
	moved       bool
	// roles is by position in the column, from 0, and has one more so that level 5 has a diver below it.
	roles [otys.Divers + 1]prospect.Role
	// trader and explorer are the positions of those roles, from 0.
	trader, explorer int
	access           [levels]int
}

// describe lists the features of a seat. Every seat's survey must be up to date.
func (e *Evaluator) describe(f *Features, s *otys.State, seat otys.Seat) {
	f.count = 0
	d := subject{Evaluator: e, features: f, state: s, seat: seat, board: s.Board(seat), survey: &e.surveys[seat-1]}
	d.race()
	d.holdings()
	d.column()
	d.finish()
	for i := range levels {
		d.sponsor(i)
		d.aims(i)
		d.tokens(i)
	}
	d.store()
	d.contracts()
}

func (d *subject) race() {
	s, f := d.state, d.features
	var rival int32 // twice the best rival's prestige, plus 1 if they sit later
	for i := range s.Players {
		if other := otys.Seat(i + 1); other != d.seat {
			rival = max(rival, 2*s.Boards[i].Prestige+int32(count(other > d.seat)))
		}
	}
	rivalToGo := d.target - int(rival/2)
	d.toGo, d.moved = d.target-int(d.board.Prestige), d.seat < s.Turn.Seat
	d.stage = min(max(min(d.toGo, rivalToGo), 0)/4, stages-1)
	endgame := 0
	if s.IsLastRound() {
		endgame = 1 + count(d.moved)
	}

	const beyond = 7 // how far past the target is told apart
	f.add(turnOrderGroup, key(s.Players-2).and(int(d.seat-1), seats).and(int(s.Turn.Seat-1), seats))
	f.add(ownRaceGroup, of(max(d.toGo+beyond, 0), toGos).andIf(d.moved))
	f.add(rivalRaceGroup, of(max(rivalToGo+beyond, 0), toGos).andIf(d.moved))
	f.add(marginGroup, of(max(int(2*d.board.Prestige-rival)+margins/2, 0), margins).and(endgame, endgames))
}

func (d *subject) holdings() {
	b, f, e := d.board, d.features, d.state.Edition
	f.add(creditsGroup, of(int(b.Credits), 16).and(d.stage, stages))
	f.add(batteriesGroup, of(int(b.Batteries), 10).and(d.stage, stages))
	f.add(neutralsGroup, of(int(b.NeutralKeys), 6).and(d.stage, stages))
	f.add(mechanicGroup, of(e.Mechanic[b.Mechanic]-1, 5).and(int(b.Batteries), 4).and(d.stage, stages))
	f.add(hackerGroup, of(e.Hacker[b.Hacker], 7).and(d.stage, stages))

	hasX, ownKeys := !b.SpentKeys.Has(otys.XKey), 0
	for i := range levels {
		d.access[i] = count(hasX || b.NeutralKeys > 0)
		if !b.SpentKeys.Has(otys.Key(i + 1)) {
			d.access[i] = 2
			ownKeys++
		}
	}
	untilCleared := max(e.Hacker[b.Hacker]-b.KeysOnTrack(), 1)
	f.add(keysGroup, of(untilCleared, 7).and(ownKeys, 6).andIf(hasX).andIf(b.NeutralKeys > 0))

	unknownInHand := (d.state.Hand(d.seat) &^ d.known.Cards).Len()
	f.add(handGroup, of(int(b.HandCount), 4).and(unknownInHand, 3).and(e.PublicContracts-d.survey.Public, 3).and(d.stage, stages))
}

func (d *subject) column() {
	d.roles[otys.Divers] = prospect.GivesCredits
	for i := range otys.Divers {
		diver := d.board.Column.At(i + 1)
		role := d.guide.Role(d.board, diver)
		d.roles[i] = role
		switch role {
		case prospect.Trades:
			d.trader = i
		case prospect.Explores:
			d.explorer = i
		}
		d.features.add(diverGroup, key(i).and(int(role), roles).andIf(d.board.Upgraded.Has(diver)).and(max(d.stage-1, 0), 3))
	}
}

// finish tells how near the contract is that would leave the least to go.
func (d *subject) finish() {
	distance, left, access := 3, 6, 0
	for i := range d.survey.Levels {
		aim := &d.survey.Levels[i].Best
		if rest := max(d.toGo-int(aim.Prestige), 0); aim.Distance < 3 && rest+2*int(aim.Distance) < left+2*distance {
			distance, left, access = int(aim.Distance), rest, d.access[i]
		}
	}
	d.features.add(finishGroup, key(distance).and(left, 7).and(access, accesses).andIf(d.moved))
}

func (d *subject) sponsorAt(i int) prospect.Role {
	return d.guide.Sponsors[d.state.Colony.Sponsors[i]]
}

func (d *subject) sponsor(i int) {
	sponsor, role := int(d.sponsorAt(i)), d.roles[i+surfacePositions]
	// Experts are told apart only by whether the level wants what they take.
	diver := int(role) - otys.Kinds + 2
	if role < otys.Kinds {
		diver = count(role.Takes()&d.survey.Levels[i].Best.Wants != 0)
	}
	upgraded := d.board.Upgraded.Has(d.board.Column.OnLevel(otys.Level(i + 1)))
	d.features.add(sponsorGroup, key(i).and(sponsor, roles).and(d.access[i], accesses))
	d.features.add(pairingGroup, key(sponsor).and(diver, roles-otys.Kinds+2).andIf(upgraded).andIf(d.access[i] == 2))
}

func (d *subject) aims(i int) {
	f, level := d.features, &d.survey.Levels[i]
	best, second := &level.Best, &level.Second
	f.add(stockGroup, key(i).and(int(level.Room), 7).and(int(level.Most), 5).and(bits.OnesCount8(level.Kinds), 5))

	// The divers from two above the level to one below it.
	near := (*[4]prospect.Role)(d.roles[i+surfacePositions-2:])
	var wanted key
	for _, role := range near {
		wanted = wanted.andIf(role.Takes()&best.Wants != 0)
	}
	reach := max(2*int(wanted>>1&1), count(wanted&0b0101 != 0))
	// The doubling sponsor is here, or comes here with an X key.
	doubles := max(2*count(d.sponsorAt(i) == prospect.Doubles), count(d.sponsorAt((i+levels-1)%levels) == prospect.Doubles))

	f.add(bestAimGroup, key(best.Distance).and(int(best.Prestige), payoffs).andIf(best.InHand).and(reach, 3).and(d.access[i], accesses))
	f.add(secondAimGroup, key(second.Distance).and(int(second.Prestige), payoffs).andIf(second.InHand).andIf(near[2].Takes()&second.Wants != 0))
	f.add(expertsGroup, key(best.Distance).and(int(wanted), 16).andIf(d.access[i] == 2).and(doubles, 3))
}

// offset says where a diver is as seen from a level: 0 for four or more above, up to 6 for two or more below.
func offset(position, level int) int { return max(position-level-surfacePositions+4, 0) }

func (d *subject) tokens(i int) {
	level := &d.survey.Levels[i]
	if level.Tokens > 0 {
		d.features.add(tokensGroup, key(i).and(int(level.Tokens-1), 3).and(int(level.Bonus), 3).and(d.stage, stages))
	}
	// The colony's tokens matter only near the explorer, or with a sponsor that claims them.
	from := offset(d.explorer, i)
	if d.sponsorAt(i) == prospect.Claims {
		from = 0
	} else if from < 2 || from > 5 {
		return
	}
	for space, token := range d.state.Colony.Rewards[i] {
		switch {
		case token != d.known.Tokens[i][space]:
			d.features.add(colonyGroup, key(roles).andIf(false).and(from, offsets))
		case token != otys.NoToken:
			d.features.add(colonyGroup, key(d.guide.Fronts[token]).andIf(d.guide.BackPrestige[token] > 0).and(from, offsets))
		}
	}
}

func (d *subject) store() {
	var prestigious, inStock, affordable uint8 // kinds
	store := &d.state.Edition.Store
	for kind, inRow := range d.state.Colony.Store {
		if store.Sell[min(int(inRow), len(store.Sell)-1)].Prestige > 0 {
			prestigious |= 1 << kind
		}
		if inRow > 0 {
			inStock |= 1 << kind
			affordable |= uint8(count(store.Buy[inRow-1] <= int(d.board.Credits))) << kind
		}
	}
	for i := range levels {
		level := &d.survey.Levels[i]
		sale := count(level.Kinds != 0) + count(level.Kinds&prestigious != 0)
		purchase := count(level.Best.Wants&inStock != 0) + count(level.Best.Wants&affordable != 0)
		d.features.add(storeGroup, of(offset(d.trader, i), offsets).and(sale, 3).and(purchase, 3).and(max(int(level.Best.Distance)-1, 0), 3))
	}
}

func (d *subject) contracts() {
	var rivals prospect.Nearness
	for i := range d.state.Players {
		if otys.Seat(i+1) != d.seat {
			rivals |= d.surveys[i].Nearness()
		}
	}
	own := d.survey.Nearness()
	for i, card := range d.survey.Cards {
		const inHand = 3
		threat := inHand
		if i < d.survey.Public {
			threat = min(max(rivals.Distance(i), 1), 3) - 1
		}
		contract := &d.guide.Contracts[card]
		d.features.add(contractGroup, key(own.Distance(i)).and(int(contract.Size-1), 6).and(int(contract.Prestige), 7).and(threat, 4).andIf(contract.Extras))
	}
}
