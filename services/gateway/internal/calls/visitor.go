package calls

import (
	"context"
	"errors"
	"net/netip"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/services/internal/refusal"
)

type visitorKey struct{}

// WithVisitor says which throttle.Network a Visitor's calls count against.
func WithVisitor(ctx context.Context, from netip.Addr) context.Context {
	return context.WithValue(ctx, visitorKey{}, from)
}

// Visitor is a connection for generated clients, on which the gateway itself calls as somebody without a token would:
// it learns no more than they could, under the same limits.
type Visitor struct{ Router *Router }

// Invoke implements grpc.ClientConnInterface.
func (v Visitor) Invoke(ctx context.Context, path string, request, reply any, _ ...grpc.CallOption) error {
	method := v.Router.Methods[path]
	if method == nil {
		return refusal.UnknownMethod(path)
	}
	encoded, err := proto.Marshal(request.(proto.Message))
	if err != nil {
		return refusal.MalformedRequest(err.Error())
	}
	from, _ := ctx.Value(visitorKey{}).(netip.Addr)
	call := Call{Method: method, From: from, Readable: true, Read: func(decode func([]byte) error) error { return decode(encoded) }}
	return v.Router.Unary(ctx, call, func(answer proto.Message) (int, error) {
		proto.Merge(reply.(proto.Message), answer)
		return proto.Size(answer), nil
	})
}

// NewStream implements grpc.ClientConnInterface.
func (Visitor) NewStream(context.Context, *grpc.StreamDesc, string, ...grpc.CallOption) (grpc.ClientStream, error) {
	return nil, errors.ErrUnsupported
}
