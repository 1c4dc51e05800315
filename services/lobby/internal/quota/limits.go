// Package quota counts in the store how often somebody does something, so that all replicas share the count.
package quota

import (
	"context"
	"math"
	"time"

	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/secrets"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// Limit is how often something may be done within a period, which starts at the first time.
type Limit struct {
	name    string
	count   int
	period  time.Duration
	refusal func(seconds int) error
}

// The limits. Those by address leave room for a class of forty in which everyone mistypes.
var (
	AccountsByAddress = Limit{"accounts", 300, time.Hour, refusal.TooManyAccounts}
	ChangesByAccount  = Limit{"changes", 30, time.Hour, refusal.TooManyChanges}
	// Recoveries are counted separately, so that whoever took over an account cannot use up the way back in.
	RecoveriesByAccount = Limit{"recoveries", 30, time.Hour, refusal.TooManyChanges}

	// One address reaches its own limit long before the account's. The account's does not apply at familiar addresses.
	GuessesByAccountAndAddress = Limit{"guesses here", 10, 15 * time.Minute, refusal.TooManySignIns}
	GuessesByAccount           = Limit{"guesses", 100, 15 * time.Minute, refusal.TooManySignIns}
	// Those who are signed in are counted separately, so that no stranger can keep them from changing their password.
	GuessesBySignedIn = Limit{"guesses within", 10, 15 * time.Minute, refusal.TooManySignIns}
	// Right and new passwords count here too: hashing any password is slow.
	PasswordsByAddress = Limit{"passwords from", 600, 15 * time.Minute, refusal.TooManySignIns}

	TablesByPerson  = Limit{"tables", 120, time.Hour, refusal.TooManyTables}
	TablesByBot     = Limit{"tables", 1200, time.Hour, refusal.TooManyTables}
	TablesByAddress = Limit{"tables from", 3000, time.Hour, refusal.TooManyTables}

	PhrasesByAccount    = Limit{"remarks", 10, time.Minute, refusal.TooManyRemarks}
	TextsByAccount      = Limit{"texts", 30, time.Minute, refusal.TooManyRemarks}
	DailyTextsByAccount = Limit{"texts today", 2000, 24 * time.Hour, refusal.TooManyRemarks}
	MutesByAccount      = Limit{"mutes", 120, time.Hour, refusal.TooManyChanges}

	FriendRequestsByAccount = Limit{"friend requests", 60, time.Hour, refusal.TooManyFriendRequests}
	FriendRequestsByAddress = Limit{"friend requests from", 1200, time.Hour, refusal.TooManyFriendRequests}
	UnblocksByAccount       = Limit{"unblocks", 120, time.Hour, refusal.TooManyChanges}

	ReportsByAccount = Limit{"reports", 20, 24 * time.Hour, refusal.TooManyReports}
	ReportsByAddress = Limit{"reports from", 100, 24 * time.Hour, refusal.TooManyReports}

	LeagueJoinsByAccount = Limit{"league joins", 30, time.Hour, refusal.TooManyChanges}
)

const sweepPause = time.Minute

// Limiter applies the limits.
type Limiter struct {
	env *platform.Env
	db  *sqldb.DB
	off bool
}

// New returns a limiter, which allows everything if it is off.
func New(env *platform.Env, db *sqldb.DB, off bool) *Limiter {
	env.Every("forget old rate limits", sweepPause, func(ctx context.Context) error {
		return store.DeleteOldAllowances(ctx, db, env.Now())
	})
	return &Limiter{env: env, db: db, off: off}
}

// Off reports whether the operator has turned the limits off.
func (l *Limiter) Off() bool { return l.off }

// Use is a limit and whom it counts for.
type Use struct {
	limit Limit
	hash  string
}

// For counts the limit for an account, an address or both.
func (l Limit) For(subject string) Use {
	return Use{l, secrets.Hash(l.name + "\n" + subject)}
}

// Take counts once against each limit in turn, and refuses at the first that is spent.
func (l *Limiter) Take(ctx context.Context, uses ...Use) error {
	if l.off {
		return nil
	}
	for _, use := range uses {
		if err := l.take(ctx, use); err != nil {
			return err
		}
	}
	return nil
}

func (l *Limiter) take(ctx context.Context, use Use) error {
	now := l.env.Now()
	taken, err := store.TakeAllowance(ctx, l.db, use.hash, use.limit.count, use.limit.period, now)
	if err != nil || taken {
		return err
	}
	reset, err := store.AllowanceReset(ctx, l.db, use.hash)
	if err != nil {
		return err
	}
	return use.limit.refusal(max(1, int(math.Ceil(reset.Sub(now).Seconds()))))
}

// GiveBack undoes a Take, for an attempt that turned out not to count.
func (l *Limiter) GiveBack(ctx context.Context, uses ...Use) error {
	if l.off {
		return nil
	}
	for _, use := range uses {
		if err := store.ReturnAllowance(ctx, l.db, use.hash); err != nil {
			return err
		}
	}
	return nil
}
