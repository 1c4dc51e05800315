package accounts

import (
	"context"

	eventsv1 "github.com/otys-online/otys/pkg/api/events/v1"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// SetAvatar implements AccountService.
func (s *Service) SetAvatar(ctx context.Context, request *lobbyv1.SetAvatarRequest) (*lobbyv1.SetAvatarResponse, error) {
	if _, err := s.countChange(ctx); err != nil {
		return nil, err
	}
	avatar, err := account.ParseAvatar(request.GetAvatar())
	if err != nil {
		return nil, err
	}
	var person account.Account
	err = s.DB.Tx(ctx, func(tx *sqldb.Tx) (err error) {
		if person, err = CallingPerson(ctx, tx); err != nil || person.Avatar == avatar {
			return err
		}
		person.Avatar = avatar
		if err := store.SetAccountAvatar(ctx, tx, person.ID, avatar); err != nil {
			return err
		}
		return s.announce(ctx, tx, person.ID, eventsv1.AccountChange_ACCOUNT_CHANGE_AVATAR)
	})
	return &lobbyv1.SetAvatarResponse{Account: person.Proto()}, err
}
