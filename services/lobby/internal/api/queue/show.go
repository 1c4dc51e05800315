package queue

import (
	"context"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/lobby/internal/domain/ticket"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// offerBotsAfter is when a ticket begins to suggest house bots.
const offerBotsAfter = 30 * time.Second

// ticketKey is how a request names a ticket.
type ticketKey struct {
	accountID string
	slow      bool
}

type shownTickets map[ticketKey]*lobbyv1.Ticket

// markSeenAndShow shows an account its ticket, or nil, and takes that as a sign that it is still there.
func (s *Service) markSeenAndShow(ctx context.Context, accountID string, slow bool) (*lobbyv1.Ticket, error) {
	t, err := s.markSeen(ctx, accountID, slow)
	if t.AccountID == "" || err != nil {
		return nil, err
	}
	return s.show(ctx, t)
}

// show returns one ticket's message, with its match if that can be made now.
func (s *Service) show(ctx context.Context, t ticket.Ticket) (*lobbyv1.Ticket, error) {
	if t.TableID != "" {
		_ = s.tables.StartMatches(ctx, t.TableID) // The tables' own loop tries again, and logs why.
	}
	shown, err := s.showAll(ctx, []ticket.Ticket{t})
	return shown[ticketKey{accountID: t.AccountID}], err
}

// showAll returns the tickets' messages, each under the keys that ticket.Choose would pick it for.
func (s *Service) showAll(ctx context.Context, tickets []ticket.Ticket) (shownTickets, error) {
	demands, err := store.TicketDemands(ctx, s.db)
	if err != nil {
		return nil, err
	}
	var tableIDs []string
	for _, t := range tickets {
		if t.TableID != "" {
			tableIDs = append(tableIDs, t.TableID)
		}
	}
	tables, err := store.Tables(ctx, s.db, tableIDs...)
	matchIDs := map[string]string{}
	for _, t := range tables {
		matchIDs[t.ID] = t.ConfirmedMatchID()
	}
	shown := make(shownTickets, len(tickets))
	for _, t := range tickets {
		message := &lobbyv1.Ticket{
			State: t.State, Players: t.Players(), Pace: t.Pace, Rated: t.Rated, Repeat: t.Repeats, OtherGameBegan: t.OtherGameBegan,
			TableId: t.TableID, MatchId: matchIDs[t.TableID], JoinTime: timestamppb.New(t.Joined),
		}
		waited := t.Seen.Sub(t.Joined)
		if t.State == ticket.Waiting {
			waited = s.env.Now().Sub(t.Joined)
			message.BotsOffered, message.OthersWaiting = waited >= offerBotsAfter, t.OthersWaiting(demands)
		}
		message.WaitedSeconds = int32(waited.Seconds())
		if t.Lasting && t.State == ticket.Waiting {
			message.ExpireTime = timestamppb.New(t.Expires())
		}
		if t.Lasting {
			shown[ticketKey{t.AccountID, true}] = message
		}
		if usual := (ticketKey{accountID: t.AccountID}); !t.Lasting || shown[usual] == nil {
			shown[usual] = message
		}
	}
	return shown, err
}
