package lobby_test

import (
	"context"
	"fmt"
	"io"
	"testing"
	"time"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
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

// awaitMatch returns the match of a ticket, once it is another than the one before.
func (s site) awaitMatch(p player, before string) (matchID string) {
	s.t.Helper()
	servertest.Eventually(s.t, p.Name+" is matched", func() bool {
		matchID = s.ticket(p).GetMatchId()
		return matchID != "" && matchID != before
	})
	return matchID
}

// awaitPairing returns when the queue has looked at every person who waits now. It shows so by pairing two who come later.
func (s site) awaitPairing() {
	later := s.guests(2)
	for _, p := range later {
		s.queue(p, &lobbyv1.JoinQueueRequest{Players: []int32{2}, Pace: lobbyv1.Pace_PACE_SLOW})
	}
	s.awaitMatch(later[0], "")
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
	s.awaitPairing()
	stream := must(s.Queue.WatchTicket(ada.Ctx, &lobbyv1.WatchTicketRequest{}))
	equal(t, "the state", must(stream.Recv()).GetTicket().GetState(), waiting)

	s.queue(bo, duel())
	last, err := drain(stream)
	equal(t, "the stream's end", err, io.EOF)
	equal(t, "the match", last.GetTicket().GetMatchId(), s.awaitMatch(bo, ""))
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
		s.awaitMatch(p, "")
	}
	joinFromThreeTabs()
	s.awaitPairing()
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
	servertest.Eventually(t, "the silent ticket is dropped", nobodyWaits)
	equal(t, "the silent ticket", s.ticket(vanishes).GetState(), lobbyv1.TicketState_TICKET_STATE_DROPPED)

	s.queue(closes, duel())
	page, closePage := context.WithCancel(closes.Ctx)
	must(must(s.Queue.WatchTicket(page, &lobbyv1.WatchTicketRequest{})).Recv())
	closePage()
	servertest.Eventually(t, "the closed page is noticed", nobodyWaits)
	s.queue(stays, duel())
	s.awaitPairing()
	equal(t, "the ticket of the one who stays", s.ticket(stays).GetState(), waiting)

	equal(t, "the match after a reload", s.awaitMatch(closes, ""), s.awaitMatch(stays, ""))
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
	s.resign(weak, lost)
	servertest.Eventually(t, "the loss is rated", func() bool {
		reply, _ := s.Scoring.GetMatchRating(t.Context(), &scoringv1.GetMatchRatingRequest{MatchId: lost})
		return reply.GetMatch().GetRated()
	})

	s.queue(weak, duel())
	s.queue(average, duel())
	s.awaitPairing()
	equal(t, "the ticket at first", s.ticket(weak).GetState(), waiting)
	s.Clock.Advance(19 * time.Second)
	equal(t, "the match after a wait", s.awaitMatch(weak, ""), s.awaitMatch(average, ""))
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
	first := s.awaitMatch(kelp, "")
	equal(t, "the other bot's match", s.awaitMatch(reef, ""), first)

	s.resign(kelp, first)
	s.Clock.Advance(5 * time.Second)
	second := s.awaitMatch(kelp, first)
	equal(t, "the other bot's next match", s.awaitMatch(reef, first), second)

	disconnectReef()
	s.resign(kelp, second)
	// Time passes in small steps, since a jump would look like an absence.
	servertest.Eventually(t, "the bot that is left has a match", func() bool {
		s.Clock.Advance(500 * time.Millisecond)
		return s.ticket(kelp).GetMatchId() != second
	})
	for _, owner := range s.match(s.awaitMatch(kelp, second)).GetInfo().GetPlayers() {
		if owner.GetAccountId() == reef.ID {
			t.Error("a bot was seated while it was not connected")
		}
	}
	equal(t, "the matches at a capacity of one", s.matchesOf(kelp), 3)
	equal(t, "the absent bot's ticket", s.ticket(reef).GetState(), waiting)
}
