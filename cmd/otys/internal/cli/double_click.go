package cli

import (
	"os"
	"path/filepath"
	"runtime"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/term/console"
)

func init() {
	cobra.MousetrapHelpText = "" // Otherwise cobra turns away whoever starts the program from Windows' Explorer.
}

// doubleClicked guesses whether a file manager started this program, which has no arguments, rather than a shell.
func doubleClicked() bool {
	switch runtime.GOOS {
	case "windows":
		return mousetrap.StartedByExplorer()
	case "darwin":
		// Finder opens a terminal in the home folder, and types the whole path.
		dir, _ := os.Getwd()
		return filepath.IsAbs(os.Args[0]) && dir == os.Getenv("HOME")
	default:
		// A desktop gives it no terminal at all, where a shell keeps one of these even in a pipeline.
		_, input := console.Terminal(os.Stdin)
		_, errors := console.Terminal(os.Stderr)
		return os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY") != "" && !input && !errors
	}
}
