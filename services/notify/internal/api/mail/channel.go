package mail

import (
	"context"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"time"

	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/notify/internal/domain/mail"
	"github.com/otys-online/otys/services/notify/internal/domain/notice"
	"github.com/otys-online/otys/services/notify/internal/domain/preferences"
	"github.com/otys-online/otys/services/notify/internal/store"
)

const (
	// reminderWait gives a push, or the player's own look, the first chance. Time that runs short cannot wait so long.
	reminderWait, warningWait = 30 * time.Minute, time.Minute
	// lanes is how many reminders and digests, and how many other e-mails, are sent at once. They are the queue's
	// targets, so a server that hangs holds only that many of its places.
	lanes = 4
)

// letter is the payload of a delivery that carries no notice. It has one of Link, Former and DigestUntil.
type letter struct {
	Link    string       `json:"link,omitempty"`
	Purpose mail.Purpose `json:"purpose,omitempty"`
	Former  bool         `json:"former,omitempty"`
	// To and Language are set where the account's own may be others.
	To       string `json:"to,omitempty"`
	Language string `json:"language,omitempty"`

	DigestSince time.Time `json:"digestSince,omitzero"`
	DigestUntil time.Time `json:"digestUntil,omitzero"`
}

// lane keeps the links that somebody waits for from queueing behind the morning's digests.
func lane(urgent bool, accountID string) string {
	return fmt.Sprint(urgent, " ", crc32.ChecksumIEEE([]byte(accountID))%lanes)
}

// Plan implements delivery.Channel. A live game is over before anybody reads their e-mail.
func (s *Service) Plan(ctx context.Context, tx *sqldb.Tx, accountID string, n *notifyv1.Notice) ([]store.Delivery, error) {
	if !s.On() || n.GetLive() && n.GetKind() != notice.GameEnded {
		return nil, nil
	}
	if settings, err := store.MailSettings(ctx, tx, accountID); err != nil || !settings.WantsNotices() {
		return nil, err
	}
	if chosen, err := store.Preferences(ctx, tx, accountID); err != nil || !preferences.On(chosen[accountID], n.GetKind(), notifyv1.Channel_CHANNEL_MAIL) {
		return nil, err
	}
	wait := reminderWait
	if n.GetKind() == notice.TimeShort {
		wait = warningWait
	}
	return []store.Delivery{{Target: lane(false, accountID), Due: s.Env.Now().Add(wait)}}, nil
}

func (s *Service) post(ctx context.Context, tx *sqldb.Tx, accountID string, l letter) error {
	payload, err := json.Marshal(l)
	if err != nil {
		return fmt.Errorf("encode an e-mail for the queue: %w", err)
	}
	return s.queue.Add(ctx, tx, store.Delivery{
		Channel: notifyv1.Channel_CHANNEL_MAIL, Target: lane(l.To != "", accountID), AccountID: accountID, Payload: string(payload), Due: s.Env.Now(),
	})
}

func (s *Service) sendLink(ctx context.Context, tx *sqldb.Tx, link mail.Link) error {
	link.ID = ids.New()
	if err := store.InsertMailLink(ctx, tx, link); err != nil {
		return err
	}
	return s.post(ctx, tx, link.AccountID, letter{Link: link.ID, Purpose: link.Purpose, To: link.Address})
}

// tellFormerAddress lets the holder notice if somebody else has changed it.
func (s *Service) tellFormerAddress(ctx context.Context, tx *sqldb.Tx, former mail.Settings) error {
	if !former.Reachable() {
		return nil
	}
	return s.post(ctx, tx, former.AccountID, letter{Former: true, To: former.Address, Language: former.Language})
}
