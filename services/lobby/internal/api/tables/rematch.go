package tables

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// Rematch implements TableService.
func (s *Service) Rematch(ctx context.Context, request *lobbyv1.RematchRequest) (*lobbyv1.RematchResponse, error) {
	caller, err := accounts.Caller(ctx, s.db)
	if err != nil {
		return nil, err
	}
	old, err := s.load(ctx, request)
	if err != nil {
		return nil, err
	}
	if !old.Sits(caller.ID) {
		return nil, refusal.NotAtTable()
	}
	if err := s.requireEnded(ctx, old); err != nil {
		return nil, err
	}
	offer, err := latestRematch(ctx, s.db, old)
	if err == nil && !stands(offer) {
		offer, err = s.offerRematch(ctx, caller, old)
	}
	if err != nil {
		return nil, err
	}
	shown, err := s.join(ctx, offer, caller, nil)
	return &lobbyv1.RematchResponse{Table: shown}, err
}

// requireEnded asks rules about a running match, since its result may be a moment from arriving.
func (s *Service) requireEnded(ctx context.Context, t *table.Table) error {
	if t.State == table.Playing {
		if view, err := s.viewMatch(ctx, t.MatchID); err != nil || view.GetResult() != nil {
			return err
		}
	}
	if t.State != table.Finished {
		return refusal.MatchNotOver()
	}
	return nil
}

// latestRematch returns the table of the latest offer, or nil.
func latestRematch(ctx context.Context, q sqldb.Querier, old *table.Table) (*table.Table, error) {
	if old.RematchID == "" {
		return nil, nil
	}
	found, err := store.Tables(ctx, q, old.RematchID)
	if err != nil || len(found) == 0 {
		return nil, err
	}
	return found[0], nil
}

func stands(offer *table.Table) bool { return offer != nil && offer.State != table.Closed }

// offerRematch makes the new table, unless another of the players has just done so.
func (s *Service) offerRematch(ctx context.Context, caller account.Account, old *table.Table) (offer *table.Table, err error) {
	known, err := store.Accounts(ctx, s.db, old.AccountIDs(table.Taken))
	if err != nil {
		return nil, err
	}
	var own, others []table.Newcomer
	for _, seat := range old.Seats {
		if n := (table.Newcomer{Account: known[seat.AccountID], Label: seat.Label}); seat.AccountID == caller.ID {
			own = append(own, n)
		} else {
			others = append(others, n)
		}
	}
	plan, err := s.planSeating(ctx, caller, append(own, others...), nil)
	if err != nil {
		return nil, err
	}
	if err := s.TakeAllowance(ctx, caller); err != nil {
		return nil, err
	}
	settings := old.Settings
	settings.HostID, settings.Origin = caller.ID, lobbyv1.TableOrigin_TABLE_ORIGIN_REMATCH
	settings.Admission = table.Admission{} // Its players are chosen already.
	// An edition may have gone since, and nobody should accept a game that cannot start.
	if settings.Options.GetEdition() != otys.DefaultEditionName {
		if settings.Options, err = s.CheckOptions(ctx, settings.Options); err != nil {
			return nil, err
		}
	}
	_, err = s.change(ctx, old.ID, func(tx *sqldb.Tx, old *table.Table) (err error) {
		if offer, err = latestRematch(ctx, tx, old); stands(offer) || err != nil {
			return err
		}
		if offer, err = s.open(ctx, tx, settings, len(old.Seats), plan); err != nil {
			return err
		}
		old.RematchID = offer.ID
		return nil
	})
	return offer, err
}

// rematchMessage says what came of an offer, which may be nil.
func rematchMessage(offer *table.Table) *lobbyv1.Rematch {
	if offer == nil {
		return nil
	}
	rematch := &lobbyv1.Rematch{State: lobbyv1.RematchState_REMATCH_STATE_ACCEPTED, OfferedById: offer.HostID}
	switch decliners := offer.AccountIDs(table.Declined); {
	case offer.State == table.Open:
		rematch.State = lobbyv1.RematchState_REMATCH_STATE_OFFERED
	case len(decliners) > 0:
		rematch.State, rematch.DeclinedById = lobbyv1.RematchState_REMATCH_STATE_DECLINED, decliners[0]
	case offer.State == table.Closed:
		rematch.State = lobbyv1.RematchState_REMATCH_STATE_WITHDRAWN
	}
	return rematch
}
