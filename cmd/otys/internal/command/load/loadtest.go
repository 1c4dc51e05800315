// Package load is the command that puts a server under load.
package load

import (
	"encoding/json"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/internal/load"
	"github.com/otys-online/otys/pkg/client"
)

const (
	maxConnections = 50_000
	maxDuration    = 24 * time.Hour
	maxRate        = 1_000_000
)

type options struct {
	server *remote.Server
	size   load.Size
	plan   load.Plan
	json   bool
	crowd  crowdOptions
}

// outcome is what the command prints.
type outcome struct {
	load.Report
	Connections int   `json:"connections"`
	Games       int64 `json:"games"`
	Retries     int64 `json:"retries"`
}

// Command returns `otys load`.
func Command() *cobra.Command {
	var o options
	cmd := &cobra.Command{
		Use:   "load",
		Short: "Measure a server by playing many games on it",
		Long: `Plays real games through the public port, one move a call, while every player and spectator
watches on a connection of their own. At a set rate, a move's latency counts from when it was due.

With any of --browser-players, --at-home, --watching, --leaderboard-readers and --entrants it sends a crowd of
browsers instead. They make the page's own calls, streams and connections, and play at a human pace.

The guests and games stay on the server, so use one with a data folder to spare, started with --no-rate-limits.`,
		Example: `  otys load --server 127.0.0.1:8080 --duration 20s
  otys load --browser-players 2000 --at-home 500 --watching 200 --duration 1m
  otys load --rate 1000 --tables 200 --spectators 2 --json
  otys load --tables 0 --idle-watchers 10000 --duration 1m`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if o.crowd.wanted(cmd) {
				return o.runCrowd(cmd)
			}
			return o.run(cmd)
		},
	}
	o.server = remote.Flags(cmd)
	flags := cmd.Flags()
	flags.IntVar(&o.size.Tables, "tables", 64, "games played at once")
	flags.IntVar(&o.size.Players, "players", 2, "players at each table")
	flags.IntVar(&o.size.Spectators, "spectators", 0, "spectators at each table")
	flags.IntVar(&o.size.IdleWatchers, "idle-watchers", 0, "connections that watch matches in which nobody moves")
	flags.Float64Var(&o.plan.Rate, "rate", 0, "moves a second over all tables; 0 is flat out")
	flags.DurationVar(&o.plan.Duration, "duration", 10*time.Second, "how long to measure")
	flags.DurationVar(&o.plan.Warmup, "warmup", 2*time.Second, "how long to play before measuring")
	flags.BoolVar(&o.json, "json", false, "print the report as JSON")
	o.crowd.addFlags(flags)
	return cmd
}

func (o *options) connections() int {
	return o.size.Tables*(o.size.Players+o.size.Spectators) + o.size.IdleWatchers
}

func (o *options) check() error {
	size, plan := o.size, o.plan
	if err := usage.CheckPlayers(size.Players); err != nil {
		return err
	}
	switch {
	case min(size.Tables, size.Spectators, size.IdleWatchers) < 0:
		return usage.Errorf("--tables, --spectators and --idle-watchers cannot be negative")
	case max(size.Tables, size.Spectators, size.IdleWatchers, o.connections()) > maxConnections:
		return usage.Errorf("that takes more than %d connections", maxConnections)
	case o.connections() == 0:
		return usage.Errorf("give --tables or --idle-watchers above 0")
	case !(plan.Rate >= 0 && plan.Rate <= maxRate) || plan.Rate > 0 && plan.Rate < 1:
		return usage.Errorf("--rate must be from 1 to %d, or 0 for flat out", maxRate)
	}
	return o.checkDuration()
}

func (o *options) checkDuration() error {
	if plan := o.plan; plan.Duration <= 0 || plan.Warmup < 0 || max(plan.Duration, plan.Warmup) > maxDuration {
		return usage.Errorf("--duration must be above 0, and it and --warmup at most %v", maxDuration)
	}
	return nil
}

func (o *options) run(cmd *cobra.Command) error {
	if err := o.check(); err != nil {
		return err
	}
	probe, err := o.server.Connect(cmd.Context(), client.Config{})
	if err != nil {
		return err
	}
	probe.Close()

	progress := newProgress(cmd.ErrOrStderr())
	progress.show("opening %d connections to %s", o.connections(), probe.URL())
	crowd, err := load.Gather(cmd.Context(), o.server.Client, o.size)
	if err != nil {
		progress.clear()
		return fmt.Errorf("%w (does the server run with --no-rate-limits?)", err)
	}
	defer crowd.Close()
	progress.show("%d connections are open; warming up", o.connections())
	o.plan.Progress = func(r load.Report) {
		progress.show("%.0f of %.0f s: %.0f moves a second, 99%% seen within %.1f ms, %d retries",
			r.Seconds, o.plan.Duration.Seconds(), r.MovesPerSecond, r.Seen.P99, crowd.Retries())
	}
	report, err := load.Run(cmd.Context(), crowd.Tables, o.plan)
	progress.clear()

	result := outcome{Report: report, Connections: o.connections(), Games: crowd.Games(), Retries: crowd.Retries()}
	if !o.json {
		o.print(cmd.OutOrStdout(), result)
	} else if err := json.NewEncoder(cmd.OutOrStdout()).Encode(result); err != nil {
		return err
	}
	return err
}

func (o *options) print(out io.Writer, result outcome) {
	fmt.Fprintf(out, "%d connections for %.1f s, %d retries\n", result.Connections, result.Seconds, result.Retries)
	if o.size.Tables == 0 {
		return
	}
	fmt.Fprintf(out, "%d moves, %.0f a second; %d games finished\n", result.Moves, result.MovesPerSecond, result.Games)
	if result.Behind > int64(o.size.Tables) {
		fmt.Fprintf(out, "The server did not keep up: %d moves were still due at the end.\n", result.Behind)
	}
	printLatencies(out, "the mover's answer", result.Answer, result.Seen)
	if o.plan.Rate == 0 {
		fmt.Fprintln(out, "\nFlat out, each table waits for its last move. Use --rate for the latency that players would meet.")
	}
}

func printLatencies(out io.Writer, answerName string, answer, seen load.Latency) {
	fmt.Fprintf(out, "\n%-22s %9s %9s %9s %9s %9s\n", "milliseconds until", "50%", "90%", "99%", "99.9%", "most")
	row := func(name string, l load.Latency) {
		fmt.Fprintf(out, "%-22s %9.2f %9.2f %9.2f %9.2f %9.2f\n", name, l.P50, l.P90, l.P99, l.P999, l.Max)
	}
	row(answerName, answer)
	row("the opponents see it", seen)
}
