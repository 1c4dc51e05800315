package accounts

import (
	"context"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/names"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const maxBotTokens = 10

// IssueBotToken is IssueToken for a bot, which may have only a few.
func (s *Service) IssueBotToken(ctx context.Context, tx *sqldb.Tx, bot account.Account, askedLabel string) (id, secret string, err error) {
	label, err := names.Label(askedLabel)
	if err != nil {
		return "", "", err
	}
	if tokens, err := store.TokensOf(ctx, tx, bot.ID); err != nil {
		return "", "", err
	} else if len(tokens) >= maxBotTokens {
		return "", "", refusal.TooManyBotTokens(maxBotTokens)
	}
	return s.IssueToken(ctx, tx, bot, label)
}

// RevokeBotToken is RevokeToken that refuses a token which the bot does not have.
func (s *Service) RevokeBotToken(ctx context.Context, tx *sqldb.Tx, botID, tokenID string) error {
	revoked, err := s.RevokeToken(ctx, tx, botID, tokenID)
	if err == nil && !revoked {
		return refusal.TokenNotFound()
	}
	return err
}

// RevokeBotTokens ends all of a bot's tokens.
func (s *Service) RevokeBotTokens(ctx context.Context, tx *sqldb.Tx, botID string) error {
	return s.signOutEverywhere(ctx, tx, botID, "")
}

// BotTokens returns what is kept of a bot's tokens, oldest first.
func (s *Service) BotTokens(ctx context.Context, botID string) (listed []*lobbyv1.BotToken, _ error) {
	tokens, err := store.TokensOf(ctx, s.DB, botID)
	for _, token := range tokens {
		listed = append(listed, &lobbyv1.BotToken{
			Id: token.ID, Label: token.Label, NeverUsed: token.NeverUsed,
			CreateTime: timestamppb.New(token.Created), UseTime: timestamppb.New(token.Used),
		})
	}
	return listed, err
}
