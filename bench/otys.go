package main

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/otys-online/otys/internal/load"
	"github.com/otys-online/otys/pkg/client"
)

// serve starts the real binary on a data folder, or on a new one if that is empty.
func (b *bench) serve(ctx context.Context, binary, dataDir string) (_ *server, err error) {
	if dataDir == "" {
		if dataDir, err = os.MkdirTemp(b.scratch, "data-"); err != nil {
			return nil, err
		}
	}
	args := []string{"serve", "--listen", "127.0.0.1:0", "--data", dataDir, "--no-rate-limits", "--log-level", "warn"}
	if b.notices == noticesOff {
		args = append(args, "rules", "lobby", "scoring", "bots", "practice", "gateway")
	}
	return launch(ctx, binary, args...)
}

func dialer(url string) load.Dial {
	return func(config client.Config) (*client.Client, error) { return client.New(url, config) }
}

func (b *bench) startOtys(binary, dataDir string, size load.Size) starter {
	return func(ctx context.Context, c *contender) error {
		server, err := b.serve(ctx, binary, dataDir)
		if err != nil {
			return err
		}
		c.onStop(server.stop)
		return seat(ctx, c, server.url, size)
	}
}

// nativeSize gets two messages for a move, as the peer's does: the mover's answer and the opponent's update.
func (b *bench) nativeSize() load.Size {
	return load.Size{Tables: b.tables, Players: 2, SkipOwnPlays: true}
}

func seat(ctx context.Context, c *contender, url string, size load.Size) error {
	crowd, err := load.Gather(ctx, dialer(url), size)
	if err != nil {
		return err
	}
	c.onStop(crowd.Close)
	c.tables = crowd.Tables
	return nil
}

// measureWatchers takes the most memory that the server holds while the watchers are connected.
func (b *bench) measureWatchers(ctx context.Context) error {
	fmt.Fprintln(os.Stderr, "measuring: watchers")
	server, err := b.serve(ctx, b.binary, "")
	if err != nil {
		return err
	}
	defer server.stop()
	crowd, err := load.Gather(ctx, dialer(server.url), load.Size{IdleWatchers: b.watchers})
	if err != nil {
		return err
	}
	defer crowd.Close()
	watching := watching{count: b.watchers}
	for end := time.Now().Add(b.duration); time.Now().Before(end) && ctx.Err() == nil; time.Sleep(time.Second / 4) {
		now, err := server.megabytes()
		if err != nil {
			return err
		}
		watching.megabytes = max(watching.megabytes, now)
	}
	if retries := crowd.Retries(); retries > 0 {
		fmt.Fprintf(os.Stderr, "the server shed or dropped %d of the watchers' calls and streams, which were repeated\n", retries)
	}
	b.results.watching = &watching
	return ctx.Err()
}
