package queue

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"github.com/otys-online/otys/internal/botterms"
	"github.com/otys-online/otys/internal/housebot"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
	"github.com/otys-online/otys/services/lobby/internal/domain/ticket"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	// houseBotsAfter is how long a bot on the ladder looks for others before it plays house bots too.
	houseBotsAfter = time.Minute
	// A bot's capacity is filled at once. After that it gets a game this often at most, or fast bots would flood the store.
	ladderGamePause = time.Second
	houseGamePause  = 3 * time.Second
	// maxLadderRounds is how many games a bot can get in one run of the pairing.
	maxLadderRounds = 16
	// stakesLife is how long scoring's word on a pool is used. It changes only when scoring restarts.
	stakesLife = time.Minute
)

// ladder is what a replica remembers of the bots' queue. Only the loop that pairs bots touches it.
type ladder struct {
	// climbers has the connected bots whose tickets repeat.
	climbers map[string]*climber
	stakes   map[ticket.Pool]stakes
}

// climber is a connected bot on the ladder.
type climber struct {
	// since is when it came, and metOthers when it last got a game against remote bots, or came.
	since, metOthers  time.Time
	games, houseGames *rate.Limiter
}

// stakes says which games of a pool are worth playing.
type stakes struct {
	any, amongSiblings bool
	asked              time.Time
}

func (l *ladder) climberOf(botID string, capacity int, now time.Time) *climber {
	c := l.climbers[botID]
	if c == nil {
		c = &climber{since: now, metOthers: now}
		l.climbers[botID] = c
	}
	if c.games == nil || c.games.Burst() != capacity {
		c.games, c.houseGames = rate.NewLimiter(rate.Every(ladderGamePause), capacity), rate.NewLimiter(rate.Every(houseGamePause), capacity)
	}
	return c
}

// pairBots pairs round after round, since a round gives each bot one game and a bot has room for many.
func (s *Service) pairBots(ctx context.Context) error {
	for range maxLadderRounds {
		candidates, err := s.readyBots(ctx)
		seated, failure := s.pairBotsOnce(ctx, candidates)
		if err = errors.Join(err, failure); err != nil || !seated {
			return err
		}
	}
	return nil
}

// readyBots returns the bots that have room for a game, and keeps the others' tickets up to date.
func (s *Service) readyBots(ctx context.Context) ([]*candidate, error) {
	now := s.env.Now()
	tickets, err := store.WaitingTickets(ctx, s.db, true, false)
	if err != nil {
		return nil, err
	}
	presences, err := s.tables.Presences(ctx, accountIDs(tickets))
	if err != nil {
		return nil, err
	}
	maps.DeleteFunc(s.ladder.climbers, func(id string, _ *climber) bool { return presences[id] == nil })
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
		rests := t.Repeats && s.ladder.climberOf(t.AccountID, presence.Capacity, now).games.TokensAt(now) < 1
		if !presence.Full && !rests {
			ready = append(ready, t)
		}
	}
	err = errors.Join(store.DropTickets(ctx, s.db, now, silentIDs, false), store.MarkTicketsSeen(ctx, s.db, now, seenIDs...), store.RestartTicketWaits(ctx, s.db, now, restartIDs))
	candidates := s.rate(ctx, ready)
	for _, c := range candidates {
		if c.presence = presences[c.AccountID]; c.Repeats {
			c.climber = s.ladder.climbers[c.AccountID]
			c.entry.Earned = min(now.Sub(c.climber.since), houseBotsAfter)
			c.entry.HasSpareRoom = c.presence.Capacity > 1
		}
	}
	return candidates, err
}

// pairBotsOnce gives each bot at most one game, and reports whether any got one.
func (s *Service) pairBotsOnce(ctx context.Context, candidates []*candidate) (bool, error) {
	if err := s.barTakenShares(ctx, candidates); err != nil {
		return false, err
	}
	candidates, err := s.keepWorthwhile(ctx, candidates)
	if err != nil {
		return false, err
	}
	now := s.env.Now()
	groups, unpaired := groupAll(candidates)
	for _, g := range groups {
		for _, c := range g.candidates {
			if c.climber != nil {
				c.climber.metOthers = now
				c.climber.games.AllowN(now, 1)
			}
		}
	}
	for _, c := range unpaired {
		if c.climber == nil || !c.hasRoomForHouseBots(now) {
			continue
		}
		if g := s.withHouseBots(ctx, c); (isCheap(g.houseBots[0]) || c.entry.Waited >= houseBotsAfter) && c.climber.houseGames.AllowN(now, 1) {
			c.climber.games.AllowN(now, 1)
			groups = append(groups, g)
		}
	}
	tableIDs, err := s.seatAll(ctx, groups)
	return len(tableIDs) > 0, errors.Join(err, s.tables.StartMatches(ctx, tableIDs...))
}

// isCheap reports whether a house bot thinks in no time. The others spend the processors that people's games need, so
// the ladder uses them only for a bot that has long had no game.
func isCheap(houseBot account.Account) bool {
	bot, builtIn := housebot.ByID(houseBot.ID)
	return builtIn && !bot.Searches()
}

// hasRoomForHouseBots reports whether a bot on the ladder, for which no other was found, may play house bots now.
func (c *candidate) hasRoomForHouseBots(now time.Time) bool {
	switch {
	case now.Sub(c.climber.since) < houseBotsAfter:
		return false
	case c.presence.Capacity > 1:
		// The last place stays open to a challenge, and to a bot that comes to the ladder.
		return c.presence.Capacity-c.presence.Matches > 1
	}
	return now.Sub(c.climber.metOthers) >= houseBotsAfter
}

// keepWorthwhile keeps the bots on the ladder out of rated games that would count for nothing, and of games against their terms.
func (s *Service) keepWorthwhile(ctx context.Context, candidates []*candidate) ([]*candidate, error) {
	if len(candidates) == 0 {
		return nil, nil
	}
	terms, err := store.BotTerms(ctx, s.db, holderIDs(candidates))
	return slices.DeleteFunc(candidates, func(c *candidate) bool {
		if !c.Repeats {
			return false
		}
		maps.DeleteFunc(c.entry.Mu, func(players int, _ float64) bool {
			return botterms.Objection(terms[c.AccountID], int32(players), c.Rated, optionsOf(c.Pool)) != botterms.None
		})
		worth := s.stakesOf(ctx, c.Pool)
		if !worth.amongSiblings {
			c.entry.BarredIDs = append(c.entry.BarredIDs, c.entry.OwnerID)
		}
		return !worth.any || len(c.entry.Mu) == 0
	}), err
}

// stakesOf asks scoring about a game between two bots of one author, whose answer also tells whether any game of the
// pool is rated. While scoring is away, its default settings are assumed.
func (s *Service) stakesOf(ctx context.Context, pool ticket.Pool) stakes {
	if !pool.Rated {
		return stakes{any: true, amongSiblings: true}
	}
	now := s.env.Now()
	if known := s.ladder.stakes[pool]; now.Sub(known.asked) < stakesLife {
		return known
	}
	ctx, cancel := context.WithTimeout(ctx, scoringTimeout)
	defer cancel()
	sibling := func(id string) *rulesv1.Player {
		return &rulesv1.Player{AccountId: id, Kind: rulesv1.AccountKind_ACCOUNT_KIND_BOT, AuthorId: "author"}
	}
	found := stakes{any: true, asked: now}
	if options, err := s.tables.CheckOptions(ctx, optionsOf(pool)); err == nil {
		request := &scoringv1.AssessTableRequest{Players: 2, Rated: true, Options: options, Seats: []*rulesv1.Player{sibling("one"), sibling("other")}}
		if assessed, err := s.scoring.AssessTable(ctx, request); err == nil {
			found.amongSiblings = assessed.GetOutlook().GetRated()
			found.any = found.amongSiblings || assessed.GetOutlook().GetUnratedReason() == scoringv1.UnratedReason_UNRATED_REASON_NO_WEIGHT
		}
	}
	s.ladder.stakes[pool] = found
	return found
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
