package api

import (
	"context"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/scoring/internal/api/evidence"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

const maxAccountsAsked = 1000

// internalService is the InternalScoringService, which only the lobby may call.
type internalService struct {
	scoringv1.UnimplementedInternalScoringServiceServer
	public   *service
	evidence *evidence.Evidence
}

func (s internalService) GetRatings(ctx context.Context, request *scoringv1.GetRatingsRequest) (*scoringv1.GetRatingsResponse, error) {
	if err := identity.RequireService(ctx, identity.Lobby); err != nil {
		return nil, err
	}
	if len(request.GetAccountIds()) > maxAccountsAsked {
		return nil, refusal.TooManyAccountIds(maxAccountsAsked)
	}
	stored, err := store.LiveStandings(ctx, s.public.db, store.AllTime, request.GetAccountIds())
	if err != nil {
		return nil, err
	}
	added, err := s.public.directory.AddedHouseBotsAmong(ctx, request.GetAccountIds()...)
	if err != nil {
		return nil, err
	}
	byAccount := map[string][]store.Standing{}
	for _, standing := range stored {
		byAccount[standing.AccountID] = append(byAccount[standing.AccountID], standing)
	}
	reply := &scoringv1.GetRatingsResponse{}
	for _, id := range request.GetAccountIds() {
		account := &scoringv1.AccountRatings{AccountId: id}
		for players := minPlayers; players <= maxPlayers; players++ {
			account.Ratings = append(account.Ratings, s.public.rating(s.public.standingOf(id, players, byAccount[id], added)))
		}
		reply.Accounts = append(reply.Accounts, account)
	}
	return reply, nil
}

func (s internalService) AssessTable(ctx context.Context, request *scoringv1.AssessTableRequest) (*scoringv1.AssessTableResponse, error) {
	if err := identity.RequireService(ctx, identity.Lobby); err != nil {
		return nil, err
	}
	players, err := playerCount(request.GetPlayers())
	if err != nil {
		return nil, err
	}
	if len(request.GetSeats()) > players {
		return nil, refusal.TooManyAccountIds(players)
	}
	info := &rulesv1.MatchInfo{Players: request.GetSeats(), Options: request.GetOptions(), Rated: request.GetRated()}
	outlook, err := s.public.ledger.Assess(ctx, info, players)
	return &scoringv1.AssessTableResponse{Outlook: outlook}, err
}

func (s internalService) VoidResult(ctx context.Context, request *scoringv1.VoidResultRequest) (*scoringv1.VoidResultResponse, error) {
	if err := identity.RequireService(ctx, identity.Lobby); err != nil {
		return nil, err
	}
	game, err := s.public.findGame(ctx, request.GetMatchId(), false)
	if err != nil {
		return nil, err
	}
	return &scoringv1.VoidResultResponse{}, s.public.ledger.Void(ctx, game.MatchID)
}

func (s internalService) RebuildRatings(ctx context.Context, request *scoringv1.RebuildRatingsRequest) (*scoringv1.RebuildRatingsResponse, error) {
	if err := identity.RequireService(ctx, identity.Lobby); err != nil {
		return nil, err
	}
	results, err := s.public.ledger.Rebuild(ctx, request.GetUseCurrentSettings())
	return &scoringv1.RebuildRatingsResponse{Results: results}, err
}
