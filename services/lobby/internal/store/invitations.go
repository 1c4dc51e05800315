package store

import (
	"context"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/sqldb"
)

// InsertInvitation stores an invitation to sign up, with the hash of its code.
func InsertInvitation(ctx context.Context, tx *sqldb.Tx, invitation *lobbyv1.Invitation, hash string, now time.Time) error {
	_, err := tx.Exec(ctx, "INSERT INTO invitations (id, hash, note, uses_left, created_at, expires_at) VALUES ($1, $2, $3, $4, $5, $6)",
		invitation.GetId(), hash, invitation.GetNote(), invitation.GetUsesLeft(), now.UnixMilli(), invitation.GetExpireTime().AsTime().UnixMilli())
	return during(err, "insert invitation %s", invitation.GetId())
}

// UseInvitation spends one use of the invitation with a hash, and reports whether there was one to spend.
func UseInvitation(ctx context.Context, tx *sqldb.Tx, hash string, now time.Time) (bool, error) {
	changed, err := tx.Exec(ctx, "UPDATE invitations SET uses_left = uses_left - 1 WHERE hash = $1 AND uses_left > 0 AND expires_at > $2",
		hash, now.UnixMilli())
	return changed > 0, during(err, "use an invitation")
}

// RevokeInvitation ends an invitation, and reports whether it exists.
func RevokeInvitation(ctx context.Context, tx *sqldb.Tx, id string) (bool, error) {
	if !ids.Valid(id) {
		return false, nil
	}
	changed, err := tx.Exec(ctx, "UPDATE invitations SET uses_left = 0 WHERE id = $1", id)
	return changed > 0, during(err, "revoke invitation %s", id)
}

// Invitations returns a page of the invitations that still work, and the next page's token.
func Invitations(ctx context.Context, q sqldb.Querier, page paging.Page, now time.Time) ([]*lobbyv1.Invitation, string, error) {
	created := map[string]int64{}
	found, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (*lobbyv1.Invitation, error) {
		var invitation lobbyv1.Invitation
		var createdAt, expiresAt int64
		err := row.Scan(&invitation.Id, &invitation.Note, &invitation.UsesLeft, &createdAt, &expiresAt)
		invitation.ExpireTime = timestamppb.New(time.UnixMilli(expiresAt))
		created[invitation.GetId()] = createdAt
		return &invitation, err
	}, `SELECT id, note, uses_left, created_at, expires_at FROM invitations
		WHERE uses_left > 0 AND expires_at > $1 AND (created_at, id) < ($2, $3) ORDER BY created_at DESC, id DESC LIMIT $4`,
		now.UnixMilli(), page.After.Order, page.After.ID, page.Size+1)
	found, next := paging.Cut(found, page.Size, func(last *lobbyv1.Invitation) paging.Position {
		return paging.Position{Order: created[last.GetId()], ID: last.GetId()}
	})
	return found, next, during(err, "list invitations")
}
