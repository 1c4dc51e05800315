package store

import (
	"context"
	"time"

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

// AccountByID is Account without the refusal for an unknown id.
func AccountByID(ctx context.Context, q sqldb.Querier, id string) (account.Account, bool, error) {
	if bot, ok := housebot.ByID(id); ok {
		return account.OfHouseBot(bot), true, nil
	}
	if !ids.Valid(id) {
		return account.Account{}, false, nil
	}
	found, err := selectAccounts(ctx, q, "a.id = $1", id)
	return onlyAccount(found, during(err, "load account %s", id))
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
	accounts, err := selectAccounts(ctx, q, "a.id "+sqldb.In(q, "$1"), sqldb.List(stored))
	for _, a := range accounts {
		found[a.ID] = a
	}
	return found, during(err, "load %d accounts", len(stored))
}

// BotsOf returns an author's bots, oldest first.
func BotsOf(ctx context.Context, q sqldb.Querier, authorID string) ([]account.Account, error) {
	bots, err := selectAccounts(ctx, q, "a.author_id = $1 AND a.deleted = FALSE ORDER BY a.created_at, a.name_key", authorID)
	return bots, during(err, "load the bots of %s", authorID)
}

// InsertAccount stores a new guest or bot.
func InsertAccount(ctx context.Context, tx *sqldb.Tx, a account.Account) error {
	if _, err := tx.Exec(ctx, "INSERT INTO accounts (id, name, name_key, kind, author_id, created_at, used_at, made_up_name) VALUES ($1, $2, $3, $4, $5, $6, $6, $7)",
		a.ID, a.Name, names.Key(a.Name), int64(a.Kind), a.AuthorID, a.Created.UnixMilli(), a.MadeUpName); err != nil {
		return during(err, "insert account %s", a.ID)
	}
	return indexName(ctx, tx, a.ID, a.Name)
}

// RenameAccount stores another name.
func RenameAccount(ctx context.Context, tx *sqldb.Tx, id, name string) error {
	if _, err := tx.Exec(ctx, "UPDATE accounts SET name = $1, name_key = $2 WHERE id = $3", name, names.Key(name), id); err != nil {
		return during(err, "rename account %s", id)
	}
	if err := unindexName(ctx, tx, id); err != nil {
		return err
	}
	return indexName(ctx, tx, id, name)
}

// SetAccountNameChosen stores that an account's name is its holder's choice.
func SetAccountNameChosen(ctx context.Context, tx *sqldb.Tx, id string) error {
	_, err := tx.Exec(ctx, "UPDATE accounts SET made_up_name = FALSE WHERE id = $1", id)
	return during(err, "store that account %s chose its name", id)
}

// SetAccountAvatar stores another picture.
func SetAccountAvatar(ctx context.Context, tx *sqldb.Tx, id string, avatar account.Avatar) error {
	_, err := tx.Exec(ctx, "UPDATE accounts SET avatar_diver = $1, avatar_hue = $2 WHERE id = $3", avatar.Diver, int64(avatar.Hue), id)
	return during(err, "store the picture of account %s", id)
}

// SetAccountBanned stores a ban, or lifts it.
func SetAccountBanned(ctx context.Context, tx *sqldb.Tx, id string, banned bool) error {
	_, err := tx.Exec(ctx, "UPDATE accounts SET banned = $1 WHERE id = $2", banned, id)
	return during(err, "store the ban of account %s", id)
}

// SetAccountOrganiser stores whether an account may run tournaments.
func SetAccountOrganiser(ctx context.Context, tx *sqldb.Tx, id string, organiser bool) error {
	_, err := tx.Exec(ctx, "UPDATE accounts SET organiser = $1 WHERE id = $2", organiser, id)
	return during(err, "store whether account %s organises", id)
}

// SaveAccountSecrets stores an account's password hash and recovery hash, and its kind, which a password changes.
func SaveAccountSecrets(ctx context.Context, tx *sqldb.Tx, a account.Account) error {
	_, err := tx.Exec(ctx, "UPDATE accounts SET kind = $1, password_hash = $2, recovery_hash = $3 WHERE id = $4",
		int64(a.Kind), a.PasswordHash, a.RecoveryHash, a.ID)
	return during(err, "store the secrets of account %s", a.ID)
}

// EraseAccount removes an account's name, picture and secrets. The row stays, since games hold its id.
// A house bot is nobody's personal data, so its games still show its name, although that is free for others.
func EraseAccount(ctx context.Context, tx *sqldb.Tx, id string) error {
	if _, err := tx.Exec(ctx, `
		UPDATE accounts SET deleted = TRUE, name = CASE WHEN fixed_rating > 0 THEN name ELSE '' END, name_key = NULL,
			password_hash = '', recovery_hash = '', organiser = FALSE,
			avatar_diver = '', avatar_hue = 0, made_up_name = FALSE, role = 0, warning = '', ban_ends_at = 0
		WHERE id = $1`, id); err != nil {
		return during(err, "erase account %s", id)
	}
	if err := unindexName(ctx, tx, id); err != nil {
		return err
	}
	if err := SetBotTerms(ctx, tx, id, nil); err != nil {
		return err
	}
	return DeleteSignIns(ctx, tx, id, "")
}

func selectAccounts(ctx context.Context, q sqldb.Querier, where string, args ...any) ([]account.Account, error) {
	return sqldb.Collect(ctx, q, func(row sqldb.Row) (account.Account, error) {
		var a account.Account
		var created, changed, used, banEnd, muteEnd int64
		err := row.Scan(&a.ID, &a.Name, &a.Kind, &a.AuthorID, &a.Banned, &a.Deleted, &a.Organiser, &created, &changed, &a.PasswordHash, &a.RecoveryHash,
			&a.Avatar.Diver, &a.Avatar.Hue, &a.MadeUpName,
			&a.Role, &used, &banEnd, &a.NameHidden, &muteEnd, &a.Warning, &a.FixedRating, &a.Description)
		a.Created, a.Changed = time.UnixMilli(created), time.UnixMilli(changed)
		a.Used, a.BanEnd, a.MuteEnd = time.UnixMilli(used), optionalTime(banEnd), optionalTime(muteEnd)
		return a, err
	}, `SELECT a.id, a.name, a.kind, a.author_id, a.banned OR COALESCE(author.banned, FALSE), a.deleted, a.organiser,
			a.created_at, a.changed_at, a.password_hash, a.recovery_hash, a.avatar_diver, a.avatar_hue, a.made_up_name,
			a.role, a.used_at, CASE WHEN author.banned THEN author.ban_ends_at ELSE a.ban_ends_at END,
			a.name_hidden OR COALESCE(author.name_hidden, FALSE),
			CASE WHEN author.mute_ends_at > a.mute_ends_at THEN author.mute_ends_at ELSE a.mute_ends_at END, a.warning,
			a.fixed_rating, a.description
		FROM accounts a LEFT JOIN accounts author ON author.id = a.author_id WHERE `+where, args...)
}

func onlyAccount(accounts []account.Account, err error) (account.Account, bool, error) {
	if len(accounts) != 1 {
		return account.Account{}, false, err
	}
	return accounts[0], true, err
}
