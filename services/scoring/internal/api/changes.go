package api

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

const (
	// changesPause is the longest that another replica's change goes unnoticed when its event is lost.
	changesPause = 2 * time.Second
	// maxAnnounced bounds the new results that are notified one by one.
	maxAnnounced = 1000

	// boardsTopic is notified when any board may have changed. A match's topic is its id.
	boardsTopic = "the boards"
	// feedTopic is notified when the feed has grown.
	feedTopic = "the feed"
)

// followChanges starts the one loop that tells all of this replica's streams and waiting calls what has changed.
func (s *service) followChanges() *platform.Loop {
	var seen store.Progress
	var seenSeason string
	return s.env.OnEvents("look for changed ratings", changesPause, []string{bus.AnyRating}, func(ctx context.Context) error {
		if s.hub.Idle() {
			return nil
		}
		progress, err := store.ReadProgress(ctx, s.db)
		if err != nil {
			return err
		}
		if err := s.notifyResults(ctx, seen.LastResult, progress.LastResult); err != nil {
			return err
		}
		season := s.ledger.Policy.Seasons.At(s.env.Now()).ID()
		if progress.Revision != seen.Revision || season != seenSeason {
			s.hub.Notify(boardsTopic)
		}
		if progress.FeedEnd != seen.FeedEnd {
			s.hub.Notify(feedTopic)
		}
		seen, seenSeason = progress, season
		return nil
	})
}

func (s *service) notifyResults(ctx context.Context, after, last int64) error {
	if last-after > maxAnnounced {
		s.hub.NotifyAll()
	} else if last > after {
		matchIDs, err := store.MatchIDsBetween(ctx, s.db, after, last)
		if err != nil {
			return err
		}
		s.hub.Notify(matchIDs...)
	}
	return nil
}
