// Package botterms tells which games a bot plays, in the same way for its worker and for the lobby.
package botterms

import (
	"slices"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// None is the objection of a bot that takes a game.
const None = lobbyv1.DeclineReason_DECLINE_REASON_UNSPECIFIED

// Objection returns why a bot with these terms declines a game. Nil terms take every game.
func Objection(terms *lobbyv1.BotTerms, players int32, rated bool, options *rulesv1.MatchOptions) lobbyv1.DeclineReason {
	bank := options.GetTimeControl().GetBankSeconds()
	switch {
	case len(terms.GetPlayers()) > 0 && !slices.Contains(terms.GetPlayers(), players):
		return lobbyv1.DeclineReason_DECLINE_REASON_PLAYERS
	case terms.GetRatedOnly() && !rated, terms.GetUnratedOnly() && rated:
		return lobbyv1.DeclineReason_DECLINE_REASON_RATED
	case terms.GetStandardOnly() && !isStandard(options):
		return lobbyv1.DeclineReason_DECLINE_REASON_OPTIONS
	case bank > 0 && bank < terms.GetLeastBankSeconds():
		return lobbyv1.DeclineReason_DECLINE_REASON_CLOCK
	default:
		return None
	}
}

func isStandard(options *rulesv1.MatchOptions) bool {
	advanced := func(side rulesv1.SponsorSide) bool { return side > rulesv1.SponsorSide_SPONSOR_SIDE_STANDARD }
	return (options.GetEdition() == "" || options.GetEdition() == otys.DefaultEditionName) &&
		!options.GetDesignerVariant() && !slices.ContainsFunc(options.GetSponsorSides(), advanced)
}
