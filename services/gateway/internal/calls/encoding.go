package calls

import (
	"bytes"
	"slices"
	"strings"
	"sync"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/services/internal/refusal"
)

const (
	// MaxRequestBytes bounds a request in any encoding, after decompression.
	MaxRequestBytes = 256 << 10
	// smallRequestBytes is above any real move, and any real request for a stream.
	smallRequestBytes = 4 << 10
	maxNesting        = 32
	byteOrderMark     = "\uFEFF"
)

// decodingLarge keeps large requests to one core. Decoding comes before any queue, and can take milliseconds.
var decodingLarge sync.Mutex

// largeRequests bounds those that wait for decodingLarge, since each holds over a megabyte of buffers.
var largeRequests = make(chan struct{}, 32)

func decode(data []byte, request proto.Message, unmarshal func([]byte, proto.Message) error) error {
	if len(data) > smallRequestBytes {
		// A stream holds its request, and the buffers that it came in, for as long as it is open.
		if strings.HasPrefix(string(proto.MessageName(request).Name()), "Watch") {
			return refusal.RequestTooLarge(smallRequestBytes)
		}
		select {
		case largeRequests <- struct{}{}:
			defer func() { <-largeRequests }()
		default:
			return refusal.GatewayOverloaded()
		}
		decodingLarge.Lock()
		defer decodingLarge.Unlock()
	}
	return malformed(unmarshal(data, request))
}

// DecodeJSON reads a request. An unknown field is refused, since it is usually a mistyped one. No text means {}.
func DecodeJSON(text []byte, request proto.Message) error {
	return decode(text, request, unmarshalJSON)
}

func unmarshalJSON(text []byte, request proto.Message) error {
	text = bytes.TrimPrefix(text, []byte(byteOrderMark))
	if len(bytes.TrimSpace(text)) == 0 {
		return nil
	}
	return protojson.UnmarshalOptions{RecursionLimit: maxNesting}.Unmarshal(text, request)
}

// DecodeProto reads a request in protobuf's binary form.
func DecodeProto(data []byte, request proto.Message) error {
	return decode(data, request, proto.UnmarshalOptions{RecursionLimit: maxNesting}.Unmarshal)
}

// AppendProto writes a reply in protobuf's binary form.
func AppendProto(to []byte, reply proto.Message) ([]byte, error) {
	generated, ok := reply.(interface {
		SizeVT() int
		MarshalToSizedBufferVT([]byte) (int, error)
	})
	if !ok {
		return proto.MarshalOptions{}.MarshalAppend(to, reply)
	}
	start, size := len(to), generated.SizeVT()
	to = slices.Grow(to, size)[:start+size]
	_, err := generated.MarshalToSizedBufferVT(to[start:])
	return to, err
}

// AppendJSON writes a reply with its zeros and empty lists.
func AppendJSON(to []byte, reply proto.Message) ([]byte, error) {
	return protojson.MarshalOptions{EmitDefaultValues: true}.MarshalAppend(to, reply)
}

func malformed(err error) error {
	if err == nil {
		return nil
	}
	return refusal.MalformedRequest(strings.TrimSpace(strings.TrimPrefix(err.Error(), "proto:")))
}
