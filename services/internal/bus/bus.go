// Package bus wraps NATS: a service's connection, the streams of events, and the embedded server.
//
// Services only take events as a hint to look in a store, so they listen on plain subscriptions, which the
// client restores after any restart and which cost the broker no consumer. JetStream keeps the events for others.
package bus

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"golang.org/x/time/rate"
)

const (
	reconnectWait = 250 * time.Millisecond
	pingInterval  = 2 * time.Second
	warnEvery     = 30 * time.Second
	// inboxPrefix keeps the services' replies apart from those of outside subscribers.
	inboxPrefix = "_OTYS_INBOX"
)

// Conn is one service's connection. It reconnects for ever, and need not be up when it is made.
type Conn struct {
	// name is also the queue group, so it must be one that an outside subscriber would not pick.
	name      string
	conn      *nats.Conn
	jetStream jetstream.JetStream
	replicas  int
	alone     bool
	// connected lets Connected avoid the client's lock, which is held during a reconnect.
	connected atomic.Bool
	gaps      atomic.Uint64
}

// Config says how to reach NATS.
type Config struct {
	// URL lists the servers, separated by commas.
	URL string
	// Replicas is how many servers keep each event, if this connection has to create the stream. 0 means 1.
	Replicas int
	// Alone says that no other replica of the service can be on this NATS, so that a Funnel has nothing to hear.
	Alone bool
	// Options add credentials, TLS, the embedded server or nats.NoEcho.
	Options []nats.Option
}

// Connect opens a connection in a service's name.
func Connect(service string, config Config, log *slog.Logger) (*Conn, error) {
	c := &Conn{name: "otys-" + service, replicas: max(config.Replicas, 1), alone: config.Alone}
	failures := rate.Sometimes{Interval: warnEvery}
	options := append([]nats.Option{
		nats.Name(c.name),
		nats.CustomInboxPrefix(inboxPrefix),
		nats.RetryOnFailedConnect(true),
		nats.MaxReconnects(-1),
		nats.IgnoreAuthErrorAbort(),
		nats.ReconnectWait(reconnectWait),
		nats.PingInterval(pingInterval),
		nats.FlusherTimeout(pingInterval),
		// The outbox holds events while NATS is away.
		nats.ReconnectBufSize(-1),
		nats.NoCallbacksAfterClientClose(),
		nats.ConnectHandler(func(*nats.Conn) {
			c.gaps.Add(1)
			c.connected.Store(true)
		}),
		nats.DisconnectErrHandler(func(_ *nats.Conn, err error) {
			c.connected.Store(false)
			log.Warn("lost NATS; polling the store meanwhile", "error", err)
		}),
		nats.ReconnectHandler(func(*nats.Conn) {
			c.gaps.Add(1)
			c.connected.Store(true)
			log.Info("reached NATS")
		}),
		nats.ReconnectErrHandler(func(_ *nats.Conn, err error) {
			failures.Do(func() { log.Warn("cannot reach NATS; polling the store meanwhile", "error", err) })
		}),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) {
			if errors.Is(err, nats.ErrSlowConsumer) {
				c.gaps.Add(1) // Polling makes up for a dropped event.
			} else {
				log.Warn("NATS reported an error", "error", err)
			}
		}),
	}, config.Options...)
	conn, err := nats.Connect(config.URL, options...)
	if err != nil {
		return nil, fmt.Errorf("connect to NATS: %w", err)
	}
	jetStream, err := jetstream.New(conn, jetstream.WithPublishAsyncTimeout(ackTimeout), jetstream.WithPublishAsyncMaxPending(maxUnacknowledged))
	if err != nil {
		conn.Close()
		return nil, fmt.Errorf("set up JetStream: %w", err)
	}
	c.conn, c.jetStream = conn, jetStream
	c.connected.CompareAndSwap(false, conn.IsConnected()) // The handler may not have run yet.
	return c, nil
}

// Connected reports whether NATS can be reached now. While it cannot, services poll more often.
func (c *Conn) Connected() bool { return c.connected.Load() }

// Gaps counts the times after which events may have been missed: NATS was reached anew, or a handler was too slow.
func (c *Conn) Gaps() uint64 { return c.gaps.Load() }

// Close ends the connection and its subscriptions.
func (c *Conn) Close() { c.conn.Close() }

// Subscription delivers events until Stop.
type Subscription struct{ sub *nats.Subscription }

// Stop ends the subscription.
func (s Subscription) Stop() {
	_ = s.sub.Unsubscribe() // It fails only when the connection is closed, which ends it too.
}

// Handler takes one event. ctx continues the trace of the change that caused it.
type Handler func(ctx context.Context, event Event)

// maxPendingHints bounds what waits for a slow handler.
const maxPendingHints = 4096

// Subscribe calls handle for each event on a subject, one at a time. Events may be missed or repeated.
func (c *Conn) Subscribe(ctx context.Context, subject string, handle Handler) (Subscription, error) {
	return c.subscribe(ctx, subject, "", handle)
}

// SubscribeShared is Subscribe where each event goes to only one replica of this service.
func (c *Conn) SubscribeShared(ctx context.Context, subject string, handle Handler) (Subscription, error) {
	return c.subscribe(ctx, subject, c.name, handle)
}

func (c *Conn) subscribe(ctx context.Context, subject, group string, handle Handler) (Subscription, error) {
	sub, err := c.conn.QueueSubscribe(subject, group, func(msg *nats.Msg) {
		event := eventOf(msg)
		handle(event.continueTrace(ctx), event)
	})
	if err != nil {
		return Subscription{}, fmt.Errorf("subscribe to %s: %w", subject, err)
	}
	return Subscription{sub}, sub.SetPendingLimits(maxPendingHints, nats.DefaultSubPendingBytesLimit)
}
