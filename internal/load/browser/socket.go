package browser

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/centrifugal/fdelta"
	"github.com/coder/websocket"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

// maxReplyBase is the size of the longest reply that the next one's delta can be based on.
const maxReplyBase = 4096

var (
	errSocketLost = status.Error(codes.Unavailable, "the socket was lost")
	errNoAnswer   = status.Error(codes.DeadlineExceeded, "the call was not answered")
	readBuffers   = sync.Pool{New: func() any { return new(bytes.Buffer) }}
)

// socket is a tab's WebSocket. It is replaced when it is lost, and its streams are then opened again.
type socket struct {
	tab *tab
	// lost is set from the loss of a connection until the next is open, and urgent while a quick heartbeat is wanted.
	lost, urgent atomic.Bool

	mu sync.Mutex
	// conn is nil while the tab is offline.
	conn      *websocket.Conn
	lastID    int32
	exchanges map[int32]*exchange
}

// exchange is a call or a stream. Its functions run on the socket's goroutine.
type exchange struct {
	method string
	stream bool
	// request is asked again whenever a stream resumes.
	request func() []byte
	// onMessage may keep a message only if the exchange is a call.
	onMessage func(message []byte)
	onEnd     func(failure error)
	// base is a stream's latest message.
	base []byte
}

func (s *socket) run() {
	t := s.tab
	for failures := 0; ; failures++ {
		conn, _, err := websocket.Dial(t.life, t.crowd.url+"/streams", &websocket.DialOptions{ //nolint:bodyclose // Dial closes it.
			HTTPClient: t.http, HTTPHeader: t.header(), Subprotocols: t.crowd.format.subprotocols(),
			CompressionMode: websocket.CompressionContextTakeover,
		})
		if err == nil && conn.Subprotocol() == "" && t.crowd.format.subprotocols() != nil {
			t.crowd.fail(errors.New("the server is too old for this version of the page"))
		}
		if err == nil {
			opened := time.Now()
			if s.serve(conn); time.Since(opened) >= t.patience().settled {
				failures = 0
			}
		}
		s.lose()
		if t.life.Err() != nil {
			return
		}
		t.meter.reconnections.Add(1)
		if !sleep(t.life, t.patience().socket.after(failures)) {
			return
		}
	}
}

// serve reads from one connection until it is lost.
func (s *socket) serve(conn *websocket.Conn) {
	t := s.tab
	conn.SetReadLimit(maxMessageBytes)
	hangUp := func() { _ = conn.CloseNow() }
	defer hangUp()
	defer context.AfterFunc(t.life, hangUp)()
	silence := time.AfterFunc(t.patience().silence, hangUp)
	defer silence.Stop()

	s.mu.Lock()
	s.conn = conn
	for id, waiting := range s.exchanges {
		s.open(id, waiting)
	}
	if s.urgent.Load() {
		s.askHeartbeat(true)
	}
	s.mu.Unlock()
	if s.lost.Swap(false) {
		for _, screen := range t.screens() {
			screen.backOnline()
		}
	}
	for replyBase := []byte(nil); ; silence.Reset(t.patience().silence) {
		_, reader, err := conn.Reader(context.Background())
		if err != nil {
			return
		}
		buffer := readBuffers.Get().(*bytes.Buffer)
		buffer.Reset()
		if _, err := buffer.ReadFrom(reader); err != nil {
			return
		}
		if err := s.receive(buffer.Bytes(), &replyBase); err != nil {
			t.crowd.fail(fmt.Errorf("read a frame: %w", err))
			return
		}
		readBuffers.Put(buffer)
	}
}

func (s *socket) receive(data []byte, replyBase *[]byte) error {
	received, err := s.tab.crowd.format.parse(data)
	if err != nil {
		return err
	}
	s.mu.Lock()
	open := s.exchanges[received.id]
	if received.end {
		delete(s.exchanges, received.id)
	}
	s.mu.Unlock()
	if open == nil {
		return nil
	}
	if message := received.body; message != nil {
		s.tab.meter.received(open.method, len(message))
		base := &open.base
		if !open.stream {
			base = replyBase
		}
		if received.delta {
			if message, err = fdelta.Apply(*base, message); err != nil {
				return fmt.Errorf("apply a delta of %s: %w", open.method, err)
			}
		}
		if open.stream || len(message) <= maxReplyBase {
			*base = message
		}
		open.onMessage(message)
	}
	if received.end {
		open.onEnd(received.failure)
	}
	return nil
}

// lose fails the calls under way. The streams wait for the next connection.
func (s *socket) lose() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.conn = nil
	s.lost.Store(true)
	for id, open := range s.exchanges {
		if !open.stream {
			delete(s.exchanges, id)
			open.onEnd(errSocketLost)
		}
	}
}

// replace gives up on the connection, so that a new one is made.
func (s *socket) replace() {
	s.mu.Lock()
	conn := s.conn
	s.mu.Unlock()
	if conn != nil {
		_ = conn.CloseNow()
	}
}

// begin opens a call or a stream, as soon as the tab is online.
func (s *socket) begin(e *exchange) (id int32) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.lastID++
	s.exchanges[s.lastID] = e
	if s.conn != nil {
		s.open(s.lastID, e)
	}
	return s.lastID
}

func (s *socket) cancel(id int32) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.exchanges[id] != nil && s.tab.life.Err() == nil {
		delete(s.exchanges, id)
		s.write(s.tab.crowd.format.cancel(id))
	}
}

// setUrgent asks for the quick heartbeat, or for the slow one again.
func (s *socket) setUrgent(urgent bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.urgent.Swap(urgent) != urgent && s.conn != nil {
		s.askHeartbeat(urgent)
	}
}

// askHeartbeat, open and write need the lock.
func (s *socket) askHeartbeat(quick bool) {
	s.tab.meter.sent("Heartbeat", 0)
	s.write(protoFormat{}.heartbeat(quick))
}

func (s *socket) open(id int32, e *exchange) {
	request := e.request()
	s.tab.meter.sent(e.method, len(request))
	s.write(s.tab.crowd.format.open(id, e.method, request))
}

func (s *socket) write(frame []byte) {
	if s.conn != nil {
		// The reader notices a lost connection.
		_ = s.conn.Write(context.Background(), s.tab.crowd.format.frameType(), frame)
	}
}

// call never cancels, since a reply that nobody waits for is still the base of the next.
func (s *socket) call(ctx context.Context, method string, request []byte) ([]byte, error) {
	var reply []byte
	ended := make(chan error, 1)
	s.begin(&exchange{
		method: method, request: func() []byte { return request },
		onMessage: func(message []byte) { reply = message }, onEnd: func(failure error) { ended <- failure },
	})
	timeout := time.NewTimer(callTimeout)
	defer timeout.Stop()
	select {
	case failure := <-ended:
		return reply, failure
	case <-timeout.C:
		return nil, errNoAnswer
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
