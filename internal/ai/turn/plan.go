// Package turn searches the ways to play the rest of one turn.
//
// It plans without looking at what a move would reveal: a card or token that turns up on the way counts as
// unknown. The caller plays a plan up to such a move, and then plans again.
package turn

import "github.com/otys-online/otys/pkg/otys"

// maxPlanMoves cuts a longer plan short. Its player then plans again.
const maxPlanMoves = 13

// Plan is some moves up to the first that must end a Play, and the score of the best turn that they begin.
type Plan struct {
	Score  float32
	length uint8
	moves  [maxPlanMoves]otys.Move
}

// PlanOf returns the plan of one move, with no score.
func PlanOf(move otys.Move) Plan { return Plan{length: 1, moves: [maxPlanMoves]otys.Move{move}} }

// Moves lists the plan's moves.
func (p *Plan) Moves() []otys.Move { return p.moves[:p.length] }

// Last is the plan's last move.
func (p *Plan) Last() otys.Move { return p.moves[p.length-1] }

// Apply makes the plan's moves.
func (p *Plan) Apply(s *otys.State) {
	for _, move := range p.Moves() {
		s.Apply(move)
	}
}

// Known is the cards and tokens that were in sight when planning began.
type Known struct {
	Cards  otys.CardSet
	Tokens [otys.Levels][2]otys.Token
}

// KnownIn returns what is in sight in a state. It includes every hand, so a bot passes a sampled state.
func KnownIn(s *otys.State) Known {
	known := Known{Tokens: s.Colony.Rewards}
	for _, card := range s.PublicContracts() {
		known.Cards |= 1 << card
	}
	for seat := range otys.Seat(s.Players) {
		known.Cards |= s.Hand(seat + 1)
	}
	if s.Turn.Step == otys.StepKeep {
		view := s.View(s.Turn.Seat)
		for _, card := range view.DrawnCards() {
			known.Cards |= 1 << card
		}
	}
	return known
}

// Judge scores the ends of a turn for one seat. Scores are on the scale of the log-odds of winning.
type Judge interface {
	// Begin starts on the turns that a seat can play from a position.
	Begin(start *otys.State, seat otys.Seat, known Known)
	// Score judges a position that such a turn leads to. The game is not over in it.
	Score(end *otys.State) float32
}

// FinalScore is the score of a finished game, beyond any that a judge gives.
// The margin counts a little, so that a bot plays on sensibly when the result is certain.
func FinalScore(s *otys.State, seat otys.Seat) float32 {
	const certain, perPrestige = 12, 1.0 / 16
	margin := s.Board(seat).Prestige - BestRival(&s.Position, seat)
	score := float32(float32(min(max(margin, -32), 32)) * perPrestige)
	switch share := WinShare(&s.Position, seat); share {
	case 0:
		return score - certain
	case 1:
		return score + certain
	default:
		return LogOdds(share)
	}
}

// WinShare is a seat's share of the first place as the game stands.
func WinShare(p *otys.Position, seat otys.Seat) float32 {
	if p.Place(seat) != 1 {
		return 0
	}
	var winners float32
	for other := range otys.Seat(p.Players) {
		if p.Place(other+1) == 1 {
			winners++
		}
	}
	return 1 / winners
}

// BestRival is the most prestige among the other seats.
func BestRival(p *otys.Position, seat otys.Seat) (best int32) {
	for i := range p.Players {
		if otys.Seat(i+1) != seat {
			best = max(best, p.Boards[i].Prestige)
		}
	}
	return best
}
