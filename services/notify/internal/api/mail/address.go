package mail

import (
	"context"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/notify/internal/domain/mail"
	"github.com/otys-online/otys/services/notify/internal/store"
)

const guest = rulesv1.AccountKind_ACCOUNT_KIND_GUEST

// GetMailSettings implements MailService.
func (s *Service) GetMailSettings(ctx context.Context, _ *notifyv1.GetMailSettingsRequest) (*notifyv1.GetMailSettingsResponse, error) {
	response := &notifyv1.GetMailSettingsResponse{Enabled: s.On()}
	caller := identity.From(ctx)
	if !response.GetEnabled() || caller.AccountID == "" {
		return response, nil
	}
	settings, err := store.MailSettings(ctx, s.DB, caller.AccountID)
	response.Settings = settings.Proto(caller.Kind == guest, s.Env.Now())
	return response, err
}

// SetAddress implements MailService.
func (s *Service) SetAddress(ctx context.Context, request *notifyv1.SetAddressRequest) (*notifyv1.SetAddressResponse, error) {
	holder, err := s.checkPassword(ctx, request.GetPassword())
	if err != nil {
		return nil, err
	}
	address, err := mail.ParseAddress(request.GetAddress())
	if err != nil {
		return nil, err
	}
	isGuest := holder.GetAccount().GetKind() == guest
	settings, err := s.change(ctx, holder.GetAccount().GetId(), func(tx *sqldb.Tx, settings *mail.Settings) error {
		if settings.Pending != "" && settings.Pending != address {
			if err := store.DeleteMailLinks(ctx, tx, settings.AccountID, ""); err != nil {
				return err
			}
		}
		settings.Language = mail.Language(request.GetLanguage())
		if settings.Reachable() && settings.Address == address {
			settings.Vouched = !isGuest
			settings.Await("", time.Time{})
			return nil
		}
		settings.Await(address, s.Env.Now().Add(mail.Confirm.Life()))
		return s.askToConfirm(ctx, tx, *settings, holder.GetStamp())
	})
	return &notifyv1.SetAddressResponse{Settings: settings.Proto(isGuest, s.Env.Now())}, err
}

func (s *Service) askToConfirm(ctx context.Context, tx *sqldb.Tx, settings mail.Settings, stamp string) error {
	if err := s.limitAsker(ctx, tx, mail.ConfirmationsByAccount, settings.AccountID); err != nil {
		return err
	}
	if err := s.limitAsker(ctx, tx, mail.RequestsByClient, identity.From(ctx).Address); err != nil {
		return err
	}
	if room, err := s.receiverHasRoom(ctx, tx, mail.ConfirmationsByMailbox, mail.Mailbox(settings.Pending)); err != nil || !room {
		return err
	}
	return s.sendLink(ctx, tx, mail.Link{
		AccountID: settings.AccountID, Purpose: mail.Confirm, Address: settings.Pending, Stamp: stamp, Expires: settings.PendingUntil,
	})
}

// RemoveAddress implements MailService.
func (s *Service) RemoveAddress(ctx context.Context, request *notifyv1.RemoveAddressRequest) (*notifyv1.RemoveAddressResponse, error) {
	holder, err := s.checkPassword(ctx, request.GetPassword())
	if err != nil {
		return nil, err
	}
	return &notifyv1.RemoveAddressResponse{}, s.DB.Tx(ctx, func(tx *sqldb.Tx) error {
		settings, err := store.MailSettings(ctx, tx, holder.GetAccount().GetId())
		if err != nil {
			return err
		}
		if err := store.DeleteMailSettings(ctx, tx, settings.AccountID); err != nil {
			return err
		}
		return s.tellFormerAddress(ctx, tx, settings)
	})
}

// UpdateMailSettings implements MailService.
func (s *Service) UpdateMailSettings(ctx context.Context, request *notifyv1.UpdateMailSettingsRequest) (*notifyv1.UpdateMailSettingsResponse, error) {
	caller, err := s.requireAccount(ctx)
	if err != nil {
		return nil, err
	}
	if hour := int(request.GetDigestHour().GetValue()); hour < 0 || hour > 23 {
		return nil, refusal.OutOfRange("digest_hour", hour, 0, 23)
	}
	settings, err := s.change(ctx, caller.AccountID, func(_ *sqldb.Tx, settings *mail.Settings) error {
		if settings.Address == "" {
			return refusal.NoMailAddress()
		}
		wanted := settings.WantsDigest()
		if request.Subscribed != nil {
			settings.Subscribed = request.GetSubscribed().GetValue()
		}
		if request.Digest != nil {
			settings.Digest = request.GetDigest().GetValue()
		}
		if request.DigestHour != nil {
			settings.DigestHour = int(request.GetDigestHour().GetValue())
		}
		if settings.DigestCheck = s.Env.Now(); !wanted {
			settings.Digested = s.Env.Now()
		}
		return nil
	})
	return &notifyv1.UpdateMailSettingsResponse{Settings: settings.Proto(caller.Kind == guest, s.Env.Now())}, err
}

// checkPassword guards the address as the lobby guards the password, since the one can replace the other.
func (s *Service) checkPassword(ctx context.Context, password string) (*lobbyv1.CheckPasswordResponse, error) {
	caller, err := s.requireAccount(ctx)
	if err != nil {
		return nil, err
	}
	return s.passwords.CheckPassword(ctx, &lobbyv1.CheckPasswordRequest{
		AccountId: caller.AccountID, TokenId: caller.TokenID, ClientAddress: caller.Address, Password: password,
	})
}

func (s *Service) requireAccount(ctx context.Context) (identity.Caller, error) {
	if !s.On() {
		return identity.Caller{}, refusal.MailOff()
	}
	if identity.From(ctx).IsBot() {
		return identity.Caller{}, refusal.PeopleOnly()
	}
	return identity.RequireAccount(ctx)
}

// change edits an account's settings in a transaction.
func (s *Service) change(ctx context.Context, accountID string, edit func(*sqldb.Tx, *mail.Settings) error) (settings mail.Settings, err error) {
	err = s.DB.Tx(ctx, func(tx *sqldb.Tx) (err error) {
		if settings, err = store.MailSettings(ctx, tx, accountID); err != nil {
			return err
		}
		if err := edit(tx, &settings); err != nil {
			return err
		}
		return store.SaveMailSettings(ctx, tx, settings)
	})
	return settings, err
}
