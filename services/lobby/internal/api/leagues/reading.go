package leagues

import (
	"context"
	"slices"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/domain/league"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// GetLeague implements LeagueService.
func (s *Service) GetLeague(ctx context.Context, request *lobbyv1.GetLeagueRequest) (*lobbyv1.GetLeagueResponse, error) {
	details, err := s.details(ctx, request.GetLeagueId())
	return &lobbyv1.GetLeagueResponse{Details: details}, err
}

// ListDivisionPlans implements LeagueService.
func (s *Service) ListDivisionPlans(context.Context, *lobbyv1.ListDivisionPlansRequest) (*lobbyv1.ListDivisionPlansResponse, error) {
	return &lobbyv1.ListDivisionPlansResponse{Plans: s.plans}, nil
}

// ListLeagues implements LeagueService.
func (s *Service) ListLeagues(ctx context.Context, request *lobbyv1.ListLeaguesRequest) (*lobbyv1.ListLeaguesResponse, error) {
	page, err := paging.Parse(request)
	if err != nil {
		return nil, err
	}
	var accountID string
	if request.GetMine() {
		caller, err := identity.RequireAccount(ctx)
		if err != nil {
			return nil, err
		}
		accountID = caller.AccountID
	}
	found, err := store.ListLeagues(ctx, s.DB, page, request.GetClosed(), accountID)
	if err != nil {
		return nil, err
	}
	found, nextToken := paging.Cut(found, page.Size, func(last *league.League) paging.Position {
		return paging.Position{Order: last.Created.UnixMilli(), ID: last.ID}
	})
	described, err := s.describeList(ctx, found, identity.From(ctx))
	return &lobbyv1.ListLeaguesResponse{Leagues: described, NextPageToken: nextToken}, err
}

// ListLeagueSeasons implements LeagueService.
func (s *Service) ListLeagueSeasons(ctx context.Context, request *lobbyv1.ListLeagueSeasonsRequest) (*lobbyv1.ListLeagueSeasonsResponse, error) {
	page, err := paging.Parse(request)
	if err != nil {
		return nil, err
	}
	l, err := store.League(ctx, s.DB, request.GetLeagueId())
	if err != nil {
		return nil, err
	}
	seasons, err := store.EndedSeasons(ctx, s.DB, l.ID, page.After.Order, page.Size+1)
	if err != nil {
		return nil, err
	}
	response := &lobbyv1.ListLeagueSeasonsResponse{}
	seasons, response.NextPageToken = paging.Cut(seasons, page.Size, func(last store.EndedSeason) paging.Position { return paging.Position{Order: last.Number, ID: l.ID} })
	response.Seasons, err = s.describeSeasons(ctx, seasons)
	return response, err
}

func (s *Service) describeSeasons(ctx context.Context, seasons []store.EndedSeason) (described []*lobbyv1.LeagueSeason, err error) {
	var winnerIDs []string
	for _, season := range seasons {
		for _, division := range season.Divisions {
			winnerIDs = append(winnerIDs, division.WinnerIDs...)
		}
	}
	known, err := store.Accounts(ctx, s.DB, winnerIDs)
	for _, season := range seasons {
		next := &lobbyv1.LeagueSeason{Number: int32(season.Number), StartTime: timestamppb.New(season.Started), EndTime: timestamppb.New(season.Ended)}
		for i, division := range season.Divisions {
			next.Divisions = append(next.Divisions, &lobbyv1.LeagueSeasonDivision{Number: int32(i + 1), TournamentId: division.TournamentID})
			for _, id := range division.WinnerIDs {
				next.Divisions[i].Winners = append(next.Divisions[i].Winners, known[id].Proto())
			}
		}
		described = append(described, next)
	}
	return described, err
}

// Export is an accounts.Exporter: it gives the leagues that an account runs or has a part in. Its divisions are among its tournaments.
func (s *Service) Export(ctx context.Context, accountID string) (any, error) {
	var leagues []*league.League
	for _, closed := range []bool{false, true} {
		found, err := store.ListLeagues(ctx, s.DB, paging.First(accounts.MaxExported), closed, accountID)
		if err != nil {
			return nil, err
		}
		leagues = slices.Concat(leagues, found)
	}
	described, err := s.describeList(ctx, leagues[:min(len(leagues), accounts.MaxExported)], identity.Caller{AccountID: accountID})
	return accounts.ExportAll(described), err
}
