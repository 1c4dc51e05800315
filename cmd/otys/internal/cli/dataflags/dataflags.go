// Package dataflags has the flags with which backup, restore and migrate find a server's data.
package dataflags

import (
	"cmp"
	"os"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/services/server"
	"github.com/otys-online/otys/services/server/backup"
)

// Declare declares the two flags of "otys serve" that say where the data is, and returns how to read them.
func Declare(cmd *cobra.Command) func() backup.Place {
	dataDir := cmd.Flags().String("data", "", "the server's data `DIR` (default: OTYS_DATA, or as for otys serve)")
	database := cmd.Flags().String("database", "", "the server's PostgreSQL `URL` (default: OTYS_DATABASE)")
	return func() backup.Place {
		return backup.Place{
			DataDir:     cmp.Or(*dataDir, os.Getenv("OTYS_DATA"), server.DefaultDataDir()),
			DatabaseURL: cmp.Or(*database, os.Getenv("OTYS_DATABASE")),
		}
	}
}
