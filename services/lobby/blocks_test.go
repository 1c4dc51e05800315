package lobby_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	"github.com/otys-online/otys/pkg/client"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/guard"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

func (s site) block(p player, accountID string) (*lobbyv1.BlockResponse, error) {
	return s.Friends.Block(p.Ctx, &lobbyv1.BlockRequest{AccountId: accountID})
}

// reaching writes all by which others can get a player's attention, as "challenges|requests|notices|unread remarks".
func (s site) reaching(p player) string {
	s.Clock.Tick()
	var notices int
	for _, notice := range must(s.Notify.ListNotices(p.Ctx, &notifyv1.ListNoticesRequest{})).GetNotices() {
		if notice.GetActorId() != "" && notice.GetKind() != notifyv1.NoticeKind_NOTICE_KIND_FRIEND_ACCEPTED {
			notices++
		}
	}
	challenges := must(s.Challenges.ListChallenges(p.Ctx, &lobbyv1.ListChallengesRequest{})).GetTables()
	return fmt.Sprint(len(challenges), "|", len(s.circle(p).GetIncoming()), "|", notices, "|", s.unread(p))
}

const unreached = "0|0|0|0"

func (s site) isListedFor(p player, table *lobbyv1.Table) bool {
	return strings.Contains(must(s.Tables.ListTables(p.Ctx, &lobbyv1.ListTablesRequest{})).String(), table.GetId())
}

// keepsAway tries every way to a player, as a person and as their bot, and then lets a welcome one through the queue.
func (s site) keepsAway(p, pest, welcome player) {
	t := s.t
	t.Helper()
	bot := s.bot(pest, "bot of "+pest.Name)
	own := s.create(p, &lobbyv1.CreateTableRequest{Players: 2})
	for _, caller := range []player{pest, bot} {
		sent := s.create(caller, challenge(p))
		equal(t, "the challenge, to its sender", s.tableFor(caller, sent).GetSeats()[1].GetState(), lobbyv1.SeatState_SEAT_STATE_INVITED)
		equal(t, "what a challenge brings", s.reaching(p), unreached)
		must(s.leave(caller, sent))
		equal(t, "whether the table is listed", s.isListedFor(caller, own), false)
		s.refused("SEAT_HELD")(s.join(caller, own))
	}
	equal(t, "whether the table is listed for others", s.isListedFor(welcome, own), true)
	must(s.leave(p, own))
	theirs := s.create(pest, &lobbyv1.CreateTableRequest{Players: 2})
	equal(t, "whether their table is listed", s.isListedFor(p, theirs), false)
	must(s.leave(pest, theirs))

	must(s.askToBeFriends(pest, p.ID))
	equal(t, "the request, to its sender", tiesOf(s.circle(pest)), "||"+p.Name)
	s.refused("BAD_FRIEND_LINK")(s.useFriendLink(pest, s.friendLink(p)))
	equal(t, "what a request brings", s.reaching(p), unreached)

	for _, request := range []*lobbyv1.JoinQueueRequest{duel(), slowDuel()} {
		s.queue(p, request)
		s.queue(pest, request)
		s.Clock.Advance(10 * time.Second)
		equal(t, "the match from the queue", s.ticket(p).GetTableId(), "")
		must(s.Queue.LeaveQueue(pest.Ctx, &lobbyv1.LeaveQueueRequest{}))
	}
	s.queue(welcome, slowDuel())
	s.Clock.Advance(10 * time.Second)
	equal(t, "whether another is paired", s.slowTicket(p).GetTableId() != "", true)
}

func TestABlockClosesEveryWayAndCanBeUndone(t *testing.T) {
	s := start(t)
	ada, pest, cy := s.Guest("ada"), s.Guest("pest"), s.Guest("cy")
	for _, id := range []string{ada.ID, "house-easy", s.bot(ada, "own").ID} {
		s.refused("CANNOT_BLOCK")(s.block(ada, id))
	}
	s.refused("ACCOUNT_NOT_FOUND")(s.block(ada, "nobody"))
	must(s.block(ada, s.bot(pest, "pawn").ID))
	must(s.block(ada, pest.ID))
	equal(t, "the list", joinedNames(s.circle(ada).GetBlocked()), "pest")
	s.keepsAway(ada, pest, cy)
	s.refused("BLOCKED_BY_YOU")(s.askToBeFriends(ada, pest.ID))
	s.refused("BLOCKED_BY_YOU")(s.Tables.CreateTable(ada.Ctx, challenge(pest)))
	s.refused("BLOCKED_BY_YOU")(s.join(ada, s.create(pest, challenge(ada))))
	equal(t, "the exports that tell of it", fmt.Sprint(strings.Contains(s.exportOf(ada), `"blocked"`), strings.Contains(s.exportOf(pest), `"blocked"`)), "true false")

	must(s.Friends.Unblock(ada.Ctx, &lobbyv1.UnblockRequest{AccountId: pest.ID}))
	equal(t, "what was held back", s.reaching(ada), unreached)
	must(s.askToBeFriends(pest, ada.ID))
	equal(t, "a request afterwards", s.reaching(ada), "0|1|1|0")
}

// Ada blocks, and Bo says no by hand and then ignores all that comes. The pest must see the same of both.
func TestABlockLooksLikeANoAndThenSilence(t *testing.T) {
	s := start(t, servertest.WithRateLimits)
	pest := s.Guest("pest")
	observe := func(p player, shutOut func(challenged *lobbyv1.Table)) string {
		s.makeFriends(pest, p)
		must(s.write(pest, &lobbyv1.TalkPlace{FriendId: p.ID}, "hello?"))
		first := s.create(pest, challenge(p))
		equal(t, "what reaches a friend", s.reaching(p), "1|0|2|1")
		shutOut(first)
		equal(t, "what is left of it", s.reaching(p), unreached)

		seen := []string{seating(s.tableFor(pest, first)), tiesOf(s.circle(pest))}
		note := func(_ any, err error) { seen = append(seen, client.Reason(err)) }
		note(s.write(pest, &lobbyv1.TalkPlace{FriendId: p.ID}, "hello?"))
		note(s.askToBeFriends(pest, p.ID))
		note(s.Tables.CreateTable(pest.Ctx, challenge(p)))
		s.Clock.Advance(time.Minute)
		seen = append(seen, seating(s.create(pest, challenge(p))))
		note(s.Tables.CreateTable(pest.Ctx, challenge(p)))
		return strings.ReplaceAll(strings.Join(seen, "\n"), p.Name, "them")
	}
	ada, bo := s.Guest("ada"), s.Guest("bo")
	blocked := observe(ada, func(*lobbyv1.Table) { must(s.block(ada, pest.ID)) })
	equal(t, "what the pest sees", blocked, observe(bo, func(challenged *lobbyv1.Table) {
		must(s.decline(bo, challenged))
		must(s.Friends.RemoveFriend(bo.Ctx, &lobbyv1.RemoveFriendRequest{AccountId: pest.ID}))
	}))
	equal(t, "what reaches each afterwards", s.reaching(ada)+" "+s.reaching(bo), unreached+" 1|0|1|0")
}

func TestABlockAtSharedTablesAndInARunningGame(t *testing.T) {
	s := start(t)
	ada, pest, cy := s.Guest("ada"), s.Guest("pest"), s.Guest("cy")
	game := s.privateTable(ada, 2, pest)
	hosted, visited := s.privateTable(ada, 3, pest), s.privateTable(cy, 4, pest, ada)
	must(s.askToBeFriends(pest, ada.ID))
	must(s.write(pest, at(game), "before"))
	must(s.Talk.MarkTalkRead(ada.Ctx, &lobbyv1.MarkTalkReadRequest{Place: at(game), Number: 1}))
	must(s.block(ada, pest.ID))
	equal(t, "who lost a seat at her table", s.table(hosted).GetSeats()[1].GetRemovedId(), pest.ID)
	equal(t, "whether she stays at another's", strings.Contains(s.table(visited).String(), ada.ID), false)
	s.refused("FRIENDSHIP_DECLINED")(s.askToBeFriends(pest, ada.ID))

	must(s.write(pest, at(game), "after"))
	must(s.write(ada, at(game), "bye"))
	equal(t, "whether each hears the later remark", fmt.Sprint(strings.Contains(s.heard(ada, at(game))+s.exportOf(ada), "after"), strings.Contains(s.heard(pest, at(game)), "after")), "false true")
	equal(t, "whether the earlier one stays, as evidence", strings.Contains(s.heard(ada, at(game)), "before"), true)

	s.resign(ada, game.GetMatchId())
	equal(t, "the rematch, to who offers it", must(s.rematch(pest, game)).GetTable().GetState(), open)
	equal(t, "the rematch, to her", s.tableFor(ada, game).GetRematch().String()+s.tableFor(ada, game).GetRematchTableId(), "<nil>")
	equal(t, "her recent opponents and line-ups", len(s.circle(ada).GetRecentOpponents())+len(s.circle(ada).GetLineUps()), 0)

	// A third player brings them together no more than they can themselves.
	must(s.Tables.FillTable(cy.Ctx, &lobbyv1.FillTableRequest{TableId: visited.GetId(), Opponents: []string{ada.ID}}))
	equal(t, "what reaches her", s.reaching(ada), unreached)
	pawn := s.bot(pest, "pawn")
	s.connect(pawn, 4)
	other := s.privateTable(cy, 4, ada)
	filled := must(s.Tables.FillTable(cy.Ctx, &lobbyv1.FillTableRequest{TableId: other.GetId(), Bots: []string{pawn.Name}, Opponents: []string{pest.ID}})).GetTable()
	equal(t, "the seat of the pest's bot", filled.GetSeats()[2].GetState(), lobbyv1.SeatState_SEAT_STATE_DECLINED)
	equal(t, "the pest's challenges", len(must(s.Challenges.ListChallenges(pest.Ctx, &lobbyv1.ListChallengesRequest{})).GetTables()), 0)
	s.refused("SEAT_HELD")(s.join(pest, other))
}

func TestAWatchedListDropsTheTableOfWhoeverBlocks(t *testing.T) {
	s := start(t)
	ada, pest := s.Guest("ada"), s.Guest("pest")
	s.create(ada, &lobbyv1.CreateTableRequest{Players: 2})
	stream := must(s.Tables.WatchTables(pest.Ctx, &lobbyv1.WatchTablesRequest{}))
	equal(t, "the tables before", len(must(stream.Recv()).GetTables()), 1)
	must(s.block(ada, pest.ID))
	equal(t, "the tables after", len(must(stream.Recv()).GetTables()), 0)
}

func TestNoAlertComesFromABlockedPlayer(t *testing.T) {
	r := newLobbyCluster(t).friendlyReplica()
	r.addAccounts(account.Guest, "ada", "bo", "organiser")
	must(r.friends.Block(r.as("ada"), &lobbyv1.BlockRequest{AccountId: "organiser"}))
	equal(t, "alerting", r.db.Tx(t.Context(), func(tx *sqldb.Tx) error {
		return r.shared.Alert(t.Context(), tx, &lobbyv1.Alert{Kind: lobbyv1.AlertKind_ALERT_KIND_TOURNAMENT_NEWS, ActorId: "organiser", AccountIds: []string{"ada", "bo"}})
	}), nil)
	alerts, _, err := store.AlertsAfter(t.Context(), r.db, 0, 10)
	equal(t, "who is told", fmt.Sprint(must(alerts, err)[0].GetAccountIds()), "[bo]")
}

func TestChoosingWhoMayChallenge(t *testing.T) {
	s := start(t)
	ada, guest, friend := s.Guest("ada"), s.Guest("guest"), s.Guest("friend")
	member, _ := s.member("member")
	s.makeFriends(ada, friend)
	game := s.game(ada, guest)
	s.resign(ada, game.GetMatchId())
	challengers := []player{guest, s.bot(member, "pawn"), member, friend, s.bot(ada, "own")}
	s.refused("UNKNOWN_VALUE")(s.Friends.SetChallengers(ada.Ctx, &lobbyv1.SetChallengersRequest{}))
	for _, row := range []struct {
		allowed lobbyv1.Challengers
		refused int
		reason  string
	}{{guard.Members, 2, "CHALLENGES_FROM_MEMBERS_ONLY"}, {guard.Anyone, 0, ""}, {guard.FriendsOnly, 3, "CHALLENGES_FROM_FRIENDS_ONLY"}} {
		must(s.Friends.SetChallengers(ada.Ctx, &lobbyv1.SetChallengersRequest{Challengers: row.allowed}))
		equal(t, "the choice", s.circle(ada).GetChallengers(), row.allowed)
		for _, p := range challengers[:row.refused] {
			s.refused(row.reason)(s.Tables.CreateTable(p.Ctx, challenge(ada)))
		}
		for _, p := range challengers[row.refused:] {
			must(s.leave(p, s.create(p, challenge(ada))))
		}
	}
	must(s.rematch(guest, game))
	equal(t, "what a rematch brings", s.reaching(ada), "1|0|1|0")
}

func TestABannedStalkersNextAccountsGetNowhereNear(t *testing.T) {
	s := start(t)
	ada, stalker, old, bystander := s.Guest("ada"), s.Guest("stalker"), s.Guest("old"), s.Guest("bystander")
	must(s.block(ada, stalker.ID))
	s.Clock.Advance(time.Second)
	early := s.Guest("early")
	must(s.askToBeFriends(early, ada.ID))
	s.create(early, challenge(ada))
	equal(t, "an account made before the ban", s.reaching(ada), "1|1|2|0")
	s.setBanned(stalker, true)
	equal(t, "the same, after the ban", s.reaching(ada), unreached)
	equal(t, "its request, as it sees it", tiesOf(s.circle(early)), "||ada")

	s.Restart()
	next, _ := s.member("next")
	s.keepsAway(ada, next, old)
	s.create(next, challenge(bystander))
	equal(t, "what reaches others", s.reaching(bystander), "1|0|1|0")

	// She lets a real newcomer in by asking.
	niece := s.Guest("niece")
	s.refused("SHIELDED_BY_YOU")(s.Tables.CreateTable(ada.Ctx, challenge(niece)))
	s.makeFriends(ada, niece)
	s.game(ada, niece)

	s.Clock.Advance(90 * day)
	equal(t, "the shield after its time", s.circle(ada).GetShield(), nil)
	s.game(ada, s.Guest("later"))
}

func TestWhatElseRaisesAShield(t *testing.T) {
	s := start(t)
	ada := s.Guest("ada")
	shielded := func(what string, want bool) {
		t.Helper()
		equal(t, "a shield after "+what, s.circle(ada).GetShield() != nil, want)
		must(s.Friends.SetShield(ada.Ctx, &lobbyv1.SetShieldRequest{}))
	}
	forgotten, fleeing, banned := s.Guest(""), s.Guest(""), s.Guest("")
	must(s.block(ada, forgotten.ID))
	s.Clock.Advance(31 * day)
	must(s.Accounts.DeleteAccount(forgotten.Ctx, &lobbyv1.DeleteAccountRequest{}))
	s.Clock.Tick()
	shielded("a deletion long after the block", false)
	must(s.block(ada, fleeing.ID))
	must(s.Accounts.DeleteAccount(fleeing.Ctx, &lobbyv1.DeleteAccountRequest{}))
	s.Clock.Tick()
	shielded("a deletion soon after it", true)
	s.setBanned(banned, true)
	shielded("a stranger's ban", false)
	must(s.block(ada, banned.ID))
	shielded("a block that follows the ban", true)

	for reason, want := range map[lobbyv1.ReportReason]bool{lobbyv1.ReportReason_REPORT_REASON_HARASSMENT: true, lobbyv1.ReportReason_REPORT_REASON_CHEATING: false} {
		reported := s.Guest("")
		must(s.Reports.CreateReport(ada.Ctx, &lobbyv1.CreateReportRequest{AccountId: reported.ID, Kind: lobbyv1.ReportKind_REPORT_KIND_NAME, Reason: reason}))
		s.setBanned(reported, true)
		shielded("a ban for "+reason.String(), want)
	}

	blockedAt := s.Clock.Now()
	s.Clock.Advance(day)
	must(s.Friends.SetShield(ada.Ctx, &lobbyv1.SetShieldRequest{Raised: true}))
	equal(t, "how far back one raised by hand goes", s.circle(ada).GetShield().GetSinceTime().AsTime().UnixMilli(), blockedAt.UnixMilli())
}

func TestBlocksAreBoundedAndDeletionLeavesNoRow(t *testing.T) {
	r := newLobbyCluster(t).friendlyReplica()
	r.addAccounts(account.Guest, "ada", "bo", "cy")
	block := func(id, otherID string) (any, error) {
		return r.friends.Block(r.as(id), &lobbyv1.BlockRequest{AccountId: otherID})
	}
	must(block("ada", "bo"))
	must(block("bo", "ada"))
	must(r.db.Exec(t.Context(), `WITH RECURSIVE numbers (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < $1)
		INSERT INTO blocks SELECT 'ada', 'p' || n, 0 FROM numbers`, guard.MaxBlocks))
	site{t: t}.refused("TOO_MANY_BLOCKS")(block("ada", "cy"))
	must(block("ada", "bo"))
	must(r.friends.SetShield(r.as("ada"), &lobbyv1.SetShieldRequest{Raised: true}))
	must(r.friends.SetChallengers(r.as("ada"), &lobbyv1.SetChallengersRequest{Challengers: guard.Members}))

	must(r.db.Exec(t.Context(), "UPDATE accounts SET deleted = TRUE WHERE id = 'ada'"))
	equal(t, "withdrawing", r.friends.Withdraw(t.Context(), "ada"), nil)
	equal(t, "the blocks and settings after", r.count("blocks", "challenge_settings"), 0)
	equal(t, "the shields after, of which Bo has one", r.count("shields"), 1)
}
