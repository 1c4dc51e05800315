// Package play is the terminal client. It uses the public API alone.
package play

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/remote"
)

// options is the command line.
type options struct {
	server           *remote.Server
	name, invitation string
	// place is the id of the table or match to go to.
	place         string
	resume, quick bool
	table         tableOptions
}

// Command returns `otys play`.
func Command() *cobra.Command {
	var o options
	cmd := &cobra.Command{
		Use:   "play [LINK|ID]",
		Short: "Play in the terminal",
		Long: `Plays Otys in the terminal. With no arguments it offers your unfinished games, the bots and the open tables.
A table's link or id joins it; a match's resumes or watches it.

If no server is named and none runs on this machine, it starts one for as long as you play.`,
		Example: `  otys play
  otys play --bots medium,hard
  otys play --name ada --players 3 --bots easy --clock 10m+10s --private
  otys play --name bo http://127.0.0.1:8080/table/k7q2m4x6a3b5c7d2
  otys play --server https://otys.example --quick --clock fast`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := o.read(cmd.Flags(), args); err != nil {
				return err
			}
			return run(cmd, &o)
		},
	}
	o.server = remote.Flags(cmd)
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&o.name, "name", "", "who plays: a saved account, or a new guest of this `NAME`")
	flags.StringVar(&o.invitation, "invitation", "", "the operator's `CODE` for a new guest, where sign-up is by invitation")
	flags.StringVar(&o.place, "join", "", "join the table with this `LINK` or id")
	flags.BoolVar(&o.resume, "resume", false, "go on with your latest unfinished match")
	flags.BoolVar(&o.quick, "quick", false, "wait for opponents of your strength; takes --players, --clock and --rated")
	o.table.addFlags(flags)
	completeTableFlags(cmd)
	aliases := map[string]string{"as": "name", "bot": "bots", "pace": "clock"}
	flags.SetNormalizeFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		if meant, ok := aliases[name]; ok {
			name = meant
		}
		return pflag.NormalizedName(name)
	})
	return cmd
}

// read checks the command line before anything is started.
func (o *options) read(flags *pflag.FlagSet, args []string) (err error) {
	// A link that was pasted with words around it arrives as several arguments.
	if o.place = strings.TrimSpace(o.place + " " + strings.Join(args, " ")); o.place != "" {
		if o.place, err = o.server.Locate(o.place); err != nil {
			return err
		}
	}
	ways := 0
	for _, chosen := range []bool{o.place != "", o.resume, o.quick} {
		if chosen {
			ways++
		}
	}
	if ways > 1 {
		return usage.Errorf("give only one of a link or id, --resume and --quick")
	}
	for _, name := range tableFlags {
		fits := ways == 0 || o.quick && (name == "players" || name == "clock" || name == "rated")
		if flags.Changed(name) && !fits {
			return usage.Errorf("--%s is for a new table, so it does not go with a link, an id, --resume or --quick", name)
		}
	}
	return o.table.read(flags, o.quick)
}
