package bus

import (
	"context"
	"sync"

	"github.com/nats-io/nats.go"
)

// Funnel brings other replicas' events on a changing set of subjects to a few goroutines, where Subscribe needs one for each.
//
// Changing the set never waits. The client holds its lock for seconds while it tries to reach a server that is
// silent, so the subscriptions follow in the background.
type Funnel struct {
	conn     *Conn
	messages chan *nats.Msg

	mu sync.Mutex
	// changes says of each subject whether it is now wanted.
	changes map[string]bool
	changed chan struct{}
}

// NewFunnel returns a funnel with no subjects yet. Maintain and Run must be kept going.
func (c *Conn) NewFunnel() *Funnel {
	return &Funnel{conn: c, messages: make(chan *nats.Msg, maxPendingHints), changes: map[string]bool{}, changed: make(chan struct{}, 1)}
}

// Want adds a subject to the funnel, or removes it.
func (f *Funnel) Want(subject string, wanted bool) {
	if f.conn.alone {
		return // There is no other replica to hear from, and each subscription would cost 4 KB.
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.changes[subject] = wanted
	select {
	case f.changed <- struct{}{}:
	default:
	}
}

// Maintain keeps a subscription for each wanted subject, until ctx ends.
func (f *Funnel) Maintain(ctx context.Context) {
	subscriptions := map[string]*nats.Subscription{}
	for {
		select {
		case <-f.changed:
		case <-ctx.Done():
			return
		}
		f.mu.Lock()
		changes := f.changes
		f.changes = map[string]bool{}
		f.mu.Unlock()
		// With a valid subject, neither call fails until the connection is closed for good.
		for subject, wanted := range changes {
			switch subscription := subscriptions[subject]; {
			case wanted && subscription == nil:
				subscriptions[subject], _ = f.conn.conn.ChanSubscribe(subject, f.messages)
			case !wanted && subscription != nil:
				_ = subscription.Unsubscribe()
				delete(subscriptions, subject)
			}
		}
	}
}

// Run handles events until ctx ends. Several goroutines may run one funnel.
func (f *Funnel) Run(ctx context.Context, handle Handler) {
	for {
		select {
		case msg := <-f.messages:
			event := eventOf(msg)
			handle(event.continueTrace(ctx), event)
		case <-ctx.Done():
			return
		}
	}
}
