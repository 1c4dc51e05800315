package ledger

import (
	"context"
	"slices"

	"google.golang.org/protobuf/proto"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/scoring/internal/domain/career"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

// withoutStaleVersions drops the label of a seat that a built-in bot finished, and of a banned or deleted bot: a result
// can come in after its bot's labels were erased.
func (b batch) withoutStaleVersions(ctx context.Context, result *rulesv1.MatchResult) (*rulesv1.MatchResult, error) {
	if len(result.GetBotVersions()) == 0 {
		return result, nil
	}
	ids := accountIDs(result.GetInfo().GetPlayers())
	accounts, err := store.Accounts(ctx, b.tx, ids)
	result = proto.CloneOf(result)
	for i, id := range ids {
		if accounts[id].Hidden || slices.Contains(result.GetResult().GetReplacedSeats(), int32(i+1)) {
			result.BotVersions[i] = ""
		}
	}
	return result, err
}

func (b batch) countForVersions(ctx context.Context, game career.Game, labels []string) error {
	for _, total := range game.VersionTotals(labels) {
		if err := store.AddVersionTotal(ctx, b.tx, b.generation, game.Number, total); err != nil {
			return err
		}
	}
	return nil
}
