package turns

import (
	"strings"

	"google.golang.org/protobuf/encoding/protowire"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/bus"
)

// The numbers of the fields that peek reads.
const (
	startedWaitKind = 3
	changedEntry    = 2
	changedAwaited  = 3
	changedWaitKind = 4
	entryKind       = 2
)

// news is what decides whether an event needs a look.
type news struct {
	awaitedID    string
	kind         rulesv1.WaitKind
	offer, ended bool
}

// peek reads a MatchStarted or a MatchChanged without decoding its moves, and allocates nothing.
func peek(event bus.Event) news {
	dot := strings.LastIndexByte(event.Subject, '.')
	n := news{awaitedID: event.Subject[dot+1:]}
	if strings.HasSuffix(event.Subject[:dot], ".started") {
		n.kind = rulesv1.WaitKind(varint(event.Data, startedWaitKind))
		return n
	}
	entry, _ := protowire.ConsumeBytes(field(event.Data, changedEntry))
	kind := rulesv1.EntryKind(varint(entry, entryKind))
	n.offer = kind == rulesv1.EntryKind_ENTRY_KIND_PAUSE_OFFERED || kind == rulesv1.EntryKind_ENTRY_KIND_CALL_OFF_OFFERED ||
		kind == rulesv1.EntryKind_ENTRY_KIND_RESUME_OFFERED
	n.kind, n.ended = rulesv1.WaitKind(varint(event.Data, changedWaitKind)), field(event.Data, changedAwaited) == nil
	return n
}

func varint(message []byte, number protowire.Number) uint64 {
	value, _ := protowire.ConsumeVarint(field(message, number)) // A missing field is 0.
	return value
}

// field returns the encoded value of a message's field, or nothing.
func field(message []byte, wanted protowire.Number) []byte {
	for {
		number, _, size := protowire.ConsumeField(message)
		if size < 0 {
			return nil
		}
		if number == wanted {
			return message[protowire.SizeTag(number):size]
		}
		message = message[size:]
	}
}
