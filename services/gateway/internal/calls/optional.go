package calls

import (
	"context"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	practicev1 "github.com/otys-online/otys/pkg/api/practice/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/rpc"
)

// optionalServices has the refusal for each service that a server can run without.
var optionalServices = map[string]serviceOff{identity.Notify: refusal.NoticesOff, identity.Practice: refusal.PracticeOff}

func forwarderOf(node *rpc.Node, owner string, method protoreflect.MethodDescriptor) rpc.Forwarder {
	if off, optional := optionalServices[owner]; optional && !node.Knows(owner) {
		return off
	}
	return node.Forwarder(owner, method)
}

// serviceOff answers for a service that does not run: its status is empty, and all else is refused.
type serviceOff func() error

func (refuse serviceOff) Call(_ context.Context, request proto.Message, _ func() proto.Message) (proto.Message, error) {
	switch request.(type) {
	case *notifyv1.GetStatusRequest:
		return &notifyv1.GetStatusResponse{}, nil
	case *practicev1.GetStatusRequest:
		return &practicev1.GetStatusResponse{}, nil
	}
	return nil, refuse()
}

func (refuse serviceOff) Stream(_ context.Context, _ proto.Message, _ func() proto.Message, _ rpc.Sink, ended func(error)) {
	ended(refuse())
}
