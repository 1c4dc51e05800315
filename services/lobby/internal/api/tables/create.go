package tables

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
)

// maxOpenTables keeps one account from filling the list of open tables.
const maxOpenTables = 10

// CreateTable implements TableService.
func (s *Service) CreateTable(ctx context.Context, request *lobbyv1.CreateTableRequest) (*lobbyv1.CreateTableResponse, error) {
	caller, err := accounts.Caller(ctx, s.db)
	if err != nil {
		return nil, err
	}
	write, err := newRetriable(caller.ID, "create", request.GetRequestId())
	if err != nil {
		return nil, err
	}
	t, err := write.earlier(ctx, s.db)
	if t == nil && err == nil {
		t, err = s.create(ctx, caller, request, write)
	}
	if err != nil {
		return nil, err
	}
	shown, err := s.answer(ctx, t)
	return &lobbyv1.CreateTableResponse{Table: shown}, err
}

func (s *Service) create(ctx context.Context, caller account.Account, request *lobbyv1.CreateTableRequest, write retriable) (t *table, err error) {
	settings, own, others, err := s.readRequest(ctx, caller, request)
	if err != nil {
		return nil, err
	}
	if err := s.approach(ctx, others); err != nil {
		return nil, err
	}
	if err := s.TakeAllowance(ctx, caller); err != nil {
		return nil, err
	}
	err = s.db.Tx(ctx, func(tx *sqldb.Tx) (err error) {
		if t, err = write.earlier(ctx, tx); t != nil || err != nil {
			return err
		}
		if t, err = s.open(ctx, tx, settings, append(own, others...)); err != nil {
			return err
		}
		return write.remember(ctx, tx, t)
	})
	return t, err
}

// readRequest checks a request for a table, and returns its settings and who would sit there.
func (s *Service) readRequest(ctx context.Context, caller account.Account, request *lobbyv1.CreateTableRequest) (settings *lobbyv1.Table, own, others []newcomer, err error) {
	players := request.GetPlayers()
	if players < otys.MinPlayers || players > otys.MaxPlayers {
		return nil, nil, nil, refusal.BadPlayerCount(int(players))
	}
	if asked := max(1, len(request.GetSeatLabels())) + len(request.GetBots()) + len(request.GetOpponents()); asked > int(players) {
		return nil, nil, nil, refusal.TooManySeats(asked, int(players))
	}
	if own, err = ownSeats(caller, request.GetSeatLabels()); err != nil {
		return nil, nil, nil, err
	}
	if others, err = s.findOthers(ctx, caller, request); err != nil {
		return nil, nil, nil, err
	}
	options, err := s.CheckOptions(ctx, request.GetOptions())
	return &lobbyv1.Table{
		Players: players, HostId: caller.ID, Rated: request.GetRated(), Private: request.GetPrivate(),
		Options: options, Origin: lobbyv1.TableOrigin_TABLE_ORIGIN_CREATED,
	}, own, others, err
}

// CheckOptions has rules check a table's options, and returns them in their normal form.
func (s *Service) CheckOptions(ctx context.Context, options *rulesv1.MatchOptions) (*rulesv1.MatchOptions, error) {
	ctx, cancel := context.WithTimeout(ctx, rulesTimeout)
	defer cancel()
	checked, err := s.rules.CheckOptions(ctx, &rulesv1.CheckOptionsRequest{Options: options})
	return checked.GetOptions(), err
}

// open stores a new table with its first players.
func (s *Service) open(ctx context.Context, tx *sqldb.Tx, settings *lobbyv1.Table, newcomers []newcomer) (*table, error) {
	t := newTable(settings, s.env.Now())
	if err := s.seat(ctx, tx, t, newcomers); err != nil {
		return nil, err
	}
	if err := s.limitWaiting(ctx, tx, t, t.HostId); err != nil {
		return nil, err
	}
	return t, s.save(ctx, tx, t)
}

// limitWaiting refuses to let an account wait at one more table than it may. A table that starts is no burden.
func (s *Service) limitWaiting(ctx context.Context, tx *sqldb.Tx, t *table, accountID string) error {
	if t.startIfFull(); t.State != open || s.limiter.Off() {
		return nil
	}
	var waiting int
	err := tx.QueryRow(ctx, "SELECT COUNT(*) FROM table_members WHERE account_id = $1 AND state = $2 AND invited = FALSE",
		accountID, int64(open)).Scan(&waiting)
	if err == nil && waiting >= maxOpenTables {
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
	settings, own, others, err := s.readRequest(ctx, caller, request.GetTable())
	if err != nil {
		return nil, err
	}
	var players []*rulesv1.Player
	for _, n := range append(own, others...) {
		players = append(players, n.account.Player())
	}
	outlook, err := s.assess(ctx, settings, players)
	return &lobbyv1.PreviewTableResponse{Outlook: outlook}, err
}

// SeatGroup stores a full table for players whom the queue has matched. MatchOf then starts its match.
func (s *Service) SeatGroup(ctx context.Context, tx *sqldb.Tx, group []account.Account, options *rulesv1.MatchOptions, rated bool) (tableID string, err error) {
	newcomers := make([]newcomer, len(group))
	for i, account := range group {
		newcomers[i] = newcomer{account: account}
	}
	t, err := s.open(ctx, tx, &lobbyv1.Table{
		Players: int32(len(group)), HostId: group[0].ID, Rated: rated, Options: options, Origin: lobbyv1.TableOrigin_TABLE_ORIGIN_QUEUE,
	}, newcomers)
	if err != nil {
		return "", err
	}
	return t.Id, nil
}
