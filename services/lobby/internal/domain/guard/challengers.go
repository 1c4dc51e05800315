package guard

import (
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
)

// Who may challenge a person, beside their friends.
const (
	Anyone      = lobbyv1.Challengers_CHALLENGERS_ANYONE
	Members     = lobbyv1.Challengers_CHALLENGERS_MEMBERS
	FriendsOnly = lobbyv1.Challengers_CHALLENGERS_FRIENDS
)

// CheckChallengers refuses a choice that does not exist.
func CheckChallengers(allowed lobbyv1.Challengers) error {
	if allowed != Anyone && allowed != Members && allowed != FriendsOnly {
		return refusal.UnknownValue("challengers")
	}
	return nil
}

// CheckChallenge refuses a challenge that its receiver has chosen not to get.
func CheckChallenge(from, to account.Account, allowed lobbyv1.Challengers, friends bool) error {
	switch {
	case friends || from.AuthorID == to.ID:
	case allowed == FriendsOnly:
		return refusal.ChallengesFromFriendsOnly(to.Name)
	case allowed == Members && from.Kind != account.Member:
		return refusal.ChallengesFromMembersOnly(to.Name)
	}
	return nil
}
