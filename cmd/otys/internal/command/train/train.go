// Package train is `otys train`, which learns the weights of hard or master by self-play.
package train

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/entrant"
	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	"github.com/otys-online/otys/internal/ai/foresight"
	"github.com/otys-online/otys/internal/ai/learned"
	"github.com/otys-online/otys/internal/ai/training"
	"github.com/otys-online/otys/internal/gamefile"
	"github.com/otys-online/otys/pkg/bot/arena"
	"github.com/otys-online/otys/pkg/otys"
)

// masterRate is small, since the optimiser of master moves every weight by about that much in each step.
const masterRate = 0.0008

type trainFlags struct {
	config             training.Config
	bot, edition, from string
}

// Command is `otys train`.
func Command() *cobra.Command {
	var f trainFlags
	cmd := &cobra.Command{
		Use:   "train FILE",
		Short: "Train the evaluation of hard or master by self-play",
		Long: `Learns weights by temporal-difference learning from games of 2 to 4 players with all options, and writes
them to FILE, also when it is interrupted. The same flags give the same bytes on any number of threads.
Try them with "otys arena hard:20000:FILE hard:20000".

With --bot master and no --from, a new network only learns to judge as hard does. Go on from that with --from.`,
		Example: `  otys train weights.bin --games 20000
  otys train first.bin --bot master --games 8000 --rate 0.003
  otys train second.bin --bot master --from first.bin`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return f.run(cmd, args[0]) },
	}
	flags := cmd.Flags()
	flags.StringVar(&f.bot, "bot", "hard", "the `BOT` to train: hard or master")
	flags.IntVar(&f.config.Games, "games", 20_000, "play `N` games")
	flags.Uint64Var(&f.config.Seed, "seed", 1, "the `NUMBER` that all chance comes from")
	flags.Float32Var(&f.config.Rate, "rate", 0.02, "the learning `RATE` at the start, from which it falls; for master it is 0.0008 unless given")
	flags.Float32Var(&f.config.Lambda, "lambda", 0.8, "the `WEIGHT` of a game's later positions against the next one")
	flags.StringVar(&f.from, "from", "", "go on from the weights in `FILE` (default: start at random)")
	flags.StringVar(&f.edition, "edition", otys.DefaultEditionName, "a built-in edition or a `FILE`")
	flags.IntVar(&f.config.Threads, "threads", 0, "play `N` games at once (default: one for each core)")
	return cmd
}

func (f *trainFlags) run(cmd *cobra.Command, path string) error {
	if err := f.prepare(cmd); err != nil {
		return err
	}
	train, err := f.trainer()
	if err != nil {
		return err
	}
	// Finding out after an hour that the file cannot be written would lose the hour.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	if err := file.Close(); err != nil {
		return err
	}
	bar := console.NewProgressBar(cmd.ErrOrStderr(), f.config.Games)
	f.config.Report = func(p training.Progress) { bar.Show(p.Games, fmt.Sprintf(", %.1f rounds a game", p.Rounds)) }
	trained, err := train(cmd.Context())
	bar.Clear()
	if writeErr := os.WriteFile(path, trained.Encode(), 0o666); writeErr != nil {
		return writeErr
	}
	fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s.\n", path)
	return err
}

func (f *trainFlags) prepare(cmd *cobra.Command) (err error) {
	const maxRate = 0.2 // Larger steps throw the weights out of range.
	c := &f.config
	if f.bot == "master" && !cmd.Flags().Changed("rate") {
		c.Rate = masterRate
	}
	if err := errors.Join(usage.Within("games", c.Games, 1, arena.MaxGames), usage.Within("threads", c.Threads, 0, arena.MaxThreads),
		usage.Within("rate", c.Rate, 0, maxRate), usage.Within("lambda", c.Lambda, 0, 1)); err != nil {
		return err
	}
	c.Threads = cmp.Or(c.Threads, runtime.GOMAXPROCS(0))
	c.Edition, err = gamefile.LoadEdition(f.edition, cmd.InOrStdin())
	return err
}

type model interface{ Encode() []byte }

// trainer reads the weights to go on from, and returns the run.
func (f *trainFlags) trainer() (func(context.Context) (model, error), error) {
	switch f.bot {
	case "hard":
		return trainerOf(f, learned.Read, training.RunHard)
	case "master":
		return trainerOf(f, foresight.Read, training.RunMaster)
	default:
		return nil, usage.Errorf("--bot is %q; it must be hard or master", f.bot)
	}
}

func trainerOf[M model](f *trainFlags, read func(io.Reader) (M, error), run func(context.Context, training.Config, M) (M, error)) (
	train func(context.Context) (model, error), err error,
) {
	var from M
	if f.from != "" {
		from, err = entrant.LoadWeights(f.from, read)
	}
	return func(ctx context.Context) (model, error) { return run(ctx, f.config, from) }, err
}
