package words

import (
	"fmt"
	"strings"

	"github.com/otys-online/otys/internal/wire"
	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
)

// Reasons says what a turn achieves, to follow "it": "upgrades the spy diver. It also gains 1 prestige".
// It leaves out the codes of a later release.
func Reasons(reasons []*botsv1.Reason, names Names) string {
	var phrases []string
	for _, r := range reasons {
		if phrase := reason(r, names); phrase != "" {
			phrases = append(phrases, phrase)
		}
	}
	return strings.Join(phrases, ". It also ")
}

func reason(r *botsv1.Reason, names Names) string {
	contract := fmt.Sprintf("the %d-prestige contract %s", r.GetPrestige(), r.GetContract())
	amounts, resources := Amounts(wire.ParseAmounts(r.GetAmounts())), Resources(wire.ParseResources(r.GetResources()))
	switch r.GetCode() {
	case botsv1.ReasonCode_REASON_CODE_WINS:
		return "wins the game"
	case botsv1.ReasonCode_REASON_CODE_REACHES_TARGET:
		return fmt.Sprintf("reaches %d prestige, which makes this round the last", r.GetPrestige())
	case botsv1.ReasonCode_REASON_CODE_FULFILS_FIRST:
		return fmt.Sprintf("fulfils %s before %s can", contract, names(int(r.GetSeat())))
	case botsv1.ReasonCode_REASON_CODE_FULFILS:
		return "fulfils " + contract
	case botsv1.ReasonCode_REASON_CODE_KEEPS:
		return "keeps " + contract
	case botsv1.ReasonCode_REASON_CODE_PREPARES:
		when := "next turn"
		if r.GetCount() > 1 {
			when = fmt.Sprintf("in %d turns", r.GetCount())
		}
		return fmt.Sprintf("leaves %s on level %d, so %s comes %s", resources, r.GetLevel(), contract, when)
	case botsv1.ReasonCode_REASON_CODE_UPGRADES:
		return fmt.Sprintf("upgrades the %s diver", r.GetDiver())
	case botsv1.ReasonCode_REASON_CODE_IMPROVES_MECHANIC:
		return fmt.Sprintf("improves the Mechanic to a range of %d", r.GetCount())
	case botsv1.ReasonCode_REASON_CODE_IMPROVES_HACKER:
		return fmt.Sprintf("improves the Hacker, so the keys come back at %d", r.GetCount())
	case botsv1.ReasonCode_REASON_CODE_EXPLORES:
		return fmt.Sprintf("puts a reward token on level %d, which adds %s to each contract there", r.GetLevel(), amounts)
	case botsv1.ReasonCode_REASON_CODE_DRAWS:
		return "draws a contract that no rival can take"
	case botsv1.ReasonCode_REASON_CODE_SAVES_FOR_UPGRADE:
		return fmt.Sprintf("leaves %s, enough to upgrade the %s diver next turn", amounts, r.GetDiver())
	case botsv1.ReasonCode_REASON_CODE_GATHERS:
		return fmt.Sprintf("brings level %d to %s", r.GetLevel(), resources)
	case botsv1.ReasonCode_REASON_CODE_GAINS:
		return "gains " + amounts
	case botsv1.ReasonCode_REASON_CODE_ENDS_WITH_MORE:
		return fmt.Sprintf("ends with %s more", amounts)
	case botsv1.ReasonCode_REASON_CODE_CLEARS_KEYS:
		return "gets the keys back from the Hacker"
	case botsv1.ReasonCode_REASON_CODE_PLACES_DIVER:
		return fmt.Sprintf("has the %s diver ready on level %d for the next turn", r.GetDiver(), r.GetLevel())
	case botsv1.ReasonCode_REASON_CODE_HOLDS:
		return fmt.Sprintf("ends with %s in hand", amounts)
	}
	return ""
}
