package botaccounts

import (
	"context"
	"fmt"
	"time"

	"github.com/otys-online/otys/internal/housebot"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const callTimeout = 3 * time.Second

// ListBots implements BotAccountService.
func (s *service) ListBots(ctx context.Context, request *lobbyv1.ListBotsRequest) (*lobbyv1.ListBotsResponse, error) {
	page, err := paging.Parse(request)
	if err != nil {
		return nil, err
	}
	response := &lobbyv1.ListBotsResponse{}
	if request.GetPageToken() == "" {
		house, err := s.tables.OfferedHouseBots(ctx)
		if err != nil {
			return nil, err
		}
		for _, bot := range house {
			response.Bots = append(response.Bots, &lobbyv1.ListedBot{Account: bot.Proto()})
		}
	}
	botIDs, err := s.connectedAfter(ctx, page.After.ID)
	if err != nil {
		return nil, err
	}
	botIDs, response.NextPageToken = paging.Cut(botIDs, page.Size, func(last string) paging.Position { return paging.Position{ID: last} })
	remote, err := s.describe(ctx, botIDs)
	if err != nil {
		return nil, err
	}
	response.Bots = append(response.Bots, remote...)
	s.addRatings(ctx, response.GetBots())
	return response, nil
}

// connectedAfter returns the connected remote bots whose ids follow the one given, in order.
func (s *service) connectedAfter(ctx context.Context, lastID string) ([]string, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	connected, err := s.rules.ListConnectedBots(ctx, &rulesv1.ListConnectedBotsRequest{})
	if err != nil {
		return nil, fmt.Errorf("list the connected bots: %w", err)
	}
	var botIDs []string
	for _, bot := range connected.GetBots() {
		if bot.GetAccountId() > lastID && !housebot.Is(bot.GetAccountId()) {
			botIDs = append(botIDs, bot.GetAccountId())
		}
	}
	return botIDs, nil
}

func (s *service) describe(ctx context.Context, botIDs []string) ([]*lobbyv1.ListedBot, error) {
	presences, err := s.tables.Presences(ctx, botIDs)
	if err != nil {
		return nil, err
	}
	bots, err := store.Accounts(ctx, s.DB, botIDs)
	if err != nil {
		return nil, err
	}
	var authorIDs []string
	for _, bot := range bots {
		authorIDs = append(authorIDs, bot.AuthorID)
	}
	authors, err := store.Accounts(ctx, s.DB, authorIDs)
	var listed []*lobbyv1.ListedBot
	for _, id := range botIDs {
		if bot, presence := bots[id], presences[id]; presence != nil && bot.Kind == account.RemoteBot && bot.Active() {
			listed = append(listed, &lobbyv1.ListedBot{
				Account: bot.Proto(), Author: authors[bot.AuthorID].Proto(),
				Capacity: int32(presence.Capacity), Playing: int32(presence.Matches), Asks: presence.Asks,
			})
		}
	}
	return listed, err
}

// addRatings leaves the bots without ratings if scoring is down.
func (s *service) addRatings(ctx context.Context, bots []*lobbyv1.ListedBot) {
	request := &scoringv1.GetRatingsRequest{}
	byID := map[string]*lobbyv1.ListedBot{}
	for _, bot := range bots {
		byID[bot.GetAccount().GetId()] = bot
		request.AccountIds = append(request.AccountIds, bot.GetAccount().GetId())
	}
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	known, _ := s.scoring.GetRatings(ctx, request)
	for _, account := range known.GetAccounts() {
		bot := byID[account.GetAccountId()]
		for _, rating := range account.GetRatings() {
			if rating.GetGames() > 0 || housebot.Is(account.GetAccountId()) {
				bot.Ratings = append(bot.Ratings, &lobbyv1.BotRating{
					Players: rating.GetPlayers(), Rating: rating.GetRating(), Provisional: rating.GetProvisional(),
				})
			}
		}
	}
}
