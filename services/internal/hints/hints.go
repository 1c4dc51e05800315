// Package hints says where the hard bot's help is allowed, for the service that gives it and the one that looks for it.
package hints

import rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"

// Allowed reports whether an account may ask for hints: in an unrated match against bots, outside a tournament
// and the daily deal.
func Allowed(info *rulesv1.MatchInfo, accountID string) bool {
	for _, player := range info.GetPlayers() {
		kind := player.GetKind()
		if player.GetAccountId() != accountID && kind != rulesv1.AccountKind_ACCOUNT_KIND_BOT && kind != rulesv1.AccountKind_ACCOUNT_KIND_HOUSE_BOT {
			return false
		}
	}
	return !info.GetRated() && info.GetTournamentId() == "" && info.GetPractice().GetDay() == ""
}
