package store

import (
	"context"
	"fmt"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/names"
)

// upgradeAccounts indexes the stored names. Their new keys stay unique, since names.Key keeps look-alikes apart.
func upgradeAccounts(ctx context.Context, tx *sqldb.Tx) error {
	type stored struct{ id, name, key string }
	for after := ""; ; {
		batch, err := sqldb.Collect(ctx, tx, func(row sqldb.Row) (a stored, err error) {
			err = row.Scan(&a.id, &a.name, &a.key)
			return a, err
		}, "SELECT id, name, name_key FROM accounts WHERE id > $1 AND name_key IS NOT NULL ORDER BY id LIMIT 1000", after)
		if err != nil || len(batch) == 0 {
			return during(err, "read the names to index")
		}
		var terms [][]any
		for _, a := range batch {
			terms, after = append(terms, nameTerms(a.id, a.name)...), a.id
			if key := names.Key(a.name); key != a.key {
				if _, err := tx.Exec(ctx, "UPDATE accounts SET name_key = $1 WHERE id = $2", key, a.id); err != nil {
					return fmt.Errorf("update the name key of account %s: %w", a.id, err)
				}
			}
		}
		if err := tx.Insert(ctx, "name_terms (kind, term, account_id)", terms, ""); err != nil {
			return fmt.Errorf("index the stored names: %w", err)
		}
	}
}
