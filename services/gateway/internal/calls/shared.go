package calls

import (
	"bytes"
	"slices"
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

	mu     sync.Mutex
	texts  []text
	deltas []delta
}

// Format is a way to write a stream's messages as text. Streams that have the same pointer share its work.
type Format struct {
	Encode func(*Encoded) ([]byte, error)
}

type text struct {
	format *Format
	bytes  func() ([]byte, error)
}

type delta struct{ base, bytes []byte }

// Text returns the message in a format. Nobody may change it.
func (e *Encoded) Text(format *Format) ([]byte, error) {
	e.mu.Lock()
	i := slices.IndexFunc(e.texts, func(known text) bool { return known.format == format })
	if i < 0 {
		i = len(e.texts)
		e.texts = append(e.texts, text{format, sync.OnceValues(func() ([]byte, error) { return format.Encode(e) })})
	}
	found := e.texts[i]
	e.mu.Unlock() // One format may be made from another.
	return found.bytes()
}

var jsonFormat = &Format{Encode: func(e *Encoded) ([]byte, error) {
	message, err := e.Readable()
	if err != nil {
		return nil, err
	}
	if len(e.Proto) >= largeBytes {
		return e.large.encode(message)
	}
	return AppendJSON(nil, message)
}}

// JSON returns the message as the API's JSON, which nobody may change.
func (e *Encoded) JSON() ([]byte, error) { return e.Text(jsonFormat) }

// Readable returns the message in its proper type. Nobody may change it.
func (e *Encoded) Readable() (proto.Message, error) {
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
