package calls

import (
	"fmt"
	"runtime"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
	"google.golang.org/protobuf/types/descriptorpb"
	"google.golang.org/protobuf/types/known/emptypb"

	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	practicev1 "github.com/otys-online/otys/pkg/api/practice/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/gateway/internal/throttle"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/rpc"
)

// packages tells which service answers for each protobuf package.
var packages = map[string]protoreflect.FullName{
	identity.Rules:    rulesv1.File_otys_rules_v1_match_service_proto.Package(),
	identity.Lobby:    lobbyv1.File_otys_lobby_v1_account_service_proto.Package(),
	identity.Scoring:  scoringv1.File_otys_scoring_v1_scoring_service_proto.Package(),
	identity.Bots:     botsv1.File_otys_bots_v1_hint_service_proto.Package(),
	identity.Notify:   notifyv1.File_otys_notify_v1_notify_service_proto.Package(),
	identity.Practice: practicev1.File_otys_practice_v1_practice_service_proto.Package(),
}

// accessServices are those whose writes may change what a token allows.
var accessServices = map[string]bool{
	lobbyv1.AccountService_ServiceDesc.ServiceName:    true,
	lobbyv1.BotAccountService_ServiceDesc.ServiceName: true,
	lobbyv1.OperatorService_ServiceDesc.ServiceName:   true,
}

// Method is one public RPC.
type Method struct {
	Descriptor protoreflect.MethodDescriptor
	// Path is /package.Service/Method.
	Path string
	// TouchesCookie is set for the calls after which the page's cookie may change, which must therefore come by HTTP.
	TouchesCookie bool
	// Reads is set for the calls without side effects, and for streams. Those that have one need a token.
	Reads bool
	// SameForAll says that a shared cache may keep the reply to a caller without a token.
	SameForAll bool

	request, reply protoreflect.MessageType
	forwarder      rpc.Forwarder
	changesAccess  bool
	priority       priority
	// slots is the queue of the method's service, or nil if the method takes no slot.
	slots *throttle.Slots
}

// NewRequest returns an empty request.
func (m *Method) NewRequest() proto.Message { return m.request.New().Interface() }

// newReply returns what another process's reply is decoded into. A message without fields keeps all bytes as
// unknown ones and writes them out again, which is much cheaper when nobody here needs to read them.
func (m *Method) newReply(readable bool) func() proto.Message {
	if readable || m.changesAccess || m.Path == lobbyv1.OperatorService_GetHealth_FullMethodName {
		return func() proto.Message { return m.reply.New().Interface() }
	}
	return func() proto.Message { return &emptypb.Empty{} }
}

// publicServices lists the gRPC services of a package that are not internal.
func publicServices(name protoreflect.FullName) []protoreflect.ServiceDescriptor {
	var services []protoreflect.ServiceDescriptor
	protoregistry.GlobalFiles.RangeFilesByPackage(name, func(file protoreflect.FileDescriptor) bool {
		for i := range file.Services().Len() {
			if service := file.Services().Get(i); !rpc.IsInternal(string(service.FullName())) {
				services = append(services, service)
			}
		}
		return true
	})
	return services
}

func publicMethods(node *rpc.Node, limits *throttle.Limits) (map[string]*Method, error) {
	methods := map[string]*Method{}
	for owner, name := range packages {
		slots := limits.NewSlots(runtime.GOMAXPROCS(0))
		for _, service := range publicServices(name) {
			for i := range service.Methods().Len() {
				method, err := newMethod(service.Methods().Get(i), node, owner)
				if err != nil {
					return nil, err
				}
				if takesSlot(method.Descriptor) {
					method.slots = slots
				}
				methods[method.Path] = method
			}
		}
	}
	return methods, nil
}

func newMethod(descriptor protoreflect.MethodDescriptor, node *rpc.Node, owner string) (*Method, error) {
	if descriptor.IsStreamingClient() {
		return nil, fmt.Errorf("%s takes a stream, which browsers cannot send", descriptor.FullName())
	}
	request, err := protoregistry.GlobalTypes.FindMessageByName(descriptor.Input().FullName())
	if err != nil {
		return nil, err
	}
	reply, err := protoregistry.GlobalTypes.FindMessageByName(descriptor.Output().FullName())
	if err != nil {
		return nil, err
	}
	options, _ := descriptor.Options().(*descriptorpb.MethodOptions)
	writes := options.GetIdempotencyLevel() != descriptorpb.MethodOptions_NO_SIDE_EFFECTS
	return &Method{
		Descriptor: descriptor,
		Path:       rpc.Path(descriptor),
		TouchesCookie: descriptor.Parent().FullName() == protoreflect.FullName(lobbyv1.AccountService_ServiceDesc.ServiceName) &&
			(writes || descriptor.Name() == "GetSession"),
		Reads:         !writes || descriptor.IsStreamingServer(),
		SameForAll:    sharedReplies[descriptor.Name()],
		request:       request,
		reply:         reply,
		forwarder:     forwarderOf(node, owner, descriptor),
		priority:      priorityOf(descriptor),
		changesAccess: writes && accessServices[string(descriptor.Parent().FullName())],
	}, nil
}
