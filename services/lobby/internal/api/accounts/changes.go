package accounts

// The methods in this file change an account in the caller's transaction, and announce that. They check no permissions.

import (
	"cmp"
	"context"
	"errors"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/otys-online/otys/internal/housebot"
	eventsv1 "github.com/otys-online/otys/pkg/api/events/v1"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/names"
	"github.com/otys-online/otys/services/lobby/internal/domain/secrets"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const nameAttempts = 8

// AddBot stores a new remote bot.
func (s *Service) AddBot(ctx context.Context, tx *sqldb.Tx, askedName, authorID string) (bot account.Account, err error) {
	bot = account.Account{Kind: account.RemoteBot, AuthorID: authorID}
	if bot.Name, err = freeName(ctx, tx, askedName, "", bot); err != nil {
		return bot, err
	}
	err = s.create(ctx, tx, &bot)
	return bot, err
}

// AddHouseBot stores a new house bot with the name, the rating and the description that bot has.
func (s *Service) AddHouseBot(ctx context.Context, tx *sqldb.Tx, bot *account.Account) (err error) {
	if bot.Name, err = freeName(ctx, tx, bot.Name, "", account.Account{}); err != nil {
		return err
	}
	bot.ID, bot.Kind = housebot.AddedID(ids.New()), account.HouseBot
	if err := s.create(ctx, tx, bot); err != nil {
		return err
	}
	return s.SaveHouseBot(ctx, tx, *bot)
}

// SaveHouseBot stores an added house bot's rating and description.
func (s *Service) SaveHouseBot(ctx context.Context, tx *sqldb.Tx, bot account.Account) error {
	if err := store.SaveHouseBot(ctx, tx, bot); err != nil {
		return err
	}
	return s.announce(ctx, tx, bot.ID, eventsv1.AccountChange_ACCOUNT_CHANGE_HOUSE_BOT)
}

func (s *Service) create(ctx context.Context, tx *sqldb.Tx, a *account.Account) error {
	a.ID, a.Created = cmp.Or(a.ID, ids.New()), s.Env.Now().Truncate(time.Millisecond)
	if err := store.InsertAccount(ctx, tx, *a); err != nil {
		return takenIfDuplicate(err, a.Name)
	}
	return s.emitChanged(ctx, tx, a.ID, eventsv1.AccountChange_ACCOUNT_CHANGE_CREATED)
}

// SetName renames an account. For an empty name it makes one up.
func (s *Service) SetName(ctx context.Context, tx *sqldb.Tx, a *account.Account, askedName string) (err error) {
	if askedName == a.Name {
		return nil
	}
	if a.Name, err = freeName(ctx, tx, askedName, "", *a); err != nil {
		return err
	}
	if err := store.RenameAccount(ctx, tx, a.ID, a.Name); err != nil {
		return takenIfDuplicate(err, a.Name)
	}
	return s.announce(ctx, tx, a.ID, eventsv1.AccountChange_ACCOUNT_CHANGE_RENAMED)
}

// freeName returns the name asked for if the account may take it. For an empty one it makes one up in a language.
func freeName(ctx context.Context, tx *sqldb.Tx, asked, language string, taker account.Account) (name string, err error) {
	for attempt := range nameAttempts {
		if asked == "" {
			name = names.MakeUp(language, attempt)
		} else if name, err = names.Parse(asked); err != nil {
			return "", err
		}
		if free, err := store.NameIsFree(ctx, tx, name, taker); err != nil || free {
			return name, err
		}
		if asked != "" {
			break
		}
	}
	return "", refusal.NameTaken(name)
}

func takenIfDuplicate(err error, name string) error {
	if errors.Is(err, sqldb.ErrDuplicate) {
		return refusal.NameTaken(name)
	}
	return err
}

// SetBanned bans an account with its bots, or lifts the ban. Their tokens stay, and work again once it is lifted.
func (s *Service) SetBanned(ctx context.Context, tx *sqldb.Tx, a *account.Account, banned bool) (err error) {
	if err := store.SetAccountBanned(ctx, tx, a.ID, banned); err != nil {
		return err
	}
	// A bot stays banned while its author is, so read the outcome back.
	if *a, err = store.Account(ctx, tx, a.ID); err != nil {
		return err
	}
	bots, err := store.BotsOf(ctx, tx, a.ID)
	if err != nil {
		return err
	}
	for _, affected := range append(bots, *a) {
		if affected.Banned {
			err = s.depart(ctx, tx, affected.ID, eventsv1.AccountChange_ACCOUNT_CHANGE_BANNED)
		} else {
			err = s.announce(ctx, tx, affected.ID, eventsv1.AccountChange_ACCOUNT_CHANGE_UNBANNED)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// SetOrganiser appoints or dismisses an organiser.
func (s *Service) SetOrganiser(ctx context.Context, tx *sqldb.Tx, a *account.Account, organiser bool) error {
	if a.IsBot() {
		return refusal.PeopleOnly()
	}
	a.Organiser = organiser
	if err := store.SetAccountOrganiser(ctx, tx, a.ID, organiser); err != nil {
		return err
	}
	if organiser {
		return s.announce(ctx, tx, a.ID, eventsv1.AccountChange_ACCOUNT_CHANGE_APPOINTED)
	}
	return s.announce(ctx, tx, a.ID, eventsv1.AccountChange_ACCOUNT_CHANGE_DISMISSED)
}

// SetRole makes a person a moderator, an operator or a player.
func (s *Service) SetRole(ctx context.Context, tx *sqldb.Tx, a *account.Account, role lobbyv1.Role) error {
	if err := a.CheckRole(role); err != nil {
		return err
	}
	a.Role = role
	if err := store.SetAccountRole(ctx, tx, a.ID, role); err != nil {
		return err
	}
	return s.announce(ctx, tx, a.ID, eventsv1.AccountChange_ACCOUNT_CHANGE_ROLE)
}

// ResetPassword removes a person's password and sign-ins, and returns a recovery code: their only way back in.
func (s *Service) ResetPassword(ctx context.Context, tx *sqldb.Tx, a *account.Account) (string, error) {
	if a.IsBot() {
		return "", refusal.PeopleOnly()
	}
	code, err := replaceSecrets(ctx, tx, a, "")
	if err != nil {
		return "", err
	}
	return code, s.signOutEverywhere(ctx, tx, a.ID, "")
}

// storePassword makes a guest a member, and returns a new recovery code.
func (s *Service) storePassword(ctx context.Context, tx *sqldb.Tx, a *account.Account, passwordHash string) (string, error) {
	wasGuest := a.Kind == account.Guest
	a.Kind = account.Member
	code, err := replaceSecrets(ctx, tx, a, passwordHash)
	if err != nil || !wasGuest {
		return code, err
	}
	return code, s.announce(ctx, tx, a.ID, eventsv1.AccountChange_ACCOUNT_CHANGE_REGISTERED)
}

// replaceSecrets also ends the device link, which would get around the new password.
func replaceSecrets(ctx context.Context, tx *sqldb.Tx, a *account.Account, passwordHash string) (recoveryCode string, err error) {
	recoveryCode = secrets.NewCode()
	a.PasswordHash, a.RecoveryHash = passwordHash, secrets.HashCode(recoveryCode)
	if err := store.SaveAccountSecrets(ctx, tx, *a); err != nil {
		return "", err
	}
	return recoveryCode, store.DeleteDeviceLink(ctx, tx, a.ID)
}

// Delete erases an account and its bots.
func (s *Service) Delete(ctx context.Context, tx *sqldb.Tx, accountID string) error {
	bots, err := store.BotsOf(ctx, tx, accountID)
	if err != nil {
		return err
	}
	for _, bot := range bots {
		if err := s.Delete(ctx, tx, bot.ID); err != nil {
			return err
		}
	}
	if err := store.EraseAccount(ctx, tx, accountID); err != nil {
		return err
	}
	return s.depart(ctx, tx, accountID, eventsv1.AccountChange_ACCOUNT_CHANGE_DELETED)
}

// depart announces a ban or a deletion, and queues the withdrawal, which needs other services and so happens later.
func (s *Service) depart(ctx context.Context, tx *sqldb.Tx, accountID string, change eventsv1.AccountChange) error {
	if err := store.InsertDeparture(ctx, tx, accountID); err != nil {
		return err
	}
	return s.announce(ctx, tx, accountID, change)
}

// announce publishes a change that anyone can see. All except a new name or picture also change what the account's tokens allow.
func (s *Service) announce(ctx context.Context, tx *sqldb.Tx, accountID string, change eventsv1.AccountChange) error {
	if err := store.RecordAccountChange(ctx, tx, accountID, true, s.Env.Now()); err != nil {
		return err
	}
	tx.AfterCommit(s.NotifyPages)
	onlyLooks := change == eventsv1.AccountChange_ACCOUNT_CHANGE_RENAMED || change == eventsv1.AccountChange_ACCOUNT_CHANGE_AVATAR
	if err := s.emitChanged(ctx, tx, accountID, change); err != nil || onlyLooks {
		return err
	}
	return s.emitAccessChanged(ctx, tx, accountID)
}

// announceRevocation makes the gateways check the account's tokens again.
func (s *Service) announceRevocation(ctx context.Context, tx *sqldb.Tx, accountID string) error {
	if err := store.RecordAccountChange(ctx, tx, accountID, false, s.Env.Now()); err != nil {
		return err
	}
	return s.emitAccessChanged(ctx, tx, accountID)
}

func (s *Service) emitChanged(ctx context.Context, tx *sqldb.Tx, accountID string, change eventsv1.AccountChange) error {
	return s.Events.Emit(ctx, tx, bus.AccountChanged(accountID), ids.New(),
		&eventsv1.AccountChanged{AccountId: accountID, Change: change, Time: timestamppb.New(s.Env.Now())})
}

func (s *Service) emitAccessChanged(ctx context.Context, tx *sqldb.Tx, accountID string) error {
	return s.Events.Emit(ctx, tx, bus.AccessChanged(accountID), ids.New(), &eventsv1.AccessChanged{AccountId: accountID})
}
