package accounts

import (
	"context"
	"errors"
	"time"

	eventsv1 "github.com/otys-online/otys/pkg/api/events/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/outbox"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/names"
	"github.com/otys-online/otys/services/lobby/internal/domain/secrets"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const nameAttempts = 8

// Store changes accounts within a transaction, and announces each change. It does not ask who wants it.
type Store struct {
	Events *outbox.Outbox
	Now    func() time.Time
}

// Create stores a guest, or a bot if it has an author. An empty name is made up.
func (s Store) Create(ctx context.Context, tx *sqldb.Tx, askedName, authorID string) (Account, error) {
	account := Account{ID: ids.New(), Kind: Guest, AuthorID: authorID, Created: s.Now().Truncate(time.Millisecond)}
	if authorID != "" {
		account.Kind = RemoteBot
	}
	name, err := freeName(ctx, tx, askedName, account.ID)
	if err != nil {
		return Account{}, err
	}
	account.Name = name.Text
	if _, err := tx.Exec(ctx, "INSERT INTO accounts (id, name, name_key, kind, author_id, created_at, used_at) VALUES ($1, $2, $3, $4, $5, $6, $6)",
		account.ID, name.Text, name.Key, int64(account.Kind), authorID, account.Created.UnixMilli()); err != nil {
		return Account{}, takenIfDuplicate(err, name)
	}
	return account, s.announce(ctx, tx, account.ID, eventsv1.AccountChange_ACCOUNT_CHANGE_CREATED)
}

// Rename gives an account another name. An empty name is made up.
func (s Store) Rename(ctx context.Context, tx *sqldb.Tx, account *Account, askedName string) error {
	name, err := freeName(ctx, tx, askedName, account.ID)
	if err != nil {
		return err
	}
	account.Name = name.Text
	if _, err := tx.Exec(ctx, "UPDATE accounts SET name = $1, name_key = $2 WHERE id = $3", name.Text, name.Key, account.ID); err != nil {
		return takenIfDuplicate(err, name)
	}
	return s.announce(ctx, tx, account.ID, eventsv1.AccountChange_ACCOUNT_CHANGE_RENAMED)
}

// freeName returns a name that no other account has.
func freeName(ctx context.Context, tx *sqldb.Tx, asked, accountID string) (name names.Name, err error) {
	for attempt := range nameAttempts {
		if asked == "" {
			name = names.Generate(attempt)
		} else if name, err = names.Parse(asked); err != nil {
			return name, err
		}
		holder, taken, err := store.AccountByName(ctx, tx, name.Text)
		if err != nil || !taken || holder.ID == accountID {
			return name, err
		}
		if asked != "" {
			break
		}
	}
	return name, refusal.NameTaken(name.Text)
}

func takenIfDuplicate(err error, name names.Name) error {
	if errors.Is(err, sqldb.ErrDuplicate) {
		return refusal.NameTaken(name.Text)
	}
	return err
}

// SetBanned bans an account with its bots, or lifts the ban. Their tokens are kept for that day.
func (s Store) SetBanned(ctx context.Context, tx *sqldb.Tx, account *Account, banned bool) error {
	if _, err := tx.Exec(ctx, "UPDATE accounts SET banned = $1 WHERE id = $2", banned, account.ID); err != nil {
		return err
	}
	affected, err := store.SelectAccounts(ctx, tx, "a.id = $1 OR (a.author_id = $1 AND a.deleted = FALSE)", account.ID)
	if err != nil {
		return err
	}
	for _, each := range affected {
		if each.ID == account.ID {
			*account = each
		}
		if each.Banned {
			err = s.depart(ctx, tx, each.ID, eventsv1.AccountChange_ACCOUNT_CHANGE_BANNED)
		} else {
			err = s.announceWithAccess(ctx, tx, each.ID, eventsv1.AccountChange_ACCOUNT_CHANGE_UNBANNED)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// SetOrganiser appoints or dismisses an organiser.
func (s Store) SetOrganiser(ctx context.Context, tx *sqldb.Tx, account *Account, organiser bool) error {
	if account.IsBot() {
		return refusal.PeopleOnly()
	}
	account.Organiser = organiser
	if _, err := tx.Exec(ctx, "UPDATE accounts SET organiser = $1 WHERE id = $2", organiser, account.ID); err != nil {
		return err
	}
	if organiser {
		return s.announceWithAccess(ctx, tx, account.ID, eventsv1.AccountChange_ACCOUNT_CHANGE_APPOINTED)
	}
	return s.announceWithAccess(ctx, tx, account.ID, eventsv1.AccountChange_ACCOUNT_CHANGE_DISMISSED)
}

// ResetPassword ends a person's password and sign-ins, and returns the recovery code that alone lets them back in.
func (s Store) ResetPassword(ctx context.Context, tx *sqldb.Tx, account *Account) (string, error) {
	if account.IsBot() {
		return "", refusal.PeopleOnly()
	}
	code, err := setSecrets(ctx, tx, account, "")
	if err != nil {
		return "", err
	}
	return code, s.signOutEverywhere(ctx, tx, account.ID, "")
}

// setPassword stores a password, which makes a guest a member, and returns a new recovery code.
func (s Store) setPassword(ctx context.Context, tx *sqldb.Tx, account *Account, passwordHash string) (string, error) {
	wasGuest := account.Kind == Guest
	account.Kind = Member
	code, err := setSecrets(ctx, tx, account, passwordHash)
	if err != nil || !wasGuest {
		return code, err
	}
	return code, s.announceWithAccess(ctx, tx, account.ID, eventsv1.AccountChange_ACCOUNT_CHANGE_REGISTERED)
}

func setSecrets(ctx context.Context, tx *sqldb.Tx, account *Account, passwordHash string) (recoveryCode string, err error) {
	recoveryCode = secrets.NewCode()
	if _, err := tx.Exec(ctx, "UPDATE accounts SET kind = $1, password_hash = $2, recovery_hash = $3 WHERE id = $4",
		int64(account.Kind), passwordHash, secrets.HashCode(recoveryCode), account.ID); err != nil {
		return "", err
	}
	return recoveryCode, endDeviceLink(ctx, tx, account.ID)
}

// Delete removes the name and the secrets of an account and of its bots. The ids stay, for the games that hold them.
func (s Store) Delete(ctx context.Context, tx *sqldb.Tx, accountID string) error {
	bots, err := store.BotsOf(ctx, tx, accountID)
	if err != nil {
		return err
	}
	for _, bot := range bots {
		if err := s.Delete(ctx, tx, bot.ID); err != nil {
			return err
		}
	}
	if _, err := tx.Exec(ctx, `
		UPDATE accounts SET deleted = TRUE, name = '', name_key = NULL, password_hash = '', recovery_hash = '', organiser = FALSE
		WHERE id = $1`, accountID); err != nil {
		return err
	}
	if err := deleteSignIns(ctx, tx, accountID, ""); err != nil {
		return err
	}
	return s.depart(ctx, tx, accountID, eventsv1.AccountChange_ACCOUNT_CHANGE_DELETED)
}

// depart notes that an account can no longer play. Departures does the rest, which other services have a part in.
func (s Store) depart(ctx context.Context, tx *sqldb.Tx, accountID string, change eventsv1.AccountChange) error {
	if _, err := tx.Exec(ctx, "INSERT INTO departures (account_id) VALUES ($1) ON CONFLICT DO NOTHING", accountID); err != nil {
		return err
	}
	return s.announceWithAccess(ctx, tx, accountID, change)
}
