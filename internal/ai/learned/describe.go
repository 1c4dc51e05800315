package learned

import (
	"github.com/otys-online/otys/internal/ai/network"
	"github.com/otys-online/otys/internal/ai/prospect"
	"github.com/otys-online/otys/pkg/otys"
)

const surfacePositions = otys.Divers - otys.Levels

// subject is one seat in one position, while it is being described. The steps fill in what later ones need.
type subject struct {
	*Evaluator
	features *boardList
	state    *otys.State
	seat     otys.Seat
	board    *otys.Board
	survey   *prospect.Survey

	stage, toGo, rivalToGo int
	moved                  bool
	untilCleared, reach    int
	access                 [levels]int
	// roles and upgraded are by position, from 0. Below the column is a role that no diver has.
	roles    [otys.Divers + 1]prospect.Role
	upgraded [otys.Divers + 1]bool
	// positions is the reverse of roles. A role that no diver has is far away.
	positions [roles]int8
	nearness  prospect.Nearness
	threats   [prospect.MaxCards]uint8
}

// describe lists the features of a seat. Every seat's survey must be up to date.
func (e *Evaluator) describe(out *description, s *otys.State, seat otys.Seat) {
	d := subject{Evaluator: e, features: &out.board, state: s, seat: seat, board: s.Board(seat), survey: &e.surveys[seat-1]}
	out.board.count, out.prestige = 0, float32(d.board.Prestige)
	d.race()
	d.holdings()
	d.keys()
	d.column()
	d.contracts()
	d.outlooks()
	d.levels(&out.levels)
}

func (d *subject) race() {
	s, f := d.state, d.features
	var rival int32 // twice the best rival's prestige, plus 1 if they sit later
	for i := range s.Players {
		if other := otys.Seat(i + 1); other != d.seat {
			rival = max(rival, 2*s.Boards[i].Prestige+int32(count(other > d.seat)))
		}
	}
	d.toGo, d.rivalToGo, d.moved = d.target-int(d.board.Prestige), d.target-int(rival/2), d.seat < s.Turn.Seat
	d.stage = min(max(min(d.toGo, d.rivalToGo), 0)/4, stages-1)
	endgame := 0
	if s.IsLastRound() {
		endgame = 1 + count(d.moved)
	}

	const beyond = 7 // how far past the target is told apart
	f.add(key(s.Players-2).with(int(d.seat-1), seats).with(int(s.Turn.Seat-1), seats).in(turnOrderGroup))
	f.add(of(max(d.toGo+beyond, 0), toGos).andIf(d.moved).in(ownRaceGroup))
	f.add(of(max(d.rivalToGo+beyond, 0), toGos).andIf(d.moved).in(rivalRaceGroup))
	f.add(of(max(int(2*d.board.Prestige-rival)+margins/2, 0), margins).with(endgame, endgames).in(marginGroup))
}

func (d *subject) holdings() {
	b, f, e := d.board, d.features, d.state.Edition
	d.reach = e.Mechanic[b.Mechanic]
	f.add(of(int(b.Credits), 16).with(d.stage, stages).in(creditsGroup))
	f.add(of(int(b.Batteries), 10).with(d.stage, stages).in(batteriesGroup))
	f.add(of(int(b.NeutralKeys), 6).with(d.stage, stages).in(neutralsGroup))
	f.add(of(d.reach-1, 5).and(int(b.Batteries), 4).with(d.stage, stages).in(mechanicGroup))
	f.add(of(e.Hacker[b.Hacker], 7).with(d.stage, stages).in(hackerGroup))

	unknownInHand, unknownPublic := (d.state.Hand(d.seat) &^ d.known.Cards).Len(), e.PublicContracts-d.survey.Public
	f.add(of(int(b.HandCount), 4).and(unknownInHand, 3).and(unknownPublic, 3).with(d.stage, stages).in(handGroup))
}

func (d *subject) keys() {
	b := d.board
	hasX, ownKeys := !b.SpentKeys.Has(otys.XKey), 0
	for i := range levels {
		own := count(!b.SpentKeys.Has(otys.Key(i + 1)))
		d.access[i] = max(2*own, count(hasX), count(b.NeutralKeys > 0))
		ownKeys += own
	}
	d.untilCleared = max(d.state.Edition.Hacker[b.Hacker]-b.KeysOnTrack(), 1)
	d.features.add(of(d.untilCleared, 7).with(ownKeys, 6).andIf(hasX).andIf(b.NeutralKeys > 0).in(keysGroup))
}

func (d *subject) column() {
	const farAway = 100
	for role := range d.positions {
		d.positions[role] = farAway
	}
	d.roles[otys.Divers] = prospect.Role(roles)
	for i := range otys.Divers {
		diver := d.board.Column.At(i + 1)
		role, upgraded := d.guide.Role(d.board, diver), d.board.Upgraded.Has(diver)
		d.roles[i], d.upgraded[i], d.positions[role] = role, upgraded, int8(i)
		d.features.add(key(i).with(int(role), roles).andIf(upgraded).in(diverGroup))
	}
}

func (d *subject) contracts() {
	var rivals prospect.Nearness
	for i := range d.state.Players {
		if otys.Seat(i+1) != d.seat {
			rivals |= d.surveys[i].Nearness()
		}
	}
	d.nearness = d.survey.Nearness()
	for i, card := range d.survey.Cards {
		threat := threats - 1
		if i < d.survey.Public {
			threat = min(max(rivals.Distance(i), 1), 3) - 1
		}
		d.threats[i] = uint8(threat)
		c := &d.guide.Contracts[card]
		d.features.add(key(d.nearness.Distance(i)).and(int(c.Size-1), 6).and(int(c.Prestige), 7).with(threat, threats).andIf(c.Extras).in(contractGroup))
	}
}

// outlooks sums up the levels for the board's network, which knows that only one can be played in a turn.
func (d *subject) outlooks() {
	var bonus int
	var finish network.Feature
	shortest := 1 << 30
	for i := range d.survey.Levels {
		level := &d.survey.Levels[i]
		aim, near := &level.Best, (*[3]prospect.Role)(d.roles[i+surfacePositions-1:])
		expert := max(2*count(near[1].Takes()&aim.Wants != 0), count((near[0].Takes()|near[2].Takes())&aim.Wants != 0))
		d.features.add(key(aim.Distance).and(int(aim.Prestige), payoffs).with(expert, 3).with(d.access[i], accesses).in(outlookGroup))

		// The contract that would bring the target nearest soonest.
		left := max(d.toGo-int(aim.Prestige), 0)
		if way := left + 2*int(aim.Distance); way < shortest {
			shortest, finish = way, of(int(aim.Distance), 4).and(left, 7).with(d.access[i], accesses).andIf(d.moved).in(finishGroup)
		}
		bonus += int(level.Bonus)
	}
	d.features.add(finish)
	d.features.add(of(d.board.ResourceCount(), 12).and(bonus, 5).in(assetsGroup))
}
