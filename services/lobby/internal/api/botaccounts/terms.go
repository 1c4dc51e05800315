package botaccounts

import (
	"context"
	"slices"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// SetBotTerms implements BotAccountService.
func (s *service) SetBotTerms(ctx context.Context, request *lobbyv1.SetBotTermsRequest) (*lobbyv1.SetBotTermsResponse, error) {
	bot, err := accounts.Caller(ctx, s.DB)
	if err != nil {
		return nil, err
	}
	asked := request.GetTerms()
	terms := &lobbyv1.BotTerms{
		Players:   slices.Compact(slices.Sorted(slices.Values(asked.GetPlayers()))),
		RatedOnly: asked.GetRatedOnly(), UnratedOnly: asked.GetUnratedOnly(), StandardOnly: asked.GetStandardOnly(),
		LeastBankSeconds: max(0, asked.GetLeastBankSeconds()),
	}
	for _, players := range terms.GetPlayers() {
		if players < otys.MinPlayers || players > otys.MaxPlayers {
			return nil, refusal.OutOfBounds("players", int(players), otys.MinPlayers, otys.MaxPlayers)
		}
	}
	switch {
	case !bot.IsBot():
		return nil, refusal.TermsForBotsOnly()
	case terms.GetRatedOnly() && terms.GetUnratedOnly():
		return nil, refusal.BadField("terms", "rated_only and unrated_only cannot both be set")
	case bot.IsHouseBot(): // It plays every game, but `otys bot run` always sends terms.
		return &lobbyv1.SetBotTermsResponse{}, nil
	}
	return &lobbyv1.SetBotTermsResponse{}, store.SetBotTerms(ctx, s.DB, bot.ID, terms)
}
