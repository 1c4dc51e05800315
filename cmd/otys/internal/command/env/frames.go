package env

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
)

// A frame is the length of its JSON and that of its data, as 32 bits each, and then those two.
const frameHeadBytes = 8

// serveFrames answers each frame with one frame, until the input ends.
func (s *session) serveFrames(in io.Reader, out io.Writer) error {
	s.binary = true
	frames := bufio.NewReader(in)
	var body, head []byte
	for {
		var lengths [frameHeadBytes]byte
		if _, err := io.ReadFull(frames, lengths[:]); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("read a frame: %w", err)
		}
		text, data := binary.LittleEndian.Uint32(lengths[:]), binary.LittleEndian.Uint32(lengths[4:])
		// After wrong lengths, nobody knows where the next frame starts.
		if max(text, data) > maxLineBytes {
			return fmt.Errorf("a frame starts with two lengths of at most %d MiB, not with %q; lines of JSON go without --binary", maxLineBytes>>20, lengths)
		}
		body = slices.Grow(body[:0], int(text+data))[:text+data]
		if _, err := io.ReadFull(frames, body); err != nil {
			return fmt.Errorf("read a frame of %d bytes: %w", len(body), err)
		}

		reply := s.answer(body[:text], body[text:])
		head = binary.LittleEndian.AppendUint32(head[:0], uint32(len(reply)))
		head = append(binary.LittleEndian.AppendUint32(head, uint32(len(s.data))), reply...)
		if _, err := out.Write(head); err != nil {
			return err
		}
		if len(s.data) > 0 {
			if _, err := out.Write(s.data); err != nil {
				return err
			}
		}
	}
}
