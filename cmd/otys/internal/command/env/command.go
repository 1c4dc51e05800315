// Package env has `otys env`, which gives programs in any language the rules engine over standard input and output.
package env

import (
	"github.com/spf13/cobra"

	"github.com/otys-online/otys/internal/gamefile"
	"github.com/otys-online/otys/pkg/otys"
)

// Command is `otys env`.
func Command() *cobra.Command {
	var editionName string
	var binary bool
	cmd := &cobra.Command{
		Use:   "env",
		Short: "Serve the rules to a program that searches or learns",
		Long: `Reads one JSON request on each line of standard input, and answers each with one line of JSON. It needs no server.
The requests deal games from seeds, sample them from a view, copy them, step many at once, ask house bots,
and load and save records. With --binary, requests and replies are frames, and a whole batch comes as arrays.
docs/env.md describes both forms, and docs/python.md the Python package that is built on them.`,
		Example: `  echo '{"op": "info"}' | otys env
  echo '{"op": "deal", "seeds": [1, 2], "players": 4}' | otys env --edition my-box.yaml`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			edition, err := gamefile.LoadEdition(editionName, nil)
			if err != nil {
				return err
			}
			serve := (*session).serveLines
			if binary {
				serve = (*session).serveFrames
			}
			// A read cannot be stopped, so an interrupt leaves it to end with the program.
			done := make(chan error, 1)
			go func() { done <- serve(newSession(edition), cmd.InOrStdin(), cmd.OutOrStdout()) }()
			select {
			case err := <-done:
				return err
			case <-cmd.Context().Done():
				return cmd.Context().Err()
			}
		},
	}
	cmd.Flags().StringVar(&editionName, "edition", otys.DefaultEditionName, "a built-in edition's name, or an edition file")
	cmd.Flags().BoolVar(&binary, "binary", false, "speak in frames with arrays, not in lines")
	return cmd
}
