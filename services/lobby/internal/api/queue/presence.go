package queue

import (
	"context"
	"time"
)

const (
	// dropAfter is how long a ticket outlives the last sign of its holder.
	dropAfter = 20 * time.Second
	// dropRepeatingAfter lets a bot keep its place on the ladder through a restart.
	dropRepeatingAfter = 24 * time.Hour
	// seenPrecision spares the store a write for each sign.
	seenPrecision = 4 * time.Second
	// endedLife is how long a ticket can still be asked how it ended.
	endedLife = 5 * time.Minute
)

func (s *Service) markSeen(ctx context.Context, t *ticket) error {
	now := s.env.Now()
	if t.state != waiting || (!t.away && since(t.seen, now) < seenPrecision) {
		return nil
	}
	_, err := s.db.Exec(ctx, "UPDATE tickets SET away = FALSE, seen_at = $1 WHERE account_id = $2 AND state = $3",
		now.UnixMilli(), t.accountID, int64(waiting))
	return err
}

// markAway keeps somebody who has closed the page out of a game that they would not come to. If they have it open
// elsewhere too, that stream takes the mark away. If this fails, the ticket is still dropped in time.
func (s *Service) markAway(ctx context.Context, accountID string) {
	defer s.hub.Wake(accountID)
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	_, _ = s.db.Exec(ctx, "UPDATE tickets SET away = TRUE WHERE account_id = $1 AND state = $2 AND bot = FALSE", accountID, int64(waiting))
}

// dropIfGone ends a ticket whose holder has shown no sign for too long, and reports whether it was that old.
func (s *Service) dropIfGone(ctx context.Context, t *ticket) (bool, error) {
	now, patience := s.env.Now(), dropAfter
	if t.repeats {
		patience = dropRepeatingAfter
	}
	if since(t.seen, now) <= patience {
		return false, nil
	}
	_, err := s.db.Exec(ctx, "UPDATE tickets SET state = $1, seen_at = $2 WHERE account_id = $3 AND state = $4 AND seen_at = $5",
		int64(dropped), now.UnixMilli(), t.accountID, int64(waiting), t.seen)
	return true, err
}

// restartWait keeps a bot's wait from growing while it cannot play. It would otherwise come back ready to take any opponent.
func (s *Service) restartWait(ctx context.Context, t *ticket, now time.Time) error {
	if since(t.joined, now) < seenPrecision {
		return nil
	}
	_, err := s.db.Exec(ctx, "UPDATE tickets SET joined_at = $1 WHERE account_id = $2 AND state = $3", now.UnixMilli(), t.accountID, int64(waiting))
	t.joined = now.UnixMilli()
	return err
}

func (s *Service) forgetEnded(ctx context.Context) error {
	_, err := s.db.Exec(ctx, "DELETE FROM tickets WHERE state <> $1 AND seen_at < $2", int64(waiting), s.env.Now().Add(-endedLife).UnixMilli())
	return err
}
