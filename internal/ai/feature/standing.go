package feature

import (
	"github.com/otys-online/otys/internal/ai/network"
	"github.com/otys-online/otys/internal/ai/turn"
	"github.com/otys-online/otys/pkg/otys"
)

// The ranges of the numbers in a standing's features.
const (
	stages   = 4  // of the race, by the prestige that the leader lacks
	toGos    = 32 // prestige short of the target, or past it
	margins  = 34 // over the best rival, in halves
	endgames = 3  // not the last round; the last, before the seat's turn; after it
	seats    = otys.MaxPlayers
	// Accesses to a level: by no key, by an X key, by its own.
	Accesses = 3
)

// The first feature of each group. A group's size is on the line of the next.
const (
	turnOrderGroup = 0
	ownRaceGroup   = turnOrderGroup + 3*seats*seats
	rivalRaceGroup = ownRaceGroup + toGos*Flags
	marginGroup    = rivalRaceGroup + toGos*Flags
	creditsGroup   = marginGroup + margins*endgames
	batteriesGroup = creditsGroup + 16*stages
	neutralsGroup  = batteriesGroup + 10*stages
	mechanicGroup  = neutralsGroup + 6*stages
	hackerGroup    = mechanicGroup + 5*4*stages
	keysGroup      = hackerGroup + 7*stages
	handGroup      = keysGroup + 7*6*Flags*Flags
	// StandingFeatures is the first feature that is free for others.
	StandingFeatures = handGroup + 4*3*3*stages
)

// Target is the prestige that the race is taken to end at. A distant target, or one that the last round will come
// before, is replaced by one that the models know.
func Target(p *otys.Position) int {
	const longestRace = 18
	lead, roundsLeft := int(turn.BestRival(p, otys.Spectator)), p.Edition.LastRound-int(p.Round)
	return min(p.Edition.TargetPrestige, lead+longestRace, lead+2*roundsLeft)
}

// Standing is a seat's place in the race, and its means. Each method lists some features, and fills in what later ones need.
type Standing struct {
	ToGo, RivalToGo int
	// Moved is set if the seat has had its turn in this round.
	Moved               bool
	UntilCleared, Reach int
	Access              [otys.Levels]int

	stage int
}

// Race comes first.
func (d *Standing) Race(f *network.List, s *otys.State, seat otys.Seat, target int) {
	var rival int32 // twice the best rival's prestige, plus 1 if they sit later
	for i := range s.Players {
		if other := otys.Seat(i + 1); other != seat {
			rival = max(rival, 2*s.Boards[i].Prestige+int32(Count(other > seat)))
		}
	}
	prestige := s.Board(seat).Prestige
	d.ToGo, d.RivalToGo, d.Moved = target-int(prestige), target-int(rival/2), seat < s.Turn.Seat
	d.stage = min(max(min(d.ToGo, d.RivalToGo), 0)/4, stages-1)
	endgame := 0
	if s.IsLastRound() {
		endgame = 1 + Count(d.Moved)
	}

	const beyond = 7 // how far past the target is told apart
	f.Add(Key(s.Players-2).With(int(seat-1), seats).With(int(s.Turn.Seat-1), seats).In(turnOrderGroup))
	f.Add(Of(max(d.ToGo+beyond, 0), toGos).AndIf(d.Moved).In(ownRaceGroup))
	f.Add(Of(max(d.RivalToGo+beyond, 0), toGos).AndIf(d.Moved).In(rivalRaceGroup))
	f.Add(Of(max(int(2*prestige-rival)+margins/2, 0), margins).With(endgame, endgames).In(marginGroup))
}

// Holdings is told how many contracts in the hand, and how many public ones, are not known yet.
func (d *Standing) Holdings(f *network.List, e *otys.Edition, b *otys.Board, unknownInHand, unknownPublic int) {
	d.Reach = e.Mechanic[b.Mechanic]
	f.Add(Of(int(b.Credits), 16).With(d.stage, stages).In(creditsGroup))
	f.Add(Of(int(b.Batteries), 10).With(d.stage, stages).In(batteriesGroup))
	f.Add(Of(int(b.NeutralKeys), 6).With(d.stage, stages).In(neutralsGroup))
	f.Add(Of(d.Reach-1, 5).And(int(b.Batteries), 4).With(d.stage, stages).In(mechanicGroup))
	f.Add(Of(e.Hacker[b.Hacker], 7).With(d.stage, stages).In(hackerGroup))
	f.Add(Of(int(b.HandCount), 4).And(unknownInHand, 3).And(unknownPublic, 3).With(d.stage, stages).In(handGroup))
}

// Keys tells of the keys that can be played, and of the Hacker track.
func (d *Standing) Keys(f *network.List, e *otys.Edition, b *otys.Board) {
	hasX, ownKeys := !b.SpentKeys.Has(otys.XKey), 0
	for i := range d.Access {
		own := Count(!b.SpentKeys.Has(otys.Key(i + 1)))
		d.Access[i] = max(2*own, Count(hasX), Count(b.NeutralKeys > 0))
		ownKeys += own
	}
	d.UntilCleared = max(e.Hacker[b.Hacker]-b.KeysOnTrack(), 1)
	f.Add(Of(d.UntilCleared, 7).With(ownKeys, 6).AndIf(hasX).AndIf(b.NeutralKeys > 0).In(keysGroup))
}

// XKey is 2 if a board has its own X key, 1 if it has only a neutral one, and otherwise 0.
func XKey(b *otys.Board) int {
	return max(2*Count(!b.SpentKeys.Has(otys.XKey)), Count(b.NeutralKeys > 0))
}
