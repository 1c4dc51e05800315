package store

import (
	"context"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
)

// SetAccountRole stores an account's role.
func SetAccountRole(ctx context.Context, tx *sqldb.Tx, id string, role lobbyv1.Role) error {
	_, err := tx.Exec(ctx, "UPDATE accounts SET role = $1 WHERE id = $2", int64(role), id)
	return during(err, "store the role of account %s", id)
}

// AccountsWithRole returns at most limit accounts that have a role or a higher one and are not banned, the last seen first.
func AccountsWithRole(ctx context.Context, q sqldb.Querier, least lobbyv1.Role, limit int) ([]account.Account, error) {
	found, err := selectAccounts(ctx, q, "a.role > 0 AND a.role >= $1 AND NOT a.banned ORDER BY a.used_at DESC, a.id LIMIT $2", int64(least), limit)
	return found, during(err, "list the accounts with a role")
}

// SaveOperatorLink stores the hash of the link that makes an operator, in place of the last.
func SaveOperatorLink(ctx context.Context, tx *sqldb.Tx, hash string, expires time.Time) error {
	_, err := tx.Exec(ctx, "UPDATE operator_link SET hash = $1, expires_at = $2", hash, expires.UnixMilli())
	return during(err, "store the operator's link")
}

// IsOperatorLink reports whether the link with a hash still works.
func IsOperatorLink(ctx context.Context, q sqldb.Querier, hash string, now time.Time) (bool, error) {
	var found int64
	err := q.QueryRow(ctx, "SELECT COUNT(*) FROM operator_link WHERE hash = $1 AND expires_at > $2", hash, now.UnixMilli()).Scan(&found)
	return found > 0, during(err, "check the operator's link")
}
