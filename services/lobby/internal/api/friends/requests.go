package friends

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/friend"
	"github.com/otys-online/otys/services/lobby/internal/domain/talk"
	"github.com/otys-online/otys/services/lobby/internal/quota"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// RequestFriend implements FriendService.
func (s *Service) RequestFriend(ctx context.Context, request *lobbyv1.RequestFriendRequest) (*lobbyv1.RequestFriendResponse, error) {
	if err := s.countApproach(ctx); err != nil {
		return nil, err
	}
	response := &lobbyv1.RequestFriendResponse{}
	return response, s.asPerson(ctx, func(tx *sqldb.Tx, caller account.Account) error {
		other, err := store.FindAccount(ctx, tx, request.GetAccount())
		if err != nil {
			return err
		}
		if !other.Active() {
			return refusal.AccountNotFound(request.GetAccount())
		}
		pair, err := s.approach(ctx, tx, caller, other)
		response.Account, response.Friends = other.Proto(), pair.Friends || pair.Received.Open()
		switch {
		case err != nil || pair.Friends || pair.Sent == friend.Waiting:
			return err
		case pair.Received.Open():
			return s.befriend(ctx, tx, pair)
		}
		return s.ask(ctx, tx, pair)
	})
}

// countApproach counts a request, or a use of a link, against the caller's limits.
func (s *Service) countApproach(ctx context.Context) error {
	caller, err := person(ctx, s.DB)
	if err != nil {
		return err
	}
	return s.Limiter.Take(ctx, quota.FriendRequestsByAccount.For(caller.ID), quota.FriendRequestsByAddress.For(quota.Address(ctx)))
}

// approach returns how things stand with somebody whom the caller wants for a friend, if the caller may want that.
func (s *Service) approach(ctx context.Context, tx *sqldb.Tx, caller, other account.Account) (friend.Pair, error) {
	pair, err := store.FriendPair(ctx, tx, caller, other)
	if err != nil {
		return pair, err
	}
	own, err := store.Guard(ctx, tx, caller.ID, s.Env.Now())
	if err != nil {
		return pair, err
	}
	if own.Blocks(other.ID) { // A shield is no obstacle: this is how its holder lets somebody in.
		return pair, refusal.BlockedByYou(other.Name)
	}
	return pair, pair.CheckApproach()
}

func checkRoom(ctx context.Context, tx *sqldb.Tx, pair friend.Pair, check func(own, others friend.Counts) error) error {
	own, err := store.FriendCounts(ctx, tx, pair.Self.ID)
	if err != nil {
		return err
	}
	others, err := store.FriendCounts(ctx, tx, pair.Other.ID)
	if err != nil {
		return err
	}
	return check(own, others)
}

func (s *Service) ask(ctx context.Context, tx *sqldb.Tx, pair friend.Pair) error {
	theirs, err := store.Guard(ctx, tx, pair.Other.ID, s.Env.Now())
	shunned := theirs.Shuns(pair.Self)
	if err != nil || shunned && pair.Sent == friend.Unheard {
		return err
	}
	if err := checkRoom(ctx, tx, pair, pair.CheckRoomForRequest); err != nil {
		return err
	}
	// Whoever asks has changed their mind about an earlier no.
	if pair.Received == friend.Declined {
		if err := store.DeleteFriendRequest(ctx, tx, pair.Other.ID, pair.Self.ID); err != nil {
			return err
		}
	}
	if shunned {
		return s.setRequest(ctx, tx, pair.Self, pair.Other, friend.Unheard)
	}
	if pair.Sent != friend.Withdrawn { // Or asking and withdrawing could ring somebody's phone all day.
		if err := s.Alert(ctx, tx, requestAlert(pair.Self, pair.Other)); err != nil {
			return err
		}
	}
	return s.setRequest(ctx, tx, pair.Self, pair.Other, friend.Waiting)
}

// befriend makes two people friends, of whom Other has agreed already.
func (s *Service) befriend(ctx context.Context, tx *sqldb.Tx, pair friend.Pair) error {
	if err := checkRoom(ctx, tx, pair, pair.CheckRoomForFriendship); err != nil {
		return err
	}
	if err := store.InsertFriendship(ctx, tx, pair.Self.ID, pair.Other.ID, s.Env.Now()); err != nil {
		return err
	}
	if pair.Received == friend.Waiting {
		if err := s.takeBackAlert(ctx, tx, pair.Other, pair.Self); err != nil {
			return err
		}
	}
	if pair.Sent == friend.Waiting {
		if err := s.takeBackAlert(ctx, tx, pair.Self, pair.Other); err != nil {
			return err
		}
	}
	if err := s.Alert(ctx, tx, &lobbyv1.Alert{Kind: lobbyv1.AlertKind_ALERT_KIND_FRIEND_ACCEPTED, ActorId: pair.Self.ID, AccountIds: []string{pair.Other.ID}}); err != nil {
		return err
	}
	return s.announce(ctx, tx, pair.Self.ID, pair.Other.ID)
}

func requestAlert(from, to account.Account) *lobbyv1.Alert {
	return &lobbyv1.Alert{Kind: lobbyv1.AlertKind_ALERT_KIND_FRIEND_REQUEST, ActorId: from.ID, AccountIds: []string{to.ID}}
}

// takeBackAlert is for a request that no longer waits.
func (s *Service) takeBackAlert(ctx context.Context, tx *sqldb.Tx, from, to account.Account) error {
	alert := requestAlert(from, to)
	alert.Withdrawn = true
	return s.Alert(ctx, tx, alert)
}

func (s *Service) setRequest(ctx context.Context, tx *sqldb.Tx, from, to account.Account, state friend.RequestState) error {
	if err := store.SetFriendRequest(ctx, tx, from.ID, to.ID, state, s.Env.Now()); err != nil {
		return err
	}
	return s.announce(ctx, tx, from.ID, to.ID)
}

// changePair runs work in a transaction, on how things stand between the caller and another account.
func (s *Service) changePair(ctx context.Context, otherID string, work func(*sqldb.Tx, friend.Pair) error) error {
	return s.asPerson(ctx, func(tx *sqldb.Tx, caller account.Account) error {
		other, err := store.Account(ctx, tx, otherID)
		if err != nil {
			return err
		}
		pair, err := store.FriendPair(ctx, tx, caller, other)
		if err != nil {
			return err
		}
		return work(tx, pair)
	})
}

// AcceptFriend implements FriendService.
func (s *Service) AcceptFriend(ctx context.Context, request *lobbyv1.AcceptFriendRequest) (*lobbyv1.AcceptFriendResponse, error) {
	return &lobbyv1.AcceptFriendResponse{}, s.changePair(ctx, request.GetAccountId(), func(tx *sqldb.Tx, pair friend.Pair) error {
		switch {
		case pair.Friends:
			return nil
		case pair.Received != friend.Waiting || !pair.Other.Active():
			return refusal.NoFriendRequest()
		}
		return s.befriend(ctx, tx, pair)
	})
}

// DeclineFriend implements FriendService. It also counts for a withdrawn request, so that nobody can dodge the answer.
func (s *Service) DeclineFriend(ctx context.Context, request *lobbyv1.DeclineFriendRequest) (*lobbyv1.DeclineFriendResponse, error) {
	return &lobbyv1.DeclineFriendResponse{}, s.changePair(ctx, request.GetAccountId(), func(tx *sqldb.Tx, pair friend.Pair) error {
		if pair.Received != friend.Waiting && pair.Received != friend.Withdrawn {
			return nil
		}
		return s.decline(ctx, tx, pair)
	})
}

func (s *Service) decline(ctx context.Context, tx *sqldb.Tx, pair friend.Pair) error {
	if err := s.takeBackAlert(ctx, tx, pair.Other, pair.Self); err != nil {
		return err
	}
	return s.setRequest(ctx, tx, pair.Other, pair.Self, friend.Declined)
}

// WithdrawFriendRequest implements FriendService.
func (s *Service) WithdrawFriendRequest(ctx context.Context, request *lobbyv1.WithdrawFriendRequestRequest) (*lobbyv1.WithdrawFriendRequestResponse, error) {
	return &lobbyv1.WithdrawFriendRequestResponse{}, s.changePair(ctx, request.GetAccountId(), func(tx *sqldb.Tx, pair friend.Pair) error {
		return s.withdrawRequest(ctx, tx, pair)
	})
}

func (s *Service) withdrawRequest(ctx context.Context, tx *sqldb.Tx, pair friend.Pair) error {
	if !pair.Sent.Open() {
		return nil
	}
	if err := s.takeBackAlert(ctx, tx, pair.Self, pair.Other); err != nil {
		return err
	}
	return s.setRequest(ctx, tx, pair.Self, pair.Other, friend.Withdrawn)
}

// RemoveFriend implements FriendService. It counts as a decline, or the other could come straight back by a link.
func (s *Service) RemoveFriend(ctx context.Context, request *lobbyv1.RemoveFriendRequest) (*lobbyv1.RemoveFriendResponse, error) {
	return &lobbyv1.RemoveFriendResponse{}, s.changePair(ctx, request.GetAccountId(), func(tx *sqldb.Tx, pair friend.Pair) error {
		return s.unfriend(ctx, tx, pair)
	})
}

func (s *Service) unfriend(ctx context.Context, tx *sqldb.Tx, pair friend.Pair) error {
	if !pair.Friends {
		return nil
	}
	if err := store.DeleteFriendship(ctx, tx, pair.Self.ID, pair.Other.ID); err != nil {
		return err
	}
	// Neither can open their conversation any more.
	conversation := talk.OfFriends(pair.Self.ID, pair.Other.ID)
	if err := s.Alert(ctx, tx, conversation.AlertWithdrawal(conversation.PresentIDs...)); err != nil {
		return err
	}
	return s.setRequest(ctx, tx, pair.Other, pair.Self, friend.Declined)
}
