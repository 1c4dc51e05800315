package api

import (
	"google.golang.org/grpc/encoding"
	grpcproto "google.golang.org/grpc/encoding/proto"
	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/services/gateway/internal/calls"
)

// incoming is a request to decode. A codec's error would reach the client as INTERNAL, so it is kept here instead.
type incoming struct {
	request proto.Message
	json    bool
	err     error
}

// jsonReply is a reply to encode as JSON.
type jsonReply struct{ message proto.Message }

// codec reads and writes JSON too, so that vanguard only has to change the framing.
type codec struct{ encoding.CodecV2 }

func newCodec() codec { return codec{encoding.GetCodecV2(grpcproto.Name)} }

func (c codec) Marshal(value any) (mem.BufferSlice, error) {
	reply, isJSON := value.(jsonReply)
	if !isJSON {
		return c.CodecV2.Marshal(value)
	}
	text, err := calls.AppendJSON(nil, reply.message)
	return mem.BufferSlice{mem.SliceBuffer(text)}, err
}

func (c codec) Unmarshal(data mem.BufferSlice, value any) error {
	arriving, ours := value.(*incoming)
	if !ours {
		return c.CodecV2.Unmarshal(data, value)
	}
	buffer := data.MaterializeToBuffer(mem.DefaultBufferPool())
	defer buffer.Free()
	if arriving.json {
		arriving.err = calls.DecodeJSON(buffer.ReadOnlyData(), arriving.request)
	} else {
		arriving.err = calls.DecodeProto(buffer.ReadOnlyData(), arriving.request)
	}
	return nil
}
