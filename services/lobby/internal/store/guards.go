package store

import (
	"context"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/guard"
)

// Guards returns the guards of those of the accounts that have a block or a shield. If none has, it costs one query.
func Guards(ctx context.Context, q sqldb.Querier, accountIDs []string, now time.Time) (map[string]guard.Guard, error) {
	guards := map[string]guard.Guard{}
	var shieldedIDs []string
	_, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (id string, err error) {
		var blockedID string
		var since, end int64
		if err := row.Scan(&id, &blockedID, &since, &end); err != nil {
			return id, err
		}
		g, known := guards[id]
		if !known {
			g = guard.Guard{Blocked: map[string]time.Time{}, Trusted: map[string]bool{id: true}}
		}
		if blockedID != "" {
			g.Blocked[blockedID] = time.UnixMilli(since)
		} else {
			g.Shield, shieldedIDs = guard.Shield{Since: time.UnixMilli(since), End: time.UnixMilli(end)}, append(shieldedIDs, id)
		}
		guards[id] = g
		return id, nil
	}, "SELECT account_id, blocked_id, made_at, 0 FROM blocks WHERE account_id "+sqldb.In(q, "$1")+
		" UNION ALL SELECT account_id, '', since_at, ends_at FROM shields WHERE account_id "+sqldb.In(q, "$1")+" AND ends_at + 0 > $2",
		sqldb.List(accountIDs), now.UnixMilli())
	if err != nil || len(shieldedIDs) == 0 {
		return guards, during(err, "load blocks and shields")
	}
	_, err = sqldb.Collect(ctx, q, func(row sqldb.Row) (id string, err error) {
		var friendID string
		if err = row.Scan(&id, &friendID); err == nil {
			guards[id].Trusted[friendID] = true
		}
		return id, err
	}, "SELECT account_id, friend_id FROM friendships WHERE account_id "+sqldb.In(q, "$1"), sqldb.List(shieldedIDs))
	return guards, during(err, "load the friends of shielded accounts")
}

// Guard returns one account's guard.
func Guard(ctx context.Context, q sqldb.Querier, accountID string, now time.Time) (guard.Guard, error) {
	guards, err := Guards(ctx, q, []string{accountID}, now)
	return guards[accountID], err
}

// Company returns what it takes to tell who of some accounts shuns whom.
func Company(ctx context.Context, q sqldb.Querier, accountIDs []string, now time.Time) (c guard.Company, err error) {
	if c.Guards, err = Guards(ctx, q, accountIDs, now); err != nil || len(c.Guards) == 0 {
		return c, err
	}
	c.Owners, err = Owners(ctx, q, accountIDs...)
	return c, err
}

// Owners is Accounts with each remote bot's author in its place.
func Owners(ctx context.Context, q sqldb.Querier, accountIDs ...string) (map[string]account.Account, error) {
	owners, err := Accounts(ctx, q, accountIDs)
	if err != nil {
		return nil, err
	}
	var authorIDs []string
	for _, a := range owners {
		authorIDs = append(authorIDs, a.AuthorID)
	}
	authors, err := Accounts(ctx, q, authorIDs)
	for id, a := range owners {
		if author, isBot := authors[a.AuthorID]; isBot {
			owners[id] = author
		}
	}
	return owners, err
}

// InsertBlock stores a new block.
func InsertBlock(ctx context.Context, tx *sqldb.Tx, accountID, blockedID string, now time.Time) error {
	_, err := tx.Exec(ctx, "INSERT INTO blocks (account_id, blocked_id, made_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", accountID, blockedID, now.UnixMilli())
	return during(err, "store a block")
}

// DeleteBlock ends a block.
func DeleteBlock(ctx context.Context, tx *sqldb.Tx, accountID, blockedID string) error {
	_, err := tx.Exec(ctx, "DELETE FROM blocks WHERE account_id = $1 AND blocked_id = $2", accountID, blockedID)
	return during(err, "delete a block")
}

// Complaints returns the blocks of a person, and the reports of how they treat others.
func Complaints(ctx context.Context, q sqldb.Querier, personID string) ([]guard.Complaint, error) {
	found, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (c guard.Complaint, err error) {
		var made int64
		err = row.Scan(&c.AccountID, &made)
		c.Time = time.UnixMilli(made)
		return c, err
	}, "SELECT account_id, made_at FROM blocks WHERE blocked_id = $1", personID)
	if err != nil {
		return nil, during(err, "list the blocks of %s", personID)
	}
	reports, err := selectReports(ctx, q, "r.account_id = $1", personID)
	return append(found, guard.ComplaintsAmong(reports)...), err
}

// SaveShield replaces an account's shield.
func SaveShield(ctx context.Context, tx *sqldb.Tx, accountID string, shield guard.Shield) error {
	_, err := tx.Exec(ctx, `INSERT INTO shields (account_id, since_at, ends_at) VALUES ($1, $2, $3)
		ON CONFLICT (account_id) DO UPDATE SET since_at = excluded.since_at, ends_at = excluded.ends_at`,
		accountID, shield.Since.UnixMilli(), shield.End.UnixMilli())
	return during(err, "store the shield of %s", accountID)
}

// DeleteShield lowers an account's shield.
func DeleteShield(ctx context.Context, tx *sqldb.Tx, accountID string) error {
	_, err := tx.Exec(ctx, "DELETE FROM shields WHERE account_id = $1", accountID)
	return during(err, "delete the shield of %s", accountID)
}

// DeleteEndedShields deletes the shields whose time is over, and returns whose they were.
func DeleteEndedShields(ctx context.Context, tx *sqldb.Tx, now time.Time) ([]string, error) {
	accountIDs, err := sqldb.Collect(ctx, tx, sqldb.Value[string], "DELETE FROM shields WHERE ends_at <= $1 RETURNING account_id", now.UnixMilli())
	return accountIDs, during(err, "delete ended shields")
}

// Challengers returns who may challenge an account.
func Challengers(ctx context.Context, q sqldb.Querier, accountID string) (allowed lobbyv1.Challengers, err error) {
	err = q.QueryRow(ctx, "SELECT COALESCE(MAX(challengers), $2) FROM challenge_settings WHERE account_id = $1", accountID, int64(guard.Anyone)).Scan(&allowed)
	return allowed, during(err, "read who may challenge %s", accountID)
}

// SaveChallengers stores that.
func SaveChallengers(ctx context.Context, tx *sqldb.Tx, accountID string, allowed lobbyv1.Challengers) error {
	_, err := tx.Exec(ctx, `INSERT INTO challenge_settings (account_id, challengers) VALUES ($1, $2)
		ON CONFLICT (account_id) DO UPDATE SET challengers = excluded.challengers`, accountID, int64(allowed))
	return during(err, "store who may challenge %s", accountID)
}
