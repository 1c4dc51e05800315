package calls

import (
	"bytes"
	"slices"
	"strings"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/services/internal/refusal"
)

const (
	// MaxRequestBytes bounds a request in any encoding, after decompression.
	MaxRequestBytes = 256 << 10
	maxNesting      = 32
	byteOrderMark   = "\uFEFF"
)

// decodeJSON reads a request. An unknown field is refused, since it is usually a mistyped one. No text means {}.
func decodeJSON(text []byte, request proto.Message) error {
	text = bytes.TrimPrefix(text, []byte(byteOrderMark))
	if len(bytes.TrimSpace(text)) == 0 {
		return nil
	}
	return malformed(protojson.UnmarshalOptions{RecursionLimit: maxNesting}.Unmarshal(text, request))
}

// decodeProto reads a request in protobuf's binary form.
func decodeProto(data []byte, request proto.Message) error {
	return malformed(proto.UnmarshalOptions{RecursionLimit: maxNesting}.Unmarshal(data, request))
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
