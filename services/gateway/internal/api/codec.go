package api

import (
	"sync"

	"google.golang.org/grpc/encoding"
	grpcproto "google.golang.org/grpc/encoding/proto"
	"google.golang.org/grpc/mem"

	"github.com/otys-online/otys/services/gateway/internal/port"
)

// replyBufferBytes holds most replies. gRPC reports the release only of buffers above 1 KiB.
const replyBufferBytes = 4 << 10

var replyBuffers = sync.Pool{New: func() any { return new(make([]byte, replyBufferBytes)) }}

// incoming is a request to decode. A codec's error would reach the client as INTERNAL, so it is kept here instead.
type incoming struct {
	decode func(data []byte) error
	err    error
}

// outgoing is a reply or a message that is encoded already, in one of replyBuffers.
type outgoing struct {
	buffer *[]byte
	to     *port.Client
}

// codec reads and writes JSON too, so that vanguard only has to change the framing.
type codec struct{ encoding.CodecV2 }

func newCodec() codec { return codec{encoding.GetCodecV2(grpcproto.Name)} }

func (c codec) Marshal(value any) (mem.BufferSlice, error) {
	leaving, ours := value.(outgoing)
	if !ours {
		return c.CodecV2.Marshal(value)
	}
	leaving.to.Queue(cap(*leaving.buffer))
	return mem.BufferSlice{mem.NewBuffer(leaving.buffer, backlog{leaving.to})}, nil
}

func (c codec) Unmarshal(data mem.BufferSlice, value any) error {
	arriving, ours := value.(*incoming)
	if !ours {
		return c.CodecV2.Unmarshal(data, value)
	}
	buffer := data.MaterializeToBuffer(mem.DefaultBufferPool())
	defer buffer.Free()
	arriving.err = arriving.decode(buffer.ReadOnlyData())
	return nil
}

// backlog is the pool to which gRPC returns a reply's buffer. That is its only sign that the reply has left.
type backlog struct{ client *port.Client }

func (backlog) Get(length int) *[]byte { return new(make([]byte, length)) }

func (b backlog) Put(buffer *[]byte) {
	b.client.Dequeue(cap(*buffer))
	if cap(*buffer) == replyBufferBytes {
		replyBuffers.Put(buffer)
	}
}
