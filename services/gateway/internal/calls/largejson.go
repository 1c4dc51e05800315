package calls

import (
	"encoding/json"
	"fmt"
	"maps"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
)

const (
	// largeBytes is the size, in protobuf's binary form, from which a message's JSON is made in parts.
	largeBytes = 32 << 10
	keptLists  = 8
)

// largeJSON encodes large messages. Their long lists, such as a tournament's standings, are the same for all watchers
// even if the rest is not, so each list is encoded once. It encodes one message at a time, which keeps hundreds of
// watchers from queueing for the CPU ahead of the moves.
type largeJSON struct {
	mu sync.Mutex
	// lists has the JSON of recent lists, by their field's name and their binary form.
	lists *simplelru.LRU[listKey, json.RawMessage]
}

type listKey struct {
	field protoreflect.FullName
	bytes string
}

func newLargeJSON() *largeJSON {
	lists, _ := simplelru.NewLRU[listKey, json.RawMessage](keptLists, nil) // It fails only for a size below 1.
	return &largeJSON{lists: lists}
}

// encode returns the same value as AppendJSON.
func (l *largeJSON) encode(message proto.Message) ([]byte, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.object(message.ProtoReflect())
}

func (l *largeJSON) object(message protoreflect.Message) (text []byte, err error) {
	rest, parts := message.New(), map[string]json.RawMessage{}
	for field, value := range message.Range {
		switch {
		case field.IsList() && field.Message() != nil:
			parts[field.JSONName()], err = l.list(message, field)
		case !field.IsMap() && field.Message() != nil && proto.Size(value.Message().Interface()) >= largeBytes:
			parts[field.JSONName()], err = l.object(value.Message())
		default:
			rest.Set(field, value)
		}
		if err != nil {
			return nil, err
		}
	}
	members, err := membersOf(rest)
	if err != nil {
		return nil, err
	}
	maps.Copy(members, parts)
	// json.Marshal would check every byte of the parts again.
	text = []byte{'{'}
	for i, fields := 0, message.Descriptor().Fields(); i < fields.Len(); i++ {
		if name := fields.Get(i).JSONName(); members[name] != nil {
			if len(text) > 1 {
				text = append(text, ',')
			}
			text = append(fmt.Appendf(text, "%q:", name), members[name]...)
		}
	}
	return append(text, '}'), nil
}

func (l *largeJSON) list(message protoreflect.Message, field protoreflect.FieldDescriptor) (json.RawMessage, error) {
	alone := message.New()
	alone.Set(field, message.Get(field))
	encoded, err := AppendProto(nil, alone.Interface())
	if err != nil {
		return nil, err
	}
	key := listKey{field.FullName(), string(encoded)}
	if known, ok := l.lists.Get(key); ok {
		return known, nil
	}
	members, err := membersOf(alone)
	if err != nil {
		return nil, err
	}
	l.lists.Add(key, members[field.JSONName()])
	return members[field.JSONName()], nil
}

func membersOf(message protoreflect.Message) (members map[string]json.RawMessage, err error) {
	text, err := AppendJSON(nil, message.Interface())
	if err == nil {
		err = json.Unmarshal(text, &members)
	}
	return members, err
}
