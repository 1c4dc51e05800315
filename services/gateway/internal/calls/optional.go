package calls

import (
	"context"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/rpc"
)

func forwarderOf(node *rpc.Node, owner string, method protoreflect.MethodDescriptor) rpc.Forwarder {
	if owner == identity.Notify && !node.Knows(owner) {
		return noticesOff{}
	}
	return node.Forwarder(owner, method)
}

// noticesOff answers for notify on a server that runs without it.
type noticesOff struct{}

func (noticesOff) Call(_ context.Context, request proto.Message, _ func() proto.Message) (proto.Message, error) {
	if _, asks := request.(*notifyv1.GetStatusRequest); asks {
		return &notifyv1.GetStatusResponse{}, nil
	}
	return nil, refusal.NoticesOff()
}

func (noticesOff) Stream(_ context.Context, _ proto.Message, _ func() proto.Message, _ rpc.Sink, ended func(error)) {
	ended(refusal.NoticesOff())
}
