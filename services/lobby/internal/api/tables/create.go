package tables

import (
	"context"
	"fmt"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/fields"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// maxOpenTables keeps one account from filling the list of open tables.
const maxOpenTables = 10

// CreateTable implements TableService.
func (s *Service) CreateTable(ctx context.Context, request *lobbyv1.CreateTableRequest) (*lobbyv1.CreateTableResponse, error) {
	caller, err := accounts.Caller(ctx, s.db)
	if err != nil {
		return nil, err
	}
	key, err := requestKey("create", request.GetRequestId())
	if err != nil {
		return nil, err
	}
	t, err := store.TableOfRequest(ctx, s.db, caller.ID, key)
	if t == nil && err == nil {
		t, err = s.create(ctx, caller, request, key)
	}
	if err != nil {
		return nil, err
	}
	shown, err := s.startAndShow(ctx, t)
	return &lobbyv1.CreateTableResponse{Table: shown}, err
}

func (s *Service) create(ctx context.Context, caller account.Account, request *lobbyv1.CreateTableRequest, key string) (t *table.Table, err error) {
	if err := fields.CheckRated(request.GetRated(), request.GetOptions()); err != nil {
		return nil, err
	}
	settings, newcomers, err := s.readRequest(ctx, caller, request)
	if err != nil {
		return nil, err
	}
	plan, err := s.planSeating(ctx, caller, newcomers, nil)
	if err != nil {
		return nil, err
	}
	if err := s.TakeAllowance(ctx, caller); err != nil {
		return nil, err
	}
	err = s.db.Tx(ctx, func(tx *sqldb.Tx) (err error) {
		if t, err = store.TableOfRequest(ctx, tx, caller.ID, key); t != nil || err != nil {
			return err
		}
		if t, err = s.open(ctx, tx, settings, int(request.GetPlayers()), plan); err != nil {
			return err
		}
		return store.SaveTableRequest(ctx, tx, caller.ID, key, t.ID)
	})
	return t, err
}

// readRequest checks a request for a table, and returns its settings and who would sit there.
func (s *Service) readRequest(ctx context.Context, caller account.Account, request *lobbyv1.CreateTableRequest) (settings table.Settings, _ []table.Newcomer, _ error) {
	players := int(request.GetPlayers())
	if players < otys.MinPlayers || players > otys.MaxPlayers {
		return settings, nil, refusal.BadPlayerCount(players)
	}
	if asked := max(1, len(request.GetSeatLabels())) + len(request.GetBots()) + len(request.GetOpponents()); asked > players {
		return settings, nil, refusal.TooManySeats(asked, players)
	}
	admission, err := table.NewAdmission(request.GetAdmission())
	if err != nil {
		return settings, nil, err
	}
	own, err := s.ownSeats(caller, request.GetSeatLabels())
	if err != nil {
		return settings, nil, err
	}
	others, err := s.findOthers(ctx, caller, request.GetBots(), request.GetOpponents())
	if err != nil {
		return settings, nil, err
	}
	options, err := s.CheckOptions(ctx, request.GetOptions())
	return table.Settings{
		HostID: caller.ID, Rated: request.GetRated(), Private: request.GetPrivate(), HoldsDeclined: request.GetHoldDeclinedSeats(),
		Options: options, Origin: lobbyv1.TableOrigin_TABLE_ORIGIN_CREATED, Admission: admission,
	}, append(own, others...), err
}

// CheckOptions has rules check a table's options, and returns them in their normal form.
func (s *Service) CheckOptions(ctx context.Context, options *rulesv1.MatchOptions) (*rulesv1.MatchOptions, error) {
	ctx, cancel := context.WithTimeout(ctx, rulesTimeout)
	defer cancel()
	checked, err := s.rules.CheckOptions(ctx, &rulesv1.CheckOptionsRequest{Options: options})
	if err != nil {
		return nil, fmt.Errorf("have rules check the options: %w", err)
	}
	return checked.GetOptions(), nil
}

// open stores a new table with its first players.
func (s *Service) open(ctx context.Context, tx *sqldb.Tx, settings table.Settings, players int, plan seatingPlan) (*table.Table, error) {
	t := table.New(settings, players, s.env.Now())
	if err := s.seat(ctx, tx, t, plan); err != nil {
		return nil, err
	}
	if err := s.limitOpenTables(ctx, tx, t, t.HostID); err != nil {
		return nil, err
	}
	return t, s.saveAndAlert(ctx, tx, nil, t)
}

// limitOpenTables refuses an account's new seat at a table that stays open, if it waits at too many others.
func (s *Service) limitOpenTables(ctx context.Context, tx *sqldb.Tx, t *table.Table, accountID string) error {
	if t.State != table.Open || s.limiter.Off() {
		return nil
	}
	count, err := store.CountOpenTablesOf(ctx, tx, accountID)
	if err == nil && count >= maxOpenTables {
		return refusal.TooManyOpenTables(maxOpenTables)
	}
	return err
}

// PreviewTable implements TableService. Somebody who is not signed in would play as a new guest.
func (s *Service) PreviewTable(ctx context.Context, request *lobbyv1.PreviewTableRequest) (_ *lobbyv1.PreviewTableResponse, err error) {
	caller := account.Account{ID: "new-guest", Kind: account.Guest}
	if identity.From(ctx).AccountID != "" {
		if caller, err = accounts.Caller(ctx, s.db); err != nil {
			return nil, err
		}
	}
	settings, newcomers, err := s.readRequest(ctx, caller, request.GetTable())
	if err != nil {
		return nil, err
	}
	var players []*rulesv1.Player
	for _, n := range newcomers {
		players = append(players, n.Account.Player())
	}
	outlook, err := s.assess(ctx, settings, int(request.GetTable().GetPlayers()), players)
	return &lobbyv1.PreviewTableResponse{Outlook: outlook}, err
}

// SeatGroup stores a full table for players whom the queue has matched. The caller has checked, in the same
// transaction, that they can play. StartMatches then makes the match.
func (s *Service) SeatGroup(ctx context.Context, tx *sqldb.Tx, group []account.Account, options *rulesv1.MatchOptions, rated bool) (tableID string, err error) {
	t := table.New(table.Settings{HostID: group[0].ID, Rated: rated, Options: options, Origin: lobbyv1.TableOrigin_TABLE_ORIGIN_QUEUE}, len(group), s.env.Now())
	for _, player := range group {
		if err := t.Place([]table.Newcomer{{Account: player}}, player, s.env.Now()); err != nil {
			return "", err
		}
	}
	if err := s.begin(ctx, tx, t); err != nil {
		return "", err
	}
	return t.ID, s.save(ctx, tx, t)
}
