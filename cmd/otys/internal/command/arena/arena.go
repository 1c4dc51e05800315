// Package arena is `otys arena`, which plays bots against each other without a server.
package arena

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/entrant"
	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	"github.com/otys-online/otys/internal/gamefile"
	"github.com/otys-online/otys/pkg/bot/arena"
	"github.com/otys-online/otys/pkg/otys"
)

var sidesByName = map[string]otys.Side{"standard": otys.StandardSide, "advanced": otys.AdvancedSide, "random": otys.RandomSide}

type arenaFlags struct {
	config                     arena.Config
	edition, sponsors, records string
	asJSON                     bool
}

// Command is `otys arena`.
func Command() *cobra.Command {
	var f arenaFlags
	cmd := &cobra.Command{
		Use:   "arena BOT BOT [BOT [BOT]]",
		Short: "Play bots against each other, and measure them and an edition",
		Long: `Plays each deal in every rotation of the seats, on all cores and with no server. It prints each bot's
wins with a 95% interval and its rating, and how the edition plays. The same seed gives the same games.

` + entrant.Help,
		Example: `  otys arena medium random --games 1000
  otys arena hard:20000 medium medium medium --games 200 --json
  otys arena medium medium medium --edition my-box.json --games 3000`,
		Args: cobra.RangeArgs(otys.MinPlayers, otys.MaxPlayers),
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.IntVar(&f.config.Games, "games", 100, "play `N` games, rounded up to whole rotations")
	flags.Uint64Var(&f.config.Seed, "seed", 1, "the `NUMBER` that the deals and the bots' luck come from")
	flags.IntVar(&f.config.Threads, "threads", 0, "play `N` games at once (default: one for each core)")
	flags.StringVar(&f.edition, "edition", otys.DefaultEditionName, "a built-in edition or a `FILE`")
	flags.StringVar(&f.sponsors, "sponsors", "standard", "the sponsors' `SIDES`: standard, advanced or random")
	flags.BoolVar(&f.config.DesignerVariant, "variant", false, "play the designer's variant")
	flags.StringVar(&f.records, "records", "", "save each game's record in `DIR`, which must hold none yet")
	flags.BoolVar(&f.asJSON, "json", false, "print JSON")
	return cmd
}

func (f *arenaFlags) run(cmd *cobra.Command, names []string) error {
	if err := f.prepare(cmd, names); err != nil {
		return err
	}
	bar, began, played := console.NewProgressBar(cmd.ErrOrStderr(), f.config.Total()), time.Now(), 0
	f.config.Played = func(game *arena.Game) error {
		played++
		bar.Show(played, "")
		return f.save(game)
	}
	report, err := arena.Run(cmd.Context(), f.config)
	bar.Clear()
	if report == nil {
		return err
	}
	// What was played before an interruption or a failure is still worth having.
	result := newArenaResult(report, &f.config, time.Since(began))
	if f.asJSON {
		encoder := json.NewEncoder(cmd.OutOrStdout())
		encoder.SetIndent("", "  ")
		return errors.Join(err, encoder.Encode(result))
	}
	result.print(cmd.OutOrStdout())
	return err
}

func (f *arenaFlags) prepare(cmd *cobra.Command, names []string) (err error) {
	side, ok := sidesByName[f.sponsors]
	if !ok {
		return usage.Errorf("--sponsors is %q, but must be standard, advanced or random", f.sponsors)
	}
	if err := errors.Join(usage.Within("games", f.config.Games, 1, arena.MaxGames), usage.Within("threads", f.config.Threads, 0, arena.MaxThreads)); err != nil {
		return err
	}
	f.config.Sides = otys.AllSides(side)
	if f.config.Entrants, err = entrant.ParseAll(names); err != nil {
		return err
	}
	if f.config.Edition, err = gamefile.LoadEdition(f.edition, cmd.InOrStdin()); err != nil || f.records == "" {
		return err
	}
	return os.MkdirAll(f.records, 0o777)
}

func (f *arenaFlags) save(game *arena.Game) error {
	if f.records == "" {
		return nil
	}
	record := struct {
		otys.Record
		Players []string `json:"players"`
	}{Record: game.Record()}
	for _, entrant := range game.Entrants {
		record.Players = append(record.Players, f.config.Entrants[entrant].Name)
	}
	name := fmt.Sprintf("game-%0*d.json", len(strconv.Itoa(f.config.Total())), game.Number)
	file, err := os.OpenFile(filepath.Join(f.records, name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return fmt.Errorf("save a record: %w", err)
	}
	return errors.Join(json.NewEncoder(file).Encode(record), file.Close())
}
