package main

import (
	"fmt"
	"io"
	"slices"
	"text/tabwriter"
	"time"
)

// noise is how much larger a figure may be and still count as no larger, between two runs of one server.
const noise = 1.25

// results has what was measured. A part that did not run leaves its fields nil.
type results struct {
	echo, peer, otys, told, other, cluster *series
	peerAtHalf, otysAtHalf                 *series
	watching                               *watching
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
	for _, s := range []*series{r.echo, r.peer, r.otys, r.told, r.other, r.cluster, r.peerAtHalf, r.otysAtHalf} {
		if s != nil {
			fmt.Fprintf(out, "%s\t%.0f\t%.0f\t%.2f\t%.2f\t%.2f\t%.2f\n", s.name,
				s.median(rate), s.median(cpu), s.median(answerP50), s.median(answerP99), s.median(seenP50), s.median(seenP99))
		}
	}
	if r.otys != nil && r.other != nil {
		fmt.Fprintf(out, "\nAgainst the other build: %.2f× the moves a second, %.2f× the CPU.\n",
			median(r.otys.against(r.other, rate)), median(r.otys.against(r.other, cpu)))
	}
}

func (r *results) printStored(out io.Writer) {
	if r.stored == nil {
		return
	}
	fmt.Fprintln(out, "\nstored matches\tstart-up ms\tlisting ms\tmoves/s\tCPU µs/move\tMB at start\tMB after opening a tenth")
	for _, s := range r.stored {
		fmt.Fprintf(out, "%d\t%.0f\t%.2f\t%.0f\t%.0f\t%.0f\t%.0f\n", s.matches, milliseconds(s.startUp), milliseconds(s.listing),
			s.play.median(rate), s.play.median(cpu), s.idleMegabytes, s.openedMegabytes)
	}
}

func (r *results) printTargets(out io.Writer) {
	fmt.Fprintln(out, "\nmeasure\tfound\tlowest to highest round\ttarget\t")
	row := func(measure, unit, bound string, target float64, rounds ...float64) {
		found, verdict, spread := median(rounds), "met", ""
		if bound == "at most" && found > target || bound == "at least" && found < target {
			verdict = "MISSED"
		}
		if len(rounds) > 1 {
			spread = fmt.Sprintf("%.2f to %.2f", slices.Min(rounds), slices.Max(rounds))
		}
		fmt.Fprintf(out, "%s\t%.2f%s\t%s\t%s %g%s\t%s\n", measure, found, unit, spread, bound, target, unit, verdict)
	}
	if r.otys != nil && r.peer != nil {
		row("server CPU for a move, against the peer", "×", "at most", 0.8, r.otys.against(r.peer, cpu)...)
		row("moves a second flat out, against the peer", "×", "at least", 1.5, r.otys.against(r.peer, rate)...)
	}
	if r.otysAtHalf != nil {
		row("p99 until the opponent sees a move, against the peer", "×", "at most", 1, r.otysAtHalf.against(r.peerAtHalf, seenP99)...)
	}
	if r.otys != nil && r.cluster != nil {
		row("the cluster's CPU for a move, against one process", "×", "at most", 3, r.cluster.against(r.otys, cpu)...)
	}
	if r.watching != nil {
		row(fmt.Sprintf("memory with %d watchers", r.watching.count), " MB", "at most", 400, r.watching.megabytes)
	}
	if r.stored != nil {
		few, many := r.stored[0], r.stored[1]
		const more = " with ten times the matches"
		row("memory at the start"+more, "×", "at most", noise, many.idleMegabytes/few.idleMegabytes)
		row("memory after opening a tenth"+more, "×", "at most", noise, many.openedMegabytes/few.openedMegabytes)
		row("a move's time"+more, "×", "at most", noise, many.play.against(few.play, answerP50)...)
		row("a listing's time"+more, "×", "at most", noise, milliseconds(many.listing)/milliseconds(few.listing))
		row("start-up"+more, "×", "at most", noise, milliseconds(many.startUp)/milliseconds(few.startUp))
	}
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
