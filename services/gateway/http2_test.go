package gateway_test

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/http"
	"os"
	"testing"
	"time"

	"connectrpc.com/connect"
	"golang.org/x/net/http2"
	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/health/grpc_health_v1"

	"github.com/otys-online/otys/internal/testkit/servertest"
	"github.com/otys-online/otys/internal/testkit/testcerts"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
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

// framesUntilClosed counts what the server sends, by its type.
func framesUntilClosed(t *testing.T, frames *http2.Framer) map[http2.FrameType]int {
	counts := map[http2.FrameType]int{}
	for {
		frame, err := frames.ReadFrame()
		if errors.Is(err, os.ErrDeadlineExceeded) {
			t.Error("the connection stays open")
		}
		if err != nil {
			return counts
		}
		counts[frame.Header().Type]++
	}
}

func TestHTTP2ClientsThatAskOrReadNothingAreSentAway(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, impatient)
	idle, deaf := openHTTP2(t, s.Addresses.Public), openHTTP2(t, s.Addresses.Public)
	must(0, idle.WritePing(false, [8]byte{}))
	const getSiteInfo = "\x82\x86\x04\x0a/site.json\x01\x01a"
	must(0, deaf.WriteHeaders(http2.HeadersFrameParam{StreamID: 1, BlockFragment: []byte(getSiteInfo), EndHeaders: true, EndStream: true}))

	if got := framesUntilClosed(t, idle); got[http2.FramePing] != 1 || got[http2.FrameGoAway] != 1 {
		t.Errorf("a client that only pings got %v", got)
	}
	if got := framesUntilClosed(t, deaf); got[http2.FrameHeaders] != 1 || got[http2.FramePing] != 0 {
		t.Errorf("a client that does not read got %v", got)
	}
}
