package practice_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"google.golang.org/grpc/codes"

	"github.com/otys-online/otys/internal/testkit/servertest"
	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	practicev1 "github.com/otys-online/otys/pkg/api/practice/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

func TestADayOfTheDailyDeal(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	start := func(player servertest.Player) soloGame {
		return soloGame{s, t, player, must(s.Practice.StartDaily(player.Ctx, &practicev1.StartDailyRequest{}))(t).GetMatchId()}
	}
	dayOf := func(player servertest.Player, day string) *practicev1.GetDailyResponse {
		return must(s.Practice.GetDaily(player.Ctx, &practicev1.GetDailyRequest{Day: day}))(t)
	}
	ada, bo, cy, di, ed := s.Guest("ada"), s.Guest("bo"), s.Guest("cy"), s.Guest("di"), s.Guest("ed")
	names := map[string]string{ada.ID: "ada", bo.ID: "bo", cy.ID: "cy", di.ID: "di", ed.ID: "ed"}
	today := dayOf(ada, "")
	wantTable := func(friends bool, want string) {
		t.Helper()
		var rows []string
		for request := (&practicev1.GetDailyTableRequest{Day: today.GetDay(), Friends: friends, PageSize: 2}); ; {
			page := must(s.Practice.GetDailyTable(ada.Ctx, request))(t)
			for _, try := range page.GetTries() {
				rows = append(rows, fmt.Sprint(try.GetRank(), names[try.GetAccountId()], try.GetMatchId()))
			}
			if request.PageToken = page.GetNextPageToken(); request.GetPageToken() == "" {
				break
			}
		}
		if got := strings.Join(rows, " "); got != want {
			t.Errorf("the table is %q, want %q", got, want)
		}
	}

	var racing sync.WaitGroup
	tries := make([]string, 8)
	for i := range tries {
		racing.Go(func() {
			reply, _ := s.Practice.StartDaily(ada.Ctx, &practicev1.StartDailyRequest{})
			tries[i] = reply.GetMatchId()
		})
	}
	racing.Wait()
	first := start(ada)
	if slices.ContainsFunc(tries, func(id string) bool { return id != first.id }) {
		t.Fatalf("one account has the tries %q", tries)
	}
	_, err := s.Hints.GetHint(ada.Ctx, &botsv1.GetHintRequest{MatchId: first.id, Seq: first.takeTurn().GetSeq()})
	servertest.WantRefusal(t, err, codes.PermissionDenied, "NO_HINTS")
	_, err = s.Practice.TakeBack(ada.Ctx, &practicev1.TakeBackRequest{MatchId: first.id})
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "NO_TAKING_BACK")
	_, err = s.Courtesies.MakeOffer(ada.Ctx, &rulesv1.MakeOfferRequest{MatchId: first.id, Kind: rulesv1.OfferKind_OFFER_KIND_CALL_OFF})
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "COURTESY_OFF")
	first.playToTheEnd()
	if got := dayOf(ada, ""); got.GetOwn().GetOutcome() != practicev1.DailyOutcome_DAILY_OUTCOME_LOST || got.GetOwn().GetRank() != 1 || got.GetStreak() != 1 || start(ada).id != first.id {
		t.Errorf("after the one try the day is %v", got)
	}
	start(cy).resign()

	// Two tries run past midnight. One of them ends within the hour, on a server that has been restarted.
	s.Clock.Set(today.GetEndTime().AsTime().Add(-time.Minute))
	second, late := start(bo), start(di)
	second.takeTurn()
	s.Clock.Advance(time.Hour)
	s.Restart()
	second.playToTheEnd()
	_, err = first.record()
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "DAILY_IS_SECRET")
	wantHands(t, first, false)

	s.Clock.Set(today.GetCloseTime().AsTime())
	s.Clock.Tick()
	if got := dayOf(di, today.GetDay()).GetOwn(); got.GetOutcome() != practicev1.DailyOutcome_DAILY_OUTCOME_UNFINISHED || late.view().GetResult() == nil {
		t.Errorf("a try outlasted its day as %v", got)
	}
	one, other := first.replayed().Record, second.replayed().Record
	if !slices.Equal(one.Deal.Contracts, other.Deal.Contracts) || !slices.Equal(one.Moves, other.Moves) {
		t.Errorf("the same moves led to the games\n%q\n%q", one.Moves, other.Moves)
	}
	first.player = ed
	wantHands(t, first, true)
	must(s.Practice.PlayFrom(ed.Ctx, &practicev1.PlayFromRequest{MatchId: first.id}))(t)

	wantTable(false, "1ada 1bo 3cy")
	link := must(s.Friends.GetFriendLink(ada.Ctx, &lobbyv1.GetFriendLinkRequest{}))(t)
	must(s.Friends.AcceptFriendLink(cy.Ctx, &lobbyv1.AcceptFriendLinkRequest{Code: link.GetCode()}))(t)
	wantTable(true, "1ada 2cy")
	for _, step := range []struct {
		banned bool
		table  string
	}{{true, "1ada 2cy"}, {false, "1ada 1bo 3cy"}} {
		must(s.Admin.SetBanned(s.Operator(), &lobbyv1.SetBannedRequest{Account: bo.ID, Banned: step.banned}))(t)
		s.Clock.Tick()
		wantTable(false, step.table)
	}
	if export := must(s.Accounts.ExportAccount(cy.Ctx, &lobbyv1.ExportAccountRequest{}))(t).GetData(); !strings.Contains(export, "DAILY_OUTCOME_RESIGNED") {
		t.Errorf("the export lacks the try: %s", export)
	}
	must(s.Accounts.DeleteAccount(cy.Ctx, &lobbyv1.DeleteAccountRequest{}))(t)
	s.Clock.Tick()
	wantTable(false, "1ada 1bo")

	next := start(ada)
	next.resign()
	if got := dayOf(ada, ""); next.id == first.id || got.GetStreak() != 1 || got.GetPlayers() != 1 {
		t.Errorf("the next day is %v", got)
	}
	s.Clock.Advance(24 * time.Hour)
	if slices.Equal(next.replayed().Record.Deal.Contracts, one.Deal.Contracts) {
		t.Error("two days have the same deal")
	}
	if got := dayOf(ada, ""); got.GetStreak() != 0 || got.GetBestStreak() != 1 {
		t.Errorf("after a resignation the day is %v", got)
	}
	_, err = s.Practice.GetDaily(ada.Ctx, &practicev1.GetDailyRequest{Day: "31-12-2026"})
	servertest.WantRefusal(t, err, codes.InvalidArgument, "BAD_FIELD")
}

// wantHands checks whether a finished game shows every contract that is held or was kept.
func wantHands(t *testing.T, g soloGame, open bool) {
	t.Helper()
	view := g.view()
	history := must(g.Matches.GetHistory(g.player.Ctx, &rulesv1.GetHistoryRequest{MatchId: g.id, PageSize: 1000}))(t)
	for i, board := range view.GetPosition().GetBoards() {
		if int32(i+1) != view.GetYourSeat() && board.GetHandCount() > 0 && (len(board.GetHand()) > 0) != open {
			t.Errorf("seat %d shows the hand %q", i+1, board.GetHand())
		}
	}
	for _, entry := range history.GetEntries() {
		for _, step := range entry.GetSteps() {
			if step.GetSeat() != view.GetYourSeat() && strings.HasPrefix(step.GetMove(), "keep") && (step.GetMove() != "keep ?") != open {
				t.Errorf("the log shows %q", step.GetMove())
			}
		}
	}
}
