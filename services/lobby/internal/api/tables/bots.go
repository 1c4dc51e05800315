package tables

import (
	"context"
	"fmt"
	"slices"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/results"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// presenceBatch is the most accounts that rules answers for at once.
const presenceBatch = 100

// Presence is what is known of a bot that has a worker connected.
type Presence struct {
	AccountID string
	Capacity  int
	// Matches counts those of its matches that are starting or running.
	Matches int
	// Full says that it had no room left for a new game. HasRoom has the last word.
	Full bool
	// Asks says that it listens for challenges, and so is asked before it is seated.
	Asks bool
}

// Presences returns those of the bots that are connected, by their ids.
func (s *Service) Presences(ctx context.Context, botIDs []string) (map[string]*Presence, error) {
	connected, err := s.connectedBots(ctx, botIDs)
	if err != nil || len(connected) == 0 {
		return nil, err
	}
	reservations, err := store.CountBotReservations(ctx, s.db, botIDs)
	if err != nil {
		return nil, err
	}
	// A match that has just ended holds its reservation until its result is applied.
	if slices.ContainsFunc(connected, func(bot *rulesv1.ConnectedBot) bool {
		return int(bot.GetMatches()) < reservations[bot.GetAccountId()].Held
	}) {
		if err := results.CatchUp(ctx, s.rules, resultConsumer{s}); err != nil {
			return nil, err
		}
		if reservations, err = store.CountBotReservations(ctx, s.db, botIDs); err != nil {
			return nil, err
		}
	}
	listening, err := store.ChallengeListeners(ctx, s.db, botIDs, s.env.Now())
	presences := make(map[string]*Presence, len(connected))
	for _, bot := range connected {
		id, capacity := bot.GetAccountId(), int(bot.GetCapacity())
		presences[id] = &Presence{
			AccountID: id, Capacity: capacity, Matches: reservations[id].Held, Full: reservations[id].Held+reservations[id].Waiting >= capacity, Asks: slices.Contains(listening, id),
		}
	}
	return presences, err
}

func (s *Service) connectedBots(ctx context.Context, botIDs []string) (connected []*rulesv1.ConnectedBot, err error) {
	for batch := range slices.Chunk(botIDs, presenceBatch) {
		callCtx, cancel := context.WithTimeout(ctx, rulesTimeout)
		reply, err := s.rules.ListConnectedBots(callCtx, &rulesv1.ListConnectedBotsRequest{AccountIds: batch})
		if cancel(); err != nil {
			return nil, fmt.Errorf("ask rules which bots are connected: %w", err)
		}
		connected = append(connected, reply.GetBots()...)
	}
	return connected, nil
}

// HasRoom reports whether the bot can take one more game against some people or their bots. The answer holds for the
// rest of the transaction.
func (p *Presence) HasRoom(ctx context.Context, tx *sqldb.Tx, opponentIDs []string) (bool, error) {
	capacity, err := p.capacity(ctx, tx, "")
	return err == nil && capacity.CheckRoom() == nil && capacity.CheckShare(opponentIDs, nil) == nil, err
}

func (p *Presence) capacity(ctx context.Context, tx *sqldb.Tx, botName string) (table.Capacity, error) {
	reservations, err := store.BotReservations(ctx, tx, p.AccountID)
	return table.Capacity{BotName: botName, Size: p.Capacity, Reservations: reservations}, err
}
