package policy

import (
	"github.com/otys-online/otys/internal/housebot"
	"github.com/otys-online/otys/services/scoring/internal/domain/rating"
)

// houseBotSigma equals an experienced player's, so that such a player outranks a house bot exactly when stronger.
const houseBotSigma = 3

// MeasuredHouseBots returns this release's value for Policy.HouseBots.
func MeasuredHouseBots() map[string]float64 {
	strengths := map[string]float64{}
	for _, bot := range housebot.All() {
		strengths[bot.ID()] = bot.Mu
	}
	return strengths
}

// HouseBotSkill returns a built-in bot's fixed rating.
func (p Policy) HouseBotSkill(accountID string) rating.Skill {
	return rating.Skill{Mu: p.HouseBots[accountID], Sigma: houseBotSigma}
}

// FixedSkill returns any house bot's rating, given the points that the operator gave an added one. A result has the
// points of its day, so a rebuild depends on no later change to the bot.
func (p Policy) FixedSkill(accountID string, points int32) rating.Skill {
	if housebot.IsAdded(accountID) {
		return rating.Skill{Mu: housebot.MuOf(points), Sigma: houseBotSigma}
	}
	return p.HouseBotSkill(accountID)
}
