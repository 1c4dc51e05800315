package store

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/rules/internal/domain/holiday"
)

// maxHolidays is more than fit in a year, where each takes a day.
const maxHolidays = 1000

// Holidays reads an account's latest holidays.
func (s *Store) Holidays(ctx context.Context, accountID string) (holiday.History, error) {
	history, err := readHolidays(ctx, s.db, accountID, maxHolidays)
	return history, failed(err, "list the holidays of", accountID)
}

// HolidayEnd reads the end of an account's latest holiday, or zero if it has had none.
func (s *Store) HolidayEnd(ctx context.Context, accountID string) (time.Time, error) {
	latest, err := readHolidays(ctx, s.db, accountID, 1)
	if len(latest) == 0 {
		return time.Time{}, failed(err, "read the holiday of", accountID)
	}
	return latest[0].End, nil
}

func readHolidays(ctx context.Context, q sqldb.Querier, accountID string, limit int) (holiday.History, error) {
	return sqldb.Collect(ctx, q, func(row sqldb.Row) (holiday.Holiday, error) {
		var began, ends int64
		err := row.Scan(&began, &ends)
		return holiday.Holiday{Start: time.UnixMilli(began), End: time.UnixMilli(ends)}, err
	}, "SELECT began, ends FROM holidays WHERE account_id = $1 ORDER BY number DESC LIMIT $2", accountID, limit)
}

// AddHoliday stores what plan makes of an account's holidays, unless that is zero. It returns plan's refusal as it is.
func (s *Store) AddHoliday(ctx context.Context, accountID string, plan func(holiday.History) (holiday.Holiday, error)) error {
	return s.db.Tx(ctx, func(tx *sqldb.Tx) error {
		history, err := readHolidays(ctx, tx, accountID, maxHolidays)
		if err != nil {
			return failed(err, "list the holidays of", accountID)
		}
		planned, err := plan(history)
		if err != nil || planned.Start.IsZero() {
			return err
		}
		_, err = tx.Exec(ctx, `
			INSERT INTO holidays (account_id, number, began, ends)
			VALUES ($1, (SELECT COALESCE(MAX(number), 0) + 1 FROM holidays WHERE account_id = $1), $2, $3)`,
			accountID, planned.Start.UnixMilli(), planned.End.UnixMilli())
		if err != nil {
			return failed(err, "add a holiday of", accountID)
		}
		return noteHolidayChange(ctx, tx, accountID)
	})
}

// CutHolidayShort ends an account's holiday now, if it is on one.
func (s *Store) CutHolidayShort(ctx context.Context, accountID string, now time.Time) error {
	return s.db.Tx(ctx, func(tx *sqldb.Tx) error {
		changed, err := tx.Exec(ctx, "UPDATE holidays SET ends = $1 WHERE account_id = $2 AND ends > $1", now.UnixMilli(), accountID)
		if err != nil || changed == 0 {
			return failed(err, "end the holiday of", accountID)
		}
		return noteHolidayChange(ctx, tx, accountID)
	})
}

// HolidayChange says that an account's matches may not know of its latest holiday.
type HolidayChange struct{ AccountID, ID string }

func noteHolidayChange(ctx context.Context, tx *sqldb.Tx, accountID string) error {
	_, err := tx.Exec(ctx, `
		INSERT INTO holiday_changes (account_id, change_id) VALUES ($1, $2)
		ON CONFLICT (account_id) DO UPDATE SET change_id = excluded.change_id`, accountID, ids.New())
	return failed(err, "note the changed holiday of", accountID)
}

// HolidayChanges reads the changes that are yet to be settled: one account's, or with none named everybody's.
func (s *Store) HolidayChanges(ctx context.Context, accountID string, limit int) ([]HolidayChange, error) {
	changes, err := sqldb.Collect(ctx, s.db, func(row sqldb.Row) (c HolidayChange, err error) {
		err = row.Scan(&c.AccountID, &c.ID)
		return c, err
	}, "SELECT account_id, change_id FROM holiday_changes WHERE $1 OR account_id = $2 LIMIT $3", accountID == "", accountID, limit)
	return changes, failed(err, "list the changed holidays")
}

// SettleHolidayChange forgets a change, but not a later one of the same account.
func (s *Store) SettleHolidayChange(ctx context.Context, change HolidayChange) error {
	_, err := s.db.Exec(ctx, "DELETE FROM holiday_changes WHERE account_id = $1 AND change_id = $2", change.AccountID, change.ID)
	return failed(err, "settle the changed holiday of", change.AccountID)
}
