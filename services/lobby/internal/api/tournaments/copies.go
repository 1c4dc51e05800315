package tournaments

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// copyLife is how long a copy is kept after it was read from the store.
const copyLife = time.Minute

// copies has the tournaments that this replica has directed lately, so that a result does not cost the reading of
// thousands of tables. The store stays the truth: a copy is used only while it has the store's version.
type copies struct {
	mu   sync.Mutex
	byID map[string]keptCopy
}

type keptCopy struct {
	*tournament.Tournament
	read time.Time
}

// load returns a tournament, and whether it had to be read whole.
func (c *copies) load(ctx context.Context, q sqldb.Querier, id string) (t *tournament.Tournament, read bool, err error) {
	c.mu.Lock()
	if kept, ok := c.byID[id]; ok {
		t = kept.Clone()
	}
	c.mu.Unlock()
	if t != nil {
		if stored, err := store.TournamentSummary(ctx, q, id); err != nil || stored.Version == t.Version {
			return t, false, err
		}
	}
	t, err = store.Tournament(ctx, q, id)
	return t, true, err
}

// loadAndKeep is load for a tournament that will soon be needed again.
func (c *copies) loadAndKeep(ctx context.Context, q sqldb.Querier, id string, now time.Time) (*tournament.Tournament, error) {
	t, read, err := c.load(ctx, q, id)
	if err == nil && read {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.byID[id] = keptCopy{t.Clone(), now}
	}
	return t, err
}

// follow applies a stored change to a copy of the version before it. A copy that misses a change stays out of date.
func (c *copies) follow(id string, version int32, change func(*tournament.Tournament)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if kept, ok := c.byID[id]; ok && kept.Version+1 == version {
		change(kept.Tournament)
		kept.Version = version
	}
}

func (c *copies) followWhole(after *tournament.Tournament) {
	c.follow(after.ID, after.Version, func(t *tournament.Tournament) { *t = *after.Clone() })
}

func (c *copies) followTable(id string, version int32, after tournament.Table) {
	c.follow(id, version, func(t *tournament.Tournament) {
		t.Tables[slices.IndexFunc(t.Tables, func(table tournament.Table) bool { return table.MatchID == after.MatchID })] = after
	})
}

func (c *copies) dropOld(now time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	maps.DeleteFunc(c.byID, func(_ string, kept keptCopy) bool { return now.Sub(kept.read) >= copyLife })
}
