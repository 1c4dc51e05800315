package lobby_test

import (
	"context"
	"io"
	"strings"
	"testing"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

const (
	cancelled = lobbyv1.TicketState_TICKET_STATE_CANCELLED
	dropped   = lobbyv1.TicketState_TICKET_STATE_DROPPED
)

func slowDuel() *lobbyv1.JoinQueueRequest {
	return &lobbyv1.JoinQueueRequest{Players: []int32{2}, Pace: lobbyv1.Pace_PACE_SLOW}
}

func (s site) slowTicket(p player) *lobbyv1.Ticket {
	return must(s.Queue.GetTicket(p.Ctx, &lobbyv1.GetTicketRequest{Slow: true})).GetTicket()
}

func TestASlowTicketIsPairedDaysAfterItsLastTabClosed(t *testing.T) {
	s := start(t)
	ada, bo := s.Guest("ada"), s.Guest("bo")
	s.queue(ada, slowDuel())
	tab, closeTab := context.WithCancel(ada.Ctx)
	first := must(must(s.Queue.WatchTicket(tab, &lobbyv1.WatchTicketRequest{})).Recv()).GetTicket()
	equal(t, "its life", first.GetExpireTime().AsTime().Sub(s.Clock.Now()), 7*24*time.Hour)
	closeTab()
	s.Clock.Advance(3 * 24 * time.Hour)
	s.Restart()
	s.Clock.Advance(3 * 24 * time.Hour)
	equal(t, "those who wait for a slow game", must(s.Queue.ListPaces(t.Context(), &lobbyv1.ListPacesRequest{})).GetPaces()[3].GetWaiting(), 1)

	equal(t, "whether her export has it", strings.Contains(s.exportOf(ada), "PACE_SLOW"), true)

	s.queue(bo, slowDuel())
	matchID := s.nextMatch(bo, "")
	equal(t, "the absent player's matches", s.matchesOf(ada), 1)
	equal(t, "her ticket's match", s.slowTicket(ada).GetMatchId(), matchID)
}

func TestASlowTicketOutlivesLiveTicketsAndGames(t *testing.T) {
	s := start(t)
	ada, bo, cy := s.Guest("ada"), s.Guest("bo"), s.Guest("cy")
	s.queue(ada, duel())
	s.queue(ada, slowDuel())
	equal(t, "the pace that an older client is shown", s.ticket(ada).GetPace(), lobbyv1.Pace_PACE_SLOW)
	slow := must(s.Queue.WatchTicket(ada.Ctx, &lobbyv1.WatchTicketRequest{Slow: true}))
	must(slow.Recv())

	s.queue(ada, duel())
	for range 2 {
		left := must(s.Queue.LeaveQueue(ada.Ctx, &lobbyv1.LeaveQueueRequest{})).GetTicket()
		equal(t, "the pace that was left", left.GetPace(), lobbyv1.Pace_PACE_NORMAL)
	}
	s.queue(ada, duel())
	s.Clock.Advance(21 * time.Second)
	equal(t, "a live ticket that nobody watches", s.ticket(ada).GetState(), dropped)
	s.queue(ada, duel())
	s.queue(bo, duel())
	live := s.nextMatch(ada, "")
	equal(t, "the slow ticket after all that", s.slowTicket(ada).GetState(), waiting)

	s.queue(cy, slowDuel())
	last, err := drain(slow)
	equal(t, "the stream's end", err, io.EOF)
	equal(t, "the slow match", last.GetTicket().GetMatchId(), s.nextMatch(cy, ""))
	equal(t, "the live match", s.ticket(ada).GetMatchId(), live)
}

func TestASlowTicketEndsByCancellingABanOrAWeek(t *testing.T) {
	s := start(t)
	cancels, banned, forgets, renews := s.Guest(""), s.Guest(""), s.Guest(""), s.Guest("")
	forFour := &lobbyv1.JoinQueueRequest{Players: []int32{4}, Pace: lobbyv1.Pace_PACE_SLOW}
	leave := func(p player) lobbyv1.TicketState {
		return must(s.Queue.LeaveQueue(p.Ctx, &lobbyv1.LeaveQueueRequest{Slow: true})).GetTicket().GetState()
	}
	s.queue(cancels, forFour)
	s.queue(cancels, duel())
	equal(t, "the cancelled ticket", leave(cancels), cancelled)
	equal(t, "the live one beside it", s.ticket(cancels).GetState(), waiting)
	s.queue(banned, forFour)
	s.setBanned(banned, true)
	s.setBanned(banned, false)
	equal(t, "the ticket after a ban", s.slowTicket(banned).GetState(), cancelled)

	s.queue(forgets, forFour)
	s.queue(renews, forFour)
	s.Clock.Advance(4 * 24 * time.Hour)
	s.queue(renews, forFour)
	s.Clock.Advance(4 * 24 * time.Hour)
	equal(t, "the renewed ticket's days", s.slowTicket(renews).GetWaitedSeconds()/(24*60*60), 8)
	s.Clock.Advance(24 * time.Hour)
	equal(t, "the renewed ticket", s.slowTicket(renews).GetState(), waiting)
	equal(t, "the other, a day after it ran out", s.slowTicket(forgets).GetState(), dropped)
	equal(t, "the same, dismissed", leave(forgets), cancelled)
}
