package api

import (
	"context"

	"github.com/otys-online/otys/internal/housebot"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/hints"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

type internalSeatService struct {
	rulesv1.UnimplementedInternalSeatServiceServer
	Parts
}

func (s *internalSeatService) ListHouseTurns(ctx context.Context, req *rulesv1.ListHouseTurnsRequest) (*rulesv1.ListHouseTurnsResponse, error) {
	if err := identity.RequireService(ctx, identity.Bots); err != nil {
		return nil, err
	}
	size, err := paging.Size(req.GetPageSize(), internalPage, maxInternalPage)
	if err != nil {
		return nil, err
	}
	after, err := paging.Cursor(req.GetPageToken(), "")
	if err != nil {
		return nil, err
	}
	turns, err := s.Store.HouseTurns(ctx, after, size+1)
	if err != nil {
		return nil, err
	}
	page := &rulesv1.ListHouseTurnsResponse{}
	page.Turns, page.NextPageToken = paging.Cut(turns, size, (*rulesv1.HouseTurn).GetMatchId)
	return page, nil
}

func (s *internalSeatService) GetHouseTurn(ctx context.Context, req *rulesv1.GetHouseTurnRequest) (*rulesv1.GetHouseTurnResponse, error) {
	if err := identity.RequireService(ctx, identity.Bots); err != nil {
		return nil, err
	}
	m, err := s.Matches.Get(ctx, req.GetMatchId())
	if err != nil {
		return nil, err
	}
	awaited := m.Wait().AccountID
	if !housebot.IsBuiltIn(awaited) {
		return nil, refusal.NoHouseTurn()
	}
	turn := &rulesv1.GetHouseTurnResponse{View: s.view(ctx, m, match.Viewer{AccountID: awaited})}
	if m.Day() == "" {
		return turn, nil
	}
	deal, err := s.Store.DailyDeal(ctx, m.Day())
	turn.Seed = uint64(deal.BotSeed)
	return turn, err
}

func (s *internalSeatService) PlayHouseTurn(ctx context.Context, req *rulesv1.PlayHouseTurnRequest) (*rulesv1.PlayHouseTurnResponse, error) {
	if err := identity.RequireService(ctx, identity.Bots); err != nil {
		return nil, err
	}
	if !housebot.IsBuiltIn(req.GetBotId()) {
		return nil, refusal.NoHouseTurn()
	}
	// A stand-in owns no seat; the match refuses any bot that does not control the one to move.
	anyMatch := func(*match.Header) error { return nil }
	m, err := s.Matches.Play(ctx, req.GetMatchId(), match.Play{ActorID: req.GetBotId(), Seq: req.GetSeq()}, req.GetMoves(), anyMatch)
	if err != nil {
		return nil, err
	}
	view := s.view(ctx, m, match.Viewer{AccountID: req.GetBotId()})
	return &rulesv1.PlayHouseTurnResponse{View: view}, nil
}

func (s *internalSeatService) GetHintView(ctx context.Context, req *rulesv1.GetHintViewRequest) (*rulesv1.GetHintViewResponse, error) {
	if err := identity.RequireService(ctx, identity.Bots); err != nil {
		return nil, err
	}
	m, err := s.Matches.Get(ctx, req.GetMatchId())
	if err != nil {
		return nil, err
	}
	if err := m.CheckSeat(req.GetAccountId(), 0); err != nil {
		return nil, err
	}
	if !hints.Allowed(m.Info, req.GetAccountId()) {
		return nil, refusal.NoHints()
	}
	preview, err := s.preview(ctx, m, req.GetAccountId(), &rulesv1.PreviewRequest{Seq: req.GetSeq(), Moves: req.GetMoves()})
	return &rulesv1.GetHintViewResponse{View: preview.GetView()}, err
}
