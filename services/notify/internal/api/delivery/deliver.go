package delivery

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/notify/internal/api"
	"github.com/otys-online/otys/services/notify/internal/domain/notice"
	"github.com/otys-online/otys/services/notify/internal/domain/preferences"
	"github.com/otys-online/otys/services/notify/internal/domain/wording"
	"github.com/otys-online/otys/services/notify/internal/store"
)

const (
	// Each pause is four times the one before, so the last attempt comes after about twelve hours.
	firstRetryPause = 2 * time.Second
	maxAttempts     = 9
	// OutagePause is the wait when one of our own services, rather than the receiver, did not answer.
	OutagePause = 2 * time.Second
	// SettleTimeout bounds the storing of what came of an attempt.
	SettleTimeout = 3 * time.Second
)

// deliver makes one attempt, and stores what came of it.
func (q *Queue) deliver(ctx context.Context, d store.Delivery) {
	again := q.attempt(ctx, &d)
	// Also while stopping, so that what was sent is not sent again.
	settling, cancel := context.WithTimeout(context.WithoutCancel(ctx), SettleTimeout)
	defer cancel()
	if again {
		q.warn(ctx, store.PostponeDelivery(settling, q.DB, d))
	} else {
		q.warn(ctx, store.DeleteDelivery(settling, q.DB, d.ID))
	}
}

// attempt reports whether a delivery stays in the queue, and then sets when it is due.
func (q *Queue) attempt(ctx context.Context, d *store.Delivery) (again bool) {
	sender, job := q.senderOf(d.Channel), Job{Delivery: *d}
	if sender == nil {
		return false // The operator has turned it off.
	}
	wanted, err := q.load(ctx, &job)
	if wanted && job.Notice != nil {
		if _, until, quiet := preferences.Quiet(job.Preferences, q.Env.Now()); quiet {
			d.Due, d.Held = until, true
			return true
		}
		wanted, err = q.compose(ctx, &job)
	}
	if err != nil {
		q.warn(ctx, err)
		d.Due = q.Env.Now().Add(OutagePause)
		return true
	}
	if !wanted {
		return false
	}
	if err = sender.Send(ctx, job); err == nil {
		return false
	}
	later, putOff := errors.AsType[Later](err)
	if d.Due, d.Held = later.Until, later.Held; ctx.Err() != nil {
		d.Due = q.Env.Now()
		return true
	} else if putOff && later.Cause == nil {
		return true
	}
	q.warn(ctx, fmt.Errorf("attempt %d on channel %v: %w", d.Attempts+1, d.Channel, err))
	if retry := q.Env.Now().Add(firstRetryPause << (2 * d.Attempts)); retry.After(d.Due) {
		d.Due = retry
	}
	d.Attempts++
	return !job.Last() && !errors.Is(err, ErrFinal)
}

func (q *Queue) senderOf(channel notifyv1.Channel) Sender {
	if channel == store.WebhookChannel {
		return q.Webhooks
	}
	return q.Channels[channel]
}

// load reads a job's preferences and notice, and reports whether that is still to be sent.
func (q *Queue) load(ctx context.Context, job *Job) (bool, error) {
	chosen, err := store.Preferences(ctx, q.DB, job.AccountID)
	if job.Preferences = chosen[job.AccountID]; err != nil || job.NoticeID == 0 {
		return err == nil, err
	}
	job.Notice, err = store.Notice(ctx, q.DB, job.NoticeID)
	return err == nil && job.Notice != nil && !job.Notice.GetRead() && preferences.On(job.Preferences, job.Notice.GetKind(), job.Channel), err
}

// compose words a job's notice, and reports whether it is still true. The inbox may be behind, so rules is asked.
func (q *Queue) compose(ctx context.Context, job *Job) (bool, error) {
	ctx, cancel := context.WithTimeout(ctx, api.CallTimeout)
	defer cancel()
	awaiting, err := q.Waits.ListAwaiting(ctx, &rulesv1.ListAwaitingRequest{AccountId: job.AccountID})
	if err != nil {
		return false, fmt.Errorf("ask which matches wait: %w", err)
	}
	n := job.Notice
	job.Waiting = awaiting.GetMatchIds()
	if n.GetKind() == notice.TimeShort || n.GetKind() == notice.YourTurn && !slices.Contains(job.Waiting, n.GetMatchId()) {
		// The list has no clocks, and may have been cut short.
		if waits, err := q.refresh(ctx, job.AccountID, n); !waits {
			return false, err
		}
	}
	if notice.TimeToLive(n, q.Env.Now()) <= 0 {
		return false, nil
	}
	accounts, err := q.Describe(ctx, append(wording.Mentioned(n), job.AccountID))
	names := map[string]string{}
	for id, account := range accounts {
		names[id] = account.GetName()
	}
	job.Text = wording.Of(n, job.Preferences.GetLanguage(), names, q.Env.Now())
	return api.Active(accounts[job.AccountID]), err
}

// refresh reports whether a notice's match waits for an account, and gives the notice its present deadline.
func (q *Queue) refresh(ctx context.Context, accountID string, n *notifyv1.Notice) (bool, error) {
	reply, err := q.Waits.DescribeWaits(ctx, &rulesv1.DescribeWaitsRequest{MatchIds: []string{n.GetMatchId()}})
	if err != nil {
		return false, fmt.Errorf("ask how match %s stands: %w", n.GetMatchId(), err)
	}
	for _, match := range reply.GetDetails() {
		if match.GetWait().GetAccountId() == accountID {
			n.Deadline = match.GetSummary().GetDeadline()
			return true, nil
		}
	}
	return false, nil
}
