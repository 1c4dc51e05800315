package tournaments

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// allStates has a bit for every state.
const allStates = -1

// GetTournament implements TournamentService.
func (s *Service) GetTournament(ctx context.Context, request *lobbyv1.GetTournamentRequest) (*lobbyv1.GetTournamentResponse, error) {
	details, err := s.details(ctx, request.GetTournamentId())
	return &lobbyv1.GetTournamentResponse{Details: details}, err
}

// ListTournaments implements TournamentService.
func (s *Service) ListTournaments(ctx context.Context, request *lobbyv1.ListTournamentsRequest) (*lobbyv1.ListTournamentsResponse, error) {
	page, err := paging.Parse(request)
	if err != nil {
		return nil, err
	}
	states, err := stateBits(request.GetStates())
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
	found, err := store.ListTournaments(ctx, s.DB, page, states, accountID)
	if err != nil {
		return nil, err
	}
	found, nextToken := paging.Cut(found, page.Size, func(last tournament.Summary) paging.Position {
		return paging.Position{Order: last.Created.UnixMilli(), ID: last.ID}
	})
	described, err := s.describeSummaries(ctx, found)
	return &lobbyv1.ListTournamentsResponse{Tournaments: described, NextPageToken: nextToken}, err
}

func stateBits(states []lobbyv1.TournamentState) (int64, error) {
	if len(states) == 0 {
		return allStates, nil
	}
	var bits int64
	for _, state := range states {
		if state < tournament.SignUp || state > tournament.Cancelled {
			return 0, refusal.UnknownValue("states")
		}
		bits |= 1 << state
	}
	return bits, nil
}

// ExportEntered is an accounts.Exporter: it gives the latest tournaments that an account runs or has entered.
func (s *Service) ExportEntered(ctx context.Context, accountID string) (any, error) {
	found, err := store.ListTournaments(ctx, s.DB, paging.First(accounts.MaxExported), allStates, accountID)
	if err != nil {
		return nil, err
	}
	described, err := s.describeSummaries(ctx, found[:min(len(found), accounts.MaxExported)])
	return accounts.ExportAll(described), err
}
