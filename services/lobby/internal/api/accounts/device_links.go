package accounts

import (
	"cmp"
	"context"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/secrets"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const deviceLinkLife = 30 * 24 * time.Hour

// CreateDeviceLink implements AccountService.
func (s *Service) CreateDeviceLink(ctx context.Context, _ *lobbyv1.CreateDeviceLinkRequest) (*lobbyv1.CreateDeviceLinkResponse, error) {
	if _, err := s.countChange(ctx); err != nil {
		return nil, err
	}
	code, expires := secrets.NewCode(), s.Env.Now().Add(deviceLinkLife).Truncate(time.Millisecond)
	return &lobbyv1.CreateDeviceLinkResponse{Code: code, ExpireTime: timestamppb.New(expires)}, s.DB.Tx(ctx, func(tx *sqldb.Tx) error {
		person, err := CallingPerson(ctx, tx)
		if err != nil {
			return err
		}
		return store.SaveDeviceLink(ctx, tx, person.ID, secrets.HashCode(code), expires)
	})
}

// RedeemDeviceLink implements AccountService.
func (s *Service) RedeemDeviceLink(ctx context.Context, request *lobbyv1.RedeemDeviceLinkRequest) (*lobbyv1.RedeemDeviceLinkResponse, error) {
	response := &lobbyv1.RedeemDeviceLinkResponse{}
	return response, s.DB.Tx(ctx, func(tx *sqldb.Tx) error {
		person, found, err := store.AccountByDeviceLink(ctx, tx, secrets.HashCode(request.GetCode()), s.Env.Now())
		if !found {
			return cmp.Or(err, refusal.BadDeviceLink())
		}
		response.Account = person.Proto()
		response.Token, err = s.signIn(ctx, tx, person)
		return err
	})
}
