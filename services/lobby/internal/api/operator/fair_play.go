package operator

import (
	"context"
	"fmt"
	"slices"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// CompareTurns implements OperatorService.
func (s *service) CompareTurns(ctx context.Context, request *lobbyv1.CompareTurnsRequest) (*lobbyv1.CompareTurnsResponse, error) {
	actor, err := authorise(ctx, s.DB, account.Moderator)
	if err != nil {
		return nil, err
	}
	subject, err := s.findSuspect(ctx, actor, request.GetAccount())
	if err != nil {
		return nil, err
	}
	if subject.IsBot() {
		return nil, refusal.PeopleOnly()
	}
	reply, err := s.scoring.CompareTurns(ctx, &scoringv1.CompareTurnsRequest{AccountId: subject.ID, Players: request.GetPlayers()})
	if err != nil {
		return nil, fmt.Errorf("ask scoring to compare the turns: %w", err)
	}
	return &lobbyv1.CompareTurnsResponse{Account: subject.NamedProto(), Comparison: reply.GetComparison()}, nil
}

// CompareTopPlayers implements OperatorService.
func (s *service) CompareTopPlayers(ctx context.Context, request *lobbyv1.CompareTopPlayersRequest) (*lobbyv1.CompareTopPlayersResponse, error) {
	actor, err := authorise(ctx, s.DB, account.Moderator)
	if err != nil {
		return nil, err
	}
	reply, err := s.scoring.CompareTopPlayers(ctx, &scoringv1.CompareTopPlayersRequest{Players: request.GetPlayers()})
	if err != nil {
		return nil, fmt.Errorf("ask scoring to compare the best players: %w", err)
	}
	response := &lobbyv1.CompareTopPlayersResponse{}
	response.Comparisons, response.Accounts, err = shownTo(ctx, s, actor, reply.GetComparisons(), func(c *scoringv1.TurnComparison) []string {
		return []string{c.GetAccountId()}
	})
	return response, err
}

// ListFeedingPairs implements OperatorService.
func (s *service) ListFeedingPairs(ctx context.Context, request *lobbyv1.ListFeedingPairsRequest) (*lobbyv1.ListFeedingPairsResponse, error) {
	actor, err := authorise(ctx, s.DB, account.Moderator)
	if err != nil {
		return nil, err
	}
	var subject account.Account
	if request.GetAccount() != "" {
		if subject, err = s.findSuspect(ctx, actor, request.GetAccount()); err != nil {
			return nil, err
		}
	}
	reply, err := s.scoring.ListFeedingPairs(ctx, &scoringv1.ListFeedingPairsRequest{AccountId: subject.ID})
	if err != nil {
		return nil, fmt.Errorf("ask scoring for the pairs: %w", err)
	}
	response := &lobbyv1.ListFeedingPairsResponse{Examined: reply.GetExamined()}
	response.Pairs, response.Accounts, err = shownTo(ctx, s, actor, reply.GetPairs(), func(pair *scoringv1.FeedingPair) []string {
		return []string{pair.GetGiverId(), pair.GetTakerId()}
	})
	return response, err
}

// mayExamine keeps the evidence about accounts with a role, and about their bots, from a moderator, as with reports.
func (s *service) mayExamine(ctx context.Context, actor account.Actor, subject account.Account) (bool, error) {
	holder, err := holderOf(ctx, s.DB, subject)
	return actor.Role == account.Operator || holder.Role == account.NoRole, err
}

func (s *service) findSuspect(ctx context.Context, actor account.Actor, idOrName string) (account.Account, error) {
	subject, err := findSubject(ctx, s.DB, idOrName)
	if err != nil {
		return subject, err
	}
	allowed, err := s.mayExamine(ctx, actor, subject)
	if err == nil && !allowed {
		err = refusal.Outranked()
	}
	return subject, err
}

// shownTo returns the items whose accounts the actor may all examine, and those accounts by id.
func shownTo[Item any](ctx context.Context, s *service, actor account.Actor, items []Item, about func(Item) []string) ([]Item, map[string]*lobbyv1.Account, error) {
	var ids []string
	for _, item := range items {
		ids = append(ids, about(item)...)
	}
	found, err := store.Accounts(ctx, s.DB, ids)
	if err != nil {
		return nil, nil, err
	}
	hidden := map[string]bool{}
	for id, subject := range found {
		allowed, err := s.mayExamine(ctx, actor, subject)
		if err != nil {
			return nil, nil, err
		}
		hidden[id] = !allowed
	}
	items = slices.DeleteFunc(items, func(item Item) bool {
		return slices.ContainsFunc(about(item), func(id string) bool { return hidden[id] })
	})
	named := map[string]*lobbyv1.Account{}
	for _, item := range items {
		for _, id := range about(item) {
			named[id] = found[id].NamedProto()
		}
	}
	return items, named, nil
}

// ExportJudgedGames exports how an account's turns compared with the hard bot's, in the games that were judged.
func ExportJudgedGames(scoring scoringv1.InternalScoringServiceClient) accounts.Exporter {
	return func(ctx context.Context, accountID string) (any, error) {
		reply, err := scoring.ExportJudgedGames(ctx, &scoringv1.ExportJudgedGamesRequest{AccountId: accountID})
		return accounts.ExportAll(reply.GetGames()), err
	}
}
