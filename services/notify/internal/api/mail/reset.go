package mail

import (
	"cmp"
	"context"
	"fmt"

	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/notify/internal/domain/mail"
	"github.com/otys-online/otys/services/notify/internal/store"
)

// RequestPasswordReset implements MailService. It does not look at who has the address, so its time cannot tell.
func (s *Service) RequestPasswordReset(ctx context.Context, request *notifyv1.RequestPasswordResetRequest) (*notifyv1.RequestPasswordResetResponse, error) {
	if !s.On() {
		return nil, refusal.MailOff()
	}
	address, err := mail.ParseAddress(request.GetAddress())
	if err != nil {
		return nil, err
	}
	return &notifyv1.RequestPasswordResetResponse{}, s.DB.Tx(ctx, func(tx *sqldb.Tx) error {
		if err := s.limitAsker(ctx, tx, mail.RequestsByClient, identity.From(ctx).Address); err != nil {
			return err
		}
		return store.InsertResetRequest(ctx, tx, store.ResetRequest{ID: ids.New(), Address: address, Asked: s.Env.Now()})
	})
}

// answerResetRequests runs on the clock alone. If a request woke it, its work would slow that caller's next one.
func (s *Service) answerResetRequests(ctx context.Context) error {
	for {
		requests, err := store.ResetRequests(ctx, s.DB, batchSize)
		if err != nil {
			return err
		}
		for _, request := range requests {
			if err := s.answerResetRequest(ctx, request); err != nil {
				return err
			}
		}
		if len(requests) < batchSize {
			return nil
		}
	}
}

func (s *Service) answerResetRequest(ctx context.Context, request store.ResetRequest) error {
	links, err := s.resetLinks(ctx, request)
	if err != nil {
		return err
	}
	return s.DB.Tx(ctx, func(tx *sqldb.Tx) error {
		if taken, err := store.TakeResetRequest(ctx, tx, request.ID); err != nil || !taken {
			return err
		}
		for _, link := range links {
			if err := s.sendResetLink(ctx, tx, link); err != nil {
				return err
			}
		}
		return nil
	})
}

// resetLinks returns one for each account whose password the address may replace.
func (s *Service) resetLinks(ctx context.Context, request store.ResetRequest) (links []mail.Link, _ error) {
	sharing, err := store.MailSettingsWithAddress(ctx, s.DB, request.Address)
	if err != nil {
		return nil, err
	}
	for _, settings := range sharing {
		holder, err := s.holder(ctx, settings.AccountID)
		if err != nil {
			return nil, fmt.Errorf("ask the lobby for a stamp: %w", err)
		}
		if account := holder.GetAccount(); account != nil && settings.ResetsPassword(account.GetKind() == guest) {
			links = append(links, mail.Link{
				AccountID: account.GetId(), Purpose: mail.Reset, Address: settings.Address,
				Stamp: holder.GetStamp(), Expires: request.Asked.Add(mail.Reset.Life()),
			})
		}
	}
	return links, nil
}

func (s *Service) sendResetLink(ctx context.Context, tx *sqldb.Tx, link mail.Link) error {
	// The address may have changed while the lobby was asked.
	if settings, err := store.MailSettings(ctx, tx, link.AccountID); err != nil || settings.Address != link.Address {
		return err
	}
	if room, err := s.receiverHasRoom(ctx, tx, mail.ResetsByAccount, link.AccountID); err != nil || !room {
		return err
	}
	return s.sendLink(ctx, tx, link)
}

// CheckResetLink implements InternalMailService.
func (s *Service) CheckResetLink(ctx context.Context, request *notifyv1.CheckResetLinkRequest) (*notifyv1.CheckResetLinkResponse, error) {
	if err := cmp.Or(identity.RequireService(ctx, identity.Lobby), s.checkCode(request.GetCode())); err != nil {
		return nil, err
	}
	link, _, err := store.MailLinkWithHash(ctx, s.DB, mail.Hash(request.GetCode()), s.Env.Now())
	if link.Purpose != mail.Reset {
		return nil, cmp.Or(err, refusal.BadMailLink())
	}
	return &notifyv1.CheckResetLinkResponse{AccountId: link.AccountID, Stamp: link.Stamp}, nil
}

// ForgetAddress implements InternalMailService.
func (s *Service) ForgetAddress(ctx context.Context, request *notifyv1.ForgetAddressRequest) (*notifyv1.ForgetAddressResponse, error) {
	if err := identity.RequireService(ctx, identity.Lobby); err != nil {
		return nil, err
	}
	return &notifyv1.ForgetAddressResponse{}, s.DB.Tx(ctx, func(tx *sqldb.Tx) error {
		return store.DeleteMailSettings(ctx, tx, request.GetAccountId())
	})
}
