package port

import (
	"bytes"
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/net/http2"
	"golang.org/x/net/http2/hpack"
)

const (
	// maxOpeningBytes bounds all that a client sends up to the end of its first request's headers.
	maxOpeningBytes = 64 << 10
	// These are HTTP/2's defaults, which hold until a server changes them.
	headerTableBytes = 4 << 10
	maxFrameBytes    = 16 << 10

	frameHeaderBytes = 9
)

var errBadPreface = errors.New("not the preface of HTTP/2")

// opening is the beginning of an HTTP/2 connection.
type opening struct {
	// replay has what the client has sent, less what the port has dealt with itself.
	replay       bytes.Buffer
	acknowledged bool
	request      *http2.MetaHeadersFrame
}

// readOpening reads on from http2Start to the first request. A gRPC client sends none before it has the server's
// settings, so the port sends empty ones. The server that gets the connection then changes them.
func readOpening(c *conn) (*opening, error) {
	o := &opening{}
	o.replay.WriteString(http2Start)
	input := io.TeeReader(io.LimitReader(c.Conn, maxOpeningBytes), &o.replay)
	if _, err := io.ReadFull(input, make([]byte, len(http2.ClientPreface)-len(http2Start))); err != nil {
		return nil, err
	}
	if o.replay.String() != http2.ClientPreface {
		return nil, errBadPreface
	}
	frames := http2.NewFramer(c, input)
	frames.SetMaxReadFrameSize(maxFrameBytes)
	frames.ReadMetaHeaders, frames.MaxHeaderListSize = hpack.NewDecoder(headerTableBytes, nil), maxOpeningBytes
	err := frames.WriteSettings()
	for err == nil && o.request == nil {
		err = o.readFrame(frames)
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		// This tells a client that connected ahead of need that nothing is wrong.
		_ = frames.WriteGoAway(0, http2.ErrCodeNo, nil)
	}
	return o, err
}

func (o *opening) readFrame(frames *http2.Framer) error {
	before := o.replay.Len()
	frame, err := frames.ReadFrame()
	if err != nil {
		return err
	}
	switch frame := frame.(type) {
	case *http2.MetaHeadersFrame:
		o.request = frame
	case *http2.SettingsFrame:
		if frame.IsAck() {
			o.acknowledged = true
			o.replay.Truncate(before)
		}
	case *http2.PingFrame:
		o.replay.Truncate(before)
		return frames.WritePing(true, frame.Data)
	}
	return nil
}

// grpcLibraries are in the User-Agent of clients that speak nothing else. One that is missing here is only served slower.
var grpcLibraries = []string{"grpc-go/", "grpc-c/", "grpc-node-js/", "grpc-java-", "grpc-dotnet/"}

// onlyGRPC reports whether the connection is known to carry nothing else, which gRPC's own server would refuse.
// A proxy passes on the User-Agent of whoever came first. If it carries the page too, it sends X-Forwarded-Proto.
func (o *opening) onlyGRPC() bool {
	contentType, agent := o.header("content-type"), o.header("user-agent")
	return (contentType == "application/grpc" || strings.HasPrefix(contentType, "application/grpc+")) &&
		slices.ContainsFunc(grpcLibraries, func(name string) bool { return strings.Contains(agent, name) }) &&
		o.header("x-forwarded-proto") == ""
}

func (o *opening) header(name string) string {
	for _, field := range o.request.RegularFields() {
		if field.Name == name {
			return field.Value
		}
	}
	return ""
}

// http2Conn hides the client's acknowledgement of the port's settings. gRPC ignores one too many, but net/http hangs up.
type http2Conn struct {
	*conn
	acknowledged bool
	// passing is the rest of what was last looked at.
	passing io.Reader
}

func (c *http2Conn) Read(p []byte) (int, error) {
	for {
		if c.passing != nil {
			if n, err := c.passing.Read(p); n > 0 {
				return n, nil
			} else if !errors.Is(err, io.EOF) {
				return 0, err
			}
			c.passing = nil
		}
		if c.acknowledged {
			return c.conn.Read(p)
		}
		head := bytes.NewBuffer(make([]byte, 0, frameHeaderBytes))
		frame, err := http2.ReadFrameHeader(io.TeeReader(c.conn, head))
		if err != nil {
			return 0, err
		}
		c.acknowledged = frame.Type == http2.FrameSettings && frame.Flags.Has(http2.FlagSettingsAck) && frame.Length == 0
		if !c.acknowledged {
			c.passing = io.MultiReader(head, io.LimitReader(c.conn, int64(frame.Length)))
		}
	}
}
