package store

import (
	"context"

	"github.com/otys-online/otys/services/internal/sqldb"
)

// Offer is a stored edition that every table may choose.
type Offer struct {
	Name, Hash string
	Rated      bool
}

// Offers is what the operator has chosen about editions.
type Offers struct {
	// Stored is sorted by name.
	Stored []Offer
	// Default is the name of the default edition, which may no longer be offered.
	Default string
}

// Offers reads the operator's choices.
func (s *Store) Offers(ctx context.Context) (Offers, error) { return readOffers(ctx, s.db) }

func readOffers(ctx context.Context, q sqldb.Querier) (offers Offers, err error) {
	// Without offers, the join still gives the default's row.
	_, err = sqldb.Collect(ctx, q, func(row sqldb.Row) (o Offer, err error) {
		if err = row.Scan(&offers.Default, &o.Name, &o.Hash, &o.Rated); o.Name != "" {
			offers.Stored = append(offers.Stored, o)
		}
		return o, err
	}, `
		SELECT d.name, COALESCE(o.name, ''), COALESCE(o.hash, ''), COALESCE(o.rated, FALSE)
		FROM default_edition d LEFT JOIN offered_editions o ON TRUE ORDER BY o.name`)
	return offers, failed(err, "list the offered editions")
}

// ChangeOffers stores the choices as change leaves them. If it refuses, that is returned as it is.
func (s *Store) ChangeOffers(ctx context.Context, change func(*Offers) error) error {
	return s.db.Tx(ctx, func(tx *sqldb.Tx) error {
		offers, err := readOffers(ctx, tx)
		if err != nil {
			return err
		}
		if err := change(&offers); err != nil {
			return err
		}
		return failed(writeOffers(ctx, tx, offers), "store the offered editions")
	})
}

func writeOffers(ctx context.Context, tx *sqldb.Tx, offers Offers) error {
	// This comes first, so that two changes at once meet on its one row.
	if _, err := tx.Exec(ctx, "UPDATE default_edition SET name = $1", offers.Default); err != nil {
		return err
	}
	if _, err := tx.Exec(ctx, "DELETE FROM offered_editions"); err != nil {
		return err
	}
	var rows [][]any
	for _, o := range offers.Stored {
		rows = append(rows, []any{o.Name, o.Hash, o.Rated})
	}
	return tx.Insert(ctx, "offered_editions (name, hash, rated)", rows, "")
}
