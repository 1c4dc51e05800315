package tables

import (
	"context"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/live"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	// scoringTimeout is short because a table is shown without its outlook rather than late.
	scoringTimeout = 2 * time.Second
	// refresh is how often a stream looks unwoken, for new names and to show that its reader is still there.
	refresh = 15 * time.Second
)

// GetTable implements TableService.
func (s *Service) GetTable(ctx context.Context, request *lobbyv1.GetTableRequest) (*lobbyv1.GetTableResponse, error) {
	t, err := s.lookAt(ctx, request)
	if err != nil {
		return nil, err
	}
	shown, err := s.show(ctx, t, true)
	return &lobbyv1.GetTableResponse{Table: shown}, err
}

// WatchTable implements TableService.
func (s *Service) WatchTable(request *lobbyv1.WatchTableRequest, stream lobbyv1.TableService_WatchTableServer) error {
	ctx := stream.Context()
	return live.Follow(ctx, s.hub, refresh, func() (sight live.Sight[*lobbyv1.WatchTableResponse], err error) {
		t, err := s.lookAt(ctx, request)
		if err != nil {
			return sight, err
		}
		// A match may have thousands of spectators, who are not worth a call to scoring each.
		shown, err := s.show(ctx, t, t.State == open)
		sight.Message, sight.Topics, sight.Last = &lobbyv1.WatchTableResponse{Table: shown}, []string{t.Id}, t.State == closed
		return sight, err
	}, stream.Send)
}

func (s *Service) lookAt(ctx context.Context, request reference) (*table, error) {
	t, err := loadNamed(ctx, s.db, request)
	if err != nil {
		return nil, err
	}
	return s.renew(ctx, t)
}

// show turns a stored table into the API's, and uses it up.
func (s *Service) show(ctx context.Context, t *table, withOutlook bool) (*lobbyv1.Table, error) {
	known, err := s.addAccounts(ctx, t)
	if err == nil && withOutlook && t.State != finished && t.State != closed {
		t.Outlook, _ = s.assess(ctx, t.Table, t.owners(known)) // People can play while scoring is away.
	}
	return t.Table, err
}

// showAll is show for a list, which leaves out outlooks and remarks.
func (s *Service) showAll(ctx context.Context, tables []*table) ([]*lobbyv1.Table, error) {
	_, err := s.addAccounts(ctx, tables...)
	shown := make([]*lobbyv1.Table, len(tables))
	for i, t := range tables {
		t.Remarks, shown[i] = nil, t.Table
	}
	return shown, err
}

// addAccounts gives the seats their accounts as these are now.
func (s *Service) addAccounts(ctx context.Context, tables ...*table) (map[string]account.Account, error) {
	var accountIDs []string
	for _, t := range tables {
		accountIDs = append(accountIDs, t.accountIDs(taken, invited, declined)...)
	}
	known, err := store.Accounts(ctx, s.db, accountIDs)
	if err != nil {
		return nil, err
	}
	for _, t := range tables {
		for _, seat := range t.seatsIn(taken, invited, declined) {
			seat.Account = known[seat.GetAccount().GetId()].Proto()
		}
	}
	return known, nil
}

func (s *Service) assess(ctx context.Context, settings *lobbyv1.Table, players []*rulesv1.Player) (*scoringv1.RatingOutlook, error) {
	ctx, cancel := context.WithTimeout(ctx, scoringTimeout)
	defer cancel()
	assessed, err := s.scoring.AssessTable(ctx, &scoringv1.AssessTableRequest{
		Players: settings.GetPlayers(), Rated: settings.GetRated(), Options: settings.GetOptions(), Seats: players,
	})
	return assessed.GetOutlook(), err
}
