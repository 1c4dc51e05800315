// Package api answers the gRPC services of rules: it checks who calls, and turns requests into work for the repository.
package api

import (
	"context"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
	"github.com/otys-online/otys/services/rules/internal/editions"
	"github.com/otys-online/otys/services/rules/internal/hub"
	"github.com/otys-online/otys/services/rules/internal/repository"
	"github.com/otys-online/otys/services/rules/internal/roster"
	"github.com/otys-online/otys/services/rules/internal/store"
)

// Parts is what the handlers work with.
type Parts struct {
	Env      *platform.Env
	Store    *store.Store
	Matches  *repository.Repository
	Hub      *hub.Hub
	Editions *editions.Catalog
	Roster   *roster.Roster
	// HolidayDays is what a person may take in a year.
	HolidayDays int
}

// Register offers the services.
func Register(parts Parts) {
	rulesv1.RegisterMatchServiceServer(parts.Env.Public, newMatchService(parts))
	rulesv1.RegisterCourtesyServiceServer(parts.Env.Public, &courtesyService{Parts: parts})
	rulesv1.RegisterNotebookServiceServer(parts.Env.Public, &notebookService{Parts: parts})
	rulesv1.RegisterEditionServiceServer(parts.Env.Public, &editionService{Parts: parts})
	rulesv1.RegisterOwnEditionServiceServer(parts.Env.Public, &ownEditionService{Parts: parts})
	rulesv1.RegisterInternalEditionServiceServer(parts.Env.Internal, &internalEditionService{Parts: parts})
	rulesv1.RegisterInternalMatchServiceServer(parts.Env.Internal, &internalMatchService{Parts: parts})
	rulesv1.RegisterInternalWaitServiceServer(parts.Env.Internal, &internalWaitService{Parts: parts})
	rulesv1.RegisterInternalSeatServiceServer(parts.Env.Internal, &internalSeatService{Parts: parts})
	rulesv1.RegisterInternalSoloServiceServer(parts.Env.Internal, &internalSoloService{Parts: parts})
}

// view shows a match with its clocks as they stand.
func (p *Parts) view(ctx context.Context, m *match.Match, viewer match.Viewer) *rulesv1.View {
	viewer.Now = p.Env.Now()
	return m.View(viewer, p.Matches.DisplayTime(ctx, m).Uptime)
}

// open returns a match for a viewer, who must own the seat that they name.
func (p *Parts) open(ctx context.Context, id string, viewer match.Viewer) (*match.Match, error) {
	m, err := p.Matches.Get(ctx, id)
	if err != nil {
		return nil, err
	}
	viewer.Now = p.Env.Now()
	return m, m.CheckViewer(viewer)
}

// preview stages a player's moves in the stored position.
func (p *Parts) preview(ctx context.Context, m *match.Match, accountID string, req *rulesv1.PreviewRequest) (*rulesv1.PreviewResponse, error) {
	if err := m.CheckSeat(accountID, req.GetSeat()); err != nil {
		return nil, err
	}
	moves, err := m.ParseMoves(req.GetMoves(), 0)
	if err != nil {
		return nil, err
	}
	play := match.Play{ActorID: accountID, Seat: req.GetSeat(), Seq: req.GetSeq(), Moves: moves}
	return m.Preview(play, req, p.Matches.DisplayTime(ctx, m))
}
