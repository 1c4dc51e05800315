package lobby_test

import (
	"context"
	"fmt"
	"io"
	"testing"
	"time"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

const (
	waiting = lobbyv1.TicketState_TICKET_STATE_WAITING
	matched = lobbyv1.TicketState_TICKET_STATE_MATCHED
)

func duel() *lobbyv1.JoinQueueRequest { return &lobbyv1.JoinQueueRequest{Players: []int32{2}} }

func (s site) queue(p player, request *lobbyv1.JoinQueueRequest) {
	must(s.Queue.JoinQueue(p.Ctx, request))
}

func (s site) ticket(p player) *lobbyv1.Ticket {
	return must(s.Queue.GetTicket(p.Ctx, &lobbyv1.GetTicketRequest{})).GetTicket()
}

// nextMatch runs the pairing, and returns the match of a ticket, which must be another than the one before.
func (s site) nextMatch(p player, before string) string {
	s.t.Helper()
	s.Clock.Tick()
	matchID := s.ticket(p).GetMatchId()
	if matchID == "" || matchID == before {
		s.t.Fatalf("%s has no new match: %v", p.Name, s.ticket(p))
	}
	return matchID
}

func TestTheQueuePairsOnlyThoseWhoWantTheSameGame(t *testing.T) {
	s := start(t)
	ada, bo := s.Guest("ada"), s.Guest("bo")
	bot := s.bot(bo, "kelp")
	s.connect(bot, 1)
	others := map[player]*lobbyv1.JoinQueueRequest{
		s.Guest("larger"): {Players: []int32{3, 4}},
		s.Guest("faster"): {Pace: lobbyv1.Pace_PACE_FAST},
		s.Guest("rated"):  {Rated: true},
		bot:               duel(),
	}
	for p, request := range others {
		s.queue(p, request)
	}
	s.queue(ada, duel())
	s.Clock.Tick()
	stream := must(s.Queue.WatchTicket(ada.Ctx, &lobbyv1.WatchTicketRequest{}))
	equal(t, "the state", must(stream.Recv()).GetTicket().GetState(), waiting)

	s.queue(bo, duel())
	last, err := drain(stream)
	equal(t, "the stream's end", err, io.EOF)
	equal(t, "the match", last.GetTicket().GetMatchId(), s.nextMatch(bo, ""))
	equal(t, "the bank", s.match(last.GetTicket().GetMatchId()).GetInfo().GetOptions().GetTimeControl().GetBankSeconds(), 600)
	for p := range others {
		equal(t, p.Name+"'s ticket", s.ticket(p).GetState(), waiting)
	}
}

func TestNobodyIsMatchedWithThemselvesOrIntoTwoGames(t *testing.T) {
	s := start(t)
	alone := s.Guest("alone")
	for range 2 {
		s.queue(alone, &lobbyv1.JoinQueueRequest{Rated: true})
	}
	players := s.guests(12)
	joinFromThreeTabs := func() {
		outcomes := race(3*len(players), func(i int) error {
			_, err := s.Queue.JoinQueue(players[i/3].Ctx, duel())
			return err
		})
		equal(t, "the outcomes", fmt.Sprint(outcomes), "map[:36]")
	}
	joinFromThreeTabs()
	for _, p := range players {
		s.nextMatch(p, "")
	}
	joinFromThreeTabs()
	s.Clock.Tick()
	for _, p := range players {
		equal(t, "the matches", s.matchesOf(p), 1)
	}
	equal(t, "the lone ticket", s.ticket(alone).GetState(), waiting)
}

func TestTheQueueLetsGoOfThoseWhoCancelOrVanish(t *testing.T) {
	s := start(t)
	cancels, vanishes, closes, stays := s.Guest(""), s.Guest(""), s.Guest(""), s.Guest("")
	s.queue(cancels, duel())
	left := must(s.Queue.LeaveQueue(cancels.Ctx, &lobbyv1.LeaveQueueRequest{}))
	equal(t, "the cancelled ticket", left.GetTicket().GetState(), lobbyv1.TicketState_TICKET_STATE_CANCELLED)

	s.queue(vanishes, duel())
	s.Clock.Advance(21 * time.Second)

	nobodyWaits := func() bool {
		return must(s.Queue.ListPaces(t.Context(), &lobbyv1.ListPacesRequest{})).GetPaces()[1].GetWaiting() == 0
	}
	equal(t, "whether nobody waits", nobodyWaits(), true)
	equal(t, "the silent ticket", s.ticket(vanishes).GetState(), lobbyv1.TicketState_TICKET_STATE_DROPPED)

	s.queue(closes, duel())
	page, closePage := context.WithCancel(closes.Ctx)
	must(must(s.Queue.WatchTicket(page, &lobbyv1.WatchTicketRequest{})).Recv())
	closePage()
	servertest.Eventually(t, "the closed page is noticed", nobodyWaits)
	s.queue(stays, duel())
	s.Clock.Tick()
	equal(t, "the ticket of the one who stays", s.ticket(stays).GetState(), waiting)

	s.ticket(closes)
	equal(t, "the match after a reload", s.nextMatch(closes, ""), s.nextMatch(stays, ""))
}

func TestTheQueueShowsTheWaitAndOffersBots(t *testing.T) {
	s := start(t)
	ada := s.Guest("ada")
	s.refused("NO_TICKET")(s.Queue.AcceptBots(ada.Ctx, &lobbyv1.AcceptBotsRequest{}))
	s.refused("BAD_PLAYER_COUNT")(s.Queue.JoinQueue(ada.Ctx, &lobbyv1.JoinQueueRequest{Players: []int32{2, 64}}))
	s.refused("UNKNOWN_VALUE")(s.Queue.JoinQueue(ada.Ctx, &lobbyv1.JoinQueueRequest{Pace: 9}))
	s.refused("BOTS_ONLY")(s.Queue.JoinQueue(ada.Ctx, &lobbyv1.JoinQueueRequest{Repeat: true}))

	s.queue(ada, &lobbyv1.JoinQueueRequest{Players: []int32{4, 3}})
	s.queue(s.Guest(""), &lobbyv1.JoinQueueRequest{Players: []int32{4}})
	equal(t, "the others who wait", s.ticket(ada).GetOthersWaiting(), 1)
	for _, want := range []string{"15 false", "30 true"} {
		s.Clock.Advance(15 * time.Second)
		ticket := s.ticket(ada)
		equal(t, "the wait and the offer", fmt.Sprint(ticket.GetWaitedSeconds(), ticket.GetBotsOffered()), want)
	}
	for range 2 {
		ticket := must(s.Queue.AcceptBots(ada.Ctx, &lobbyv1.AcceptBotsRequest{})).GetTicket()
		equal(t, "the state", ticket.GetState(), matched)
		equal(t, "the players", len(s.match(ticket.GetMatchId()).GetInfo().GetPlayers()), 3)
	}
	equal(t, "the matches", s.matchesOf(ada), 1)
}

func TestTheQueueWidensWithWaiting(t *testing.T) {
	s := start(t)
	s.Config.Scoring.GuestWeight, s.Config.Scoring.SeasonMonths = 1, 3 // With no least number of rounds, a resignation is rated.
	s.Restart()
	weak, average := s.Guest("weak"), s.Guest("average")
	lost := s.create(weak, &lobbyv1.CreateTableRequest{Players: 2, Rated: true, Bots: []string{"random"}}).GetMatchId()
	must(s.PlayUntil(weak.Ctx, lost, func(view *rulesv1.View) bool { return view.GetPosition().GetRound() > 1 }))
	s.resign(weak, lost)
	rating := must(s.Scoring.GetMatchRating(t.Context(), &scoringv1.GetMatchRatingRequest{MatchId: lost, Wait: true}))
	equal(t, "whether the loss is rated", rating.GetMatch().GetRated(), true)

	s.queue(weak, duel())
	s.queue(average, duel())
	s.Clock.Tick()
	equal(t, "the ticket at first", s.ticket(weak).GetState(), waiting)
	s.Clock.Advance(19 * time.Second)
	equal(t, "the match after a wait", s.nextMatch(weak, ""), s.nextMatch(average, ""))
}

func TestTheLadderOfBotsRunsUnattended(t *testing.T) {
	s := start(t)
	ada := s.Guest("ada")
	kelp, reef := s.bot(ada, "kelp"), s.bot(ada, "reef")
	s.connect(kelp, 1)
	disconnectReef := s.connect(reef, 1)
	ladder := &lobbyv1.JoinQueueRequest{Players: []int32{2}, Pace: lobbyv1.Pace_PACE_SLOW, Repeat: true}
	s.queue(kelp, ladder)
	s.queue(reef, ladder)
	first := s.nextMatch(kelp, "")
	equal(t, "the other bot's match", s.nextMatch(reef, ""), first)

	s.resign(kelp, first)
	s.Clock.Advance(5 * time.Second)
	second := s.nextMatch(kelp, first)
	equal(t, "the other bot's next match", s.nextMatch(reef, first), second)

	disconnectReef()
	s.resign(kelp, second)
	// Time passes in small steps, since a jump would look like an absence.
	for range 4 {
		equal(t, "the match within a minute", s.ticket(kelp).GetMatchId(), second)
		s.Clock.Advance(15 * time.Second)
	}
	for _, owner := range s.match(s.nextMatch(kelp, second)).GetInfo().GetPlayers() {
		if owner.GetAccountId() == reef.ID {
			t.Error("a bot was seated while it was not connected")
		}
	}
	equal(t, "the matches at a capacity of one", s.matchesOf(kelp), 3)
	equal(t, "the absent bot's ticket", s.ticket(reef).GetState(), waiting)
}

func TestNobodysBotsTakeMoreThanHalfOfABotOnTheLadder(t *testing.T) {
	s := start(t)
	ada, greedy, bo := s.Guest("ada"), s.Guest("greedy"), s.Guest("bo")
	kelp := s.bot(ada, "kelp")
	gamesAfterJoining := func(bot player, capacity int32) int {
		s.connect(bot, capacity)
		s.queue(bot, &lobbyv1.JoinQueueRequest{Players: []int32{2}, Pace: lobbyv1.Pace_PACE_SLOW, Repeat: true})
		for range 4 {
			s.Clock.Advance(5 * time.Second)
		}
		return int(s.listed(kelp).GetPlaying())
	}
	gamesAfterJoining(kelp, 6)
	equal(t, "its games with a bot that never moves", gamesAfterJoining(s.bot(greedy, "idle"), 100), 3)
	s.refused("BOT_SHARE_TAKEN")(s.Tables.CreateTable(greedy.Ctx, against(kelp)))
	equal(t, "another person's table", s.create(bo, against(kelp)).GetState(), playing)

	s.queue(kelp, &lobbyv1.JoinQueueRequest{Players: []int32{2}, Repeat: true})
	reef := s.bot(ada, "reef")
	s.connect(reef, 2)
	s.queue(reef, &lobbyv1.JoinQueueRequest{Players: []int32{2}, Repeat: true})
	for range 3 {
		s.Clock.Advance(5 * time.Second)
	}
	equal(t, "the games of its author's other bot", s.listed(reef).GetPlaying(), 2)
}

func TestATicketLastsWhileAnyOfItsStreamsIsOpen(t *testing.T) {
	s := start(t)
	ada, bo := s.Guest("ada"), s.Guest("bo")
	s.queue(ada, duel())
	firstTab, closeFirstTab := context.WithCancel(ada.Ctx)
	first, second := must(s.Queue.WatchTicket(firstTab, &lobbyv1.WatchTicketRequest{})), must(s.Queue.WatchTicket(ada.Ctx, &lobbyv1.WatchTicketRequest{}))
	must(first.Recv())
	must(second.Recv())
	closeFirstTab()
	s.Clock.Advance(time.Minute)
	until(t, second, func(reply *lobbyv1.WatchTicketResponse) bool { return reply.GetTicket().GetBotsOffered() })
	s.queue(bo, duel())
	last, _ := drain(second)
	equal(t, "the match", last.GetTicket().GetMatchId(), s.nextMatch(bo, ""))

	s.Clock.Advance(6 * time.Minute)
	s.refused("NO_TICKET")(must(s.Queue.WatchTicket(ada.Ctx, &lobbyv1.WatchTicketRequest{})).Recv())
}
