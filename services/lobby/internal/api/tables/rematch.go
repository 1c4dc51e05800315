package tables

import (
	"context"
	"slices"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// Rematch implements TableService.
func (s *Service) Rematch(ctx context.Context, request *lobbyv1.RematchRequest) (*lobbyv1.RematchResponse, error) {
	caller, err := accounts.Caller(ctx, s.db)
	if err != nil {
		return nil, err
	}
	old, err := loadNamed(ctx, s.db, request)
	if err != nil {
		return nil, err
	}
	if !old.sits(caller.ID) {
		return nil, refusal.NotAtTable()
	}
	if ended, err := s.hasEnded(ctx, old); err != nil {
		return nil, err
	} else if !ended {
		return nil, refusal.MatchNotOver()
	}
	offer, err := standingOffer(ctx, s.db, old)
	if offer == nil && err == nil {
		offer, err = s.offerRematch(ctx, caller, old)
	}
	if err != nil {
		return nil, err
	}
	joined, err := s.JoinTable(ctx, &lobbyv1.JoinTableRequest{TableId: offer.Id})
	return &lobbyv1.RematchResponse{Table: joined.GetTable()}, err
}

// standingOffer returns the table's rematch, or nil if none was offered or it came to nothing.
func standingOffer(ctx context.Context, q sqldb.Querier, old *table) (*table, error) {
	return first(selectTables(ctx, q, "WHERE t.id = $1 AND t.state <> $2", old.RematchTableId, int64(closed)))
}

// offerRematch makes the new table, unless another of the players has just done so.
func (s *Service) offerRematch(ctx context.Context, caller account.Account, old *table) (offer *table, err error) {
	known, err := store.Accounts(ctx, s.db, old.accountIDs(taken))
	if err != nil {
		return nil, err
	}
	var own, others []newcomer
	for _, seat := range old.Seats {
		if n := (newcomer{account: known[seat.GetAccount().GetId()], label: seat.GetLabel()}); n.account.ID == caller.ID {
			own = append(own, n)
		} else {
			others = append(others, n)
		}
	}
	if err := s.approach(ctx, others); err != nil {
		return nil, err
	}
	if err := s.TakeAllowance(ctx, caller); err != nil {
		return nil, err
	}
	settings := &lobbyv1.Table{
		Players: old.Players, HostId: caller.ID, Rated: old.Rated, Private: old.Private,
		Options: old.Options, Origin: lobbyv1.TableOrigin_TABLE_ORIGIN_REMATCH,
	}
	_, err = s.change(ctx, old.Id, func(tx *sqldb.Tx, old *table) (err error) {
		if offer, err = standingOffer(ctx, tx, old); offer != nil || err != nil {
			return err
		}
		if offer, err = s.open(ctx, tx, settings, slices.Concat(own, others)); err != nil {
			return err
		}
		old.RematchTableId = offer.Id
		return nil
	})
	return offer, err
}
