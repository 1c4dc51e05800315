package env

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/otys-online/otys/pkg/otys"
)

// failure is the reply to a request that changed nothing.
type failure struct {
	Reason  string `json:"reason"`
	Message string `json:"message"`
}

func (f *failure) Error() string { return f.Message }

func failf(reason, format string, args ...any) error {
	return &failure{Reason: reason, Message: fmt.Sprintf(format, args...)}
}

func badRequest(format string, args ...any) error { return failf("BAD_REQUEST", format, args...) }

func errorReply(err error) []byte {
	f := failure{Reason: "INTERNAL", Message: err.Error()}
	if illegal, ok := errors.AsType[*otys.MoveError](err); ok {
		f.Reason = illegal.Reason
	} else if refused, ok := errors.AsType[*failure](err); ok {
		f.Reason = refused.Reason
	}
	reply, _ := json.Marshal(map[string]failure{"error": f}) // Strings always have JSON.
	return reply
}
