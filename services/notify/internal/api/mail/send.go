package mail

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/notify/internal/api"
	"github.com/otys-online/otys/services/notify/internal/api/delivery"
	"github.com/otys-online/otys/services/notify/internal/domain/mail"
	"github.com/otys-online/otys/services/notify/internal/domain/preferences"
	"github.com/otys-online/otys/services/notify/internal/mailer"
	"github.com/otys-online/otys/services/notify/internal/store"
)

// leastRetryPause is longer than the queue's own first pauses, which suit push.
const leastRetryPause = time.Minute

// Send implements delivery.Channel.
func (s *Service) Send(ctx context.Context, job delivery.Job) error {
	if !s.On() {
		return nil
	}
	var l letter
	if err := json.Unmarshal([]byte(cmp.Or(job.Payload, "{}")), &l); err != nil {
		return fmt.Errorf("%w: read a queued e-mail: %w", delivery.ErrFinal, err)
	}
	if _, until, quiet := preferences.Quiet(job.Preferences, s.Env.Now()); quiet && l.To == "" {
		return delivery.Later{Until: until, Held: true}
	}
	message, err := s.write(ctx, job, l)
	if err != nil {
		s.Env.Log.DebugContext(ctx, "cannot write an e-mail; will try again", "error", err)
		return delivery.Later{Until: s.Env.Now().Add(delivery.OutagePause)}
	}
	if message.Body == "" {
		return nil
	}
	switch err := s.mailer.Send(ctx, message); {
	case errors.Is(err, mailer.ErrAddressRefused):
		return errors.Join(delivery.ErrFinal, err, s.noteRefused(ctx, job.AccountID, message.To))
	case errors.Is(err, mailer.ErrRefused):
		return fmt.Errorf("%w: %w", delivery.ErrFinal, err)
	case err != nil:
		return delivery.Later{Until: s.Env.Now().Add(leastRetryPause), Cause: err}
	}
	return nil
}

// write returns a message with no body if there is no longer anything to send.
func (s *Service) write(ctx context.Context, job delivery.Job, l letter) (mailer.Message, error) {
	settings, err := store.MailSettings(ctx, s.DB, job.AccountID)
	if err != nil {
		return mailer.Message{}, err
	}
	accounts, err := s.Describe(ctx, []string{job.AccountID})
	if err != nil || !api.Active(accounts[job.AccountID]) {
		return mailer.Message{}, err
	}
	siteName, err := s.siteName(ctx)
	if err != nil {
		return mailer.Message{}, err
	}
	writer := mail.Writer{
		Site: s.config.PublicURL, SiteName: siteName, Name: accounts[job.AccountID].GetName(),
		Language: mail.Language(cmp.Or(job.Preferences.GetLanguage(), l.Language, settings.Language)),
	}
	var text mail.Text
	switch {
	case l.Link != "":
		// Each attempt has a secret of its own, so a mailbox must not take it for a repeat.
		job.ID = ids.New()
		text, err = s.wordLink(ctx, writer, l)
	case l.Former:
		text = writer.Former()
	case job.Notice != nil && settings.WantsNotices():
		text = writer.Reminder(mail.Item{Title: job.Text.Title, Body: job.Text.Body, Path: job.Notice.GetUrl()}, settings.UnsubscribeCode)
	case job.Notice == nil && settings.WantsDigest():
		text, err = s.wordDigest(ctx, writer, settings, l)
	}
	return mailer.Message{
		ID: job.ID, To: cmp.Or(l.To, settings.Address), Subject: text.Subject, Body: text.Body, Unsubscribe: text.Unsubscribe,
		SiteName: siteName, Language: writer.Language, Time: s.Env.Now(),
	}, err
}

func (s *Service) siteName(ctx context.Context) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, api.CallTimeout)
	defer cancel()
	session, err := s.sessions.GetSession(ctx, &lobbyv1.GetSessionRequest{})
	if err != nil {
		return "", fmt.Errorf("ask the lobby for the site's name: %w", err)
	}
	return cmp.Or(session.GetSite().GetName(), "Otys"), nil
}

// wordLink gives a link its secret. It returns no text for a link that has ended while it waited.
func (s *Service) wordLink(ctx context.Context, writer mail.Writer, l letter) (mail.Text, error) {
	code := rand.Text()
	if open, err := store.SetMailLinkHash(ctx, s.DB, l.Link, mail.Hash(code), s.Env.Now()); err != nil || !open {
		return mail.Text{}, err
	}
	return writer.Link(l.Purpose, code), nil
}

func (s *Service) noteRefused(ctx context.Context, accountID, address string) error {
	_, err := s.change(ctx, accountID, func(_ *sqldb.Tx, settings *mail.Settings) error {
		settings.Refused = settings.Refused || settings.Address == address
		settings.PendingRefused = settings.PendingRefused || settings.Pending == address
		return nil
	})
	return err
}
