package tables

import (
	"context"
	"slices"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
)

// saveAndAlert is save for a change that may make or end a challenge, start the match or close the table.
// A new table has no before.
func (s *Service) saveAndAlert(ctx context.Context, tx *sqldb.Tx, before, t *table.Table) error {
	if err := s.save(ctx, tx, t); err != nil {
		return err
	}
	kind, live := lobbyv1.AlertKind_ALERT_KIND_CHALLENGE, table.HasLiveClock(t.Options)
	if t.Origin == lobbyv1.TableOrigin_TABLE_ORIGIN_REMATCH {
		kind = lobbyv1.AlertKind_ALERT_KIND_REMATCH
	}
	was, is := challenged(before), challenged(t)
	alerts := []*lobbyv1.Alert{
		{Kind: kind, AccountIds: without(was, is...), TableId: t.ID, Withdrawn: true},
		{Kind: kind, AccountIds: without(is, was...), TableId: t.ID, ActorId: t.HostID, Live: live},
	}
	// Those in the queue for a live game are there, and so is whoever filled the table.
	if before != nil && before.State == table.Starting && t.State == table.Playing && (!t.FromQueue() || table.IsSlow(t.Options)) {
		absent := people(t, table.Taken)
		if !t.FromQueue() { // A slow ticket's match can be made by a tab that nobody is looking at.
			absent = without(absent, identity.From(ctx).AccountID)
		}
		alerts = append(alerts, &lobbyv1.Alert{
			Kind: lobbyv1.AlertKind_ALERT_KIND_GAME_STARTED, AccountIds: absent,
			TableId: t.ID, MatchId: t.MatchID, PlayerIds: t.AccountIDs(table.Taken), Live: live,
		})
	}
	if before != nil && before.State == table.Open && t.CloseReason == lobbyv1.CloseReason_CLOSE_REASON_EXPIRED && table.IsSlow(t.Options) {
		alerts = append(alerts, &lobbyv1.Alert{Kind: lobbyv1.AlertKind_ALERT_KIND_WAIT_EXPIRED, AccountIds: people(before, table.Taken), TableId: t.ID})
	}
	for _, alert := range append(alerts, declineAlerts(before, t, identity.From(ctx).AccountID)...) {
		if err := s.alert(ctx, tx, alert); err != nil {
			return err
		}
	}
	return nil
}

// declineAlerts tells a host of a newly declined seat, and takes that back once they have nothing left to decide.
func declineAlerts(before, t *table.Table, callerID string) []*lobbyv1.Alert {
	const kind = lobbyv1.AlertKind_ALERT_KIND_CHALLENGE_DECLINED
	was, is := decliners(before), decliners(t)
	if len(was) > 0 && (len(is) == 0 || before.HostID != t.HostID) {
		return []*lobbyv1.Alert{{Kind: kind, AccountIds: []string{before.HostID}, TableId: t.ID, Withdrawn: true}}
	}
	if latest := without(is, was...); len(latest) > 0 && t.HostID != callerID {
		return []*lobbyv1.Alert{{Kind: kind, AccountIds: []string{t.HostID}, TableId: t.ID, ActorId: latest[0], Live: table.HasLiveClock(t.Options)}}
	}
	return nil
}

func decliners(t *table.Table) []string {
	if t == nil || t.State != table.Open {
		return nil
	}
	return t.AccountIDs(table.Declined)
}

// challenged lists the people whose answer a table awaits.
func challenged(t *table.Table) []string {
	if t == nil || t.State != table.Open {
		return nil
	}
	return people(t, table.Invited)
}

func people(t *table.Table, state lobbyv1.SeatState) (accountIDs []string) {
	for _, seat := range t.Seats {
		if seat.State == state && !seat.Bot && !seat.Unheard && !slices.Contains(accountIDs, seat.AccountID) {
			accountIDs = append(accountIDs, seat.AccountID)
		}
	}
	return accountIDs
}

func without(accountIDs []string, others ...string) []string {
	return slices.DeleteFunc(slices.Clone(accountIDs), func(id string) bool { return slices.Contains(others, id) })
}
