package lobby_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

func challenges(count int) func(*lobbyv1.WatchChallengesResponse) bool {
	return func(reply *lobbyv1.WatchChallengesResponse) bool { return len(reply.GetTables()) == count }
}

func (s site) decline(p player, table *lobbyv1.Table) (*lobbyv1.DeclineChallengeResponse, error) {
	return s.Challenges.DeclineChallenge(p.Ctx, &lobbyv1.DeclineChallengeRequest{TableId: table.GetId(), Reason: lobbyv1.DeclineReason_DECLINE_REASON_BUSY})
}

func (s site) rematch(p player, table *lobbyv1.Table) (*lobbyv1.RematchResponse, error) {
	return s.Tables.Rematch(p.Ctx, &lobbyv1.RematchRequest{MatchId: table.GetMatchId()})
}

func TestAChallengeKeepsItsSeatUntilItIsAnswered(t *testing.T) {
	s := start(t)
	ada, bo, cy := s.Guest("ada"), s.Guest("bo"), s.Guest("cy")
	inbox := must(s.Challenges.WatchChallenges(bo.Ctx, &lobbyv1.WatchChallengesRequest{}))
	until(t, inbox, challenges(0))
	table := s.create(ada, &lobbyv1.CreateTableRequest{Players: 2, Opponents: []string{"BO"}})
	challengeAgain := func() {
		must(s.Tables.FillTable(ada.Ctx, &lobbyv1.FillTableRequest{TableId: table.GetId(), Opponents: []string{bo.ID}}))
		until(t, inbox, challenges(1))
	}
	equal(t, "the seats", seating(until(t, inbox, challenges(1)).GetTables()[0]), "ada bo?")
	s.refused("TABLE_FULL")(s.join(cy, table))
	s.refused("NOT_CHALLENGED")(s.decline(cy, table))

	must(s.decline(bo, table))
	until(t, inbox, challenges(0))
	declined := s.table(table)
	equal(t, "the seats", seating(declined), "ada bo!")
	equal(t, "the reason", declined.GetSeats()[1].GetDeclineReason(), lobbyv1.DeclineReason_DECLINE_REASON_BUSY)

	challengeAgain()
	must(s.Tables.ClearSeat(ada.Ctx, &lobbyv1.ClearSeatRequest{TableId: table.GetId(), Number: 2}))
	until(t, inbox, challenges(0))

	challengeAgain()
	equal(t, "the state", must(s.join(bo, table)).GetTable().GetState(), playing)
	until(t, inbox, challenges(0))
}

func TestPlayersWhoAskTogetherGetOneRematch(t *testing.T) {
	s := start(t)
	players := []player{s.Guest("ada"), s.Guest("bo")}
	table := s.create(players[0], &lobbyv1.CreateTableRequest{Players: 2, Rated: true, Options: &rulesv1.MatchOptions{DesignerVariant: true}})
	table = must(s.join(players[1], table)).GetTable()
	s.refused("MATCH_NOT_OVER")(s.rematch(players[0], table))
	s.resign(players[0], table.GetMatchId())

	offers := make([]string, 8)
	outcomes := race(len(offers), func(i int) error {
		reply, err := s.rematch(players[i%2], table)
		offers[i] = reply.GetTable().GetId()
		return err
	})
	equal(t, "the outcomes", fmt.Sprint(outcomes), "map[:8]")
	equal(t, "the tables", fmt.Sprint(slices.Compact(offers)), fmt.Sprint([]string{s.table(table).GetRematchTableId()}))
	next := s.table(&lobbyv1.Table{Id: offers[0]})
	if next.GetState() != playing || !next.GetRated() || !proto.Equal(next.GetOptions(), table.GetOptions()) {
		t.Errorf("the rematch is %v", next)
	}
	equal(t, "the matches", s.matchesOf(players[0]), 2)
}

func TestADeclinedRematchClosesAndCanBeOfferedAgain(t *testing.T) {
	s := start(t)
	ada, bo := s.Guest("ada"), s.Guest("bo")
	table := s.game(ada, bo)
	s.resign(ada, table.GetMatchId())
	watched := must(s.Tables.WatchTable(ada.Ctx, &lobbyv1.WatchTableRequest{MatchId: table.GetMatchId()}))
	awaitRematch := func(want *lobbyv1.Rematch) {
		until(t, watched, func(reply *lobbyv1.WatchTableResponse) bool { return proto.Equal(reply.GetTable().GetRematch(), want) })
	}
	offer := must(s.rematch(ada, table)).GetTable()
	awaitRematch(&lobbyv1.Rematch{State: lobbyv1.RematchState_REMATCH_STATE_OFFERED, OfferedById: ada.ID})
	equal(t, "bo's challenges", len(must(s.Challenges.ListChallenges(bo.Ctx, &lobbyv1.ListChallengesRequest{})).GetTables()), 1)
	must(s.decline(bo, offer))
	equal(t, "why it closed", s.table(offer).GetCloseReason(), lobbyv1.CloseReason_CLOSE_REASON_DECLINED)
	awaitRematch(&lobbyv1.Rematch{State: lobbyv1.RematchState_REMATCH_STATE_DECLINED, OfferedById: ada.ID, DeclinedById: bo.ID})
	offer = must(s.rematch(bo, table)).GetTable()
	equal(t, "the next offer", seating(offer), "bo ada?")
	must(s.leave(bo, offer))
	awaitRematch(&lobbyv1.Rematch{State: lobbyv1.RematchState_REMATCH_STATE_WITHDRAWN, OfferedById: bo.ID})
	offer = must(s.rematch(ada, table)).GetTable()
	must(s.Tables.ClearSeat(ada.Ctx, &lobbyv1.ClearSeatRequest{TableId: offer.GetId(), Number: 2}))
	awaitRematch(&lobbyv1.Rematch{State: lobbyv1.RematchState_REMATCH_STATE_WITHDRAWN, OfferedById: ada.ID})
}

func TestHouseBotsTakeARematchAtOnce(t *testing.T) {
	s := start(t)
	ada := s.Guest("ada")
	table := s.create(ada, &lobbyv1.CreateTableRequest{Players: 3, Bots: []string{"random", "easy"}})
	s.resign(ada, table.GetMatchId())
	next := must(s.rematch(ada, table)).GetTable()
	equal(t, "the rematch", fmt.Sprintln(next.GetState(), seating(next)), fmt.Sprintln(playing, "ada random easy"))
}

func challenge(opponent player) *lobbyv1.CreateTableRequest {
	return &lobbyv1.CreateTableRequest{Players: 2, Opponents: []string{opponent.ID}}
}

func TestAPersonGetsOneChallengeAtATimeAndFewerAfterEachNo(t *testing.T) {
	s := start(t, servertest.WithRateLimits)
	ada, bo := s.Guest("ada"), s.Guest("bo")
	proxy, old, spare := s.bot(ada, "proxy"), s.game(ada, bo), s.create(ada, &lobbyv1.CreateTableRequest{Players: 2})
	s.resign(ada, old.GetMatchId())
	refusedOnEveryPath := func(reason string) {
		t.Helper()
		s.refused(reason)(s.Tables.CreateTable(ada.Ctx, challenge(bo)))
		s.refused(reason)(s.Tables.CreateTable(proxy.Ctx, challenge(bo)))
		s.refused(reason)(s.Tables.FillTable(ada.Ctx, &lobbyv1.FillTableRequest{TableId: spare.GetId(), Opponents: []string{"bo"}}))
		s.refused(reason)(s.rematch(ada, old))
	}
	outcomes := race(10, func(int) error {
		_, err := s.Tables.CreateTable(ada.Ctx, challenge(bo))
		return err
	})
	equal(t, "the outcomes", fmt.Sprint(outcomes), "map[:1 ALREADY_CHALLENGED:9]")
	refusedOnEveryPath("ALREADY_CHALLENGED")

	table := must(s.Challenges.ListChallenges(bo.Ctx, &lobbyv1.ListChallengesRequest{})).GetTables()[0]
	for _, wait := range []time.Duration{30 * time.Second, time.Minute, 2 * time.Minute} {
		must(s.decline(bo, table))
		must(s.decline(bo, table)) // A retry is not a second no.
		s.Clock.Advance(wait - time.Second)
		refusedOnEveryPath("CHALLENGE_TOO_SOON")
		s.Clock.Advance(time.Second)
		table = s.create(ada, challenge(bo))
	}
	must(s.join(bo, table))

	// The acceptance has ended the wait. One challenge may be taken back for free, and no second.
	must(s.leave(ada, s.create(ada, challenge(bo))))
	must(s.Tables.ClearSeat(ada.Ctx, &lobbyv1.ClearSeatRequest{TableId: s.create(ada, challenge(bo)).GetId(), Number: 2}))
	refusedOnEveryPath("CHALLENGE_TOO_SOON")
	equal(t, "a challenge the other way", seating(s.create(bo, challenge(ada))), "bo ada?")
}

func TestOnlyTheHostOpensAChallengesSeatToThePublic(t *testing.T) {
	s := start(t)
	ada, bo, cy, stranger := s.Guest("ada"), s.Guest("bo"), s.Guest("cy"), s.Guest("stranger")
	listed := func() int {
		return len(must(s.Tables.ListTables(t.Context(), &lobbyv1.ListTablesRequest{})).GetTables())
	}

	plain := s.create(ada, challenge(bo))
	must(s.decline(bo, plain))
	equal(t, "the list after a decline", listed(), 0)
	equal(t, "the table, joined by its link", must(s.join(cy, plain)).GetTable().GetState(), playing)

	partlyOpen := s.create(ada, &lobbyv1.CreateTableRequest{Players: 3, Opponents: []string{"bo"}})
	must(s.decline(bo, partlyOpen))
	must(s.join(cy, partlyOpen))
	s.refused("SEAT_HELD")(s.join(stranger, partlyOpen))
	equal(t, "the table after a change of mind", must(s.join(bo, partlyOpen)).GetTable().GetState(), playing)

	held := s.create(ada, &lobbyv1.CreateTableRequest{Players: 3, Opponents: []string{"bo", "cy"}, HoldDeclinedSeats: true})
	must(s.join(bo, held))
	must(s.leave(bo, held))
	must(s.Accounts.DeleteAccount(cy.Ctx, &lobbyv1.DeleteAccountRequest{}))
	s.Clock.Tick()
	equal(t, "the list after one has left and one is deleted", listed(), 0)
	s.refused("SEAT_HELD")(s.join(stranger, held))
	must(s.Tables.ClearSeat(ada.Ctx, &lobbyv1.ClearSeatRequest{TableId: held.GetId(), Number: 2}))
	equal(t, "the list once the host has opened a seat", listed(), 1)
	equal(t, "the stranger's seat", must(s.join(stranger, held)).GetTable().GetSeats()[1].GetAccount().GetId(), stranger.ID)
}

func TestOnlyItsPlayersLearnTheIDOfAPrivateRematch(t *testing.T) {
	s := start(t)
	ada, spectator := s.Guest("ada"), s.Guest("spectator")
	table := s.create(ada, &lobbyv1.CreateTableRequest{Players: 2, Bots: []string{"random"}, Private: true})
	s.resign(ada, table.GetMatchId())
	next := must(s.rematch(ada, table)).GetTable()
	equal(t, "whether the rematch is private", next.GetPrivate() && s.match(next.GetMatchId()).GetInfo().GetUnlisted(), true)
	for p, want := range map[player]string{ada: next.GetId(), spectator: ""} {
		got := must(s.Tables.GetTable(p.Ctx, &lobbyv1.GetTableRequest{MatchId: table.GetMatchId()}))
		equal(t, "what "+p.Name+" gets", got.GetTable().GetRematchTableId(), want)
		watched := must(must(s.Tables.WatchTable(p.Ctx, &lobbyv1.WatchTableRequest{TableId: table.GetId()})).Recv())
		equal(t, "what "+p.Name+" watches", watched.GetTable().GetRematchTableId(), want)
	}
	equal(t, "what a visitor gets", s.table(table).GetRematchTableId(), "")
	equal(t, "what leaving gives", must(s.leave(spectator, table)).GetTable().GetRematchTableId(), "")
	s.refused("NOT_AT_TABLE")(s.rematch(spectator, table))
}
