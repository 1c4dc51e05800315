package accounts

import (
	"context"
	"slices"

	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/secrets"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// maxSignIns bounds a person's tokens. One more revokes the one that was used longest ago.
const maxSignIns = 50

// IssueToken stores a new token's hash, and returns its id and its secret.
func (s *Service) IssueToken(ctx context.Context, tx *sqldb.Tx, holder account.Account, label string) (id, secret string, err error) {
	token := account.Token{ID: ids.New(), AccountID: holder.ID, Label: label, Created: s.Env.Now(), NeverUsed: holder.IsBot()}
	secret = secrets.NewToken()
	return token.ID, secret, store.InsertToken(ctx, tx, token, secrets.Hash(secret))
}

// RevokeToken ends one of an account's tokens, and reports whether it existed.
func (s *Service) RevokeToken(ctx context.Context, tx *sqldb.Tx, accountID, tokenID string) (bool, error) {
	if deleted, err := store.DeleteToken(ctx, tx, accountID, tokenID); err != nil || !deleted {
		return false, err
	}
	return true, s.announceRevocation(ctx, tx, accountID)
}

// signIn issues a token to a person who has shown that the account is theirs.
func (s *Service) signIn(ctx context.Context, tx *sqldb.Tx, person account.Account) (string, error) {
	if person.Banned {
		return "", person.BanRefusal(s.Env.Now())
	}
	tokens, err := store.TokensOf(ctx, tx, person.ID)
	if err != nil {
		return "", err
	}
	if len(tokens) >= maxSignIns {
		oldest := slices.MinFunc(tokens, func(a, b account.Token) int { return a.Used.Compare(b.Used) })
		if _, err := s.RevokeToken(ctx, tx, person.ID, oldest.ID); err != nil {
			return "", err
		}
	}
	if err := store.MarkAccountsUsed(ctx, tx, s.Env.Now(), person.ID); err != nil {
		return "", err
	}
	_, secret, err := s.IssueToken(ctx, tx, person, "")
	return secret, err
}

// signOutEverywhere ends an account's device link, and all its tokens except one.
func (s *Service) signOutEverywhere(ctx context.Context, tx *sqldb.Tx, accountID, exceptTokenID string) error {
	if err := store.DeleteSignIns(ctx, tx, accountID, exceptTokenID); err != nil {
		return err
	}
	return s.announceRevocation(ctx, tx, accountID)
}
