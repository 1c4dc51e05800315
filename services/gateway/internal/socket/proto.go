package socket

import (
	"maps"
	"sync"

	"github.com/centrifugal/fdelta"
	"github.com/coder/websocket"
	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	gatewayv1 "github.com/otys-online/otys/pkg/api/gateway/v1"
	"github.com/otys-online/otys/services/gateway/internal/calls"
)

const (
	protoSubprotocol = "otys.v1.proto"
	// maxReplyBase bounds what a socket remembers of its calls. Clients apply the same bound.
	maxReplyBase = 4096
)

// protoFormat has the frames of otys.gateway.v1, which carry what has changed in place of whole messages.
type protoFormat struct {
	socket *socket
	// replying is held until a reply is written, so that both ends agree on which was the latest.
	replying  sync.Mutex
	replyBase []byte
}

func (*protoFormat) parse(frame []byte) (command, bool) {
	received := &gatewayv1.ClientFrame{}
	err := proto.Unmarshal(frame, received)
	parsed := command{id: int64(received.Id), method: received.Method, request: received.Request, cancel: received.Cancel}
	if received.Heartbeat != nil {
		parsed.heartbeat = &received.Heartbeat.Value
	}
	return parsed, err == nil
}

func (f *protoFormat) message(id int64, message *calls.Encoded, before []byte) error {
	var delta []byte
	if len(before) > 0 {
		delta = message.DeltaFrom(before)
	}
	return f.write(frameOf(id, message.Proto, delta))
}

func (f *protoFormat) reply(id int64, whole []byte) error {
	// A reply that waits for the one before it counts against its client, like one that is being written.
	f.socket.client.Queue(len(whole))
	f.replying.Lock()
	defer f.replying.Unlock()
	f.socket.client.Dequeue(len(whole))
	var delta []byte
	if len(whole) <= maxReplyBase {
		delta, f.replyBase = fdelta.Create(f.replyBase, whole), whole
	}
	frame := frameOf(id, whole, delta)
	frame.End = true
	return f.write(frame)
}

func (f *protoFormat) end(id int64, err error) error {
	return f.write(&gatewayv1.ServerFrame{Id: int32(id), End: true, Failure: failureOf(err)})
}

func (f *protoFormat) heartbeat() error { return f.write(&gatewayv1.ServerFrame{}) }

func (f *protoFormat) write(frame *gatewayv1.ServerFrame) error {
	f.socket.pulse.noteFrame()
	return f.socket.write(websocket.MessageBinary, func(to []byte) ([]byte, error) { return proto.MarshalOptions{}.MarshalAppend(to, frame) })
}

// frameOf takes the delta if there is one and it is the shorter.
func frameOf(id int64, whole, delta []byte) *gatewayv1.ServerFrame {
	if delta != nil && len(delta) < len(whole) {
		return &gatewayv1.ServerFrame{Id: int32(id), Content: &gatewayv1.ServerFrame_Delta{Delta: delta}}
	}
	return &gatewayv1.ServerFrame{Id: int32(id), Content: &gatewayv1.ServerFrame_Whole{Whole: whole}}
}

func failureOf(err error) *gatewayv1.Failure {
	if err == nil {
		return nil
	}
	told := status.Convert(err)
	failure := &gatewayv1.Failure{Code: int32(told.Code()), Message: told.Message(), Metadata: map[string]string{}}
	for _, detail := range told.Details() {
		if info, ok := detail.(*errdetails.ErrorInfo); ok {
			failure.Reason = info.GetReason()
			maps.Copy(failure.Metadata, info.GetMetadata())
		}
	}
	return failure
}
