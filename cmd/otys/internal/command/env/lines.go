package env

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

const maxLineBytes = 1 << 20

// serveLines answers each line that is not blank with one line, until the input ends.
func (s *session) serveLines(in io.Reader, out io.Writer) error {
	lines := bufio.NewReaderSize(in, maxLineBytes)
	for {
		line, err := lines.ReadSlice('\n')
		var reply []byte
		if errors.Is(err, bufio.ErrBufferFull) {
			reply = errorReply(failf("LINE_TOO_LONG", "a request has at most %d MiB", maxLineBytes>>20))
		} else if line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff"))); len(line) > 0 {
			reply = s.answer(line, nil)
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
