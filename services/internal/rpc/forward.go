package rpc

import (
	"context"
	"errors"
	"io"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
)

// Forwarder takes the gateway's calls of one public method to its service, as the caller in their context.
// A reply from another process is decoded into a message from newReply.
type Forwarder interface {
	Call(ctx context.Context, request proto.Message, newReply func() proto.Message) (proto.Message, error)
	// Stream calls ended at the stream's end. It returns after that, unless the service has used Detach.
	Stream(ctx context.Context, request proto.Message, newReply func() proto.Message, sink Sink, ended func(error))
}

// Sink takes what a stream sends.
type Sink interface {
	// Open tells the caller that the stream has begun. A service need not call it.
	Open() error
	Send(message proto.Message) error
}

// Path returns a method's name as gRPC writes it: /package.Service/Method.
func Path(method protoreflect.MethodDescriptor) string {
	return "/" + string(method.Parent().FullName()) + "/" + string(method.Name())
}

// Knows reports whether a service runs in this process, or has been given an address.
func (n *Node) Knows(service string) bool {
	for fullName := range n.services {
		if serviceOf("/"+fullName) == service {
			return true
		}
	}
	return len(n.config.Addresses[service]) > 0
}

// Forwarder returns the way to a method of a service. The services of this process must have been registered.
func (n *Node) Forwarder(service string, method protoreflect.MethodDescriptor) Forwarder {
	if len(n.config.Addresses[service]) > 0 {
		conn := n.dial(identity.Gateway, service)
		conn.forwarding = true
		return remoteMethod{path: Path(method), conn: conn}
	}
	local := &localMethod{path: Path(method), guard: n.guard}
	if registered, ok := n.services[string(method.Parent().FullName())]; ok {
		local.handler = registered.handler
		for _, desc := range registered.desc.Methods {
			if desc.MethodName == string(method.Name()) {
				local.unary = desc.Handler
			}
		}
		for _, desc := range registered.desc.Streams {
			if desc.StreamName == string(method.Name()) {
				local.stream = desc.Handler
			}
		}
	}
	return local
}

// localMethod calls the handler directly, which saves a public call its second hop.
type localMethod struct {
	path    string
	guard   *guard
	handler any
	unary   grpc.MethodHandler
	stream  grpc.StreamHandler
}

func (m *localMethod) Call(ctx context.Context, request proto.Message, _ func() proto.Message) (_ proto.Message, err error) {
	if m.unary == nil {
		return nil, refusal.UnknownMethod(m.path)
	}
	defer m.guard.conclude(ctx, m.path, &err)
	// The generated handler wants to decode a request of its own. The interceptor swaps ours in.
	reply, err := m.unary(m.handler, ctx, func(any) error { return nil },
		func(ctx context.Context, _ any, _ *grpc.UnaryServerInfo, handle grpc.UnaryHandler) (any, error) {
			return handle(ctx, request)
		})
	if err != nil {
		return nil, err
	}
	return reply.(proto.Message), nil
}

func (m *localMethod) Stream(ctx context.Context, request proto.Message, _ func() proto.Message, sink Sink, ended func(error)) {
	stream := &detachable{sink: sink, end: func(err error) {
		m.guard.conclude(ctx, m.path, &err)
		ended(err)
	}}
	if err := m.handle(context.WithValue(ctx, detachKey{}, stream), request, sink); !stream.detached.Load() {
		ended(err)
	}
}

func (m *localMethod) handle(ctx context.Context, request proto.Message, sink Sink) (err error) {
	if m.stream == nil {
		return refusal.UnknownMethod(m.path)
	}
	defer m.guard.conclude(ctx, m.path, &err)
	return m.stream(m.handler, &localStream{ctx: ctx, request: request, sink: sink})
}

// localStream is a grpc.ServerStream over a Sink. No metadata leaves a service.
type localStream struct {
	ctx     context.Context
	request proto.Message
	sink    Sink
}

func (s *localStream) Context() context.Context     { return s.ctx }
func (s *localStream) SetHeader(metadata.MD) error  { return nil }
func (s *localStream) SetTrailer(metadata.MD)       {}
func (s *localStream) SendHeader(metadata.MD) error { return s.sink.Open() }
func (s *localStream) SendMsg(message any) error    { return s.sink.Send(message.(proto.Message)) }

func (s *localStream) RecvMsg(message any) error {
	proto.Merge(message.(proto.Message), s.request)
	return nil
}

type remoteMethod struct {
	path string
	conn grpc.ClientConnInterface
}

func (m remoteMethod) Call(ctx context.Context, request proto.Message, newReply func() proto.Message) (proto.Message, error) {
	reply := newReply()
	return reply, m.conn.Invoke(ctx, m.path, request, reply)
}

func (m remoteMethod) Stream(ctx context.Context, request proto.Message, newReply func() proto.Message, sink Sink, ended func(error)) {
	ended(m.relay(ctx, request, newReply, sink))
}

func (m remoteMethod) relay(ctx context.Context, request proto.Message, newReply func() proto.Message, sink Sink) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	stream, err := m.conn.NewStream(ctx, &grpc.StreamDesc{ServerStreams: true}, m.path, routeOption{key: routeKey(request)})
	if err != nil {
		return err
	}
	// If this fails, RecvMsg tells why.
	_ = stream.SendMsg(request)
	if header, _ := stream.Header(); header != nil {
		if err := sink.Open(); err != nil {
			return err
		}
	}
	for {
		message := newReply()
		if err := stream.RecvMsg(message); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if err := sink.Send(message); err != nil {
			return err
		}
	}
}
