// Package socket carries any number of calls and streams over one WebSocket, since a browser allows a plain HTTP
// host only six connections for all its tabs together, and since a frame costs far less than an HTTP request.
//
// An idle socket has one goroutine, which reads. Its heartbeat is a timer, and most idle streams are detached.
package socket

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"

	"github.com/coder/websocket"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/services/gateway/internal/calls"
	"github.com/otys-online/otys/services/gateway/internal/port"
	"github.com/otys-online/otys/services/internal/refusal"
)

const (
	// maxOpen bounds the calls and streams of one socket together.
	maxOpen         = 64
	maxCommandBytes = 16 << 10
)

var errClientGone = status.Error(codes.Canceled, "the WebSocket is closed")

// Server upgrades requests to WebSockets.
type Server struct {
	Router *calls.Router
	// Draining closes each socket, once its streams have been told why they end.
	Draining context.Context
}

// command is a frame from the client, in either format.
type command struct {
	id        int64
	method    string
	request   []byte
	cancel    bool
	heartbeat *bool
}

// format is one of the two ways to write frames: JSON text or protobuf.
type format interface {
	parse(frame []byte) (command, bool)
	// message writes a stream's next message, given the bytes of the one before.
	message(id int64, message *calls.Encoded, before []byte) error
	reply(id int64, reply []byte) error
	end(id int64, err error) error
	heartbeat() error
}

// Start takes over a request's connection, and calls closed when the socket and all on it have ended. All its calls
// are like the template, whose Origin has been checked.
func (s Server) Start(w http.ResponseWriter, r *http.Request, template calls.Call, closed func()) {
	conn, err := websocket.Accept(smallBuffers{w}, r, &websocket.AcceptOptions{InsecureSkipVerify: true, Subprotocols: []string{protoSubprotocol}})
	if err != nil {
		closed() // Accept has answered.
		return
	}
	conn.SetReadLimit(maxCommandBytes)
	open := &socket{router: s.Router, conn: conn, client: port.ClientOf(r.Context()), template: template, open: map[int64]*exchange{}}
	if open.format = (jsonFormat{open}); conn.Subprotocol() == protoSubprotocol {
		open.format = &protoFormat{socket: open}
	} else {
		open.template.JSON = true
	}
	// A goroutine of its own lets go of the request, and of the deep stack that reading it took.
	go func() {
		defer closed()
		defer context.AfterFunc(s.Draining, open.closeWhenIdle)()
		open.run()
	}()
}

type socket struct {
	router   *calls.Router
	conn     *websocket.Conn
	client   *port.Client
	format   format
	template calls.Call
	pulse    pulse
	running  sync.WaitGroup

	mu      sync.Mutex
	open    map[int64]*exchange
	closing bool
}

// exchange is a call or a stream. It holds its id and its place until it has ended.
type exchange struct {
	socket *socket
	id     int64
	// cancel gets errClientGone if the client has cancelled or gone.
	cancel context.CancelCauseFunc
	ended  chan struct{}
	// sent is a stream's latest message.
	sent []byte
}

func (s *socket) run() {
	ctx, cancel := context.WithCancelCause(context.Background())
	s.pulse.start(s.format.heartbeat)
	for {
		_, frame, err := s.conn.Read(context.Background())
		if err != nil || !s.obey(ctx, frame) {
			break
		}
	}
	s.pulse.stop()
	cancel(errClientGone)
	_ = s.conn.CloseNow()
	s.running.Wait()
}

// obey reports whether the socket can go on.
func (s *socket) obey(ctx context.Context, frame []byte) bool {
	received, ok := s.format.parse(frame)
	switch {
	case ok && received.heartbeat != nil:
		s.pulse.setQuick(*received.heartbeat)
	case !ok || received.id <= 0:
		s.conn.Close(websocket.StatusPolicyViolation, "each frame must be a JSON object, or a ClientFrame, with a positive id")
		return false
	case received.cancel:
		s.cancel(received.id)
	default:
		if err := s.start(ctx, received); err != nil {
			_ = s.format.end(received.id, err)
		}
	}
	return true
}

func (s *socket) start(ctx context.Context, opening command) error {
	call := s.template
	call.Read = func(decode func([]byte) error) error { return decode(opening.request) }
	if call.Method = s.router.Methods[opening.method]; call.Method == nil {
		return refusal.UnknownMethod(opening.method)
	}
	isStream := call.Method.Descriptor.IsStreamingServer()
	if _, isJSON := s.format.(jsonFormat); !isStream && (isJSON || call.Method.TouchesCookie) {
		return refusal.MalformedRequest("this method is no stream; POST it")
	}
	if s.cancel(opening.id) {
		return refusal.MalformedRequest("this id is in use")
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.closing && isStream:
		return nil // The client opens it again on its next socket.
	case s.closing:
		return refusal.ShuttingDown()
	case len(s.open) >= maxOpen:
		return refusal.TooManyStreams(maxOpen)
	}
	x := &exchange{socket: s, id: opening.id, ended: make(chan struct{})}
	ctx, x.cancel = context.WithCancelCause(ctx)
	s.open[x.id] = x
	s.running.Add(1)
	if isStream {
		go s.router.StartStream(ctx, x.cancel, call, x, func(err error) { x.finish(ctx, func() error { return s.format.end(x.id, err) }) })
	} else {
		go x.call(ctx, call)
	}
	return nil
}

// Open implements calls.Sink. A socket's stream has no headers.
func (*exchange) Open() error { return nil }

// Send implements calls.Sink.
func (x *exchange) Send(message *calls.Encoded) error {
	before := x.sent
	x.sent = message.Proto
	err := x.socket.format.message(x.id, message, before)
	if errors.Is(err, errClientGone) {
		x.cancel(errClientGone) // The service may hear of this before the reader notices, and must not take it for its own failure.
	}
	return err
}

func (x *exchange) call(ctx context.Context, call calls.Call) {
	var encoded []byte
	err := x.socket.router.Unary(ctx, call, func(reply proto.Message) (_ int, err error) {
		encoded, err = calls.AppendProto(nil, reply)
		return len(encoded), err
	})
	x.finish(ctx, func() error {
		if err != nil {
			return x.socket.format.end(x.id, err)
		}
		return x.socket.format.reply(x.id, encoded)
	})
}

// finish writes the last frame, unless the client has cancelled or gone.
func (x *exchange) finish(ctx context.Context, writeLast func() error) {
	s := x.socket
	if !errors.Is(context.Cause(ctx), errClientGone) {
		_ = writeLast() // A failure has closed the socket.
	}
	x.cancel(nil)
	s.mu.Lock()
	delete(s.open, x.id)
	s.mu.Unlock()
	close(x.ended)
	s.running.Done()
}

// cancel reports whether the id was open. It waits for its end, or a client that does not read could pile up any
// number of streams that wait to write.
func (s *socket) cancel(id int64) bool {
	s.mu.Lock()
	x := s.open[id]
	s.mu.Unlock()
	if x != nil {
		x.cancel(errClientGone)
		<-x.ended
	}
	return x != nil
}

var frameBuffers = sync.Pool{New: func() any { return new([]byte) }}

// write sends the frame that build appends to a buffer. It waits at most for the port's write timeout, after which
// the socket is closed.
func (s *socket) write(kind websocket.MessageType, build func(to []byte) ([]byte, error)) error {
	buffer := frameBuffers.Get().(*[]byte)
	defer frameBuffers.Put(buffer)
	frame, err := build((*buffer)[:0])
	if err != nil {
		return fmt.Errorf("encode a frame: %w", err)
	}
	*buffer = frame
	s.client.Queue(len(frame))
	defer s.client.Dequeue(len(frame))
	if s.conn.Write(context.Background(), kind, frame) != nil {
		_ = s.conn.CloseNow()
		return errClientGone
	}
	return nil
}

func (s *socket) closeWhenIdle() {
	s.mu.Lock()
	s.closing = true
	s.mu.Unlock()
	s.running.Wait()
	s.conn.Close(websocket.StatusServiceRestart, "the server is stopping")
}
