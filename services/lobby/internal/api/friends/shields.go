package friends

import (
	"context"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/friend"
	"github.com/otys-online/otys/services/lobby/internal/quota"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// SetShield implements FriendService.
func (s *Service) SetShield(ctx context.Context, request *lobbyv1.SetShieldRequest) (*lobbyv1.SetShieldResponse, error) {
	if !request.GetRaised() {
		if err := s.count(ctx, quota.ChangesByAccount); err != nil {
			return nil, err
		}
	}
	return &lobbyv1.SetShieldResponse{}, s.asPerson(ctx, func(tx *sqldb.Tx, caller account.Account) error {
		own, err := store.Guard(ctx, tx, caller.ID, s.Env.Now())
		switch {
		case err != nil || own.Shield.Up() == request.GetRaised():
			return err
		case request.GetRaised():
			return s.raiseShield(ctx, tx, caller.ID, own.TroubleBegan(s.Env.Now()))
		}
		if err := store.DeleteShield(ctx, tx, caller.ID); err != nil {
			return err
		}
		return s.announce(ctx, tx, caller.ID)
	})
}

// shieldComplainants raises the shields of those who complained of a person who is now banned or deleted.
// Each has a transaction of its own, since a pest can have many.
func (s *Service) shieldComplainants(ctx context.Context, departed account.Account) error {
	complaints, err := store.Complaints(ctx, s.DB, departed.ID)
	if err != nil {
		return err
	}
	for _, complaint := range complaints {
		if err := s.DB.Tx(ctx, func(tx *sqldb.Tx) error {
			complainant, err := store.Account(ctx, tx, complaint.AccountID)
			switch {
			case err != nil || complainant.Deleted:
				return err
			case complaint.RaisesShield(departed, s.Env.Now()):
				return s.raiseShield(ctx, tx, complainant.ID, complaint.Time)
			}
			return nil
		}); err != nil {
			return err
		}
	}
	return nil
}

// raiseShield also sends away the new accounts that have come near already.
func (s *Service) raiseShield(ctx context.Context, tx *sqldb.Tx, personID string, troubleBegan time.Time) error {
	own, err := store.Guard(ctx, tx, personID, s.Env.Now())
	if err != nil {
		return err
	}
	if err := store.SaveShield(ctx, tx, personID, own.Shield.Raised(troubleBegan, s.Env.Now())); err != nil {
		return err
	}
	if err := s.tables.Part(ctx, tx, personID); err != nil {
		return err
	}
	if err := s.silenceRequests(ctx, tx, personID); err != nil {
		return err
	}
	return s.announce(ctx, tx, personID)
}

// silenceRequests takes the requests of those whom a person shuns out of their sight. Their senders notice nothing.
func (s *Service) silenceRequests(ctx context.Context, tx *sqldb.Tx, personID string) error {
	askerIDs, _, err := store.FriendRequests(ctx, tx, personID, friend.Waiting, accounts.MaxExported)
	if err != nil {
		return err
	}
	company, err := store.Company(ctx, tx, append(askerIDs, personID), s.Env.Now())
	if err != nil {
		return err
	}
	for _, id := range company.Shunned(personID, askerIDs) {
		if err := s.takeBackAlert(ctx, tx, company.Owners[id], company.Owners[personID]); err != nil {
			return err
		}
		if err := store.SetFriendRequestState(ctx, tx, id, personID, friend.Unheard); err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) lowerEndedShields(ctx context.Context) error {
	return s.DB.Tx(ctx, func(tx *sqldb.Tx) error {
		accountIDs, err := store.DeleteEndedShields(ctx, tx, s.Env.Now())
		if err != nil {
			return err
		}
		return s.announce(ctx, tx, accountIDs...)
	})
}
