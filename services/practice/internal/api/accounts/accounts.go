// Package accounts exports what practice stores about an account, and follows the lobby's bans and deletions.
package accounts

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	practicev1 "github.com/otys-online/otys/pkg/api/practice/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/practice/internal/api"
	"github.com/otys-online/otys/services/practice/internal/store"
)

// pollPause is the longest that a change goes unnoticed when its event is lost.
const pollPause = 5 * time.Second

// Area is a part of practice that stores something about accounts.
type Area struct {
	// Name is its key in an export.
	Name string
	// Export returns what it has, in a form that encoding/json writes.
	Export func(ctx context.Context, accountID string) (any, error)
	// Erase removes that for a deleted account. It may run more than once.
	Erase func(ctx context.Context, tx *sqldb.Tx, accountID string) error
}

type service struct {
	practicev1.UnimplementedInternalPracticeServiceServer
	api.Shared
	lobby lobbyv1.InternalAccountServiceClient
	areas []Area
}

// Start offers the export, and follows the accounts until the service stops.
func Start(shared api.Shared, areas ...Area) {
	s := &service{Shared: shared, lobby: lobbyv1.NewInternalAccountServiceClient(shared.Env.Dial(identity.Lobby)), areas: areas}
	practicev1.RegisterInternalPracticeServiceServer(s.Env.Internal, s)
	s.Env.OnEvents("apply changes to accounts", pollPause, []string{bus.AccessChanged(bus.Any), bus.AccountChanged(bus.Any)}, s.follow)
}

func (s *service) ExportAccount(ctx context.Context, request *practicev1.ExportAccountRequest) (_ *practicev1.ExportAccountResponse, err error) {
	if err := identity.RequireService(ctx, identity.Lobby); err != nil {
		return nil, err
	}
	parts := map[string]any{}
	for _, area := range s.areas {
		if parts[area.Name], err = area.Export(ctx, request.GetAccountId()); err != nil {
			return nil, fmt.Errorf("export the %s: %w", area.Name, err)
		}
	}
	data, err := json.Marshal(parts)
	return &practicev1.ExportAccountResponse{Data: string(data)}, err
}

func (s *service) follow(ctx context.Context) error {
	for {
		if more, err := s.applyPage(ctx); err != nil || !more {
			return err
		}
	}
}

func (s *service) applyPage(ctx context.Context) (more bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, api.CallTimeout)
	defer cancel()
	after, err := store.Cursor(ctx, s.DB, store.AccountChanges)
	if err != nil {
		return false, err
	}
	page, err := s.lobby.ListAccountChanges(ctx, &lobbyv1.ListAccountChangesRequest{AfterNumber: after})
	if err != nil {
		return false, fmt.Errorf("ask for the changes to accounts: %w", err)
	}
	if page.GetLastNumber() == after {
		return false, nil
	}
	changed, err := s.lobby.DescribeAccounts(ctx, &lobbyv1.DescribeAccountsRequest{Ids: page.GetAccountIds()})
	if err != nil {
		return false, fmt.Errorf("ask the lobby for accounts: %w", err)
	}
	return page.GetMore(), s.DB.TxReadCommitted(ctx, func(tx *sqldb.Tx) error {
		if moved, err := store.MoveCursor(ctx, tx, store.AccountChanges, after, page.GetLastNumber()); err != nil || !moved {
			return err
		}
		for _, account := range changed.GetAccounts() {
			if err := s.apply(ctx, tx, account); err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *service) apply(ctx context.Context, tx *sqldb.Tx, account *lobbyv1.Account) error {
	if err := store.SetHidden(ctx, tx, account.GetId(), account.GetBanned() || account.GetDeleted()); err != nil || !account.GetDeleted() {
		return err
	}
	for _, area := range s.areas {
		if err := area.Erase(ctx, tx, account.GetId()); err != nil {
			return err
		}
	}
	return nil
}
