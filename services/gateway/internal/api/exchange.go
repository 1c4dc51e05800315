package api

import (
	"cmp"
	"context"
	"net/netip"
	"strings"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/encoding"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/peer"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/services/gateway/internal/calls"
	"github.com/otys-online/otys/services/gateway/internal/port"
)

// exchange reads and writes the messages of one call, and keeps its client from stalling either.
type exchange struct {
	client *port.Client
	// from is the client's throttle.Network.
	from netip.Addr
	json bool

	timeout time.Duration
	// stalled cuts a native client's connection when it fires. gRPC has no other way out of a read or a write that hangs.
	stalled *time.Timer
	// native is nil for a request that net/http has received, which bounds its own reads and writes.
	native *port.Client
}

func (c *Config) newExchange(ctx context.Context) *exchange {
	caller, _ := peer.FromContext(ctx)
	native := port.ClientAt(caller.Addr)
	x := &exchange{client: cmp.Or(native, port.ClientOf(ctx)), native: native, timeout: c.ClientTimeout}
	var forwardedFor []string
	if len(c.Proxies) > 0 {
		forwardedFor = metadata.ValueFromIncomingContext(ctx, "x-forwarded-for")
	}
	x.from = c.Proxies.Client(port.IP(caller.Addr), forwardedFor)
	contentType := metadata.ValueFromIncomingContext(ctx, "content-type")
	x.json = len(contentType) > 0 && strings.HasPrefix(contentType[0], "application/grpc+json")
	// gRPC would compress the replies to a compressed request, into buffers that the client's backlog does not count.
	_ = grpc.SetSendCompressor(ctx, encoding.Identity) // It fails only once the headers are sent.
	return x
}

func (x *exchange) read(receive func(any) error, decode func([]byte) error) error {
	arriving := incoming{decode: decode}
	defer x.expectProgress().Stop()
	if err := receive(&arriving); err != nil {
		return err
	}
	return arriving.err
}

func (x *exchange) send(stream grpc.ServerStream, message outgoing) error {
	defer x.expectProgress().Stop()
	return stream.SendMsg(message)
}

func (x *exchange) encode(reply proto.Message) (leaving outgoing, err error) {
	appendReply := calls.AppendProto
	if x.json {
		appendReply = calls.AppendJSON
	}
	leaving = outgoing{buffer: replyBuffers.Get().(*[]byte), to: x.client}
	*leaving.buffer, err = appendReply((*leaving.buffer)[:0], reply)
	return leaving, err
}

// copyOf is encode for a stream's message, whose bytes are shared with other streams.
func (x *exchange) copyOf(message *calls.Encoded) (leaving outgoing, err error) {
	bytes := message.Proto
	if x.json {
		bytes, err = message.JSON()
	}
	leaving = outgoing{buffer: replyBuffers.Get().(*[]byte), to: x.client}
	*leaving.buffer = append((*leaving.buffer)[:0], bytes...)
	return leaving, err
}

// expectProgress starts the timeout for the client to send or to read.
func (x *exchange) expectProgress() *time.Timer {
	if x.stalled == nil {
		x.stalled = time.AfterFunc(x.timeout, x.native.Disconnect)
	} else {
		x.stalled.Reset(x.timeout)
	}
	return x.stalled
}
