package match

import (
	"github.com/otys-online/otys/internal/housebot"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/refusal"
)

// maxMoves is above the longest turn of any edition's sensible play: 99 propellers and a hand of contracts.
const maxMoves = 256

// Play is a request to make moves.
type Play struct {
	ActorID string
	// Seat is the seat that the actor names, or 0 for the one to move.
	Seat  int32
	Seq   int32
	Moves []otys.Move
	// BotVersion is empty unless a bot's worker sent the play.
	BotVersion string
}

// ParseMoves reads the moves of a request, which must have at least some.
func (h *Header) ParseMoves(texts []string, least int) ([]otys.Move, error) {
	if len(texts) < least || len(texts) > maxMoves {
		return nil, refusal.MoveCount(len(texts), least, maxMoves)
	}
	moves := make([]otys.Move, len(texts))
	for i, text := range texts {
		var err error
		if moves[i], err = h.Edition.ParseMove(text); err != nil {
			return nil, refusal.OfMove(err)
		}
	}
	return moves, nil
}

// ProposePlay returns the entry for a play, or the reason against it.
func (m *Match) ProposePlay(play Play, now Moment) (Entry, error) {
	if err := m.check(play, now, true); err != nil {
		return Entry{}, err
	}
	entry := m.nextEntry(rulesv1.EntryKind_ENTRY_KIND_PLAY, m.SeatToMove(), play.ActorID, play.Moves, now)
	entry.BotVersion = play.BotVersion
	return entry, nil
}

// check tries the mover's moves on a copy of the game.
func (m *Match) check(play Play, now Moment, storing bool) error {
	if err := m.checkTurn(play, now); err != nil {
		return err
	}
	_, err := m.stageFrom(m.state, play.Moves, storing)
	return err
}

// stageFrom plays moves from a state. No refusal depends on what the mover cannot see: moves are only tried
// up to the first that shows something hidden, and that one only if it is the last and is going to be stored.
func (m *Match) stageFrom(state otys.State, moves []otys.Move, storing bool) (otys.State, error) {
	for i, move := range moves {
		if i < len(moves)-1 && state.MustBeLast(move) {
			return state, refusal.MoveMustBeLast(m.Edition.FormatMove(move))
		}
		if err := state.Check(move); err != nil {
			return state, refusal.OfMove(err)
		}
		if !storing && state.Reveals(move) {
			return state, refusal.MoveReveals(m.Edition.FormatMove(move))
		}
		state.Apply(move)
	}
	return state, nil
}

func (m *Match) checkTurn(play Play, now Moment) error {
	mover := m.SeatToMove()
	switch {
	case m.Over():
		return refusal.MatchOver()
	case play.Seq != m.Seq():
		return refusal.WrongSeq(int(play.Seq), int(m.Seq()))
	case play.Seat != 0 && play.Seat != int32(mover):
		return refusal.NotYourTurn(int(mover))
	case m.controller(mover) == play.ActorID && (!m.Overdue(now.Uptime) || m.AwaitsWorker()): // A worker may answer until it is replaced.
		return nil
	case m.holds(play.ActorID, mover):
		return refusal.TimeRanOut()
	case m.CheckSeat(play.ActorID, 0) == nil && len(m.HeldSeats(play.ActorID)) == 0:
		return refusal.YouLeft()
	default:
		return refusal.NotYourTurn(int(mover))
	}
}

// ProposeResignation returns the entry in which an account leaves a seat of its own: the named one, or its only one.
// It returns no entry if that has happened already.
func (m *Match) ProposeResignation(accountID string, named int32, now Moment) (Entry, error) {
	if err := m.CheckSeat(accountID, named); err != nil {
		return Entry{}, err
	}
	seat, owned := otys.Seat(named), 0
	for s := range m.allSeats() {
		if named == 0 && m.owner(s) == accountID {
			seat, owned = s, owned+1
		}
	}
	switch {
	case owned > 1:
		return Entry{}, refusal.SeatNeeded()
	case !m.holds(accountID, seat):
		return Entry{}, nil
	case m.Over():
		return Entry{}, refusal.MatchOver()
	case housebot.IsAdded(accountID): // Otherwise a position that crashes its program would be a rated win, as often as one likes.
		return m.replacement(seat, now), nil
	}
	return m.nextEntry(rulesv1.EntryKind_ENTRY_KIND_RESIGNATION, seat, accountID, nil, now), nil
}

// ProposeWithdrawal returns the next entry that takes a banned or deleted account out of the match, or none if it is out.
func (m *Match) ProposeWithdrawal(accountID string, now Moment) (Entry, error) {
	if held := m.HeldSeats(accountID); len(held) > 0 && !m.Over() {
		return m.ProposeResignation(accountID, int32(held[0]), now)
	}
	return Entry{}, nil
}

// ProposeTimeOut returns the entry for a deadline that has come, and otherwise none.
func (m *Match) ProposeTimeOut(now Moment) (Entry, error) {
	if !m.Overdue(now.Uptime) {
		return Entry{}, nil
	}
	if m.AwaitsWorker() {
		return m.replacement(m.SeatToMove(), now), nil
	}
	if m.state.Turn.Step != otys.StepFollow {
		return m.timeOut(now), nil
	}
	surface, err := m.Edition.ParseMove("surface")
	return m.nextEntry(rulesv1.EntryKind_ENTRY_KIND_TIME_OUT, m.SeatToMove(), "", []otys.Move{surface}, now), err
}

// timeOut is the entry in which the seat to move forfeits its turn.
func (m *Match) timeOut(now Moment) Entry {
	kind := rulesv1.EntryKind_ENTRY_KIND_TIME_OUT
	if m.Info.GetTournamentId() != "" && !m.seat(m.SeatToMove()).hadTurn {
		kind = kindNoShow
	}
	return m.nextEntry(kind, m.SeatToMove(), "", nil, now)
}

// ProposeAbort returns the entry that stops the match, or none if it has been stopped already.
func (m *Match) ProposeAbort(now Moment) (Entry, error) {
	switch {
	case m.ending == rulesv1.Ending_ENDING_ABORTED && !m.calledOff():
		return Entry{}, nil
	case m.Over():
		return Entry{}, refusal.MatchOver()
	}
	return m.nextEntry(rulesv1.EntryKind_ENTRY_KIND_ABORT, 0, "", nil, now), nil
}

func (m *Match) nextEntry(kind rulesv1.EntryKind, seat otys.Seat, actorID string, moves []otys.Move, now Moment) Entry {
	return Entry{Version: m.Version() + 1, Seq: m.Seq(), Kind: kind, Seat: seat, ActorID: actorID, Moves: moves, Moment: now}
}
