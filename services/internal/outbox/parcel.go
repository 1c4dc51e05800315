package outbox

import (
	"fmt"
	"time"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/ids"
)

// parcel is the events of one transaction, and one row of the table.
type parcel struct {
	id     string
	made   time.Time
	events []bus.Event
}

func newParcel(events []bus.Event) parcel {
	now := time.Now()
	return parcel{id: idsFrom(now) + ids.New(), made: now, events: events}
}

// idsFrom returns a text that sorts after the ids of all parcels made before a time.
func idsFrom(t time.Time) string { return fmt.Sprintf("%016x", t.UnixMicro()) }

// encode writes the five fields of each event, each after its length. Later releases must read this.
func encode(events []bus.Event) []byte {
	data := make([]byte, 0, 256*len(events))
	for _, event := range events {
		for _, text := range [...]string{event.Subject, event.ID, event.Type, event.Trace} {
			data = protowire.AppendString(data, text)
		}
		data = protowire.AppendBytes(data, event.Data)
	}
	return data
}

func decode(data []byte) ([]bus.Event, error) {
	var events []bus.Event
	for len(data) > 0 {
		var fields [5][]byte
		for i := range fields {
			field, length := protowire.ConsumeBytes(data)
			if length < 0 {
				return nil, fmt.Errorf("a parcel in the outbox is damaged: %w", protowire.ParseError(length))
			}
			fields[i], data = field, data[length:]
		}
		events = append(events, bus.Event{
			Subject: string(fields[0]), ID: string(fields[1]), Type: string(fields[2]), Trace: string(fields[3]), Data: fields[4],
		})
	}
	return events, nil
}
