package edition

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/internal/gamefile"
	"github.com/otys-online/otys/internal/words"
	"github.com/otys-online/otys/pkg/otys"
)

type checkResult struct {
	Valid    bool              `json:"valid"`
	Name     string            `json:"name,omitempty"`
	Hash     string            `json:"hash,omitempty"`
	Problems gamefile.Problems `json:"problems"`
}

func checkCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "check FILE",
		Short: "Report every problem of an edition file",
		Long: `Reports every problem of an edition file with its line, field and reason, and then ends with status 1.
FILE is JSON or YAML, or - for standard input. Lists count from 0: contracts[0] is the first card.`,
		Example: "  otys edition check my-box.yaml",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			result := checkResult{Problems: gamefile.Problems{}}
			e, err := gamefile.LoadEdition(args[0], cmd.InOrStdin())
			if err != nil && !errors.As(err, &result.Problems) {
				return err
			}
			if err == nil {
				result.Valid, result.Name, result.Hash = true, e.Name, e.Hash()
			}
			switch {
			case asJSON:
				if err := json.NewEncoder(cmd.OutOrStdout()).Encode(result); err != nil || result.Valid {
					return err
				}
				return errors.New("the edition is not valid")
			case !result.Valid:
				return fmt.Errorf("the edition is not valid:\n%w", result.Problems)
			}
			if builtin, err := otys.BuiltinEdition(e.Name); err == nil && builtin.Hash() != e.Hash() {
				fmt.Fprintf(cmd.ErrOrStderr(), "%s is the built-in edition's name. A server offers this file only under another.\n", e.Name)
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s is valid: %s, %d reward tokens, hash %s\n",
				e.Name, words.Count(len(e.Contracts), "contract", "contracts"), len(e.Rewards), e.Hash())
			return err
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the result as JSON")
	return cmd
}
