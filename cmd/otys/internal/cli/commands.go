package cli

import (
	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/admin"
	"github.com/otys-online/otys/cmd/otys/internal/datacopy"
	"github.com/otys-online/otys/cmd/otys/internal/editions"
	"github.com/otys-online/otys/cmd/otys/internal/env"
	"github.com/otys-online/otys/cmd/otys/internal/records"
	"github.com/otys-online/otys/cmd/otys/internal/serve"
)

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:           "otys",
		Short:         "Play the board game Otys, host it, and write bots for it",
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	addGroup(root, "Play") // players

	addGroup(root, "Host", serve.Command(), admin.Command(), datacopy.BackupCommand(), datacopy.RestoreCommand(), datacopy.MigrateCommand()) // operators

	addGroup(root, "Bots", env.Command()) // bot authors

	addGroup(root, "Records and editions", records.ReplayCommand(), editions.Command(), records.PerftCommand(), records.BenchCommand()) // files

	return root
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
	for _, command := range commands {
		command.GroupID = title
		root.AddCommand(command)
	}
}
