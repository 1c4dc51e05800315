package browser

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"

	"connectrpc.com/connect"
	"github.com/coder/websocket"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/wrapperspb"

	gatewayv1 "github.com/otys-online/otys/pkg/api/gateway/v1"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

// format is how a page encodes its messages, and the frames of its socket.
type format interface {
	subprotocols() []string
	frameType() websocket.MessageType
	contentType() string
	// onSocket reports whether a call goes on the socket, and not by HTTP.
	onSocket(method string) bool
	marshal(request proto.Message) []byte
	open(id int32, method string, request []byte) []byte
	cancel(id int32) []byte
	parse(data []byte) (frame, error)
	// view reads a message whose first field is a view.
	view(message []byte) view
}

// frame is a frame from the server. A heartbeat has id 0.
type frame struct {
	id int32
	// body is nil if the frame has no message.
	body       []byte
	delta, end bool
	failure    error
}

type jsonFormat struct{}

func (jsonFormat) subprotocols() []string           { return nil }
func (jsonFormat) frameType() websocket.MessageType { return websocket.MessageText }
func (jsonFormat) contentType() string              { return "application/json" }
func (jsonFormat) onSocket(string) bool             { return false }
func (jsonFormat) cancel(id int32) []byte           { return fmt.Appendf(nil, `{"id":%d,"cancel":true}`, id) }

func (jsonFormat) marshal(request proto.Message) []byte {
	spaced, _ := protojson.Marshal(request) // The crowd's requests always encode.
	var compact bytes.Buffer
	_ = json.Compact(&compact, spaced)
	return compact.Bytes()
}

func (jsonFormat) open(id int32, method string, request []byte) []byte {
	return fmt.Appendf(nil, `{"id":%d,"method":%q,"request":%s}`, id, method, request)
}

func (jsonFormat) parse(data []byte) (frame, error) {
	// Most messages are never read, so they are cut out without being parsed.
	if head, message, found := bytes.Cut(data, []byte(`,"message":{`)); found {
		if id, err := strconv.ParseInt(string(bytes.TrimPrefix(head, []byte(`{"id":`))), 10, 32); err == nil {
			return frame{id: int32(id), body: data[len(data)-len(message)-1 : len(data)-1]}, nil
		}
	}
	var parsed struct {
		ID      int32
		Message json.RawMessage
		End     bool
		Error   *jsonFailure
	}
	err := json.Unmarshal(data, &parsed)
	received := frame{id: parsed.ID, body: parsed.Message, end: parsed.End}
	if parsed.Error != nil {
		received.failure = parsed.Error.status()
	}
	return received, err
}

func (jsonFormat) view(message []byte) view {
	var parsed struct{ View view }
	_ = json.Unmarshal(message, &parsed) // The caller refuses an empty view.
	return parsed.View
}

type jsonFailure struct {
	Code    connect.Code
	Message string
}

func (f jsonFailure) status() error { return status.Error(codes.Code(f.Code), f.Message) }

type protoFormat struct{}

func (protoFormat) subprotocols() []string           { return []string{"otys.v1.proto"} }
func (protoFormat) frameType() websocket.MessageType { return websocket.MessageBinary }
func (protoFormat) contentType() string              { return "application/proto" }
func (protoFormat) view(message []byte) view         { return skimView(fieldOf(message, 1)) }

// onSocket leaves out the call that renews the cookie.
func (protoFormat) onSocket(method string) bool {
	return method != lobbyv1.AccountService_GetSession_FullMethodName
}

func (protoFormat) marshal(request proto.Message) []byte {
	data, _ := proto.Marshal(request) // The crowd's requests always encode.
	return data
}

func (f protoFormat) open(id int32, method string, request []byte) []byte {
	return f.marshal(&gatewayv1.ClientFrame{Id: id, Method: method, Request: request})
}

func (f protoFormat) cancel(id int32) []byte {
	return f.marshal(&gatewayv1.ClientFrame{Id: id, Cancel: true})
}

func (f protoFormat) heartbeat(quick bool) []byte {
	return f.marshal(&gatewayv1.ClientFrame{Heartbeat: wrapperspb.Bool(quick)})
}

func (protoFormat) parse(data []byte) (frame, error) {
	var parsed gatewayv1.ServerFrame
	err := proto.Unmarshal(data, &parsed)
	received := frame{id: parsed.GetId(), end: parsed.GetEnd()}
	switch content := parsed.GetContent().(type) {
	case *gatewayv1.ServerFrame_Whole:
		if received.body = content.Whole; received.body == nil {
			received.body = []byte{}
		}
	case *gatewayv1.ServerFrame_Delta:
		received.body, received.delta = content.Delta, true
	}
	if failure := parsed.GetFailure(); failure != nil {
		received.failure = status.Error(codes.Code(failure.GetCode()), failure.GetMessage())
	}
	return received, err
}
