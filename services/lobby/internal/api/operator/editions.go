package operator

import (
	"cmp"
	"context"
	"fmt"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
)

// offerActions has each change as `otys admin` spells it.
var offerActions = map[rulesv1.OfferChange]string{
	rulesv1.OfferChange_OFFER_CHANGE_RATE:         "rate-edition",
	rulesv1.OfferChange_OFFER_CHANGE_UNRATE:       "unrate-edition",
	rulesv1.OfferChange_OFFER_CHANGE_MAKE_DEFAULT: "default-edition",
}

// GetCatalog implements OperatorService.
func (s *service) GetCatalog(ctx context.Context, _ *lobbyv1.GetCatalogRequest) (*lobbyv1.GetCatalogResponse, error) {
	if _, err := authorise(ctx, s.DB, account.Operator); err != nil {
		return nil, err
	}
	catalog, err := s.editions.GetCatalog(ctx, &rulesv1.GetCatalogRequest{})
	if err != nil {
		return nil, fmt.Errorf("ask rules for the editions: %w", err)
	}
	return &lobbyv1.GetCatalogResponse{Editions: catalog.GetEditions(), FaultyFiles: catalog.GetFaultyFiles()}, nil
}

// OfferEdition implements OperatorService.
func (s *service) OfferEdition(ctx context.Context, request *lobbyv1.OfferEditionRequest) (*lobbyv1.OfferEditionResponse, error) {
	action := &lobbyv1.OperatorAction{Action: "offer-edition", Subject: ids.Tidy(cmp.Or(request.GetName(), request.GetSource())), Reason: request.GetReason()}
	response := &lobbyv1.OfferEditionResponse{}
	return response, s.actElsewhere(ctx, account.Operator, action, func() error {
		offered, err := s.editions.OfferEdition(ctx, &rulesv1.OfferEditionRequest{
			Source: request.GetSource(), File: request.File, Name: request.GetName(), Replace: request.GetReplace(),
		})
		response.Edition = offered.GetEdition()
		return err
	})
}

// ChangeOffer implements OperatorService.
func (s *service) ChangeOffer(ctx context.Context, request *lobbyv1.ChangeOfferRequest) (*lobbyv1.ChangeOfferResponse, error) {
	action := &lobbyv1.OperatorAction{Action: offerActions[request.GetChange()], Subject: ids.Tidy(request.GetName()), Reason: request.GetReason()}
	return &lobbyv1.ChangeOfferResponse{}, s.actElsewhere(ctx, account.Operator, action, func() error {
		_, err := s.editions.ChangeOffer(ctx, &rulesv1.ChangeOfferRequest{Name: request.GetName(), Change: request.GetChange()})
		return err
	})
}

// WithdrawEdition implements OperatorService.
func (s *service) WithdrawEdition(ctx context.Context, request *lobbyv1.WithdrawEditionRequest) (*lobbyv1.WithdrawEditionResponse, error) {
	action := &lobbyv1.OperatorAction{Action: "withdraw-edition", Subject: ids.Tidy(request.GetName()), Reason: request.GetReason()}
	return &lobbyv1.WithdrawEditionResponse{}, s.actElsewhere(ctx, account.Operator, action, func() error {
		_, err := s.editions.WithdrawEdition(ctx, &rulesv1.WithdrawEditionRequest{Name: request.GetName()})
		return err
	})
}
