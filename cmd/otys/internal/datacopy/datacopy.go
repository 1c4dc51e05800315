// Package datacopy has the commands that copy a server's data: backup, restore and migrate.
package datacopy

import (
	"cmp"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/services/server"
	"github.com/otys-online/otys/services/server/backup"
)

// placeFlags declares the two flags of "otys serve" that say where the data is, and returns how to read them.
func placeFlags(cmd *cobra.Command) func() backup.Place {
	dataDir := cmd.Flags().String("data", "", "the server's data `DIR` (default: OTYS_DATA, or as for otys serve)")
	database := cmd.Flags().String("database", "", "the server's PostgreSQL `URL` (default: OTYS_DATABASE)")
	return func() backup.Place {
		return backup.Place{
			DataDir:     cmp.Or(*dataDir, os.Getenv("OTYS_DATA"), server.DefaultDataDir()),
			DatabaseURL: cmp.Or(*database, os.Getenv("OTYS_DATABASE")),
		}
	}
}

// BackupCommand returns "otys backup".
func BackupCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "backup FILE",
		Short: "Write all of a server's data to a file, while it runs",
		Long: `Write all of a server's data to a new file, as it is at one instant. The server can keep running.

The file has the secrets of games in progress, password hashes and the operator's token: keep it private.`,
		Example: `  otys backup otys-monday.zip
  otys backup --database postgres://db/otys otys-monday.zip`,
		Args: cobra.ExactArgs(1),
	}
	place := placeFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := backup.Write(cmd.Context(), place(), args[0]); err != nil {
			return err
		}
		fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s\n", args[0])
		return nil
	}
	return cmd
}

// RestoreCommand returns "otys restore".
func RestoreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "restore FILE",
		Short: "Put a backup into a new data folder or database",
		Example: `  otys restore --data /var/lib/otys otys-monday.zip
  otys restore --database postgres://db/otys otys-monday.zip`,
		Args: cobra.ExactArgs(1),
	}
	place := placeFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		to := place()
		if err := backup.Restore(cmd.Context(), args[0], to); err != nil {
			return err
		}
		if to.DatabaseURL != "" {
			fmt.Fprintf(cmd.OutOrStdout(), "Restored the database. The editions and the operator's token are in %s\n", to.DataDir)
		} else {
			fmt.Fprintf(cmd.OutOrStdout(), "Restored %s\n", to.DataDir)
		}
		return nil
	}
	return cmd
}

// MigrateCommand returns "otys migrate".
func MigrateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "migrate --database URL",
		Short:   "Copy a data folder into a new PostgreSQL database",
		Long:    "Copy a data folder into a new PostgreSQL database, games in progress included. Stop the server first.",
		Example: "  otys migrate --data /var/lib/otys --database postgres://db/otys",
		Args:    cobra.NoArgs,
	}
	place := placeFlags(cmd)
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
