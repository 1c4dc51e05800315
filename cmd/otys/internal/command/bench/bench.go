// Package bench is `otys bench`, which measures the engine.
package bench

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"time"
	"unsafe"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/pkg/otys"
)

const perftDepth = 6

var benchOptions = otys.Options{Players: otys.MaxPlayers, Sides: otys.AllSides(otys.RandomSide)}

type benchResult struct {
	NsPerMove      float64 `json:"ns_per_move"`
	Games          uint64  `json:"games"`
	Moves          uint64  `json:"moves"`
	PerftPerSecond float64 `json:"perft_per_second"`
	StateBytes     uintptr `json:"state_bytes"`
}

// Command is `otys bench`.
func Command() *cobra.Command {
	var duration time.Duration
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Measure the speed of the rules engine",
		Long: `Plays uniformly random four-player games of house-1 with random sponsor sides on one thread.
The time of a move covers listing the legal moves, picking one and applying it, and its share of the deal.
Then it counts move sequences from new games, as "otys perft" does.`,
		Example: "  otys bench\n  otys bench --time 10s --json",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if duration <= 0 {
				return usage.Errorf("--time must be more than 0")
			}
			r, err := bench(cmd.Context(), duration)
			if err != nil {
				return err
			}
			if asJSON {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(r)
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "random games: %.1f ns/move (%d moves in %d games)\nperft:        %.0f million sequences/s (depth %d)\nstate:        %d bytes\n",
				r.NsPerMove, r.Moves, r.Games, r.PerftPerSecond/1e6, perftDepth, r.StateBytes)
			return err
		},
	}
	cmd.Flags().DurationVar(&duration, "time", time.Second, "how long to run each of the two measurements")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the figures as JSON")
	return cmd
}

func bench(ctx context.Context, duration time.Duration) (benchResult, error) {
	source := rand.NewPCG(1, 1)
	var room []otys.Move
	moves, err := measure(ctx, duration, rand.New(source), func(s *otys.State) (count uint64) {
		for ; !s.Over(); count++ {
			room = s.AppendLegal(room[:0])
			s.Apply(room[source.Uint64()>>32*uint64(len(room))>>32])
		}
		return count
	})
	if err != nil {
		return benchResult{}, err
	}
	perft, err := measure(ctx, duration, rand.New(source), func(s *otys.State) uint64 { return s.Perft(perftDepth) })
	return benchResult{
		NsPerMove: float64(moves.elapsed.Nanoseconds()) / float64(moves.count), Games: moves.games, Moves: moves.count,
		PerftPerSecond: float64(perft.count) / perft.elapsed.Seconds(), StateBytes: unsafe.Sizeof(otys.State{}),
	}, err
}

type measurement struct {
	games, count uint64
	elapsed      time.Duration
}

// measure does some work on one new game after another, and adds up what the work counts.
func measure(ctx context.Context, duration time.Duration, rng *rand.Rand, work func(*otys.State) uint64) (m measurement, err error) {
	edition := otys.DefaultEdition()
	var s otys.State
	for start := time.Now(); m.elapsed < duration && ctx.Err() == nil; m.elapsed = time.Since(start) {
		if s, err = otys.NewRandomGame(edition, benchOptions, rng); err != nil {
			return m, err
		}
		m.games++
		m.count += work(&s)
	}
	return m, ctx.Err()
}
