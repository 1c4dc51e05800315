package platform

import (
	"context"
	"time"

	"go.opentelemetry.io/otel/trace"

	"github.com/otys-online/otys/services/internal/bus"
)

const pollWithoutNATS = outagePause

// Watch calls look now, after any event on the subjects, and after each pause without one, until look fails or
// ctx ends. It is the body of a stream: look reads the store, and sends what has changed.
func (e *Env) Watch(ctx context.Context, pause time.Duration, subjects []string, look func(ctx context.Context) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	wake := make(chan trace.SpanContext, 1)
	if len(subjects) > 0 {
		// Subscribing can take seconds while NATS is silent, and nothing must wait for that.
		go e.wakeOn(ctx, subjects, wake)
	}
	return repeat(ctx, func() time.Duration { return e.PollPause(pause) }, wake, look)
}

// wakeOn subscribes until ctx ends. It also wakes once when it has done so, for what happened meanwhile.
func (e *Env) wakeOn(ctx context.Context, subjects []string, wake chan<- trace.SpanContext) {
	nudge := func(ctx context.Context, _ bus.Event) {
		select {
		case wake <- trace.SpanContextFromContext(ctx):
		default:
		}
	}
	var subscriptions []bus.Subscription
	for _, subject := range subjects {
		subscription, err := e.Bus.Subscribe(e.ctx, subject, nudge)
		if err == nil {
			subscriptions = append(subscriptions, subscription)
		} else if ctx.Err() == nil {
			e.Log.Warn("polling instead of listening", "error", err)
		}
	}
	nudge(e.ctx, bus.Event{})
	context.AfterFunc(ctx, func() {
		for _, subscription := range subscriptions {
			subscription.Stop()
		}
	})
}

// PollPause returns how long to wait before looking in a store again: usual, or less while NATS is away.
func (e *Env) PollPause(usual time.Duration) time.Duration {
	if e.Bus.Connected() {
		return usual
	}
	return min(usual, pollWithoutNATS)
}

func repeat(ctx context.Context, pause func() time.Duration, wake <-chan trace.SpanContext, task func(context.Context) error) error {
	for taskCtx := ctx; ctx.Err() == nil; {
		if err := task(taskCtx); err != nil {
			return err
		}
		taskCtx = ctx
		select {
		case cause := <-wake:
			if cause.IsValid() {
				taskCtx = trace.ContextWithRemoteSpanContext(ctx, cause)
			}
		case <-time.After(pause()):
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}
