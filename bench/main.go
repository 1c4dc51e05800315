// Command bench measures the Otys server beside a bare gRPC echo and boardgame.io, and compares it with its targets.
// It reads /proc, so it runs on Linux. Run it with `make bench`.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/otys-online/otys/internal/load"
)

// longestRun stops a run that hangs.
const longestRun = time.Hour

// bench holds the settings, and what the parts have measured so far.
type bench struct {
	binary, peerScript        string
	tables, watchers, matches int
	copies, warmupMoves       int
	duration                  time.Duration

	// scratch holds the servers' data.
	scratch string
	results results
}

type part struct {
	name string
	run  func(*bench, context.Context) error
}

var parts = []part{
	{"echo", (*bench).measureEcho},
	{"peer", (*bench).measurePeer},
	{"otys", (*bench).measureOtys},
	{"latency", (*bench).measureLatency},
	{"watchers", (*bench).measureWatchers},
	{"stored", (*bench).measureStored},
	{"cluster", (*bench).measureCluster},
}

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run() error {
	var b bench
	var names []string
	for _, part := range parts {
		names = append(names, part.name)
	}
	chosen := flag.String("parts", strings.Join(names, ","), "the parts to run")
	flag.StringVar(&b.binary, "binary", "bin/otys", "the server to measure")
	flag.StringVar(&b.peerScript, "peer", "bench/peer/server.cjs", "the peer's script, beside its node_modules")
	flag.IntVar(&b.tables, "tables", 64, "two-player games played at once")
	flag.IntVar(&b.watchers, "watchers", 10_000, "connections in the part watchers")
	flag.IntVar(&b.matches, "matches", 1_000_000, "unfinished matches in the part stored")
	flag.IntVar(&b.copies, "copies", 2, "processes of each service in the part cluster")
	flag.IntVar(&b.warmupMoves, "warmup", 20_000, "moves played before each measurement; Node needs them to compile the peer")
	flag.DurationVar(&b.duration, "duration", 8*time.Second, "how long each measurement lasts")
	dir := flag.String("dir", "", "where the servers keep their data; it should be on a real disk (default: the temporary folder)")
	echo := flag.Bool(echoFlag, false, "be the echo server; the part echo starts this")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	ctx, cancel := context.WithTimeout(ctx, longestRun)
	defer cancel()
	if *echo {
		return serveEcho(ctx)
	}
	wanted := strings.Split(*chosen, ",")
	for _, name := range wanted {
		if !slices.Contains(names, name) {
			return fmt.Errorf("%q is not one of the parts %s", name, strings.Join(names, ", "))
		}
	}
	if min(b.tables, b.watchers, b.copies, b.matches/10) < 1 || b.duration <= 0 {
		return fmt.Errorf("-tables, -watchers, -copies and -duration must be above 0, and -matches at least 10")
	}
	var err error
	if b.scratch, err = os.MkdirTemp(*dir, "otys-bench-"); err != nil {
		return err
	}
	defer os.RemoveAll(b.scratch)
	defer b.results.print(os.Stdout)
	for _, part := range parts {
		if slices.Contains(wanted, part.name) {
			fmt.Fprintf(os.Stderr, "measuring: %s\n", part.name)
			if err := part.run(&b, ctx); err != nil {
				return fmt.Errorf("%s: %w", part.name, err)
			}
		}
	}
	return nil
}

// drive loads the one server that is running, at a rate or, with 0, flat out.
func (b *bench) drive(ctx context.Context, tables []load.Table, rate float64) (*load.Report, error) {
	if err := b.warmUp(ctx, tables); err != nil {
		return nil, err
	}
	report, err := load.Run(ctx, tables, load.Plan{Rate: rate, Warmup: time.Second, Duration: b.duration, ServerCPU: descendantsCPU})
	if err == nil && report.Moves == 0 {
		err = fmt.Errorf("no move was answered in %v", b.duration)
	}
	if err != nil {
		return nil, err
	}
	return &report, nil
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

// measureLatency loads the peer and Otys alike, at half the peer's top rate.
func (b *bench) measureLatency(ctx context.Context) (err error) {
	if b.results.peer == nil {
		if err := b.measurePeer(ctx); err != nil {
			return err
		}
	}
	rate := b.results.peer.MovesPerSecond / 2
	if b.results.peerAtHalf, err = b.loadPeer(ctx, rate); err != nil {
		return err
	}
	b.results.otysAtHalf, err = b.loadOtys(ctx, rate)
	return err
}
