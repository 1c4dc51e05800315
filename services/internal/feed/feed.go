// Package feed lets the streams that follow the same thing share their reads, so that a thousand watchers cost the
// store what one does.
package feed

import (
	"context"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/platform"
)

// pollPause is how long a feed goes without a read when no event comes.
const pollPause = 2 * time.Second

// Source is a thing to follow.
type Source[V any] struct {
	// Key is equal for the sources that can stand in for each other.
	Key string
	// Subjects are those of the events after which it may have changed.
	Subjects []string
	// Read has no caller. It gets the accounts that follow it now, and nobody may change the value that it returns.
	Read func(ctx context.Context, accountIDs []string) (V, error)
}

// Group runs one feed for each source that is being followed.
type Group[V any] struct {
	env *platform.Env
	gap time.Duration

	mu    sync.Mutex
	feeds map[string]*feed[V]
}

// NewGroup returns a group whose feeds rest for gap after each read, however fast events come.
func NewGroup[V any](env *platform.Env, gap time.Duration) *Group[V] {
	return &Group[V]{env: env, gap: gap, feeds: map[string]*feed[V]{}}
}

type feed[V any] struct {
	// followers has each one's account. A follower's channel holds the latest reading alone, so a slow one delays nobody.
	followers map[chan reading[V]]string
	stale     chan struct{}
	stop      context.CancelFunc
}

type reading[V any] struct {
	value V
	err   error
}

// Follow is the body of a stream. It gives take the values that are read from now on, changed or not, until either fails.
func (g *Group[V]) Follow(ctx context.Context, source Source[V], take func(V) error) error {
	latest := make(chan reading[V], 1)
	g.join(source, latest, identity.From(ctx).AccountID)
	defer g.leave(source.Key, latest)
	for {
		select {
		case next := <-latest:
			if next.err != nil {
				return next.err
			}
			if err := take(next.value); err != nil {
				return err
			}
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (g *Group[V]) join(source Source[V], follower chan reading[V], accountID string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	f := g.feeds[source.Key]
	if f == nil {
		f = g.start(source)
		g.feeds[source.Key] = f
	}
	f.followers[follower] = accountID
	replace(f.stale, struct{}{})
}

func (g *Group[V]) leave(key string, follower chan reading[V]) {
	g.mu.Lock()
	defer g.mu.Unlock()
	f := g.feeds[key]
	if delete(f.followers, follower); len(f.followers) == 0 {
		f.stop()
		delete(g.feeds, key)
	}
}

func (g *Group[V]) start(source Source[V]) *feed[V] {
	ctx, stop := context.WithCancel(g.env.Context())
	f := &feed[V]{followers: map[chan reading[V]]string{}, stale: make(chan struct{}, 1), stop: stop}
	g.env.Go(func(context.Context) {
		err := g.env.Watch(ctx, pollPause, source.Subjects, func(context.Context) error {
			replace(f.stale, struct{}{})
			return nil
		})
		for follower := range g.followersOf(f) {
			replace(follower, reading[V]{err: err})
		}
	})
	g.env.Go(func(context.Context) { g.serve(ctx, f, source) })
	return f
}

func (g *Group[V]) serve(ctx context.Context, f *feed[V], source Source[V]) {
	for await(ctx, f.stale) {
		// Whoever joins during the read waits for the next, which is the first to know of them.
		followers := g.followersOf(f)
		accountIDs := slices.DeleteFunc(slices.Sorted(maps.Values(followers)), func(id string) bool { return id == "" })
		next := read(ctx, source, slices.Compact(accountIDs))
		for follower := range followers {
			replace(follower, next)
		}
		await(ctx, time.After(g.gap))
	}
}

func (g *Group[V]) followersOf(f *feed[V]) map[chan reading[V]]string {
	g.mu.Lock()
	defer g.mu.Unlock()
	return maps.Clone(f.followers)
}

// read works for requests outside their handlers, and so must keep a panic from ending the process itself.
func read[V any](ctx context.Context, source Source[V], accountIDs []string) (next reading[V]) {
	defer func() {
		if cause := recover(); cause != nil {
			next.err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	next.value, next.err = source.Read(ctx, accountIDs)
	return next
}

// replace puts a value in a channel of one place, in the stead of any that is there.
func replace[T any](place chan T, value T) {
	for {
		select {
		case place <- value:
			return
		case <-place:
		}
	}
}

// await reports whether a signal came before ctx ended.
func await[T any](ctx context.Context, signal <-chan T) bool {
	select {
	case <-signal:
		return ctx.Err() == nil
	case <-ctx.Done():
		return false
	}
}
