// Package restore is `otys restore`, which puts a backup in place.
package restore

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/cli/dataflags"
	"github.com/otys-online/otys/services/server/backup"
)

// Command returns "otys restore".
func Command() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "restore FILE",
		Short: "Put a backup into a new data folder or database",
		Example: `  otys restore --data /var/lib/otys otys-monday.zip
  otys restore --database postgres://db/otys otys-monday.zip`,
		Args: cobra.ExactArgs(1),
	}
	place := dataflags.Declare(cmd)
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
