package talk

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/talk"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	// changePause is how long another replica's change takes to arrive. Talk has no events, since those are public.
	changePause = 500 * time.Millisecond
	// changeSlack covers slow commits and the difference between replicas' clocks.
	changeSlack = 3 * time.Second
	changeBatch = 5000
)

func topicOf(talkID string) string { return "talk/" + talkID }

// change begins a change to a talk. It makes those who are at the place now its listeners, and returns them with the
// number of its last remark.
func (s *Service) change(ctx context.Context, tx *sqldb.Tx, place talk.Place) (lastNumber int32, _ map[string]talk.Listener, err error) {
	if lastNumber, err = store.TouchTalk(ctx, tx, place, s.Env.Now()); err != nil {
		return 0, nil, err
	}
	if err := store.SetTalkListeners(ctx, tx, place.ID, place.AudienceIDs(), lastNumber); err != nil {
		return 0, nil, err
	}
	tx.AfterCommit(func() { s.Hub.Notify(topicOf(place.ID)) })
	listeners, err := store.TalkListeners(ctx, tx, place.ID)
	return lastNumber, listeners, err
}

// pollChanges returns the task that tells this replica's streams what has changed, with one query for all of them.
func (s *Service) pollChanges() func(context.Context) error {
	since, notified := s.Env.Now(), map[store.TalkVersion]bool{}
	return func(ctx context.Context) (err error) {
		now := s.Env.Now()
		var recent []store.TalkVersion
		if !s.Hub.Idle() {
			if recent, err = store.TalksChangedSince(ctx, s.DB, since.Add(-changeSlack), changeBatch); err != nil {
				return err
			}
		}
		before := notified
		since, notified = now, make(map[store.TalkVersion]bool, len(recent))
		for _, change := range recent {
			if notified[change] = true; !before[change] {
				s.Hub.Notify(topicOf(change.TalkID))
			}
		}
		// If even the oldest change of a full batch was news, there may be more behind it.
		if len(recent) == changeBatch && !before[recent[changeBatch-1]] {
			s.Hub.NotifyAll()
		}
		return nil
	}
}
