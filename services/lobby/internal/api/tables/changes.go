package tables

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/otys-online/otys/internal/housebot"
	eventsv1 "github.com/otys-online/otys/pkg/api/events/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	// changePause is how often a replica looks for changes whose events did not reach it.
	changePause = 500 * time.Millisecond
	// changeSlack covers slow commits and the difference between replicas' clocks.
	changeSlack = 3 * time.Second
	changeBatch = 5000
	// refreshPause is how often streams are read again for what no table's change announces.
	refreshPause = 30 * time.Second
)

// A table's change notifies its id and the ids of the accounts at it. These are the other topics.
const (
	publicListTopic = "tables/public"
	// openTablesTopic is notified now and then, to renew the watched open tables and their outlooks.
	openTablesTopic = "tables/open"
	// namesTopic is notified now and then while NATS is away, since it alone brings the changes of accounts.
	namesTopic = "tables/names"
)

// nameTopic is notified when an account's name or standing changes.
func nameTopic(accountID string) string { return "tables/name/" + accountID }

// announce publishes a table's new version, and notifies this replica's streams without waiting for NATS.
func (s *Service) announce(ctx context.Context, tx *sqldb.Tx, t *table.Table) error {
	event := &eventsv1.TableChanged{
		TableId: t.ID, Version: t.Version, State: strings.ToLower(strings.TrimPrefix(t.State.String(), "TABLE_STATE_")),
		Players: int32(len(t.Seats)), SeatedIds: t.AccountIDs(table.Taken), InvitedIds: t.AccountIDs(table.Invited),
		Rated: t.Rated, Private: t.Private, MatchId: t.ConfirmedMatchID(), Time: timestamppb.New(s.env.Now()),
	}
	tx.AfterCommit(func() { s.hub.Notify(s.changes.topicsOfEvent(event)...) })
	return s.events.Emit(ctx, tx, bus.TableChanged(t.ID), fmt.Sprintf("%s.%d", t.ID, t.Version), event)
}

// changeNotifier tells this replica's streams of each change once, whether it hears of it from its own commit, from
// NATS or from the store. One subscription and one query serve all streams.
type changeNotifier struct {
	s *Service
	// since is where the next poll begins. Only the poll uses it.
	since time.Time

	mu sync.Mutex
	// notified has the changes that were passed on since the last poll began.
	notified map[tableVersion]bool
}

type tableVersion struct {
	id      string
	version int32
}

func startChangeNotifier(s *Service) *changeNotifier {
	n := &changeNotifier{s: s, since: s.env.Now(), notified: map[tableVersion]bool{}}
	s.hub.NotifyOn(bus.TableChanged(bus.Any), func(message bus.Event) []string {
		var event eventsv1.TableChanged
		if message.Decode(&event) != nil {
			return nil
		}
		return n.topicsOfEvent(&event)
	})
	s.hub.NotifyOn(bus.AccountChanged(bus.Any), func(message bus.Event) []string {
		return []string{nameTopic(strings.TrimPrefix(message.Subject, bus.AccountChanged("")))}
	})
	s.env.Every("look for changed tables", changePause, n.poll)
	s.env.Every("refresh watched tables", refreshPause, func(context.Context) error {
		if s.hub.Notify(openTablesTopic); !s.env.Bus.Connected() {
			s.hub.Notify(namesTopic)
		}
		return nil
	})
	return n
}

func (n *changeNotifier) topicsOfEvent(event *eventsv1.TableChanged) []string {
	accountIDs := slices.Concat(event.GetSeatedIds(), event.GetInvitedIds())
	return n.topicsOf(store.TableChange{
		TableID: event.GetTableId(), Version: event.GetVersion(), AccountIDs: accountIDs,
		Listed: event.GetState() == "open" && !event.GetPrivate() && len(accountIDs) < int(event.GetPlayers()),
	})
}

// topicsOf returns nothing for a change that was passed on before. A table that leaves a list needs no topic of that
// list, because a list follows the tables that it shows.
func (n *changeNotifier) topicsOf(change store.TableChange) []string {
	n.mu.Lock()
	defer n.mu.Unlock()
	key := tableVersion{change.TableID, change.Version}
	if n.notified[key] {
		return nil
	}
	n.notified[key] = true
	topics := append(slices.DeleteFunc(change.AccountIDs, housebot.Is), change.TableID)
	if change.Listed {
		topics = append(topics, publicListTopic)
	}
	return topics
}

func (n *changeNotifier) poll(ctx context.Context) (err error) {
	now := n.s.env.Now()
	var recent []store.TableChange
	if !n.s.hub.Idle() {
		if recent, err = store.TablesChangedSince(ctx, n.s.db, n.since.Add(-changeSlack), changeBatch); err != nil {
			return err
		}
	}
	n.mu.Lock()
	before := n.notified
	n.notified, n.since = make(map[tableVersion]bool, len(recent)), now
	n.mu.Unlock()
	missed := false
	for _, change := range recent {
		topics := n.topicsOf(change)
		if missed = !before[tableVersion{change.TableID, change.Version}]; missed {
			n.s.hub.Notify(topics...)
		}
	}
	// If even the oldest change of a full batch was news, there may be more behind it.
	if missed && len(recent) == changeBatch {
		n.s.hub.NotifyAll()
	}
	return nil
}
