package rules_test

import (
	"context"
	"testing"
	"time"

	"google.golang.org/grpc/codes"

	"github.com/otys-online/otys/internal/housebot"
	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

func timed(players int32, control *rulesv1.TimeControl) *lobbyv1.CreateTableRequest {
	return &lobbyv1.CreateTableRequest{Players: players, Options: &rulesv1.MatchOptions{TimeControl: control}}
}

func tenMinutes() *rulesv1.TimeControl {
	return &rulesv1.TimeControl{BankSeconds: 600, IncrementSeconds: 10}
}

// wantSeconds checks each seat's time. The injected clock stands still, but a busy machine can stall the server
// for a moment, and that counts as an outage: so a seat may have a few seconds more, and never less.
func (g *table) wantSeconds(want ...int32) {
	g.t.Helper()
	for i, seat := range g.view(0).Seats {
		if extra := seat.TimeLeftMs - want[i]*1000; extra < 0 || extra >= 9000 {
			g.t.Errorf("seat %d has %d ms, want %d s", i+1, seat.TimeLeftMs, want[i])
		}
	}
}

func (g *table) countEntries(kind rulesv1.EntryKind) (count int) {
	for _, entry := range g.history() {
		if entry.Kind == kind {
			count++
		}
	}
	return count
}

func TestTheClockRunsForWhoeverMustDecideAndATurnEarnsOneIncrement(t *testing.T) {
	game := sit(t, servertest.Start(t), timed(2, tenMinutes()))
	game.Clock.Advance(100 * time.Second)
	game.wantSeconds(500, 600)
	game.play(1, "key 1")
	game.Clock.Advance(50 * time.Second)
	game.takeTurn()
	game.Clock.Advance(30 * time.Second)
	game.wantSeconds(460, 570)
	if seats := game.view(0).Seats; seats[0].ClockRunning || !seats[1].ClockRunning {
		t.Errorf("the clocks are %v", seats)
	}
}

func TestASlowGameGivesEachTurnItsFullTime(t *testing.T) {
	const daySeconds = 24 * 3600
	game := sit(t, servertest.Start(t), timed(2, &rulesv1.TimeControl{TurnSeconds: 3 * daySeconds}))
	game.Clock.Advance(48 * time.Hour)
	game.wantSeconds(daySeconds, 3*daySeconds)
	game.takeTurn()
	game.wantSeconds(3*daySeconds, 3*daySeconds)
}

func TestAStandInPlaysALateTurnAndTakesTheSeatTheThirdTime(t *testing.T) {
	game := sit(t, servertest.Start(t), timed(3, tenMinutes()))
	for range 3 {
		game.takeTurn()
	}
	for count := int32(1); count <= 3; count++ {
		before := game.view(1)
		game.Clock.Advance(time.Hour)
		if _, err := game.Matches.Play(game.as(1), &rulesv1.PlayRequest{MatchId: game.id, Seq: before.Seq, Moves: []string{plainMove(before)}}); err == nil {
			t.Fatal("a late move was taken")
		}
		view := game.await("the stand-in has played the turn", func(v *rulesv1.View) bool { return v.SeatToMove == 2 })
		if seat := view.Seats[0]; seat.TimeOuts != count || seat.Left != (count == 3) || housebot.Is(seat.ControllerId) != seat.Left {
			t.Fatalf("after time-out %d, seat 1 is %v", count, seat)
		}
		game.takeTurn()
		game.takeTurn()
	}
	wantList(t, "the places", game.resign(2).Result.Places, 3, 2, 1)
	if count := game.countEntries(rulesv1.EntryKind_ENTRY_KIND_TIME_OUT); count != 3 {
		t.Errorf("the log has %d time-outs", count)
	}
}

func TestAPlayerWhoNeverMovesAbortsTheMatch(t *testing.T) {
	game := sit(t, servertest.Start(t), timed(3, tenMinutes()))
	game.takeTurn()
	game.Clock.Advance(time.Hour)
	result := game.await("the match ends", func(v *rulesv1.View) bool { return v.Result != nil }).Result
	wantEqual(t, "the result", result, &rulesv1.Result{Prestige: []int32{0, 0, 0}, Leavers: []int32{2}, Rounds: 1, Ending: rulesv1.Ending_ENDING_NO_SHOW})
}

func TestADecisionInAnothersTurnEarnsNothingIsNoFirstMoveAndTimesOutToSurface(t *testing.T) {
	known := findScript(t, otys.Options{Players: 2, DesignerVariant: true}, func(s *otys.State) bool {
		return s.Round == 1 && s.Turn.Seat == 1 && s.Turn.Step == otys.StepFollow
	}, otys.Copy)
	server := servertest.Start(t)
	reachDecision := func() *table {
		request := timed(2, tenMinutes())
		request.Options.DesignerVariant = true
		game := sit(t, server, request)
		game.redeal(known.deal)
		game.playScript(known.moves)
		return game
	}

	game := reachDecision()
	game.Clock.Advance(100 * time.Second)
	game.play(2, "stay")
	game.wantSeconds(610, 500)
	game.Clock.Advance(time.Hour)
	if result := game.await("the match ends", func(v *rulesv1.View) bool { return v.Result != nil }).Result; result.Ending != rulesv1.Ending_ENDING_NO_SHOW {
		t.Errorf("the result is %v", result)
	}

	game = reachDecision()
	game.Clock.Advance(time.Hour)
	view := game.await("seat 2's own turn begins", func(v *rulesv1.View) bool { return v.Position.Turn.Seat == 2 })
	log := game.history()
	if last := log[len(log)-1]; last.Kind != rulesv1.EntryKind_ENTRY_KIND_TIME_OUT || last.Steps[0].Move != "surface" || view.Seats[1].TimeOuts != 0 {
		t.Errorf("the last entry is %v, and the seat %v", last, view.Seats[1])
	}
	game.wantSeconds(610, 10)
}

func TestAnOutageIsChargedToNobodyAndTheDeadlineSurvivesIt(t *testing.T) {
	game := sit(t, servertest.Start(t), timed(2, tenMinutes()))
	game.takeTurn()
	game.Stop()
	game.Clock.Advance(24 * time.Hour)
	game.Resume()
	game.wantSeconds(610, 600)
	game.Clock.Advance(700 * time.Second)
	game.await("the deadline fires", func(v *rulesv1.View) bool { return v.Result != nil })
	if count := game.countEntries(rulesv1.EntryKind_ENTRY_KIND_TIME_OUT); count != 1 {
		t.Errorf("the log has %d time-outs", count)
	}
}

func TestADroppedConnectionIsNoAbsence(t *testing.T) {
	game := sit(t, servertest.Start(t), timed(2, tenMinutes()))
	ctx, drop := context.WithCancel(game.as(1))
	must(must(game.Matches.WatchMatch(ctx, &rulesv1.WatchMatchRequest{MatchId: game.id}))(t).Recv())(t)
	drop()
	game.Clock.Advance(599 * time.Second)
	game.takeTurn()
	game.wantSeconds(11, 600)
}

func TestAClockOutsideItsBoundsIsRefused(t *testing.T) {
	server := servertest.Start(t)
	for reason, control := range map[string]*rulesv1.TimeControl{
		"OUT_OF_RANGE": {BankSeconds: 5, IncrementSeconds: 1},
		"BAD_FIELD":    {BankSeconds: 60, IncrementSeconds: 1, TurnSeconds: 3600},
	} {
		_, err := server.Tables.CreateTable(server.Guest("").Ctx, timed(2, control))
		servertest.WantRefusal(t, err, codes.InvalidArgument, reason)
	}
}

const day = 24 * time.Hour

func TestWhoeverStallsARatedMatchWithoutAClockHasLeftIt(t *testing.T) {
	server := servertest.Start(t)
	rated := &lobbyv1.CreateTableRequest{Players: 2, Rated: true}
	stalled, slow, unbegun, friendly := sit(t, server, rated), sit(t, server, rated), sit(t, server, rated), sit(t, server, people(2))
	for range 2 {
		stalled.takeTurn()
		slow.takeTurn()
	}
	ended := func(v *rulesv1.View) bool { return v.Result != nil }

	server.Clock.Advance(13 * day)
	slow.takeTurn()
	server.Clock.Advance(day)
	wantList(t, "the places after seat 1 stalled", stalled.await("the stalled match ends", ended).Result.Places, 2, 1)
	if result := unbegun.await("the match without a move ends", ended).Result; result.Ending != rulesv1.Ending_ENDING_NO_SHOW {
		t.Errorf("without a first move, the result is %v", result)
	}

	slow.takeTurn()
	slow.takeTurn()
	server.Clock.Advance(14 * day)
	wantList(t, "the places after seat 2 stalled", slow.await("the slow match ends", ended).Result.Places, 1, 2)
	friendly.takeTurn()
}

func TestNobodyHasStalledOnAServerThatWasOffForWeeks(t *testing.T) {
	server := servertest.Start(t)
	waiting := sit(t, server, &lobbyv1.CreateTableRequest{Players: 2, Rated: true})
	server.Stop()
	server.Clock.Advance(30 * day)
	server.Resume()

	late := sit(t, server, timed(2, tenMinutes()))
	server.Clock.Advance(23 * time.Hour)
	late.await("the background work has had a round", func(v *rulesv1.View) bool { return v.Result != nil })
	waiting.takeTurn()
}
