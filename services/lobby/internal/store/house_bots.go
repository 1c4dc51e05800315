package store

import (
	"context"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
)

// AddedHouseBots returns the house bots that the operator has added and not removed, the weakest first.
func AddedHouseBots(ctx context.Context, q sqldb.Querier) ([]account.Account, error) {
	bots, err := selectAccounts(ctx, q, "a.fixed_rating > 0 AND NOT a.deleted ORDER BY a.fixed_rating, a.id")
	return bots, during(err, "load the added house bots")
}

// SaveHouseBot stores an added house bot's rating and description.
func SaveHouseBot(ctx context.Context, tx *sqldb.Tx, bot account.Account) error {
	_, err := tx.Exec(ctx, "UPDATE accounts SET fixed_rating = $1, description = $2 WHERE id = $3", int64(bot.FixedRating), bot.Description, bot.ID)
	return during(err, "store house bot %s", bot.ID)
}
