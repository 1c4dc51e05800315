package tables

import (
	"context"
	"slices"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
)

const (
	// presenceBatch is the most accounts that rules answers for at once.
	presenceBatch = 100
	// placeHeld is how long a match counts against a bot's capacity. One that lasts longer is slow or abandoned, and
	// costs the bot next to nothing. Were those to count, the games that people walk away from would fill it for ever.
	placeHeld = time.Hour
)

// Presence is what is known of a remote bot that has a worker connected.
type Presence struct {
	AccountID string
	Capacity  int
	// Matches counts those of its matches in progress that hold a place.
	Matches int
	// Asks says that it listens for challenges, and so is asked before it is seated.
	Asks bool
	// counted is how many of its tables were playing before rules was asked, and so are accounted for in Matches.
	counted int
}

// Presences returns those of the bots that are connected, by their ids.
func (s *Service) Presences(ctx context.Context, botIDs []string) (map[string]*Presence, error) {
	presences := map[string]*Presence{}
	for batch := range slices.Chunk(botIDs, presenceBatch) {
		if err := s.addPresences(ctx, batch, presences); err != nil {
			return nil, err
		}
	}
	return presences, nil
}

func (s *Service) addPresences(ctx context.Context, botIDs []string, presences map[string]*Presence) error {
	tables, err := s.countPlaying(ctx, botIDs)
	if err != nil {
		return err
	}
	asking, err := s.listeningBots(ctx, botIDs)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, rulesTimeout)
	defer cancel()
	connected, err := s.rules.ListConnectedBots(ctx, &rulesv1.ListConnectedBotsRequest{AccountIds: botIDs})
	for _, bot := range connected.GetBots() {
		id := bot.GetAccountId()
		presences[id] = &Presence{
			AccountID: id, Capacity: int(bot.GetCapacity()), Matches: max(0, int(bot.GetMatches())-tables[id].lingering),
			Asks: slices.Contains(asking, id), counted: tables[id].all,
		}
	}
	return err
}

// playingTables counts a bot's tables whose matches run, and those of them that no longer hold a place.
type playingTables struct{ all, lingering int }

func (s *Service) countPlaying(ctx context.Context, botIDs []string) (map[string]playingTables, error) {
	counts := map[string]playingTables{}
	_, err := sqldb.Collect(ctx, s.db, func(row sqldb.Row) (id string, err error) {
		var count playingTables
		err = row.Scan(&id, &count.all, &count.lingering)
		counts[id] = count
		return id, err
	}, "SELECT m.account_id, COUNT(*), COUNT(*) FILTER (WHERE t.changed_at <= $1) FROM game_tables t "+joinMembers+
		"WHERE m.state = $2 AND m.account_id "+sqldb.In(s.db, "$3")+" GROUP BY m.account_id",
		s.env.Now().Add(-placeHeld).UnixMilli(), int64(playing), sqldb.List(botIDs))
	return counts, err
}

// HasRoom reports whether the bot can take one more game. Beside its matches it counts the full tables that rules did
// not know of, so that in a transaction two tables cannot both take its last place.
func (p *Presence) HasRoom(ctx context.Context, q sqldb.Querier) (bool, error) {
	var tables int
	err := q.QueryRow(ctx, "SELECT COUNT(*) FROM table_members WHERE account_id = $1 AND state IN ($2, $3)",
		p.AccountID, int64(starting), int64(playing)).Scan(&tables)
	return p.Matches+max(0, tables-p.counted) < p.Capacity, err
}

// waitingBots has the presence of each bot that waits unasked at a table, or nil for one that has gone.
type waitingBots map[string]*Presence

// lookUpWaitingBots is empty while rules is away, since a table can fill without it.
func (s *Service) lookUpWaitingBots(ctx context.Context, t *table) waitingBots {
	var botIDs []string
	for _, seat := range t.Seats {
		if t.State == open && seat.GetUnasked() {
			botIDs = append(botIDs, seat.GetAccount().GetId())
		}
	}
	presences, err := s.Presences(ctx, botIDs)
	if err != nil {
		return nil
	}
	bots := waitingBots{}
	for _, id := range botIDs {
		bots[id] = presences[id]
	}
	return bots
}

// confirm has the bots decline that can no longer play, if the table is about to start. A seat at an open table holds
// none of a bot's capacity, or anyone could keep it from playing by leaving tables open.
func (bots waitingBots) confirm(ctx context.Context, tx *sqldb.Tx, t *table) error {
	if !t.canStart() {
		return nil
	}
	for id, presence := range bots {
		reason := lobbyv1.DeclineReason_DECLINE_REASON_NO_ANSWER
		if presence != nil {
			if room, err := presence.HasRoom(ctx, tx); err != nil {
				return err
			} else if room {
				continue
			}
			reason = lobbyv1.DeclineReason_DECLINE_REASON_BUSY
		}
		t.giveUp(t.seatsOf(id, taken), reason)
	}
	return nil
}
