package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/otys-online/otys/internal/load/browser"
)

// longestPart stops a part whose server has collapsed.
const longestPart = 5 * time.Minute

// crowdPart is one measurement under a crowd of browsers, on a new server.
type crowdPart struct {
	name    string
	measure func(*scene) error
	// inJSON has it measured under the first page on this binary too.
	inJSON bool
	// flags are the server's, beside those of every part.
	flags []string
}

const unlimited = "--no-rate-limits"

var crowdParts = []crowdPart{
	{"turn", measureTurn, true, []string{unlimited}},
	{"players", measurePlayers, false, []string{unlimited}},
	{"idle", measureIdle, true, []string{unlimited}},
	{"home", measureHome, true, []string{unlimited}},
	{"spectators", measureSpectators, true, []string{unlimited}},
	{"readers", measureReaders, true, []string{unlimited, "--min-rounds=0", "--provisional-games=1", "--guest-weight=1"}},
	{"tournament", measureTournament, true, []string{unlimited}},
	{"hard", measureHard, false, []string{unlimited}},
	{"overload", measureOverload, false, []string{unlimited}},
	{"history", measureHistory, false, nil},
}

func crowdPartNames() (names []string) {
	for _, part := range crowdParts {
		names = append(names, part.name)
	}
	return names
}

type crowdSettings struct {
	size, entrants, mostPlayers, capacity int
	serverCore, loadCore                  int
	window                                time.Duration
	columns, otherPage, profiles          string
}

func (c *crowdSettings) addFlags() {
	flag.IntVar(&c.size, "crowd", 1000, "browsers in the parts idle, home, spectators and readers; the other parts' sizes follow from it")
	flag.IntVar(&c.entrants, "entrants", 512, "players in the part tournament")
	flag.IntVar(&c.mostPlayers, "most-players", 16_000, "where the part players stops")
	flag.IntVar(&c.capacity, "capacity", 0, "the players that the part overload takes for a server's capacity (default: what the part players found, or else -crowd)")
	flag.DurationVar(&c.window, "window", 6*time.Second, "how long a crowd is measured; some parts take a multiple of it")
	flag.StringVar(&c.columns, "columns", "this,json,other", "what the crowds meet: this binary, this binary under the first page, and -other")
	flag.StringVar(&c.otherPage, "other-page", "first", "the page that -other has: first or current")
	flag.StringVar(&c.profiles, "profiles", "", "a folder for the server's CPU and heap profiles under the crowds")
	flag.IntVar(&c.serverCore, "server-core", 0, "the core of the server under a crowd")
	flag.IntVar(&c.loadCore, "load-core", 1, "the core of the crowd")
}

func (c *crowdSettings) check() error {
	if c.size < 20 || c.entrants < 8 || c.mostPlayers < 2 || c.capacity < 0 || c.window < time.Second {
		return errors.New("-crowd must be at least 20, -entrants 8, -most-players 2, -capacity 0 and -window 1s")
	}
	if browser.Pages[c.otherPage] == nil {
		return errors.New("-other-page must be first or current")
	}
	for name := range strings.SplitSeq(c.columns, ",") {
		if name != "this" && name != "json" && name != "other" {
			return fmt.Errorf("%q is not one of the columns this, json, other", name)
		}
	}
	return nil
}

// column is a binary and the page that its crowds imitate.
type column struct {
	name, binary string
	page         browser.Page
	// capacity is what the part players found.
	capacity int
}

func (b *bench) measureCrowds(ctx context.Context, wanted []string) error {
	parts := slices.DeleteFunc(slices.Clone(crowdParts), func(part crowdPart) bool { return !slices.Contains(wanted, part.name) })
	if len(parts) == 0 {
		return nil
	}
	columns := slices.DeleteFunc([]*column{
		{name: "this", binary: b.binary, page: browser.CurrentPage},
		{name: "json", binary: b.binary, page: browser.FirstPage},
		{name: "other", binary: b.other, page: browser.Pages[b.crowds.otherPage]},
	}, func(c *column) bool { return c.binary == "" || !strings.Contains(b.crowds.columns, c.name) })
	if err := pinLoad(ctx, b.crowds.loadCore); err != nil {
		return err
	}
	found := &figures{values: map[string]map[string]float64{}}
	defer found.print(os.Stdout, columns)
	var failures []error
	for _, part := range parts {
		for _, column := range columns {
			if column.name == "json" && !part.inJSON && len(columns) > 1 || ctx.Err() != nil {
				continue
			}
			fmt.Fprintf(os.Stderr, "measuring: %s, %s\n", part.name, column.name)
			began := time.Now()
			// One server's collapse is a finding, and no reason to leave the other parts out.
			if err := b.runScene(ctx, part, column, found); err != nil {
				failures = append(failures, fmt.Errorf("%s, %s: %w", part.name, column.name, err))
				fmt.Fprintln(os.Stderr, "  failed:", err)
			}
			fmt.Fprintf(os.Stderr, "  that took %.0f s\n", time.Since(began).Seconds())
		}
	}
	return errors.Join(append(failures, ctx.Err())...)
}

// pinLoad keeps this process to one core, and has it collect garbage rarely, since that delays what it times.
func pinLoad(ctx context.Context, core int) error {
	pin := exec.CommandContext(ctx, "taskset", "--all-tasks", "--cpu-list", "--pid", strconv.Itoa(core), strconv.Itoa(os.Getpid()))
	if out, err := pin.CombinedOutput(); err != nil {
		return fmt.Errorf("pin the load to core %d: %w: %s", core, err, out)
	}
	runtime.GOMAXPROCS(1)
	debug.SetGCPercent(400)
	return nil
}

// figures has what the crowds found, by measure and column.
type figures struct {
	measures []string
	values   map[string]map[string]float64
}

func (f *figures) add(column, measure string, value float64) {
	if f.values[measure] == nil {
		f.measures, f.values[measure] = append(f.measures, measure), map[string]float64{}
	}
	f.values[measure][column] = value
	fmt.Fprintf(os.Stderr, "  %s: %s\n", measure, rounded(value))
}

func (f *figures) print(out io.Writer, columns []*column) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	defer table.Flush()
	compared := len(columns) > 1 && columns[len(columns)-1].name == "other"
	fmt.Fprint(table, "\nunder a crowd, with the server on one core")
	for _, column := range columns {
		fmt.Fprint(table, "\t", column.name)
	}
	for i := 0; compared && i < len(columns)-1; i++ {
		fmt.Fprint(table, "\t", columns[i].name, "/other")
	}
	for _, measure := range f.measures {
		var cells, ratios string
		for _, column := range columns {
			value, measured := f.values[measure][column.name]
			if cells += "\t"; measured {
				cells += rounded(value)
			}
			if !compared || column.name == "other" {
				continue
			}
			if ratios += "\t"; measured && f.values[measure]["other"] > 0 {
				ratios += rounded(value / f.values[measure]["other"])
			}
		}
		fmt.Fprint(table, "\n", measure, cells, ratios)
	}
	fmt.Fprintln(table)
}

// rounded has three significant digits, or all that come before the point.
func rounded(value float64) string {
	if value >= 100 || value <= -100 {
		return fmt.Sprintf("%.0f", value)
	}
	return fmt.Sprintf("%.3g", value)
}
