package platform

import (
	"context"
	"time"

	"go.opentelemetry.io/otel/trace"
	"golang.org/x/time/rate"

	"github.com/otys-online/otys/services/internal/bus"
)

const (
	// pollWithoutNATS is the longest that anything waits to be noticed while NATS is away.
	pollWithoutNATS = 500 * time.Millisecond
	// warnEvery keeps a task that fails for long from flooding the log.
	warnEvery = 10 * time.Second
)

// Go runs work in the background until the service stops, which waits for it.
func (e *Env) Go(work func(ctx context.Context)) {
	e.running.Go(func() { work(e.ctx) })
}

// Every runs a task now and then again after each pause. A failure is logged under the task's name.
func (e *Env) Every(name string, pause time.Duration, task func(ctx context.Context) error) {
	e.Go(func(ctx context.Context) {
		_ = repeat(ctx, func() time.Duration { return pause }, nil, e.forgiving(name, task))
	})
}

// OnEvents is Every for a task that also runs at once after any event on the subjects, in that event's trace.
func (e *Env) OnEvents(name string, pause time.Duration, subjects []string, task func(ctx context.Context) error) {
	e.Go(func(ctx context.Context) {
		_ = e.Watch(ctx, pause, subjects, e.forgiving(name, task)) // It ends only with ctx.
	})
}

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

// forgiving logs a task's failures instead of returning them.
func (e *Env) forgiving(name string, task func(context.Context) error) func(context.Context) error {
	warnings := rate.Sometimes{Interval: warnEvery}
	return func(ctx context.Context) error {
		if err := task(ctx); err != nil && ctx.Err() == nil {
			warnings.Do(func() { e.Log.WarnContext(ctx, "cannot "+name+"; will try again", "error", err) })
		}
		return nil
	}
}
