// Package directory asks the lobby about accounts. Scoring keeps no names, so a new one shows at once.
package directory

import (
	"context"
	"fmt"
	"slices"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

const (
	callTimeout = 5 * time.Second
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
}

// New returns the directory of a lobby.
func New(lobby lobbyv1.InternalAccountServiceClient) Directory {
	return Directory{lobby: lobby}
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

// IsGuest reports whether a player has no password.
func IsGuest(player *scoringv1.Player) bool {
	return player.GetKind() == scoringv1.PlayerKind_PLAYER_KIND_GUEST
}

// Describe returns those of at most MaxDescribed different accounts that the lobby knows.
func (d Directory) Describe(ctx context.Context, ids []string) (Players, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	reply, err := d.lobby.DescribeAccounts(ctx, &lobbyv1.DescribeAccountsRequest{Ids: slices.Compact(slices.Sorted(slices.Values(ids)))})
	if err != nil {
		return nil, fmt.Errorf("ask the lobby for accounts: %w", err)
	}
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
	return players, nil
}

// Search returns the ids of the accounts that some text finds, the best match first.
func (d Directory) Search(ctx context.Context, text string, limit int) ([]string, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	reply, err := d.lobby.SearchAccounts(ctx, &lobbyv1.SearchAccountsRequest{Prefix: text, Limit: int32(limit)})
	if err != nil {
		return nil, fmt.Errorf("search the lobby's accounts: %w", err)
	}
	var ids []string
	for _, account := range reply.GetAccounts() {
		ids = append(ids, account.GetId())
	}
	return ids, nil
}

// FriendIDs returns an account's friends.
func (d Directory) FriendIDs(ctx context.Context, accountID string) ([]string, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	reply, err := d.lobby.ListFriendIDs(ctx, &lobbyv1.ListFriendIDsRequest{AccountId: accountID})
	if err != nil {
		return nil, fmt.Errorf("ask the lobby for the friends of %s: %w", accountID, err)
	}
	return reply.GetAccountIds(), nil
}

// Changes is a page of the lobby's numbered changes to accounts.
type Changes struct {
	// Players has the changed accounts as they are now.
	Players Players
	// Last is the number to ask with next, and More says whether that would find more.
	Last int64
	More bool
}

// ChangesAfter returns the changes that follow a number.
func (d Directory) ChangesAfter(ctx context.Context, number int64) (Changes, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	reply, err := d.lobby.ListAccountChanges(ctx, &lobbyv1.ListAccountChangesRequest{AfterNumber: number})
	if err != nil {
		return Changes{}, fmt.Errorf("ask the lobby for the changes after %d: %w", number, err)
	}
	players, err := d.Describe(ctx, reply.GetAccountIds())
	return Changes{Players: players, Last: reply.GetLastNumber(), More: reply.GetMore()}, err
}
