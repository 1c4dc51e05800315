// Command otys runs the Otys server, plays in a terminal, and holds the tools around the game.
package main

import (
	"context"
	"os"

	"github.com/otys-online/otys/cmd/otys/internal/cli"
)

func main() {
	os.Exit(cli.Main(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
