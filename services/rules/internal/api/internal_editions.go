package api

import (
	"context"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/identity"
)

type internalEditionService struct {
	rulesv1.UnimplementedInternalEditionServiceServer
	Parts
}

func (s *internalEditionService) GetCatalog(ctx context.Context, _ *rulesv1.GetCatalogRequest) (*rulesv1.GetCatalogResponse, error) {
	if err := identity.RequireService(ctx, identity.Lobby); err != nil {
		return nil, err
	}
	offered, faulty, err := s.Editions.List(ctx)
	return &rulesv1.GetCatalogResponse{Editions: offered, FaultyFiles: faulty}, err
}

func (s *internalEditionService) OfferEdition(ctx context.Context, req *rulesv1.OfferEditionRequest) (*rulesv1.OfferEditionResponse, error) {
	if err := identity.RequireService(ctx, identity.Lobby); err != nil {
		return nil, err
	}
	source := req.GetSource()
	if shared, err := s.sharedEdition(ctx, source); err != nil {
		return nil, err
	} else if shared != nil {
		source = shared.SharedPlayName
	}
	draft, err := s.draftOf(ctx, source, req.File, req.GetName())
	if err != nil {
		return nil, err
	}
	if draft.Edition == nil {
		return nil, draft.Refusal()
	}
	summary, err := s.Editions.Offer(ctx, draft.Edition, req.GetReplace())
	return &rulesv1.OfferEditionResponse{Edition: summary}, err
}

func (s *internalEditionService) ChangeOffer(ctx context.Context, req *rulesv1.ChangeOfferRequest) (*rulesv1.ChangeOfferResponse, error) {
	if err := identity.RequireService(ctx, identity.Lobby); err != nil {
		return nil, err
	}
	return &rulesv1.ChangeOfferResponse{}, s.Editions.ChangeOffer(ctx, req.GetName(), req.GetChange())
}

func (s *internalEditionService) WithdrawEdition(ctx context.Context, req *rulesv1.WithdrawEditionRequest) (*rulesv1.WithdrawEditionResponse, error) {
	if err := identity.RequireService(ctx, identity.Lobby); err != nil {
		return nil, err
	}
	return &rulesv1.WithdrawEditionResponse{}, s.Editions.Withdraw(ctx, req.GetName())
}
