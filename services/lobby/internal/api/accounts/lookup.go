package accounts

import (
	"context"
	"strings"
	"time"
	"unicode"

	"github.com/otys-online/otys/internal/housebot"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/names"
	"github.com/otys-online/otys/services/lobby/internal/refuse"
)

// Get returns an account by its id, even a banned or deleted one.
func Get(ctx context.Context, q sqldb.Querier, id string) (Account, error) {
	account, found, err := byID(ctx, q, id)
	if err == nil && !found {
		err = refuse.AccountNotFound(id)
	}
	return account, err
}

// GetMany returns accounts by their ids, and leaves out the unknown ones.
func GetMany(ctx context.Context, q sqldb.Querier, accountIDs []string) (map[string]Account, error) {
	found := make(map[string]Account, len(accountIDs))
	var stored []string
	for _, id := range accountIDs {
		if bot, ok := housebot.ByID(id); ok {
			found[id] = OfHouseBot(bot)
		} else if ids.Valid(id) {
			stored = append(stored, id)
		}
	}
	if len(stored) == 0 {
		return found, nil
	}
	accounts, err := selectAccounts(ctx, q, "a.id "+sqldb.In(q, "$1"), sqldb.List(stored))
	for _, account := range accounts {
		found[account.ID] = account
	}
	return found, err
}

// Find returns an account by its id or its name. The id comes first, so that no name can pose as another's id.
func Find(ctx context.Context, q sqldb.Querier, idOrName string) (Account, error) {
	account, found, err := Search(ctx, q, idOrName)
	if err == nil && !found {
		err = refuse.AccountNotFound(idOrName)
	}
	return account, err
}

// Search is Find for a caller with its own words for a missing account.
func Search(ctx context.Context, q sqldb.Querier, idOrName string) (account Account, found bool, err error) {
	if account, found, err = byID(ctx, q, ids.Tidy(idOrName)); found || err != nil {
		return account, found, err
	}
	return byName(ctx, q, idOrName)
}

// Caller returns the caller's account as it is stored now, which the gateway's cache may lag behind.
func Caller(ctx context.Context, q sqldb.Querier) (Account, error) {
	caller, err := identity.RequireAccount(ctx)
	if err != nil {
		return Account{}, err
	}
	account, found, err := byID(ctx, q, caller.AccountID)
	switch {
	case err != nil:
		return Account{}, err
	case !found || account.Deleted:
		return Account{}, refuse.BadToken()
	case account.Banned:
		return Account{}, refuse.AccountBanned()
	}
	return account, nil
}

// CallingPerson is Caller for what a bot may not do.
func CallingPerson(ctx context.Context, q sqldb.Querier) (Account, error) {
	account, err := Caller(ctx, q)
	if err == nil && account.IsBot() {
		return Account{}, refuse.PeopleOnly()
	}
	return account, err
}

// BotsOf returns an author's bots, oldest first.
func BotsOf(ctx context.Context, q sqldb.Querier, authorID string) ([]Account, error) {
	return selectAccounts(ctx, q, "a.author_id = $1 AND a.deleted = FALSE ORDER BY a.created_at, a.name_key", authorID)
}

func byID(ctx context.Context, q sqldb.Querier, id string) (Account, bool, error) {
	if bot, ok := housebot.ByID(id); ok {
		return OfHouseBot(bot), true, nil
	}
	if !ids.Valid(id) {
		return Account{}, false, nil
	}
	return first(selectAccounts(ctx, q, "a.id = $1", id))
}

func byName(ctx context.Context, q sqldb.Querier, name string) (Account, bool, error) {
	key := names.Key(name)
	if bot, ok := housebot.ByName(key); ok {
		return OfHouseBot(bot), true, nil
	}
	return first(selectAccounts(ctx, q, "a.name_key = $1", key))
}

// byPrefix returns at most limit accounts whose names start alike, house bots first.
func byPrefix(ctx context.Context, q sqldb.Querier, prefix string, limit int) ([]Account, error) {
	key := names.Key(prefix)
	if key == "" {
		return nil, nil
	}
	var found []Account
	for _, bot := range housebot.All() {
		if strings.HasPrefix(bot.Name, key) {
			found = append(found, OfHouseBot(bot))
		}
	}
	stored, err := selectAccounts(ctx, q, "a.name_key >= $1 AND a.name_key < $2 ORDER BY a.name_key LIMIT $3",
		key, key+string(unicode.MaxRune), limit)
	found = append(found, stored...)
	return found[:min(limit, len(found))], err
}

// inOrder returns the known accounts in the order asked, each once.
func inOrder(ctx context.Context, q sqldb.Querier, accountIDs []string, most int) ([]Account, error) {
	if len(accountIDs) > most {
		return nil, refuse.TooManyValues("ids", most)
	}
	found, err := GetMany(ctx, q, accountIDs)
	ordered := make([]Account, 0, len(found))
	for _, id := range accountIDs {
		if account, ok := found[id]; ok {
			ordered = append(ordered, account)
			delete(found, id)
		}
	}
	return ordered, err
}

func selectAccounts(ctx context.Context, q sqldb.Querier, where string, args ...any) ([]Account, error) {
	return sqldb.Collect(ctx, q, scanAccount, `
		SELECT a.id, a.name, a.kind, a.author_id, a.banned OR COALESCE(author.banned, FALSE), a.deleted, a.organiser,
			a.created_at, a.password_hash, a.recovery_hash
		FROM accounts a LEFT JOIN accounts author ON author.id = a.author_id WHERE `+where, args...)
}

func scanAccount(row sqldb.Row) (Account, error) {
	var a Account
	var created int64
	err := row.Scan(&a.ID, &a.Name, &a.Kind, &a.AuthorID, &a.Banned, &a.Deleted, &a.Organiser, &created, &a.passwordHash, &a.recoveryHash)
	a.Created = time.UnixMilli(created)
	return a, err
}

func first(accounts []Account, err error) (Account, bool, error) {
	if len(accounts) == 0 {
		return Account{}, false, err
	}
	return accounts[0], true, err
}
