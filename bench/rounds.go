package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/otys-online/otys/internal/load"
)

const (
	settleTime = 250 * time.Millisecond
	moveGrace  = 10 * time.Second
)

// series is one contender's reports under one load, a report for each round.
type series struct {
	name      string
	contender *contender
	// halfOf, if set, is the series whose rate this one gets half of. Without it, the load is flat out.
	halfOf  *series
	reports []load.Report
}

type figure func(load.Report) float64

func rate(r load.Report) float64      { return r.MovesPerSecond }
func cpu(r load.Report) float64       { return r.ServerMicroseconds }
func answerP50(r load.Report) float64 { return r.Answer.P50 }
func answerP99(r load.Report) float64 { return r.Answer.P99 }
func seenP50(r load.Report) float64   { return r.Seen.P50 }
func seenP99(r load.Report) float64   { return r.Seen.P99 }

func (s *series) median(of figure) float64 {
	values := make([]float64, len(s.reports))
	for i, report := range s.reports {
		values[i] = of(report)
	}
	return median(values)
}

// against divides each round's figure by another series' in the same round.
func (s *series) against(other *series, of figure) []float64 {
	ratios := make([]float64, len(s.reports))
	for i := range ratios {
		ratios[i] = of(s.reports[i]) / of(other.reports[i])
	}
	return ratios
}

func median[T cmp.Ordered](values []T) T { return slices.Sorted(slices.Values(values))[len(values)/2] }

// measureLoads runs the wanted parts that play moves.
func (b *bench) measureLoads(ctx context.Context, wanted []string) error {
	var found results
	var contenders []*contender
	var turns []*series
	defer func() { stopAll(contenders) }()
	wants := func(part string) bool { return slices.Contains(wanted, part) }
	for _, part := range []struct {
		name   string
		wanted bool
		start  starter
		into   **series
	}{
		{"gRPC echo", wants("echo"), b.startEcho, &found.echo},
		{"boardgame.io", wants("peer") || wants("latency"), b.startPeer, &found.peer},
		{"Otys", wants("otys") || wants("latency"), b.startOtys(b.binary, "", b.nativeSize()), &found.otys},
		{"Otys with the mover's stream told too", wants("told"), b.startOtys(b.binary, "", load.Size{Tables: b.tables, Players: 2}), &found.told},
		{"the other build", b.other != "" && wants("otys"), b.startOtys(b.other, "", b.nativeSize()), &found.other},
		{"Otys cluster", wants("cluster"), b.startCluster, &found.cluster},
	} {
		if !part.wanted {
			continue
		}
		fmt.Fprintln(os.Stderr, "starting:", part.name)
		c, err := b.enter(ctx, part.start)
		if err != nil {
			return fmt.Errorf("%s: %w", part.name, err)
		}
		*part.into = &series{name: part.name + ", flat out", contender: c}
		contenders, turns = append(contenders, c), append(turns, *part.into)
	}
	if wants("latency") {
		found.peerAtHalf = &series{name: "boardgame.io at half its top rate", contender: found.peer.contender, halfOf: found.peer}
		found.otysAtHalf = &series{name: "Otys at that rate", contender: found.otys.contender, halfOf: found.peer}
		turns = append(turns, found.peerAtHalf, found.otysAtHalf)
	}
	if err := b.takeTurns(ctx, turns); err != nil {
		return err
	}
	b.results = found
	return nil
}

// takeTurns measures each series briefly, round after round, since a shared machine's speed drifts within a minute.
func (b *bench) takeTurns(ctx context.Context, turns []*series) error {
	for round := 0; round < b.rounds && len(turns) > 0; round++ {
		fmt.Fprintf(os.Stderr, "measuring: round %d of %d\n", round+1, b.rounds)
		for _, s := range turns {
			plan := load.Plan{Warmup: settleTime, Duration: b.duration, Grace: moveGrace}
			plan.ServerCPU = func() time.Duration { return readProcesses().cpu(s.contender.pids) }
			if s.halfOf != nil {
				plan.Rate = s.halfOf.median(rate) / 2
			}
			report, err := load.Run(ctx, s.contender.tables, plan)
			if err == nil && report.Moves == 0 {
				err = fmt.Errorf("no move was answered in %v", b.duration)
			}
			if err != nil {
				return fmt.Errorf("%s: %w", s.name, err)
			}
			s.reports = append(s.reports, report)
		}
	}
	return nil
}
