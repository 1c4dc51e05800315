package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/pkg/otys"
)

func eachCommand(cmd *cobra.Command, visit func(*cobra.Command)) {
	visit(cmd)
	for _, child := range cmd.Commands() {
		eachCommand(child, visit)
	}
}

// explainMistakes has every command refuse a wrong command line by saying what belongs there.
func explainMistakes(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	root.SetFlagErrorFunc(suggestFlag)
	eachCommand(root, func(cmd *cobra.Command) {
		switch {
		case cmd == root:
			return // Cobra refuses its unknown commands well.
		case cmd.HasSubCommands():
			cmd.Args = noUnknownCommand
		case cmd.Args != nil:
			cmd.Args = showingUse(cmd.Args)
		}
		// Cobra checks no arguments of a command that cannot run: a mistyped subcommand would print the help and succeed.
		if !cmd.Runnable() {
			cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
		}
	})
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Args = func(_ *cobra.Command, topic []string) error {
		_, _, err := root.Find(topic)
		return err
	}
}

func noUnknownCommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, child := range cmd.Commands() {
		if child.IsAvailableCommand() {
			names = append(names, child.Name())
		}
	}
	return fmt.Errorf("unknown command %q for %q; %s", args[0], cmd.CommandPath(), otys.Suggest(args[0], names))
}

// showingUse replaces cobra's count of the arguments with their names.
func showingUse(check cobra.PositionalArgs) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if err := check(cmd, args); err == nil || errors.As(err, new(usage.Error)) {
			return err
		}
		return fmt.Errorf("wrong number of arguments; write it as: %s", strings.TrimSuffix(cmd.UseLine(), " [flags]"))
	}
}

func suggestFlag(cmd *cobra.Command, err error) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return err
	}
	if before := cmd.Flags().Args(); cmd.HasSubCommands() && len(before) > 0 {
		return noUnknownCommand(cmd, before)
	}
	var names []string
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
	if meant, ok := otys.Nearest(unknown.GetSpecifiedName(), names); ok {
		return fmt.Errorf("%w; did you mean --%s?", err, meant)
	}
	return err
}
