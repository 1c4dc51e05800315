package store

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
)

// TokensOf returns an account's tokens, oldest first.
func TokensOf(ctx context.Context, q sqldb.Querier, accountID string) ([]account.Token, error) {
	tokens, err := selectTokens(ctx, q, "account_id = $1 ORDER BY created_at, id", accountID)
	return tokens, during(err, "load the tokens of account %s", accountID)
}

// TokensWithHash returns the token with a hash, as a list that is empty if there is none.
func TokensWithHash(ctx context.Context, q sqldb.Querier, hash string) ([]account.Token, error) {
	tokens, err := selectTokens(ctx, q, "hash = $1", hash)
	return tokens, during(err, "find a token")
}

// Tokens returns tokens by their ids, and leaves out the revoked ones.
func Tokens(ctx context.Context, q sqldb.Querier, tokenIDs ...string) ([]account.Token, error) {
	tokens, err := selectTokens(ctx, q, "id "+sqldb.In(q, "$1"), sqldb.List(tokenIDs))
	return tokens, during(err, "load %d tokens", len(tokenIDs))
}

func selectTokens(ctx context.Context, q sqldb.Querier, where string, arg any) ([]account.Token, error) {
	return sqldb.Collect(ctx, q, func(row sqldb.Row) (account.Token, error) {
		var token account.Token
		var created, used int64
		err := row.Scan(&token.ID, &token.AccountID, &token.Label, &created, &used, &token.NeverUsed)
		token.Created, token.Used = time.UnixMilli(created).UTC(), time.UnixMilli(used).UTC()
		return token, err
	}, "SELECT id, account_id, label, created_at, used_at, never_used FROM tokens WHERE "+where, arg)
}

// InsertToken stores a new token with the hash of its secret.
func InsertToken(ctx context.Context, tx *sqldb.Tx, token account.Token, hash string) error {
	_, err := tx.Exec(ctx, "INSERT INTO tokens (id, hash, account_id, label, created_at, used_at, never_used) VALUES ($1, $2, $3, $4, $5, $5, $6)",
		token.ID, hash, token.AccountID, token.Label, token.Created.UnixMilli(), token.NeverUsed)
	return during(err, "insert a token of account %s", token.AccountID)
}

// DeleteToken removes one of an account's tokens, and reports whether it existed.
func DeleteToken(ctx context.Context, tx *sqldb.Tx, accountID, tokenID string) (bool, error) {
	if !ids.Valid(tokenID) {
		return false, nil
	}
	deleted, err := tx.Exec(ctx, "DELETE FROM tokens WHERE id = $1 AND account_id = $2", tokenID, accountID)
	return deleted > 0, during(err, "delete a token of account %s", accountID)
}

// DeleteSignIns removes an account's device link, and all its tokens except one.
func DeleteSignIns(ctx context.Context, tx *sqldb.Tx, accountID, exceptTokenID string) error {
	if _, err := tx.Exec(ctx, "DELETE FROM tokens WHERE account_id = $1 AND id <> $2", accountID, exceptTokenID); err != nil {
		return during(err, "delete the tokens of account %s", accountID)
	}
	return DeleteDeviceLink(ctx, tx, accountID)
}

// MarkAccountsUsed puts off the expiry of guests.
func MarkAccountsUsed(ctx context.Context, tx *sqldb.Tx, now time.Time, accountIDs ...string) error {
	_, err := tx.Exec(ctx, "UPDATE accounts SET used_at = $1 WHERE id "+sqldb.In(tx, "$2"), now.UnixMilli(), sqldb.List(accountIDs))
	return during(err, "record the use of accounts")
}

// MarkTokensUsed stores when tokens were last used.
func MarkTokensUsed(ctx context.Context, tx *sqldb.Tx, now time.Time, tokenIDs ...string) error {
	_, err := tx.Exec(ctx, "UPDATE tokens SET used_at = $1, never_used = FALSE WHERE id "+sqldb.In(tx, "$2"), now.UnixMilli(), sqldb.List(tokenIDs))
	return during(err, "record the use of tokens")
}
