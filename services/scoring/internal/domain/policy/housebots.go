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

// HouseBotSkill returns a house bot's fixed rating.
func (p Policy) HouseBotSkill(accountID string) rating.Skill {
	return rating.Skill{Mu: p.HouseBots[accountID], Sigma: houseBotSigma}
}
