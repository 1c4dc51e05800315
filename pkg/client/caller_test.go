package client_test

import (
	"context"
	"iter"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/internal/testkit/proxytest"
	"github.com/otys-online/otys/internal/testkit/servertest"
	"github.com/otys-online/otys/internal/testkit/testcerts"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/client"
	"github.com/otys-online/otys/services/server"
)

func connect(t *testing.T, address string, config client.Config) *client.Client {
	t.Helper()
	c, err := client.New(address, config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { c.Close() })
	return c
}

// losingFirstReplies lets each method's first call reach the server, and loses its reply.
func losingFirstReplies(calls map[string]int) []grpc.DialOption {
	return []grpc.DialOption{grpc.WithUnaryInterceptor(func(
		ctx context.Context, method string, request, reply any, conn *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption,
	) error {
		err := invoke(ctx, method, request, reply, conn, options...)
		if calls[method]++; calls[method] == 1 {
			return status.Error(codes.Unavailable, "the reply was lost")
		}
		return err
	})}
}

func TestALostReplyIsAskedForAgainOnlyIfThatIsSafe(t *testing.T) {
	s := servertest.Start(t)
	ada, calls := s.Guest("ada"), map[string]int{}
	c := connect(t, s.URL, client.Config{Token: ada.Token, DialOptions: losingFirstReplies(calls)})

	_, err := c.Accounts.CreateGuest(t.Context(), &lobbyv1.CreateGuestRequest{})
	if tries := calls[lobbyv1.AccountService_CreateGuest_FullMethodName]; status.Code(err) != codes.Unavailable || tries != 1 {
		t.Errorf("a call that issues a secret was tried %d times, and gave %v", tries, err)
	}

	request := &lobbyv1.CreateTableRequest{Players: 2, SeatLabels: []string{"north", "south"}}
	created, err := c.Tables.CreateTable(t.Context(), request)
	if err != nil || request.GetRequestId() != "" {
		t.Fatalf("got %v, and the caller's request has the id %q", err, request.GetRequestId())
	}
	played, err := c.Matches.Play(t.Context(), &rulesv1.PlayRequest{MatchId: created.GetTable().GetMatchId(), Moves: []string{"key 1"}})
	if err != nil || played.GetView().GetSeq() != 1 {
		t.Errorf("the repeated move gave seq %d (%v), want 1", played.GetView().GetSeq(), err)
	}
	listed, err := c.Matches.ListMatches(t.Context(), &rulesv1.ListMatchesRequest{AccountId: ada.ID})
	if err != nil || len(listed.GetMatches()) != 1 {
		t.Errorf("the repeated table made %d matches (%v), want 1", len(listed.GetMatches()), err)
	}

	_, err = c.Matches.Play(t.Context(), &rulesv1.PlayRequest{MatchId: "unknown", Moves: []string{"key 1"}})
	if reason := client.Reason(err); reason != "MATCH_NOT_FOUND" {
		t.Errorf("the reason is %q, want MATCH_NOT_FOUND", reason)
	}
}

func TestACallThatNeverLeftWaitsForTheServer(t *testing.T) {
	s := servertest.Start(t)
	s.Stop()
	if _, err := connect(t, s.URL, client.Config{Patience: -1}).Accounts.GetSession(t.Context(), nil); status.Code(err) != codes.Unavailable {
		t.Errorf("with no patience: got %v, want UNAVAILABLE", err)
	}
	away := true
	c := connect(t, s.URL, client.Config{OnRetry: func(error) {
		if away {
			away = false
			s.Resume()
		}
	}})
	if _, err := c.Accounts.CreateGuest(t.Context(), &lobbyv1.CreateGuestRequest{}); err != nil || away {
		t.Errorf("got %v, want a guest from the restarted server", err)
	}
}

func TestAMatchIsFollowedThroughRestartsWithEveryEntryOnce(t *testing.T) {
	s := servertest.Start(t)
	match := s.StartMatch(s.Guest("ada"), s.Guest("bo"))
	seen := int32(0)
	for update, err := range connect(t, s.URL, client.Config{}).FollowMatch(t.Context(), &rulesv1.WatchMatchRequest{MatchId: match.ID}) {
		if err != nil {
			t.Fatal(err)
		}
		for _, entry := range update.GetEntries() {
			if seen++; entry.GetVersion() != seen {
				t.Fatalf("got entry %d, want %d", entry.GetVersion(), seen)
			}
		}
		if seen >= 4 {
			return
		}
		// These moves are made while the stream is broken.
		s.Restart()
		match.Move()
		match.Move()
	}
	t.Error("the stream ended early")
}

func TestAStreamOutlastsAProxysFailures(t *testing.T) {
	s := servertest.Start(t)
	match := s.StartMatch(s.Guest("ada"), s.Guest("bo"))
	proxy, retries := proxytest.Start(t, s.Addresses.Public, proxytest.Failures...), 0
	c := connect(t, proxy.Address, client.Config{OnRetry: func(error) { retries++ }})
	next, stop := iter.Pull2(c.FollowMatch(t.Context(), &rulesv1.WatchMatchRequest{MatchId: match.ID}))
	if update, err, _ := next(); update.GetView().GetMatchId() != match.ID || retries != len(proxytest.Failures) {
		t.Errorf("after %d retries the stream gave %v", retries, err)
	}
	stop()
	// The client's own INTERNAL would come again.
	if _, err := c.Matches.GetMatch(t.Context(), &rulesv1.GetMatchRequest{MatchId: "\xff"}); err == nil || retries != len(proxytest.Failures) {
		t.Errorf("a request that cannot be encoded gave %v after %d retries", err, retries)
	}
}

func TestTLS(t *testing.T) {
	files, err := testcerts.Write(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	running, err := server.Start(t.Context(), server.Config{
		Listen: "127.0.0.1:0", DataDir: t.TempDir(), TLS: server.KeyPair{CertFile: files.Cert, KeyFile: files.Key},
	})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = running.Stop() }()
	address := running.Addresses.Public
	if err := connect(t, address, client.Config{TLS: files.Client}).Ping(t.Context()); err != nil {
		t.Errorf("with the server's certificate: %v", err)
	}
	for _, refused := range []string{"https://" + address, "http://" + address} {
		if err := connect(t, refused, client.Config{}).Ping(t.Context()); err == nil {
			t.Errorf("%s answered without its certificate being trusted", refused)
		}
	}
}
