package wire

import (
	"errors"
	"slices"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// Result is the official outcome of a game that ended in a position. The leavers, which must be different seats of
// that game, are placed last, the earliest lowest. The others are placed by the rules.
func Result(end *otys.Position, ending rulesv1.Ending, leavers []int32) *rulesv1.Result {
	result := &rulesv1.Result{Ending: ending, Rounds: int32(end.Round), Prestige: Prestige(end), Leavers: leavers}
	if ending != rulesv1.Ending_ENDING_PLAYED_OUT && ending != rulesv1.Ending_ENDING_ABANDONED {
		return result
	}
	result.Places = make([]int32, end.Players)
	for order, seat := range leavers {
		result.Places[seat-1] = int32(end.Players) - int32(order)
	}
	var stayed []otys.Seat
	for seat := otys.Seat(1); seat <= otys.Seat(end.Players); seat++ {
		if !slices.Contains(leavers, int32(seat)) {
			stayed = append(stayed, seat)
		}
	}
	slices.SortStableFunc(stayed, func(a, b otys.Seat) int { return end.Place(a) - end.Place(b) })
	for i, seat := range stayed {
		result.Places[seat-1] = int32(i + 1)
		if i == 0 {
			continue
		}
		ahead := stayed[i-1]
		if end.Place(ahead) == end.Place(seat) {
			result.Places[seat-1] = result.Places[ahead-1]
		}
		if tieBreak := end.TieBreak(ahead, seat); tieBreak != "" {
			noteTieBreak(result, tieBreak, ahead)
			noteTieBreak(result, tieBreak, seat)
		}
	}
	return result
}

// noteTieBreak gives a tie-break to a seat, and to those that share its place, unless they have one.
func noteTieBreak(result *rulesv1.Result, tieBreak string, seat otys.Seat) {
	if result.TieBreaks == nil {
		result.TieBreaks = make([]string, len(result.Places))
	}
	for i, place := range result.Places {
		if place == result.Places[seat-1] && result.TieBreaks[i] == "" {
			result.TieBreaks[i] = tieBreak
		}
	}
}

// Prestige lists the prestige by seat.
func Prestige(p *otys.Position) []int32 {
	prestige := make([]int32, p.Players)
	for i := range prestige {
		prestige[i] = p.Boards[i].Prestige
	}
	return prestige
}

// SkipReason says why the current effect cannot be used, or is nil.
func SkipReason(state *otys.State) *rulesv1.SkipReason {
	if reason, ok := errors.AsType[*otys.MoveError](state.SkipReason()); ok {
		return &rulesv1.SkipReason{Reason: reason.Reason, Arguments: reason.Args, Message: reason.Message}
	}
	return nil
}
