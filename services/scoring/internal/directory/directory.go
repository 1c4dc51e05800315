// Package directory asks the lobby about accounts. Scoring keeps no names, so a new one shows at once.
package directory

import (
	"context"
	"slices"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

const (
	callTimeout = 5 * time.Second
	// maxFound is the most accounts that the lobby finds for one search.
	maxFound = 200
	// MaxDescribed is the most accounts that the lobby describes in one call.
	MaxDescribed = 1000
)

var kinds = map[rulesv1.AccountKind]scoringv1.PlayerKind{
	rulesv1.AccountKind_ACCOUNT_KIND_GUEST:     scoringv1.PlayerKind_PLAYER_KIND_GUEST,
	rulesv1.AccountKind_ACCOUNT_KIND_MEMBER:    scoringv1.PlayerKind_PLAYER_KIND_MEMBER,
	rulesv1.AccountKind_ACCOUNT_KIND_BOT:       scoringv1.PlayerKind_PLAYER_KIND_REMOTE_BOT,
	rulesv1.AccountKind_ACCOUNT_KIND_HOUSE_BOT: scoringv1.PlayerKind_PLAYER_KIND_HOUSE_BOT,
}

// Directory is the lobby's accounts.
type Directory struct {
	lobby lobbyv1.InternalAccountServiceClient
	// shown has some of the accounts that callers were told of since the last check.
	shown chan string
}

// New returns the directory of a lobby.
func New(lobby lobbyv1.InternalAccountServiceClient) Directory {
	return Directory{lobby: lobby, shown: make(chan string, checkBatch)}
}

// Players has accounts by id.
type Players map[string]*scoringv1.Player

// Get treats an account that the lobby does not know as deleted.
func (p Players) Get(id string) *scoringv1.Player {
	if player, ok := p[id]; ok {
		return player
	}
	return &scoringv1.Player{AccountId: id, Deleted: true}
}

// Hidden reports whether a player is kept off every board.
func Hidden(player *scoringv1.Player) bool {
	return player.GetBanned() || player.GetDeleted()
}

// Describe returns those of at most MaxDescribed different accounts that the lobby knows.
func (d Directory) Describe(ctx context.Context, ids []string) (Players, error) {
	players, err := d.describe(ctx, ids)
	for id := range players {
		select {
		case d.shown <- id:
		default:
		}
	}
	return players, err
}

func (d Directory) describe(ctx context.Context, ids []string) (Players, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	reply, err := d.lobby.DescribeAccounts(ctx, &lobbyv1.DescribeAccountsRequest{Ids: slices.Compact(slices.Sorted(slices.Values(ids)))})
	players := Players{}
	for _, account := range reply.GetAccounts() {
		players[account.GetId()] = &scoringv1.Player{
			AccountId: account.GetId(),
			Name:      account.GetName(),
			Kind:      kinds[account.GetKind()],
			Banned:    account.GetBanned(),
			Deleted:   account.GetDeleted(),
		}
	}
	return players, err
}

// Search returns the ids of the accounts whose name starts with a prefix.
func (d Directory) Search(ctx context.Context, prefix string) ([]string, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	reply, err := d.lobby.SearchAccounts(ctx, &lobbyv1.SearchAccountsRequest{Prefix: prefix, Limit: maxFound})
	var ids []string
	for _, account := range reply.GetAccounts() {
		ids = append(ids, account.GetId())
	}
	return ids, err
}
