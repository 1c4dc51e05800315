//go:build cluster

package cluster

import (
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"connectrpc.com/connect"
	"github.com/coder/websocket"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/internal/testkit/binarytest"
	"github.com/otys-online/otys/internal/testkit/doctest"
	"github.com/otys-online/otys/internal/testkit/freeport"
	"github.com/otys-online/otys/internal/testkit/servertest"
	"github.com/otys-online/otys/internal/testkit/testcerts"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

// nginxFrame keeps nginx in one process and in its own folder.
const nginxFrame = `daemon off; master_process off; pid nginx.pid; events {}
http {
  access_log off; client_body_temp_path body; proxy_temp_path proxy;
  fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
  %s
}`

// proxied is a server behind nginx, as docs/security.md sets it up.
type proxied struct {
	t       *testing.T
	address string
	certs   testcerts.Files
}

func startBehindNginx(t *testing.T) proxied {
	behind := binarytest.Serve(t, "--no-rate-limits=false", "--trusted-proxies", "127.0.0.1")
	dir := t.TempDir()
	certs, err := testcerts.Write(dir)
	check(t, err)
	p := proxied{t: t, address: freeport.Address(), certs: certs}
	site := strings.Join(doctest.Blocks(t, "security.md", "nginx"), "")
	for documented, ours := range map[string]string{
		"127.0.0.1:8080": behind.Address, "listen 443": "listen " + p.address,
		"/etc/ssl/otys/fullchain.pem": certs.Cert, "/etc/ssl/otys/key.pem": certs.Key,
	} {
		if !strings.Contains(site, documented) {
			t.Fatalf("the documented set-up no longer has %q", documented)
		}
		site = strings.ReplaceAll(site, documented, ours)
	}
	check(t, os.WriteFile(filepath.Join(dir, "nginx.conf"), fmt.Appendf(nil, nginxFrame, site), 0o600))
	program, err := exec.LookPath("nginx")
	if err != nil {
		program = "/usr/sbin/nginx" // Debian keeps it off a user's PATH.
	}
	binarytest.Launch(t, exec.Command(program, "-p", dir, "-c", "nginx.conf", "-e", "stderr"))
	p.grpcFrom("127.0.0.1").AwaitReady()
	return p
}

func dialerFrom(ip string) *net.Dialer {
	return &net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(ip)}}
}

func (p proxied) grpcFrom(ip string) servertest.Clients {
	return servertest.Connect(p.t, p.address, grpc.WithTransportCredentials(credentials.NewTLS(p.certs.Client)),
		grpc.WithContextDialer(func(ctx context.Context, address string) (net.Conn, error) {
			return dialerFrom(ip).DialContext(ctx, "tcp", address)
		}))
}

// browserFrom speaks HTTP/2 to nginx, as browsers do.
func (p proxied) browserFrom(ip string) *http.Client {
	return &http.Client{Transport: &http.Transport{TLSClientConfig: p.certs.Client.Clone(), ForceAttemptHTTP2: true, DialContext: dialerFrom(ip).DialContext}}
}

func (p proxied) signUpInBrowser(ip string) (*connect.Response[lobbyv1.CreateGuestResponse], error) {
	request := connect.NewRequest(&lobbyv1.CreateGuestRequest{})
	request.Header().Set("Otys-Page", "1")
	request.Header().Set("Origin", "https://"+p.address)
	return connect.NewClient[lobbyv1.CreateGuestRequest, lobbyv1.CreateGuestResponse](p.browserFrom(ip),
		"https://"+p.address+lobbyv1.AccountService_CreateGuest_FullMethodName, connect.WithProtoJSON()).CallUnary(p.t.Context(), request)
}

func TestNginxCarriesEveryKindOfStream(t *testing.T) {
	p := startBehindNginx(t)
	native := p.grpcFrom("127.0.0.1")
	match := native.StartMatch(native.Guest(""), native.Guest(""))
	watched := &rulesv1.WatchMatchRequest{MatchId: match.ID}
	const path = rulesv1.MatchService_WatchMatch_FullMethodName
	ctx, cancel := context.WithTimeout(t.Context(), startTimeout)
	defer cancel()

	overGRPC, err := native.Matches.WatchMatch(ctx, watched)
	check(t, err)
	var overHTTP []*connect.ServerStreamForClient[rulesv1.WatchMatchResponse]
	for _, protocol := range []connect.ClientOption{connect.WithProtoJSON(), connect.WithGRPCWeb()} {
		stream, err := connect.NewClient[rulesv1.WatchMatchRequest, rulesv1.WatchMatchResponse](
			p.browserFrom("127.0.0.1"), "https://"+p.address+path, protocol).CallServerStream(ctx, connect.NewRequest(watched))
		check(t, err)
		overHTTP = append(overHTTP, stream)
	}
	socket, _, err := websocket.Dial(ctx, "wss://"+p.address+"/streams", &websocket.DialOptions{ //nolint:bodyclose // Dial sees to it.
		HTTPClient: p.browserFrom("127.0.0.1"), HTTPHeader: http.Header{"Origin": {"https://" + p.address}},
	})
	check(t, err)
	defer func() { _ = socket.CloseNow() }()
	check(t, socket.Write(ctx, websocket.MessageText, fmt.Appendf(nil, `{"id":1,"method":%q,"request":{"matchId":%q}}`, path, match.ID)))

	results, err := p.browserFrom("127.0.0.1").Get("https://" + p.address + "/api/results?follow=true")
	check(t, err)
	defer results.Body.Close()

	for seq := range int32(3) {
		if update, err := overGRPC.Recv(); err != nil || update.GetView().GetSeq() != seq {
			t.Fatalf("gRPC has no seq %d: %v", seq, err)
		}
		for _, stream := range overHTTP {
			if !stream.Receive() || stream.Msg().GetView().GetSeq() != seq {
				t.Fatalf("HTTP has no seq %d: %v", seq, stream.Err())
			}
		}
		for frame := []byte{}; !strings.Contains(strings.ReplaceAll(string(frame), " ", ""), fmt.Sprintf(`"seq":%d,"yourSeat"`, seq)); {
			_, frame, err = socket.Read(ctx)
			check(t, err)
		}
		match.Move()
	}
	leaver := native.Guest("")
	_, err = native.Matches.Resign(leaver.Ctx, &rulesv1.ResignRequest{MatchId: native.StartBotMatch(leaver)})
	check(t, err)
	var entry struct{ Cursor string }
	if err := json.NewDecoder(results.Body).Decode(&entry); entry.Cursor != "1" {
		t.Errorf("the feed has %+v: %v", entry, err)
	}
}

func TestNginxPassesOnWhoCallsAndHow(t *testing.T) {
	p := startBehindNginx(t)
	greedy := p.grpcFrom("127.0.0.2")
	var err error
	for i := 0; err == nil && i < 1000; i++ {
		claim := metadata.AppendToOutgoingContext(t.Context(), "x-forwarded-for", fmt.Sprintf("10.0.%d.%d", i/256, i%256))
		_, err = greedy.Accounts.CreateGuest(claim, &lobbyv1.CreateGuestRequest{})
	}
	if status.Code(err) != codes.ResourceExhausted {
		t.Errorf("claiming other addresses got round the limit on new guests: %v", err)
	}
	if _, err := p.signUpInBrowser("127.0.0.2"); connect.CodeOf(err) != connect.CodeResourceExhausted {
		t.Errorf("a browser at the same address got %v", err)
	}
	neighbour, err := p.signUpInBrowser("127.0.0.3")
	check(t, err)
	if cookie := neighbour.Header().Get("Set-Cookie"); !strings.Contains(cookie, "; Secure") {
		t.Errorf("the cookie is %q", cookie)
	}
}
