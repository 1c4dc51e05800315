package service

import (
	"context"

	"google.golang.org/protobuf/proto"

	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/notify/internal/api/inbox"
	"github.com/otys-online/otys/services/notify/internal/domain/preferences"
	"github.com/otys-online/otys/services/notify/internal/store"
)

func (s *service) GetPreferences(ctx context.Context, _ *notifyv1.GetPreferencesRequest) (*notifyv1.GetPreferencesResponse, error) {
	caller, err := person(ctx)
	if err != nil {
		return nil, err
	}
	chosen, err := store.Preferences(ctx, s.DB, caller.AccountID)
	return &notifyv1.GetPreferencesResponse{Preferences: preferences.Complete(chosen[caller.AccountID])}, err
}

func (s *service) UpdatePreferences(ctx context.Context, request *notifyv1.UpdatePreferencesRequest) (*notifyv1.UpdatePreferencesResponse, error) {
	caller, err := person(ctx)
	if err != nil {
		return nil, err
	}
	if err := preferences.Check(request.GetPreferences()); err != nil {
		return nil, err
	}
	var merged *notifyv1.Preferences
	err = s.Change(ctx, func(e *inbox.Edit) error {
		chosen, err := store.Preferences(ctx, e.Tx, caller.AccountID)
		if merged = preferences.Merge(chosen[caller.AccountID], request.GetPreferences()); err != nil || proto.Size(merged) == 0 {
			return err
		}
		if err := store.SavePreferences(ctx, e.Tx, caller.AccountID, merged); err != nil {
			return err
		}
		if preferences.SameHours(chosen[caller.AccountID], merged) {
			return nil
		}
		return s.reschedule(ctx, e.Tx, caller.AccountID)
	})
	return &notifyv1.UpdatePreferencesResponse{Preferences: preferences.Complete(merged)}, err
}

// reschedule moves all that depends on an account's time zone or quiet hours.
func (s *service) reschedule(ctx context.Context, tx *sqldb.Tx, accountID string) error {
	if err := store.RecheckDigest(ctx, tx, accountID); err != nil {
		return err
	}
	if err := store.RecheckWarnings(ctx, tx, accountID); err != nil {
		return err
	}
	// The quiet hours may be over now. If they are not, the queue holds these back again.
	return store.ReleaseHeld(ctx, tx, accountID, s.Env.Now())
}
