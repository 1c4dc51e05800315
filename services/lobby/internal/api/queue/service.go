// Package queue is quick match: it keeps the tickets, and seats the groups that pairing finds.
package queue

import (
	"context"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/api/tables"
	"github.com/otys-online/otys/services/lobby/internal/live"
)

const (
	// offerBotsAfter is when a ticket begins to suggest house bots.
	offerBotsAfter = 30 * time.Second
	// retryWindow is how long JoinQueue takes a call for a retry of the one that was just matched.
	retryWindow = 10 * time.Second

	pairingPause  = 500 * time.Millisecond
	ticketRefresh = 2 * time.Second
)

// Service is QueueService.
type Service struct {
	lobbyv1.UnimplementedQueueServiceServer
	env     *platform.Env
	db      *sqldb.DB
	tables  *tables.Service
	scoring scoringv1.InternalScoringServiceClient
	// hub's topics here are account ids, which a new table wakes on every replica.
	hub *live.Hub
	// peopleLoop and botLoop pair the waiting tickets.
	peopleLoop, botLoop *platform.Loop
}

// Start returns the service with its pairing running.
func Start(shared api.Shared, tableService *tables.Service) *Service {
	env, db, hub := shared.Env, shared.DB, tableService.Hub()
	s := &Service{env: env, db: db, tables: tableService, hub: hub, scoring: scoringv1.NewInternalScoringServiceClient(env.Dial(identity.Scoring))}
	s.peopleLoop = env.Every("pair the people who wait", pairingPause, s.pairPeople)
	s.botLoop = env.OnEvents("pair the bots that wait", pairingPause, []string{bus.TableChanged(bus.Any)}, s.pairBots)
	env.Every("forget old tickets", time.Minute, s.forgetEnded)
	return s
}

// JoinQueue implements QueueService.
func (s *Service) JoinQueue(ctx context.Context, request *lobbyv1.JoinQueueRequest) (*lobbyv1.JoinQueueResponse, error) {
	caller, err := accounts.Caller(ctx, s.db)
	if err != nil {
		return nil, err
	}
	wish, err := readWish(request, caller.IsBot())
	if err != nil {
		return nil, err
	}
	if err := s.tables.TakeAllowance(ctx, caller); err != nil {
		return nil, err
	}
	var t *ticket
	if err := s.db.Tx(ctx, func(tx *sqldb.Tx) (err error) {
		t, err = s.join(ctx, tx, caller.ID, wish)
		return err
	}); err != nil {
		return nil, err
	}
	s.hub.Wake(caller.ID)
	if caller.IsBot() {
		s.botLoop.Wake(ctx)
	} else {
		s.peopleLoop.Wake(ctx)
	}
	shown, err := s.show(ctx, t)
	return &lobbyv1.JoinQueueResponse{Ticket: shown}, err
}

func (s *Service) join(ctx context.Context, tx *sqldb.Tx, accountID string, wish wish) (*ticket, error) {
	now := s.env.Now()
	old, err := loadTicket(ctx, tx, accountID)
	if err != nil {
		return nil, err
	}
	if old != nil && old.state == matched && since(old.seen, now) < retryWindow {
		if underWay, err := tables.UnderWay(ctx, tx, old.tableID); underWay || err != nil {
			return old, err
		}
	}
	t := &ticket{wish: wish, accountID: accountID, state: waiting, joined: now.UnixMilli(), seen: now.UnixMilli()}
	if old != nil && old.state == waiting && old.wish == wish {
		t.joined, t.tableID = old.joined, old.tableID
	}
	return t, t.save(ctx, tx)
}

// GetTicket implements QueueService.
func (s *Service) GetTicket(ctx context.Context, _ *lobbyv1.GetTicketRequest) (*lobbyv1.GetTicketResponse, error) {
	caller, err := identity.RequireAccount(ctx)
	if err != nil {
		return nil, err
	}
	shown, err := s.visit(ctx, caller.AccountID)
	return &lobbyv1.GetTicketResponse{Ticket: shown}, err
}

// WatchTicket implements QueueService.
func (s *Service) WatchTicket(_ *lobbyv1.WatchTicketRequest, stream lobbyv1.QueueService_WatchTicketServer) error {
	ctx := stream.Context()
	caller, err := identity.RequireAccount(ctx)
	if err != nil {
		return err
	}
	defer s.markAway(ctx, caller.AccountID)
	return live.Follow(ctx, s.hub, ticketRefresh, func() (sight live.Sight[*lobbyv1.WatchTicketResponse], err error) {
		shown, err := s.visit(ctx, caller.AccountID)
		if shown == nil && err == nil {
			err = refusal.NoTicket()
		}
		sight.Message, sight.Topics = &lobbyv1.WatchTicketResponse{Ticket: shown}, []string{caller.AccountID}
		sight.Last = shown.GetState() != waiting && (shown.GetState() != matched || shown.GetMatchId() != "")
		return sight, err
	}, stream.Send)
}

// LeaveQueue implements QueueService.
func (s *Service) LeaveQueue(ctx context.Context, _ *lobbyv1.LeaveQueueRequest) (*lobbyv1.LeaveQueueResponse, error) {
	caller, err := identity.RequireAccount(ctx)
	if err != nil {
		return nil, err
	}
	if err := s.Withdraw(ctx, caller.AccountID); err != nil {
		return nil, err
	}
	shown, err := s.visit(ctx, caller.AccountID)
	return &lobbyv1.LeaveQueueResponse{Ticket: shown}, err
}

// Withdraw cancels an account's ticket, if it waits.
func (s *Service) Withdraw(ctx context.Context, accountID string) error {
	defer s.hub.Wake(accountID)
	_, err := s.db.Exec(ctx, "UPDATE tickets SET state = $1, seen_at = $2 WHERE account_id = $3 AND state = $4",
		int64(cancelled), s.env.Now().UnixMilli(), accountID, int64(waiting))
	return err
}

// AcceptBots implements QueueService.
func (s *Service) AcceptBots(ctx context.Context, _ *lobbyv1.AcceptBotsRequest) (*lobbyv1.AcceptBotsResponse, error) {
	caller, err := accounts.Caller(ctx, s.db)
	if err != nil {
		return nil, err
	}
	t, err := loadTicket(ctx, s.db, caller.ID)
	if err != nil {
		return nil, err
	}
	if t != nil && t.state == waiting {
		if t.repeats { // Any other ticket gives one table, which was counted when it joined.
			if err := s.tables.TakeAllowance(ctx, caller); err != nil {
				return nil, err
			}
		}
		if err := s.seatWithHouseBots(ctx, s.rate(ctx, []*ticket{t})[0]); err != nil {
			return nil, err
		}
	}
	shown, err := s.visit(ctx, caller.ID)
	if err == nil && shown.GetState() != matched && shown.GetState() != waiting {
		err = refusal.NoTicket()
	}
	return &lobbyv1.AcceptBotsResponse{Ticket: shown}, err
}

// visit shows an account its ticket, or nil, and takes that as a sign that it is still there.
func (s *Service) visit(ctx context.Context, accountID string) (*lobbyv1.Ticket, error) {
	t, err := loadTicket(ctx, s.db, accountID)
	if t == nil || err != nil {
		return nil, err
	}
	if !t.bots {
		if err := s.markSeen(ctx, t); err != nil {
			return nil, err
		}
		if t.away {
			s.peopleLoop.Wake(ctx)
		}
	}
	return s.show(ctx, t)
}

func (s *Service) show(ctx context.Context, t *ticket) (*lobbyv1.Ticket, error) {
	shown := &lobbyv1.Ticket{
		State: t.state, Players: t.players(), Pace: t.pace, Rated: t.rated, Repeat: t.repeats, TableId: t.tableID,
		JoinTime: timestamppb.New(time.UnixMilli(t.joined)),
	}
	waited := since(t.joined, time.UnixMilli(t.seen))
	if t.state == waiting {
		waited = since(t.joined, s.env.Now())
		shown.BotsOffered = waited >= offerBotsAfter
		if err := s.db.QueryRow(ctx, `
			SELECT COUNT(*) FROM tickets
			WHERE state = $1 AND bot = $2 AND pace = $3 AND rated = $4 AND counts & $5 <> 0 AND away = FALSE AND account_id <> $6`,
			int64(waiting), t.bots, int64(t.pace), t.rated, t.counts, t.accountID).Scan(&shown.OthersWaiting); err != nil {
			return nil, err
		}
	}
	shown.WaitedSeconds = int32(waited.Seconds())
	if t.tableID == "" {
		return shown, nil
	}
	var err error
	shown.MatchId, err = s.tables.MatchOf(ctx, t.tableID)
	return shown, err
}
