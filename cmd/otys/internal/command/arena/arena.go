// Package arena is `otys arena`, which plays bots against each other without a server.
package arena

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/entrant"
	"github.com/otys-online/otys/cmd/otys/internal/linebot"
	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	"github.com/otys-online/otys/internal/gamefile"
	"github.com/otys-online/otys/pkg/bot/arena"
	"github.com/otys-online/otys/pkg/otys"
)

// standardOutput is the file name that stands for it.
const standardOutput = "-"

var sidesByName = map[string]otys.Side{"standard": otys.StandardSide, "advanced": otys.AdvancedSide, "random": otys.RandomSide}

type arenaFlags struct {
	config                                    arena.Config
	edition, sponsors, records, lines, bounds string
	risk                                      float64
	programs                                  linebot.Options
	game, players                             int
	asJSON, asCSV, league                     bool
	folderCommand                             string
}

// Command is `otys arena`.
func Command() *cobra.Command {
	var f arenaFlags
	cmd := &cobra.Command{
		Use:   "arena BOT BOT [BOT [BOT]]",
		Short: "Play bots against each other, and measure them and an edition",
		Long: `Plays each deal in every rotation of the seats, on all cores and with no server. It prints each bot's
wins with a 95% interval, its rating and thinking time, and how the edition plays. The same seed gives the same games.

With --sprt it plays until it knows whether the first bot is stronger than the others. The exit status is then
0 if it is, 3 if it is not, and 4 if --games did not settle it. Errors give 1, and a wrong command line 2.

With --league, any number of entrants play each other in pairs. Each argument is then a BOT, a file with
lines of "NAME, COMMAND", or a folder that holds a folder for each entrant. With {} in --run, as in
--run 'python3 {}', each entrant is a file instead.

` + entrant.Help,
		Example: `  otys arena medium random --games 1000
  otys arena 'exec:python3 new.py' 'exec:python3 old.py' --sprt 0,20
  otys arena hard:20000 medium medium medium --games 200 --json
  otys arena medium medium medium --edition my-box.json --games 3000
  otys arena --league handed-in/ easy medium --timeout 5s --csv > grades.csv
  otys arena --league handed-in/*.py medium --run 'python3 {}' --players 4`,
		Args: func(cmd *cobra.Command, args []string) error {
			if f.league {
				return nil // A file or a folder holds any number.
			}
			if len(args) > otys.MaxPlayers {
				return usage.Errorf("a game has at most %d players; add --league to have %d bots play each other in pairs", otys.MaxPlayers, len(args))
			}
			return cobra.MinimumNArgs(otys.MinPlayers)(cmd, args)
		},
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.IntVar(&f.config.Games, "games", 100, "play `N` games, rounded up to whole rotations; with --sprt at most 100000, and with --league 20 for each pair")
	flags.Uint64Var(&f.config.Seed, "seed", 1, "the `NUMBER` that the deals and the bots' luck come from")
	flags.IntVar(&f.config.Threads, "threads", 0, "play `N` games at once (default: one for each core)")
	flags.StringVar(&f.edition, "edition", otys.DefaultEditionName, "a built-in edition or a `FILE`")
	flags.StringVar(&f.sponsors, "sponsors", "standard", "the sponsors' `SIDES`: standard, advanced or random")
	flags.BoolVar(&f.config.DesignerVariant, "variant", false, "play the designer's variant")
	flags.StringVar(&f.bounds, "sprt", "", "test whether the first bot leads by `LOW,HIGH` Elo points, such as 0,20, and stop when that is known")
	flags.Float64Var(&f.risk, "risk", 0.05, "with --sprt, the `CHANCE` of passing at a lead of LOW, and of failing at HIGH")
	f.programs.AddFlags(flags)
	flags.IntVar(&f.game, "game", 0, "play only the game with this `NUMBER`")
	flags.BoolVar(&f.league, "league", false, "have every entrant play every other, and rank them")
	flags.StringVar(&f.folderCommand, "run", "python3 bot.py", "with --league, the `COMMAND` that starts the program in an entrant's folder; {} is an entrant's file")
	flags.IntVar(&f.players, "players", otys.MinPlayers, "with --league, seat each pair at a table of `N`, which easy fills")
	flags.StringVar(&f.records, "records", "", "save each game's record in `DIR`, which must hold none yet")
	flags.StringVar(&f.lines, "jsonl", "", "write a line of JSON for each game to `FILE`; with -, the report goes to standard error")
	flags.BoolVar(&f.asJSON, "json", false, "print JSON")
	flags.BoolVar(&f.asCSV, "csv", false, "with --league, print the table for a spreadsheet")
	cmd.MarkFlagsMutuallyExclusive("json", "csv")
	cmd.MarkFlagsMutuallyExclusive("sprt", "league")
	cmd.MarkFlagsMutuallyExclusive("sprt", "game")
	cmd.MarkFlagsMutuallyExclusive("csv", "game")
	return cmd
}

func (f *arenaFlags) run(cmd *cobra.Command, args []string) error {
	if err := f.prepare(cmd); err != nil {
		return err
	}
	if f.league {
		return f.runLeague(cmd, args)
	}
	m := &match{config: f.config}
	var err error
	if cmd.Flags().Changed("sprt") {
		if m.test, err = newSequentialTest(f.bounds, f.risk, len(args)); err != nil {
			return err
		}
	}
	f.programs.Messages = os.Stderr
	if m.config.Entrants, err = entrant.ParseAll(args, f.programs); err != nil {
		return err
	}
	return f.runMatch(cmd, args, m)
}

// prepare checks the flags, and completes the config but for its entrants.
func (f *arenaFlags) prepare(cmd *cobra.Command) (err error) {
	given := cmd.Flags().Changed
	side, known := sidesByName[f.sponsors]
	switch {
	case !known:
		return usage.Errorf("--sponsors is %q, but must be standard, advanced or random", f.sponsors)
	case given("players") && !f.league:
		return usage.Errorf("--players needs --league; without it, name a bot for each seat")
	case given("risk") && !given("sprt"):
		return usage.Errorf("--risk needs --sprt")
	case (f.asCSV || given("run")) && !f.league:
		return usage.Errorf("--csv and --run need --league")
	case f.lines == standardOutput && (f.asJSON || f.asCSV):
		return usage.Errorf("--jsonl needs a file here, since the report takes standard output")
	case given("game") && (f.game < 1 || f.game > arena.MaxGames):
		return usage.Within("game", f.game, 1, arena.MaxGames)
	}
	if given("sprt") && !given("games") {
		f.config.Games = sprtGames
	} else if f.league && !given("games") {
		f.config.Games = leagueGames
	}
	if err := errors.Join(
		usage.Within("games", f.config.Games, 1, arena.MaxGames), usage.Within("threads", f.config.Threads, 0, arena.MaxThreads),
		usage.Within("players", f.players, otys.MinPlayers, otys.MaxPlayers), f.programs.Check(),
	); err != nil {
		return err
	}
	f.config.Sides = otys.AllSides(side)
	f.config.Edition, err = gamefile.LoadEdition(f.edition, cmd.InOrStdin())
	return err
}

func (f *arenaFlags) runMatch(cmd *cobra.Command, args []string, m *match) error {
	if f.game > 0 {
		m.config.Skip, m.config.Games, m.config.Threads, m.once = f.game-1, f.game, 1, true
	}
	return f.withArchive(cmd, args, m.config.Total(), func(a *archive) error {
		m.archive = a
		result, err := m.play(cmd.Context(), cmd.ErrOrStderr())
		if result == nil {
			return err
		}
		if err = errors.Join(err, f.report(cmd, result)); err != nil || m.test == nil {
			return err
		}
		return m.test.status()
	})
}

func (f *arenaFlags) runLeague(cmd *cobra.Command, args []string) error {
	members, err := readRoster(args, f.folderCommand, cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	l, err := newLeague(members, f.players, f.config, f.programs)
	if err != nil {
		return err
	}
	if f.game > 0 {
		if err := usage.Within("game", f.game, 1, l.lastGame()); err != nil {
			return err
		}
		m := &match{config: f.config}
		if m.config.Entrants, err = l.entrants(l.pairings[(f.game-1)/l.games], [2]io.Writer{os.Stderr, os.Stderr}); err != nil {
			return err
		}
		return f.runMatch(cmd, args, m)
	}
	return f.withArchive(cmd, args, l.lastGame(), func(a *archive) error {
		l.archive = a
		result, err := l.play(cmd.Context(), cmd.ErrOrStderr())
		if f.asCSV {
			if !result.Complete {
				fmt.Fprintln(cmd.ErrOrStderr(), unfinished)
			}
			return errors.Join(err, console.PrintFile(cmd.OutOrStdout(), result.csv()))
		}
		return errors.Join(err, f.report(cmd, result))
	})
}

func (f *arenaFlags) withArchive(cmd *cobra.Command, args []string, lastGame int, play func(*archive) error) error {
	a := &archive{seed: f.config.Seed, lastGame: lastGame, folder: f.records, command: repeatCommand(cmd, args, f.league)}
	if f.records != "" {
		if err := os.MkdirAll(f.records, 0o777); err != nil {
			return err
		}
	}
	switch f.lines {
	case "":
		return play(a)
	case standardOutput:
		a.lines = cmd.OutOrStdout()
		return play(a)
	}
	file, err := os.Create(f.lines)
	if err != nil {
		return err
	}
	a.lines = file
	err = play(a)
	return cmp.Or(file.Close(), err)
}

func (f *arenaFlags) report(cmd *cobra.Command, result interface{ print(io.Writer) }) error {
	out := cmd.OutOrStdout()
	if f.lines == standardOutput {
		out = cmd.ErrOrStderr()
	}
	if !f.asJSON {
		result.print(out)
		return nil
	}
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(result)
}
