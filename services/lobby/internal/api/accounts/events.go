package accounts

import (
	"context"

	"google.golang.org/protobuf/types/known/timestamppb"

	eventsv1 "github.com/otys-online/otys/pkg/api/events/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/sqldb"
)

func (s Store) announce(ctx context.Context, tx *sqldb.Tx, accountID string, change eventsv1.AccountChange) error {
	return s.Events.Emit(ctx, tx, bus.AccountChanged(accountID), ids.New(),
		&eventsv1.AccountChanged{AccountId: accountID, Change: change, Time: timestamppb.New(s.Now())})
}

// announceAccess makes the gateways check the account's tokens again.
func (s Store) announceAccess(ctx context.Context, tx *sqldb.Tx, accountID string) error {
	return s.Events.Emit(ctx, tx, bus.AccessChanged(accountID), ids.New(), &eventsv1.AccessChanged{AccountId: accountID})
}

func (s Store) announceWithAccess(ctx context.Context, tx *sqldb.Tx, accountID string, change eventsv1.AccountChange) error {
	if err := s.announce(ctx, tx, accountID, change); err != nil {
		return err
	}
	return s.announceAccess(ctx, tx, accountID)
}
