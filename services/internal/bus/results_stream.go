package bus

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

const (
	resultsStreamName = "OTYS_RESULTS"
	resultsMaxAge     = 2 * 365 * 24 * time.Hour
	// resultsMaxBytes also bounds the broker's memory, which holds each match's subjects.
	resultsMaxBytes = 256 << 20
)

// predatesFilters matches the versions of NATS before 2.10.
var predatesFilters = regexp.MustCompile(`^2\.\d\.`)

// EnsureResultsStream creates the stream that keeps results and account events for long, unless it exists.
//
// Two streams cannot share a subject, so it has none and NATS fills it from the first stream, starting with what that
// still has. The first stream stays as it is, nothing is published twice, and no publisher depends on this one.
func (c *Conn) EnsureResultsStream(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, ackTimeout)
	defer cancel()
	_, err := c.jetStream.Stream(ctx, resultsStreamName)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		err = c.createResultsStream(ctx)
	}
	if err != nil && !errors.Is(err, jetstream.ErrStreamNameAlreadyInUse) {
		return fmt.Errorf("create the stream %s: %w", resultsStreamName, err)
	}
	return nil
}

func (c *Conn) createResultsStream(ctx context.Context) error {
	// It would pass over the filters, and keep every move for years.
	if version := c.jetStream.Conn().ConnectedServerVersion(); predatesFilters.MatchString(version) {
		return fmt.Errorf("it needs NATS 2.10 or later, and this is %s", version)
	}
	source, err := c.jetStream.Stream(ctx, streamName)
	if err != nil {
		return err
	}
	theirs := source.CachedInfo().Config
	if theirs.Retention == jetstream.WorkQueuePolicy {
		return errors.New(streamName + " is a work queue, whose consumers would lose each event that was copied")
	}
	_, err = c.jetStream.CreateStream(ctx, jetstream.StreamConfig{
		Name: resultsStreamName,
		// A transform without a destination is only a filter. One source keeps the events in their order.
		Sources: []*jetstream.StreamSource{{Name: streamName, SubjectTransforms: []jetstream.SubjectTransformConfig{
			{Source: MatchFinished(Any)}, {Source: AnyRating}, {Source: AccountChanged(Any)},
		}}},
		MaxAge:       resultsMaxAge,
		MaxBytes:     resultsMaxBytes,
		Duplicates:   duplicateWindow,
		MaxConsumers: maxConsumers,
		Replicas:     theirs.Replicas,
		Placement:    theirs.Placement,
	})
	return err
}
