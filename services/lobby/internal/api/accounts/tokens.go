package accounts

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/secrets"
)

// maxSignIns bounds a person's tokens. One more ends the one that was used longest ago.
const maxSignIns = 50

// Token is what is known of a token apart from its secret.
type Token struct {
	ID        string    `json:"id"`
	AccountID string    `json:"-"`
	Label     string    `json:"label,omitempty"`
	Created   time.Time `json:"createTime"`
	Used      time.Time `json:"useTime"`
}

// TokensOf returns an account's tokens, oldest first.
func TokensOf(ctx context.Context, q sqldb.Querier, accountID string) ([]Token, error) {
	return selectTokens(ctx, q, "account_id = $1 ORDER BY created_at, id", accountID)
}

func selectTokens(ctx context.Context, q sqldb.Querier, where string, args ...any) ([]Token, error) {
	return sqldb.Collect(ctx, q, func(row sqldb.Row) (Token, error) {
		var token Token
		var created, used int64
		err := row.Scan(&token.ID, &token.AccountID, &token.Label, &created, &used)
		token.Created, token.Used = time.UnixMilli(created).UTC(), time.UnixMilli(used).UTC()
		return token, err
	}, "SELECT id, account_id, label, created_at, used_at FROM tokens WHERE "+where, args...)
}

// IssueToken stores a new token's hash, and returns its id and its secret.
func (s Store) IssueToken(ctx context.Context, tx *sqldb.Tx, accountID, label string) (id, secret string, err error) {
	id, secret = ids.New(), secrets.NewToken()
	_, err = tx.Exec(ctx, "INSERT INTO tokens (id, hash, account_id, label, created_at, used_at) VALUES ($1, $2, $3, $4, $5, $5)",
		id, secrets.Hash(secret), accountID, label, s.Now().UnixMilli())
	return id, secret, err
}

// RevokeToken ends one of an account's tokens, and reports whether it had it.
func (s Store) RevokeToken(ctx context.Context, tx *sqldb.Tx, accountID, tokenID string) (bool, error) {
	if !ids.Valid(tokenID) {
		return false, nil
	}
	revoked, err := tx.Exec(ctx, "DELETE FROM tokens WHERE id = $1 AND account_id = $2", tokenID, accountID)
	if err != nil || revoked == 0 {
		return false, err
	}
	return true, s.announceAccess(ctx, tx, accountID)
}

// signIn issues a token to a person who has shown that the account is theirs.
func (s Store) signIn(ctx context.Context, tx *sqldb.Tx, account Account) (string, error) {
	if account.Banned {
		return "", refusal.AccountBanned()
	}
	tokens, err := selectTokens(ctx, tx, "account_id = $1 ORDER BY used_at, created_at", account.ID)
	if err != nil {
		return "", err
	}
	if len(tokens) >= maxSignIns {
		if _, err := s.RevokeToken(ctx, tx, account.ID, tokens[0].ID); err != nil {
			return "", err
		}
	}
	if _, err := tx.Exec(ctx, "UPDATE accounts SET used_at = $1 WHERE id = $2", s.Now().UnixMilli(), account.ID); err != nil {
		return "", err
	}
	_, secret, err := s.IssueToken(ctx, tx, account.ID, "")
	return secret, err
}

// signOutEverywhere ends an account's private link, and its tokens but for the one to keep.
func (s Store) signOutEverywhere(ctx context.Context, tx *sqldb.Tx, accountID, keptTokenID string) error {
	if err := deleteSignIns(ctx, tx, accountID, keptTokenID); err != nil {
		return err
	}
	return s.announceAccess(ctx, tx, accountID)
}

func deleteSignIns(ctx context.Context, tx *sqldb.Tx, accountID, keptTokenID string) error {
	if _, err := tx.Exec(ctx, "DELETE FROM tokens WHERE account_id = $1 AND id <> $2", accountID, keptTokenID); err != nil {
		return err
	}
	return endDeviceLink(ctx, tx, accountID)
}
