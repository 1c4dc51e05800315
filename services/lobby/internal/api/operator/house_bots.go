package operator

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/otys-online/otys/internal/housebot"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/fields"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	maxHouseBots   = 20
	minFixedRating = 100
	maxFixedRating = 4000
	maxDescription = 200
)

func checkHouseBot(bot account.Account) error {
	if bot.Name == "" { // The lobby would make one up.
		return refusal.NameEmpty()
	}
	return cmp.Or(fields.CheckRange("rating", bot.FixedRating, minFixedRating, maxFixedRating), fields.CheckLine("description", bot.Description, maxDescription))
}

// AddHouseBot implements OperatorService.
func (s *service) AddHouseBot(ctx context.Context, request *lobbyv1.AddHouseBotRequest) (*lobbyv1.AddHouseBotResponse, error) {
	response := &lobbyv1.AddHouseBotResponse{}
	action := &lobbyv1.OperatorAction{Action: "house-bot add", Reason: request.GetReason(), Detail: fmt.Sprint(request.GetRating())}
	_, err := s.act(ctx, account.Operator, action, func(tx *sqldb.Tx, _ account.Actor) (err error) {
		bot := account.Account{Name: request.GetName(), FixedRating: request.GetRating(), Description: strings.TrimSpace(request.GetDescription())}
		if err := checkHouseBot(bot); err != nil {
			return err
		}
		if others, err := store.AddedHouseBots(ctx, tx); err != nil {
			return err
		} else if len(others) >= maxHouseBots {
			return refusal.TooManyHouseBots(maxHouseBots)
		}
		if err := s.accounts.AddHouseBot(ctx, tx, &bot); err != nil {
			return err
		}
		action.Subject, response.Account = bot.ID, bot.Proto()
		response.TokenId, response.Token, err = s.accounts.IssueBotToken(ctx, tx, bot, request.GetTokenLabel())
		return err
	})
	return response, err
}

// ListHouseBots implements OperatorService.
func (s *service) ListHouseBots(ctx context.Context, _ *lobbyv1.ListHouseBotsRequest) (*lobbyv1.ListHouseBotsResponse, error) {
	if _, err := authorise(ctx, s.DB, account.Operator); err != nil {
		return nil, err
	}
	// If rules is down, the bots are listed without workers, so that their tokens can still be revoked.
	bots, workers, err := s.tables.AddedHouseBots(ctx)
	if len(bots) == 0 && err != nil {
		return nil, err
	}
	response := &lobbyv1.ListHouseBotsResponse{}
	for _, bot := range bots {
		tokens, err := s.accounts.BotTokens(ctx, bot.ID)
		if err != nil {
			return nil, err
		}
		response.Bots = append(response.Bots, &lobbyv1.AddedHouseBot{
			Account: bot.Proto(), Tokens: tokens, Workers: workers[bot.ID].GetWorkers(), Playing: workers[bot.ID].GetMatches(),
		})
	}
	return response, nil
}

// UpdateHouseBot implements OperatorService.
func (s *service) UpdateHouseBot(ctx context.Context, request *lobbyv1.UpdateHouseBotRequest) (*lobbyv1.UpdateHouseBotResponse, error) {
	response := &lobbyv1.UpdateHouseBotResponse{}
	action := &lobbyv1.OperatorAction{Action: "house-bot set"}
	return response, s.actOnHouseBot(ctx, action, request, func(tx *sqldb.Tx, old account.Account) error {
		bot := old
		if request.Name != nil {
			bot.Name = request.GetName().GetValue()
		}
		if request.Rating != nil {
			bot.FixedRating = request.GetRating().GetValue()
		}
		if request.Description != nil {
			bot.Description = strings.TrimSpace(request.GetDescription().GetValue())
		}
		if err := checkHouseBot(bot); err != nil {
			return err
		}
		askedName := bot.Name
		bot.Name = old.Name
		if err := s.accounts.SetName(ctx, tx, &bot, askedName); err != nil {
			return err
		}
		if response.Account, action.Detail = bot.Proto(), describeChanges(old, bot); bot == old {
			return errDoneBefore
		}
		return s.accounts.SaveHouseBot(ctx, tx, bot)
	})
}

func describeChanges(old, bot account.Account) string {
	var changes []string
	if bot.Name != old.Name {
		changes = append(changes, fmt.Sprintf("%s → %s", old.Name, bot.Name))
	}
	if bot.FixedRating != old.FixedRating {
		changes = append(changes, fmt.Sprintf("%d → %d", old.FixedRating, bot.FixedRating))
	}
	if bot.Description != old.Description {
		changes = append(changes, "“"+bot.Description+"”")
	}
	return strings.Join(changes, ", ")
}

// CreateHouseBotToken implements OperatorService.
func (s *service) CreateHouseBotToken(ctx context.Context, request *lobbyv1.CreateHouseBotTokenRequest) (*lobbyv1.CreateHouseBotTokenResponse, error) {
	response := &lobbyv1.CreateHouseBotTokenResponse{}
	action := &lobbyv1.OperatorAction{Action: "house-bot token"}
	return response, s.actOnHouseBot(ctx, action, request, func(tx *sqldb.Tx, bot account.Account) (err error) {
		response.TokenId, response.Token, err = s.accounts.IssueBotToken(ctx, tx, bot, request.GetLabel())
		action.Detail = response.GetTokenId()
		return err
	})
}

// RevokeHouseBotToken implements OperatorService.
func (s *service) RevokeHouseBotToken(ctx context.Context, request *lobbyv1.RevokeHouseBotTokenRequest) (*lobbyv1.RevokeHouseBotTokenResponse, error) {
	tokenID := ids.Tidy(request.GetTokenId())
	action := &lobbyv1.OperatorAction{Action: "house-bot revoke", Detail: tokenID}
	return &lobbyv1.RevokeHouseBotTokenResponse{}, s.actOnHouseBot(ctx, action, request, func(tx *sqldb.Tx, bot account.Account) error {
		switch {
		case request.GetAll() == (tokenID != ""):
			return refusal.BadField("token_id", "give either one token's id or all")
		case request.GetAll():
			return s.accounts.RevokeBotTokens(ctx, tx, bot.ID)
		default:
			return s.accounts.RevokeBotToken(ctx, tx, bot.ID, tokenID)
		}
	})
}

// RemoveHouseBot implements OperatorService.
func (s *service) RemoveHouseBot(ctx context.Context, request *lobbyv1.RemoveHouseBotRequest) (*lobbyv1.RemoveHouseBotResponse, error) {
	action := &lobbyv1.OperatorAction{Action: "house-bot remove"}
	if err := s.actOnHouseBot(ctx, action, request, func(tx *sqldb.Tx, bot account.Account) error {
		return s.accounts.Delete(ctx, tx, bot.ID)
	}); err != nil {
		return nil, err
	}
	s.accounts.WithdrawNow(ctx, action.GetSubject())
	return &lobbyv1.RemoveHouseBotResponse{}, nil
}

// actOnHouseBot is act on a house bot that the operator has added.
func (s *service) actOnHouseBot(ctx context.Context, action *lobbyv1.OperatorAction, request accountRequest, work func(*sqldb.Tx, account.Account) error) error {
	action.Reason = request.GetReason()
	_, err := s.act(ctx, account.Operator, action, func(tx *sqldb.Tx, _ account.Actor) error {
		switch bot, _, err := store.LookUpAccount(ctx, tx, request.GetAccount()); {
		case err != nil:
			return err
		case housebot.IsBuiltIn(bot.ID):
			return refusal.HouseBotFixed(bot.Name)
		case !housebot.IsAdded(bot.ID) || bot.Deleted:
			return refusal.HouseBotNotFound(request.GetAccount())
		default:
			action.Subject = bot.ID
			return work(tx, bot)
		}
	})
	return err
}
