package api

import (
	"context"
	"errors"
	"slices"

	"github.com/otys-online/otys/internal/wire"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/rules/internal/editions"
)

type editionService struct {
	rulesv1.UnimplementedEditionServiceServer
	catalog *editions.Catalog
}

func (s *editionService) ListEditions(_ context.Context, req *rulesv1.ListEditionsRequest) (*rulesv1.ListEditionsResponse, error) {
	size, err := paging.Size(req.GetPageSize(), maxListPage, maxListPage)
	if err != nil {
		return nil, err
	}
	after, err := paging.Cursor(req.GetPageToken(), "")
	if err != nil {
		return nil, err
	}
	offered := s.catalog.Offered()
	offered = offered[1+slices.IndexFunc(offered, func(e *otys.Edition) bool { return e.Name == after }):]
	page := &rulesv1.ListEditionsResponse{}
	offered, page.NextPageToken = paging.Cut(offered, size, func(last *otys.Edition) string { return last.Name })
	for _, edition := range offered {
		page.Editions = append(page.Editions, &rulesv1.EditionSummary{Name: edition.Name, Hash: edition.Hash(), BuiltIn: edition == otys.DefaultEdition()})
	}
	return page, nil
}

func (s *editionService) GetEdition(ctx context.Context, req *rulesv1.GetEditionRequest) (*rulesv1.GetEditionResponse, error) {
	var edition *otys.Edition
	var err error
	asked := req.GetHash()
	if asked != "" {
		edition, err = s.catalog.WithHash(ctx, asked)
	} else {
		asked = req.GetName()
		edition, err = s.catalog.Named(asked)
	}
	if errors.Is(err, editions.ErrNotFound) {
		return nil, refusal.EditionNotFound(asked)
	}
	if err != nil {
		return nil, err
	}
	return &rulesv1.GetEditionResponse{Edition: wire.Edition(edition), Hash: edition.Hash(), Json: string(edition.CanonicalJSON())}, nil
}
