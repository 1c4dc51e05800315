// Package records reads a game record that a caller has sent, for replays and reviews.
package records

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/otys-online/otys/internal/gamefile"
	"github.com/otys-online/otys/internal/wire"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/refusal"
)

// Game is a record whose moves are all legal.
type Game struct {
	Record otys.Record
	// End is the position after the last move.
	End otys.State
	// Result is the official outcome, or nil if the record stops in mid-game.
	Result *rulesv1.Result
}

// Read replays a record and checks its result. Its error is a refusal.
func Read(text []byte) (*Game, error) {
	record, claim, err := gamefile.ReadRecordAndClaim(text)
	if problems, ok := errors.AsType[gamefile.Problems](err); ok {
		return nil, refusal.BadRecord(err.Error(), string(problems[0].Kind), problems[0].Line, problems[0].Field, 0)
	}
	if err != nil {
		return nil, fmt.Errorf("read a record: %w", err)
	}
	game, played := &Game{Record: record}, 0
	if game.End, err = record.Replay(func(*otys.State, otys.Move) { played++ }); err != nil {
		return nil, refusal.BadRecord(err.Error(), "move", 0, "", played+1)
	}
	game.Result, err = checkClaim(&game.End.Position, claim)
	return game, err
}

// checkClaim works out the result. Only who left, and why a game stopped early, are taken on trust.
func checkClaim(end *otys.Position, claim gamefile.Claim) (*rulesv1.Result, error) {
	var leavers []int32
	for _, seat := range claim.Leavers {
		if seat < 1 || seat > int(end.Players) || slices.Contains(leavers, int32(seat)) {
			return nil, wrongResult("leavers", "must list different seats from 1 to %d", end.Players)
		}
		leavers = append(leavers, int32(seat))
	}
	ending := rulesv1.Ending(rulesv1.Ending_value["ENDING_"+strings.ToUpper(claim.Ending)])
	if claim.Ending == "" && end.Over() {
		ending = rulesv1.Ending_ENDING_PLAYED_OUT
	}
	switch playedOut := ending == rulesv1.Ending_ENDING_PLAYED_OUT; {
	case ending == rulesv1.Ending_ENDING_UNSPECIFIED && claim.Ending != "":
		return nil, wrongResult("ending", "must be played_out, abandoned, no_show or aborted")
	case ending == rulesv1.Ending_ENDING_UNSPECIFIED:
		return nil, nil
	case playedOut && !end.Over():
		return nil, wrongResult("ending", "is played_out, but the moves stop before the end")
	case !playedOut && end.Over():
		return nil, wrongResult("ending", "is %s, but the moves play the game out", claim.Ending)
	case ending == rulesv1.Ending_ENDING_ABANDONED && len(leavers) == 0:
		return nil, wrongResult("leavers", "is empty, but the ending is abandoned")
	}
	result := wire.Result(end, ending, leavers)
	if differs(claim.Prestige, result.GetPrestige()) {
		return nil, wrongResult("prestige", "is %v, but the moves lead to %v", claim.Prestige, result.GetPrestige())
	}
	if differs(claim.Places, result.GetPlaces()) {
		return nil, wrongResult("places", "is %v, but the moves lead to %v", claim.Places, result.GetPlaces())
	}
	return result, nil
}

func differs(claimed []int, found []int32) bool {
	return len(claimed) > 0 && !slices.EqualFunc(claimed, found, func(a int, b int32) bool { return a == int(b) })
}

func wrongResult(field, format string, args ...any) error {
	field = "result." + field
	return refusal.BadRecord(field+": "+fmt.Sprintf(format, args...), "result", 0, field, 0)
}
