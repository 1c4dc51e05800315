package account

import (
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/refusal"
)

// The roles, of which each includes the one before.
const (
	NoRole    = lobbyv1.Role_ROLE_UNSPECIFIED
	Moderator = lobbyv1.Role_ROLE_MODERATOR
	Operator  = lobbyv1.Role_ROLE_OPERATOR
)

// Actor is who takes an action that is logged. The operator's token has no ID.
type Actor struct {
	ID   string
	Role lobbyv1.Role
}

// CheckRank refuses an action on the actor's own account, and a moderator's on anyone with a role. So no moderator
// gains another's powers, and no operator locks themselves out. For a bot, the holder is its author.
func (a Actor) CheckRank(subject, holder Account) error {
	switch {
	case subject.ID == a.ID:
		return refusal.OwnAccount()
	case a.Role != Operator && holder.Role != NoRole:
		return refusal.Outranked()
	}
	return nil
}

// CheckRole refuses a role that the account cannot have.
func (a Account) CheckRole(role lobbyv1.Role) error {
	switch {
	case lobbyv1.Role_name[int32(role)] == "":
		return refusal.UnknownValue("role")
	case a.IsBot():
		return refusal.PeopleOnly()
	case role > a.Role && a.PasswordHash == "" && a.RecoveryHash != "":
		// Whoever reset the password may still have the code.
		return refusal.AwaitsRecovery()
	}
	return nil
}
