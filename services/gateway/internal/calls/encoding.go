package calls

import (
	"bytes"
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

// DecodeJSON reads a request. An unknown field is refused, since it is usually a mistyped one. No text means {}.
func DecodeJSON(text []byte, request proto.Message) error {
	text = bytes.TrimPrefix(text, []byte(byteOrderMark))
	if len(bytes.TrimSpace(text)) == 0 {
		return nil
	}
	return malformed(protojson.UnmarshalOptions{RecursionLimit: maxNesting}.Unmarshal(text, request))
}

// DecodeProto reads a request in protobuf's binary form.
func DecodeProto(data []byte, request proto.Message) error {
	return malformed(proto.UnmarshalOptions{RecursionLimit: maxNesting}.Unmarshal(data, request))
}

// AppendJSON writes a reply with its zeros and empty lists.
func AppendJSON(to []byte, reply proto.Message) ([]byte, error) {
	// A service in this process may have encoded parts of its reply already, and those show only once it is decoded.
	encoded, err := proto.Marshal(reply)
	if err != nil {
		return nil, err
	}
	decoded := reply.ProtoReflect().New().Interface()
	if err := proto.Unmarshal(encoded, decoded); err != nil {
		return nil, err
	}
	return protojson.MarshalOptions{EmitDefaultValues: true}.MarshalAppend(to, decoded)
}

func malformed(err error) error {
	if err == nil {
		return nil
	}
	return refusal.MalformedRequest(strings.TrimSpace(strings.TrimPrefix(err.Error(), "proto:")))
}
