// Package delivery is the queue through which everything leaves for the outside world, which is slow and may be
// hostile. The queue is in the store, so any replica can send what another has queued, and a crash repeats only what
// was being sent. A target is sent one thing at a time, and holds up no other target.
package delivery

import (
	"context"
	"errors"
	"time"

	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/notify/internal/domain/wording"
	"github.com/otys-online/otys/services/notify/internal/store"
)

// Sender sends deliveries of one sort.
type Sender interface {
	// Send makes one attempt, and must give up in time by itself. After an error the queue tries again, a bounded
	// number of times, unless that is ErrFinal or a Later. The error is logged, so it must hold no secret.
	Send(ctx context.Context, job Job) error
}

// Channel is one way to reach people.
type Channel interface {
	Sender
	// Plan says where and when a new notice is to be sent: it sets each delivery's Target and Due. It runs in the
	// transaction that stores the notice.
	Plan(ctx context.Context, tx *sqldb.Tx, accountID string, notice *notifyv1.Notice) ([]store.Delivery, error)
	// Export returns what the channel stores about an account, in a form that encoding/json writes.
	Export(ctx context.Context, accountID string) (any, error)
}

// Job is a delivery whose time has come.
type Job struct {
	store.Delivery
	// Preferences are what the account has chosen, for package preferences to read.
	Preferences *notifyv1.Preferences
	// The rest is set only for a delivery of a notice. That is then unread, still true and switched on for the channel,
	// and it is not the account's quiet hours.
	Notice *notifyv1.Notice
	Text   wording.Text
	// Waiting has the matches that wait for the account.
	Waiting []string
}

// Last reports whether the queue gives the job up if this attempt fails.
func (j Job) Last() bool { return j.Attempts+1 >= maxAttempts }

// ErrFinal is wrapped by a failure that trying again would not cure.
var ErrFinal = errors.New("it cannot be delivered")

// Later puts off a delivery. It counts as a failed attempt only if it has a Cause.
type Later struct {
	Until time.Time
	Cause error
	// Held says that it waits for the end of quiet hours, which the player may move.
	Held bool
}

func (l Later) Error() string {
	if l.Cause != nil {
		return l.Cause.Error()
	}
	return "it is put off"
}
