package edition

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/internal/gamefile"
	"github.com/otys-online/otys/pkg/otys"
)

const defaultName = "my-box"

func newCommand() *cobra.Command {
	var name string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "new [FILE]",
		Short: "Write a starting file with the built-in values",
		Long: `Writes the built-in edition under a new name, for you to change: as YAML with a comment on each field,
or as JSON if FILE ends in .json. Without FILE it prints the text. It never replaces a file.`,
		Example: `  otys edition new my-box.yaml
  otys edition new --json --name club > club.json`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			path := append(args, gamefile.StandardInput)[0]
			components := otys.DefaultEdition().Components
			components.Name = strings.ToLower(cmp.Or(name, nameFor(path)))
			e, err := otys.NewEdition(components)
			if err != nil {
				return usage.Errorf("%w", err)
			}
			text, err := gamefile.EditionText(&e.Components, asJSON || strings.EqualFold(filepath.Ext(path), ".json"))
			if err != nil {
				return err
			}
			if path != gamefile.StandardInput {
				if err := createFile(path, text); err != nil {
					return err
				}
				text = fmt.Sprintf("Wrote %s. Type in the values of your box, then run: otys edition check %s\n", path, path)
			}
			_, err = fmt.Fprint(cmd.OutOrStdout(), text)
			return err
		},
	}
	cmd.Flags().StringVar(&name, "name", "", "the edition's name (default: the file's name, or "+defaultName+")")
	cmd.Flags().BoolVar(&asJSON, "json", false, "write JSON instead of YAML")
	return cmd
}

func nameFor(path string) string {
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	if path == gamefile.StandardInput || name == "" || name == otys.DefaultEditionName {
		return defaultName
	}
	return name
}

func createFile(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists; choose another name, or delete it first", path)
	} else if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	if err = errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(path) // Half a file would stand in the way of the next try.
	}
	return err
}
