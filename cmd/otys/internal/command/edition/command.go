// Package edition has `otys edition`, for people who type in the components of their own box.
package edition

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/internal/gamefile"
)

// Command is `otys edition`.
func Command() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "edition",
		Short: "Write, check and proof-read an edition file",
		Long: `An edition holds every card, tile and value of the game. The built-in one, house-1, has house values:
to play with those of the printed game, type them into a file of your own, or enter them at /editions
in a server's page.`,
		Example: `  otys edition new my-box.yaml
  otys edition check my-box.yaml
  otys edition show my-box.yaml`,
	}
	cmd.AddCommand(newCommand(), checkCommand(), showCommand(), schemaCommand())
	return cmd
}

func schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "schema",
		Short:   "Print the JSON Schema that gives editors completion",
		Example: "  otys edition schema > edition.schema.json",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := io.WriteString(cmd.OutOrStdout(), gamefile.Schema)
			return err
		},
	}
}
