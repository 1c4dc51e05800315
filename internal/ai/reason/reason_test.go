package reason

import (
	"slices"
	"testing"

	"github.com/otys-online/otys/internal/ai/search"
	"github.com/otys-online/otys/internal/testkit/gametest"
	"github.com/otys-online/otys/internal/wire"
	"github.com/otys-online/otys/internal/words"
	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// The bot plays whole games, and each reason that it gives is held against the real position.
func TestReasonsAreTrueAndNameNothingUnseen(t *testing.T) {
	tree, given := search.Borrow(), map[botsv1.ReasonCode]int{}
	defer tree.Return()
	// The last of these seeds has a random edition.
	for _, seed := range []uint64{0, 4, 8, 2} {
		s := gametest.RandomGame(t, seed).States[0]
		for !s.Over() {
			view := s.View(s.SeatToMove())
			lines := tree.BestLines(&view, seed, search.Limit{Effort: 500}, 2)
			played := search.Leg{State: s, Moves: lines[0].Legs[0].Moves}
			s = played.End()
			for _, r := range slices.Concat(For(lines[0]), Against(lines[0], lines[len(lines)-1])) {
				given[r.GetCode()]++
				if !holds(r, &view, &s, played.Moves[len(played.Moves)-1].EndsTurn()) {
					t.Errorf("seed %d, round %d, seat %d: %v is not so", seed, view.Round, view.Viewer, r)
				}
			}
		}
	}
	for _, code := range []botsv1.ReasonCode{botsv1.ReasonCode_REASON_CODE_FULFILS, botsv1.ReasonCode_REASON_CODE_PREPARES, botsv1.ReasonCode_REASON_CODE_GATHERS} {
		if given[code] == 0 {
			t.Errorf("no reason was %v, in %v", code, given)
		}
	}
}

func holds(r *botsv1.Reason, before *otys.View, after *otys.State, turnEnded bool) bool {
	card, named := before.Edition.Card(r.GetContract())
	if named && before.UnseenCards().Has(card) {
		return false
	}
	if !turnEnded {
		return true
	}
	board := after.Board(before.Viewer)
	switch stock, _ := wire.ParseResources(r.GetResources()).Stock(); r.GetCode() {
	case botsv1.ReasonCode_REASON_CODE_PREPARES:
		return common(board.Stocks[r.GetLevel()-1], stock) == stock && r.GetCount() > 0
	case botsv1.ReasonCode_REASON_CODE_GATHERS:
		return board.Stocks[r.GetLevel()-1] == stock
	case botsv1.ReasonCode_REASON_CODE_FULFILS:
		return board.Prestige >= before.Board(before.Viewer).Prestige+r.GetPrestige()
	case botsv1.ReasonCode_REASON_CODE_PLACES_DIVER:
		return board.Column.OnLevel(otys.Level(r.GetLevel())).String() == r.GetDiver()
	case botsv1.ReasonCode_REASON_CODE_WINS:
		return after.Over() && after.Place(before.Viewer) == 1
	}
	return true
}

func TestEveryReasonHasWords(t *testing.T) {
	for number, name := range botsv1.ReasonCode_name {
		if text := words.Reasons([]*botsv1.Reason{{Code: botsv1.ReasonCode(number)}}, words.SeatNumbers); (text == "") != (number == 0) {
			t.Errorf("%s reads %q", name, text)
		}
	}
}
