package mail

import (
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/notify/internal/api"
	"github.com/otys-online/otys/services/notify/internal/api/inbox"
	"github.com/otys-online/otys/services/notify/internal/domain/mail"
	"github.com/otys-online/otys/services/notify/internal/domain/notice"
	"github.com/otys-online/otys/services/notify/internal/domain/preferences"
	"github.com/otys-online/otys/services/notify/internal/domain/wording"
	"github.com/otys-online/otys/services/notify/internal/store"
)

const (
	maxListed = 20
	// abandonedAfter keeps a game without a clock from bringing digests for ever. No slow turn is longer.
	abandonedAfter = 14 * 24 * time.Hour
)

func (s *Service) queueDigests(ctx context.Context) error {
	for {
		due, err := store.DigestsToCheck(ctx, s.DB, s.Env.Now(), batchSize)
		if err != nil {
			return err
		}
		for _, settings := range due {
			if _, err := s.change(ctx, settings.AccountID, func(tx *sqldb.Tx, settings *mail.Settings) error {
				return s.queueDigest(ctx, tx, settings)
			}); err != nil {
				return err
			}
		}
		if len(due) < batchSize {
			return nil
		}
	}
}

// queueDigest queues one if its hour has come since the last, and notes when to look again.
func (s *Service) queueDigest(ctx context.Context, tx *sqldb.Tx, settings *mail.Settings) error {
	chosen, err := store.Preferences(ctx, tx, settings.AccountID)
	if err != nil {
		return err
	}
	now, since := s.Env.Now(), settings.Digested
	last, next := settings.DigestTimes(now, preferences.Zone(chosen[settings.AccountID]))
	if settings.DigestCheck = next; !next.After(now) { // Summer time has skipped that hour.
		settings.DigestCheck = now.Add(time.Hour)
	}
	if !settings.WantsDigest() || !last.After(since) {
		return nil
	}
	settings.Digested = now
	return s.post(ctx, tx, settings.AccountID, letter{DigestSince: since, DigestUntil: now})
}

// wordDigest returns no text if there is nothing to say.
func (s *Service) wordDigest(ctx context.Context, writer mail.Writer, settings mail.Settings, l letter) (mail.Text, error) {
	waiting, news, err := s.digestNotices(ctx, settings.AccountID, l)
	if err != nil || len(waiting)+len(news) == 0 {
		return mail.Text{}, err
	}
	more := len(waiting) > maxListed || len(news) > maxListed
	waiting, news = waiting[:min(len(waiting), maxListed)], news[:min(len(news), maxListed)]
	var mentioned []string
	for _, n := range slices.Concat(waiting, news) {
		mentioned = append(mentioned, wording.Mentioned(n)...)
	}
	accounts, err := s.Describe(ctx, mentioned)
	names := map[string]string{}
	for id, account := range accounts {
		names[id] = account.GetName()
	}
	word := func(notices []*notifyv1.Notice) (items []mail.Item) {
		for _, n := range notices {
			text := wording.Of(n, writer.Language, names, s.Env.Now())
			items = append(items, mail.Item{Title: text.Title, Body: text.Body, Path: n.GetUrl()})
		}
		return items
	}
	return writer.Digest(word(waiting), word(news), more, settings.UnsubscribeCode), err
}

// digestNotices returns the turns that wait, the oldest first, and the unread news of the letter's period.
func (s *Service) digestNotices(ctx context.Context, accountID string, l letter) (waiting, news []*notifyv1.Notice, _ error) {
	notices, err := store.Notices(ctx, s.DB, accountID, math.MaxInt64, inbox.Size)
	if err != nil || len(notices) == 0 {
		return nil, nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, api.CallTimeout)
	defer cancel()
	awaiting, err := s.Waits.ListAwaiting(ctx, &rulesv1.ListAwaitingRequest{AccountId: accountID})
	if err != nil {
		return nil, nil, fmt.Errorf("ask which matches wait: %w", err)
	}
	for _, n := range slices.Backward(notices) {
		switch at := n.GetTime().AsTime(); {
		case n.GetKind() == notice.YourTurn:
			if !n.GetLive() && s.Env.Now().Sub(at) < abandonedAfter && slices.Contains(awaiting.GetMatchIds(), n.GetMatchId()) {
				waiting = append(waiting, n)
			}
		case n.GetKind() == notice.TimeShort, n.GetRead(), notice.TimeToLive(n, s.Env.Now()) <= 0:
		case !at.Before(l.DigestSince) && at.Before(l.DigestUntil):
			news = append(news, n)
		}
	}
	return waiting, news, nil
}
