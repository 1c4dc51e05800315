// Package api holds what the lobby's handlers share. Each folder under it has the RPCs and the loops of one area.
package api

import (
	"github.com/otys-online/otys/services/internal/outbox"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/lobby/internal/quota"
)

// Shared is what every area of the lobby works with.
type Shared struct {
	Env     *platform.Env
	DB      *sqldb.DB
	Events  *outbox.Outbox
	Limiter *quota.Limiter
	// Hub's topics are the ids of accounts, tables, tournaments and leagues.
	Hub *watch.Hub
}

// FriendsTopic is notified when an account changes, or its friends, requests or presence do.
func FriendsTopic(accountID string) string { return "friends/" + accountID }
