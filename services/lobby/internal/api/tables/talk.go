package tables

import (
	"context"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/quota"
)

const maxRemarks = 20

// Say implements TableService.
func (s *Service) Say(ctx context.Context, request *lobbyv1.SayRequest) (*lobbyv1.SayResponse, error) {
	caller, err := accounts.Caller(ctx, s.db)
	if err != nil {
		return nil, err
	}
	if _, known := lobbyv1.Phrase_name[int32(request.GetPhrase())]; !known || request.GetPhrase() == lobbyv1.Phrase_PHRASE_UNSPECIFIED {
		return nil, refusal.UnknownValue("phrase")
	}
	t, err := loadNamed(ctx, s.db, request)
	if err != nil {
		return nil, err
	}
	if err := s.limiter.Take(ctx, quota.RemarksByAccount.For(caller.ID)); err != nil {
		return nil, err
	}
	_, err = s.change(ctx, t.Id, func(_ *sqldb.Tx, t *table) error {
		if !t.sits(caller.ID) {
			return refusal.NotAtTable()
		}
		if t.State == closed {
			return refusal.TableClosed()
		}
		remark := &lobbyv1.Remark{Number: 1, AccountId: caller.ID, Phrase: request.GetPhrase(), Time: timestamppb.New(s.env.Now())}
		if said := len(t.Remarks); said > 0 {
			remark.Number = t.Remarks[said-1].GetNumber() + 1
		}
		t.Remarks = append(t.Remarks[max(0, len(t.Remarks)+1-maxRemarks):], remark)
		return nil
	})
	return &lobbyv1.SayResponse{}, err
}
