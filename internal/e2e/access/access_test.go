package access

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
	"google.golang.org/protobuf/types/dynamicpb"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/pkg/client"
	"github.com/otys-online/otys/services/server"
)

// methods has every RPC that is compiled into the server, by its path after "/otys.".
var methods = sync.OnceValue(func() map[string]protoreflect.MethodDescriptor {
	found := map[string]protoreflect.MethodDescriptor{}
	protoregistry.GlobalFiles.RangeFiles(func(file protoreflect.FileDescriptor) bool {
		for i := range file.Services().Len() {
			service := file.Services().Get(i)
			name, ours := strings.CutPrefix(string(service.FullName()), "otys.")
			for j := 0; ours && j < service.Methods().Len(); j++ {
				method := service.Methods().Get(j)
				found[name+"/"+string(method.Name())] = method
			}
		}
		return true
	})
	return found
})

func TestTheTableHasEveryRPC(t *testing.T) {
	missing := maps.Clone(methods())
	for _, row := range access {
		delete(missing, row.method)
	}
	for method := range missing {
		t.Errorf("%s is missing from the table: say who may call it", method)
	}
}

func TestOnlyThoseInTheTableMayCall(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, allowOwnAddress, withMail(t), func(config *server.Config) { config.Bots.Effort = 100 })
	added, err := s.Admin.AddHouseBot(s.Operator(), &lobbyv1.AddHouseBotRequest{Name: "kraken", Rating: 1500})
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range access {
		t.Run(row.method, func(t *testing.T) {
			if methods()[row.method] == nil {
				t.Fatal("there is no such RPC")
			}
			for _, caller := range slices.Sorted(maps.Keys(callerNames)) {
				scene := newScene(t, s, caller)
				_, err := call(scene.ctx, s.Conn, row.method, scene.fill(row.request))
				code := status.Code(err)
				switch {
				case row.allowed == services && code != codes.Unimplemented:
					t.Errorf("%s reached an internal RPC: %v", callerNames[caller], err)
				case row.allowed&caller != 0 && err != nil:
					t.Errorf("%s may call with %s, and got: %v", callerNames[caller], row.request, err)
				case row.allowed != services && row.allowed&caller == 0 && code != codes.Unauthenticated && code != codes.PermissionDenied:
					t.Errorf("%s may not call with %s, and got: %v", callerNames[caller], row.request, err)
				}
				if caller == bot && row.allowed&bot == 0 {
					_, err := call(servertest.WithToken(t.Context(), added.GetToken()), s.Conn, row.method, scene.fill(row.request))
					if status.Code(err) != code && client.Reason(err) != "HOUSE_BOT_TAKES_NO_SEAT" {
						t.Errorf("a house bot's worker may do no more than a bot, and got: %v", err)
					}
				}
			}
		})
	}
}

// call sends a request in JSON form, and returns the reply, or a stream's first.
func call(ctx context.Context, conn *grpc.ClientConn, method, request string) (proto.Message, error) {
	message := dynamicpb.NewMessage(methods()[method].Input())
	if err := protojson.Unmarshal([]byte(request), message); err != nil {
		return nil, err
	}
	return send(ctx, conn, method, message)
}

func send(ctx context.Context, conn *grpc.ClientConn, method string, message proto.Message) (proto.Message, error) {
	descriptor := methods()[method]
	reply := dynamicpb.NewMessage(descriptor.Output())
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	stream, err := conn.NewStream(ctx, &grpc.StreamDesc{ServerStreams: descriptor.IsStreamingServer()}, "/otys."+method)
	if err != nil {
		return nil, err
	}
	_ = stream.SendMsg(message) // A refusal shows in RecvMsg.
	return reply, stream.RecvMsg(reply)
}
