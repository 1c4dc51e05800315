package operator

import (
	"context"
	"slices"

	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// checkNotOpponent keeps a moderator from winning a running game by shutting its other player out.
func checkNotOpponent(ctx context.Context, q sqldb.Querier, actor account.Actor, subjectID string) error {
	if actor.Role == account.Operator {
		return nil
	}
	ownIDs, err := withBots(ctx, q, actor.ID)
	if err != nil {
		return err
	}
	theirIDs, err := withBots(ctx, q, subjectID)
	if err != nil {
		return err
	}
	playing, err := store.TablesOfAccounts(ctx, q, table.Playing, ownIDs...)
	for _, t := range playing {
		if slices.ContainsFunc(theirIDs, t.Sits) {
			return refusal.OwnOpponent()
		}
	}
	return err
}

func withBots(ctx context.Context, q sqldb.Querier, accountID string) ([]string, error) {
	accountIDs := []string{accountID}
	bots, err := store.BotsOf(ctx, q, accountID)
	for _, bot := range bots {
		accountIDs = append(accountIDs, bot.ID)
	}
	return accountIDs, err
}
