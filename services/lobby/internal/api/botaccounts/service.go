// Package botaccounts lets authors make bots and their tokens, and lists the bots that can be seated.
package botaccounts

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/api/tables"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/quota"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const maxBots = 20

type service struct {
	lobbyv1.UnimplementedBotAccountServiceServer
	api.Shared
	accounts *accounts.Service
	tables   *tables.Service
	rules    rulesv1.InternalMatchServiceClient
	scoring  scoringv1.InternalScoringServiceClient
}

// New returns BotAccountService.
func New(shared api.Shared, accounts *accounts.Service, tables *tables.Service) lobbyv1.BotAccountServiceServer {
	return &service{
		Shared: shared, accounts: accounts, tables: tables,
		rules:   rulesv1.NewInternalMatchServiceClient(shared.Env.Dial(identity.Rules)),
		scoring: scoringv1.NewInternalScoringServiceClient(shared.Env.Dial(identity.Scoring)),
	}
}

// CreateBot implements BotAccountService.
func (s *service) CreateBot(ctx context.Context, request *lobbyv1.CreateBotRequest) (*lobbyv1.CreateBotResponse, error) {
	if _, err := accounts.CallingPerson(ctx, s.DB); err != nil {
		return nil, err
	}
	if request.GetName() == "" {
		return nil, refusal.NameEmpty()
	}
	if err := s.Limiter.Take(ctx, quota.AccountsByAddress.For(quota.Address(ctx))); err != nil {
		return nil, err
	}
	response := &lobbyv1.CreateBotResponse{}
	return response, s.DB.Tx(ctx, func(tx *sqldb.Tx) error {
		author, err := accounts.CallingPerson(ctx, tx)
		if err != nil {
			return err
		}
		// A new bot's name could say what its author may not.
		if err := author.CheckNotMuted(s.Env.Now()); err != nil {
			return err
		}
		if bots, err := store.BotsOf(ctx, tx, author.ID); err != nil {
			return err
		} else if len(bots) >= maxBots {
			return refusal.TooManyBots(maxBots)
		}
		bot, err := s.accounts.AddBot(ctx, tx, request.GetName(), author.ID)
		if err != nil {
			return err
		}
		response.Account = bot.Proto()
		response.TokenId, response.BotToken, err = s.accounts.IssueBotToken(ctx, tx, bot, request.GetTokenLabel())
		return err
	})
}

// ListMyBots implements BotAccountService.
func (s *service) ListMyBots(ctx context.Context, _ *lobbyv1.ListMyBotsRequest) (*lobbyv1.ListMyBotsResponse, error) {
	author, err := accounts.CallingPerson(ctx, s.DB)
	if err != nil {
		return nil, err
	}
	bots, err := store.BotsOf(ctx, s.DB, author.ID)
	if err != nil {
		return nil, err
	}
	// If rules is down, list the bots as disconnected, so that their tokens can still be revoked.
	presences, _ := s.tables.Presences(ctx, idsOf(bots))
	response := &lobbyv1.ListMyBotsResponse{}
	for _, bot := range bots {
		tokens, err := s.accounts.BotTokens(ctx, bot.ID)
		if err != nil {
			return nil, err
		}
		response.Bots = append(response.Bots, &lobbyv1.OwnBot{Account: bot.Proto(), Tokens: tokens, Connected: presences[bot.ID] != nil})
	}
	return response, nil
}

// CreateBotToken implements BotAccountService.
func (s *service) CreateBotToken(ctx context.Context, request *lobbyv1.CreateBotTokenRequest) (*lobbyv1.CreateBotTokenResponse, error) {
	response := &lobbyv1.CreateBotTokenResponse{}
	return response, s.changeOwnBot(ctx, request.GetBotId(), func(tx *sqldb.Tx, bot account.Account) (err error) {
		response.TokenId, response.BotToken, err = s.accounts.IssueBotToken(ctx, tx, bot, request.GetLabel())
		return err
	})
}

// RevokeBotToken implements BotAccountService.
func (s *service) RevokeBotToken(ctx context.Context, request *lobbyv1.RevokeBotTokenRequest) (*lobbyv1.RevokeBotTokenResponse, error) {
	return &lobbyv1.RevokeBotTokenResponse{}, s.changeOwnBot(ctx, request.GetBotId(), func(tx *sqldb.Tx, bot account.Account) error {
		return s.accounts.RevokeBotToken(ctx, tx, bot.ID, request.GetTokenId())
	})
}

// DeleteBot implements BotAccountService.
func (s *service) DeleteBot(ctx context.Context, request *lobbyv1.DeleteBotRequest) (*lobbyv1.DeleteBotResponse, error) {
	if err := s.changeOwnBot(ctx, request.GetBotId(), func(tx *sqldb.Tx, bot account.Account) error {
		return s.accounts.Delete(ctx, tx, bot.ID)
	}); err != nil {
		return nil, err
	}
	s.accounts.WithdrawNow(ctx, request.GetBotId())
	return &lobbyv1.DeleteBotResponse{}, nil
}

func (s *service) changeOwnBot(ctx context.Context, botID string, change func(*sqldb.Tx, account.Account) error) error {
	return s.DB.Tx(ctx, func(tx *sqldb.Tx) error {
		author, err := accounts.CallingPerson(ctx, tx)
		if err != nil {
			return err
		}
		bot, err := store.Account(ctx, tx, botID)
		switch {
		case err != nil:
			return err
		case bot.AuthorID != author.ID:
			return refusal.NotYourBot()
		case bot.Deleted:
			return refusal.AccountNotFound(botID)
		}
		return change(tx, bot)
	})
}

func idsOf(bots []account.Account) []string {
	ids := make([]string, len(bots))
	for i, bot := range bots {
		ids[i] = bot.ID
	}
	return ids
}
