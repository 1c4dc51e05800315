package store

import (
	"context"
	"strings"
	"time"
	"unicode"

	"github.com/otys-online/otys/internal/housebot"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/names"
)

// Account returns an account by its id, even a banned or deleted one.
func Account(ctx context.Context, q sqldb.Querier, id string) (account.Account, error) {
	a, found, err := AccountByID(ctx, q, id)
	if err == nil && !found {
		err = refusal.AccountNotFound(id)
	}
	return a, err
}

// Accounts returns accounts by their ids, and leaves out the unknown ones.
func Accounts(ctx context.Context, q sqldb.Querier, accountIDs []string) (map[string]account.Account, error) {
	found := make(map[string]account.Account, len(accountIDs))
	var stored []string
	for _, id := range accountIDs {
		if bot, ok := housebot.ByID(id); ok {
			found[id] = account.OfHouseBot(bot)
		} else if ids.Valid(id) {
			stored = append(stored, id)
		}
	}
	if len(stored) == 0 {
		return found, nil
	}
	accounts, err := SelectAccounts(ctx, q, "a.id "+sqldb.In(q, "$1"), sqldb.List(stored))
	for _, a := range accounts {
		found[a.ID] = a
	}
	return found, err
}

// FindAccount returns an account by its id or its name. The id comes first, so that no name can pose as another's id.
func FindAccount(ctx context.Context, q sqldb.Querier, idOrName string) (account.Account, error) {
	a, found, err := LookUpAccount(ctx, q, idOrName)
	if err == nil && !found {
		err = refusal.AccountNotFound(idOrName)
	}
	return a, err
}

// LookUpAccount is Find for a caller with its own words for a missing account.
func LookUpAccount(ctx context.Context, q sqldb.Querier, idOrName string) (a account.Account, found bool, err error) {
	if a, found, err = AccountByID(ctx, q, ids.Tidy(idOrName)); found || err != nil {
		return a, found, err
	}
	return AccountByName(ctx, q, idOrName)
}

// BotsOf returns an author's bots, oldest first.
func BotsOf(ctx context.Context, q sqldb.Querier, authorID string) ([]account.Account, error) {
	return SelectAccounts(ctx, q, "a.author_id = $1 AND a.deleted = FALSE ORDER BY a.created_at, a.name_key", authorID)
}

func AccountByID(ctx context.Context, q sqldb.Querier, id string) (account.Account, bool, error) {
	if bot, ok := housebot.ByID(id); ok {
		return account.OfHouseBot(bot), true, nil
	}
	if !ids.Valid(id) {
		return account.Account{}, false, nil
	}
	return firstAccount(SelectAccounts(ctx, q, "a.id = $1", id))
}

func AccountByName(ctx context.Context, q sqldb.Querier, name string) (account.Account, bool, error) {
	key := names.Key(name)
	if bot, ok := housebot.ByName(key); ok {
		return account.OfHouseBot(bot), true, nil
	}
	return firstAccount(SelectAccounts(ctx, q, "a.name_key = $1", key))
}

// AccountsByPrefix returns at most limit accounts whose names start alike, house bots first.
func AccountsByPrefix(ctx context.Context, q sqldb.Querier, prefix string, limit int) ([]account.Account, error) {
	key := names.Key(prefix)
	if key == "" {
		return nil, nil
	}
	var found []account.Account
	for _, bot := range housebot.All() {
		if strings.HasPrefix(bot.Name, key) {
			found = append(found, account.OfHouseBot(bot))
		}
	}
	stored, err := SelectAccounts(ctx, q, "a.name_key >= $1 AND a.name_key < $2 ORDER BY a.name_key LIMIT $3",
		key, key+string(unicode.MaxRune), limit)
	found = append(found, stored...)
	return found[:min(limit, len(found))], err
}

func SelectAccounts(ctx context.Context, q sqldb.Querier, where string, args ...any) ([]account.Account, error) {
	return sqldb.Collect(ctx, q, scanAccount, `
		SELECT a.id, a.name, a.kind, a.author_id, a.banned OR COALESCE(author.banned, FALSE), a.deleted, a.organiser,
			a.created_at, a.password_hash, a.recovery_hash
		FROM accounts a LEFT JOIN accounts author ON author.id = a.author_id WHERE `+where, args...)
}

func scanAccount(row sqldb.Row) (account.Account, error) {
	var a account.Account
	var created int64
	err := row.Scan(&a.ID, &a.Name, &a.Kind, &a.AuthorID, &a.Banned, &a.Deleted, &a.Organiser, &created, &a.PasswordHash, &a.RecoveryHash)
	a.Created = time.UnixMilli(created)
	return a, err
}

func firstAccount(accounts []account.Account, err error) (account.Account, bool, error) {
	if len(accounts) == 0 {
		return account.Account{}, false, err
	}
	return accounts[0], true, err
}
