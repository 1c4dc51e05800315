package queue

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/otys-online/otys/internal/housebot"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api/tables"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/matchmaking"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	// pairingBatch bounds the tickets of one pass, for people and for bots.
	pairingBatch = 1000
	// houseBotsAfter is when a bot on the ladder plays house bots, for want of others.
	houseBotsAfter = time.Minute

	averageMu      = 25
	scoringTimeout = 2 * time.Second
)

// candidate is a ticket that could play now.
type candidate struct {
	*ticket
	entry *matchmaking.Ticket
	// presence is set when a bot must still have room as it is seated.
	presence *tables.Presence
}

func (s *Service) waitingTickets(ctx context.Context, bots bool) ([]*ticket, error) {
	return selectTickets(ctx, s.db, "state = $1 AND bot = $2 ORDER BY seen_at DESC LIMIT $3", int64(waiting), bots, pairingBatch)
}

func (s *Service) pairPeople(ctx context.Context) error {
	tickets, err := s.waitingTickets(ctx, false)
	if err != nil {
		return err
	}
	var present []*ticket
	for _, t := range tickets {
		if gone, err := s.dropIfGone(ctx, t); err != nil {
			return err
		} else if !gone && !t.away {
			present = append(present, t)
		}
	}
	if len(present) < otys.MinPlayers {
		return nil
	}
	_, err = s.pair(ctx, s.rate(ctx, present))
	return err
}

func (s *Service) pairBots(ctx context.Context) error {
	began := s.env.Now()
	tickets, err := s.waitingTickets(ctx, true)
	if err != nil {
		return err
	}
	presences, err := s.tables.Presences(ctx, accountIDs(tickets))
	if err != nil {
		return err
	}
	var ready []*ticket
	for _, t := range tickets {
		if ok, err := s.botIsReady(ctx, t, presences[t.accountID], began); err != nil {
			return err
		} else if ok {
			ready = append(ready, t)
		}
	}
	candidates := s.rate(ctx, ready)
	for _, c := range candidates {
		c.presence = presences[c.accountID]
	}
	unpaired, err := s.pair(ctx, candidates)
	for _, c := range unpaired {
		if c.repeats && c.entry.Waited >= houseBotsAfter {
			err = errors.Join(err, s.seatWithHouseBots(ctx, c))
		}
	}
	return err
}

// botIsReady keeps a bot's ticket up to date with its workers as they were at a moment, and reports whether it could play.
func (s *Service) botIsReady(ctx context.Context, t *ticket, presence *tables.Presence, moment time.Time) (bool, error) {
	if presence == nil {
		_, err := s.dropIfGone(ctx, t)
		return false, err
	}
	if err := s.markSeen(ctx, t); err != nil {
		return false, err
	}
	room, err := presence.HasRoom(ctx, s.db)
	if justBack := since(t.seen, moment) > dropAfter; err == nil && (!room || justBack) {
		err = s.restartWait(ctx, t, moment)
	}
	return room, err
}

// rate gives tickets their holders' strengths. While scoring is away everybody counts as average, and still gets a game.
func (s *Service) rate(ctx context.Context, tickets []*ticket) []*candidate {
	if len(tickets) == 0 {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, scoringTimeout)
	defer cancel()
	known, _ := s.scoring.GetRatings(ctx, &scoringv1.GetRatingsRequest{AccountIds: accountIDs(tickets)})
	ratings := map[string][]*scoringv1.Rating{}
	for _, account := range known.GetAccounts() {
		ratings[account.GetAccountId()] = account.GetRatings()
	}
	candidates := make([]*candidate, len(tickets))
	for i, t := range tickets {
		entry := &matchmaking.Ticket{AccountID: t.accountID, Mu: map[int]float64{}, Waited: since(t.joined, s.env.Now()), LastTableID: t.tableID}
		for _, players := range t.players() {
			entry.Mu[int(players)] = muAt(players, ratings[t.accountID])
		}
		candidates[i] = &candidate{ticket: t, entry: entry}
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

// pair seats the groups that can play, and returns the other candidates.
func (s *Service) pair(ctx context.Context, candidates []*candidate) (unpaired []*candidate, err error) {
	pools := map[pool][]*matchmaking.Ticket{}
	left := map[string]*candidate{}
	for _, c := range candidates {
		pools[c.pool], left[c.accountID] = append(pools[c.pool], c.entry), c
	}
	for _, entries := range pools {
		for _, paired := range matchmaking.Pair(entries) {
			var group []*candidate
			for _, entry := range paired {
				group = append(group, left[entry.AccountID])
				delete(left, entry.AccountID)
			}
			err = errors.Join(err, s.seat(ctx, group, nil))
		}
	}
	return slices.Collect(maps.Values(left)), err
}

// seatWithHouseBots gives a candidate its smallest table, against the house bot that is nearest in strength.
func (s *Service) seatWithHouseBots(ctx context.Context, c *candidate) error {
	players := int(c.players()[0])
	nearest := slices.MinFunc(housebot.All(), func(a, b housebot.Bot) int {
		return cmp.Compare(math.Abs(a.Mu-c.entry.Mu[players]), math.Abs(b.Mu-c.entry.Mu[players]))
	})
	return s.seat(ctx, []*candidate{c}, slices.Repeat([]account.Account{account.OfHouseBot(nearest)}, players-1))
}

// seat stores a group's table and spends its tickets in one transaction. It does nothing if any of the tickets has
// changed since it was read, as when another replica was faster.
func (s *Service) seat(ctx context.Context, group []*candidate, houseBots []account.Account) error {
	options, err := s.tables.CheckOptions(ctx, &rulesv1.MatchOptions{TimeControl: clockOf(group[0].pace)})
	if err != nil {
		return err
	}
	var tableID string
	if err := s.db.Tx(ctx, func(tx *sqldb.Tx) (err error) {
		tableID = ""
		holders, err := stillWaiting(ctx, tx, group)
		if holders == nil || err != nil {
			return err
		}
		if tableID, err = s.tables.SeatGroup(ctx, tx, append(holders, houseBots...), options, group[0].rated); err != nil {
			return err
		}
		return s.spend(ctx, tx, group, tableID)
	}); err != nil || tableID == "" {
		return err
	}
	_, err = s.tables.MatchOf(ctx, tableID)
	return err
}

// stillWaiting returns the accounts of a group, or nil unless all of them can still play.
func stillWaiting(ctx context.Context, tx *sqldb.Tx, group []*candidate) ([]account.Account, error) {
	var holders []account.Account
	for _, c := range group {
		t, err := loadTicket(ctx, tx, c.accountID)
		if err != nil || t == nil || t.state != waiting || t.wish != c.wish || t.tableID != c.tableID {
			return nil, err
		}
		if c.presence != nil {
			if room, err := c.presence.HasRoom(ctx, tx); !room || err != nil {
				return nil, err
			}
		}
		holder, err := store.Account(ctx, tx, c.accountID)
		if err != nil || !holder.Active() {
			return nil, err
		}
		holders = append(holders, holder)
	}
	return holders, nil
}

func (s *Service) spend(ctx context.Context, tx *sqldb.Tx, group []*candidate, tableID string) error {
	for _, c := range group {
		t := *c.ticket
		t.tableID, t.seen = tableID, s.env.Now().UnixMilli()
		if t.repeats {
			t.joined = t.seen
		} else {
			t.state = matched
		}
		if err := t.save(ctx, tx); err != nil {
			return err
		}
	}
	return nil
}

func accountIDs(tickets []*ticket) []string {
	ids := make([]string, len(tickets))
	for i, t := range tickets {
		ids[i] = t.accountID
	}
	return ids
}
