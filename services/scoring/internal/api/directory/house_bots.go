package directory

import (
	"context"
	"fmt"
	"slices"

	"github.com/otys-online/otys/internal/housebot"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

// FixedRatings has the present ratings of house bots that the operator added, by id.
type FixedRatings map[string]int32

// AddedHouseBots returns all those that are not removed.
func (d Directory) AddedHouseBots(ctx context.Context) (FixedRatings, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	reply, err := d.lobby.ListAddedHouseBots(ctx, &lobbyv1.ListAddedHouseBotsRequest{})
	return fixedRatings(reply.GetAccounts(), err)
}

// AddedHouseBotsAmong returns those among some accounts, removed or not. Without any, it makes no call.
func (d Directory) AddedHouseBotsAmong(ctx context.Context, ids ...string) (FixedRatings, error) {
	ids = slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return !housebot.IsAdded(id) })
	if len(ids) == 0 {
		return nil, nil
	}
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	reply, err := d.lobby.DescribeAccounts(ctx, &lobbyv1.DescribeAccountsRequest{Ids: ids})
	return fixedRatings(reply.GetAccounts(), err)
}

func fixedRatings(bots []*lobbyv1.Account, err error) (FixedRatings, error) {
	if err != nil {
		return nil, fmt.Errorf("ask the lobby for the added house bots: %w", err)
	}
	ratings := FixedRatings{}
	for _, bot := range bots {
		ratings[bot.GetId()] = bot.GetFixedRating()
	}
	return ratings, nil
}
