package socket

import (
	"encoding/json"
	"fmt"
	"maps"

	"connectrpc.com/connect"
	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/services/gateway/internal/calls"
)

// command is a frame from the client: it opens a stream, cancels one, or asks for a ping.
type command struct {
	ID      int64           `json:"id"`
	Method  string          `json:"method"`
	Request json.RawMessage `json:"request"`
	Cancel  bool            `json:"cancel"`
	Ping    bool            `json:"ping"`
}

const pingFrame = `{"ping":true}`

func messageFrame(id int64, message proto.Message) ([]byte, error) {
	frame, err := calls.AppendJSON(fmt.Appendf(nil, `{"id":%d,"message":`, id), message)
	return append(frame, '}'), err
}

type ending struct {
	ID    int64    `json:"id"`
	End   bool     `json:"end"`
	Error *failure `json:"error,omitempty"`
}

type failure struct {
	Code     string            `json:"code"`
	Message  string            `json:"message"`
	Reason   string            `json:"reason"`
	Metadata map[string]string `json:"metadata"`
}

func endFrame(id int64, err error) []byte {
	end := ending{ID: id, End: true}
	if err != nil {
		told := status.Convert(err)
		end.Error = &failure{Code: connect.Code(told.Code()).String(), Message: told.Message(), Metadata: map[string]string{}}
		for _, detail := range told.Details() {
			if info, ok := detail.(*errdetails.ErrorInfo); ok {
				end.Error.Reason = info.GetReason()
				maps.Copy(end.Error.Metadata, info.GetMetadata())
			}
		}
	}
	frame, _ := json.Marshal(end) // Its plain fields always encode.
	return frame
}
