package rules_test

import (
	"testing"
	"time"

	"google.golang.org/grpc/codes"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

func (g *table) startHoliday(days int32) *rulesv1.HolidayStatus {
	g.t.Helper()
	return must(g.Courtesies.StartHoliday(g.as(1), &rulesv1.StartHolidayRequest{Days: days}))(g.t).Status
}

// another starts a match in which the player of seat 1 is to move, against a new guest.
func (g *table) another(request *lobbyv1.CreateTableRequest) (game *table, seat int32) {
	g.t.Helper()
	host, rival := g.people[1], g.Guest("")
	id := must(g.Tables.CreateTable(host.Ctx, request))(g.t).Table.Id
	game = &table{Server: g.Server, t: g.t, people: []servertest.Player{g.people[0], host, rival}}
	game.id = must(g.Tables.JoinTable(rival.Ctx, &lobbyv1.JoinTableRequest{TableId: id}))(g.t).Table.MatchId
	if game.view(0).Info.Players[0].AccountId == host.ID {
		return game, 1
	}
	game.people[1], game.people[2] = rival, host
	game.takeTurn()
	return game, 2
}

func TestAHolidayStopsEverySlowClockOfItsPlayerUntilItsDaysAreUsedUp(t *testing.T) {
	t.Parallel()
	slow := sit(t, servertest.Start(t), timed(2, aDayATurn()))
	clockless, clocklessSeat := slow.another(&lobbyv1.CreateTableRequest{Players: 2, Rated: true})
	slow.Clock.Advance(4 * time.Hour)
	status := slow.startHoliday(0)
	if end := slow.Clock.Now().Add(30 * day); status.DaysLeft != 0 || !status.Current.GetEndTime().AsTime().Equal(end) {
		t.Fatalf("the holiday is %v", status)
	}
	wantEqual(t, "the holiday after the same request again", slow.startHoliday(0), status)
	wantEqual(t, "the holiday that the opponent sees", slow.view(2).Seats[0].HolidayUntil, status.Current.EndTime)
	later, laterSeat := slow.another(timed(2, aDayATurn()))
	live, liveSeat := slow.another(timed(2, tenMinutes()))
	if later.view(0).Seats[laterSeat-1].HolidayUntil == nil || !live.view(0).Seats[liveSeat-1].ClockRunning {
		t.Errorf("a new slow match has the seats %v, and a live one %v", later.view(0).Seats, live.view(0).Seats)
	}
	turns := must(slow.Matches.ListMatches(slow.as(1), &rulesv1.ListMatchesRequest{AccountId: slow.people[1].ID, Filter: rulesv1.MatchFilter_MATCH_FILTER_TO_MOVE}))(t).Matches
	for i, summary := range turns {
		if len(turns) != 4 || (summary.Deadline != nil) != (i == 0) {
			t.Errorf("turn %d of %d has the deadline %v", i+1, len(turns), summary.Deadline)
		}
	}

	slow.Restart()
	slow.Clock.Advance(15 * day)
	slow.Clock.Advance(15 * day)
	slow.Clock.Advance(time.Hour)
	slow.wantSeconds(19*3600, 24*3600)
	_, err := slow.Courtesies.StartHoliday(slow.as(1), &rulesv1.StartHolidayRequest{Days: 1})
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "TOO_FEW_HOLIDAY_DAYS")

	slow.Clock.Advance(14*day - 5*time.Hour - time.Minute)
	if result := clockless.view(0).Result; result != nil {
		t.Fatalf("before its stall limit the match ended with %v", result)
	}
	slow.Clock.Advance(time.Minute)
	wantList(t, "those who stalled", clockless.view(0).Result.GetLeavers(), clocklessSeat)
}

func TestAHolidayCostsEachDayThatBeganAndANewYearHasNewDays(t *testing.T) {
	t.Parallel()
	game := sit(t, servertest.Start(t, func(config *servertest.Config) { config.HolidayDays = 10 }), timed(2, aDayATurn()))
	end := func() *rulesv1.HolidayStatus {
		return must(game.Courtesies.EndHoliday(game.as(1), &rulesv1.EndHolidayRequest{}))(t).Status
	}
	game.startHoliday(7)
	game.Clock.Advance(2*day + time.Minute)
	wantEqual(t, "the status after two days and a minute", end(), &rulesv1.HolidayStatus{DaysLeft: 7, DaysPerYear: 10})
	wantEqual(t, "the status after the same request again", end(), &rulesv1.HolidayStatus{DaysLeft: 7, DaysPerYear: 10})
	game.Clock.Advance(time.Hour)
	game.wantSeconds(23*3600, 24*3600)
	game.startHoliday(7)
	wantEqual(t, "the status after no time at all", end(), &rulesv1.HolidayStatus{DaysLeft: 6, DaysPerYear: 10})
	_, err := game.Courtesies.StartHoliday(game.as(1), &rulesv1.StartHolidayRequest{Days: 7})
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "TOO_FEW_HOLIDAY_DAYS")

	game.Clock.Advance(330 * day)
	wantEqual(t, "the status in the next year", must(game.Courtesies.GetHoliday(game.as(1), &rulesv1.GetHolidayRequest{}))(t).Status,
		&rulesv1.HolidayStatus{DaysLeft: 10, DaysPerYear: 10})
}

func TestAHolidayReachesItsMatchesAlthoughTheServerDiedAfterStoringIt(t *testing.T) {
	t.Parallel()
	game := sit(t, servertest.Start(t), timed(2, aDayATurn()))
	game.Stop()
	db, now := must(game.openStore())(t), game.Clock.Now()
	must(db.Exec(t.Context(), "INSERT INTO holidays VALUES ($1, 1, $2, $3)", game.people[1].ID, now.UnixMilli(), now.Add(5*day).UnixMilli()))(t)
	must(db.Exec(t.Context(), "INSERT INTO holiday_changes VALUES ($1, 'x')", game.people[1].ID))(t)
	must(0, db.Close())(t)
	game.Resume()
	game.Clock.Tick()
	game.Clock.Advance(3 * day)
	game.wantSeconds(24*3600, 24*3600)
}
