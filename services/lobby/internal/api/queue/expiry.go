package queue

import (
	"context"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/ticket"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// dropSilent ends people's tickets that have run out. The holder of a slow one is not watching, and so gets a notice.
func (s *Service) dropSilent(ctx context.Context, now time.Time, accountIDs []string, lasting bool) error {
	if !lasting || len(accountIDs) == 0 {
		return store.DropTickets(ctx, s.db, now, accountIDs, lasting)
	}
	return s.db.Tx(ctx, func(tx *sqldb.Tx) error {
		// Another replica may have come first, or a holder may have asked again.
		tickets, err := store.Tickets(ctx, tx, accountIDs)
		if err != nil {
			return err
		}
		var expiredIDs []string
		for _, t := range tickets {
			if t.Lasting && t.State == ticket.Waiting && t.Silent(now) {
				expiredIDs = append(expiredIDs, t.AccountID)
			}
		}
		if err := store.DropTickets(ctx, tx, now, expiredIDs, true); err != nil {
			return err
		}
		return s.alert(ctx, tx, &lobbyv1.Alert{Kind: lobbyv1.AlertKind_ALERT_KIND_WAIT_EXPIRED, AccountIds: expiredIDs, Url: "/quick"})
	})
}

// withdrawExpiry takes back the notice of a slow ticket that ran out, when a new one takes its place.
func (s *Service) withdrawExpiry(ctx context.Context, tx *sqldb.Tx, old, next ticket.Ticket) error {
	if !old.Lasting || !next.Lasting || old.State != ticket.Dropped {
		return nil
	}
	return s.alert(ctx, tx, &lobbyv1.Alert{Kind: lobbyv1.AlertKind_ALERT_KIND_WAIT_EXPIRED, AccountIds: []string{old.AccountID}, Withdrawn: true})
}
