// Package train is `otys train`, which learns the hard bot's weights by self-play.
package train

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/entrant"
	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	"github.com/otys-online/otys/internal/ai/training"
	"github.com/otys-online/otys/internal/gamefile"
	"github.com/otys-online/otys/pkg/bot/arena"
	"github.com/otys-online/otys/pkg/otys"
)

type trainFlags struct {
	config        training.Config
	edition, from string
}

// Command is `otys train`.
func Command() *cobra.Command {
	var f trainFlags
	cmd := &cobra.Command{
		Use:   "train FILE",
		Short: "Train the hard bot's evaluation by self-play",
		Long: `Learns weights by temporal-difference learning from games of 2 to 4 players with all options, and writes
them to FILE, also when it is interrupted. The same flags give the same bytes on any number of threads.
Try them with "otys arena hard:20000:FILE hard:20000".`,
		Example: "  otys train weights.bin --games 20000",
		Args:    cobra.ExactArgs(1),
		RunE:    func(cmd *cobra.Command, args []string) error { return f.run(cmd, args[0]) },
	}
	flags := cmd.Flags()
	flags.IntVar(&f.config.Games, "games", 20_000, "play `N` games")
	flags.Uint64Var(&f.config.Seed, "seed", 1, "the `NUMBER` that all chance comes from")
	flags.Float32Var(&f.config.Rate, "rate", 0.02, "the learning `RATE` at the start; it falls to a tenth")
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
	trained, err := training.Run(cmd.Context(), f.config)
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
	if err := errors.Join(usage.Within("games", c.Games, 1, arena.MaxGames), usage.Within("threads", c.Threads, 0, arena.MaxThreads),
		usage.Within("rate", c.Rate, 0, maxRate), usage.Within("lambda", c.Lambda, 0, 1)); err != nil {
		return err
	}
	c.Threads = cmp.Or(c.Threads, runtime.GOMAXPROCS(0))
	if c.Edition, err = gamefile.LoadEdition(f.edition, cmd.InOrStdin()); err != nil || f.from == "" {
		return err
	}
	c.From, err = entrant.LoadWeights(f.from)
	return err
}
