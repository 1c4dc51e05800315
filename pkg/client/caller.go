package client

import (
	"cmp"
	"context"
	"crypto/rand"
	"strings"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/peer"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
	"google.golang.org/protobuf/types/descriptorpb"
)

// caller adds the token to each call, and repeats a call when that can have no second effect.
type caller struct {
	conn   *grpc.ClientConn
	config Config
}

func (c caller) Invoke(ctx context.Context, method string, request, reply any, options ...grpc.CallOption) error {
	ctx = c.authorize(ctx)
	if c.config.Patience < 0 {
		return c.conn.Invoke(ctx, method, request, reply, options...)
	}
	request, identified := withRequestID(request)
	var wait pauses
	for began := time.Now(); ; {
		var reached peer.Peer
		err := c.conn.Invoke(ctx, method, request, reply, append([]grpc.CallOption{grpc.Peer(&reached)}, options...)...)
		if !passing(err) || time.Since(began) > c.config.Patience {
			return err
		}
		if sent := reached.Addr != nil; sent && !identified && !idempotent(method) {
			return err
		}
		if err := c.pause(ctx, &wait, err); err != nil {
			return err
		}
	}
}

func (c caller) NewStream(
	ctx context.Context, stream *grpc.StreamDesc, method string, options ...grpc.CallOption,
) (grpc.ClientStream, error) {
	return c.conn.NewStream(c.authorize(ctx), stream, method, options...)
}

func (c caller) authorize(ctx context.Context) context.Context {
	if c.config.Token == "" {
		return ctx
	}
	return metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+c.config.Token)
}

// withRequestID returns the request with a request_id, if it has that field. The caller's message is left as it is.
func withRequestID(request any) (_ any, identified bool) {
	asked, ok := request.(interface {
		proto.Message
		GetRequestId() string
	})
	if !ok || asked.GetRequestId() != "" {
		return request, ok
	}
	filled := proto.Clone(asked).ProtoReflect()
	if !filled.IsValid() {
		filled = filled.New()
	}
	filled.Set(filled.Descriptor().Fields().ByName("request_id"), protoreflect.ValueOfString(rand.Text()))
	return filled.Interface(), true
}

// idempotent reports whether the contract of "/package.Service/Method" says that it may be repeated.
func idempotent(method string) bool {
	name := strings.ReplaceAll(strings.TrimPrefix(method, "/"), "/", ".")
	found, err := protoregistry.GlobalFiles.FindDescriptorByName(protoreflect.FullName(name))
	if err != nil {
		return false
	}
	options, _ := found.Options().(*descriptorpb.MethodOptions)
	return options.GetIdempotencyLevel() != descriptorpb.MethodOptions_IDEMPOTENCY_UNKNOWN
}

// insist repeats a call that can have no second effect for as long as the server is away, whatever the patience.
func insist[Request, Reply any](
	ctx context.Context, c *Client, call func(context.Context, Request, ...grpc.CallOption) (Reply, error), request Request,
) (Reply, error) {
	var wait pauses
	for {
		reply, err := call(ctx, request)
		if !passing(err) {
			return reply, cmp.Or(ctx.Err(), err)
		}
		if err := c.caller.pause(ctx, &wait, err); err != nil {
			return reply, err
		}
	}
}
