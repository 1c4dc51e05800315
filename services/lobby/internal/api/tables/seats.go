package tables

import (
	"context"
	"errors"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// JoinTable implements TableService.
func (s *Service) JoinTable(ctx context.Context, request *lobbyv1.JoinTableRequest) (*lobbyv1.JoinTableResponse, error) {
	caller, err := accounts.Caller(ctx, s.db)
	if err != nil {
		return nil, err
	}
	t, err := store.Table(ctx, s.db, request.GetTableId())
	if err != nil {
		return nil, err
	}
	shown, err := s.join(ctx, t, caller, request.GetSeatLabels())
	return &lobbyv1.JoinTableResponse{Table: shown}, err
}

func (s *Service) join(ctx context.Context, before *table.Table, caller account.Account, labels []string) (*lobbyv1.Table, error) {
	if before.State != table.Closed && before.Sits(caller.ID) {
		return s.startAndShow(ctx, before)
	}
	own, err := s.ownSeats(caller, labels)
	if err != nil {
		return nil, err
	}
	screened := before.Screens(caller.ID)
	if screened {
		if err := s.checkAdmission(ctx, before, caller); err != nil {
			return nil, err
		}
	}
	// A seat that is kept for the caller was counted for whoever sent the challenge.
	if before.State == table.Open && !before.Includes(caller.ID) {
		if err := s.TakeAllowance(ctx, caller); err != nil {
			return nil, err
		}
	}
	t, err := s.changeSeats(ctx, before, caller, own, func(tx *sqldb.Tx, t *table.Table, plan seatingPlan) error {
		switch kept := t.SeatsOf(caller.ID, table.Invited); {
		case t.State == table.Closed:
			return refusal.TableClosed()
		case len(kept) > 0:
			if err := store.ClearChallengeHistory(ctx, tx, kept[0].ChallengerID, caller.ID); err != nil {
				return err
			}
			t.Accept(caller.ID)
			plan.newcomers = nil
			return s.seat(ctx, tx, t, plan)
		case t.Sits(caller.ID):
			return nil
		case t.Screens(caller.ID) && !screened: // The host has just withdrawn the challenge.
			return refusal.NotChallenged()
		}
		// A table that has started is full too, and that is what those who lost the race for it are told.
		if err := s.seat(ctx, tx, t, plan); err != nil {
			return err
		}
		return s.limitOpenTables(ctx, tx, t, caller.ID)
	})
	if refusal.IsFinal(err) && caller.IsBot() && before.Includes(caller.ID) {
		// The bot cannot play after all, and its challenger need not wait for the time to run out.
		// If this fails, that is still what happens.
		_, _ = s.change(ctx, before.ID, func(_ *sqldb.Tx, t *table.Table) error {
			t.Decline(caller.ID, lobbyv1.DeclineReason_DECLINE_REASON_BUSY)
			return nil
		})
	}
	if err != nil {
		return nil, err
	}
	return s.startAndShow(ctx, t)
}

// LeaveTable implements TableService.
func (s *Service) LeaveTable(ctx context.Context, request *lobbyv1.LeaveTableRequest) (*lobbyv1.LeaveTableResponse, error) {
	t, err := s.changeAsCaller(ctx, request.GetTableId(), func(_ *sqldb.Tx, t *table.Table, caller account.Account) error {
		if t.State != table.Open && t.State != table.Closed && t.Sits(caller.ID) {
			return refusal.TableStarted()
		}
		t.Leave(caller.ID)
		return nil
	})
	if err != nil {
		return nil, err
	}
	shown, err := s.startAndShow(ctx, t)
	return &lobbyv1.LeaveTableResponse{Table: shown}, err
}

// FillTable implements TableService.
func (s *Service) FillTable(ctx context.Context, request *lobbyv1.FillTableRequest) (*lobbyv1.FillTableResponse, error) {
	caller, err := accounts.Caller(ctx, s.db)
	if err != nil {
		return nil, err
	}
	t, err := store.Table(ctx, s.db, request.GetTableId())
	if err != nil {
		return nil, err
	}
	key, err := requestKey("fill-"+t.ID, request.GetRequestId())
	if err != nil {
		return nil, err
	}
	filled, err := store.TableOfRequest(ctx, s.db, caller.ID, key)
	if filled == nil && err == nil {
		filled, err = s.fill(ctx, t, caller, request, key)
	}
	if err != nil {
		return nil, err
	}
	shown, err := s.startAndShow(ctx, filled)
	return &lobbyv1.FillTableResponse{Table: shown}, err
}

func (s *Service) fill(ctx context.Context, before *table.Table, caller account.Account, request *lobbyv1.FillTableRequest, key string) (*table.Table, error) {
	others, err := s.findOthers(ctx, caller, request.GetBots(), request.GetOpponents())
	if err != nil {
		return nil, err
	}
	if err := s.TakeAllowance(ctx, caller); err != nil {
		return nil, err
	}
	return s.changeSeats(ctx, before, caller, others, func(tx *sqldb.Tx, t *table.Table, plan seatingPlan) error {
		if done, err := store.TableOfRequest(ctx, tx, caller.ID, key); done != nil || err != nil {
			return err
		}
		if err := t.RequireHost(caller.ID); err != nil {
			return err
		}
		for _, other := range others {
			if !other.Account.IsBot() && t.Includes(other.Account.ID) {
				return refusal.AlreadyAtTable(other.Account.Name)
			}
		}
		if err := s.seat(ctx, tx, t, plan); err != nil {
			return err
		}
		return store.SaveTableRequest(ctx, tx, caller.ID, key, t.ID)
	})
}

// ClearSeat implements TableService.
func (s *Service) ClearSeat(ctx context.Context, request *lobbyv1.ClearSeatRequest) (*lobbyv1.ClearSeatResponse, error) {
	t, err := s.changeAsCaller(ctx, request.GetTableId(), func(_ *sqldb.Tx, t *table.Table, caller account.Account) error {
		if err := t.RequireHost(caller.ID); err != nil {
			return err
		}
		return t.Clear(int(request.GetNumber()))
	})
	if err != nil {
		return nil, err
	}
	shown, err := s.startAndShow(ctx, t)
	return &lobbyv1.ClearSeatResponse{Table: shown}, err
}

// Withdraw takes a banned or deleted account away from every table that has not begun to play.
// Of a deleted account it also erases what the tables know.
func (s *Service) Withdraw(ctx context.Context, accountID string) error {
	departed, err := store.Account(ctx, s.db, accountID)
	if err != nil {
		return err
	}
	if departed.Deleted {
		if err := errors.Join(store.EraseSeatLabels(ctx, s.db, accountID), store.DeleteChallengeHistoriesOf(ctx, s.db, accountID)); err != nil {
			return err
		}
	}
	open, err := store.TablesOfAccounts(ctx, s.db, table.Open, accountID)
	for _, t := range open {
		_, failure := s.change(ctx, t.ID, func(_ *sqldb.Tx, t *table.Table) error {
			t.Decline(accountID, lobbyv1.DeclineReason_DECLINE_REASON_UNSPECIFIED)
			t.Leave(accountID)
			return nil
		})
		err = errors.Join(err, failure)
	}
	// A full table's match may exist already. It must be made, so that it can be resigned with the account's others.
	starting, failure := store.TablesOfAccounts(ctx, s.db, table.Starting, accountID)
	return errors.Join(err, failure, s.StartMatches(ctx, idsOf(starting)...))
}

func idsOf(tables []*table.Table) []string {
	tableIDs := make([]string, len(tables))
	for i, t := range tables {
		tableIDs[i] = t.ID
	}
	return tableIDs
}
