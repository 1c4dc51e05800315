package outbox

import (
	"bytes"
	"cmp"
	"fmt"
	"time"

	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/sqldb"
)

// batch is the events of one transaction, and one row of the table.
type batch struct {
	id     string
	made   time.Time
	events []bus.Event
	// damage says why a stored row cannot be read.
	damage error
}

func newBatch(now time.Time, events []bus.Event) batch {
	return batch{id: idPrefix(now) + ids.New(), made: now, events: events}
}

// idPrefix makes the ids of batches sort by age.
func idPrefix(t time.Time) string { return fmt.Sprintf("%016x", t.UnixMicro()) }

func scanBatch(row sqldb.Row) (b batch, err error) {
	var data []byte
	if err := row.Scan(&b.id, &data); err != nil {
		return b, err
	}
	var micros int64
	_, idErr := fmt.Sscanf(b.id, "%16x", &micros)
	b.made = time.UnixMicro(micros)
	if b.events, err = decode(data); cmp.Or(idErr, err) != nil {
		b.damage = fmt.Errorf("decode row %s of the outbox: %w", b.id, cmp.Or(idErr, err))
	}
	return b, nil
}

func encode(events []bus.Event) ([]byte, error) {
	stored := &StoredBatch{Events: make([]*StoredEvent, len(events))}
	for i, e := range events {
		stored.Events[i] = &StoredEvent{Subject: e.Subject, Id: e.ID, Type: e.Type, Trace: e.Trace, Data: e.Data}
	}
	return proto.Marshal(stored)
}

func decode(data []byte) ([]bus.Event, error) {
	// In a StoredBatch, the subject comes only after two tags.
	if subject, _ := protowire.ConsumeBytes(data); bytes.HasPrefix(subject, []byte("otys.")) {
		return decodeFirstRelease(data)
	}
	var stored StoredBatch
	if err := proto.Unmarshal(data, &stored); err != nil {
		return nil, err
	}
	events := make([]bus.Event, len(stored.GetEvents()))
	for i, e := range stored.GetEvents() {
		events[i] = bus.Event{Subject: e.GetSubject(), ID: e.GetId(), Type: e.GetType(), Trace: e.GetTrace(), Data: e.GetData()}
	}
	return events, nil
}

// decodeFirstRelease reads a row that has the five fields of each event in turn, each after its length.
func decodeFirstRelease(data []byte) ([]bus.Event, error) {
	var events []bus.Event
	for len(data) > 0 {
		var fields [5][]byte
		for i := range fields {
			field, length := protowire.ConsumeBytes(data)
			if length < 0 {
				return nil, protowire.ParseError(length)
			}
			fields[i], data = field, data[length:]
		}
		events = append(events, bus.Event{
			Subject: string(fields[0]), ID: string(fields[1]), Type: string(fields[2]), Trace: string(fields[3]), Data: fields[4],
		})
	}
	return events, nil
}
