package accounts

import (
	"context"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	// banPause is the longest that a ban outlasts its end.
	banPause = 30 * time.Second
	banBatch = 50
)

// LiftBan ends an account's ban, and forgets its terms.
func (s *Service) LiftBan(ctx context.Context, tx *sqldb.Tx, a *account.Account) error {
	if err := store.SetBanTerms(ctx, tx, a.ID, nil, false); err != nil {
		return err
	}
	return s.SetBanned(ctx, tx, a, false)
}

func (s *Service) liftEndedBans(ctx context.Context) error {
	for more := true; more; {
		if err := s.DB.Tx(ctx, func(tx *sqldb.Tx) error {
			ended, err := store.EndedBans(ctx, tx, s.Env.Now(), banBatch)
			more = len(ended) == banBatch
			for _, id := range ended {
				if err := s.LiftBan(ctx, tx, &account.Account{ID: id}); err != nil {
					return err
				}
			}
			return err
		}); err != nil {
			return err
		}
	}
	return nil
}

// SetMuted mutes an account until a time. Nil ends the mute.
func (s *Service) SetMuted(ctx context.Context, tx *sqldb.Tx, accountID string, end *timestamppb.Timestamp) error {
	if err := store.SetMuteEnd(ctx, tx, accountID, end); err != nil {
		return err
	}
	return s.refreshSessions(ctx, tx, accountID)
}

// Warn gives a person a warning to acknowledge, in place of any other.
func (s *Service) Warn(ctx context.Context, tx *sqldb.Tx, a account.Account, warning string) error {
	if a.IsBot() {
		return refusal.PeopleOnly()
	}
	if err := store.SetWarning(ctx, tx, a.ID, warning); err != nil {
		return err
	}
	return s.refreshSessions(ctx, tx, a.ID)
}

// AcknowledgeWarning implements AccountService.
func (s *Service) AcknowledgeWarning(ctx context.Context, request *lobbyv1.AcknowledgeWarningRequest) (*lobbyv1.AcknowledgeWarningResponse, error) {
	return &lobbyv1.AcknowledgeWarningResponse{}, s.DB.Tx(ctx, func(tx *sqldb.Tx) error {
		person, err := CallingPerson(ctx, tx)
		if err != nil || person.Warning == "" || person.Warning != request.GetWarning() {
			return err
		}
		return s.Warn(ctx, tx, person, "")
	})
}

// refreshSessions has an account's open pages ask for their session again. It has no event, since those are public.
func (s *Service) refreshSessions(ctx context.Context, tx *sqldb.Tx, accountID string) error {
	tx.AfterCommit(s.NotifyPages)
	return store.RecordAccountChange(ctx, tx, accountID, true, s.Env.Now())
}
