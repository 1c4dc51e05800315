package main

import (
	"context"
	"os"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/otys-online/otys/internal/load"
)

// contender is a running server with its players.
type contender struct {
	tables []load.Table
	// pids are the processes whose time counts, with their descendants.
	pids  []int
	stops []func()
}

// starter starts a contender's processes and seats its tables.
type starter func(context.Context, *contender) error

func (c *contender) onStop(stop func()) { c.stops = append(c.stops, stop) }

func stopAll(contenders []*contender) {
	for _, c := range contenders {
		for _, stop := range slices.Backward(c.stops) {
			stop()
		}
	}
}

// enter starts a contender and warms it up.
func (b *bench) enter(ctx context.Context, start starter) (*contender, error) {
	c, earlier := new(contender), readProcesses().children[os.Getpid()]
	err := start(ctx, c)
	if err == nil {
		err = b.warmUp(ctx, c.tables)
	}
	if err != nil {
		stopAll([]*contender{c})
		return nil, err
	}
	c.pids = slices.DeleteFunc(readProcesses().children[os.Getpid()], func(pid int) bool { return slices.Contains(earlier, pid) })
	return c, nil
}

// warmUp counts moves and not seconds, so that a slow machine leaves no server half compiled.
// The tables play different numbers of them, which spreads the ends of their games.
func (b *bench) warmUp(ctx context.Context, tables []load.Table) error {
	group, ctx := errgroup.WithContext(ctx)
	for i, table := range tables {
		group.Go(func() error {
			for range (2*i + 1) * b.warmupMoves / len(tables) / len(tables) {
				if _, _, err := table.Move(ctx); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}
