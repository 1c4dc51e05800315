package mail

import (
	"cmp"
	"context"
	"crypto/rand"
	"regexp"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/notify/internal/api"
	"github.com/otys-online/otys/services/notify/internal/domain/mail"
	"github.com/otys-online/otys/services/notify/internal/store"
)

// codeShape is that of rand.Text.
var codeShape = regexp.MustCompile(`^[A-Z2-7]{26,64}$`)

// GetMailLink implements MailService.
func (s *Service) GetMailLink(ctx context.Context, request *notifyv1.GetMailLinkRequest) (*notifyv1.GetMailLinkResponse, error) {
	settings, found, err := s.subscriber(ctx, request.GetCode())
	if err != nil {
		return nil, err
	}
	if found {
		holder, err := s.holder(ctx, settings.AccountID)
		return &notifyv1.GetMailLinkResponse{Name: holder.GetAccount().GetName(), Address: settings.Address}, err
	}
	link, holder, err := s.openLink(ctx, request.GetCode())
	return &notifyv1.GetMailLinkResponse{Name: holder.GetName(), Address: link.Address}, err
}

// ConfirmAddress implements MailService. The link stays until it expires, so that a second click is no failure.
func (s *Service) ConfirmAddress(ctx context.Context, request *notifyv1.ConfirmAddressRequest) (*notifyv1.ConfirmAddressResponse, error) {
	link, holder, err := s.openLink(ctx, request.GetCode())
	if err != nil || link.Purpose != mail.Confirm {
		return nil, cmp.Or(err, refusal.BadMailLink())
	}
	_, err = s.change(ctx, link.AccountID, func(tx *sqldb.Tx, settings *mail.Settings) error {
		switch link.Address {
		case settings.Pending:
			return s.confirm(ctx, tx, settings, link, holder.GetKind() != guest)
		case settings.Address:
			return nil
		}
		return refusal.BadMailLink()
	})
	return &notifyv1.ConfirmAddressResponse{}, err
}

func (s *Service) confirm(ctx context.Context, tx *sqldb.Tx, settings *mail.Settings, link mail.Link, vouched bool) error {
	if mail.Fold(settings.Address) != mail.Fold(link.Address) {
		sharing, err := store.MailSettingsWithAddress(ctx, tx, link.Address)
		if err != nil || len(sharing) >= mail.MaxAccounts {
			return cmp.Or(err, refusal.MailAddressFull(mail.MaxAccounts))
		}
		if err := s.tellFormerAddress(ctx, tx, *settings); err != nil {
			return err
		}
	}
	settings.Confirm(vouched, rand.Text())
	return store.DeleteMailLinks(ctx, tx, link.AccountID, link.ID)
}

// Unsubscribe implements MailService.
func (s *Service) Unsubscribe(ctx context.Context, request *notifyv1.UnsubscribeRequest) (*notifyv1.UnsubscribeResponse, error) {
	subscriber, found, err := s.subscriber(ctx, request.GetCode())
	if !found {
		return nil, cmp.Or(err, refusal.BadMailLink())
	}
	_, err = s.change(ctx, subscriber.AccountID, func(_ *sqldb.Tx, settings *mail.Settings) error {
		if settings.UnsubscribeCode != request.GetCode() {
			return refusal.BadMailLink()
		}
		settings.Subscribed = false
		return nil
	})
	return &notifyv1.UnsubscribeResponse{}, err
}

// subscriber finds the settings that a code unsubscribes.
func (s *Service) subscriber(ctx context.Context, code string) (_ mail.Settings, found bool, _ error) {
	if err := s.checkCode(code); err != nil {
		return mail.Settings{}, false, err
	}
	all, err := store.MailSettingsWithCode(ctx, s.DB, code)
	return append(all, mail.Settings{})[0], len(all) > 0, err
}

// openLink returns a link that still works, and its account.
func (s *Service) openLink(ctx context.Context, code string) (mail.Link, *lobbyv1.Account, error) {
	if err := s.checkCode(code); err != nil {
		return mail.Link{}, nil, err
	}
	link, found, err := store.MailLinkWithHash(ctx, s.DB, mail.Hash(code), s.Env.Now())
	if !found {
		return mail.Link{}, nil, cmp.Or(err, refusal.BadMailLink())
	}
	holder, err := s.holder(ctx, link.AccountID)
	if err != nil || holder.GetStamp() != link.Stamp {
		return mail.Link{}, nil, cmp.Or(err, refusal.BadMailLink())
	}
	return link, holder.GetAccount(), nil
}

func (s *Service) checkCode(code string) error {
	switch {
	case !s.On():
		return refusal.MailOff()
	case !codeShape.MatchString(code):
		return refusal.BadMailLink()
	}
	return nil
}

// holder gives no account for one that is banned or deleted.
func (s *Service) holder(ctx context.Context, accountID string) (*lobbyv1.GetStampResponse, error) {
	ctx, cancel := context.WithTimeout(ctx, api.CallTimeout)
	defer cancel()
	return s.passwords.GetStamp(ctx, &lobbyv1.GetStampRequest{AccountId: accountID})
}
