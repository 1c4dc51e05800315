package queue

import (
	"context"
	"errors"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/lobby/internal/domain/ticket"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	heartbeatPause = 2 * time.Second
	streamGap      = 100 * time.Millisecond
)

var errTicketEnded = errors.New("the ticket no longer waits")

// WatchTicket implements QueueService. A person's live ticket is paired only while one of their streams is open.
func (s *Service) WatchTicket(request *lobbyv1.WatchTicketRequest, stream lobbyv1.QueueService_WatchTicketServer) error {
	ctx := stream.Context()
	caller, err := identity.RequireAccount(ctx)
	if err != nil {
		return err
	}
	t, err := s.markSeen(ctx, caller.AccountID, request.GetSlow())
	if err != nil {
		return err
	}
	if !t.Bots && !request.GetSlow() {
		defer s.markAway(ctx, caller.AccountID)
		defer s.watchers.Add(caller.AccountID)()
	}
	var sent *lobbyv1.Ticket
	err = s.watched.Follow(ctx, "", s.readWatched, func(all shownTickets) (err error) {
		shown := all[ticketKey{caller.AccountID, request.GetSlow()}]
		if shown.GetTableId() != "" && shown.GetMatchId() == "" {
			// Clients expect the match with the table. Making it here holds up no other stream.
			if shown, err = s.markSeenAndShow(ctx, caller.AccountID, request.GetSlow()); err != nil {
				return err
			}
		}
		if shown == nil {
			return refusal.NoTicket()
		}
		if !proto.Equal(shown, sent) {
			sent, err = shown, stream.Send(&lobbyv1.WatchTicketResponse{Ticket: shown})
		}
		if err == nil && shown.GetState() != ticket.Waiting && (shown.GetState() != ticket.Matched || shown.GetMatchId() != "") {
			return errTicketEnded
		}
		return err
	})
	if errors.Is(err, errTicketEnded) {
		return nil
	}
	return err
}

func (s *Service) readWatched(ctx context.Context, viewerIDs []string) (snapshot watch.Snapshot[shownTickets], err error) {
	tickets, err := store.Tickets(ctx, s.db, viewerIDs)
	if err != nil {
		return snapshot, err
	}
	snapshot.Value, err = s.showAll(ctx, tickets)
	snapshot.Topics = viewerIDs
	return snapshot, err
}

// heartbeat keeps the tickets that are watched here from being dropped. It also has them read again, for the time
// waited and for what other replicas have done to them.
func (s *Service) heartbeat(ctx context.Context) error {
	watcherIDs := s.watchers.Keys()
	err := store.MarkTicketsSeen(ctx, s.db, s.env.Now(), watcherIDs...)
	// That may have undone the mark of a stream that ended meanwhile.
	return errors.Join(err, store.MarkTicketsAway(ctx, s.db, slices.DeleteFunc(watcherIDs, s.watchers.Has)...), s.watched.Refresh(ctx))
}

// markSeen returns an account's ticket, and notes that its holder is there. For a bot only its workers count.
func (s *Service) markSeen(ctx context.Context, accountID string, slow bool) (ticket.Ticket, error) {
	t, err := store.Ticket(ctx, s.db, accountID, slow)
	if now := s.env.Now(); t.State == ticket.Waiting && t.NeedsPresence() && (t.Away || now.Sub(t.Seen) >= ticket.SeenPrecision) {
		if err = store.MarkTicketsSeen(ctx, s.db, now, accountID); t.Away {
			s.liveLoop.Wake(ctx)
		}
		t.Away = false
	}
	return t, err
}

// markAway keeps somebody who has closed their last page out of a game that they would not come to. If they have one
// open on another replica, its heartbeat takes the mark away. If this fails, the ticket is still dropped in time.
func (s *Service) markAway(ctx context.Context, accountID string) {
	if s.watchers.Has(accountID) {
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	_ = store.MarkTicketsAway(ctx, s.db, accountID)
}
