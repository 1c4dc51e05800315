package api

import (
	"context"
	"fmt"
	"slices"

	"google.golang.org/protobuf/types/known/timestamppb"

	eventsv1 "github.com/otys-online/otys/pkg/api/events/v1"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// Alert has the notify service tell some people of what tx does, or take that back. It sets the alert's number and
// time, and passes over those who shun its actor. Call it late in the transaction, which from then on holds a lock
// that all alerts share.
func (s Shared) Alert(ctx context.Context, tx *sqldb.Tx, alert *lobbyv1.Alert) error {
	if actorID := alert.GetActorId(); actorID != "" && !alert.GetWithdrawn() && len(alert.GetAccountIds()) > 0 {
		company, err := store.Company(ctx, tx, append([]string{actorID}, alert.GetAccountIds()...), s.Env.Now())
		if err != nil {
			return err
		}
		alert.AccountIds = slices.DeleteFunc(slices.Clone(alert.GetAccountIds()), func(id string) bool { return company.Shuns(id, actorID) })
	}
	if len(alert.GetAccountIds()) == 0 {
		return nil
	}
	alert.Time = timestamppb.New(s.Env.Now())
	if err := store.InsertAlert(ctx, tx, alert); err != nil {
		return err
	}
	return s.Events.Emit(ctx, tx, bus.AlertAdded, fmt.Sprint("alert-", alert.GetNumber()), &eventsv1.AlertAdded{Number: alert.GetNumber()})
}
