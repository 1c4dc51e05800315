//go:build unix

// Command withpostgres runs a command with OTYS_TEST_DATABASE naming a temporary PostgreSQL.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"syscall"

	"github.com/otys-online/otys/internal/testkit/localcluster"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "withpostgres:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) == 0 {
		return errors.New("name a command to run")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// These tests make a database each, and none of them cuts the power.
	postgres, err := localcluster.StartPostgres(ctx, "fsync=off", "full_page_writes=off")
	if err != nil {
		return err
	}
	defer postgres.Close()
	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Env = append(os.Environ(), "OTYS_TEST_DATABASE="+postgres.URL())
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	return cmd.Run()
}
