package socket

import (
	"encoding/json"
	"errors"
	"fmt"

	"connectrpc.com/connect"
	"github.com/coder/websocket"

	"github.com/otys-online/otys/services/gateway/internal/calls"
)

// jsonFormat has text frames, for streams alone, and each message is whole. docs/api.md describes it.
type jsonFormat struct{ socket *socket }

func (jsonFormat) parse(frame []byte) (command, bool) {
	var received struct {
		ID      int64           `json:"id"`
		Method  string          `json:"method"`
		Request json.RawMessage `json:"request"`
		Cancel  bool            `json:"cancel"`
	}
	err := json.Unmarshal(frame, &received)
	return command{id: received.ID, method: received.Method, cancel: received.Cancel, request: received.Request}, err == nil
}

func (f jsonFormat) message(id int64, message *calls.Encoded, _ []byte) error {
	return f.socket.write(websocket.MessageText, func(to []byte) ([]byte, error) {
		text, err := message.JSON()
		return append(append(fmt.Appendf(to, `{"id":%d,"message":`, id), text...), '}'), err
	})
}

func (jsonFormat) reply(int64, []byte) error { return errors.ErrUnsupported }

func (f jsonFormat) end(id int64, err error) error {
	end := map[string]any{"id": id, "end": true}
	if failure := failureOf(err); failure != nil {
		end["error"] = map[string]any{
			"code": connect.Code(failure.Code).String(), "message": failure.Message, "reason": failure.Reason, "metadata": failure.Metadata,
		}
	}
	return f.socket.write(websocket.MessageText, func([]byte) ([]byte, error) { return json.Marshal(end) })
}

func (f jsonFormat) heartbeat() error {
	return f.socket.write(websocket.MessageText, func(to []byte) ([]byte, error) { return append(to, `{"ping":true}`...), nil })
}
