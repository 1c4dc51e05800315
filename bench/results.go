package main

import (
	"fmt"
	"io"
	"text/tabwriter"
	"time"

	"github.com/otys-online/otys/internal/load"
)

// noise is how much larger a figure may be and still count as no larger, between two runs of one server.
const noise = 1.25

// results has what was measured. A part that did not run leaves its fields nil.
type results struct {
	echo, peer, otys, cluster *load.Report
	peerAtHalf, otysAtHalf    *load.Report
	watching                  *watching
	// stored has a tenth of the matches, and then all.
	stored []stored
}

type watching struct {
	count     int
	megabytes float64
}

func (r *results) print(out io.Writer) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	r.printLoads(table)
	r.printStored(table)
	r.printTargets(table)
	table.Flush()
}

func (r *results) printLoads(out io.Writer) {
	fmt.Fprintln(out, "\nserver\tmoves/s\tCPU µs/move\tanswer p50 ms\tp99\tseen p50 ms\tp99")
	for _, row := range []struct {
		name   string
		report *load.Report
	}{
		{"gRPC echo, flat out", r.echo}, {"boardgame.io, flat out", r.peer}, {"Otys, flat out", r.otys},
		{"Otys cluster, flat out", r.cluster},
		{"boardgame.io at half its top rate", r.peerAtHalf}, {"Otys at that rate", r.otysAtHalf},
	} {
		if l := row.report; l != nil {
			fmt.Fprintf(out, "%s\t%.0f\t%.0f\t%.2f\t%.2f\t%.2f\t%.2f\n",
				row.name, l.MovesPerSecond, l.ServerMicroseconds, l.Answer.P50, l.Answer.P99, l.Seen.P50, l.Seen.P99)
		}
	}
}

func (r *results) printStored(out io.Writer) {
	if r.stored == nil {
		return
	}
	fmt.Fprintln(out, "\nstored matches\tstart-up ms\tlisting ms\tmoves/s\tCPU µs/move\tMB at start\tMB after opening a tenth")
	for _, s := range r.stored {
		fmt.Fprintf(out, "%d\t%.0f\t%.2f\t%.0f\t%.0f\t%.0f\t%.0f\n", s.matches, milliseconds(s.startUp), milliseconds(s.listing),
			s.play.MovesPerSecond, s.play.ServerMicroseconds, s.idleMegabytes, s.openedMegabytes)
	}
}

func (r *results) printTargets(out io.Writer) {
	fmt.Fprintln(out, "\nmeasure\tfound\ttarget\t")
	row := func(measure string, found float64, unit, bound string, target float64) {
		verdict := "met"
		if bound == "at most" && found > target || bound == "at least" && found < target {
			verdict = "MISSED"
		}
		fmt.Fprintf(out, "%s\t%.2f%s\t%s %g%s\t%s\n", measure, found, unit, bound, target, unit, verdict)
	}
	if r.otys != nil && r.peer != nil {
		row("server CPU for a move, against the peer", r.otys.ServerMicroseconds/r.peer.ServerMicroseconds, "×", "at most", 0.8)
		row("moves a second flat out, against the peer", r.otys.MovesPerSecond/r.peer.MovesPerSecond, "×", "at least", 1.5)
	}
	if r.otysAtHalf != nil {
		row("p99 until the opponent sees a move, against the peer", r.otysAtHalf.Seen.P99/r.peerAtHalf.Seen.P99, "×", "at most", 1)
	}
	if r.otys != nil && r.cluster != nil {
		row("the cluster's CPU for a move, against one process", r.cluster.ServerMicroseconds/r.otys.ServerMicroseconds, "×", "at most", 3)
	}
	if r.watching != nil {
		row(fmt.Sprintf("memory with %d watchers", r.watching.count), r.watching.megabytes, " MB", "at most", 400)
	}
	if len(r.stored) == 2 {
		few, many := r.stored[0], r.stored[1]
		const more = " with ten times the matches"
		row("memory at the start"+more, many.idleMegabytes/few.idleMegabytes, "×", "at most", noise)
		row("memory after opening a tenth"+more, many.openedMegabytes/few.openedMegabytes, "×", "at most", noise)
		row("a move's time"+more, many.play.Answer.P50/few.play.Answer.P50, "×", "at most", noise)
		row("a listing's time"+more, milliseconds(many.listing)/milliseconds(few.listing), "×", "at most", noise)
		row("start-up"+more, milliseconds(many.startUp)/milliseconds(few.startUp), "×", "at most", noise)
	}
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
