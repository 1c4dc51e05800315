package api

import (
	"github.com/otys-online/otys/internal/housebot"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/scoring/internal/api/directory"
	"github.com/otys-online/otys/services/scoring/internal/domain/rating"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

// standingOf picks an account's standing for a player count out of one season's stored ones.
// An account that has none is a newcomer, and a house bot always has today's fixed rating.
func (s *service) standingOf(accountID string, players int, stored []store.Standing, added directory.FixedRatings) store.Standing {
	standing, ok := store.FindStanding(stored, accountID, players)
	if !ok {
		standing = store.Standing{AccountID: accountID, Board: store.Board{Players: players}, Status: store.Provisional, Skill: rating.Newcomer()}
	}
	if housebot.Is(accountID) {
		standing.Skill, standing.Status = s.ledger.Policy.FixedSkill(accountID, added[accountID]), store.Unlisted
	}
	return standing
}

func (s *service) rating(standing store.Standing) *scoringv1.Rating {
	result := &scoringv1.Rating{
		Players:     int32(standing.Players),
		Rating:      int32(standing.Skill.Points()),
		Mu:          standing.Skill.Mu,
		Sigma:       standing.Skill.Sigma,
		Games:       int32(standing.Games),
		Wins:        int32(standing.Wins),
		Provisional: standing.Status == store.Provisional,
		Inactive:    standing.Status == store.Inactive,
	}
	if result.Provisional {
		result.GamesToQualify = int32(s.ledger.Policy.GamesToQualify(standing.Weight))
	}
	return result
}
