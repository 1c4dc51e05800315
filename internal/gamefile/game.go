package gamefile

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/otys-online/otys/internal/wire"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// Game is a record whose moves are all legal, and whose result fits them.
type Game struct {
	Record otys.Record
	// End is the position after the last move.
	End otys.State
	// Result is the official outcome, or nil if the record stops in mid-game.
	Result *rulesv1.Result
	// ByOthers has the moves that were not made by their seat's player: a stand-in's, and those that a practice game took over.
	ByOthers Spans
}

// claim is what a server's record says of its outcome, in the field "result". Any part of it may be missing.
type claim struct {
	Ending    string `json:"ending,omitempty"`
	Places    []int  `json:"places,omitempty"`
	Prestige  []int  `json:"prestige,omitempty"`
	Leavers   []int  `json:"leavers,omitempty"`
	Replaced  []int  `json:"replaced,omitempty"`
	CalledOff bool   `json:"called_off,omitempty"`
	ByOthers  Spans  `json:"moves_by_others,omitempty"`
}

// LoadGame reads a record file with [ReadGame].
func LoadGame(path string, stdin io.Reader) (*Game, error) {
	return load(path, stdin, maxRecordBytes, ReadGame)
}

// ReadGame is [ReadRecord] that also replays the moves and checks the result. Its error is [Problems].
// If only a move or the result is at fault, the game comes with the error, and has no Result.
func ReadGame(data []byte) (*Game, error) {
	var claimed claim
	record, err := readRecord(data, &claimed)
	if err != nil {
		return nil, err
	}
	game, played := &Game{Record: record}, 0
	if game.End, err = record.Replay(func(*otys.State, otys.Move) { played++ }); err != nil {
		return game, Problems{{Reason: err.Error(), Kind: BadMove, Move: played + 1}}
	}
	if !claimed.ByOthers.fit(played) {
		return game, wrongResult("moves_by_others", "must list stretches of the %d moves, in their order", played)
	}
	game.ByOthers = claimed.ByOthers
	game.Result, err = checkClaim(&game.End.Position, claimed)
	return game, err
}

// Canonical writes a game that has a result as a record with nothing else in it, such as its players or its layout.
func (g *Game) Canonical() ([]byte, error) {
	claimed := claim{
		Ending: strings.ToLower(strings.TrimPrefix(g.Result.GetEnding().String(), "ENDING_")), CalledOff: g.Result.GetCalledOff(),
		ByOthers: g.ByOthers.anonymous(),
	}
	for _, seat := range g.Result.GetLeavers() {
		claimed.Leavers = append(claimed.Leavers, int(seat))
	}
	for _, seat := range g.Result.GetReplacedSeats() {
		claimed.Replaced = append(claimed.Replaced, int(seat))
	}
	return json.Marshal(struct {
		otys.Record
		Result claim `json:"result"`
	}{g.Record, claimed})
}

// checkClaim works out the result. Only who left or was replaced, and why a game stopped early, are taken on trust.
func checkClaim(end *otys.Position, claimed claim) (*rulesv1.Result, error) {
	leavers, err := checkSeats(end, "leavers", claimed.Leavers)
	if err != nil {
		return nil, err
	}
	replaced, err := checkSeats(end, "replaced", claimed.Replaced)
	if err != nil {
		return nil, err
	}
	ending := rulesv1.Ending(rulesv1.Ending_value["ENDING_"+strings.ToUpper(claimed.Ending)])
	if claimed.Ending == "" && end.Over() {
		ending = rulesv1.Ending_ENDING_PLAYED_OUT
	}
	switch playedOut := ending == rulesv1.Ending_ENDING_PLAYED_OUT; {
	case ending == rulesv1.Ending_ENDING_UNSPECIFIED && claimed.Ending != "":
		return nil, wrongResult("ending", "must be played_out, abandoned, no_show or aborted")
	case ending == rulesv1.Ending_ENDING_UNSPECIFIED:
		return nil, nil
	case playedOut && !end.Over():
		return nil, wrongResult("ending", "is played_out, but the moves stop before the end")
	case !playedOut && end.Over():
		return nil, wrongResult("ending", "is %s, but the moves play the game out", claimed.Ending)
	case ending == rulesv1.Ending_ENDING_ABANDONED && len(leavers) == 0:
		return nil, wrongResult("leavers", "is empty, but the ending is abandoned")
	case claimed.CalledOff && ending != rulesv1.Ending_ENDING_ABORTED:
		return nil, wrongResult("called_off", "is true, but the ending is not aborted")
	}
	result := wire.Result(end, ending, leavers)
	result.CalledOff, result.ReplacedSeats = claimed.CalledOff, replaced
	if differs(claimed.Prestige, result.GetPrestige()) {
		return nil, wrongResult("prestige", "is %v, but the moves lead to %v", claimed.Prestige, result.GetPrestige())
	}
	if differs(claimed.Places, result.GetPlaces()) {
		return nil, wrongResult("places", "is %v, but the moves lead to %v", claimed.Places, result.GetPlaces())
	}
	return result, nil
}

func checkSeats(end *otys.Position, field string, claimed []int) (seats []int32, _ error) {
	for _, seat := range claimed {
		if seat < 1 || seat > int(end.Players) || slices.Contains(seats, int32(seat)) {
			return nil, wrongResult(field, "must list different seats from 1 to %d", end.Players)
		}
		seats = append(seats, int32(seat))
	}
	return seats, nil
}

func differs(claimed []int, found []int32) bool {
	return len(claimed) > 0 && !slices.EqualFunc(claimed, found, func(a int, b int32) bool { return a == int(b) })
}

func wrongResult(field, format string, args ...any) error {
	return Problems{{Field: "result." + field, Reason: fmt.Sprintf(format, args...), Kind: BadResult}}
}
