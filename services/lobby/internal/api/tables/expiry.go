package tables

import (
	"context"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/sqldb"
)

// closedLife is how long a link still says why its table closed.
const closedLife = 7 * 24 * time.Hour

// due returns when the table next needs attention, if it is open or closed.
func (t *table) due(now time.Time) time.Time {
	switch t.State {
	case closed:
		return now.Add(closedLife)
	case open:
		due := t.ExpireTime.AsTime()
		for _, seat := range t.Seats {
			if answer := seat.GetAnswerTime(); answer != nil && answer.AsTime().Before(due) {
				due = answer.AsTime()
			}
		}
		return due
	default:
		return now
	}
}

// expire does to an open table what is due.
func (t *table) expire(now time.Time) {
	for _, seat := range t.Seats {
		if answer := seat.GetAnswerTime(); t.State == open && answer != nil && !answer.AsTime().After(now) {
			t.decline(seat.GetAccount().GetId(), lobbyv1.DeclineReason_DECLINE_REASON_NO_ANSWER)
		}
	}
	if t.State == open && !t.ExpireTime.AsTime().After(now) {
		t.close(lobbyv1.CloseReason_CLOSE_REASON_EXPIRED)
	}
}

func (s *Service) expireDue(ctx context.Context) error {
	now := s.env.Now()
	due, err := selectTables(ctx, s.db, "WHERE t.state IN ($1, $2) AND t.due_at <= $3 LIMIT $4", int64(open), int64(closed), now.UnixMilli(), sweepBatch)
	if err != nil {
		return err
	}
	for _, t := range due {
		if t.State == closed {
			err = s.forget(ctx, t.Id)
		} else {
			_, err = s.change(ctx, t.Id, func(_ *sqldb.Tx, t *table) error {
				t.expire(now)
				return nil
			})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) forget(ctx context.Context, tableID string) error {
	return s.db.Tx(ctx, func(tx *sqldb.Tx) error {
		for _, rows := range []string{"table_members WHERE table_id", "table_requests WHERE table_id", "game_tables WHERE id"} {
			if _, err := tx.Exec(ctx, "DELETE FROM "+rows+" = $1", tableID); err != nil {
				return err
			}
		}
		return nil
	})
}

// renew puts off the expiry of an open table if the caller, who is looking at it, sits there.
func (s *Service) renew(ctx context.Context, t *table) (*table, error) {
	accountID, now := identity.From(ctx).AccountID, s.env.Now()
	if !t.needsRenewal(accountID, now) {
		return t, nil
	}
	return s.change(ctx, t.Id, func(_ *sqldb.Tx, t *table) error {
		if t.needsRenewal(accountID, now) {
			t.ExpireTime = timestamppb.New(now.Add(t.life()))
		}
		return nil
	})
}
