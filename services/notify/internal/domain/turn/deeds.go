package turn

import (
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

// maxDeeds keeps the account of a round to a line or two.
const maxDeeds = 5

// deeds picks what is worth telling from the entries of a match's log, as a spectator sees them.
func deeds(info *rulesv1.MatchInfo, entries []*rulesv1.Entry) []*notifyv1.Deed {
	var told []*notifyv1.Deed
	var last *notifyv1.Deed
	add := func(kind notifyv1.DeedKind, seat int32) {
		last = &notifyv1.Deed{Kind: kind, AccountId: owner(info, seat)}
		told = append(told, last)
	}
	for _, entry := range entries {
		if entry.GetKind() == rulesv1.EntryKind_ENTRY_KIND_RESIGNATION {
			add(notifyv1.DeedKind_DEED_KIND_LEFT, entry.GetSeat())
		} else if entry.GetKind() == rulesv1.EntryKind_ENTRY_KIND_TIME_OUT {
			add(notifyv1.DeedKind_DEED_KIND_TIMED_OUT, entry.GetSeat())
		}
		for _, step := range entry.GetSteps() {
			for _, h := range step.GetHappenings() {
				switch h.GetCode() {
				case rulesv1.HappeningCode_HAPPENING_CODE_KEY_PLAYED:
					add(notifyv1.DeedKind_DEED_KIND_PLAYED, h.GetSeat())
					last.Level = h.GetLevel()
				case rulesv1.HappeningCode_HAPPENING_CODE_FULFILLED:
					if last.GetKind() == notifyv1.DeedKind_DEED_KIND_PLAYED && last.GetAccountId() == owner(info, h.GetSeat()) {
						told = told[:len(told)-1]
					}
					add(notifyv1.DeedKind_DEED_KIND_FULFILLED, h.GetSeat())
					last.Level, last.Contract, last.Resources = h.GetLevel(), h.GetContract(), h.GetResources()
				case rulesv1.HappeningCode_HAPPENING_CODE_GAINED:
					if h.GetSource().GetType() == rulesv1.SourceType_SOURCE_TYPE_CONTRACT && last.GetKind() == notifyv1.DeedKind_DEED_KIND_FULFILLED {
						last.Prestige += h.GetAmounts().GetPrestige()
					}
				case rulesv1.HappeningCode_HAPPENING_CODE_LAST_ROUND:
					add(notifyv1.DeedKind_DEED_KIND_LAST_ROUND, 0)
				}
			}
		}
	}
	return told[max(0, len(told)-maxDeeds):]
}

func owner(info *rulesv1.MatchInfo, seat int32) string {
	if seat == 0 {
		return ""
	}
	return info.GetPlayers()[seat-1].GetAccountId()
}
