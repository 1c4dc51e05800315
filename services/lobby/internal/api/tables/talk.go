package tables

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
	"github.com/otys-online/otys/services/lobby/internal/quota"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// Say implements TableService.
func (s *Service) Say(ctx context.Context, request *lobbyv1.SayRequest) (*lobbyv1.SayResponse, error) {
	caller, err := accounts.Caller(ctx, s.db)
	if err != nil {
		return nil, err
	}
	if _, known := lobbyv1.Phrase_name[int32(request.GetPhrase())]; !known || request.GetPhrase() == lobbyv1.Phrase_PHRASE_UNSPECIFIED {
		return nil, refusal.UnknownValue("phrase")
	}
	named, err := s.load(ctx, request)
	if err != nil {
		return nil, err
	}
	if err := s.limiter.Take(ctx, quota.RemarksByAccount.For(caller.ID)); err != nil {
		return nil, err
	}
	return &lobbyv1.SayResponse{}, s.db.Tx(ctx, func(tx *sqldb.Tx) error {
		t, err := store.Table(ctx, tx, named.ID)
		switch {
		case err != nil:
			return err
		case !t.Sits(caller.ID):
			return refusal.NotAtTable()
		case t.State == table.Closed:
			return refusal.TableClosed()
		}
		t.NextVersion()
		if err := store.AddRemark(ctx, tx, t, table.Remark{AccountID: caller.ID, Phrase: request.GetPhrase(), Time: s.env.Now()}); err != nil {
			return err
		}
		return s.announce(ctx, tx, t)
	})
}
