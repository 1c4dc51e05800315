// Package cli assembles the commands of otys and turns their outcome into an exit status.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/cli/exit"
	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/remote"
)

const (
	exitFailure     = 1
	exitUsage       = 2
	exitInterrupted = 130
)

// Main runs one command line and returns its exit status.
func Main(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	if len(args) > 0 || !doubleClicked() {
		return run(ctx, args, stdin, stdout, stderr)
	}
	status := run(ctx, []string{"serve", "--open"}, stdin, stdout, stderr)
	if status != 0 {
		// The window would close before anyone had read the error.
		fmt.Fprintln(stderr, "Press Enter to close.")
		_, _ = fmt.Fscanln(stdin)
	}
	return status
}

func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	// After the first signal, a second one ends the program at once.
	context.AfterFunc(ctx, stop)

	root := newRoot()
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	explainMistakes(root)

	// Cobra reports unknown commands and bad arguments as plain errors, all before this hook.
	parsed := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := errors.Join(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
		parsed = err == nil
		return err
	}

	cmd, err := root.ExecuteContextC(ctx)
	var status exit.Status
	switch {
	case err == nil:
		return 0
	case errors.As(err, &status):
		return int(status)
	case errors.Is(err, context.Canceled) && ctx.Err() != nil:
		return exitInterrupted
	case !parsed || errors.As(err, new(usage.Error)):
		fmt.Fprintf(stderr, "otys: %v\nRun '%s --help' for usage.\n", err, cmd.CommandPath())
		return exitUsage
	default:
		fmt.Fprintf(stderr, "otys: %s\n", remote.Sentence(err))
		return exitFailure
	}
}
