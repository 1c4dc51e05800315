package cli

import (
	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/bots"
	"github.com/otys-online/otys/cmd/otys/internal/command/account"
	"github.com/otys-online/otys/cmd/otys/internal/command/admin"
	"github.com/otys-online/otys/cmd/otys/internal/command/bot"
	"github.com/otys-online/otys/cmd/otys/internal/command/edition"
	"github.com/otys-online/otys/cmd/otys/internal/command/env"
	"github.com/otys-online/otys/cmd/otys/internal/command/leaderboard"
	"github.com/otys-online/otys/cmd/otys/internal/command/load"
	"github.com/otys-online/otys/cmd/otys/internal/command/play"
	"github.com/otys-online/otys/cmd/otys/internal/command/serve"
	"github.com/otys-online/otys/cmd/otys/internal/command/tournament"
	"github.com/otys-online/otys/cmd/otys/internal/command/version"
	"github.com/otys-online/otys/cmd/otys/internal/datacopy"
	"github.com/otys-online/otys/cmd/otys/internal/records"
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
	addGroup(root, "Host", serve.Command(), admin.Command(), datacopy.BackupCommand(), datacopy.RestoreCommand(), datacopy.MigrateCommand(), load.Command())
	addGroup(root, "Bots", bots.ArenaCommand(), bots.HintCommand(), bots.ReviewCommand(), bots.TrainCommand(), bot.Command(), env.Command())
	addGroup(root, "Records and editions", records.ReplayCommand(), edition.Command(), records.PerftCommand(), records.BenchCommand())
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
