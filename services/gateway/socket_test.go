package gateway_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/otys-online/otys/internal/testkit/servertest"
)

// tab is the page's end of a WebSocket.
type tab struct {
	t    *testing.T
	conn *websocket.Conn
	// early has the frames that came while the test waited for another stream's.
	early map[int][]answer
}

func openSocket(t *testing.T, url string, with headers) *tab {
	t.Helper()
	options := &websocket.DialOptions{HTTPHeader: http.Header{}}
	for name, value := range with {
		options.HTTPHeader.Set(name, value)
	}
	conn, _, err := websocket.Dial(t.Context(), url+"/streams", options) //nolint:bodyclose // Dial sees to it.
	if err != nil {
		t.Fatal(err)
	}
	conn.SetReadLimit(-1)
	t.Cleanup(func() { _ = conn.CloseNow() })
	return &tab{t: t, conn: conn, early: map[int][]answer{}}
}

func (b *tab) send(format string, args ...any) {
	b.t.Helper()
	if err := b.conn.Write(b.t.Context(), websocket.MessageText, fmt.Appendf(nil, format, args...)); err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) open(id int, method, request string) {
	b.t.Helper()
	b.send(`{"id":%d,"method":%q,"request":%s}`, id, method, request)
}

// next returns a stream's next frame. Pings count as stream 0.
func (b *tab) next(id int) answer {
	b.t.Helper()
	for len(b.early[id]) == 0 {
		_, text, err := b.conn.Read(b.t.Context())
		if err != nil {
			b.t.Fatal(err)
		}
		frame := answer{body: string(text)}
		of, _ := frame.field("id").(float64)
		b.early[int(of)] = append(b.early[int(of)], frame)
	}
	frame := b.early[id][0]
	b.early[id] = b.early[id][1:]
	return frame
}

func (b *tab) wantSeq(id int, seq float64) {
	b.t.Helper()
	if frame := b.next(id); frame.field("message", "view", "seq") != seq {
		b.t.Fatalf("stream %d: got %.200s, want seq %v", id, frame.body, seq)
	}
}

func (b *tab) wantEnd(id int, reason string) {
	b.t.Helper()
	if frame := b.next(id); frame.field("end") != true || frame.field("error", "reason") != reason {
		b.t.Errorf("stream %d: got %.200s, want its end with %s", id, frame.body, reason)
	}
}

func (b *tab) closeStatus() websocket.StatusCode {
	for {
		if _, _, err := b.conn.Read(b.t.Context()); err != nil {
			return websocket.CloseStatus(err)
		}
	}
}

func watching(match servertest.Match) string { return fmt.Sprintf(`{"matchId":%q}`, match.ID) }

func TestOneSocketCarriesManyStreams(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	players := []servertest.Player{s.Guest(""), s.Guest("")}
	tab := openSocket(t, s.URL, headers{"Origin": s.URL})
	if tab.next(0).field("ping") != true {
		t.Error("no ping")
	}
	matches := map[int]servertest.Match{}
	for id := 1; id <= 10; id++ {
		matches[id] = s.StartMatch(players...)
		tab.open(id, watchMatch, watching(matches[id]))
		tab.wantSeq(id, 0)
	}
	for id, match := range matches {
		match.Move()
		tab.wantSeq(id, 1)
	}
}

func TestASocketsStreamsAreBoundedAndCanBeCancelled(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	match := s.StartMatch(s.Guest(""), s.Guest(""))
	tab := openSocket(t, s.URL, nil)
	for id := 1; id <= 65; id++ {
		tab.open(id, watchMatch, watching(match))
	}
	tab.wantEnd(65, "TOO_MANY_STREAMS")
	tab.send(`{"id":1,"cancel":true}`)
	tab.open(66, watchMatch, watching(match))
	tab.wantSeq(66, 0)
}

func TestACancelledStreamHasEndedBeforeTheNextOpens(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	match := s.StartMatch(s.Guest(""), s.Guest(""))
	tab := openSocket(t, s.URL, nil)
	for range 100 {
		tab.open(1, watchMatch, watching(match))
		tab.wantSeq(1, 0)
		tab.send(`{"id":1,"cancel":true}`)
	}
	tab.open(1, watchMatch, watching(match))
	tab.wantSeq(1, 0)
	match.Move()
	tab.wantSeq(1, 1)
}

func TestASocketRefusesBadFrames(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	tab := openSocket(t, s.URL, nil)
	tab.open(1, watchMatch, `{"matchID":"a"}`)
	tab.wantEnd(1, "MALFORMED_REQUEST")
	tab.open(2, getSession, `{}`)
	tab.wantEnd(2, "MALFORMED_REQUEST")
	tab.open(3, watchTurns, `{}`)
	tab.wantEnd(3, "SIGN_IN_REQUIRED")
	tab.send(`not JSON`)
	if status := tab.closeStatus(); status != websocket.StatusPolicyViolation {
		t.Errorf("closed with %v", status)
	}

	tab = openSocket(t, s.URL, nil)
	tab.send(`{"id":1,"method":"%017000d"}`, 0)
	if status := tab.closeStatus(); status != websocket.StatusMessageTooBig {
		t.Errorf("closed with %v", status)
	}
}

func TestASocketIsSignedInByTheCookieUntilThatIsRevoked(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	id, page := signInAsPage(t, s.URL)
	_, token, _ := strings.Cut(page["Cookie"], "=")
	match := s.StartMatch(servertest.Player{ID: id, Ctx: servertest.WithToken(t.Context(), token)}, s.Guest(""))
	tab := openSocket(t, s.URL, page)
	tab.open(1, watchMatch, watching(match))
	if tab.next(1).field("message", "view", "yourSeat") == 0.0 {
		t.Error("the player is shown a spectator's view")
	}
	post(t, s.URL+signOut, `{}`, page)
	tab.wantEnd(1, "TOKEN_REVOKED")
	tab.open(2, watchMatch, watching(match))
	if seat := tab.next(2).field("message", "view", "yourSeat"); seat != 0.0 {
		t.Errorf("after signing out, the seat is %v", seat)
	}
}
