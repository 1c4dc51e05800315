package watch_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"

	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/watch"
)

const gap = time.Second

// counter is a store of one number, with the streams that follow it.
type counter struct {
	t     *testing.T
	hub   *watch.Hub
	group *watch.Group[int]

	mu       sync.Mutex
	snapshot watch.Snapshot[int]
	err      error
	reads    int
	viewers  []string
	// duringRead runs once, after a read has taken its value.
	duringRead func()
}

func script(t *testing.T, steps func(c *counter)) {
	synctest.Test(t, func(t *testing.T) {
		env := platform.NewEnv(platform.Resources{})
		t.Cleanup(func() { _ = env.Stop() })
		c := &counter{t: t, hub: watch.NewHub(env), snapshot: watch.Snapshot[int]{Topics: []string{"a"}}}
		c.group = watch.NewGroup(c.hub, gap, func(a, b int) bool { return a == b })
		steps(c)
	})
}

func (c *counter) read(_ context.Context, viewerIDs []string) (watch.Snapshot[int], error) {
	c.mu.Lock()
	snapshot, err, during := c.snapshot, c.err, c.duringRead
	c.reads, c.viewers, c.duringRead = c.reads+1, viewerIDs, nil
	c.mu.Unlock()
	if during != nil {
		during()
	}
	return snapshot, err
}

func (c *counter) change(edit func(), topic string) {
	c.mu.Lock()
	edit()
	c.mu.Unlock()
	c.hub.Notify(topic)
}

func (c *counter) set(value int, topic string) { c.change(func() { c.snapshot.Value = value }, topic) }

type stream struct {
	got   []int
	ended error
	stop  context.CancelFunc
}

var errReturned = errors.New("no error from Follow")

// follow opens a stream. If there is a gate, each message waits at it.
func (c *counter) follow(viewerID string, gate chan struct{}) *stream {
	ctx, stop := context.WithCancel(identity.With(c.t.Context(), identity.Caller{AccountID: viewerID}))
	s := &stream{stop: stop}
	go func() {
		if s.ended = c.group.Follow(ctx, "key", c.read, func(value int) error {
			if s.got = append(s.got, value); gate != nil {
				<-gate
			}
			return nil
		}); s.ended == nil {
			s.ended = errReturned
		}
	}()
	return s
}

// want lets all that is due happen, and checks what a stream has been sent.
func (c *counter) want(s *stream, values ...int) {
	c.t.Helper()
	time.Sleep(10 * gap)
	synctest.Wait()
	if !slices.Equal(s.got, values) {
		c.t.Fatalf("the stream got %v, want %v", s.got, values)
	}
}

func TestStreamsShareReadsAndIdleOnesCauseNone(t *testing.T) {
	script(t, func(c *counter) {
		ann, visitor := c.follow("ann", nil), c.follow("", nil)
		for range 100 {
			c.follow("bob", nil)
		}
		c.want(ann, 0)
		before := c.reads
		c.set(1, "a")
		c.set(2, "another topic")
		time.Sleep(time.Hour)
		synctest.Wait()
		if !slices.Equal(visitor.got, ann.got) || len(ann.got) != 2 || c.reads != before+1 || !slices.Equal(c.viewers, []string{"ann", "bob"}) {
			t.Errorf("after %d reads for %v, the streams have %v and %v", c.reads-before, c.viewers, ann.got, visitor.got)
		}
	})
}

func TestBurstsAreJoinedAndEqualValuesAreNotSent(t *testing.T) {
	script(t, func(c *counter) {
		s := c.follow("", nil)
		c.want(s, 0)
		for value := 1; value <= 5; value++ {
			c.set(value, "a")
			synctest.Wait()
		}
		c.want(s, 0, 1, 5)
		c.set(5, "a")
		late := c.follow("", nil)
		c.want(s, 0, 1, 5)
		c.want(late, 5)
	})
}

func TestASlowReaderSkipsToTheNewestAndDelaysNobody(t *testing.T) {
	script(t, func(c *counter) {
		gate := make(chan struct{})
		slow, quick := c.follow("", gate), c.follow("", nil)
		c.want(quick, 0)
		c.set(1, "a")
		c.want(quick, 0, 1)
		c.set(2, "a")
		c.want(quick, 0, 1, 2)
		close(gate)
		c.want(slow, 0, 2)
	})
}

func TestAChangeDuringAReadOnATopicThatItFindsIsNotLost(t *testing.T) {
	script(t, func(c *counter) {
		c.duringRead = func() { c.set(1, "a") }
		s := c.follow("", nil)
		c.want(s, 0, 1)
		c.change(func() { c.snapshot.Topics, c.duringRead = []string{"b"}, func() { c.set(2, "b") } }, "a")
		c.want(s, 0, 1, 2)
		c.set(3, "a")
		c.want(s, 0, 1, 2)
		c.hub.NotifyAll()
		c.want(s, 0, 1, 2, 3)
	})
}

func TestHowStreamsEnd(t *testing.T) {
	for want, end := range map[string]func(*counter, *stream){
		errReturned.Error(): func(c *counter, _ *stream) { c.change(func() { c.snapshot.Final = true }, "a") },
		"disk gone":         func(c *counter, _ *stream) { c.change(func() { c.err = errors.New("disk gone") }, "a") },
		"panic: bug":        func(c *counter, _ *stream) { c.change(func() { c.duringRead = func() { panic("bug") } }, "a") },
		"context canceled":  func(_ *counter, s *stream) { s.stop() },
	} {
		script(t, func(c *counter) {
			s := c.follow("", nil)
			c.want(s, 0)
			end(c, s)
			synctest.Wait()
			if s.ended == nil || !strings.HasPrefix(s.ended.Error(), want) || !c.hub.Idle() {
				t.Errorf("the stream ended with %v, want %q; the hub is idle: %t", s.ended, want, c.hub.Idle())
			}
		})
	}
}

// headerCounter counts how often a stream tells its caller that it has begun.
type headerCounter struct {
	grpc.ServerTransportStream
	sent int
}

func (h *headerCounter) SendHeader(metadata.MD) error {
	h.sent++
	return nil
}

func TestAStreamThatMustWaitOutAGapIsAcknowledgedAtOnce(t *testing.T) {
	script(t, func(c *counter) {
		// The first stream causes a read, which is work that the gateway counts. The second only waits.
		for want := range 2 {
			headers := &headerCounter{}
			ctx := grpc.NewContextWithServerTransportStream(c.t.Context(), headers)
			go c.group.Follow(ctx, "key", c.read, func(int) error { return nil }) //nolint:errcheck // It ends with the test.
			if synctest.Wait(); headers.sent != want {
				t.Errorf("stream %d was acknowledged %d times", want+1, headers.sent)
			}
		}
	})
}
