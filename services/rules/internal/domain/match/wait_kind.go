package match

import rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"

// KindOfWait says what it is for a match to wait for an account.
func KindOfWait(info *rulesv1.MatchInfo, accountID string) rulesv1.WaitKind {
	var person, company bool
	for _, player := range info.GetPlayers() {
		if kind := player.GetKind(); kind == rulesv1.AccountKind_ACCOUNT_KIND_GUEST || kind == rulesv1.AccountKind_ACCOUNT_KIND_MEMBER {
			person, company = person || player.GetAccountId() == accountID, company || player.GetAccountId() != accountID
		}
	}
	control := info.GetOptions().GetTimeControl()
	live, slow := control.GetBankSeconds() > 0, control.GetTurnSeconds() > 0
	switch {
	case !person, info.GetPractice() != nil:
		return rulesv1.WaitKind_WAIT_KIND_UNSPECIFIED
	case live && company:
		return rulesv1.WaitKind_WAIT_KIND_LIVE
	case live:
		return rulesv1.WaitKind_WAIT_KIND_LIVE_ALONE
	case slow && company:
		return rulesv1.WaitKind_WAIT_KIND_SLOW
	case slow:
		return rulesv1.WaitKind_WAIT_KIND_SLOW_ALONE
	case company:
		return rulesv1.WaitKind_WAIT_KIND_UNTIMED
	default:
		return rulesv1.WaitKind_WAIT_KIND_UNTIMED_ALONE
	}
}
