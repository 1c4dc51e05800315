package api

import (
	"context"
	"errors"
	"slices"

	"github.com/otys-online/otys/internal/gamefile"
	"github.com/otys-online/otys/internal/wire"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/rules/internal/editions"
)

type editionService struct {
	rulesv1.UnimplementedEditionServiceServer
	Parts
}

func (s *editionService) ListEditions(ctx context.Context, req *rulesv1.ListEditionsRequest) (*rulesv1.ListEditionsResponse, error) {
	size, err := paging.Size(req.GetPageSize(), maxListPage, maxListPage)
	if err != nil {
		return nil, err
	}
	after, err := paging.Cursor(req.GetPageToken(), "")
	if err != nil {
		return nil, err
	}
	offered, _, err := s.Editions.List(ctx)
	if err != nil {
		return nil, err
	}
	offered = offered[1+slices.IndexFunc(offered, func(e *rulesv1.EditionSummary) bool { return e.Name == after }):]
	page := &rulesv1.ListEditionsResponse{}
	page.Editions, page.NextPageToken = paging.Cut(offered, size, (*rulesv1.EditionSummary).GetName)
	return page, nil
}

func (s *editionService) GetEdition(ctx context.Context, req *rulesv1.GetEditionRequest) (*rulesv1.GetEditionResponse, error) {
	edition, err := s.asked(ctx, req)
	if err != nil {
		return nil, err
	}
	return &rulesv1.GetEditionResponse{Edition: wire.Edition(edition), Hash: edition.Hash(), Json: string(edition.CanonicalJSON())}, nil
}

func (s *editionService) asked(ctx context.Context, req *rulesv1.GetEditionRequest) (*otys.Edition, error) {
	if req.GetHash() == "" {
		entry, err := s.named(ctx, req.GetName(), req.GetDefaultEdition())
		return entry.Edition, err
	}
	edition, err := s.Editions.WithHash(ctx, req.GetHash())
	if errors.Is(err, editions.ErrNotFound) {
		err = refusal.EditionNotFound(req.GetHash())
	}
	return edition, err
}

// named is the catalog's Named, with a refusal for an edition that is not there.
func (p *Parts) named(ctx context.Context, name string, orDefault bool) (editions.Entry, error) {
	entry, err := p.Editions.Named(ctx, name, orDefault)
	if errors.Is(err, editions.ErrNotFound) {
		err = refusal.EditionNotFound(name)
	}
	return entry, err
}

func (s *editionService) GetEditionFile(ctx context.Context, req *rulesv1.GetEditionFileRequest) (*rulesv1.GetEditionFileResponse, error) {
	components, err := s.componentsOf(ctx, req)
	if err != nil {
		return nil, err
	}
	text, err := gamefile.EditionText(components, false)
	return &rulesv1.GetEditionFileResponse{Text: text}, err
}

func (s *editionService) componentsOf(ctx context.Context, req *rulesv1.GetEditionFileRequest) (*otys.Components, error) {
	if req.GetOwnEditionId() != "" {
		own, err := s.callersEdition(ctx, req.GetOwnEditionId())
		if err != nil {
			return nil, err
		}
		return wire.ParseComponents(own.GetDraft())
	}
	entry, err := s.named(ctx, req.GetName(), false)
	if err != nil {
		return nil, err
	}
	return &entry.Edition.Components, nil
}
