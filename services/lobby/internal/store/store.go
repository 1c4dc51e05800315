// Package store has all the lobby's SQL. Its functions run in the caller's transaction, and check no permissions.
package store

import (
	"embed"

	"github.com/otys-online/otys/services/internal/sqldb"
)

//go:embed migrations
var scripts embed.FS

// Migrations make the store's tables.
var Migrations = sqldb.Migrations{Name: "lobby", Files: scripts, Steps: map[int64]sqldb.Step{
	3: upgradeAccounts,
	4: upgradeTables,
}}
