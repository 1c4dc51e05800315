package operator

import (
	"cmp"
	"context"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/secrets"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	maxUses      = 10_000
	standardDays = 14
	maxDays      = 365
)

// CreateInvitation implements OperatorService.
func (s *service) CreateInvitation(ctx context.Context, request *lobbyv1.CreateInvitationRequest) (*lobbyv1.CreateInvitationResponse, error) {
	uses, days, now := cmp.Or(request.GetUses(), 1), cmp.Or(request.GetDays(), standardDays), s.Env.Now()
	invitation := &lobbyv1.Invitation{Id: ids.New(), Note: request.GetNote(), UsesLeft: uses}
	code := secrets.NewCode()
	_, err := s.act(ctx, account.Moderator, &lobbyv1.OperatorAction{Action: "invite", Subject: invitation.GetId(), Reason: request.GetNote()}, func(tx *sqldb.Tx, _ account.Actor) error {
		if uses < 1 || uses > maxUses {
			return refusal.OutOfBounds("uses", int(uses), 1, maxUses)
		}
		if days < 1 || days > maxDays {
			return refusal.OutOfBounds("days", int(days), 1, maxDays)
		}
		invitation.ExpireTime = timestamppb.New(now.AddDate(0, 0, int(days)))
		return store.InsertInvitation(ctx, tx, invitation, secrets.HashCode(code), now)
	})
	return &lobbyv1.CreateInvitationResponse{Invitation: invitation, Code: code}, err
}

// ListInvitations implements OperatorService.
func (s *service) ListInvitations(ctx context.Context, request *lobbyv1.ListInvitationsRequest) (*lobbyv1.ListInvitationsResponse, error) {
	if _, err := authorise(ctx, s.DB, account.Moderator); err != nil {
		return nil, err
	}
	page, err := paging.Parse(request)
	if err != nil {
		return nil, err
	}
	found, next, err := store.Invitations(ctx, s.DB, page, s.Env.Now())
	return &lobbyv1.ListInvitationsResponse{Invitations: found, NextPageToken: next}, err
}

// RevokeInvitation implements OperatorService.
func (s *service) RevokeInvitation(ctx context.Context, request *lobbyv1.RevokeInvitationRequest) (*lobbyv1.RevokeInvitationResponse, error) {
	_, err := s.act(ctx, account.Moderator, &lobbyv1.OperatorAction{Action: "uninvite", Subject: request.GetInvitationId()}, func(tx *sqldb.Tx, _ account.Actor) error {
		found, err := store.RevokeInvitation(ctx, tx, request.GetInvitationId())
		if err == nil && !found {
			return refusal.InvitationNotFound()
		}
		return err
	})
	return &lobbyv1.RevokeInvitationResponse{}, err
}
