package tables

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
)

// JoinTable implements TableService.
func (s *Service) JoinTable(ctx context.Context, request *lobbyv1.JoinTableRequest) (*lobbyv1.JoinTableResponse, error) {
	caller, err := accounts.Caller(ctx, s.db)
	if err != nil {
		return nil, err
	}
	before, err := load(ctx, s.db, request.GetTableId())
	if err != nil {
		return nil, err
	}
	// A seat that is kept for the caller was counted for whoever asked them.
	if before.State == open && len(before.seatsOf(caller.ID, taken, invited)) == 0 {
		if err := s.TakeAllowance(ctx, caller); err != nil {
			return nil, err
		}
	}
	bots := s.lookUpWaitingBots(ctx, before)
	shown, err := s.changeAsCaller(ctx, before.Id, func(tx *sqldb.Tx, t *table, caller account.Account) error {
		if t.State == closed {
			return refusal.TableClosed()
		}
		if t.accept(caller.ID) || t.sits(caller.ID) {
			return bots.confirm(ctx, tx, t)
		}
		own, err := ownSeats(caller, request.GetSeatLabels())
		if err != nil {
			return err
		}
		// A table that has started is full too, and that is what those who lost the race for it are told.
		if err := t.place(own, s.env.Now()); err != nil {
			return err
		}
		if err := bots.confirm(ctx, tx, t); err != nil {
			return err
		}
		return s.limitWaiting(ctx, tx, t, caller.ID)
	})
	return &lobbyv1.JoinTableResponse{Table: shown}, err
}

// LeaveTable implements TableService.
func (s *Service) LeaveTable(ctx context.Context, request *lobbyv1.LeaveTableRequest) (*lobbyv1.LeaveTableResponse, error) {
	shown, err := s.changeAsCaller(ctx, request.GetTableId(), func(_ *sqldb.Tx, t *table, caller account.Account) error {
		if t.State == closed || !t.sits(caller.ID) {
			return nil
		}
		if err := t.requireOpen(); err != nil {
			return err
		}
		t.leave(caller.ID)
		return nil
	})
	return &lobbyv1.LeaveTableResponse{Table: shown}, err
}

// FillTable implements TableService.
func (s *Service) FillTable(ctx context.Context, request *lobbyv1.FillTableRequest) (*lobbyv1.FillTableResponse, error) {
	caller, err := accounts.Caller(ctx, s.db)
	if err != nil {
		return nil, err
	}
	t, err := load(ctx, s.db, request.GetTableId())
	if err != nil {
		return nil, err
	}
	write, err := newRetriable(caller.ID, "fill-"+t.Id, request.GetRequestId())
	if err != nil {
		return nil, err
	}
	filled, err := write.earlier(ctx, s.db)
	if filled == nil && err == nil {
		filled, err = s.fill(ctx, caller, t, request, write)
	}
	if err != nil {
		return nil, err
	}
	shown, err := s.answer(ctx, filled)
	return &lobbyv1.FillTableResponse{Table: shown}, err
}

func (s *Service) fill(ctx context.Context, caller account.Account, before *table, request *lobbyv1.FillTableRequest, write retriable) (*table, error) {
	others, err := s.findOthers(ctx, caller, request)
	if err != nil {
		return nil, err
	}
	if err := s.approach(ctx, others); err != nil {
		return nil, err
	}
	if err := s.TakeAllowance(ctx, caller); err != nil {
		return nil, err
	}
	bots := s.lookUpWaitingBots(ctx, before)
	return s.change(ctx, before.Id, func(tx *sqldb.Tx, t *table) error {
		if done, err := write.earlier(ctx, tx); done != nil || err != nil {
			return err
		}
		if err := t.requireHost(caller.ID); err != nil {
			return err
		}
		for _, other := range others {
			if !other.account.IsBot() && len(t.seatsOf(other.account.ID, taken, invited)) > 0 {
				return refusal.AlreadyAtTable(other.account.Name)
			}
		}
		if err := s.seat(ctx, tx, t, others); err != nil {
			return err
		}
		if err := bots.confirm(ctx, tx, t); err != nil {
			return err
		}
		return write.remember(ctx, tx, t)
	})
}

// ClearSeat implements TableService.
func (s *Service) ClearSeat(ctx context.Context, request *lobbyv1.ClearSeatRequest) (*lobbyv1.ClearSeatResponse, error) {
	shown, err := s.changeAsCaller(ctx, request.GetTableId(), func(_ *sqldb.Tx, t *table, caller account.Account) error {
		if err := t.requireHost(caller.ID); err != nil {
			return err
		}
		if request.GetNumber() < 1 || request.GetNumber() > t.Players {
			return refusal.NoSuchSeat(int(request.GetNumber()), int(t.Players))
		}
		if vacate(t.Seats[request.GetNumber()-1]); !t.sits(caller.ID) {
			return refusal.OwnSeat()
		}
		return nil
	})
	return &lobbyv1.ClearSeatResponse{Table: shown}, err
}

// Withdraw takes a banned or deleted account away from every table that has not begun to play.
func (s *Service) Withdraw(ctx context.Context, accountID string) error {
	waiting, err := selectTables(ctx, s.db, joinMembers+"WHERE m.account_id = $1 AND m.state IN ($2, $3)", accountID, int64(open), int64(starting))
	if err != nil {
		return err
	}
	for _, t := range waiting {
		t, err := s.change(ctx, t.Id, func(_ *sqldb.Tx, t *table) error {
			if t.State == open {
				t.decline(accountID, lobbyv1.DeclineReason_DECLINE_REASON_UNSPECIFIED)
				t.leave(accountID)
			}
			return nil
		})
		if err != nil {
			return err
		}
		// A full table's match may exist already. It must be made, so that it can be resigned with the others.
		if _, err := s.start(ctx, t); err != nil {
			return err
		}
	}
	return nil
}
