// Package migrate is `otys migrate`, which copies a data folder into PostgreSQL.
package migrate

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/cli/dataflags"
	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/services/server/backup"
)

// Command returns "otys migrate".
func Command() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "migrate --database URL",
		Short:   "Copy a data folder into a new PostgreSQL database",
		Long:    "Copy a data folder into a new PostgreSQL database, games in progress included. Stop the server first.",
		Example: "  otys migrate --data /var/lib/otys --database postgres://db/otys",
		Args:    cobra.NoArgs,
	}
	place := dataflags.Declare(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		at := place()
		if at.DatabaseURL == "" {
			return usage.Errorf("say which database to copy into, with --database")
		}
		if err := backup.Migrate(cmd.Context(), at.DataDir, at.DatabaseURL); err != nil {
			return err
		}
		fmt.Fprintf(cmd.OutOrStdout(), "Copied %s. From now on, start the server with --database.\n", at.DataDir)
		return nil
	}
	return cmd
}
