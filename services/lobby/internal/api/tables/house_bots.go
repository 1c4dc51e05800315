package tables

import (
	"cmp"
	"context"
	"slices"

	"github.com/otys-online/otys/internal/housebot"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// OfferedHouseBots returns the built-in bots, and the added ones that have a worker, the weakest first.
// After an error it still has the built-in ones.
func (s *Service) OfferedHouseBots(ctx context.Context) ([]account.Account, error) {
	added, workers, err := s.AddedHouseBots(ctx)
	offered := slices.DeleteFunc(added, func(bot account.Account) bool { return workers[bot.ID] == nil })
	for _, bot := range housebot.All() {
		offered = append(offered, account.OfHouseBot(bot))
	}
	slices.SortStableFunc(offered, func(a, b account.Account) int { return cmp.Compare(a.FixedMu(), b.FixedMu()) })
	return offered, err
}

// AddedHouseBots returns the house bots that the operator has added, and by id the workers of those that have any.
// If only rules fails, the bots come with its error.
func (s *Service) AddedHouseBots(ctx context.Context) ([]account.Account, map[string]*rulesv1.ConnectedBot, error) {
	bots, err := store.AddedHouseBots(ctx, s.db)
	if err != nil {
		return nil, nil, err
	}
	botIDs := make([]string, len(bots))
	for i, bot := range bots {
		botIDs[i] = bot.ID
	}
	connected, err := s.connectedBots(ctx, botIDs)
	workers := map[string]*rulesv1.ConnectedBot{}
	for _, bot := range connected {
		workers[bot.GetAccountId()] = bot
	}
	return bots, workers, err
}

// CheckOffered refuses an added house bot that has no worker, and lets any other account pass.
func (s *Service) CheckOffered(ctx context.Context, a account.Account) error {
	if !housebot.IsAdded(a.ID) || !a.Active() {
		return nil
	}
	connected, err := s.connectedBots(ctx, []string{a.ID})
	if err == nil && len(connected) == 0 {
		return refusal.BotOffline(a.Name)
	}
	return err
}
