package platform

import (
	"context"
	"time"

	"go.opentelemetry.io/otel/trace"
	"golang.org/x/time/rate"

	"github.com/otys-online/otys/services/internal/bus"
)

const (
	// outagePause is the longest that a loop waits after a failure, or for events while NATS is away. It is real
	// time, since the loop waits for the network or the database.
	outagePause = 500 * time.Millisecond
	// warnEvery keeps a task that fails for long from flooding the log.
	warnEvery = 10 * time.Second
)

// Go runs work in the background until the service stops, which waits for it.
func (e *Env) Go(work func(ctx context.Context)) {
	e.running.Go(func() { work(e.ctx) })
}

// Loop runs one task again and again, and never twice at the same time.
type Loop struct {
	wake chan trace.SpanContext
}

// Wake has the task run soon, in the trace of ctx. Wakes that come during a run share one more run.
func (l *Loop) Wake(ctx context.Context) {
	select {
	case l.wake <- trace.SpanContextFromContext(ctx):
	default:
	}
}

// Every runs a task now, and then after each pause on the service's clock. A failure is logged under the task's name.
func (e *Env) Every(name string, pause time.Duration, task func(ctx context.Context) error) *Loop {
	return e.OnEvents(name, pause, nil, task)
}

// OnEvents is Every for a task that also runs at once after any event on the subjects.
func (e *Env) OnEvents(name string, pause time.Duration, subjects []string, task func(ctx context.Context) error) *Loop {
	loop := &Loop{wake: make(chan trace.SpanContext, 1)}
	for _, subject := range subjects {
		e.Listen(subject, func(ctx context.Context, _ bus.Event) { loop.Wake(ctx) }, func() { loop.Wake(e.ctx) })
	}
	// A tick lasts until its run has ended, so that a test's clock can wait for the loops that it sets off.
	ticks := make(chan chan struct{})
	stopTicking := e.Clock.Every(pause, func() {
		ended := make(chan struct{})
		select {
		case ticks <- ended:
			<-ended
		case <-e.ctx.Done():
		}
	})
	warnings := rate.Sometimes{Interval: warnEvery}
	e.Go(func(ctx context.Context) {
		defer stopTicking()
		for runCtx, ended := ctx, chan struct{}(nil); ; {
			err := task(runCtx)
			if ended != nil {
				close(ended)
			}
			if ctx.Err() != nil {
				return
			}
			var again <-chan time.Time
			if err != nil {
				warnings.Do(func() { e.Log.WarnContext(runCtx, "cannot "+name+"; will try again", "error", err) })
			}
			if err != nil || len(subjects) > 0 && !e.Bus.Connected() {
				again = time.After(outagePause)
			}
			runCtx, ended = ctx, nil
			select {
			case cause := <-loop.wake:
				if cause.IsValid() {
					runCtx = trace.ContextWithRemoteSpanContext(ctx, cause)
				}
			case ended = <-ticks:
			case <-again:
			case <-ctx.Done():
				return
			}
		}
	})
	return loop
}

// Listen gives handle the events on a subject until the service stops. Subscribing can take seconds while NATS is
// silent, so it happens in the background, and then calls catchUp for what happened meanwhile.
func (e *Env) Listen(subject string, handle func(context.Context, bus.Event), catchUp func()) {
	go func() {
		if _, err := e.Bus.Subscribe(e.ctx, subject, handle); err != nil && e.ctx.Err() == nil {
			e.Log.Warn("polling instead of listening", "subject", subject, "error", err)
		}
		catchUp()
	}()
}
