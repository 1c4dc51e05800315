package cli

import (
	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/account"
	"github.com/otys-online/otys/cmd/otys/internal/admin"
	"github.com/otys-online/otys/cmd/otys/internal/botaccount"
	"github.com/otys-online/otys/cmd/otys/internal/bots"
	"github.com/otys-online/otys/cmd/otys/internal/datacopy"
	"github.com/otys-online/otys/cmd/otys/internal/editions"
	"github.com/otys-online/otys/cmd/otys/internal/env"
	"github.com/otys-online/otys/cmd/otys/internal/leaderboard"
	"github.com/otys-online/otys/cmd/otys/internal/loadtest"
	"github.com/otys-online/otys/cmd/otys/internal/play"
	"github.com/otys-online/otys/cmd/otys/internal/records"
	"github.com/otys-online/otys/cmd/otys/internal/serve"
	"github.com/otys-online/otys/cmd/otys/internal/tournament"
	"github.com/otys-online/otys/cmd/otys/internal/version"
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
	addGroup(root, "Host", serve.Command(), admin.Command(), datacopy.BackupCommand(), datacopy.RestoreCommand(), datacopy.MigrateCommand(), loadtest.Command())
	addGroup(root, "Bots", bots.ArenaCommand(), bots.HintCommand(), bots.ReviewCommand(), bots.TrainCommand(), botaccount.Command(), env.Command())
	addGroup(root, "Records and editions", records.ReplayCommand(), editions.Command(), records.PerftCommand(), records.BenchCommand())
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
