// Package invitations stores the codes that let people sign up on a closed server.
package invitations

import (
	"context"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/secrets"
)

// Create stores an invitation and returns its code.
func Create(ctx context.Context, tx *sqldb.Tx, invitation *lobbyv1.Invitation, now time.Time) (string, error) {
	code := secrets.NewCode()
	_, err := tx.Exec(ctx, "INSERT INTO invitations (id, hash, note, uses_left, created_at, expires_at) VALUES ($1, $2, $3, $4, $5, $6)",
		invitation.GetId(), secrets.HashCode(code), invitation.GetNote(), invitation.GetUsesLeft(),
		now.UnixMilli(), invitation.GetExpireTime().AsTime().UnixMilli())
	return code, err
}

// Redeem spends one use of a code.
func Redeem(ctx context.Context, tx *sqldb.Tx, code string, now time.Time) error {
	if code == "" {
		return refusal.InvitationRequired()
	}
	changed, err := tx.Exec(ctx, "UPDATE invitations SET uses_left = uses_left - 1 WHERE hash = $1 AND uses_left > 0 AND expires_at > $2",
		secrets.HashCode(code), now.UnixMilli())
	if err == nil && changed == 0 {
		return refusal.BadInvitation()
	}
	return err
}

// Revoke ends an invitation.
func Revoke(ctx context.Context, tx *sqldb.Tx, id string) error {
	if !ids.Valid(id) {
		return refusal.InvitationNotFound()
	}
	changed, err := tx.Exec(ctx, "UPDATE invitations SET uses_left = 0 WHERE id = $1", id)
	if err == nil && changed == 0 {
		return refusal.InvitationNotFound()
	}
	return err
}

// List returns a page of the invitations that still work, and the next page's token.
func List(ctx context.Context, q sqldb.Querier, page paging.Page, now time.Time) ([]*lobbyv1.Invitation, string, error) {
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
	return found, next, err
}
