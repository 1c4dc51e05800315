package webhooks

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/notify/internal/api"
	"github.com/otys-online/otys/services/notify/internal/api/delivery"
	"github.com/otys-online/otys/services/notify/internal/domain/webhook"
	"github.com/otys-online/otys/services/notify/internal/store"
)

// filteredPage is how many entries a webhook with a filter reads at once.
const filteredPage = 50

// attempt is what came of one delivery.
type attempt struct {
	// from and to are cursors. The entries between them were left out, but for the last if sent is set.
	from, to string
	sent     bool
	failure  *lobbyv1.WebhookFailure
	// pause is what the receiver asked for.
	pause time.Duration
}

// Send implements delivery.Sender.
func (s *Service) Send(ctx context.Context, job delivery.Job) error {
	<-s.started
	h, err := store.WebhookWithID(ctx, s.DB, job.Target)
	if err != nil {
		return s.outage(ctx, err)
	}
	if h == nil || h.Ticket != job.Payload {
		return nil
	}
	a, err := s.sendNext(ctx, h)
	if err != nil || a.failure != nil && ctx.Err() != nil {
		return s.outage(ctx, err)
	}
	again, err := s.settle(ctx, job, a)
	if err != nil {
		return s.outage(ctx, err)
	}
	if !again {
		return nil
	}
	return delivery.Later{Until: s.Env.Now().Add(a.pause), Cause: fmt.Errorf("webhook %s: %s", h.Name(), describe(a.failure))}
}

// outage puts a delivery off for a trouble of our own, which costs the receiver no attempt.
func (s *Service) outage(ctx context.Context, err error) error {
	if ctx.Err() == nil {
		s.outages.Do(func() { s.Env.Log.WarnContext(ctx, "cannot send to a webhook; will try again", "error", err) })
	}
	return delivery.Later{Until: s.Env.Now().Add(delivery.OutagePause)}
}

// sendNext posts the first entry of a page that a webhook wants, if there is one.
func (s *Service) sendNext(ctx context.Context, h *webhook.Hook) (attempt, error) {
	a := attempt{from: h.Status.GetCursor()}
	entry, cursor, err := s.next(ctx, h)
	if a.to = cursor; err != nil || entry == nil {
		return a, err
	}
	setting, err := s.setting(ctx, h, entry.GetTournamentId())
	if err != nil {
		return a, err
	}
	message, err := h.Message(entry, setting)
	if err != nil {
		return a, err
	}
	a.sent = true
	if a.failure, a.pause, err = s.post(ctx, h, message); a.failure != nil {
		a.failure.Cursor = cursor
	}
	return a, err
}

// next returns the entry to send and its cursor, or else the cursor up to which there is none.
func (s *Service) next(ctx context.Context, h *webhook.Hook) (*scoringv1.FeedEntry, string, error) {
	request := &scoringv1.ListFeedRequest{After: h.Status.GetCursor(), PageSize: 1}
	if h.Filters() {
		request.PageSize = filteredPage
	}
	page, err := s.readFeed(ctx, request)
	for _, entry := range page.GetEntries() {
		if !h.Wants(entry) {
			request.After = entry.GetCursor()
			continue
		}
		if h.Settings().GetRecords() {
			// A record costs a replay, so it is asked for this entry alone. The feed only grows, so it is found again.
			if page, err = s.readFeed(ctx, &scoringv1.ListFeedRequest{After: request.GetAfter(), PageSize: 1, Records: true}); err != nil {
				return nil, "", err
			}
			entry = cmp.Or(page.GetEntries()...)
		}
		return entry, entry.GetCursor(), nil
	}
	return nil, page.GetCursor(), err
}

// setting asks the lobby for the names that a chat's message has.
func (s *Service) setting(ctx context.Context, h *webhook.Hook, tournamentID string) (webhook.Setting, error) {
	setting := webhook.Setting{SiteURL: cmp.Or(s.publicURL, h.SiteURL)}
	if h.Settings().GetForm() == webhook.JSON {
		return setting, nil
	}
	ctx, cancel := context.WithTimeout(ctx, api.CallTimeout)
	defer cancel()
	session, err := s.sessions.GetSession(ctx, &lobbyv1.GetSessionRequest{})
	if err != nil {
		return setting, fmt.Errorf("ask the lobby for the site's name: %w", err)
	}
	if setting.Site = session.GetSite().GetName(); tournamentID == "" {
		return setting, nil
	}
	reply, err := s.tournaments.GetTournament(ctx, &lobbyv1.GetTournamentRequest{TournamentId: tournamentID})
	if err != nil && !refusal.IsFinal(err) {
		return setting, fmt.Errorf("ask the lobby for tournament %s: %w", tournamentID, err)
	}
	setting.Tournament = reply.GetDetails().GetTournament().GetSettings().GetName()
	return setting, nil
}

// settle stores an attempt, and reports whether its delivery is to be tried again. An operator may have changed the
// webhook meanwhile, and that stands.
func (s *Service) settle(ctx context.Context, job delivery.Job, a attempt) (again bool, err error) {
	// Also while stopping, so that what was sent is not sent again.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), delivery.SettleTimeout)
	defer cancel()
	err = s.locked(ctx, func(tx *sqldb.Tx) error {
		h, err := store.WebhookWithID(ctx, tx, job.Target)
		if again = false; h == nil {
			return err
		}
		current := h.Ticket == job.Payload
		switch {
		case a.failure == nil:
			if a.sent {
				h.Status.DeliveredCursor, h.Status.DeliverTime = a.to, timestamppb.New(s.Env.Now())
			}
			if h.Status.GetCursor() == a.from {
				h.Status.Cursor = a.to
			}
		case !current:
			return nil
		case job.Last() || a.failure.GetStatus() == http.StatusGone:
			h.Status.LastFailure, h.Status.State = a.failure, webhook.Stopped
			tx.AfterCommit(func() {
				s.Env.Log.WarnContext(ctx, "a webhook is stopped until an operator resumes it", "webhook", h.Name(), "error", describe(a.failure))
			})
		default:
			h.Status.LastFailure, again = a.failure, true
		}
		if current && !again {
			h.Ticket = ""
		}
		return s.save(ctx, tx, h)
	})
	return again, err
}

func describe(failure *lobbyv1.WebhookFailure) string {
	if failure.GetStatus() != 0 {
		return fmt.Sprint("it answered ", failure.GetStatus())
	}
	return failure.GetProblem().String()
}
