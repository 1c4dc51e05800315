package faults

import (
	"context"
	"crypto/rand"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/internal/testkit/servertest"
	eventsv1 "github.com/otys-online/otys/pkg/api/events/v1"
)

// redeliverAfter is how soon an event comes again when the server that had sent it dies.
const redeliverAfter = 2 * time.Second

// Subscriber is an operator's own program, which reads the stream through a durable consumer.
type Subscriber struct {
	// Stop ends its subscription.
	Stop func()

	mu  sync.Mutex
	has map[string]bool
}

// Subscribe waits for the stream to exist, and reads all of it until the test ends.
func Subscribe(t testing.TB, conn *nats.Conn) *Subscriber {
	t.Helper()
	streams, err := jetstream.New(conn)
	if err != nil {
		t.Fatal(err)
	}
	var consumer jetstream.Consumer
	config := jetstream.ConsumerConfig{Durable: "audit-" + rand.Text(), AckWait: redeliverAfter}
	servertest.Eventually(t, "the stream takes a consumer", func() bool {
		ctx, cancel := context.WithTimeout(t.Context(), redeliverAfter)
		defer cancel()
		consumer, err = streams.CreateOrUpdateConsumer(ctx, "OTYS", config)
		return err == nil
	})
	s := &Subscriber{has: map[string]bool{}}
	consuming, err := consumer.Consume(s.take, jetstream.PullExpiry(redeliverAfter), jetstream.PullHeartbeat(redeliverAfter/4))
	if err != nil {
		t.Fatal(err)
	}
	s.Stop = consuming.Stop
	t.Cleanup(s.Stop)
	return s
}

func (s *Subscriber) take(message jetstream.Msg) {
	name := message.Subject()
	if match, _, started := strings.Cut(name, ".started."); started {
		name = match + ".started"
	}
	var changed eventsv1.MatchChanged
	if strings.Contains(name, ".changed.") && proto.Unmarshal(message.Data(), &changed) == nil {
		name = changeName(changed.GetMatchId(), changed.GetEntry().GetVersion())
	}
	s.mu.Lock()
	s.has[name] = true
	s.mu.Unlock()
	_ = message.Ack() // Without it, the event only comes again.
}

func changeName(matchID string, version int32) string {
	return fmt.Sprintf("otys.match.%s.changed, version %d", matchID, version)
}

// Audit reports the first event of a game that has not come.
func (s *Subscriber) Audit(game *Game) error {
	expected := []string{"otys.match." + game.MatchID + ".started", "otys.match." + game.MatchID + ".finished", "otys.rating.match." + game.MatchID}
	for _, entry := range game.entries() {
		expected = append(expected, changeName(game.MatchID, entry.GetVersion()))
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, name := range expected {
		if !s.has[name] {
			return fmt.Errorf("%w: %s", ErrEventMissing, name)
		}
	}
	return nil
}
