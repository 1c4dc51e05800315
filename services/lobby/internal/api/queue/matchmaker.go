package queue

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"time"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api/tables"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/matchmaking"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
	"github.com/otys-online/otys/services/lobby/internal/domain/ticket"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	// houseBotsAfter is when a bot on the ladder plays house bots, for want of others.
	houseBotsAfter = time.Minute

	averageMu      = 25
	scoringTimeout = 2 * time.Second
	// ratingsBatch is the most accounts that scoring answers for at once.
	ratingsBatch = 1000
)

// candidate is a ticket that could play now.
type candidate struct {
	ticket.Ticket
	entry *matchmaking.Ticket
	// presence is set for a connected bot, which must still have room as it is seated.
	presence *tables.Presence
}

// group is the players of one table.
type group struct {
	candidates []*candidate
	houseBots  []account.Account
}

func (s *Service) pairPeople(ctx context.Context, lasting bool) error {
	now := s.env.Now()
	tickets, err := store.WaitingTickets(ctx, s.db, false, lasting)
	if err != nil {
		return err
	}
	var present []ticket.Ticket
	var silentIDs []string
	for _, t := range tickets {
		if t.Silent(now) {
			silentIDs = append(silentIDs, t.AccountID)
		} else if !t.Away {
			present = append(present, t)
		}
	}
	err = store.DropTickets(ctx, s.db, now, silentIDs, lasting)
	if len(present) < otys.MinPlayers {
		return err
	}
	candidates := s.rate(ctx, present)
	if failure := s.barShunned(ctx, candidates); failure != nil {
		return errors.Join(err, failure)
	}
	return errors.Join(err, s.pair(ctx, candidates))
}

// barShunned keeps people from those whom they have blocked or are shielded from.
func (s *Service) barShunned(ctx context.Context, candidates []*candidate) error {
	personIDs := holderIDs(candidates)
	company, err := store.Company(ctx, s.db, personIDs, s.env.Now())
	for _, c := range candidates {
		c.entry.OwnerID, c.entry.BarredIDs = c.AccountID, company.Shunned(c.AccountID, personIDs)
	}
	return err
}

// anyShuns reports whether a block or a shield has come between some of a group since it was paired.
func (s *Service) anyShuns(ctx context.Context, tx *sqldb.Tx, candidates []*candidate) (bool, error) {
	playerIDs := holderIDs(candidates)
	company, err := store.Company(ctx, tx, playerIDs, s.env.Now())
	return slices.ContainsFunc(playerIDs, func(id string) bool { return len(company.Shunned(id, playerIDs)) > 0 }), err
}

func (s *Service) pairBots(ctx context.Context) error {
	now := s.env.Now()
	tickets, err := store.WaitingTickets(ctx, s.db, true, false)
	if err != nil {
		return err
	}
	presences, err := s.tables.Presences(ctx, accountIDs(tickets))
	if err != nil {
		return err
	}
	var ready []ticket.Ticket
	var silentIDs, seenIDs, restartIDs []string
	for _, t := range tickets {
		presence := presences[t.AccountID]
		if presence == nil {
			if t.Silent(now) {
				silentIDs = append(silentIDs, t.AccountID)
			}
			continue
		}
		if now.Sub(t.Seen) >= ticket.SeenPrecision {
			seenIDs = append(seenIDs, t.AccountID)
		}
		// A bot's wait must not grow while it cannot play, or it would come back ready to take any opponent.
		if justBack := now.Sub(t.Seen) > ticket.DropAfter; (presence.Full || justBack) && now.Sub(t.Joined) >= ticket.SeenPrecision {
			restartIDs, t.Joined = append(restartIDs, t.AccountID), now
		}
		if !presence.Full {
			ready = append(ready, t)
		}
	}
	err = errors.Join(store.DropTickets(ctx, s.db, now, silentIDs, false), store.MarkTicketsSeen(ctx, s.db, now, seenIDs...), store.RestartTicketWaits(ctx, s.db, now, restartIDs))
	candidates := s.rate(ctx, ready)
	for _, c := range candidates {
		c.presence = presences[c.AccountID]
	}
	if failure := s.barTakenShares(ctx, candidates); failure != nil {
		return errors.Join(err, failure)
	}
	return errors.Join(err, s.pair(ctx, candidates))
}

// barTakenShares keeps each bot from the bots of anyone who holds a full share of it. Otherwise one person's
// bots that never move would fill it, and keep it full.
func (s *Service) barTakenShares(ctx context.Context, candidates []*candidate) error {
	if len(candidates) < otys.MinPlayers {
		return nil
	}
	botIDs := holderIDs(candidates)
	known, err := store.Accounts(ctx, s.db, botIDs)
	if err != nil {
		return err
	}
	reservations, err := store.BotReservations(ctx, s.db, botIDs...)
	byBot := map[string][]table.Reservation{}
	for _, reservation := range reservations {
		byBot[reservation.BotID] = append(byBot[reservation.BotID], reservation)
	}
	for _, c := range candidates {
		capacity := table.Capacity{Size: c.presence.Capacity, Reservations: byBot[c.AccountID]}
		c.entry.OwnerID = table.OwnerID(known[c.AccountID])
		c.entry.BarredIDs = otherPeople(capacity.SharesTaken(), c)
	}
	return err
}

// otherPeople leaves out a bot's own author, whose other bots have no limit in the queue.
func otherPeople(ownerIDs []string, bot *candidate) []string {
	return slices.DeleteFunc(slices.Clone(ownerIDs), func(id string) bool { return id == bot.entry.OwnerID })
}

// rate gives tickets their holders' strengths. While scoring is away everybody counts as average, and still gets a game.
func (s *Service) rate(ctx context.Context, tickets []ticket.Ticket) []*candidate {
	ctx, cancel := context.WithTimeout(ctx, scoringTimeout)
	defer cancel()
	ratings := map[string][]*scoringv1.Rating{}
	for batch := range slices.Chunk(accountIDs(tickets), ratingsBatch) {
		known, _ := s.scoring.GetRatings(ctx, &scoringv1.GetRatingsRequest{AccountIds: batch})
		for _, account := range known.GetAccounts() {
			ratings[account.GetAccountId()] = account.GetRatings()
		}
	}
	candidates := make([]*candidate, len(tickets))
	for i, t := range tickets {
		entry := &matchmaking.Ticket{AccountID: t.AccountID, Mu: map[int]float64{}, Waited: s.env.Now().Sub(t.Joined), LastTableID: t.TableID}
		for _, players := range t.Players() {
			entry.Mu[int(players)] = muAt(players, ratings[t.AccountID])
		}
		candidates[i] = &candidate{Ticket: t, entry: entry}
	}
	return candidates
}

func muAt(players int32, ratings []*scoringv1.Rating) float64 {
	for _, rating := range ratings {
		if rating.GetPlayers() == players {
			return rating.GetMu()
		}
	}
	return averageMu
}

// pair starts the games of the candidates that can play each other, and of ladder bots that have found nobody.
func (s *Service) pair(ctx context.Context, candidates []*candidate) error {
	pools := map[ticket.Pool][]*matchmaking.Ticket{}
	unpaired := map[string]*candidate{}
	for _, c := range candidates {
		pools[c.Pool], unpaired[c.AccountID] = append(pools[c.Pool], c.entry), c
	}
	var groups []group
	for _, entries := range pools {
		for _, paired := range matchmaking.Pair(entries) {
			var g group
			for _, entry := range paired {
				g.candidates = append(g.candidates, unpaired[entry.AccountID])
				delete(unpaired, entry.AccountID)
			}
			groups = append(groups, g)
		}
	}
	for _, c := range unpaired {
		if c.Repeats && c.entry.Waited >= houseBotsAfter {
			groups = append(groups, s.withHouseBots(ctx, c))
		}
	}
	tableIDs, err := s.seatAll(ctx, groups)
	return errors.Join(err, s.tables.StartMatches(ctx, tableIDs...))
}

// withHouseBots gives a candidate its smallest table, against the house bot that is nearest in strength.
func (s *Service) withHouseBots(ctx context.Context, c *candidate) group {
	players := int(c.Players()[0])
	offered, _ := s.tables.OfferedHouseBots(ctx) // The built-in ones will do.
	nearest := slices.MinFunc(offered, func(a, b account.Account) int {
		return cmp.Compare(math.Abs(a.FixedMu()-c.entry.Mu[players]), math.Abs(b.FixedMu()-c.entry.Mu[players]))
	})
	return group{[]*candidate{c}, slices.Repeat([]account.Account{nearest}, players-1)}
}

// seatAll gives each group a table. A group that cannot be stored holds up no other.
func (s *Service) seatAll(ctx context.Context, groups []group) (tableIDs []string, failures error) {
	options := map[ticket.Pool]*rulesv1.MatchOptions{}
	for _, g := range groups {
		pool := g.candidates[0].Pool
		if options[pool] == nil {
			// The bots' ladder keeps the built-in edition, which their authors wrote them for.
			checked, err := s.tables.CheckOptions(ctx, &rulesv1.MatchOptions{TimeControl: ticket.ClockOf(pool.Pace), DefaultEdition: !pool.Bots})
			if err != nil {
				return tableIDs, errors.Join(failures, err)
			}
			options[pool] = checked
		}
		tableID, err := s.seat(ctx, g, options[pool])
		if failures = errors.Join(failures, err); err == nil && tableID != "" {
			tableIDs = append(tableIDs, tableID)
		}
	}
	return tableIDs, failures
}

// seat stores a group's table and uses up its tickets in one transaction. It does nothing if any of the tickets has
// changed since it was read, as when another replica was faster or its holder has begun another game.
func (s *Service) seat(ctx context.Context, g group, options *rulesv1.MatchOptions) (tableID string, err error) {
	err = s.db.Tx(ctx, func(tx *sqldb.Tx) (err error) {
		tableID = ""
		holders, err := stillWaiting(ctx, tx, g.candidates)
		if holders == nil || err != nil {
			return err
		}
		if shuns, err := s.anyShuns(ctx, tx, g.candidates); shuns || err != nil {
			return err
		}
		if tableID, err = s.tables.SeatGroup(ctx, tx, append(holders, g.houseBots...), options, g.candidates[0].Rated); err != nil {
			return err
		}
		for _, c := range g.candidates {
			if err := store.SaveTicket(ctx, tx, c.SeatedAt(tableID, s.env.Now())); err != nil {
				return err
			}
		}
		return nil
	})
	return tableID, err
}

// stillWaiting returns the candidates' accounts, or nil unless all of them can still play.
func stillWaiting(ctx context.Context, tx *sqldb.Tx, candidates []*candidate) ([]account.Account, error) {
	var ownerIDs []string
	for _, c := range candidates {
		ownerIDs = append(ownerIDs, c.entry.OwnerID)
	}
	var holders []account.Account
	for _, c := range candidates {
		t, err := store.Ticket(ctx, tx, c.AccountID, c.Lasting)
		if err != nil || t.State != ticket.Waiting || t.Preferences != c.Preferences || t.TableID != c.TableID || t.Away && !c.Away {
			return nil, err
		}
		if c.presence != nil {
			if room, err := c.presence.HasRoom(ctx, tx, otherPeople(ownerIDs, c)); !room || err != nil {
				return nil, err
			}
		}
		holder, err := store.Account(ctx, tx, c.AccountID)
		if err != nil || !holder.Active() {
			return nil, err
		}
		holders = append(holders, holder)
	}
	return holders, nil
}

func holderIDs(candidates []*candidate) []string {
	ids := make([]string, len(candidates))
	for i, c := range candidates {
		ids[i] = c.AccountID
	}
	return ids
}

func accountIDs(tickets []ticket.Ticket) []string {
	ids := make([]string, len(tickets))
	for i, t := range tickets {
		ids[i] = t.AccountID
	}
	return ids
}
