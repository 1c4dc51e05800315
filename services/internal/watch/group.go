package watch

import (
	"context"
	"maps"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"
)

// maxReads keeps a change that concerns thousands of sources from crowding out the moves.
const maxReads = 4

// Snapshot is what one read of a source found.
type Snapshot[V any] struct {
	Value V
	// Topics are those on which the value could change next.
	Topics []string
	// Final says that it never will.
	Final bool
}

// Read reads a source for all its streams, and so runs without any one's caller. viewerIDs are the accounts that
// follow it now, for a value that has a part for each.
type Read[V any] func(ctx context.Context, viewerIDs []string) (Snapshot[V], error)

// Group holds the followed sources of one kind, by key.
type Group[V any] struct {
	hub   *Hub
	gap   time.Duration
	equal func(a, b V) bool
	feeds map[string]*feed[V]
	// reads holds a token for each read in progress.
	reads chan struct{}
}

// NewGroup returns a group whose sources rest for gap after each read. A value equal to the last is not sent.
func NewGroup[V any](hub *Hub, gap time.Duration, equal func(a, b V) bool) *Group[V] {
	return &Group[V]{hub: hub, gap: gap, equal: equal, feeds: map[string]*feed[V]{}, reads: make(chan struct{}, maxReads)}
}

// feed is one source with its streams.
type feed[V any] struct {
	group   *Group[V]
	read    Read[V]
	streams map[*stream[V]]struct{}
	topics  []string
	// stale asks for a read, and running says that a goroutine is there to do it.
	stale, running bool
	last           *outcome[V]
}

type outcome[V any] struct {
	Snapshot[V]
	err error
}

// Refresh has all the group's sources read again, for values that change with the time alone. It fits Env.Every.
func (g *Group[V]) Refresh(context.Context) error {
	g.hub.mu.Lock()
	defer g.hub.mu.Unlock()
	for _, f := range g.feeds {
		f.invalidate()
	}
	return nil
}

// isBusy reports whether a source is being read or rests after a read, so that a new stream must wait for the next.
func (g *Group[V]) isBusy(key string) bool {
	g.hub.mu.Lock()
	defer g.hub.mu.Unlock()
	return g.feeds[key] != nil && g.feeds[key].running
}

func (g *Group[V]) join(key string, read Read[V], s *stream[V]) {
	g.hub.mu.Lock()
	defer g.hub.mu.Unlock()
	f := g.feeds[key]
	if f == nil {
		f = &feed[V]{group: g, read: read, streams: map[*stream[V]]struct{}{}}
		g.feeds[key] = f
	}
	f.streams[s] = struct{}{}
	f.invalidate()
}

func (g *Group[V]) leave(key string, s *stream[V]) {
	g.hub.mu.Lock()
	defer g.hub.mu.Unlock()
	f := g.feeds[key]
	if delete(f.streams, s); len(f.streams) == 0 {
		delete(g.feeds, key)
		f.subscribe(nil)
	}
}

func (f *feed[V]) subscribe(topics []string) {
	f.group.hub.resubscribe(f, f.topics, topics)
	f.topics = topics
}

func (f *feed[V]) invalidate() {
	if f.stale = true; !f.running {
		f.running = true
		f.group.hub.env.Go(f.run)
	}
}

func (f *feed[V]) run(ctx context.Context) {
	for {
		// Whoever joins during the read waits for the next, which is the first to know of them.
		f.group.reads <- struct{}{}
		streams := f.beginRead()
		if len(streams) == 0 {
			<-f.group.reads
			return
		}
		next := f.readFor(ctx, streams)
		<-f.group.reads
		f.endRead(next.Topics)
		for _, s := range streams {
			s.offer(next)
		}
		select {
		case <-time.After(f.group.gap):
		case <-ctx.Done():
		}
	}
}

// beginRead returns the streams to read for. If there are none, the goroutine must end.
func (f *feed[V]) beginRead() []*stream[V] {
	hub := f.group.hub
	hub.mu.Lock()
	defer hub.mu.Unlock()
	if f.running = f.stale && len(f.streams) > 0; !f.running {
		return nil
	}
	f.stale = false
	hub.reading[f] = map[string]struct{}{}
	return slices.Collect(maps.Keys(f.streams))
}

func (f *feed[V]) endRead(topics []string) {
	hub := f.group.hub
	hub.mu.Lock()
	defer hub.mu.Unlock()
	for _, topic := range topics {
		if _, notified := hub.reading[f][topic]; notified {
			f.stale = true
		}
	}
	delete(hub.reading, f)
	if len(f.streams) > 0 {
		f.subscribe(topics)
	}
}

// readFor returns the last outcome again if the value is the same, so that streams can tell by the pointer.
func (f *feed[V]) readFor(ctx context.Context, streams []*stream[V]) *outcome[V] {
	viewers := map[string]struct{}{}
	for _, s := range streams {
		viewers[s.viewerID] = struct{}{}
	}
	delete(viewers, "")
	snapshot, err := f.readSafely(ctx, slices.Sorted(maps.Keys(viewers)))
	switch last := f.last; {
	case err != nil:
		return &outcome[V]{err: err}
	case last != nil && last.Final == snapshot.Final && f.group.equal(last.Value, snapshot.Value):
		last.Topics = snapshot.Topics // No stream reads these.
	default:
		f.last = &outcome[V]{Snapshot: snapshot}
	}
	return f.last
}

func (f *feed[V]) readSafely(ctx context.Context, viewerIDs []string) (_ Snapshot[V], err error) {
	defer catchPanic(&err)
	return f.read(ctx, viewerIDs)
}

// EqualMessages compares the values of a group of protobuf messages.
func EqualMessages[M proto.Message](a, b M) bool { return proto.Equal(a, b) }
