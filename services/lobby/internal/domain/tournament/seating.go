package tournament

import (
	"slices"

	"github.com/otys-online/otys/internal/botterms"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
)

// CheckTerms refuses a bot that would decline a game of the tournament, with the reason. It must take the smaller
// tables too, since any entrant can withdraw.
func (s Summary) CheckTerms(botName string, terms *lobbyv1.BotTerms) error {
	switch s.objection(terms, int(s.Settings.GetTableSize())) {
	case botterms.None:
		for players := int(s.Settings.GetTableSize()) - 1; players >= minTableSize; players-- {
			if s.objection(terms, players) != botterms.None {
				return refusal.BotDeclinesShortTable(botName, players)
			}
		}
		return nil
	case lobbyv1.DeclineReason_DECLINE_REASON_PLAYERS:
		return refusal.BotDeclinesPlayers(botName, int(s.Settings.GetTableSize()))
	case lobbyv1.DeclineReason_DECLINE_REASON_OPTIONS:
		return refusal.BotDeclinesOptions(botName)
	case lobbyv1.DeclineReason_DECLINE_REASON_CLOCK:
		return refusal.BotDeclinesClock(botName, int(terms.GetLeastBankSeconds()))
	}
	if s.Settings.GetRated() {
		return refusal.BotDeclinesRated(botName)
	}
	return refusal.BotDeclinesUnrated(botName)
}

func (s Summary) objection(terms *lobbyv1.BotTerms, players int) lobbyv1.DeclineReason {
	return botterms.Objection(terms, int32(players), s.Settings.GetRated(), s.Settings.GetOptions())
}

// MatchRequest describes a table's match, without those who have withdrawn since the draw, and without the bots whose
// terms have turned against it. It is not playable if that leaves too few, who then get a Walkover.
func (t *Tournament) MatchRequest(table Table, accounts map[string]account.Account, terms map[string]*lobbyv1.BotTerms) (request *rulesv1.CreateMatchRequest, playable bool) {
	seated := slices.DeleteFunc(slices.Clone(table.AccountIDs), func(id string) bool { return !t.isActive(id) || !accounts[id].Active() })
	// Each bot that stays away makes the table smaller, which may be against another's terms.
	for players := 0; players != len(seated) && len(seated) >= minTableSize; {
		players = len(seated)
		seated = slices.DeleteFunc(seated, func(id string) bool { return t.objection(terms[id], players) != botterms.None })
	}
	request = &rulesv1.CreateMatchRequest{MatchId: table.MatchID, TournamentId: t.ID, Options: t.Settings.GetOptions(), Rated: t.Settings.GetRated()}
	for _, id := range seated {
		player := accounts[id].Player()
		player.Unasked = t.Entrants[t.entrantIndex(id)].Unconfirmed
		request.Players = append(request.Players, player)
	}
	return request, len(seated) >= minTableSize
}
