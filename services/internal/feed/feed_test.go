package feed_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/feed"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/platform"
)

var errEnough = errors.New("enough")

type noNetwork struct{}

func (noNetwork) Dial(string, string) (net.Conn, error) {
	return nil, errors.New("there is no network")
}

// newGroup has no NATS, so its feeds go on by their poll alone.
func newGroup[V any](t *testing.T) *feed.Group[V] {
	log := slog.New(slog.DiscardHandler)
	conn, err := bus.Connect(identity.Lobby, bus.Config{Options: []nats.Option{nats.SetCustomDialer(noNetwork{})}}, log)
	if err != nil {
		t.Fatal(err)
	}
	env := platform.NewEnv(platform.Resources{Log: log, Bus: conn})
	t.Cleanup(func() {
		if err := env.Stop(); err != nil {
			t.Error(err)
		}
		conn.Close()
	})
	return feed.NewGroup[V](env, time.Millisecond)
}

func TestFollowersShareReadsAndAStuckOneDelaysNobody(t *testing.T) {
	const followers = 100
	group := newGroup[[]string](t)
	source := feed.Source[[]string]{Key: "board", Read: func(_ context.Context, accountIDs []string) ([]string, error) { return accountIDs, nil }}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	var running, served sync.WaitGroup
	defer running.Wait()
	defer cancel()

	running.Go(func() {
		_ = group.Follow(ctx, source, func([]string) error {
			<-ctx.Done()
			return errEnough
		})
	})
	for i := range followers {
		id, sharedReads := fmt.Sprint("account-", i), 0
		served.Add(1)
		done := sync.OnceFunc(served.Done)
		running.Go(func() {
			defer done()
			_ = group.Follow(identity.With(ctx, identity.Caller{AccountID: id}), source, func(readFor []string) error {
				if !slices.Contains(readFor, id) {
					t.Errorf("%s got a value that was read for others", id)
				}
				if len(readFor) == followers {
					if sharedReads++; sharedReads == 3 {
						done()
					}
				}
				return nil
			})
		})
	}
	if served.Wait(); ctx.Err() != nil {
		t.Error("the followers did not all get three reads that were made for all of them")
	}
}

func TestAPanicEndsTheStreamAndTheNextStartsAfresh(t *testing.T) {
	group := newGroup[int](t)
	broken := feed.Source[int]{Key: "board", Read: func(context.Context, []string) (int, error) { panic("broken") }}
	if err := group.Follow(t.Context(), broken, func(int) error { return errEnough }); !strings.Contains(err.Error(), "broken") {
		t.Errorf("the stream ended with %v", err)
	}
	mended := feed.Source[int]{Key: "board", Read: func(context.Context, []string) (int, error) { return 1, nil }}
	if err := group.Follow(t.Context(), mended, func(int) error { return errEnough }); !errors.Is(err, errEnough) {
		t.Errorf("the next stream ended with %v", err)
	}
}
