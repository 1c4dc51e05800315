// Package backup is `otys backup`, which writes a server's data to a file.
package backup

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/cli/dataflags"
	"github.com/otys-online/otys/services/server/backup"
)

// Command returns "otys backup".
func Command() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "backup FILE",
		Short: "Write all of a server's data to a file, while it runs",
		Long: `Write all of a server's data to a new file, as it is at one instant. The server can keep running.

The file has the secrets of games in progress, password hashes and the operator's token: keep it private.`,
		Example: `  otys backup otys-monday.zip
  otys backup --database postgres://db/otys otys-monday.zip`,
		Args: cobra.ExactArgs(1),
	}
	place := dataflags.Declare(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := backup.Write(cmd.Context(), place(), args[0]); err != nil {
			return err
		}
		fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s\n", args[0])
		return nil
	}
	return cmd
}
