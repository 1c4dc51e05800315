package tables

import (
	"context"
	"slices"
	"time"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// unusedReservationLife is how long a bot's reservation is kept for a tournament's match that is not made.
const unusedReservationLife = 3 * time.Minute

// begin starts a full table. In the same transaction its remote bots are reserved and its people's other offers
// are withdrawn, so that of two tables that fill at once on different replicas, the second sees the first.
func (s *Service) begin(ctx context.Context, tx *sqldb.Tx, t *table.Table) error {
	t.Start()
	known, err := store.Accounts(ctx, tx, t.AccountIDs(table.Taken))
	if err != nil {
		return err
	}
	for _, botID := range t.RemoteBotIDs() {
		reservation := table.Reservation{BotID: botID, MatchID: t.MatchID, OpponentIDs: t.OpponentsOf(botID, known)}
		// A game from the queue is left to the clock that the bot asked for.
		if len(reservation.OpponentIDs) > 0 && !t.FromQueue() {
			reservation.CheckAt = s.env.Now().Add(reservationCheckAgain)
		}
		if err := store.SaveBotReservation(ctx, tx, reservation); err != nil {
			return err
		}
	}
	if err := store.SaveMeetings(ctx, tx, peopleAmong(known), t.ID, s.env.Now()); err != nil {
		return err
	}
	return s.withdrawOffers(ctx, tx, known, t.Options, t.ID)
}

// BeginGame is begin for a tournament's match: it reserves bots and withdraws other offers. Call it before each
// CreateMatch, outside any transaction. It returns false while a connected bot has no room. The match is then next in
// line for that bot, as long as the call is repeated every minute or so.
func (s *Service) BeginGame(ctx context.Context, matchID string, accountIDs []string, options *rulesv1.MatchOptions) (ready bool, err error) {
	known, err := store.Accounts(ctx, s.db, accountIDs)
	if err != nil {
		return false, err
	}
	botIDs := slices.DeleteFunc(slices.Clone(accountIDs), func(id string) bool { return known[id].Kind != account.RemoteBot })
	presences, err := s.Presences(ctx, botIDs)
	if err != nil {
		return false, err
	}
	err = s.db.Tx(ctx, func(tx *sqldb.Tx) error {
		ready = true
		for botID, presence := range presences {
			capacity, err := presence.capacity(ctx, tx, known[botID].Name)
			if err != nil {
				return err
			}
			ready = ready && capacity.AdmitsTournamentGame(matchID)
		}
		for _, botID := range botIDs {
			if err := store.SaveBotReservation(ctx, tx, table.Reservation{BotID: botID, MatchID: matchID, Waiting: !ready, CheckAt: s.env.Now().Add(unusedReservationLife)}); err != nil {
				return err
			}
		}
		if !ready {
			return nil
		}
		if err := store.SaveMeetings(ctx, tx, peopleAmong(known), "", s.env.Now()); err != nil {
			return err
		}
		return s.withdrawOffers(ctx, tx, known, options, "")
	})
	return ready && err == nil, err
}

// peopleAmong returns the ids in order, so that two transactions lock their rows in the same order.
func peopleAmong(players map[string]account.Account) (personIDs []string) {
	for id, player := range players {
		if !player.IsBot() {
			personIDs = append(personIDs, id)
		}
	}
	slices.Sort(personIDs)
	return personIDs
}

// withdrawOffers keeps a new game's players out of a second live game: it cancels their tickets, and takes
// them away from their other open tables with a live clock. A slow game neither withdraws offers nor is withdrawn.
func (s *Service) withdrawOffers(ctx context.Context, tx *sqldb.Tx, players map[string]account.Account, options *rulesv1.MatchOptions, exceptTableID string) error {
	personIDs := peopleAmong(players)
	// Somebody who waits for a game may pass the time against bots, with no clock.
	pastime := len(personIDs) == 1 && !table.HasLiveClock(options)
	if len(personIDs) == 0 || pastime || table.IsSlow(options) {
		return nil
	}
	tx.AfterCommit(func() { s.hub.Notify(personIDs...) })
	if err := store.CancelLiveTickets(ctx, tx, s.env.Now(), personIDs); err != nil {
		return err
	}
	offers, err := store.TablesOfAccounts(ctx, tx, table.Open, personIDs...)
	if err != nil {
		return err
	}
	for _, offer := range offers {
		if offer.ID == exceptTableID || !table.HasLiveClock(offer.Options) || !slices.ContainsFunc(personIDs, offer.Sits) {
			continue
		}
		before := offer.Clone()
		for _, id := range personIDs {
			offer.LeaveForOtherGame(id)
		}
		if err := s.saveAndAlert(ctx, tx, before, offer); err != nil {
			return err
		}
	}
	return nil
}
