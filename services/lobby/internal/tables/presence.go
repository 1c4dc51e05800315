package tables

import (
	"context"
	"slices"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
)

// presenceBatch is the most accounts that rules answers for at once.
const presenceBatch = 100

// Presence is what is known of a remote bot that has a worker connected.
type Presence struct {
	AccountID string
	Capacity  int
	// Matches counts its matches in progress.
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
	counted := map[string]int{}
	if _, err := sqldb.Collect(ctx, s.db, func(row sqldb.Row) (id string, err error) {
		var count int
		err = row.Scan(&id, &count)
		counted[id] = count
		return id, err
	}, "SELECT account_id, COUNT(*) FROM table_members WHERE state = $1 AND account_id "+sqldb.In(s.db, "$2")+" GROUP BY account_id",
		int64(playing), sqldb.List(botIDs)); err != nil {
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
			AccountID: id, Capacity: int(bot.GetCapacity()), Matches: int(bot.GetMatches()),
			Asks: slices.Contains(asking, id), counted: counted[id],
		}
	}
	return err
}

// HasRoom reports whether the bot can take one more game. Beside its matches it counts the seats that it holds at
// tables that rules did not know of, so that in a transaction two tables cannot both take its last place.
func (p *Presence) HasRoom(ctx context.Context, q sqldb.Querier) (bool, error) {
	var tables int
	err := q.QueryRow(ctx, "SELECT COUNT(*) FROM table_members WHERE account_id = $1 AND state IN ($2, $3, $4) AND invited = FALSE",
		p.AccountID, int64(open), int64(starting), int64(playing)).Scan(&tables)
	return p.Matches+max(0, tables-p.counted) < p.Capacity, err
}
