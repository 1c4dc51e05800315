package tables

import (
	"context"
	"math"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	listenerPause = 15 * time.Second
	// listenerLife is how long a bot still counts as listening after its replica has died.
	listenerLife = 3 * listenerPause
)

// ListChallenges implements ChallengeService.
func (s *Service) ListChallenges(ctx context.Context, _ *lobbyv1.ListChallengesRequest) (*lobbyv1.ListChallengesResponse, error) {
	challenges, _, err := s.listOwn(ctx, paging.First(paging.StandardSize), table.Invited)
	return &lobbyv1.ListChallengesResponse{Tables: challenges}, err
}

// WatchChallenges implements ChallengeService.
func (s *Service) WatchChallenges(_ *lobbyv1.WatchChallengesRequest, stream lobbyv1.ChallengeService_WatchChallengesServer) error {
	ctx := stream.Context()
	caller, err := accounts.Caller(ctx, s.db)
	if err != nil {
		return err
	}
	follow := s.ownLists.Serve
	if caller.IsBot() {
		follow = s.ownLists.Follow
		streamID := ids.New()
		defer s.listeners.Add(streamID)()
		defer func() {
			ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
			defer cancel()
			_ = store.DeleteChallengeListener(ctx, s.db, caller.ID, streamID) // If this fails, the row expires.
		}()
		if err := store.AddChallengeListener(ctx, s.db, caller.ID, streamID, s.env.Now().Add(listenerLife)); err != nil {
			return err
		}
	}
	return s.followOwn(ctx, follow, table.Invited, func(tables []*lobbyv1.Table) error {
		return stream.Send(&lobbyv1.WatchChallengesResponse{Tables: tables})
	})
}

func (s *Service) renewListeners(ctx context.Context) error {
	streamIDs := s.listeners.Keys()
	if len(streamIDs) == 0 {
		return nil
	}
	return store.RenewChallengeListeners(ctx, s.db, streamIDs, s.env.Now().Add(listenerLife))
}

// DeclineChallenge implements ChallengeService.
func (s *Service) DeclineChallenge(ctx context.Context, request *lobbyv1.DeclineChallengeRequest) (*lobbyv1.DeclineChallengeResponse, error) {
	_, err := s.changeAsCaller(ctx, request.GetTableId(), func(tx *sqldb.Tx, t *table.Table, caller account.Account) error {
		reason := request.GetReason()
		if _, known := lobbyv1.DeclineReason_name[int32(reason)]; !known || reason == lobbyv1.DeclineReason_DECLINE_REASON_NO_ANSWER {
			return refusal.UnknownValue("reason")
		}
		if len(t.SeatsOf(caller.ID, table.Invited, table.Declined)) == 0 {
			return refusal.NotChallenged()
		}
		if err := s.countDecline(ctx, tx, t, caller.ID); err != nil {
			return err
		}
		t.Decline(caller.ID, reason)
		return nil
	})
	return &lobbyv1.DeclineChallengeResponse{}, err
}

// countDecline makes the challenger wait, if a table keeps a seat for a person who is about to decline it.
func (s *Service) countDecline(ctx context.Context, tx *sqldb.Tx, t *table.Table, accountID string) error {
	kept := t.SeatsOf(accountID, table.Invited)
	if t.State != table.Open || len(kept) == 0 || kept[0].Bot {
		return nil
	}
	return store.AddToChallengeHistory(ctx, tx, kept[0].ChallengerID, accountID, table.ChallengeHistory{Declined: 1, Last: s.env.Now()})
}

// countChallenge notes a new challenge to a person, or refuses one that would pester them.
func (s *Service) countChallenge(ctx context.Context, tx *sqldb.Tx, from, to account.Account) error {
	fromID, now := table.OwnerID(from), s.env.Now()
	if open, err := store.HasOpenChallenge(ctx, tx, fromID, to.ID); err != nil {
		return err
	} else if open {
		return refusal.AlreadyChallenged(to.Name)
	}
	history, err := store.ChallengeHistory(ctx, tx, fromID, to.ID)
	if err != nil {
		return err
	}
	if wait := history.Wait(now); wait > 0 && !s.limiter.Off() {
		return refusal.ChallengeTooSoon(to.Name, int(math.Ceil(wait.Seconds())))
	}
	// Whoever challenges somebody is willing to be challenged back.
	if err := store.ClearChallengeHistory(ctx, tx, to.ID, from.ID); err != nil {
		return err
	}
	return store.AddToChallengeHistory(ctx, tx, fromID, to.ID, table.ChallengeHistory{Sent: 1, Last: now})
}
