package tournaments_test

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

func TestASwissTournamentRunsByItself(t *testing.T) {
	t.Parallel()
	server := servertest.Start(t)
	c := newCup(server.Operator(), t, server.Clients, &settings{
		TableSize: 2, Rounds: 3, Rated: true, BreakSeconds: 300, StartTime: timestamppb.New(server.Clock.Now().Add(time.Hour)),
	})
	c.enter("a", "b", "c", "d", "=e")
	if before := c.get().GetTournament(); before.GetState() != signUp || before.GetEntrants() != 5 || before.GetSettings().GetOptions().GetTimeControl().GetBankSeconds() != 600 {
		t.Fatalf("before its time the tournament is %v", before)
	}

	server.Clock.Advance(time.Hour)
	for round := int32(1); round <= 3; round++ {
		c.playRound(round)
		if round < 3 {
			next := c.await("the break begins", func(d *details) bool { return d.GetTournament().GetNextRoundTime() != nil }).GetTournament()
			if next.GetCurrentRound() != round || next.GetNextRoundTime().AsTime() != server.Clock.Now().Add(5*time.Minute) {
				t.Fatalf("in the break the tournament is %v", next)
			}
			server.Clock.Advance(5 * time.Minute)
		}
	}
	final := c.await("the tournament ends", isFinished)
	c.checkStandings(final)
	if repeats, byes := countRepeats(final), byesOf(final); repeats != 0 || len(byes) != 3 || len(slices.Compact(byes)) != 3 {
		t.Errorf("%d meetings were repeated, and the byes went to %v", repeats, byes)
	}
	c.checkSheet(final)
}

func (c *cup) sheet() [][]string {
	file, err := c.Tournaments.ExportTournament(c.t.Context(), &lobbyv1.ExportTournamentRequest{TournamentId: c.id})
	c.must(file, err)
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(file.GetCsv(), "\ufeff"))).ReadAll()
	c.must(rows, err)
	return rows
}

func (c *cup) checkSheet(final *details) {
	rows := c.sheet()
	if len(rows) != 1+len(final.GetStandings()) || !slices.Equal(rows[0][12:], []string{"round 3", "no-shows", "banned", "author", "forfeits"}) {
		c.t.Fatalf("the sheet is %q", rows)
	}
	for i, standing := range final.GetStandings() {
		name := strings.Replace(standing.GetAccount().GetName(), "=", "'=", 1)
		if want := []string{fmt.Sprint(standing.GetRank()), name, standing.GetAccount().GetId(), fmt.Sprint(standing.GetScore())}; !slices.Equal(rows[i+1][:4], want) {
			c.t.Errorf("row %d is %q, want %q", i+1, rows[i+1], want)
		}
	}
}

func TestARoundRobinWithAPauseALateEntrantAndAWithdrawal(t *testing.T) {
	t.Parallel()
	server := servertest.Start(t)
	c := newCup(server.Operator(), t, server.Clients, &settings{TableSize: 2, Format: roundRobin})
	players := c.enter("a", "b", "c", "d")
	if started := c.start(); started.GetTournament().GetPlannedRounds() != 3 || started.GetRounds()[0].GetTables()[0].GetMatchId() == "" {
		t.Fatalf("the tournament started as %v", started)
	}
	c.must(c.Tournaments.PauseTournament(c.organiser, &lobbyv1.PauseTournamentRequest{TournamentId: c.id, Paused: true}))
	c.playRound(1)
	c.await("the results are in", func(d *details) bool { return d.GetStandings()[1].GetScore() == 1 })
	_, err := c.Tournaments.StartTournament(c.organiser, &lobbyv1.StartTournamentRequest{TournamentId: c.id})
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "TOURNAMENT_PAUSED")

	late := c.guest("e")
	servertest.WantRefusal(t, c.join(late.Ctx, ""), codes.FailedPrecondition, "SIGN_UP_CLOSED")
	c.must(c.Tournaments.AddEntrant(c.organiser, &lobbyv1.AddEntrantRequest{TournamentId: c.id, Account: "e"}))
	c.must(c.Tournaments.WithdrawFromTournament(players[1].Ctx, &lobbyv1.WithdrawFromTournamentRequest{TournamentId: c.id}))
	server.Restart()
	if held := c.get().GetTournament(); held.GetCurrentRound() != 1 {
		t.Fatalf("while paused the tournament became %v", held)
	}
	c.must(c.Tournaments.PauseTournament(c.organiser, &lobbyv1.PauseTournamentRequest{TournamentId: c.id}))
	for round := int32(2); c.playRound(round); round++ {
		if round > 6 {
			t.Fatal("the tournament does not end")
		}
	}

	final := c.get()
	c.checkStandings(final)
	for _, standing := range final.GetStandings() {
		if isB := standing.GetAccount().GetName() == "b"; standing.GetWithdrawn() != isB || !isB && standing.GetGames()+standing.GetByes() != 4 {
			t.Errorf("the standing is %v", standing)
		}
	}
	if repeats, byes := countRepeats(final), byesOf(final); repeats != 0 || len(byes) != 3 {
		t.Errorf("%d meetings were repeated, and the byes went to %v", repeats, byes)
	}
}

func TestCorrectingResults(t *testing.T) {
	t.Parallel()
	server := servertest.Start(t)
	c := newCup(server.Operator(), t, server.Clients, &settings{TableSize: 3, Rounds: 1})
	c.enter("a", "b", "c", "d", "e")
	tables := c.start().GetRounds()[0].GetTables()
	correct := func(table int32, places ...int32) error {
		_, err := c.Tournaments.CorrectResult(c.organiser, &lobbyv1.CorrectResultRequest{TournamentId: c.id, Round: 1, Table: table, Places: places})
		return err
	}
	for _, places := range [][]int32{{1, 2}, {1, 1, 2}, {0, 1, 2}, {2, 2, 2}} {
		servertest.WantRefusal(t, correct(1, places...), codes.InvalidArgument, "BAD_PLACES")
	}
	servertest.WantRefusal(t, correct(3, 1, 2), codes.NotFound, "NO_SUCH_TOURNAMENT_TABLE")

	// A correction outlasts the abort of its match, and a match that is only aborted gives nobody anything.
	c.must(nil, correct(1, 1, 3, 1))
	c.must(c.Admin.AbortMatch(server.Operator(), &lobbyv1.AbortMatchRequest{MatchId: tables[1].GetMatchId()}))
	wantScores := func(d *details, want ...float64) {
		t.Helper()
		var got []float64
		for _, seat := range slices.Concat(d.GetRounds()[0].GetTables()[0].GetSeats(), d.GetRounds()[0].GetTables()[1].GetSeats()) {
			got = append(got, seat.GetScore())
		}
		if !slices.Equal(got, want) {
			t.Errorf("the scores are %v, want %v", got, want)
		}
	}
	wantScores(c.await("the tournament ends", isFinished), 0.75, 0, 0.75, 0, 0)

	c.must(nil, correct(2, 2, 1))
	final := c.get()
	wantScores(final, 0.75, 0, 0.75, 0, 1)
	if final.GetStandings()[0].GetAccount().GetId() != tables[1].GetSeats()[1].GetAccountId() || !isFinished(final) {
		t.Errorf("after the correction the tournament is %v", final)
	}
}

func TestATournamentPausesWhileItsEditionIsWithdrawnAndSeatsNobodyBannedMeanwhile(t *testing.T) {
	t.Parallel()
	server := servertest.Start(t)
	file := filepath.Join(server.Config.DataDir, "editions", "box.json")
	offerEdition := func() {
		text := strings.Replace(string(otys.DefaultEdition().CanonicalJSON()), `"house-1"`, `"box"`, 1)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o700), os.WriteFile(file, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
		server.Restart()
	}
	offerEdition()
	c := newCup(server.Operator(), t, server.Clients, &settings{TableSize: 2, Rounds: 1, Options: &rulesv1.MatchOptions{Edition: "box"}})
	c.enter("a", "b", "c", "d")
	c.must(nil, os.Remove(file))
	server.Restart()
	held := c.start()
	if held.GetTournament().GetState() != paused {
		t.Fatalf("without its edition the tournament is %v", held)
	}
	banned := allTables(held)[0].GetSeats()[0].GetAccountId()
	c.must(c.Admin.SetBanned(server.Operator(), &lobbyv1.SetBannedRequest{Account: banned, Banned: true}))

	offerEdition()
	c.must(c.Tournaments.PauseTournament(c.organiser, &lobbyv1.PauseTournamentRequest{TournamentId: c.id}))
	tables := allTables(c.get())
	if got := outcome(tables[0]); got != "no-show, 1" || tables[0].GetMatchId() != "" {
		t.Errorf("the banned entrant's table is %v", tables[0])
	}
	c.playTable(tables[1])
	c.duelsAt(allTables(c.await("the tournament ends", isFinished))[1])
}

func TestWhoMayEnter(t *testing.T) {
	t.Parallel()
	server := servertest.Start(t)
	c := newCup(server.Operator(), t, server.Clients, &settings{TableSize: 2, InvitationOnly: true, MaxEntrants: 3})
	first := c.guest("")
	servertest.WantRefusal(t, c.join(first.Ctx, "a guess"), codes.PermissionDenied, "TOURNAMENT_BY_INVITATION")
	servertest.WantRefusal(t, c.join(t.Context(), c.code), codes.Unauthenticated, "SIGN_IN_REQUIRED")
	if shown := c.get().GetTournament().GetInvitationCode(); shown != "" {
		t.Errorf("anyone can read the code %q", shown)
	}
	_, err := c.Tournaments.AddEntrant(c.organiser, &lobbyv1.AddEntrantRequest{TournamentId: c.id, Account: "easy"})
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "TOURNAMENT_FOR_PEOPLE")
	link := server.URL + "/tournament/" + c.id
	servertest.WantRefusal(t, c.join(first.Ctx, link), codes.PermissionDenied, "TOURNAMENT_BY_INVITATION")
	for _, pasted := range []string{link + "#" + c.code, "Join us: <" + link + "%23" + c.code + "> on Friday."} {
		c.must(nil, c.join(first.Ctx, pasted))
		c.must(c.Tournaments.WithdrawFromTournament(first.Ctx, &lobbyv1.WithdrawFromTournamentRequest{TournamentId: c.id}))
	}
	for range 2 {
		c.must(nil, c.join(first.Ctx, " "+strings.ToUpper(c.code)))
	}
	_, err = c.Tournaments.StartTournament(c.organiser, &lobbyv1.StartTournamentRequest{TournamentId: c.id})
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "TOO_FEW_ENTRANTS")

	answers := make(chan error)
	for range 12 {
		racer := c.guest("")
		go func() { answers <- c.join(racer.Ctx, c.code) }()
	}
	admitted := 0
	for range 12 {
		if err := <-answers; err == nil {
			admitted++
		} else {
			servertest.WantRefusal(t, err, codes.FailedPrecondition, "TOURNAMENT_FULL")
		}
	}
	if admitted != 2 {
		t.Errorf("%d got the last two places", admitted)
	}

	_, err = c.Tournaments.WithdrawFromTournament(c.guest("").Ctx, &lobbyv1.WithdrawFromTournamentRequest{TournamentId: c.id, AccountId: first.ID})
	servertest.WantRefusal(t, err, codes.PermissionDenied, "ORGANISER_ONLY")
	c.must(c.Admin.SetBanned(server.Operator(), &lobbyv1.SetBannedRequest{Account: first.ID, Banned: true}))
	c.await("the banned entrant is gone", func(d *details) bool { return len(d.GetStandings()) == 2 && d.GetTournament().GetEntrants() == 2 })
}

func TestMakingListingAndCancelling(t *testing.T) {
	t.Parallel()
	server := servertest.Start(t)
	c := newCup(server.Operator(), t, server.Clients, &settings{TableSize: 2})
	entrant := c.enter("")[0]
	server.Clock.Advance(time.Second)
	empty := newCup(server.Operator(), t, server.Clients, &settings{TableSize: 2, StartTime: timestamppb.New(server.Clock.Now())})
	server.Clock.Tick()
	if state := empty.get().GetTournament().GetState(); state != cancelled {
		t.Errorf("a tournament without entrants is %v at its start", state)
	}

	for _, test := range []struct {
		ctx     context.Context
		request *lobbyv1.ListTournamentsRequest
		want    []string
	}{
		{t.Context(), &lobbyv1.ListTournamentsRequest{PageSize: 1}, []string{empty.id, c.id}},
		{t.Context(), &lobbyv1.ListTournamentsRequest{States: []lobbyv1.TournamentState{signUp, finished}}, []string{c.id}},
		{entrant.Ctx, &lobbyv1.ListTournamentsRequest{Mine: true}, []string{c.id}},
		{empty.organiser, &lobbyv1.ListTournamentsRequest{Mine: true}, []string{empty.id}},
	} {
		var listed []string
		for more := true; more; more = test.request.GetPageToken() != "" {
			page, err := c.Tournaments.ListTournaments(test.ctx, test.request)
			c.must(page, err)
			for _, tournament := range page.GetTournaments() {
				listed = append(listed, tournament.GetId())
			}
			test.request.PageToken = page.GetNextPageToken()
		}
		if !slices.Equal(listed, test.want) {
			t.Errorf("{%v} lists %v, want %v", test.request, listed, test.want)
		}
	}

	again, err := c.Tournaments.CreateTournament(c.organiser, &lobbyv1.CreateTournamentRequest{RequestId: requestID, Settings: &settings{Name: "open", TableSize: 2}})
	if err != nil || again.GetDetails().GetTournament().GetId() != c.id {
		t.Errorf("the same request again gave %v: %v", again, err)
	}
	_, err = c.Tournaments.CancelTournament(empty.organiser, &lobbyv1.CancelTournamentRequest{TournamentId: c.id})
	servertest.WantRefusal(t, err, codes.PermissionDenied, "NOT_YOUR_TOURNAMENT")
	c.must(c.Tournaments.CancelTournament(server.Operator(), &lobbyv1.CancelTournamentRequest{TournamentId: c.id}))
	servertest.WantRefusal(t, c.join(c.guest("").Ctx, ""), codes.FailedPrecondition, "TOURNAMENT_OVER")
	_, err = c.Tournaments.GetTournament(t.Context(), &lobbyv1.GetTournamentRequest{TournamentId: "a.>"})
	servertest.WantRefusal(t, err, codes.NotFound, "TOURNAMENT_NOT_FOUND")
}

func TestBadSettingsAreRefused(t *testing.T) {
	t.Parallel()
	server := servertest.Start(t)
	for _, test := range []struct {
		settings *settings
		reason   string
	}{
		{nil, "NAME_EMPTY"},
		{&settings{Name: "two\nlines", TableSize: 2}, "BAD_TEXT"},
		{&settings{Name: "open", TableSize: 5}, "OUT_OF_RANGE"},
		{&settings{Name: "open", TableSize: 2, Rounds: 31}, "OUT_OF_RANGE"},
		{&settings{Name: "open", TableSize: 2, BreakSeconds: -1}, "OUT_OF_RANGE"},
		{&settings{Name: "open", TableSize: 2, Format: roundRobin, MaxEntrants: 33}, "OUT_OF_RANGE"},
		{&settings{Name: "open", TableSize: 2, Format: roundRobin, Rounds: 3}, "ROUND_ROBIN_ROUNDS"},
		{&settings{Name: "open", TableSize: 2, Format: 7}, "UNKNOWN_VALUE"},
		{&settings{Name: "open", TableSize: 2, StartTime: timestamppb.New(server.Clock.Now().Add(-time.Hour))}, "BAD_START_TIME"},
	} {
		_, err := server.Tournaments.CreateTournament(server.Operator(), &lobbyv1.CreateTournamentRequest{Settings: test.settings})
		servertest.WantRefusal(t, err, codes.InvalidArgument, test.reason)
	}
}

func TestWatchersEachSeeTheirOwnCodeAndMatch(t *testing.T) {
	t.Parallel()
	server := servertest.Start(t)
	c := newCup(server.Operator(), t, server.Clients, &settings{TableSize: 2, InvitationOnly: true})
	entrant := c.enter("ada", "bo")[0]
	watch := func(ctx context.Context) func() *details {
		stream, err := c.Tournaments.WatchTournament(ctx, &lobbyv1.WatchTournamentRequest{TournamentId: c.id})
		c.must(stream, err)
		c.must(stream.Recv())
		return func() *details {
			for {
				update, err := stream.Recv()
				c.must(update, err)
				if tables := allTables(update.GetDetails()); len(tables) > 0 && tables[0].GetMatchId() != "" {
					return update.GetDetails()
				}
			}
		}
	}
	organiser, playing := watch(c.organiser), watch(entrant.Ctx)
	c.start()
	if seen := organiser(); seen.GetTournament().GetInvitationCode() != c.code || seen.GetYourMatchId() != "" {
		t.Errorf("the organiser sees %v", seen)
	}
	if seen := playing(); seen.GetTournament().GetInvitationCode() != "" || seen.GetYourMatchId() != allTables(seen)[0].GetMatchId() {
		t.Errorf("the entrant sees %v", seen)
	}
}

func TestSignUpClosesAtTheStartTime(t *testing.T) {
	t.Parallel()
	server := servertest.Start(t)
	c := newCup(server.Operator(), t, server.Clients, &settings{TableSize: 2, StartTime: timestamppb.New(server.Clock.Now().Add(time.Hour))})
	c.enter("ada", "bo")
	late := c.guest("")
	server.Clock.Advance(time.Hour)
	servertest.WantRefusal(t, c.join(late.Ctx, ""), codes.FailedPrecondition, "SIGN_UP_CLOSED")
}

func TestAMatchWithdrawsLiveOffersAndWaitsForABotToHaveRoom(t *testing.T) {
	t.Parallel()
	server := servertest.Start(t)
	author := server.Guest("")
	robot, err := server.Bots.CreateBot(author.Ctx, &lobbyv1.CreateBotRequest{Name: "robot"})
	if err != nil {
		t.Fatal(err)
	}
	cupWithRobot := func() (*cup, servertest.Player) {
		c := newCup(server.Operator(), t, server.Clients, &settings{TableSize: 2, Field: lobbyv1.TournamentField_TOURNAMENT_FIELD_MIXED})
		c.must(c.Tournaments.JoinTournament(author.Ctx, &lobbyv1.JoinTournamentRequest{TournamentId: c.id, BotId: robot.GetAccount().GetId()}))
		return c, c.enter("")[0]
	}
	first, person := cupWithRobot()
	second, _ := cupWithRobot()
	turns, err := server.Matches.WatchTurns(servertest.WithToken(t.Context(), robot.GetBotToken()), &rulesv1.WatchTurnsRequest{Capacity: 1})
	first.must(turns, err)
	first.must(turns.Header())
	offer, err := server.Tables.CreateTable(person.Ctx, &lobbyv1.CreateTableRequest{
		Players: 2, Options: &rulesv1.MatchOptions{TimeControl: &rulesv1.TimeControl{BankSeconds: 300, IncrementSeconds: 5}},
	})
	first.must(offer, err)

	matchID := allTables(first.start())[0].GetMatchId()
	if _, err := server.Tables.JoinTable(author.Ctx, &lobbyv1.JoinTableRequest{TableId: offer.GetTable().GetId()}); err == nil {
		t.Error("the entrant's open live table could still be joined")
	}
	if waiting := allTables(second.start())[0]; waiting.GetMatchId() != "" {
		t.Errorf("a bot with room for one game got a second: %v", waiting)
	}
	first.must(server.Matches.Resign(person.Ctx, &rulesv1.ResignRequest{MatchId: matchID}))
	server.Clock.Tick()
	server.Clock.Advance(2 * time.Second)
	if started := allTables(second.get())[0]; started.GetMatchId() == "" {
		t.Errorf("the bot has room, but the table is %v", started)
	}
}
