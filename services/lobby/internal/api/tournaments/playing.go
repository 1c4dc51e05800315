package tournaments

import (
	"context"

	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// LiveMatches returns the running live tournament match of each of the accounts that has one, and the topics on which that changes.
func (s *Service) LiveMatches(ctx context.Context, accountIDs []string) (watch.Snapshot[map[string]string], error) {
	live := watch.Snapshot[map[string]string]{Value: map[string]string{}}
	for _, id := range accountIDs {
		live.Topics = append(live.Topics, EntrantTopic(id))
	}
	entries, err := store.RunningTournamentEntries(ctx, s.DB, accountIDs)
	if err != nil {
		return live, err
	}
	for _, entry := range entries {
		if !entry.Tournament.IsLive() {
			continue
		}
		tables, err := store.RunningTournamentTables(ctx, s.DB, entry.Tournament.ID, entry.AccountID)
		if err != nil {
			return live, err
		}
		if len(tables) > 0 {
			live.Value[entry.AccountID] = tables[0].MatchID
		}
	}
	return live, nil
}
