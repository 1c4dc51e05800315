package operator

import (
	"cmp"
	"context"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/invitations"
)

const (
	maxUses      = 10_000
	standardDays = 14
	maxDays      = 365
)

// CreateInvitation implements OperatorService.
func (s *Service) CreateInvitation(ctx context.Context, request *lobbyv1.CreateInvitationRequest) (*lobbyv1.CreateInvitationResponse, error) {
	uses, days, now := cmp.Or(request.GetUses(), 1), cmp.Or(request.GetDays(), standardDays), s.Store.Now()
	invitation := &lobbyv1.Invitation{Id: ids.New(), Note: request.GetNote(), UsesLeft: uses}
	response := &lobbyv1.CreateInvitationResponse{Invitation: invitation}
	return response, s.act(ctx, &action{name: "invite", subject: invitation.GetId(), reason: request.GetNote()}, func(tx *sqldb.Tx) (err error) {
		if uses < 1 || uses > maxUses {
			return refusal.OutOfBounds("uses", int(uses), 1, maxUses)
		}
		if days < 1 || days > maxDays {
			return refusal.OutOfBounds("days", int(days), 1, maxDays)
		}
		invitation.ExpireTime = timestamppb.New(now.AddDate(0, 0, int(days)))
		response.Code, err = invitations.Create(ctx, tx, invitation, now)
		return err
	})
}

// ListInvitations implements OperatorService.
func (s *Service) ListInvitations(ctx context.Context, request *lobbyv1.ListInvitationsRequest) (*lobbyv1.ListInvitationsResponse, error) {
	if err := identity.RequireOperator(ctx); err != nil {
		return nil, err
	}
	page, err := paging.Parse(request)
	if err != nil {
		return nil, err
	}
	found, next, err := invitations.List(ctx, s.DB, page, s.Store.Now())
	return &lobbyv1.ListInvitationsResponse{Invitations: found, NextPageToken: next}, err
}

// RevokeInvitation implements OperatorService.
func (s *Service) RevokeInvitation(ctx context.Context, request *lobbyv1.RevokeInvitationRequest) (*lobbyv1.RevokeInvitationResponse, error) {
	return &lobbyv1.RevokeInvitationResponse{}, s.act(ctx, &action{name: "uninvite", subject: request.GetInvitationId()}, func(tx *sqldb.Tx) error {
		return invitations.Revoke(ctx, tx, request.GetInvitationId())
	})
}
