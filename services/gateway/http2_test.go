package gateway_test

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"testing"
	"time"

	"connectrpc.com/connect"
	"golang.org/x/net/http2"
	"golang.org/x/net/http2/hpack"
	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/encoding/gzip"
	"google.golang.org/grpc/health/grpc_health_v1"

	"github.com/otys-online/otys/internal/testkit/servertest"
	"github.com/otys-online/otys/internal/testkit/testcerts"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/gateway/internal/throttle"
)

// clientFor returns a client with connections of its own, which offers some versions of HTTP.
func clientFor(t *testing.T, trust *tls.Config, versions ...func(*http.Protocols, bool)) *http.Client {
	transport := &http.Transport{TLSClientConfig: trust.Clone(), Protocols: new(http.Protocols)}
	for _, offer := range versions {
		offer(transport.Protocols, true)
	}
	t.Cleanup(transport.CloseIdleConnections)
	return &http.Client{Transport: transport}
}

func TestConnectGoSpeaksEveryProtocolOnOneConnection(t *testing.T) {
	t.Parallel()
	certs := must(testcerts.Write(t.TempDir()))
	plain := servertest.Start(t)
	secure := servertest.Start(t, func(c *servertest.Config) { c.TLS.CertFile, c.TLS.KeyFile = certs.Cert, certs.Key })
	secure.Clients = servertest.Connect(t, secure.Addresses.Public, grpc.WithTransportCredentials(credentials.NewTLS(certs.Client)))
	secureURL := "https://" + secure.Addresses.Public

	protocols := []struct {
		name    string
		options []connect.ClientOption
	}{
		{"gRPC", []connect.ClientOption{connect.WithGRPC()}},
		{"Connect", nil},
		{"Connect JSON", []connect.ClientOption{connect.WithProtoJSON(), connect.WithSendGzip()}},
		{"Connect GET", []connect.ClientOption{connect.WithHTTPGet()}},
		{"Connect GET JSON", []connect.ClientOption{connect.WithHTTPGet(), connect.WithProtoJSON()}},
		{"gRPC-Web", []connect.ClientOption{connect.WithGRPCWeb()}},
		{"gRPC-Web JSON", []connect.ClientOption{connect.WithGRPCWeb(), connect.WithProtoJSON()}},
		{"gRPC JSON", []connect.ClientOption{connect.WithGRPC(), connect.WithProtoJSON()}},
	}
	for name, way := range map[string]struct {
		server *servertest.Server
		url    string
		client *http.Client
		http2  bool
	}{
		"HTTP1":           {plain, plain.URL, clientFor(t, nil, (*http.Protocols).SetHTTP1), false},
		"HTTP2":           {plain, plain.URL, clientFor(t, nil, (*http.Protocols).SetUnencryptedHTTP2), true},
		"HTTP1 with TLS":  {secure, secureURL, clientFor(t, certs.Client, (*http.Protocols).SetHTTP1), false},
		"either with TLS": {secure, secureURL, clientFor(t, certs.Client, (*http.Protocols).SetHTTP1, (*http.Protocols).SetHTTP2), true},
	} {
		match := way.server.StartMatch(way.server.Guest(""), way.server.Guest(""))
		for _, protocol := range protocols {
			if !way.http2 && (protocol.name == "gRPC" || protocol.name == "gRPC JSON") {
				continue
			}
			t.Run(name+"/"+protocol.name, func(t *testing.T) {
				tryConnectGo(t, way.client, way.url, match, protocol.options)
				if !way.http2 {
					return
				}
				health := connect.NewClient[grpc_health_v1.HealthCheckRequest, grpc_health_v1.HealthCheckResponse](
					way.client, way.url+grpc_health_v1.Health_Check_FullMethodName, protocol.options...)
				if _, err := health.CallUnary(t.Context(), connect.NewRequest(&grpc_health_v1.HealthCheckRequest{})); err != nil {
					t.Errorf("the health check gave %v", err)
				}
			})
		}
	}
}

func tryConnectGo(t *testing.T, client *http.Client, url string, match servertest.Match, options []connect.ClientOption) {
	getter := connect.NewClient[rulesv1.GetMatchRequest, rulesv1.GetMatchResponse](client, url+getMatch,
		connect.WithClientOptions(options...), connect.WithIdempotency(connect.IdempotencyNoSideEffects))
	seq := must(getter.CallUnary(t.Context(), connect.NewRequest(&rulesv1.GetMatchRequest{MatchId: match.ID}))).Msg.GetView().GetSeq()
	_, err := getter.CallUnary(t.Context(), connect.NewRequest(&rulesv1.GetMatchRequest{MatchId: "unknown"}))
	wantNoMatch(t, err)

	watcher := connect.NewClient[rulesv1.WatchMatchRequest, rulesv1.WatchMatchResponse](client, url+watchMatch, options...)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	stream := must(watcher.CallServerStream(ctx, connect.NewRequest(&rulesv1.WatchMatchRequest{MatchId: match.ID})))
	for _, want := range []int32{seq, seq + 1} {
		if !stream.Receive() || stream.Msg().GetView().GetSeq() != want {
			t.Fatalf("got seq %d (%v), want %d", stream.Msg().GetView().GetSeq(), stream.Err(), want)
		}
		if want == seq {
			match.Move()
		}
	}
	refused := must(watcher.CallServerStream(ctx, connect.NewRequest(&rulesv1.WatchMatchRequest{MatchId: "unknown"})))
	refused.Receive()
	wantNoMatch(t, refused.Err())
}

func wantNoMatch(t *testing.T, err error) {
	t.Helper()
	refusal, ok := errors.AsType[*connect.Error](err)
	if !ok || refusal.Code() != connect.CodeNotFound || len(refusal.Details()) != 1 ||
		must(refusal.Details()[0].Value()).(*errdetails.ErrorInfo).GetReason() != "MATCH_NOT_FOUND" {
		t.Errorf("an unknown match gave %v", err)
	}
}

func TestAProxyMayMixProtocolsOnOneConnection(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	forward := &httputil.ReverseProxy{
		Transport: clientFor(t, nil, (*http.Protocols).SetUnencryptedHTTP2).Transport,
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(must(url.Parse(s.URL)))
			r.SetXForwarded()
		},
	}
	front := httptest.NewUnstartedServer(forward)
	front.Config.Protocols = new(http.Protocols)
	front.Config.Protocols.SetHTTP1(true)
	front.Config.Protocols.SetUnencryptedHTTP2(true)
	front.Start()
	t.Cleanup(front.Close)

	native := servertest.Connect(t, front.Listener.Addr().String(), grpc.WithDefaultCallOptions(grpc.UseCompressor(gzip.Name)))
	match := native.StartMatch(native.Guest(""), native.Guest(""))
	stream := must(native.Matches.WatchMatch(t.Context(), &rulesv1.WatchMatchRequest{MatchId: match.ID}))
	must(stream.Recv())
	tryConnectGo(t, http.DefaultClient, front.URL, match, nil)
	get(t, front.URL+"/site.json", nil).want(t, 200, "")
	if seq := must(stream.Recv()).GetView().GetSeq(); seq != 1 {
		t.Errorf("the gRPC stream is at seq %d", seq)
	}
	_, err := native.Matches.GetMatch(t.Context(), &rulesv1.GetMatchRequest{MatchId: "unknown"})
	servertest.WantRefusal(t, err, codes.NotFound, "MATCH_NOT_FOUND")
}

// openHTTP2 begins a connection whose streams have no room for a reply.
func openHTTP2(t *testing.T, address string) *http2.Framer {
	conn := must(net.Dial("tcp", address))
	t.Cleanup(func() { conn.Close() })
	must(0, conn.SetDeadline(time.Now().Add(time.Minute)))
	must(io.WriteString(conn, http2.ClientPreface))
	frames := http2.NewFramer(conn, conn)
	must(0, frames.WriteSettings(http2.Setting{ID: http2.SettingInitialWindowSize, Val: 0}))
	return frames
}

// sendHeaders begins a request. A POST's body is left to follow.
func sendHeaders(frames *http2.Framer, id uint32, method, path string, more ...hpack.HeaderField) {
	var block bytes.Buffer
	encoder := hpack.NewEncoder(&block)
	for _, field := range append([]hpack.HeaderField{
		{Name: ":method", Value: method}, {Name: ":scheme", Value: "http"}, {Name: ":path", Value: path}, {Name: ":authority", Value: "a"},
	}, more...) {
		must(0, encoder.WriteField(field))
	}
	must(0, frames.WriteHeaders(http2.HeadersFrameParam{StreamID: id, BlockFragment: block.Bytes(), EndHeaders: true, EndStream: method == http.MethodGet}))
}

// awaitFrame passes over the frames of other types.
func awaitFrame(t *testing.T, frames *http2.Framer, want http2.FrameType) http2.Frame {
	t.Helper()
	for {
		frame, err := frames.ReadFrame()
		if err != nil {
			t.Fatalf("no %v came: %v", want, err)
		}
		if frame.Header().Type == want {
			return frame
		}
	}
}

func TestHTTP2ClientsThatAskOrReadNothingAreSentAway(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, impatient)
	match := s.StartMatch(s.Guest(""), s.Guest(""))
	idle, deaf := openHTTP2(t, s.Addresses.Public), openHTTP2(t, s.Addresses.Public)
	must(0, idle.WritePing(false, [8]byte{}))
	sendHeaders(deaf, 1, http.MethodGet, "/site.json")
	sendHeaders(deaf, 3, http.MethodPost, watchMatch, hpack.HeaderField{Name: "content-type", Value: "application/grpc+json"})
	must(0, deaf.WriteData(3, true, []byte(enveloped(watching(match)))))

	// The connection could be a proxy's, so it loses only the requests that it does not read.
	for reset := map[uint32]bool{}; len(reset) < 2; {
		reset[awaitFrame(t, deaf, http2.FrameRSTStream).Header().StreamID] = true
	}
	sendHeaders(deaf, 5, http.MethodGet, "/site.json")
	awaitFrame(t, deaf, http2.FrameHeaders)

	awaitFrame(t, idle, http2.FramePing)
	awaitFrame(t, idle, http2.FrameGoAway)
	if _, err := idle.ReadFrame(); err == nil || errors.Is(err, os.ErrDeadlineExceeded) {
		t.Error("the connection of a client that only pings stays open")
	}
}

func TestBodiesThatNeverComeCountAsCalls(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, servertest.WithRateLimits)
	frames := openHTTP2(t, s.Addresses.Public)
	frames.ReadMetaHeaders = hpack.NewDecoder(4<<10, nil)
	for i := range uint32(throttle.CallsAtOncePerAddress + 1) {
		sendHeaders(frames, 2*i+1, http.MethodPost, listMatches, hpack.HeaderField{Name: "content-length", Value: "2"})
	}
	if status := awaitFrame(t, frames, http2.FrameHeaders).(*http2.MetaHeadersFrame).PseudoValue("status"); status != "429" {
		t.Errorf("the first answer is %s", status)
	}
}
