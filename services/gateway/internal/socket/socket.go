// Package socket carries any number of server streams over one WebSocket, since a browser allows a plain HTTP
// host only six connections for all its tabs together.
package socket

import (
	"context"
	"encoding/json"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/services/gateway/internal/calls"
	"github.com/otys-online/otys/services/gateway/internal/port"
	"github.com/otys-online/otys/services/internal/refusal"
)

const (
	maxStreams      = 64
	maxCommandBytes = 16 << 10
	// pingInterval lets the page notice a dead link, and keeps proxies from closing a quiet one.
	pingInterval = 15 * time.Second
)

var errClientGone = status.Error(codes.Canceled, "the WebSocket is closed")

// Server upgrades requests to WebSockets.
type Server struct {
	Router *calls.Router
	// Draining closes each socket, once its streams have been told why they end.
	Draining context.Context
}

// Serve runs one socket until it closes. All its streams are calls like the template, whose Origin has been checked.
func (s Server) Serve(w http.ResponseWriter, r *http.Request, template calls.Call) {
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return // Accept has answered.
	}
	defer func() { _ = conn.CloseNow() }()
	conn.SetReadLimit(maxCommandBytes)

	ctx, cancel := context.WithCancel(r.Context())
	template.Readable = true
	open := &socket{router: s.Router, conn: conn, client: port.ClientOf(ctx), template: template, streams: map[int64]stream{}}
	defer open.running.Wait()
	defer cancel()
	defer context.AfterFunc(s.Draining, open.closeWhenIdle)()
	go open.ping(ctx)
	open.read(ctx)
}

type socket struct {
	router   *calls.Router
	conn     *websocket.Conn
	client   *port.Client
	template calls.Call
	running  sync.WaitGroup

	mu      sync.Mutex
	streams map[int64]stream
	closing bool
}

// stream holds its id and its place until it has ended.
type stream struct {
	cancel context.CancelFunc
	ended  chan struct{}
}

func (s *socket) read(ctx context.Context) {
	for {
		_, frame, err := s.conn.Read(ctx)
		if err != nil {
			return
		}
		var received command
		if json.Unmarshal(frame, &received) != nil || received.ID <= 0 && !received.Ping {
			s.conn.Close(websocket.StatusPolicyViolation, "each frame must be a JSON object with a positive id")
			return
		}
		if received.Ping {
			_ = s.write([]byte(pingFrame))
		} else if received.Cancel {
			s.cancel(received.ID)
		} else if err := s.start(ctx, received); err != nil {
			_ = s.write(endFrame(received.ID, err))
		}
	}
}

func (s *socket) start(ctx context.Context, opening command) error {
	call := s.template
	call.Read = func(request proto.Message) error { return calls.DecodeJSON(opening.Request, request) }
	if call.Method = s.router.Methods[opening.Method]; call.Method == nil {
		return refusal.UnknownMethod(opening.Method)
	}
	if !call.Method.Descriptor.IsStreamingServer() {
		return refusal.MalformedRequest("this method is no stream; POST it")
	}

	if s.cancel(opening.ID) {
		return refusal.MalformedRequest("this id is in use")
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.closing:
		return nil
	case len(s.streams) >= maxStreams:
		return refusal.TooManyStreams(maxStreams)
	}
	ctx, cancel := context.WithCancel(ctx)
	s.streams[opening.ID] = stream{cancel: cancel, ended: make(chan struct{})}
	s.running.Go(func() {
		defer s.forget(opening.ID)
		defer cancel()
		if err := s.router.Stream(ctx, call, sink{s, opening.ID}); ctx.Err() == nil {
			_ = s.write(endFrame(opening.ID, err))
		}
	})
	return nil
}

// cancel reports whether the stream was open. It waits for its end, or a client that does not read could pile up any
// number of streams that wait to write.
func (s *socket) cancel(id int64) bool {
	s.mu.Lock()
	stream, open := s.streams[id]
	s.mu.Unlock()
	if open {
		stream.cancel()
		<-stream.ended
	}
	return open
}

func (s *socket) forget(id int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	close(s.streams[id].ended)
	delete(s.streams, id)
}

// write waits at most for the port's write timeout, after which the socket is closed.
func (s *socket) write(frame []byte) error {
	s.client.Queue(len(frame))
	defer s.client.Dequeue(len(frame))
	if s.conn.Write(context.Background(), websocket.MessageText, frame) != nil {
		_ = s.conn.CloseNow()
		return errClientGone
	}
	return nil
}

func (s *socket) ping(ctx context.Context) {
	for s.write([]byte(pingFrame)) == nil {
		select {
		case <-time.After(pingInterval):
		case <-ctx.Done():
			return
		}
	}
}

func (s *socket) closeWhenIdle() {
	s.mu.Lock()
	s.closing = true
	s.mu.Unlock()
	s.running.Wait()
	s.conn.Close(websocket.StatusServiceRestart, "the server is stopping")
}

// sink sends one stream's messages.
type sink struct {
	socket *socket
	id     int64
}

func (sink) Open() error { return nil }

func (s sink) Send(message proto.Message) error {
	frame, err := messageFrame(s.id, message)
	if err != nil {
		return err
	}
	return s.socket.write(frame)
}
