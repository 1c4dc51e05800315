package bus

import (
	"context"
	"fmt"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/trace"
	"google.golang.org/protobuf/proto"
)

const (
	typeHeader  = "Otys-Type"
	traceHeader = "traceparent"
)

// Event is a published fact. It holds only what a spectator may see, and account ids rather than names.
type Event struct {
	// Subject starts with "otys.".
	Subject string
	// ID is the same each time that this fact is published.
	ID string
	// Type is the full name of the protobuf message in Data.
	Type string
	// Trace is the W3C traceparent of the change, if it was traced.
	Trace string
	Data  []byte
}

// NewEvent encodes a message, with the trace that ctx belongs to.
func NewEvent(ctx context.Context, subject, id string, message proto.Message) (Event, error) {
	data, err := proto.Marshal(message)
	if err != nil {
		return Event{}, fmt.Errorf("encode the event for %s: %w", subject, err)
	}
	event := Event{Subject: subject, ID: id, Type: string(proto.MessageName(message)), Data: data}
	if trace.SpanContextFromContext(ctx).IsValid() {
		carrier := propagation.MapCarrier{}
		propagation.TraceContext{}.Inject(ctx, carrier)
		event.Trace = carrier[traceHeader]
	}
	return event, nil
}

// Decode reads the event's message.
func (e Event) Decode(message proto.Message) error { return proto.Unmarshal(e.Data, message) }

func (e Event) continueTrace(ctx context.Context) context.Context {
	if e.Trace == "" {
		return ctx
	}
	return propagation.TraceContext{}.Extract(ctx, propagation.MapCarrier{traceHeader: e.Trace})
}

func (e Event) message() *nats.Msg {
	header := nats.Header{jetstream.MsgIDHeader: {e.ID}, typeHeader: {e.Type}}
	if e.Trace != "" {
		header[traceHeader] = []string{e.Trace}
	}
	return &nats.Msg{Subject: e.Subject, Header: header, Data: e.Data}
}

func eventOf(msg *nats.Msg) Event {
	return Event{
		Subject: msg.Subject,
		ID:      msg.Header.Get(jetstream.MsgIDHeader),
		Type:    msg.Header.Get(typeHeader),
		Trace:   msg.Header.Get(traceHeader),
		Data:    msg.Data,
	}
}
