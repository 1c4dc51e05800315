//go:build cluster

package cluster

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/nats-io/nats.go/jetstream"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/internal/e2e/faults"
	"github.com/otys-online/otys/internal/testkit/localcluster"
	"github.com/otys-online/otys/internal/testkit/otlptest"
	"github.com/otys-online/otys/internal/testkit/servertest"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

// The parts share one cluster, and each leaves it whole.
func TestCluster(t *testing.T) {
	receiver := otlptest.OverGRPC(t)
	c := prepare(t, localcluster.Options{Env: receiver.Env})
	c.startBackwards()
	for _, part := range []struct {
		name string
		run  func(cluster)
	}{
		{"one trace crosses all processes", func(c cluster) { c.testTrace(receiver) }},
		{"internal ports refuse outsiders", cluster.testInternalPorts},
		{"the queue pairs players of different gateways", cluster.testQueue},
		{"a tournament runs once, and so does a deadline", cluster.testBackgroundWork},
		{"watchers cost NATS no consumers", cluster.testConsumers},
		{"a rolling restart fails no move", cluster.testRollingRestart},
		{"games go on when a replica dies or freezes", cluster.testFailover},
		{"games are rated when scoring is back", cluster.testWithoutScoring},
		{"clocks stand still without gateways or lobbies", cluster.testClocksInAnOutage},
		{"people play on without NATS", cluster.testWithoutNATS},
	} {
		t.Run(part.name, func(t *testing.T) { part.run(c.in(t)) })
	}
}

// startBackwards starts each process before those that it needs. All copies then migrate at the same moment.
func (c cluster) startBackwards() {
	services := c.Processes()[1+len(c.NATS):]
	for _, process := range slices.Backward(services) {
		check(c.t, process.Start())
	}
	for _, service := range []string{"rules", "lobby", "scoring", "notify", "practice"} {
		for _, replica := range c.Services[service] {
			servertest.Eventually(c.t, replica.Name+" waits", func() bool { return strings.Contains(replica.Tail(), "waiting for PostgreSQL") })
		}
	}
	c.launch(&c.Postgres.Process)
	c.await(services...)
	c.launch(c.NATS...)
}

func (c cluster) playGame(guests, bots int) {
	c.t.Helper()
	game, err := faults.NewGame(c.t.Context(), faults.Connect(c.t, c.gatewayAddresses()...), guests, bots)
	check(c.t, err)
	check(c.t, game.Play(c.t.Context(), 1))
	faults.Audit(c.t, []*faults.Game{game}, nil)
}

// Only the game in which the bot makes the last move has such a trace, and seats are random.
func (c cluster) testTrace(receiver *otlptest.Receiver) {
	servertest.Eventually(c.t, "a trace leads from a person's move to the rating", func() bool {
		c.playGame(1, 1)
		return receiver.HasTrace(
			"otys-gateway: MatchService/Play", "otys-rules: MatchService/Play", "otys-rules: store.append",
			"otys-bots: bot turn", "otys-rules: InternalSeatService/PlayHouseTurn", "otys-scoring: InternalMatchService/ListResults")
	})
}

func (c cluster) testInternalPorts() {
	address := c.Services["rules"][0].Address
	outsider := servertest.Connect(c.t, address, grpc.WithTransportCredentials(credentials.NewTLS(c.Certs.Client)))
	_, err := rulesv1.NewInternalMatchServiceClient(outsider.Conn).ListResults(c.t.Context(), &rulesv1.ListResultsRequest{})
	servertest.WantRefusal(c.t, err, codes.Unauthenticated, "SERVICE_CREDENTIAL_REQUIRED")
	_, err = outsider.Matches.ListMatches(servertest.WithToken(c.t.Context(), c.OperatorToken), &rulesv1.ListMatchesRequest{})
	servertest.WantRefusal(c.t, err, codes.Unauthenticated, "SERVICE_CREDENTIAL_REQUIRED")
	if _, err = servertest.Connect(c.t, address).Matches.ListMatches(c.t.Context(), &rulesv1.ListMatchesRequest{}); status.Code(err) != codes.Unavailable {
		c.t.Errorf("a call without TLS gave %v", err)
	}
}

func (c cluster) testConsumers() {
	gateway := c.through(0)
	for range 10 {
		c.watch(c.t.Context(), gateway, gateway.StartMatch(gateway.Guest(""), gateway.Guest("")))
	}
	conn, err := c.ConnectNATS()
	check(c.t, err)
	defer conn.Close()
	streams, err := jetstream.New(conn)
	check(c.t, err)
	for _, name := range []string{"OTYS", "OTYS_RESULTS"} {
		var stream jetstream.Stream
		servertest.Eventually(c.t, name+" has events", func() bool {
			stream, err = streams.Stream(c.t.Context(), name)
			return err == nil && stream.CachedInfo().State.Msgs > 0
		})
		if info := stream.CachedInfo(); info.State.Consumers != 0 || info.Config.Replicas != len(c.NATS) {
			c.t.Errorf("%s has %d consumers and %d replicas", name, info.State.Consumers, info.Config.Replicas)
		}
	}
}

// watch opens a stream and reads its first message.
func (c cluster) watch(as context.Context, gateway servertest.Clients, match servertest.Match) grpc.ServerStreamingClient[rulesv1.WatchMatchResponse] {
	c.t.Helper()
	stream, err := gateway.Matches.WatchMatch(as, &rulesv1.WatchMatchRequest{MatchId: match.ID})
	check(c.t, err)
	_, err = stream.Recv()
	check(c.t, err)
	return stream
}
