package rules_test

import (
	"strings"
	"testing"

	"google.golang.org/grpc/codes"

	"github.com/otys-online/otys/internal/housebot"
	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

// playOut takes the people's turns, and waits for the bots', until the match ends.
func (g *table) playOut() *rulesv1.Result {
	g.t.Helper()
	for {
		view := g.await("a person is to move", func(v *rulesv1.View) bool {
			return v.Result != nil || !housebot.Is(v.Seats[v.SeatToMove-1].ControllerId)
		})
		if view.Result != nil {
			return view.Result
		}
		g.takeTurn()
	}
}

func TestTheOthersFinishAndALeaverIsLastHoweverWellTheStandInPlays(t *testing.T) {
	t.Parallel()
	game := sit(t, servertest.Start(t), people(3))
	game.play(1, "key 1")
	left := game.resign(1)
	if left.YourSeat != 0 || !left.Seats[0].Left || left.Seats[0].ControllerId != housebot.StandInID {
		t.Errorf("the leaver sees seat %d, and %v", left.YourSeat, left.Seats[0])
	}
	game.await("the stand-in ends the turn", func(v *rulesv1.View) bool { return v.SeatToMove == 2 })
	wantEqual(t, "a second resignation's view", game.resign(1), game.view(0))
	_, err := game.try(1, "key 2")
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "YOU_LEFT")

	result := game.playOut()
	// The two who stayed never scored, so the later seat wins their tie.
	wantList(t, "the places", result.Places, 3, 2, 1)
	wantList(t, "the tie-breaks", result.TieBreaks, "", "later_seat", "later_seat")
	if result.Ending != rulesv1.Ending_ENDING_PLAYED_OUT || result.Prestige[0] == 0 {
		t.Errorf("the result is %v", result)
	}
	if record := game.record(); !strings.Contains(record, `"moves_by_others":[{"from":1,`) || !strings.Contains(record, `"stand_in":"house-easy"`) {
		t.Errorf("the record does not tell the stand-in's moves from the leaver's: %s", record)
	}
}

func TestTheEarliestLeaverIsLowestAndOneOwnerEndsTheMatch(t *testing.T) {
	t.Parallel()
	game := sit(t, servertest.Start(t), people(4))
	game.resign(3)
	game.resign(4)
	result := game.resign(2).Result
	wantEqual(t, "the result", result, &rulesv1.Result{
		Places: []int32{1, 2, 4, 3}, Prestige: []int32{0, 0, 0, 0}, Leavers: []int32{3, 4, 2}, Rounds: 1, Ending: rulesv1.Ending_ENDING_ABANDONED,
		Moved: make([]bool, 4),
	})
	_, err := game.Matches.Resign(game.as(1), &rulesv1.ResignRequest{MatchId: game.id})
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "MATCH_OVER")
}

func TestHouseBotsDoNotPlayOnAlone(t *testing.T) {
	t.Parallel()
	game := sit(t, servertest.Start(t), &lobbyv1.CreateTableRequest{Players: 3, Bots: []string{"random", "random"}})
	seat := game.await("the person is to move", func(v *rulesv1.View) bool { return game.people[v.SeatToMove].ID != "" }).SeatToMove
	if result := game.resign(seat).Result; result.GetEnding() != rulesv1.Ending_ENDING_ABANDONED || result.Places[seat-1] != 3 {
		t.Errorf("after seat %d left, the result is %v", seat, result)
	}
}

func TestAnAbortedMatchHasNoPlaces(t *testing.T) {
	t.Parallel()
	game := sit(t, servertest.Start(t), people(2))
	must(game.Admin.AbortMatch(game.Operator(), &lobbyv1.AbortMatchRequest{MatchId: game.id}))(t)
	wantEqual(t, "the result", game.view(1).Result, &rulesv1.Result{Prestige: []int32{0, 0}, Moved: []bool{false, false}, Rounds: 1, Ending: rulesv1.Ending_ENDING_ABORTED})
}
