package env

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/otys-online/otys/pkg/otys"
)

const maxLineBytes = 1 << 20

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

// serve answers each line that is not blank with one line, until the input ends.
func (s *session) serve(in io.Reader, out io.Writer) error {
	lines := bufio.NewReaderSize(in, maxLineBytes)
	for {
		line, err := lines.ReadSlice('\n')
		var reply []byte
		if errors.Is(err, bufio.ErrBufferFull) {
			reply = errorReply(failf("LINE_TOO_LONG", "a request has at most %d MiB", maxLineBytes>>20))
		} else if line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff"))); len(line) > 0 {
			reply = s.answer(line)
		}
		if reply != nil {
			if _, err := out.Write(append(reply, '\n')); err != nil {
				return err
			}
		}
		for errors.Is(err, bufio.ErrBufferFull) {
			_, err = lines.ReadSlice('\n')
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

func (s *session) answer(line []byte) []byte {
	request, err := parseRequest(line)
	if err != nil {
		return errorReply(err)
	}
	reply, err := s.handle(request)
	if err != nil {
		return errorReply(err)
	}
	return reply
}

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
