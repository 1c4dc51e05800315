package tournaments

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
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
	found, err := s.list(ctx, page, states, accountID)
	if err != nil {
		return nil, err
	}
	found, nextToken := paging.Cut(found, page.Size, func(last summary) paging.Position {
		return paging.Position{Order: last.created.UnixMilli(), ID: last.id}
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
		if state < signUp || state > cancelled {
			return 0, refusal.UnknownValue("states")
		}
		bits |= 1 << state
	}
	return bits, nil
}

// list fetches a page and one more. With an account, it keeps to those that it runs, or that it or its bots have entered.
func (s *Service) list(ctx context.Context, page paging.Page, states int64, accountID string) ([]summary, error) {
	const inStates = "(created_at, id) < ($1, $2) AND (CAST($3 AS BIGINT) >> CAST(state AS INTEGER)) & 1 = 1"
	const order = " ORDER BY created_at DESC, id DESC LIMIT $4"
	if accountID == "" {
		return selectSummaries(ctx, s.db, inStates+order, page.After.Order, page.After.ID, states, page.Size+1)
	}
	bots, err := store.BotsOf(ctx, s.db, accountID)
	if err != nil {
		return nil, err
	}
	entrantIDs := []string{accountID}
	for _, bot := range bots {
		entrantIDs = append(entrantIDs, bot.ID)
	}
	return selectSummaries(ctx, s.db, inStates+
		" AND (organiser_id = $5 OR id IN (SELECT tournament_id FROM tournament_entrants WHERE account_id "+sqldb.In(s.db, "$6")+"))"+order,
		page.After.Order, page.After.ID, states, page.Size+1, accountID, sqldb.List(entrantIDs))
}

// ExportEntered is an accounts.Exporter: it gives the latest tournaments that an account runs or has entered.
func (s *Service) ExportEntered(ctx context.Context, accountID string) (any, error) {
	found, err := s.list(ctx, paging.First(accounts.MaxExported), allStates, accountID)
	if err != nil {
		return nil, err
	}
	described, err := s.describeSummaries(ctx, found[:min(len(found), accounts.MaxExported)])
	return accounts.ExportAll(described), err
}
