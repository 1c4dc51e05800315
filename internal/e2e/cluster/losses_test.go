//go:build cluster

package cluster

import (
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"google.golang.org/grpc/codes"

	"github.com/otys-online/otys/internal/e2e/faults"
	"github.com/otys-online/otys/internal/testkit/localcluster"
	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/server"
)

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

// eachLoss visits the ways in which a replica that games need can be lost.
func (c cluster) eachLoss(visit func(name string, victim *localcluster.Replica, signal syscall.Signal)) {
	for _, service := range []string{"rules", "lobby", "bots"} {
		visit(service+" killed", c.Services[service][0], syscall.SIGKILL)
		visit(service+" frozen", c.Services[service][0], syscall.SIGSTOP)
	}
}

// The victim stays away until all games have ended. BenchmarkFailover holds the pause to its bound.
func (c cluster) testFailover() {
	c.eachLoss(func(name string, victim *localcluster.Replica, signal syscall.Signal) {
		c.t.Logf("%s: the longest pause was %v", name, c.pauseAfter(victim, signal).Round(time.Millisecond))
	})
}

// BenchmarkFailover needs a machine that does nothing else.
func BenchmarkFailover(b *testing.B) {
	const promised = 2 * time.Second
	c := start(b, localcluster.Options{})
	c.eachLoss(func(name string, victim *localcluster.Replica, signal syscall.Signal) {
		b.Run(name, func(b *testing.B) {
			var longest time.Duration
			for b.Loop() {
				longest = max(longest, c.in(b).pauseAfter(victim, signal))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(longest.Milliseconds()), "ms-longest-pause")
			if longest > promised {
				b.Errorf("a game stood still for %v", longest)
			}
		})
	})
}

// pauseAfter returns the longest that any match stood still when a replica got a signal in the middle of play.
func (c cluster) pauseAfter(victim *localcluster.Replica, signal syscall.Signal) time.Duration {
	const untilHarm = time.Second
	// With so many matches, some are on the victim.
	crowd := faults.Crowd{Gateways: faults.Connect(c.t, c.gatewayAddresses()...), AtOnce: 6, Pace: 60 * time.Millisecond}
	games := crowd.PlayDuring(c.t, faults.Random(c.t), func() {
		time.Sleep(untilHarm)
		victim.Signal(signal)
	})
	kill(victim.Process)
	c.restartAndAwaitUse(victim)
	faults.Audit(c.t, games, nil)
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

func (c cluster) testWithoutScoring() {
	for _, replica := range c.Services["scoring"] {
		kill(replica.Process)
	}
	game, err := faults.NewGame(c.t.Context(), faults.Connect(c.t, c.gatewayAddresses()...), 2, 1)
	if err == nil {
		err = game.Play(c.t.Context(), 1)
	}
	for _, replica := range c.Services["scoring"] {
		c.restartAndAwaitUse(replica)
	}
	check(c.t, err)
	faults.Audit(c.t, []*faults.Game{game}, nil)
}

// The clocks are real here, so the outage has to last a while. Any more delay could only give the player more time.
func (c cluster) testClocksInAnOutage() {
	const outage, bank = 5 * time.Second, time.Hour
	gateway := c.through(0)
	for _, service := range []string{"gateway", "lobby"} {
		created, err := gateway.Tables.CreateTable(gateway.Guest("").Ctx, &lobbyv1.CreateTableRequest{
			Players: 2, SeatLabels: []string{"left", "right"},
			Options: &rulesv1.MatchOptions{TimeControl: &rulesv1.TimeControl{BankSeconds: int32(bank.Seconds()), IncrementSeconds: 1}},
		})
		check(c.t, err)
		for _, replica := range c.Services[service] {
			kill(replica.Process)
		}
		time.Sleep(outage)
		for _, replica := range c.Services[service] {
			c.restartAndAwaitUse(replica)
		}
		gateway.AwaitReady()

		reply, err := gateway.Matches.GetMatch(c.t.Context(), &rulesv1.GetMatchRequest{MatchId: created.GetTable().GetMatchId()})
		check(c.t, err)
		passed := time.Since(reply.GetView().GetInfo().GetStartTime().AsTime())
		charged := bank - time.Duration(reply.GetView().GetSeats()[0].GetTimeLeftMs())*time.Millisecond
		if passed-charged < outage/2 {
			c.t.Errorf("without a %s for %v, the player was charged %v of %v", service, outage, charged, passed)
		}
	}
}
