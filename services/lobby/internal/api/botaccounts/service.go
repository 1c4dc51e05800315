// Package botaccounts lets authors make bots and their tokens, and lists the bots that can be seated.
package botaccounts

import (
	"context"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/api/tables"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/names"
	"github.com/otys-online/otys/services/lobby/internal/quota"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	maxBots   = 20
	maxTokens = 10
)

// Service is BotAccountService.
type Service struct {
	lobbyv1.UnimplementedBotAccountServiceServer
	DB         *sqldb.DB
	Store      accounts.Store
	Limiter    *quota.Limiter
	Departures *accounts.Departures
	Tables     *tables.Service
	Rules      rulesv1.InternalMatchServiceClient
	Scoring    scoringv1.InternalScoringServiceClient
}

// CreateBot implements BotAccountService.
func (s *Service) CreateBot(ctx context.Context, request *lobbyv1.CreateBotRequest) (*lobbyv1.CreateBotResponse, error) {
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
		author, err := accounts.Caller(ctx, tx)
		if err != nil {
			return err
		}
		if bots, err := store.BotsOf(ctx, tx, author.ID); err != nil {
			return err
		} else if len(bots) >= maxBots {
			return refusal.TooManyBots(maxBots)
		}
		bot, err := s.Store.Create(ctx, tx, request.GetName(), author.ID)
		if err != nil {
			return err
		}
		response.Account = bot.Proto()
		response.TokenId, response.BotToken, err = s.Store.IssueToken(ctx, tx, bot.ID, "")
		return err
	})
}

// ListMyBots implements BotAccountService.
func (s *Service) ListMyBots(ctx context.Context, _ *lobbyv1.ListMyBotsRequest) (*lobbyv1.ListMyBotsResponse, error) {
	author, err := accounts.CallingPerson(ctx, s.DB)
	if err != nil {
		return nil, err
	}
	bots, err := store.BotsOf(ctx, s.DB, author.ID)
	if err != nil {
		return nil, err
	}
	presences, _ := s.Tables.Presences(ctx, idsOf(bots)) // While rules is away no bot is connected, and tokens must stay revocable.
	response := &lobbyv1.ListMyBotsResponse{}
	for _, bot := range bots {
		tokens, err := accounts.TokensOf(ctx, s.DB, bot.ID)
		if err != nil {
			return nil, err
		}
		own := &lobbyv1.OwnBot{Account: bot.Proto(), Connected: presences[bot.ID] != nil}
		for _, token := range tokens {
			own.Tokens = append(own.Tokens, &lobbyv1.BotToken{
				Id: token.ID, Label: token.Label, CreateTime: timestamppb.New(token.Created), UseTime: timestamppb.New(token.Used),
			})
		}
		response.Bots = append(response.Bots, own)
	}
	return response, nil
}

// CreateBotToken implements BotAccountService.
func (s *Service) CreateBotToken(ctx context.Context, request *lobbyv1.CreateBotTokenRequest) (*lobbyv1.CreateBotTokenResponse, error) {
	response := &lobbyv1.CreateBotTokenResponse{}
	return response, s.changeOwnBot(ctx, request.GetBotId(), func(tx *sqldb.Tx, bot account.Account) error {
		label, err := names.Label(request.GetLabel())
		if err != nil {
			return err
		}
		if tokens, err := accounts.TokensOf(ctx, tx, bot.ID); err != nil {
			return err
		} else if len(tokens) >= maxTokens {
			return refusal.TooManyBotTokens(maxTokens)
		}
		response.TokenId, response.BotToken, err = s.Store.IssueToken(ctx, tx, bot.ID, label)
		return err
	})
}

// RevokeBotToken implements BotAccountService.
func (s *Service) RevokeBotToken(ctx context.Context, request *lobbyv1.RevokeBotTokenRequest) (*lobbyv1.RevokeBotTokenResponse, error) {
	return &lobbyv1.RevokeBotTokenResponse{}, s.changeOwnBot(ctx, request.GetBotId(), func(tx *sqldb.Tx, bot account.Account) error {
		revoked, err := s.Store.RevokeToken(ctx, tx, bot.ID, request.GetTokenId())
		if err == nil && !revoked {
			return refusal.TokenNotFound()
		}
		return err
	})
}

// DeleteBot implements BotAccountService.
func (s *Service) DeleteBot(ctx context.Context, request *lobbyv1.DeleteBotRequest) (*lobbyv1.DeleteBotResponse, error) {
	if err := s.changeOwnBot(ctx, request.GetBotId(), func(tx *sqldb.Tx, bot account.Account) error {
		return s.Store.Delete(ctx, tx, bot.ID)
	}); err != nil {
		return nil, err
	}
	s.Departures.Hasten(ctx, request.GetBotId())
	return &lobbyv1.DeleteBotResponse{}, nil
}

func (s *Service) changeOwnBot(ctx context.Context, botID string, change func(*sqldb.Tx, account.Account) error) error {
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
