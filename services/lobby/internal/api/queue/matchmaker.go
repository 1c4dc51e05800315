package queue

import (
	"cmp"
	"context"
	"errors"
	"maps"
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
	"github.com/otys-online/otys/services/lobby/internal/domain/ticket"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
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
	// climber is set for a bot on the ladder.
	climber *climber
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
	err = s.dropSilent(ctx, now, silentIDs, lasting)
	if len(present) < otys.MinPlayers {
		return err
	}
	candidates := s.rate(ctx, present)
	if failure := s.barShunned(ctx, candidates); failure != nil {
		return errors.Join(err, failure)
	}
	groups, _ := groupAll(candidates)
	tableIDs, failure := s.seatAll(ctx, groups)
	return errors.Join(err, failure, s.tables.StartMatches(ctx, tableIDs...))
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
	return len(company.Shunners(playerIDs)) > 0, err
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

// groupAll returns the groups that can play each other, and by account the candidates who have found nobody.
func groupAll(candidates []*candidate) ([]group, map[string]*candidate) {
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
	return groups, unpaired
}

// optionsOf returns the options of a pool's games. The bots keep the built-in edition, which their authors wrote them for.
func optionsOf(pool ticket.Pool) *rulesv1.MatchOptions {
	return &rulesv1.MatchOptions{TimeControl: ticket.ClockOf(pool.Pace), DefaultEdition: !pool.Bots}
}

// withHouseBots gives a candidate its smallest table, against the house bot that is nearest in strength.
func (s *Service) withHouseBots(ctx context.Context, c *candidate) group {
	players := slices.Min(slices.Collect(maps.Keys(c.entry.Mu)))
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
			checked, err := s.tables.CheckOptions(ctx, optionsOf(pool))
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
