package store

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/otys-online/otys/services/internal/sqldb"
)

// keptTournamentChanges bounds the log. A replica that falls further behind sees a gap, and reads everything again.
const keptTournamentChanges = 1000

// TournamentChange is an entry in the log from which each replica learns what to send to its streams.
type TournamentChange struct {
	Number       int64
	TournamentID string
	// AccountIDs are the entrants whose match or entry changed.
	AccountIDs []string
}

// LogTournamentChange gives a change the next number. The counter stays locked until the commit, so that numbers
// appear in order. To avoid deadlocks, the transaction must lock no tournament after this.
func LogTournamentChange(ctx context.Context, tx *sqldb.Tx, tournamentID string, accountIDs []string) error {
	var number int64
	if err := tx.QueryRow(ctx, "UPDATE tournament_change_counter SET number = number + 1 RETURNING number").Scan(&number); err != nil {
		return fmt.Errorf("number a change to tournament %s: %w", tournamentID, err)
	}
	if _, err := tx.Exec(ctx, "INSERT INTO tournament_changes (number, tournament_id, account_ids) VALUES ($1, $2, $3)",
		number, tournamentID, jsonList(accountIDs)); err != nil {
		return fmt.Errorf("log a change to tournament %s: %w", tournamentID, err)
	}
	_, err := tx.Exec(ctx, "DELETE FROM tournament_changes WHERE number <= $1", number-keptTournamentChanges)
	return during(err, "trim the log of tournament changes")
}

// TournamentChanges lists the logged changes from a number on, that one included.
func TournamentChanges(ctx context.Context, q sqldb.Querier, from int64) ([]TournamentChange, error) {
	changes, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (c TournamentChange, err error) {
		var accountIDs []byte
		if err = row.Scan(&c.Number, &c.TournamentID, &accountIDs); err == nil {
			err = json.Unmarshal(accountIDs, &c.AccountIDs)
		}
		return c, err
	}, "SELECT number, tournament_id, account_ids FROM tournament_changes WHERE number >= $1 ORDER BY number", from)
	return changes, during(err, "list the changes to tournaments")
}
