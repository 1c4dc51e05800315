package tables

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	eventsv1 "github.com/otys-online/otys/pkg/api/events/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/sqldb"
)

const (
	// changePoll is how often a replica looks for changes whose events did not reach it.
	changePoll = 500 * time.Millisecond
	// changeSlack covers slow commits and the difference between replicas' clocks.
	changeSlack = 3 * time.Second
	changeBatch = 5000
)

// announce publishes a table's new version, and wakes this replica's streams without waiting for NATS.
func (s *Service) announce(ctx context.Context, tx *sqldb.Tx, t *table) error {
	event := t.event(s.env.Now())
	tx.AfterCommit(func() { s.wake(event) })
	return s.events.Emit(ctx, tx, bus.TableChanged(t.Id), fmt.Sprintf("%s.%d", t.Id, t.Version), event)
}

func (t *table) event(now time.Time) *eventsv1.TableChanged {
	return &eventsv1.TableChanged{
		TableId: t.Id, Version: t.Version, State: strings.ToLower(strings.TrimPrefix(t.State.String(), "TABLE_STATE_")),
		Players: t.Players, SeatedIds: t.accountIDs(taken), InvitedIds: t.accountIDs(invited),
		Rated: t.Rated, Private: t.Private, MatchId: t.MatchId, Time: timestamppb.New(now),
	}
}

func (s *Service) wake(event *eventsv1.TableChanged) {
	s.hub.Wake(slices.Concat([]string{event.GetTableId()}, event.GetSeatedIds(), event.GetInvitedIds())...)
}

// followChanges wakes this replica's streams for what other replicas do. One subscription and one poll serve
// all streams, so neither grows with the number of watchers.
func (s *Service) followChanges() error {
	poller := changePoller{s: s, since: s.env.Now()}
	s.env.Every("look for changed tables", changePoll, poller.poll)
	_, err := s.env.Bus.Subscribe(s.env.Context(), bus.TableChanged(bus.Any), func(_ context.Context, message bus.Event) {
		var event eventsv1.TableChanged
		if message.Decode(&event) == nil {
			s.wake(&event)
		}
	})
	return err
}

type tableVersion struct {
	id      string
	version int32
}

type changePoller struct {
	s     *Service
	since time.Time
	seen  map[tableVersion]bool
}

func (p *changePoller) poll(ctx context.Context) error {
	now := p.s.env.Now()
	if p.s.hub.Idle() {
		p.since = now
		return nil
	}
	recent, err := sqldb.Collect(ctx, p.s.db, func(row sqldb.Row) (v tableVersion, err error) {
		err = row.Scan(&v.id, &v.version)
		return v, err
	}, "SELECT id, version FROM game_tables WHERE changed_at >= $1 ORDER BY changed_at DESC LIMIT $2", p.since.Add(-changeSlack).UnixMilli(), changeBatch)
	if err != nil {
		return err
	}
	seen := make(map[tableVersion]bool, len(recent))
	var changedIDs []string
	for _, v := range recent {
		if seen[v] = true; !p.seen[v] {
			changedIDs = append(changedIDs, v.id)
		}
	}
	if err := p.wakeFor(ctx, changedIDs); err != nil {
		return err
	}
	p.since, p.seen = now, seen
	return nil
}

func (p *changePoller) wakeFor(ctx context.Context, tableIDs []string) error {
	if len(tableIDs) == 0 {
		return nil
	}
	changed, err := selectTables(ctx, p.s.db, "WHERE t.id "+sqldb.In(p.s.db, "$1"), sqldb.List(tableIDs))
	for _, t := range changed {
		p.s.wake(t.event(p.since))
	}
	return err
}
