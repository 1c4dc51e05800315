package cli

import (
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/otys-online/otys/internal/testkit/promisetest"
)

func TestEveryPromisedCommandAndFlagIsStillThere(t *testing.T) {
	var present []string
	eachCommand(newRoot(), func(cmd *cobra.Command) {
		present = append(present, cmd.CommandPath())
		cmd.LocalFlags().VisitAll(func(f *pflag.Flag) { present = append(present, cmd.CommandPath()+" --"+f.Name) })
	})
	slices.Sort(present)
	promisetest.Keep(t, "testdata/promised.txt", present)
}

func TestEveryCommandThatRunsHasAnExample(t *testing.T) {
	eachCommand(newRoot(), func(cmd *cobra.Command) {
		if cmd.Short == "" || cmd.Example == "" && !cmd.HasSubCommands() {
			t.Errorf("the help of %q lacks a summary or an example", cmd.CommandPath())
		}
	})
}

func TestExitStatuses(t *testing.T) {
	for _, c := range []struct {
		line   string
		status int
		says   string
	}{
		{"--help", 0, "Examples:"},
		{"version --json", 0, `"version":`},
		{"--version", 0, "otys version"},
		{"completion bash", 0, "complete "},
		{"replay no-such-file.json", 1, "no-such-file.json"},
		{"serv --lan", 2, "Did you mean"},
		{"bot quue --leave", 2, `did you mean "queue"?`},
		{"serve --lisen :1", 2, "--lisen; did you mean --listen?"},
		{"bot list --sever :1", 2, "did you mean --server?"},
		{"perft", 2, "write it as: otys perft FILE DEPTH\n"},
		{"version 2", 2, "write it as: otys version\n"},
		{"bot run", 2, "name the program"},
		{"edition", 0, "Available Commands:"},
		{"edition chek", 2, `did you mean "check"?`},
		{"help replay", 0, "otys replay FILE"},
		{"help reply", 2, "Did you mean"},
		{"bot queue --players 5", 2, "--players must be 2, 3 or 4"},
		{"completion tcsh", 2, "tcsh"},
		{"__complete play --bots e", 0, "easy\n"},
		{"__complete edition ch", 0, "check\t"},
		{"admin frobnicate", 2, "frobnicate"},
	} {
		var output strings.Builder
		if status := Main(t.Context(), strings.Fields(c.line), strings.NewReader(""), &output, &output); status != c.status || !strings.Contains(output.String(), c.says) {
			t.Errorf("otys %s ended with %d, want %d and %q in:\n%s", c.line, status, c.status, c.says, output.String())
		}
	}
}
