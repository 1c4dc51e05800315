package calls

import (
	"bytes"
	"sync"

	"github.com/centrifugal/fdelta"
	"github.com/cespare/xxhash/v2"
	"google.golang.org/protobuf/proto"
)

// The streams that see a change send it within moments of each other, so only the latest messages are kept.
const (
	maxSharedMessages = 256
	maxSharedBytes    = 4 << 20
	// maxSharedDeltas is for the watchers that have skipped some messages, and so have other bases.
	maxSharedDeltas = 4
)

// Encoded is a stream's message. Each of its encodings is made once, for all the streams that send it.
type Encoded struct {
	// Proto is the message in protobuf's binary form. Nobody may change it.
	Proto  []byte
	method *Method
	// message has no fields if it came from another process; see Method.newReply.
	message proto.Message
	large   *largeJSON

	mu        sync.Mutex
	json      []byte
	feedLines []byte
	deltas    []delta
}

type delta struct{ base, bytes []byte }

// JSON returns the message as JSON, which nobody may change.
func (e *Encoded) JSON() (_ []byte, err error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.json != nil {
		return e.json, nil
	}
	message, err := e.readable()
	if err != nil {
		return nil, err
	}
	if len(e.Proto) >= largeBytes {
		e.json, err = e.large.encode(message)
	} else {
		e.json, err = AppendJSON(nil, message)
	}
	return e.json, err
}

// readable returns the message in its proper type.
func (e *Encoded) readable() (proto.Message, error) {
	if e.message.ProtoReflect().Type() == e.method.reply {
		return e.message, nil
	}
	message := e.method.reply.New().Interface()
	return message, proto.Unmarshal(e.Proto, message)
}

// DeltaFrom returns the Fossil delta that turns base into Proto. Nobody may change either.
func (e *Encoded) DeltaFrom(base []byte) []byte {
	e.mu.Lock()
	defer e.mu.Unlock()
	for _, known := range e.deltas {
		if bytes.Equal(known.base, base) {
			return known.bytes
		}
	}
	made := fdelta.Create(base, e.Proto)
	if len(e.deltas) < maxSharedDeltas {
		e.deltas = append(e.deltas, delta{base, made})
	}
	return made
}

// sharedMessages finds the Encoded of a message that another stream has just sent. A service in this process gives
// its watchers one pointer, which spares them all work. One in another process gives them equal bytes.
type sharedMessages struct {
	large *largeJSON

	mu        sync.Mutex
	byPointer map[proto.Message]*Encoded
	byHash    map[uint64]*Encoded
	size      int
}

func (s *sharedMessages) encode(method *Method, message proto.Message) (*Encoded, error) {
	s.mu.Lock()
	known := s.byPointer[message]
	s.mu.Unlock()
	if known != nil {
		return known, nil
	}
	encoded, err := AppendProto(nil, message)
	if err != nil {
		return nil, err
	}
	hash := xxhash.Sum64(encoded)

	s.mu.Lock()
	defer s.mu.Unlock()
	if s.byHash == nil || len(s.byPointer) >= maxSharedMessages || s.size > maxSharedBytes {
		s.byPointer, s.byHash, s.size = map[proto.Message]*Encoded{}, map[uint64]*Encoded{}, 0
	}
	if known = s.byHash[hash]; known != nil && known.method == method && bytes.Equal(known.Proto, encoded) {
		return known, nil
	}
	fresh := &Encoded{Proto: encoded, method: method, message: message, large: s.large}
	s.byPointer[message], s.byHash[hash] = fresh, fresh
	s.size += len(encoded)
	return fresh, nil
}
