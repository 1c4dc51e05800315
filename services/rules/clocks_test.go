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

func (g *table) wantSeconds(want ...int32) {
	g.t.Helper()
	for i, seat := range g.view(0).Seats {
		if seat.TimeLeftMs != want[i]*1000 {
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
	t.Parallel()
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
	t.Parallel()
	const daySeconds = 24 * 3600
	game := sit(t, servertest.Start(t), timed(2, &rulesv1.TimeControl{TurnSeconds: 3 * daySeconds}))
	game.Clock.Advance(48 * time.Hour)
	game.wantSeconds(daySeconds, 3*daySeconds)
	game.takeTurn()
	game.wantSeconds(3*daySeconds, 3*daySeconds)
}

func TestAStandInPlaysALateTurnAndTakesTheSeatTheThirdTime(t *testing.T) {
	t.Parallel()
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
	t.Parallel()
	game := sit(t, servertest.Start(t), timed(3, tenMinutes()))
	game.takeTurn()
	game.Clock.Advance(time.Hour)
	result := game.view(0).Result
	wantEqual(t, "the result", result, &rulesv1.Result{
		Prestige: []int32{0, 0, 0}, Leavers: []int32{2}, Rounds: 1, Ending: rulesv1.Ending_ENDING_NO_SHOW,
		Moved: []bool{true, false, false}, NoShows: []int32{2},
	})
}

func TestADecisionInAnothersTurnEarnsNothingIsNoFirstMoveAndTimesOutToSurface(t *testing.T) {
	t.Parallel()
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
	if result := game.view(0).Result; result.GetEnding() != rulesv1.Ending_ENDING_NO_SHOW {
		t.Errorf("the result is %v", result)
	}

	game = reachDecision()
	game.Clock.Advance(time.Hour)
	view := game.view(0)
	log := game.history()
	if last := log[len(log)-1]; last.Kind != rulesv1.EntryKind_ENTRY_KIND_TIME_OUT || last.Steps[0].Move != "surface" || view.Seats[1].TimeOuts != 0 || view.Position.Turn.Seat != 2 {
		t.Errorf("the last entry is %v, and the seat %v", last, view.Seats[1])
	}
	game.wantSeconds(610, 10)
}

func TestAnOutageIsChargedToNobodyAndTheDeadlineSurvivesIt(t *testing.T) {
	t.Parallel()
	game := sit(t, servertest.Start(t), timed(2, tenMinutes()))
	game.takeTurn()
	game.Stop()
	game.Clock.Advance(24 * time.Hour)
	game.Resume()
	game.wantSeconds(610, 600)
	game.Clock.Advance(599 * time.Second)
	game.wantSeconds(610, 1)
	game.Clock.Advance(time.Second)
	if count := game.countEntries(rulesv1.EntryKind_ENTRY_KIND_TIME_OUT); count != 1 {
		t.Errorf("the log has %d time-outs", count)
	}
}

func TestADroppedConnectionIsNoAbsence(t *testing.T) {
	t.Parallel()
	game := sit(t, servertest.Start(t), timed(2, tenMinutes()))
	ctx, drop := context.WithCancel(game.as(1))
	must(must(game.Matches.WatchMatch(ctx, &rulesv1.WatchMatchRequest{MatchId: game.id}))(t).Recv())(t)
	drop()
	game.Clock.Advance(599 * time.Second)
	game.takeTurn()
	game.wantSeconds(11, 600)
}

func TestAClockOutsideItsBoundsIsRefused(t *testing.T) {
	t.Parallel()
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
	t.Parallel()
	server := servertest.Start(t)
	rated := &lobbyv1.CreateTableRequest{Players: 2, Rated: true}
	stalled, slow, unbegun, friendly := sit(t, server, rated), sit(t, server, rated), sit(t, server, rated), sit(t, server, people(2))
	for range 2 {
		stalled.takeTurn()
		slow.takeTurn()
	}

	server.Clock.Advance(13 * day)
	slow.takeTurn()
	server.Clock.Advance(day)
	wantList(t, "the places after seat 1 stalled", stalled.view(0).Result.GetPlaces(), 2, 1)
	if result := unbegun.view(0).Result; result.GetEnding() != rulesv1.Ending_ENDING_NO_SHOW {
		t.Errorf("without a first move, the result is %v", result)
	}

	slow.takeTurn()
	slow.takeTurn()
	server.Clock.Advance(14 * day)
	wantList(t, "the places after seat 2 stalled", slow.view(0).Result.GetPlaces(), 1, 2)
	friendly.takeTurn()
}

func TestAStalledMatchGetsAGraceAsLongAsTheOutage(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		up, down time.Duration
		// restarts is how many the match outlives.
		restarts int
		// grace is the uptime that it has left after the last of them.
		grace time.Duration
	}{
		"off for weeks":   {up: time.Hour, down: 30 * day, restarts: 1, grace: day},
		"restarted daily": {up: day - 5*time.Minute, down: 5 * time.Minute, restarts: 14, grace: 5 * time.Minute},
		"seldom on":       {up: 10 * time.Hour, down: 14*day - 10*time.Hour, restarts: 3, grace: 4 * time.Hour},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			game := sit(t, servertest.Start(t), &lobbyv1.CreateTableRequest{Players: 2, Rated: true})
			for range c.restarts {
				game.Clock.Advance(c.up)
				game.Stop()
				game.Clock.Advance(c.down)
				game.Resume()
				game.Clock.Tick()
			}
			game.Clock.Advance(c.grace - time.Minute)
			if result := game.view(0).Result; result != nil {
				t.Fatalf("within its grace the match ended with %v", result)
			}
			game.Clock.Advance(time.Minute)
			wantList(t, "the no-shows", game.view(0).Result.GetNoShows(), 1)
		})
	}
}
