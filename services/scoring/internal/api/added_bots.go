package api

import (
	"context"
	"maps"

	"github.com/otys-online/otys/services/scoring/internal/api/directory"
)

// addedBots is this replica's copy of the house bots that the operator added. Nobody may change it.
type addedBots struct {
	ratings directory.FixedRatings
	// change is the number of a change to accounts. The copy was made after it.
	change int64
}

// addedHouseBots asks the lobby only until the loop that follows the accounts has made the first copy.
func (s *service) addedHouseBots(ctx context.Context) (directory.FixedRatings, error) {
	if known := s.addedBots.Load(); known != nil {
		return known.ratings, nil
	}
	return s.directory.AddedHouseBots(ctx)
}

// renewAddedBots goes by the lobby's number, since another replica may have applied the change that concerns a bot.
func (s *service) renewAddedBots(ctx context.Context, change int64) error {
	known := s.addedBots.Load()
	if known != nil && known.change == change {
		return nil
	}
	ratings, err := s.directory.AddedHouseBots(ctx)
	if err != nil {
		return err
	}
	if s.addedBots.Store(&addedBots{ratings, change}); known == nil || !maps.Equal(known.ratings, ratings) {
		s.hub.Notify(boardsTopic)
	}
	return nil
}
