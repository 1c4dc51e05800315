package learned

import (
	"github.com/otys-online/otys/internal/ai/feature"
	"github.com/otys-online/otys/internal/ai/network"
	"github.com/otys-online/otys/internal/ai/prospect"
	"github.com/otys-online/otys/pkg/otys"
)

const surfacePositions = otys.Divers - otys.Levels

// subject is one seat in one position, while it is being described. The steps fill in what later ones need.
type subject struct {
	*Evaluator
	feature.Standing
	features *network.List
	state    *otys.State
	seat     otys.Seat
	board    *otys.Board
	survey   *prospect.Survey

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
	out.board.Clear()
	out.prestige = float32(d.board.Prestige)
	d.Race(d.features, s, seat, e.target)
	d.Holdings(d.features, s.Edition, d.board, (s.Hand(seat) &^ e.known.Cards).Len(), s.Edition.PublicContracts-d.survey.Public)
	d.Keys(d.features, s.Edition, d.board)
	d.column()
	d.contracts()
	d.outlooks()
	d.levels(&out.levels)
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
		d.features.Add(feature.Key(i).With(int(role), roles).AndIf(upgraded).In(diverGroup))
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
		d.features.Add(feature.Key(d.nearness.Distance(i)).And(int(c.Size-1), 6).And(int(c.Prestige), 7).With(threat, threats).AndIf(c.Extras).In(contractGroup))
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
		expert := max(2*feature.Count(near[1].Takes()&aim.Wants != 0), feature.Count((near[0].Takes()|near[2].Takes())&aim.Wants != 0))
		d.features.Add(feature.Key(aim.Distance).And(int(aim.Prestige), payoffs).With(expert, 3).With(d.Access[i], accesses).In(outlookGroup))

		// The contract that would bring the target nearest soonest.
		left := max(d.ToGo-int(aim.Prestige), 0)
		if way := left + 2*int(aim.Distance); way < shortest {
			shortest, finish = way, feature.Of(int(aim.Distance), 4).And(left, 7).With(d.Access[i], accesses).AndIf(d.Moved).In(finishGroup)
		}
		bonus += int(level.Bonus)
	}
	d.features.Add(finish)
	d.features.Add(feature.Of(d.board.ResourceCount(), 12).And(bonus, 5).In(assetsGroup))
}
