// Package queue is quick match: it keeps the tickets, and seats the groups that pairing finds.
package queue

import (
	"context"
	"errors"
	"maps"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/lobby/internal/api"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/api/tables"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
	"github.com/otys-online/otys/services/lobby/internal/domain/ticket"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	// retryWindow is how long JoinQueue takes a call for a retry of the one that was just matched.
	retryWindow = 10 * time.Second
	// endedLife is how long a ticket can still be asked how it ended.
	endedLife = 5 * time.Minute
	// droppedLastingLife is the same for a slow ticket that found nobody, whose holder may be away for days.
	droppedLastingLife = 7 * 24 * time.Hour
	// pairingPause is short because the gap in rating that a ticket accepts grows with the time alone.
	pairingPause = 500 * time.Millisecond
	// lastingPairingPause spares the store and scoring, since slow tickets wait for days. A new one is tried at once.
	lastingPairingPause = 10 * time.Second
)

// Service is QueueService.
type Service struct {
	lobbyv1.UnimplementedQueueServiceServer
	env     *platform.Env
	db      *sqldb.DB
	hub     *watch.Hub
	alert   func(context.Context, *sqldb.Tx, *lobbyv1.Alert) error
	tables  *tables.Service
	scoring scoringv1.InternalScoringServiceClient

	// watched is one source for all of this replica's streams, with their tickets.
	watched *watch.Group[shownTickets]
	// watchers has the people who have a stream of their live ticket open here.
	watchers                       api.OpenStreams
	liveLoop, lastingLoop, botLoop *platform.Loop
	ladder                         ladder
}

// Start returns the service with its pairing running.
func Start(shared api.Shared, tableService *tables.Service) *Service {
	env := shared.Env
	s := &Service{
		env: env, db: shared.DB, hub: shared.Hub, alert: shared.Alert, tables: tableService,
		scoring: scoringv1.NewInternalScoringServiceClient(env.Dial(identity.Scoring)),
		ladder:  ladder{climbers: map[string]*climber{}, stakes: map[ticket.Pool]stakes{}},
		watched: watch.NewGroup(shared.Hub, streamGap, func(a, b shownTickets) bool {
			return maps.EqualFunc(a, b, watch.EqualMessages[*lobbyv1.Ticket])
		}),
	}
	env.Every("keep the watched tickets", heartbeatPause, s.heartbeat)
	s.liveLoop = env.Every("pair the people who wait", pairingPause, func(ctx context.Context) error { return s.pairPeople(ctx, false) })
	s.lastingLoop = env.Every("pair the slow tickets", lastingPairingPause, func(ctx context.Context) error { return s.pairPeople(ctx, true) })
	s.botLoop = env.OnEvents("pair the bots that wait", pairingPause, []string{bus.MatchFinished(bus.Any)}, s.pairBots)
	env.Every("delete old tickets", time.Minute, func(ctx context.Context) error {
		return store.DeleteEndedTickets(ctx, s.db, env.Now().Add(-endedLife), env.Now().Add(-droppedLastingLife))
	})
	return s
}

// ListPaces implements QueueService.
func (s *Service) ListPaces(ctx context.Context, _ *lobbyv1.ListPacesRequest) (*lobbyv1.ListPacesResponse, error) {
	demands, err := store.TicketDemands(ctx, s.db)
	response := &lobbyv1.ListPacesResponse{}
	for _, pace := range ticket.Paces {
		preset := &lobbyv1.PacePreset{Pace: pace, TimeControl: ticket.ClockOf(pace)}
		for _, demand := range demands {
			if demand.Pace == pace && !demand.Bots {
				preset.Waiting += demand.Tickets
			}
		}
		response.Paces = append(response.Paces, preset)
	}
	return response, err
}

// JoinQueue implements QueueService.
func (s *Service) JoinQueue(ctx context.Context, request *lobbyv1.JoinQueueRequest) (*lobbyv1.JoinQueueResponse, error) {
	caller, err := accounts.Caller(ctx, s.db)
	if err != nil {
		return nil, err
	}
	pool := ticket.Pool{Bots: caller.IsBot(), Pace: request.GetPace(), Rated: request.GetRated()}
	preferences, err := ticket.NewPreferences(pool, request.GetPlayers(), request.GetRepeat())
	if err != nil {
		return nil, err
	}
	if err := s.tables.TakeAllowance(ctx, caller); err != nil {
		return nil, err
	}
	var t ticket.Ticket
	if err := s.db.Tx(ctx, func(tx *sqldb.Tx) (err error) {
		t, err = s.join(ctx, tx, caller.ID, preferences)
		return err
	}); err != nil {
		return nil, err
	}
	s.hub.Notify(caller.ID)
	switch {
	case t.Bots:
		s.botLoop.Wake(ctx)
	case t.Lasting:
		s.lastingLoop.Wake(ctx)
	default:
		s.liveLoop.Wake(ctx)
	}
	shown, err := s.show(ctx, t)
	return &lobbyv1.JoinQueueResponse{Ticket: shown}, err
}

func (s *Service) join(ctx context.Context, tx *sqldb.Tx, accountID string, preferences ticket.Preferences) (ticket.Ticket, error) {
	now := s.env.Now()
	old, err := store.Ticket(ctx, tx, accountID, preferences.Lasts())
	if err != nil {
		return old, err
	}
	if old.State == ticket.Matched && old.Lasting == preferences.Lasts() && now.Sub(old.Seen) < retryWindow {
		if t, err := store.Table(ctx, tx, old.TableID); err != nil || t.State == table.Starting || t.State == table.Playing {
			return old, err
		}
	}
	// A client that knows of one ticket expects its next calls to mean the one that it has just asked for.
	if preferences.Lasts() {
		if err := store.DeleteLiveTicket(ctx, tx, accountID); err != nil {
			return old, err
		}
	}
	t := ticket.Ticket{Preferences: preferences, AccountID: accountID, State: ticket.Waiting, Lasting: preferences.Lasts(), Joined: now, Seen: now}
	if old.State == ticket.Waiting && old.Preferences == preferences {
		t.Joined, t.TableID = old.Joined, old.TableID
	}
	if err := store.SaveTicket(ctx, tx, t); err != nil {
		return t, err
	}
	return t, s.withdrawExpiry(ctx, tx, old, t)
}

// GetTicket implements QueueService.
func (s *Service) GetTicket(ctx context.Context, request *lobbyv1.GetTicketRequest) (*lobbyv1.GetTicketResponse, error) {
	caller, err := identity.RequireAccount(ctx)
	if err != nil {
		return nil, err
	}
	shown, err := s.markSeenAndShow(ctx, caller.AccountID, request.GetSlow())
	return &lobbyv1.GetTicketResponse{Ticket: shown}, err
}

// LeaveQueue implements QueueService.
func (s *Service) LeaveQueue(ctx context.Context, request *lobbyv1.LeaveQueueRequest) (*lobbyv1.LeaveQueueResponse, error) {
	caller, err := identity.RequireAccount(ctx)
	if err != nil {
		return nil, err
	}
	t, err := store.Ticket(ctx, s.db, caller.AccountID, request.GetSlow())
	if err == nil && t.AccountID != "" {
		err = s.cancel(ctx, caller.AccountID, t.Lasting)
	}
	if err != nil {
		return nil, err
	}
	shown, err := s.markSeenAndShow(ctx, caller.AccountID, request.GetSlow())
	return &lobbyv1.LeaveQueueResponse{Ticket: shown}, err
}

// Withdraw cancels an account's tickets.
func (s *Service) Withdraw(ctx context.Context, accountID string) error {
	return errors.Join(s.cancel(ctx, accountID, false), s.cancel(ctx, accountID, true))
}

// Export returns an account's tickets.
func (s *Service) Export(ctx context.Context, accountID string) (any, error) {
	held, err := store.Tickets(ctx, s.db, []string{accountID})
	if err != nil {
		return nil, err
	}
	shown, err := s.showAll(ctx, held)
	messages := make([]*lobbyv1.Ticket, len(held))
	for i, t := range held {
		messages[i] = shown[ticketKey{accountID, t.Lasting}]
	}
	return accounts.ExportAll(messages), err
}

func (s *Service) cancel(ctx context.Context, accountID string, lasting bool) error {
	defer s.hub.Notify(accountID)
	return store.CancelTicket(ctx, s.db, s.env.Now(), accountID, lasting)
}

// AcceptBots implements QueueService.
func (s *Service) AcceptBots(ctx context.Context, request *lobbyv1.AcceptBotsRequest) (*lobbyv1.AcceptBotsResponse, error) {
	caller, err := accounts.Caller(ctx, s.db)
	if err != nil {
		return nil, err
	}
	t, err := store.Ticket(ctx, s.db, caller.ID, request.GetSlow())
	if err == nil && t.State == ticket.Waiting {
		err = s.acceptBots(ctx, caller, t)
	}
	if err != nil {
		return nil, err
	}
	shown, err := s.markSeenAndShow(ctx, caller.ID, request.GetSlow())
	if err == nil && shown.GetState() != ticket.Matched && shown.GetState() != ticket.Waiting {
		err = refusal.NoTicket()
	}
	return &lobbyv1.AcceptBotsResponse{Ticket: shown}, err
}

func (s *Service) acceptBots(ctx context.Context, caller account.Account, t ticket.Ticket) error {
	if t.Repeats { // Any other ticket gives one table, which was counted when it joined.
		if err := s.tables.TakeAllowance(ctx, caller); err != nil {
			return err
		}
	}
	c := s.rate(ctx, []ticket.Ticket{t})[0]
	if t.Bots {
		presences, err := s.tables.Presences(ctx, []string{caller.ID})
		if err != nil {
			return err
		}
		if c.presence = presences[caller.ID]; c.presence != nil && c.presence.Full {
			return refusal.BotBusy(caller.Name, c.presence.Capacity)
		}
	}
	_, err := s.seatAll(ctx, []group{s.withHouseBots(ctx, c)})
	return err
}
