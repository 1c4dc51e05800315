package api

import (
	"context"

	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/identity"
)

func (s internalService) CompareTurns(ctx context.Context, request *scoringv1.CompareTurnsRequest) (*scoringv1.CompareTurnsResponse, error) {
	if err := identity.RequireService(ctx, identity.Lobby); err != nil {
		return nil, err
	}
	if _, err := playerCount(request.GetPlayers()); err != nil {
		return nil, err
	}
	comparison, err := s.evidence.Compare(ctx, request.GetAccountId(), int(request.GetPlayers()))
	return &scoringv1.CompareTurnsResponse{Comparison: comparison}, err
}

func (s internalService) CompareTopPlayers(ctx context.Context, request *scoringv1.CompareTopPlayersRequest) (*scoringv1.CompareTopPlayersResponse, error) {
	if err := identity.RequireService(ctx, identity.Lobby); err != nil {
		return nil, err
	}
	players, err := playerCount(request.GetPlayers())
	if err != nil {
		return nil, err
	}
	comparisons, err := s.evidence.CompareTop(ctx, players)
	return &scoringv1.CompareTopPlayersResponse{Comparisons: comparisons}, err
}

func (s internalService) ListFeedingPairs(ctx context.Context, request *scoringv1.ListFeedingPairsRequest) (*scoringv1.ListFeedingPairsResponse, error) {
	if err := identity.RequireService(ctx, identity.Lobby); err != nil {
		return nil, err
	}
	pairs, examined, err := s.evidence.FeedingPairs(ctx, request.GetAccountId())
	return &scoringv1.ListFeedingPairsResponse{Pairs: pairs, Examined: int32(examined)}, err
}

func (s internalService) ExportJudgedGames(ctx context.Context, request *scoringv1.ExportJudgedGamesRequest) (*scoringv1.ExportJudgedGamesResponse, error) {
	if err := identity.RequireService(ctx, identity.Lobby); err != nil {
		return nil, err
	}
	games, err := s.evidence.Export(ctx, request.GetAccountId())
	return &scoringv1.ExportJudgedGamesResponse{Games: games}, err
}
