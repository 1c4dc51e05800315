package rpc

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/cespare/xxhash/v2"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/telemetry"
)

const secret = "the secret of this test"

// echo tells who it is and who called, in the place of a record.
type echo struct {
	rulesv1.UnimplementedMatchServiceServer
	name string
}

func (e echo) GetRecord(ctx context.Context, request *rulesv1.GetRecordRequest) (*rulesv1.GetRecordResponse, error) {
	switch request.GetMatchId() {
	case "panic":
		panic("private detail")
	case "slow store":
		return nil, context.DeadlineExceeded
	case "slow neighbour":
		return nil, status.FromContextError(context.DeadlineExceeded).Err()
	case "fail":
		return nil, errors.New("private detail")
	}
	caller := identity.From(ctx)
	return &rulesv1.GetRecordResponse{Record: e.name + " " + caller.Service + caller.AccountID}, nil
}

func (echo) WatchMatch(_ *rulesv1.WatchMatchRequest, stream grpc.ServerStreamingServer[rulesv1.WatchMatchResponse]) error {
	if err := stream.Send(&rulesv1.WatchMatchResponse{}); err != nil {
		return err
	}
	<-stream.Context().Done()
	return stream.Context().Err()
}

type syncedLog struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *syncedLog) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func newNode(t *testing.T, config Config) *Node {
	t.Helper()
	config.Secret, config.Log = cmp.Or(config.Secret, secret), cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	config.Telemetry = &telemetry.Telemetry{}
	node, err := NewNode(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(node.Close)
	return node
}

// startRules serves an echo, whose name is its address.
func startRules(t *testing.T, config Config) (*Node, string) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	node := newNode(t, config)
	rulesv1.RegisterMatchServiceServer(node.Public(), echo{name: listener.Addr().String()})
	node.Serve(listener)
	node.SetReady(true)
	return node, listener.Addr().String()
}

func rulesAt(addresses ...string) Config {
	return Config{Addresses: map[string][]string{identity.Rules: addresses}}
}

func ask(t *testing.T, conn grpc.ClientConnInterface, matchID string) (string, error) {
	reply, err := rulesv1.NewMatchServiceClient(conn).GetRecord(t.Context(), &rulesv1.GetRecordRequest{MatchId: matchID})
	return reply.GetRecord(), err
}

func forward(ctx context.Context, node *Node, matchID string) (string, error) {
	method := rulesv1.File_otys_rules_v1_match_service_proto.Services().Get(0).Methods().ByName("GetRecord")
	reply, err := node.Forwarder(identity.Rules, method).Call(ctx, &rulesv1.GetRecordRequest{MatchId: matchID},
		func() proto.Message { return &rulesv1.GetRecordResponse{} })
	record, _ := reply.(*rulesv1.GetRecordResponse)
	return record.GetRecord(), err
}

func TestAHandlerKnowsItsCallerInAnyProcess(t *testing.T) {
	t.Parallel()
	rules, address := startRules(t, Config{})
	player := identity.With(t.Context(), identity.Caller{AccountID: "player"})
	for name, node := range map[string]*Node{"the same process": rules, "another": newNode(t, rulesAt(address))} {
		// A service calls for itself, even while it serves a player.
		reply, err := rulesv1.NewMatchServiceClient(node.Dial(identity.Lobby, identity.Rules)).GetRecord(player, &rulesv1.GetRecordRequest{})
		if reply.GetRecord() != address+" lobby" {
			t.Errorf("from %s, the lobby got %v, %v", name, reply, err)
		}
		if got, err := forward(player, node, ""); got != address+" player" {
			t.Errorf("from %s, the gateway got %q, %v", name, got, err)
		}
	}
}

func TestOnlyTheGatewaysCredentialSpeaksForOthers(t *testing.T) {
	t.Parallel()
	rules, _ := startRules(t, Config{})
	_, botsProof, _ := strings.Cut(credentialOf(secret, identity.Bots), " ")
	for _, c := range []struct {
		credential string
		caller     identity.Caller
		want       error
	}{
		{"", identity.Caller{}, refusal.ServiceCredentialRequired()},
		{"gateway " + botsProof, identity.Caller{}, refusal.ServiceCredentialRequired()},
		{credentialOf("another secret", identity.Gateway), identity.Caller{}, refusal.ServiceCredentialRequired()},
		{credentialOf(secret, identity.Bots), identity.Caller{Operator: true}, refusal.ForwardingNotAllowed()},
		{credentialOf(secret, identity.Gateway), identity.Caller{Service: identity.Lobby}, refusal.ForwardingNotAllowed()},
	} {
		matches := rulesv1.NewMatchServiceClient(signedConn{next: rules.memoryConn, credential: c.credential, forwarding: true})
		ctx := identity.With(t.Context(), c.caller)
		_, callErr := matches.GetRecord(ctx, &rulesv1.GetRecordRequest{})
		stream, streamErr := matches.WatchMatch(ctx, &rulesv1.WatchMatchRequest{})
		if streamErr == nil {
			_, streamErr = stream.Recv()
		}
		if want := refusal.Reason(c.want); refusal.Reason(callErr) != want || refusal.Reason(streamErr) != want {
			t.Errorf("%q for %+v: got %v and %v", c.credential, c.caller, callErr, streamErr)
		}
	}
}

func TestAWrongSecretIsNotBlamedOnThePlayer(t *testing.T) {
	t.Parallel()
	_, address := startRules(t, Config{Secret: "another secret"})
	if _, err := forward(t.Context(), newNode(t, rulesAt(address)), ""); refusal.Reason(err) != "SERVICE_UNAVAILABLE" {
		t.Errorf("got %v", err)
	}
}

func TestAFailuresDetailGoesOnlyToTheLog(t *testing.T) {
	t.Parallel()
	var log syncedLog
	rules, _ := startRules(t, Config{Log: slog.New(slog.NewTextHandler(&log, nil))})
	for _, matchID := range []string{"panic", "fail"} {
		_, overGRPC := ask(t, rules.Dial(identity.Lobby, identity.Rules), matchID)
		_, direct := forward(t.Context(), rules, matchID)
		for _, err := range []error{overGRPC, direct} {
			if status.Code(err) != codes.Internal || strings.Contains(err.Error(), "private") {
				t.Errorf("%s: got %v", matchID, err)
			}
		}
	}
	if count := strings.Count(log.text.String(), "private detail"); count != 4 {
		t.Errorf("the log has the detail %d times", count)
	}
}

func TestTheServersOwnTimeLimitTellsTheCallerToRepeat(t *testing.T) {
	t.Parallel()
	rules, _ := startRules(t, Config{})
	for _, matchID := range []string{"slow store", "slow neighbour"} {
		if _, err := forward(t.Context(), rules, matchID); status.Code(err) != codes.Unavailable || refusal.Reason(err) == "" {
			t.Errorf("%s: got %v", matchID, err)
		}
	}
}

func TestDrainingEndsStreamsAndLeavesCallsToTheOtherReplica(t *testing.T) {
	t.Parallel()
	leaving, leavingAddress := startRules(t, Config{})
	_, stayingAddress := startRules(t, Config{})
	stream, err := rulesv1.NewMatchServiceClient(newNode(t, rulesAt(leavingAddress)).Dial(identity.Lobby, identity.Rules)).
		WatchMatch(t.Context(), &rulesv1.WatchMatchRequest{})
	if err == nil {
		_, err = stream.Recv()
	}
	if err != nil {
		t.Fatal(err)
	}
	both := newNode(t, rulesAt(leavingAddress, stayingAddress)).Dial(identity.Lobby, identity.Rules)
	leaving.Drain(t.Context())
	if _, err := stream.Recv(); refusal.Reason(err) != "SHUTTING_DOWN" {
		t.Errorf("the stream ended with %v", err)
	}
	for i := range 20 {
		if got, err := ask(t, both, fmt.Sprint(i)); got != stayingAddress+" lobby" {
			t.Errorf("got %q, %v", got, err)
		}
	}
}

func TestANameIsLookedUpUntilItHasAnAddress(t *testing.T) {
	t.Parallel()
	_, address := startRules(t, Config{})
	host, port, _ := net.SplitHostPort(address)
	var known atomic.Bool
	config := rulesAt("rules.invalid:" + port)
	config.LookupHost = func(context.Context, string) ([]string, error) {
		if !known.Load() {
			return nil, errors.New("no such host")
		}
		return []string{host}, nil
	}
	node := newNode(t, config)
	conn := node.Dial(identity.Lobby, identity.Rules)
	if _, err := ask(t, conn, ""); refusal.Reason(err) != "SERVICE_UNAVAILABLE" || node.Reaches(identity.Rules) {
		t.Errorf("before the name exists: %v", err)
	}
	known.Store(true)
	for !node.Reaches(identity.Rules) {
		pause(t.Context(), probePause)
	}
	if _, err := ask(t, conn, ""); err != nil {
		t.Error(err)
	}
}

func TestAnAddressThatAnotherServiceHasTakenIsPassedOver(t *testing.T) {
	t.Parallel()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	scoring := newNode(t, Config{})
	scoringv1.RegisterScoringServiceServer(scoring.Public(), scoringv1.UnimplementedScoringServiceServer{})
	scoring.Serve(listener)
	scoring.SetReady(true)
	rules, address := startRules(t, Config{})
	rules.SetReady(false)

	both := newNode(t, rulesAt(listener.Addr().String(), address)).Dial(identity.Lobby, identity.Rules)
	for i := range 20 {
		if got, err := ask(t, both, fmt.Sprint(i)); got != address+" lobby" {
			t.Errorf("got %q, %v", got, err)
		}
	}
	misled := newNode(t, rulesAt(listener.Addr().String()))
	if _, err := ask(t, misled.Dial(identity.Lobby, identity.Rules), ""); refusal.Reason(err) != "SERVICE_UNAVAILABLE" {
		t.Errorf("got %v", err)
	}
	replicas := misled.remote[identity.Rules]
	if condition, err := replicas.probe(t.Context(), (*replicas.all.Load())[0]); condition != silent || fmt.Sprint(err) != "the process there runs scoring" {
		t.Errorf("the probe found %d, %v", condition, err)
	}
}

func TestMatchesSpreadEvenlyAndMoveOnlyFromALostReplica(t *testing.T) {
	t.Parallel()
	var all []*replica
	for i := range 3 {
		all = append(all, &replica{hash: xxhash.Sum64String(fmt.Sprint("10.0.0.", i))})
	}
	const matches = 3000
	homes, load := map[string]*replica{}, map[*replica]int{}
	for i := range matches {
		home := choose(all, fmt.Sprint(i), nil)
		homes[fmt.Sprint(i)] = home
		load[home]++
	}
	for _, each := range all {
		if load[each] < matches/3*9/10 {
			t.Errorf("a replica has only %d of %d matches", load[each], matches)
		}
	}
	lost := all[0]
	lost.condition.Store(silent)
	slices.Reverse(all)
	for key, home := range homes {
		if now := choose(all, key, nil); now == lost || home != lost && now != home {
			t.Fatalf("match %s went to the wrong replica", key)
		}
	}
}

func TestOnlyCallsThatSaySoAreRepeated(t *testing.T) {
	t.Parallel()
	for path, want := range map[string]bool{
		rulesv1.MatchService_Play_FullMethodName:       true,
		rulesv1.MatchService_GetMatch_FullMethodName:   true,
		rulesv1.MatchService_WatchTurns_FullMethodName: false,
		"/unknown.Service/Method":                      false,
	} {
		if repeatable(path) != want {
			t.Errorf("%s: want %t", path, want)
		}
	}
}
