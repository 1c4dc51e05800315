package accounts

import (
	"context"
	"database/sql"
	"errors"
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
	account, err := s.beginChange(ctx)
	if err != nil {
		return nil, err
	}
	code, expires := secrets.NewCode(), s.Store.Now().Add(deviceLinkLife)
	_, err = s.DB.Exec(ctx, `
		INSERT INTO device_links (account_id, hash, expires_at) VALUES ($1, $2, $3)
		ON CONFLICT (account_id) DO UPDATE SET hash = excluded.hash, expires_at = excluded.expires_at`,
		account.ID, secrets.HashCode(code), expires.UnixMilli())
	return &lobbyv1.CreateDeviceLinkResponse{Code: code, ExpireTime: timestamppb.New(expires)}, err
}

// RedeemDeviceLink implements AccountService.
func (s *Service) RedeemDeviceLink(ctx context.Context, request *lobbyv1.RedeemDeviceLinkRequest) (*lobbyv1.RedeemDeviceLinkResponse, error) {
	response := &lobbyv1.RedeemDeviceLinkResponse{}
	return response, s.DB.Tx(ctx, func(tx *sqldb.Tx) error {
		var accountID string
		err := tx.QueryRow(ctx, "SELECT account_id FROM device_links WHERE hash = $1 AND expires_at > $2",
			secrets.HashCode(request.GetCode()), s.Store.Now().UnixMilli()).Scan(&accountID)
		if errors.Is(err, sql.ErrNoRows) {
			return refusal.BadDeviceLink()
		} else if err != nil {
			return err
		}
		account, err := store.Account(ctx, tx, accountID)
		if err != nil {
			return err
		}
		response.Account = account.Proto()
		response.Token, err = s.Store.signIn(ctx, tx, account)
		return err
	})
}

func endDeviceLink(ctx context.Context, tx *sqldb.Tx, accountID string) error {
	_, err := tx.Exec(ctx, "DELETE FROM device_links WHERE account_id = $1", accountID)
	return err
}
