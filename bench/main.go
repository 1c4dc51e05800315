// Command bench measures the Otys server under crowds of browsers, and beside a bare gRPC echo and boardgame.io.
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
)

// longestRun stops a run that hangs.
const longestRun = time.Hour

// bench holds the settings, and what the parts have measured so far.
type bench struct {
	binary, other, peerScript   string
	tables, watchers, matches   int
	copies, warmupMoves, rounds int
	duration                    time.Duration
	notices                     string

	crowds crowdSettings

	// scratch holds the servers' data.
	scratch string
	results results
}

// nativeParts are the parts that call by gRPC. All up to latency take turns in one series of rounds.
var nativeParts = []string{"echo", "peer", "otys", "told", "cluster", "latency", "watchers", "stored"}

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run() error {
	var b bench
	parts := slices.Concat(nativeParts, crowdPartNames())
	chosen := flag.String("parts", "native,crowds", fmt.Sprintf("the parts to run; native stands for %s,\nand crowds for %s",
		strings.Join(nativeParts, ","), strings.Join(crowdPartNames(), ",")))
	b.crowds.addFlags()
	flag.StringVar(&b.binary, "binary", "bin/otys", "the server to measure")
	flag.StringVar(&b.other, "other", "", "another build of the server, to compare with it")
	flag.StringVar(&b.peerScript, "peer", "bench/peer/server.cjs", "the peer's script, beside its node_modules")
	flag.IntVar(&b.tables, "tables", 64, "two-player games played at once")
	flag.IntVar(&b.watchers, "watchers", 10_000, "connections in the part watchers")
	flag.IntVar(&b.matches, "matches", 1_000_000, "unfinished matches in the part stored")
	flag.StringVar(&b.notices, "notices", noticesTold, "whether the turns in the part stored are told or untold; off runs the native parts without notify")
	flag.IntVar(&b.copies, "copies", 2, "processes of each service in the part cluster")
	flag.IntVar(&b.warmupMoves, "warmup", 20_000, "moves played on each server first; Node needs them to compile the peer")
	flag.IntVar(&b.rounds, "rounds", 9, "how often each server is measured")
	flag.DurationVar(&b.duration, "duration", 2*time.Second, "how long each measurement lasts")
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
	groups := strings.NewReplacer("native", strings.Join(nativeParts, ","), "crowds", strings.Join(crowdPartNames(), ","))
	wanted := strings.Split(groups.Replace(*chosen), ",")
	for _, name := range wanted {
		if !slices.Contains(parts, name) {
			return fmt.Errorf("%q is not one of the parts %s", name, strings.Join(parts, ", "))
		}
	}
	if min(b.tables, b.watchers, b.copies, b.rounds, b.matches/10) < 1 || b.duration <= 0 {
		return fmt.Errorf("-tables, -watchers, -copies, -rounds and -duration must be above 0, and -matches at least 10")
	}
	if !slices.Contains([]string{noticesTold, noticesUntold, noticesOff}, b.notices) {
		return fmt.Errorf("-notices must be %s, %s or %s", noticesTold, noticesUntold, noticesOff)
	}
	err := b.crowds.check()
	if err != nil {
		return err
	}
	if b.scratch, err = os.MkdirTemp(*dir, "otys-bench-"); err != nil {
		return err
	}
	defer os.RemoveAll(b.scratch)
	if slices.ContainsFunc(wanted, func(name string) bool { return slices.Contains(nativeParts, name) }) {
		if err := b.measureNative(ctx, wanted); err != nil {
			return err
		}
	}
	return b.measureCrowds(ctx, wanted)
}

func (b *bench) measureNative(ctx context.Context, wanted []string) error {
	defer b.results.print(os.Stdout)
	if err := b.measureLoads(ctx, wanted); err != nil {
		return err
	}
	if slices.Contains(wanted, "watchers") {
		if err := b.measureWatchers(ctx); err != nil {
			return fmt.Errorf("watchers: %w", err)
		}
	}
	if slices.Contains(wanted, "stored") {
		if err := b.measureStored(ctx); err != nil {
			return fmt.Errorf("stored: %w", err)
		}
	}
	return nil
}
