package store

import (
	"context"
	"fmt"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
)

// ListAccounts returns a page of the accounts that are not deleted, newest first, and the next page's token.
func ListAccounts(ctx context.Context, q sqldb.Querier, filter lobbyv1.AccountFilter, page paging.Page, now time.Time) ([]account.Account, string, error) {
	wanted := map[lobbyv1.AccountFilter]string{
		lobbyv1.AccountFilter_ACCOUNT_FILTER_BANNED:    " AND a.banned",
		lobbyv1.AccountFilter_ACCOUNT_FILTER_MUTED:     fmt.Sprint(" AND a.mute_ends_at > ", now.UnixMilli()),
		lobbyv1.AccountFilter_ACCOUNT_FILTER_APPOINTED: " AND (a.role > 0 OR a.organiser)",
	}[filter]
	found, err := selectAccounts(ctx, q, "NOT a.deleted"+wanted+" AND (a.created_at, a.id) < ($1, $2) ORDER BY a.created_at DESC, a.id DESC LIMIT $3",
		page.After.Order, page.After.ID, page.Size+1)
	found, next := paging.Cut(found, page.Size, func(last account.Account) paging.Position {
		return paging.Position{Order: last.Created.UnixMilli(), ID: last.ID}
	})
	return found, next, during(err, "list accounts")
}

// Census counts the accounts, the people who made a call since a time, and the tables in play.
func Census(ctx context.Context, q sqldb.Querier, activeSince time.Time) (*lobbyv1.GetHealthResponse, error) {
	const ofKind = "(SELECT COUNT(*) FROM accounts WHERE deleted = FALSE AND kind "
	const playing = "(SELECT COUNT(*) FROM game_tables WHERE state = $5) + (SELECT COUNT(*) FROM tournament_tables WHERE started AND NOT finished)"
	counts := &lobbyv1.GetHealthResponse{}
	err := q.QueryRow(ctx, "SELECT "+ofKind+"= $1), "+ofKind+"= $2), "+ofKind+"= $3), "+ofKind+"IN ($1, $2) AND used_at >= $4), "+playing,
		int64(account.Member), int64(account.Guest), int64(account.RemoteBot), activeSince.UnixMilli(), int64(table.Playing),
	).Scan(&counts.Members, &counts.Guests, &counts.Bots, &counts.ActivePeople, &counts.PlayingTables)
	return counts, during(err, "count accounts and tables")
}
