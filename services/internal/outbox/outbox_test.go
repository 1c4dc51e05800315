package outbox

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/internal/sqldb/sqltest"
)

// scene is an outbox on a real store and NATS, and a subscriber.
type scene struct {
	*Outbox
	t     *testing.T
	heard chan bus.Event
}

func newScene(t *testing.T) *scene {
	t.Parallel()
	s, log := &scene{t: t, heard: make(chan bus.Event, 1000)}, slog.New(slog.DiscardHandler)
	embedded, err := bus.StartEmbedded(t.Context(), bus.EmbeddedConfig{Dir: t.TempDir()}, log)
	s.check(err)
	t.Cleanup(embedded.Stop)
	conn, err := bus.Connect("test", embedded.Config(), log)
	s.check(err)
	t.Cleanup(conn.Close)
	_, err = conn.Subscribe(t.Context(), "otys.>", func(_ context.Context, event bus.Event) { s.heard <- event })
	s.check(err)
	s.Outbox = New(sqltest.New(t).Open(t, Migrations), conn)
	return s
}

func (s *scene) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func event(id string) bus.Event {
	return bus.Event{Subject: "otys.test." + id, ID: id, Type: "Test", Trace: "trace", Data: []byte{0, 255}}
}

// leave stores a row as a process that has died would have left it. A higher order makes a younger row.
func (s *scene) leave(order int, data []byte) {
	_, err := s.db.Exec(s.t.Context(), "INSERT INTO outbox (id, events) VALUES ($1, $2)", idPrefix(time.UnixMicro(int64(order))), data)
	s.check(err)
}

func (s *scene) encoded(events ...bus.Event) []byte {
	data, err := encode(events)
	s.check(err)
	return data
}

// want checks all that has been published, and how many rows remain.
func (s *scene) want(rows int, events ...bus.Event) {
	s.t.Helper()
	end := event("end")
	s.check(s.bus.Publish([]bus.Event{end}).Wait(s.t.Context()))
	var heard []bus.Event
	for next := <-s.heard; next.ID != end.ID; next = <-s.heard {
		heard = append(heard, next)
	}
	if !reflect.DeepEqual(heard, events) {
		s.t.Errorf("published %v, want %v", heard, events)
	}
	if got, err := sqldb.Value[int](s.db.QueryRow(s.t.Context(), "SELECT COUNT(*) FROM outbox")); got != rows {
		s.t.Errorf("%d rows remain, want %d: %v", got, rows, err)
	}
}

func TestOnlyCommittedEventsArePublished(t *testing.T) {
	s := newScene(t)
	undo := errors.New("undo")
	for id, outcome := range map[string]error{"kept": nil, "undone": undo} {
		err := s.db.Tx(t.Context(), func(tx *sqldb.Tx) error {
			s.check(s.Add(t.Context(), tx, nil))
			s.check(s.Add(t.Context(), tx, []bus.Event{event(id), event(id + "-too")}))
			return outcome
		})
		if !errors.Is(err, outcome) {
			t.Fatal(err)
		}
	}
	s.want(1)
	go s.Run(t.Context())
	if first := <-s.heard; first.ID != "kept" {
		t.Errorf("the first event is %v", first)
	}
	if second := <-s.heard; second.ID != "kept-too" {
		t.Errorf("the second event is %v", second)
	}
	s.want(1)
}

func TestASweepSendsOldRowsOnceAndInOrder(t *testing.T) {
	s := newScene(t)
	var events []bus.Event
	for i := range resendPage + 1 {
		events = append(events, event(fmt.Sprint(i)))
		s.leave(i, s.encoded(events[i]))
	}
	s.leave(int(time.Now().Add(time.Hour).UnixMicro()), s.encoded(event("young")))
	s.check(s.Sweep(t.Context()))
	s.want(1, events...)
	s.check(s.Sweep(t.Context()))
	s.want(1)
}

func TestRowsOfTheFirstReleaseArePublished(t *testing.T) {
	s := newScene(t)
	// A subject of ten bytes starts the row with the same byte as a StoredBatch.
	s.leave(1, []byte("\x0aotys.short\x01a\x04Test\x00\x01x"+"\x0botys.test.b\x01b\x04Test\x05trace\x02\x00\xff"))
	s.check(s.Sweep(t.Context()))
	s.want(0, bus.Event{Subject: "otys.short", ID: "a", Type: "Test", Data: []byte("x")}, event("b"))
}

func TestADamagedRowHoldsUpNoOther(t *testing.T) {
	s := newScene(t)
	s.leave(1, []byte{0xff})
	s.leave(2, s.encoded(event("a")))
	if err := s.Sweep(t.Context()); err == nil || !strings.Contains(err.Error(), "decode row 0000000000000001") {
		t.Errorf("got %v", err)
	}
	s.want(1, event("a"))
}
