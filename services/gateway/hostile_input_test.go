package gateway_test

import (
	"encoding/binary"
	"errors"
	"io"
	"net"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/connectivity"
	"google.golang.org/grpc/encoding/gzip"
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/otys-online/otys/internal/testkit/servertest"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/gateway/internal/calls"
	"github.com/otys-online/otys/services/gateway/internal/throttle"
)

func impatient(c *servertest.Config) { c.Gateway.ClientTimeout = 3 * time.Second }

// endless is a body that never ends.
type endless struct{}

func (endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = ' '
	}
	return len(p), nil
}

func TestHugeAndDeepRequestsAreRefused(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	url := s.URL + listMatches
	post(t, url, strings.Repeat(" ", calls.MaxRequestBytes), nil).want(t, 200, "")
	post(t, url, strings.Repeat(" ", 2*calls.MaxRequestBytes), headers{"Expect": "100-continue"}).want(t, 429, "REQUEST_TOO_LARGE")
	send(t, http.MethodPost, url, endless{}, nil).want(t, 429, "REQUEST_TOO_LARGE")
	post(t, url, `{"filter":`+strings.Repeat("[", 200_000), nil).want(t, 400, "MALFORMED_REQUEST")
	post(t, url, gzipped(strings.Repeat(" ", 64<<20)), headers{"Content-Encoding": "gzip"}).want(t, 429, "REQUEST_TOO_LARGE")
	if got := post(t, url, `{}`, headers{"Padding": strings.Repeat("a", 64<<10)}); got.status != http.StatusRequestHeaderFieldsTooLarge {
		t.Errorf("huge headers gave %d", got.status)
	}

	crowded := must(net.Dial("tcp", s.Addresses.Public))
	defer crowded.Close()
	must(io.WriteString(crowded, "GET / HTTP/1.1\r\nHost: a\r\nConnection: close\r\n"+strings.Repeat("a:\r\n", 4000)+"\r\n"))
	if reply, _ := io.ReadAll(crowded); strings.HasPrefix(string(reply), "HTTP/1.1 200") {
		t.Error("thousands of headers were taken")
	}
	many := must(http.NewRequestWithContext(t.Context(), http.MethodGet, s.URL, nil))
	many.Header["A"] = make([]string, 500)
	overHTTP2, err := clientFor(t, nil, (*http.Protocols).SetUnencryptedHTTP2).Do(many)
	if err != nil {
		t.Fatal(err)
	}
	if overHTTP2.Body.Close(); overHTTP2.StatusCode != http.StatusRequestHeaderFieldsTooLarge {
		t.Errorf("hundreds of headers over HTTP/2 gave %d", overHTTP2.StatusCode)
	}
	post(t, url, strings.Repeat("\n", 100_000), nil).want(t, 200, "")

	huge := &rulesv1.ListMatchesRequest{AccountId: strings.Repeat("a", calls.MaxRequestBytes)}
	for _, option := range []grpc.CallOption{grpc.EmptyCallOption{}, grpc.UseCompressor(gzip.Name)} {
		if _, err := s.Matches.ListMatches(t.Context(), huge, option); status.Code(err) != codes.ResourceExhausted {
			t.Errorf("a huge request gave %v", err)
		}
	}
	// 0x7b opens a group, protobuf's one way to nest without a schema.
	nested := &emptypb.Empty{}
	nested.ProtoReflect().SetUnknown([]byte(strings.Repeat("\x7b", 200_000)))
	servertest.WantRefusal(t, s.Conn.Invoke(t.Context(), listMatches, nested, &emptypb.Empty{}), codes.InvalidArgument, "MALFORMED_REQUEST")
}

func TestAStreamHoldsNoLargeRequest(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	padded := &rulesv1.WatchNewestMatchesRequest{}
	padded.ProtoReflect().SetUnknown([]byte(strings.Repeat("\x78\x00", 4000)))
	_, err := must(s.Matches.WatchNewestMatches(t.Context(), padded)).Recv()
	servertest.WantRefusal(t, err, codes.ResourceExhausted, "REQUEST_TOO_LARGE")
	got := post(t, s.URL+watchMatch, enveloped(strings.Repeat(" ", 8000)), headers{"Content-Type": "application/connect+json"})
	if end := readEnvelope(t, strings.NewReader(got.body)); end.field("error", "details", "debug", "reason") != "REQUEST_TOO_LARGE" {
		t.Errorf("a stream opened with spaces gave %s", end.body)
	}
}

func TestABrokenBodyIsNotBlamedOnTheServer(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	for _, coding := range []string{"gzip", "br"} {
		post(t, s.URL+listMatches, `{}`, headers{"Content-Encoding": coding}).want(t, 400, "MALFORMED_REQUEST")
	}
	for _, body := range []string{"", `{"matchId": "a"}`, enveloped(`{}`)[:6], enveloped(`{}`) + enveloped(`{}`)} {
		got := post(t, s.URL+watchMatch, body, headers{"Content-Type": "application/connect+json"})
		if end := readEnvelope(t, strings.NewReader(got.body)); end.field("error", "details", "debug", "reason") != "MALFORMED_REQUEST" {
			t.Errorf("a stream opened with %q gave %s", body, end.body)
		}
	}
}

func TestSlowSendersAreCutOff(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, impatient)
	stalled := map[string]net.Conn{}
	for name, beginning := range map[string]string{
		"nothing":        "",
		"half a preface": "PRI * HTTP",
		"no request":     "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n\x00\x00\x00\x04\x00\x00\x00\x00\x00",
		"half a header":  "POST " + listMatches + " HTTP/1.1\r\nHost: a",
		"half a body":    "POST " + listMatches + " HTTP/1.1\r\nHost: a\r\nContent-Length: 100\r\n\r\n{",
		"a page's body":  "GET / HTTP/1.1\r\nHost: a\r\nContent-Length: 100\r\n\r\n{",
	} {
		stalled[name] = must(net.Dial("tcp", s.Addresses.Public))
		defer stalled[name].Close()
		must(io.WriteString(stalled[name], beginning))
	}
	silent := map[string]grpc.ClientStream{}
	for _, path := range []string{listMatches, watchMatch, grpc_health_v1.Health_Check_FullMethodName} {
		silent[path] = must(servertest.Connect(t, s.Addresses.Public).Conn.NewStream(t.Context(), &grpc.StreamDesc{ClientStreams: true}, path))
	}
	for path, call := range silent {
		if err := call.RecvMsg(&emptypb.Empty{}); status.Code(err) != codes.Unavailable {
			t.Errorf("%s without a request ended with %v", path, err)
		}
	}
	for name, conn := range stalled {
		_ = conn.SetReadDeadline(time.Now().Add(time.Minute))
		if _, err := io.Copy(io.Discard, conn); errors.Is(err, os.ErrDeadlineExceeded) {
			t.Errorf("the connection that sent %s stays open", name)
		}
	}
}

func TestAQuietStreamOutlastsTheClientTimeout(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, impatient)
	match := s.StartMatch(s.Guest(""), s.Guest(""))
	native := must(s.Matches.WatchMatch(t.Context(), &rulesv1.WatchMatchRequest{MatchId: match.ID}))
	must(native.Recv())
	overHTTP, err := http.Post(s.URL+watchMatch, "application/connect+json", strings.NewReader(enveloped(watching(match))))
	if err != nil {
		t.Fatal(err)
	}
	defer overHTTP.Body.Close()
	readEnvelope(t, overHTTP.Body)
	tab := openSocket(t, s.URL, nil)
	tab.open(1, watchMatch, watching(match))
	tab.wantSeq(1, 0)
	var followers []follower
	for _, client := range []*http.Client{http.DefaultClient, clientFor(t, nil, (*http.Protocols).SetUnencryptedHTTP2)} {
		followers = append(followers, follow(t, client, http.MethodPost, s.URL+watchMatch, watching(match), ""))
		followers[len(followers)-1].next()
	}

	// Once a later connection has timed out, these would have too.
	idle := must(net.Dial("tcp", s.Addresses.Public))
	defer idle.Close()
	_, _ = io.Copy(io.Discard, idle)
	for _, lines := range followers {
		if line := must(lines.body.ReadString('\n')); line != "\n" {
			t.Errorf("a quiet stream sent %q instead of an empty line", line)
		}
	}

	match.Move()
	for _, lines := range followers {
		if lines.next().field("view", "seq") != 1.0 {
			t.Error("a stream of lines missed the move")
		}
	}
	tab.wantSeq(1, 1)
	if must(native.Recv()).GetView().GetSeq() != 1 || readEnvelope(t, overHTTP.Body).field("view", "seq") != 1.0 {
		t.Error("a stream missed the move")
	}
}

func TestAReaderThatStopsIsCutOffAndCanResume(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, impatient)
	match := s.StartMatch(s.Guest(""), s.Guest(""), s.Guest(""), s.Guest(""))
	request := &rulesv1.WatchMatchRequest{MatchId: match.ID, WithPositions: true}
	slow := servertest.Connect(t, s.Addresses.Public, grpc.WithStaticStreamWindowSize(64<<10))
	stalled, brisk := must(slow.Matches.WatchMatch(t.Context(), request)), must(s.Matches.WatchMatch(t.Context(), request))
	seen := must(stalled.Recv()).GetView().GetVersion()
	last := must(brisk.Recv()).GetView().GetVersion()

	// Twice what the client's window and the server's buffer hold together.
	for sent := 0; sent < 256<<10 && match.Move(); {
		update := must(brisk.Recv())
		sent, last = sent+proto.Size(update), update.GetView().GetVersion()
	}
	servertest.Eventually(t, "the connection is cut", func() bool { return slow.Conn.GetState() != connectivity.Ready })
	if err := endOf(stalled); status.Code(err) != codes.Unavailable {
		t.Errorf("the stream ended with %v", err)
	}
	request.AfterVersion = wrapperspb.Int32(seen)
	if resumed := must(must(slow.Matches.WatchMatch(t.Context(), request)).Recv()); len(resumed.GetEntries()) != int(last-seen) {
		t.Errorf("resumed with %d entries, want %d", len(resumed.GetEntries()), last-seen)
	}
}

// Each call succeeds at once, so no handler waits and no timer runs. Only the replies pile up.
func TestAClientThatAsksAndNeverReadsIsCutOff(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	match := s.StartMatch(s.Guest(""), s.Guest(""), s.Guest(""), s.Guest(""))
	for range 300 {
		match.Move()
	}
	request := &rulesv1.GetHistoryRequest{MatchId: match.ID, PageSize: 1000, WithPositions: true}
	size := proto.Size(must(s.Matches.GetHistory(t.Context(), request)))

	const window = 64 << 10
	deaf := servertest.Connect(t, s.Addresses.Public, grpc.WithStaticStreamWindowSize(window), grpc.WithDefaultCallOptions(grpc.UseCompressor(gzip.Name)))
	deaf.AwaitReady()
	asked := 0
	for ; deaf.Conn.GetState() == connectivity.Ready; asked++ {
		if asked*size > 128<<20 {
			t.Fatalf("the server keeps %d replies of %d bytes", asked, size)
		}
		call, err := deaf.Conn.NewStream(t.Context(), &grpc.StreamDesc{}, rulesv1.MatchService_GetHistory_FullMethodName)
		if err != nil || call.SendMsg(request) != nil {
			break
		}
		if header, _ := call.Header(); header == nil {
			break
		}
	}
	if asked*size < 32<<20 {
		t.Errorf("it was cut off after only %d replies of %d bytes", asked, size)
	}
	if s.Conn.GetState() != connectivity.Ready {
		t.Error("a client that reads was cut off too")
	}
}

func TestAClientThatIgnoresRefusalsIsCutOff(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, servertest.WithRateLimits)
	conn := must(net.Dial("tcp", s.Addresses.Public))
	defer conn.Close()
	// After the preface and empty settings come calls of the method "/", which gRPC refuses before any handler.
	const call = "\x83\x86\x84\x01\x01a\x0f\x10\x10application/grpc\x0f\x2b\x08grpc-go/"
	frames := []byte("PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n\x00\x00\x00\x04\x00\x00\x00\x00\x00")
	for i := range uint32(throttle.FloodBurst + 1) {
		frames = append(binary.BigEndian.AppendUint32(append(frames, 0, 0, byte(len(call)), 1, 5), 2*i+1), call...)
	}
	go func() { _, _ = conn.Write(frames) }()
	_ = conn.SetReadDeadline(time.Now().Add(time.Minute))
	if _, err := io.Copy(io.Discard, conn); errors.Is(err, os.ErrDeadlineExceeded) {
		t.Error("the connection stays open")
	}
	s.Clock.Advance(time.Second)
	s.AwaitReady()
}
