package notify_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/notify/internal/domain/notice"
)

func TestAnInboxFollowsASlowGameFromItsStartToARematch(t *testing.T) {
	_, c := start(t)
	id := c.game(slow)
	if started := c.awaitNotices(c.bob, notice.GameStarted, 1)[0]; started.Url != "/match/"+id || !slices.Equal(started.PlayerIds, []string{c.ann.ID}) {
		t.Errorf("the host was told %v", started)
	}
	c.awaitNotices(c.bob, notice.YourTurn, 1)
	c.play(c.bob, id)
	c.awaitNotices(c.bob, notice.YourTurn, 0)
	if deeds := c.awaitNotices(c.ann, notice.YourTurn, 1)[0].Deeds; len(deeds) != 1 || deeds[0].AccountId != c.bob.ID || deeds[0].Level == 0 {
		t.Errorf("since Ann's last turn there was %v", deeds)
	}

	_, err := c.Courtesies.MakeOffer(c.ann.Ctx, &rulesv1.MakeOfferRequest{MatchId: id, Kind: rulesv1.OfferKind_OFFER_KIND_CALL_OFF})
	check(t, err)
	if offer := c.awaitNotices(c.bob, notice.Proposal, 1)[0]; offer.ActorId != c.ann.ID || offer.Proposal != notifyv1.Proposal_PROPOSAL_CALL_OFF {
		t.Errorf("the offer is %v", offer)
	}
	_, err = c.Matches.Resign(c.bob.Ctx, &rulesv1.ResignRequest{MatchId: id})
	check(t, err)
	if outcome := c.awaitNotices(c.ann, notice.GameEnded, 1)[0].Outcome; outcome.Place != 1 || !slices.Equal(outcome.WinnerIds, []string{c.ann.ID}) {
		t.Errorf("the outcome is %v", outcome)
	}
	c.awaitNotices(c.ann, notice.YourTurn, 0)
	c.awaitNotices(c.bob, notice.Proposal, 0)
	c.awaitNotices(c.bob, notice.GameStarted, 0)

	rematch, err := c.Tables.Rematch(c.bob.Ctx, &lobbyv1.RematchRequest{MatchId: id})
	check(t, err)
	c.awaitNotices(c.ann, notice.Rematch, 1)
	_, err = c.Tables.LeaveTable(c.bob.Ctx, &lobbyv1.LeaveTableRequest{TableId: rematch.Table.Id})
	check(t, err)
	c.awaitNotices(c.ann, notice.Rematch, 0)
}

func TestADeclineAndAWaitThatRanOutAreToldWhileTheyHold(t *testing.T) {
	s, c := start(t)
	created, err := c.Tables.CreateTable(c.ann.Ctx, &lobbyv1.CreateTableRequest{Players: 2, Opponents: []string{c.bob.ID}, Options: &rulesv1.MatchOptions{TimeControl: slow}})
	check(t, err)
	_, err = c.Challenges.DeclineChallenge(c.bob.Ctx, &lobbyv1.DeclineChallengeRequest{TableId: created.Table.Id})
	check(t, err)
	if declined := c.awaitNotices(c.ann, notice.Declined, 1)[0]; declined.ActorId != c.bob.ID || declined.Url != "/table/"+created.Table.Id {
		t.Errorf("the host was told %v", declined)
	}
	search := &lobbyv1.JoinQueueRequest{Players: []int32{2}, Pace: lobbyv1.Pace_PACE_SLOW}
	_, err = c.Queue.JoinQueue(c.bob.Ctx, search)
	check(t, err)

	s.Clock.Advance(8 * 24 * time.Hour)
	table, ticket := c.awaitNotices(c.ann, notice.WaitExpired, 1)[0], c.awaitNotices(c.bob, notice.WaitExpired, 1)[0]
	if table.TableId != created.Table.Id || ticket.Url != "/quick" {
		t.Errorf("they were told %v and %v", table, ticket)
	}
	c.awaitNotices(c.ann, notice.Declined, 0)
	_, err = c.Queue.JoinQueue(c.bob.Ctx, search)
	check(t, err)
	c.awaitNotices(c.bob, notice.WaitExpired, 0)
}

func TestABriskTurnIsToldOnlyOnceItHasWaitedAndALiveOneNever(t *testing.T) {
	s, c := start(t)
	liveID, briskID, slowID := c.game(live), c.game(nil), c.game(slow)
	c.awaitNotices(c.bob, notice.YourTurn, 1)
	// Events are heard in order, so the slow game's notice shows that the others have been heard.
	for _, id := range []string{liveID, briskID, slowID} {
		c.play(c.bob, id)
	}
	turnsAre := func(want ...string) func() bool {
		return func() bool {
			return slices.EqualFunc(c.notices(c.ann, notice.YourTurn), want, func(n *notifyv1.Notice, id string) bool { return n.MatchId == id })
		}
	}
	servertest.Eventually(t, "the slow game is told", turnsAre(slowID))
	if s.Clock.Advance(20 * time.Second); !turnsAre(slowID)() {
		t.Error("a brisk turn was told at once")
	}
	s.Clock.Advance(10 * time.Minute)
	servertest.Eventually(t, "the turn that has waited is told", turnsAre(briskID, slowID))
	c.play(c.ann, briskID)
	servertest.Eventually(t, "the played turn is dropped", turnsAre(slowID))
}

func TestTimeRunningShortIsToldByTheRealClock(t *testing.T) {
	s, c := start(t)
	id := c.game(slow)
	c.play(c.bob, id)
	c.awaitNotices(c.bob, notice.YourTurn, 0)
	c.awaitNotices(c.ann, notice.YourTurn, 1)
	deadline := s.Clock.Now().Add(48 * time.Hour)
	if s.Clock.Advance(35 * time.Hour); len(c.notices(c.ann, notice.TimeShort)) > 0 {
		t.Error("the warning came with 13 hours left")
	}
	s.Clock.Advance(2 * time.Hour)
	if warning := c.awaitNotices(c.ann, notice.TimeShort, 1)[0]; !warning.Deadline.AsTime().Equal(deadline) {
		t.Errorf("the deadline is %v, not %v", deadline, warning.Deadline.AsTime())
	}
	_, err := c.Courtesies.StartHoliday(c.ann.Ctx, &rulesv1.StartHolidayRequest{Days: 2})
	check(t, err)
	s.Clock.Tick()
	c.awaitNotices(c.ann, notice.TimeShort, 0)
}

func TestQuietHoursThatAreChosenDuringATurnMoveItsWarning(t *testing.T) {
	s, c := start(t)
	id := c.game(slow)
	c.play(c.bob, id)
	c.awaitNotices(c.bob, notice.YourTurn, 0)
	c.awaitNotices(c.ann, notice.YourTurn, 1)
	// The warning was planned for midnight, and the deadline is at noon.
	c.prefer(c.ann, &notifyv1.Preferences{QuietHours: &notifyv1.QuietHours{Enabled: true, StartMinute: 22 * 60, EndMinute: 12 * 60}})
	s.Clock.Advance(33*time.Hour + time.Minute)
	c.awaitNotices(c.ann, notice.TimeShort, 1)
}

// startTournament starts the Winter cup, of one game between Ann and Bob, and returns its id.
func (c *club) startTournament(s *servertest.Server) string {
	c.t.Helper()
	created, err := c.Tournaments.CreateTournament(s.Operator(), &lobbyv1.CreateTournamentRequest{Settings: &lobbyv1.TournamentSettings{
		Name: "Winter cup", Format: lobbyv1.TournamentFormat_TOURNAMENT_FORMAT_SWISS, TableSize: 2, Rounds: 1, Field: lobbyv1.TournamentField_TOURNAMENT_FIELD_MIXED,
	}})
	check(c.t, err)
	id := created.Details.Tournament.Id
	for _, p := range []player{c.ann, c.bob} {
		_, err = c.Tournaments.JoinTournament(p.Ctx, &lobbyv1.JoinTournamentRequest{TournamentId: id})
		check(c.t, err)
	}
	_, err = c.Tournaments.StartTournament(s.Operator(), &lobbyv1.StartTournamentRequest{TournamentId: id})
	check(c.t, err)
	s.Clock.Tick()
	return id
}

func TestATournamentsGameIsToldInOnePush(t *testing.T) {
	s, c := start(t)
	phones := []*device{c.device(nil).subscribe(c.ann), c.device(nil).subscribe(c.bob)}
	id := c.startTournament(s)
	if game := c.awaitNotices(c.ann, notice.TournamentGame, 1)[0]; game.TournamentId != id || game.Text != "Winter cup" || game.MatchId == "" {
		t.Errorf("the notice is %v", game)
	}
	servertest.Eventually(t, "the first mover is told", func() bool {
		return len(c.notices(c.ann, notice.YourTurn))+len(c.notices(c.bob, notice.YourTurn)) == 1
	})
	c.challenge(c.ann)
	c.challenge(c.bob)
	for _, phone := range phones {
		if next := phone.await(2); next.Kind != "challenge" {
			t.Errorf("after %+v comes %+v", phone.await(1), next)
		}
	}
}

func TestATournamentsCheckInAndNewsAreToldWhileTheyHold(t *testing.T) {
	s, c := start(t)
	created, err := c.Tournaments.CreateTournament(s.Operator(), &lobbyv1.CreateTournamentRequest{Settings: &lobbyv1.TournamentSettings{
		Name: "Winter cup", TableSize: 2, StartTime: timestamppb.New(s.Clock.Now().Add(2 * time.Minute)), CheckInSeconds: 60,
	}})
	check(t, err)
	id := created.Details.Tournament.Id
	_, err = c.Tournaments.JoinTournament(c.ann.Ctx, &lobbyv1.JoinTournamentRequest{TournamentId: id})
	check(t, err)
	_, err = c.Tournaments.PostAnnouncement(s.Operator(), &lobbyv1.PostAnnouncementRequest{TournamentId: id, Text: "Bring tea."})
	check(t, err)
	s.Clock.Advance(time.Minute)
	if news := c.awaitNotices(c.ann, notice.TournamentNews, 1)[0]; news.Text != "Winter cup: Bring tea." || news.Url != "/tournament/"+id {
		t.Errorf("the notice is %v", news)
	}
	c.awaitNotices(c.ann, notice.CheckIn, 1)
	_, err = c.Tournaments.CheckIn(c.ann.Ctx, &lobbyv1.CheckInRequest{TournamentId: id})
	check(t, err)
	_, err = c.Tournaments.DeleteAnnouncement(s.Operator(), &lobbyv1.DeleteAnnouncementRequest{TournamentId: id, Number: 1})
	check(t, err)
	c.awaitNotices(c.ann, notice.CheckIn, 0)
	c.awaitNotices(c.ann, notice.TournamentNews, 0)
}

func TestAnInboxIsPagedAndMarkedByItsOwnerAlone(t *testing.T) {
	_, c := start(t)
	for range 3 {
		c.challenge(c.ann)
	}
	all := c.awaitNotices(c.ann, notice.Challenge, 3)
	first, err := c.Notify.ListNotices(c.ann.Ctx, &notifyv1.ListNoticesRequest{PageSize: 2})
	check(t, err)
	second, err := c.Notify.ListNotices(c.ann.Ctx, &notifyv1.ListNoticesRequest{PageSize: 2, PageToken: first.NextPageToken})
	if err != nil || len(second.Notices) != 1 || second.Notices[0].Id != all[2].Id || second.NextPageToken != "" {
		t.Fatalf("the second page is %v: %v", second, err)
	}
	stream, err := c.Notify.WatchInbox(c.ann.Ctx, &notifyv1.WatchInboxRequest{})
	check(t, err)
	wantUnread := func(want int32) {
		t.Helper()
		if top, err := stream.Recv(); err != nil || top.Unread != want {
			t.Fatalf("the stream has %v, want %d unread: %v", top, want, err)
		}
	}
	wantUnread(3)
	_, err = c.Notify.MarkRead(c.bob.Ctx, &notifyv1.MarkReadRequest{Ids: []int64{all[0].Id}, ThroughId: all[0].Id})
	check(t, err)
	for i, request := range []*notifyv1.MarkReadRequest{{ThroughId: all[2].Id}, {TableId: all[1].TableId}, {Ids: []int64{all[0].Id}}} {
		_, err = c.Notify.MarkRead(c.ann.Ctx, request)
		check(t, err)
		wantUnread(int32(2 - i))
	}
}

func TestPreferencesThatMakeNoSenseAreRefused(t *testing.T) {
	_, c := start(t)
	for reason, changes := range map[string]*notifyv1.Preferences{
		"UNKNOWN_VALUE": {Language: "xx"},
		"BAD_FIELD":     {TimeZone: "Otys/Deep"},
		"OUT_OF_RANGE":  {QuietHours: &notifyv1.QuietHours{EndMinute: 1440}},
	} {
		_, err := c.Notify.UpdatePreferences(c.ann.Ctx, &notifyv1.UpdatePreferencesRequest{Preferences: changes})
		servertest.WantRefusal(t, err, codes.InvalidArgument, reason)
	}
}

func TestExportHasAllAndDeletionLeavesNothing(t *testing.T) {
	s, c := start(t)
	phone := c.device(nil).subscribe(c.ann)
	c.prefer(c.ann, &notifyv1.Preferences{TimeZone: "Europe/Amsterdam"})
	tableID := c.challenge(c.ann)
	c.awaitNotices(c.ann, notice.Challenge, 1)
	export, err := c.Accounts.ExportAccount(c.ann.Ctx, &lobbyv1.ExportAccountRequest{})
	check(t, err)
	for _, part := range []string{phone.request.Endpoint, "Europe/Amsterdam", `"url":"/table/` + tableID} {
		if !strings.Contains(export.Data, part) {
			t.Errorf("the export lacks %s", part)
		}
	}
	_, err = c.Tables.CreateTable(c.ann.Ctx, &lobbyv1.CreateTableRequest{Players: 2, Opponents: []string{c.bob.ID}})
	check(t, err)
	c.awaitNotices(c.bob, notice.Challenge, 1)
	_, err = c.Accounts.DeleteAccount(c.ann.Ctx, &lobbyv1.DeleteAccountRequest{})
	check(t, err)
	s.Clock.Tick()
	c.awaitNotices(c.bob, notice.Challenge, 0)
	s.Stop()
	for _, table := range []string{"notices", "inboxes", "preferences", "subscriptions", "deliveries"} {
		if rows := countRows(t, s, table, c.ann.ID); rows > 0 {
			t.Errorf("%d of her %s are left", rows, table)
		}
	}
}
