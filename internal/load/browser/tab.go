package browser

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"connectrpc.com/connect"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
)

const (
	callTimeout = 30 * time.Second
	// httpConnections is how many connections a browser opens to one host.
	httpConnections = 6
	maxMessageBytes = 64 << 20
)

// tab is one person's browser, with the page open.
type tab struct {
	crowd            *Crowd
	meter            *meter
	accountID, token string
	http             *http.Client
	socket           *socket
	// life ends when the tab is closed.
	life context.Context
	// loading counts the replies and first messages that its screens still wait for.
	loading atomic.Int32
	inbox   inbox

	mu sync.Mutex
	// cached has the ids of the accounts and editions that the page has asked for.
	cached map[string]bool
	// shell is what stays open on all screens.
	shell, screen *screen
}

// openTab starts the page for an account. Its files are in the browser's cache.
func (c *Crowd) openTab(person person, meter *meter) *tab {
	t := &tab{crowd: c, meter: meter, accountID: person.id, token: person.token, life: c.life, cached: map[string]bool{person.id: true}}
	t.http = &http.Client{Transport: &http.Transport{
		DialContext: t.dial, TLSClientConfig: c.config.TLS,
		MaxConnsPerHost: httpConnections, MaxIdleConnsPerHost: httpConnections,
	}}
	t.socket = &socket{tab: t, exchanges: map[int32]*exchange{}}
	t.shell = t.newScreen()
	context.AfterFunc(t.life, t.http.CloseIdleConnections)
	c.tasks.Go(t.socket.run)
	c.config.Page.start(t.shell)
	return t
}

func (t *tab) patience() patience { return t.crowd.config.Page.patience(t.socket.urgent.Load()) }

// navigate leaves the screen that is shown, and returns an empty one.
func (t *tab) navigate() *screen {
	next := t.newScreen()
	t.mu.Lock()
	before := t.screen
	t.screen = next
	t.mu.Unlock()
	if before != nil {
		before.leave()
	}
	return next
}

func (t *tab) screens() []*screen {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.screen == nil {
		return []*screen{t.shell}
	}
	return []*screen{t.shell, t.screen}
}

// loaded waits until the page shows all that it has asked for. It then closes the idle HTTP connections, as the
// server does two minutes later; a page that goes on calling by HTTP opens one again.
func (t *tab) loaded(ctx context.Context) error {
	for pause := time.Millisecond; t.loading.Load() > 0; pause = min(2*pause, 50*time.Millisecond) {
		if !sleep(ctx, pause) {
			return context.Cause(ctx)
		}
	}
	t.http.CloseIdleConnections()
	return nil
}

// call makes one call, by HTTP while the socket is lost, and returns the encoded reply.
func (t *tab) call(ctx context.Context, method string, request proto.Message) (reply []byte, err error) {
	format := t.crowd.format
	encoded := format.marshal(request)
	if format.onSocket(method) && !t.socket.lost.Load() {
		return t.socket.call(ctx, method, encoded)
	}
	t.meter.sent(method, len(encoded))
	if reply, err = t.post(ctx, method, encoded); err == nil {
		t.meter.received(method, len(reply))
	}
	return reply, err
}

func (t *tab) post(ctx context.Context, method string, body []byte) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, t.crowd.url+method, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header = t.header()
	for name, value := range map[string]string{
		"Content-Type": t.crowd.format.contentType(), "Connect-Protocol-Version": "1", "Connect-Timeout-Ms": "30000",
		"Otys-Page": "1", "Accept": "*/*", "Sec-Fetch-Site": "same-origin", "Sec-Fetch-Mode": "cors", "Sec-Fetch-Dest": "empty",
		"Sec-Ch-Ua": `"Chromium";v="140", "Not=A?Brand";v="24"`, "Sec-Ch-Ua-Mobile": "?0", "Sec-Ch-Ua-Platform": `"Linux"`,
	} {
		request.Header.Set(name, value)
	}
	response, err := t.http.Do(request)
	if err != nil {
		return nil, status.Error(codes.Unavailable, err.Error())
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(io.LimitReader(response.Body, maxMessageBytes))
	if err != nil {
		return nil, status.Error(codes.Unavailable, err.Error())
	}
	if response.StatusCode != http.StatusOK {
		failure := jsonFailure{Code: connect.CodeUnavailable, Message: response.Status}
		_ = json.Unmarshal(reply, &failure) // A proxy's own error page counts as UNAVAILABLE.
		return nil, failure.status()
	}
	return reply, nil
}

// header is what a browser sends with every request.
func (t *tab) header() http.Header {
	return http.Header{
		"Origin":          {t.crowd.url},
		"Cookie":          {t.crowd.cookieName + "=" + t.token},
		"Accept-Language": {"en-GB,en;q=0.9"},
		"User-Agent":      {"Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36"},
	}
}

func (t *tab) dial(ctx context.Context, network, address string) (net.Conn, error) {
	conn, err := (&net.Dialer{KeepAlive: -1}).DialContext(ctx, network, address)
	if err != nil {
		return nil, err
	}
	t.meter.connections.Add(1)
	return &countedConn{Conn: conn, meter: t.meter}, nil
}

// countedConn counts the bytes that a connection carries, headers and framing included.
type countedConn struct {
	net.Conn
	meter  *meter
	closed atomic.Bool
}

func (c *countedConn) Read(into []byte) (int, error) {
	n, err := c.Conn.Read(into)
	c.meter.bytesDown.Add(int64(n))
	return n, err
}

func (c *countedConn) Write(data []byte) (int, error) {
	n, err := c.Conn.Write(data)
	c.meter.bytesUp.Add(int64(n))
	return n, err
}

func (c *countedConn) Close() error {
	if !c.closed.Swap(true) {
		c.meter.connections.Add(-1)
	}
	return c.Conn.Close()
}

// sleep reports whether the context outlasted the wait.
func sleep(ctx context.Context, wait time.Duration) bool {
	if wait > 0 {
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}
	return ctx.Err() == nil
}
