// Package friend has the rules of friendship: who may ask whom, and how many each may have.
package friend

import (
	"time"

	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
)

const (
	maxFriends  = 200
	maxOutgoing = 50
	maxIncoming = 100

	// WithdrawalMemory is how long a request that is withdrawn and made again alerts nobody.
	WithdrawalMemory = 7 * 24 * time.Hour
	// MeetingMemory is how long an opponent counts as recent.
	MeetingMemory = 180 * 24 * time.Hour
)

// RequestState is where one person's request to another stands. The numbers are stored.
type RequestState int64

// The states of a request.
const (
	NotAsked RequestState = iota
	Waiting
	Withdrawn
	// Declined also follows the end of a friendship. It lasts until the one who said no takes the first step.
	Declined
	// Unheard is a request to somebody who shuns its sender. Only the sender sees it, as one that waits.
	Unheard
)

// Open reports whether the sender waits for an answer.
func (s RequestState) Open() bool { return s == Waiting || s == Unheard }

// Counts are how many friends somebody has, and how many requests from and to them wait.
type Counts struct{ Friends, Outgoing, Incoming int }

// Pair is how things stand between the person who acts and another.
type Pair struct {
	Self, Other account.Account
	Friends     bool
	// Sent is Self's request, and Received is Other's.
	Sent, Received RequestState
}

// CheckApproach refuses a request to Other, or the use of their link, that could not lead to a friendship or would pester them.
func (p Pair) CheckApproach() error {
	switch {
	case p.Other.ID == p.Self.ID:
		return refusal.OwnFriend()
	case p.Other.IsBot():
		return refusal.BotsHaveNoFriends(p.Other.Name)
	case p.Sent == Declined:
		return refusal.FriendshipDeclined(p.Other.Name)
	}
	return nil
}

// CheckRoomForFriendship refuses if either has as many friends as one can.
func (p Pair) CheckRoomForFriendship(own, others Counts) error {
	switch {
	case own.Friends >= maxFriends:
		return refusal.TooManyFriends(maxFriends)
	case others.Friends >= maxFriends:
		return refusal.TheirFriendsFull(p.Other.Name)
	}
	return nil
}

// CheckRoomForRequest is CheckRoomForFriendship for a request, which must also fit both lists of requests.
func (p Pair) CheckRoomForRequest(own, others Counts) error {
	switch {
	case own.Outgoing >= maxOutgoing:
		return refusal.TooManyOpenFriendRequests(maxOutgoing)
	case others.Incoming >= maxIncoming:
		return refusal.TheirFriendsFull(p.Other.Name)
	}
	return p.CheckRoomForFriendship(own, others)
}
