//go:build cluster

package clustertest

import (
	"context"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/internal/faulttest"
	"github.com/otys-online/otys/internal/localcluster"
	"github.com/otys-online/otys/internal/otlptest"
	"github.com/otys-online/otys/internal/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/server"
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
		{"watchers cost NATS no consumers", cluster.testConsumers},
		{"a rolling restart fails no move", cluster.testRollingRestart},
		{"play resumes within two seconds of a replica's death", cluster.testFailover},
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
	for _, service := range []string{"rules", "lobby", "scoring"} {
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
	game, err := faulttest.NewGame(c.t.Context(), faulttest.Connect(c.t, c.gatewayAddresses()...), guests, bots)
	check(c.t, err)
	check(c.t, game.Play(c.t.Context(), 1))
	faulttest.Audit(c.t, []*faulttest.Game{game}, nil)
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

func (c cluster) testQueue() {
	const players = 8
	var tickets []grpc.ServerStreamingClient[lobbyv1.WatchTicketResponse]
	for i := range players {
		gateway := c.through(i % 2)
		player := gateway.Guest("")
		_, err := gateway.Queue.JoinQueue(player.Ctx, &lobbyv1.JoinQueueRequest{Players: []int32{2}})
		check(c.t, err)
		ticket, err := gateway.Queue.WatchTicket(player.Ctx, &lobbyv1.WatchTicketRequest{})
		check(c.t, err)
		tickets = append(tickets, ticket)
	}
	seated := map[string]int{}
	for _, ticket := range tickets {
		matchID := ""
		for matchID == "" {
			update, err := ticket.Recv()
			check(c.t, err)
			matchID = update.GetTicket().GetMatchId()
		}
		seated[matchID]++
	}
	for matchID, count := range seated {
		if count != 2 {
			c.t.Errorf("%d players were sent to match %s", count, matchID)
		}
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
	var stream jetstream.Stream
	servertest.Eventually(c.t, "the stream exists", func() bool {
		stream, err = streams.Stream(c.t.Context(), "OTYS")
		return err == nil
	})
	if info := stream.CachedInfo(); info.State.Consumers != 0 || info.Config.Replicas != len(c.NATS) {
		c.t.Errorf("the stream has %d consumers and %d replicas", info.State.Consumers, info.Config.Replicas)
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

// The clients here repeat nothing, so any call that a stopping replica dropped would fail the test.
func (c cluster) testRollingRestart() {
	gateway := c.through(0)
	players := []servertest.Player{gateway.Guest(""), gateway.Guest("")}
	match := gateway.StartMatch(players...)
	for _, service := range slices.DeleteFunc(server.Services(), func(name string) bool { return name == "gateway" }) {
		for _, replica := range c.Services[service] {
			stopped := make(chan int, 1)
			go func() { stopped <- replica.Stop(syscall.SIGTERM) }()
			for len(stopped) == 0 {
				if !match.Move() {
					match = gateway.StartMatch(players...)
				}
			}
			if status := <-stopped; status != 0 {
				c.t.Errorf("%s stopped with status %d", replica.Name, status)
			}
			c.restartAndAwaitUse(replica)
		}
	}
}

// restartAndAwaitUse returns once the gateways have noticed that the replica is back.
func (c cluster) restartAndAwaitUse(replica *localcluster.Replica) {
	c.t.Helper()
	c.launch(replica.Process)
	c.awaitUse(replica)
}

func (c cluster) awaitUse(replica *localcluster.Replica) {
	c.t.Helper()
	for _, gateway := range c.Services["gateway"] {
		servertest.Eventually(c.t, gateway.Name+" reaches "+replica.Name, func() bool {
			log, _ := os.ReadFile(gateway.Log)
			last := ""
			for line := range strings.Lines(string(log)) {
				if strings.Contains(line, "a replica") && strings.Contains(line, "address="+replica.Address) {
					last = line
				}
			}
			return !strings.Contains(last, "does not answer")
		})
	}
}

func (c cluster) testFailover() {
	const promised, tries = 2 * time.Second, 5
	for _, service := range []string{"rules", "lobby", "bots"} {
		for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGSTOP} {
			// A busy machine can spoil a try, but cannot make one quicker than the cluster is.
			pause := c.pauseAfter(c.Services[service][0], signal)
			for try := 1; try < tries && pause > promised; try++ {
				pause = c.pauseAfter(c.Services[service][0], signal)
			}
			c.t.Logf("%s %v: play resumed after %v", service, signal, pause.Round(time.Millisecond))
			if pause > promised {
				c.t.Fail()
			}
		}
	}
}

// pauseAfter returns the longest that any match stood still when a replica got a signal in the middle of play.
func (c cluster) pauseAfter(victim *localcluster.Replica, signal syscall.Signal) time.Duration {
	const untilHarm = 300 * time.Millisecond
	// With so many matches, some are on the victim.
	crowd := faulttest.Crowd{Gateways: faulttest.Connect(c.t, c.gatewayAddresses()...), AtOnce: 8, Pace: 20 * time.Millisecond}
	games := crowd.PlayDuring(c.t, faulttest.Random(c.t), func() {
		time.Sleep(untilHarm)
		victim.Signal(signal)
	})
	kill(victim.Process)
	c.restartAndAwaitUse(victim)
	faulttest.Audit(c.t, games, nil)
	var longest time.Duration
	for _, game := range games {
		longest = max(longest, game.LongestPause())
	}
	return longest
}

func (c cluster) testWithoutNATS() {
	here, there := c.through(0), c.through(1)
	watcher := there.Guest("")
	match := here.StartMatch(here.Guest(""), here.Guest(""))
	stream := c.watch(watcher.Ctx, there, match)
	kill(c.NATS...)
	defer c.launch(c.NATS...)

	for seq := range int32(3) {
		match.Move()
		update, err := stream.Recv()
		check(c.t, err)
		if got := update.GetView().GetSeq(); got != seq+1 {
			c.t.Errorf("the watcher sees seq %d, want %d", got, seq+1)
		}
	}
	_, err := here.Accounts.SignOut(watcher.Ctx, &lobbyv1.SignOutRequest{})
	check(c.t, err)
	_, err = stream.Recv()
	servertest.WantRefusal(c.t, err, codes.Unauthenticated, "TOKEN_REVOKED")
	c.playGame(2, 0)
}
