package webhooks

import (
	"context"
	"fmt"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/notify/internal/api/delivery"
	"github.com/otys-online/otys/services/notify/internal/domain/webhook"
	"github.com/otys-online/otys/services/notify/internal/store"
)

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
		case job.Last() || h.GoneAfter(a.failure.GetStatus()):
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
