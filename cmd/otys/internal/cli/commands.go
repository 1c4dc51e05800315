package cli

import (
	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/command/account"
	"github.com/otys-online/otys/cmd/otys/internal/command/admin"
	"github.com/otys-online/otys/cmd/otys/internal/command/arena"
	"github.com/otys-online/otys/cmd/otys/internal/command/backup"
	"github.com/otys-online/otys/cmd/otys/internal/command/bench"
	"github.com/otys-online/otys/cmd/otys/internal/command/bot"
	"github.com/otys-online/otys/cmd/otys/internal/command/edition"
	"github.com/otys-online/otys/cmd/otys/internal/command/env"
	"github.com/otys-online/otys/cmd/otys/internal/command/export"
	"github.com/otys-online/otys/cmd/otys/internal/command/hint"
	"github.com/otys-online/otys/cmd/otys/internal/command/leaderboard"
	"github.com/otys-online/otys/cmd/otys/internal/command/load"
	"github.com/otys-online/otys/cmd/otys/internal/command/migrate"
	"github.com/otys-online/otys/cmd/otys/internal/command/perft"
	"github.com/otys-online/otys/cmd/otys/internal/command/play"
	"github.com/otys-online/otys/cmd/otys/internal/command/puzzles"
	"github.com/otys-online/otys/cmd/otys/internal/command/replay"
	"github.com/otys-online/otys/cmd/otys/internal/command/restore"
	"github.com/otys-online/otys/cmd/otys/internal/command/review"
	"github.com/otys-online/otys/cmd/otys/internal/command/serve"
	"github.com/otys-online/otys/cmd/otys/internal/command/tournament"
	"github.com/otys-online/otys/cmd/otys/internal/command/train"
	"github.com/otys-online/otys/cmd/otys/internal/command/version"
)

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:           "otys",
		Short:         "Play the board game Otys, host it, and write bots for it",
		Version:       version.String(),
		Example:       "  otys serve --open\n  otys play",
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	addGroup(root, "Play", play.Command(), leaderboard.Command(), tournament.Command(), account.Command())
	addGroup(root, "Host", serve.Command(), admin.Command(), backup.Command(), restore.Command(), migrate.Command(), load.Command())
	addGroup(root, "Bots", arena.Command(), hint.Command(), review.Command(), train.Command(), puzzles.Command(), bot.Command(), env.Command())
	addGroup(root, "Records and editions", replay.Command(), export.Command(), edition.Command(), perft.Command(), bench.Command())
	root.AddCommand(version.Command())
	return root
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
	for _, command := range commands {
		command.GroupID = title
		root.AddCommand(command)
	}
}
