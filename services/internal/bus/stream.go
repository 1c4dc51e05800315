package bus

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

const (
	streamName     = "OTYS"
	streamMaxAge   = 7 * 24 * time.Hour
	streamMaxBytes = 128 << 20
	maxConsumers   = 256
	// duplicateWindow is short because the broker holds every id of that period in memory.
	duplicateWindow = 10 * time.Second

	ackTimeout        = 3 * time.Second
	maxUnacknowledged = 16384
)

// EnsureStream creates the stream that keeps events, unless it exists: an operator may have changed its limits.
func (c *Conn) EnsureStream(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, ackTimeout)
	defer cancel()
	_, err := c.jetStream.Stream(ctx, streamName)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		_, err = c.jetStream.CreateStream(ctx, jetstream.StreamConfig{
			Name:         streamName,
			Subjects:     []string{"otys.>"},
			MaxAge:       streamMaxAge,
			MaxBytes:     streamMaxBytes,
			Duplicates:   duplicateWindow,
			MaxConsumers: maxConsumers,
			Replicas:     c.replicas,
		})
	}
	if err != nil && !errors.Is(err, jetstream.ErrStreamNameAlreadyInUse) {
		return fmt.Errorf("create the stream %s: %w", streamName, err)
	}
	return nil
}

// Receipt follows events that are on their way to the stream.
type Receipt struct {
	acks []jetstream.PubAckFuture
	err  error
}

// Publish sends events in order, without waiting for the stream.
func (c *Conn) Publish(events []Event) Receipt {
	receipt := Receipt{acks: make([]jetstream.PubAckFuture, 0, len(events))}
	for _, event := range events {
		// The client's own retries would repeat the event to live subscribers; the outbox retries instead.
		ack, err := c.jetStream.PublishMsgAsync(event.message(), jetstream.WithRetryAttempts(0))
		if err != nil {
			return Receipt{err: err}
		}
		receipt.acks = append(receipt.acks, ack)
	}
	return receipt
}

// Wait returns nil once the stream has kept every event.
func (r Receipt) Wait(ctx context.Context) error {
	for _, ack := range r.acks {
		select {
		case <-ack.Ok():
		case err := <-ack.Err():
			return err
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return r.err
}
