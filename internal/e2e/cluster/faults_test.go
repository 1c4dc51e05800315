//go:build cluster

package cluster

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/otys-online/otys/internal/e2e/faults"
	"github.com/otys-online/otys/internal/testkit/localcluster"
	"github.com/otys-online/otys/services/server"
)

var rounds = flag.Int("rounds", 1, "how many times the fault test goes through all its faults")

const (
	gamesPerRound = 60
	gamesAtOnce   = 16
	longestFault  = 2500 * time.Millisecond
	calmBetween   = 700 * time.Millisecond
)

// fault does some harm, and returns what mends it.
type fault struct {
	name string
	harm func() (mend func())
}

// saboteur harms a cluster whose processes reach each other only through its links.
type saboteur struct {
	cluster
	random *rand.Rand
	links  []*link
}

func TestGamesSurviveEveryFault(t *testing.T) {
	s := &saboteur{random: faults.Random(t)}
	s.cluster = start(t, localcluster.Options{Standby: true, Via: func(from, to *localcluster.Process) string {
		s.links = append(s.links, newLink(t, from.Name, to.Name, to.Address))
		return s.links[len(s.links)-1].listener.Addr().String()
	}})
	conn, err := s.ConnectNATS()
	check(t, err)
	defer conn.Close()
	crowd := faults.Crowd{Gateways: faults.Connect(t, s.gatewayAddresses()...), AtOnce: gamesAtOnce, Pace: 200 * time.Millisecond}

	for range *rounds {
		subscriber := faults.Subscribe(t, conn)
		crowd.AtLeast = gamesPerRound
		faults.Audit(t, crowd.PlayDuring(t, s.random, func() { s.inflict(s.faults()...) }), subscriber)
		subscriber.Stop()

		// These games lose events with NATS's data, and nothing else.
		crowd.AtLeast = gamesAtOnce
		faults.Audit(t, crowd.PlayDuring(t, s.random, func() { s.inflict(fault{"wipe NATS", s.wipeNATS}) }), nil)
	}
	// The services make the stream anew.
	faults.Audit(t, crowd.PlayDuring(t, s.random, func() {}), faults.Subscribe(t, conn))
}

// inflict applies the faults one after the other. Its sleeps are the length of a fault, and wait for nothing.
func (s *saboteur) inflict(faults ...fault) {
	for _, next := range faults {
		time.Sleep(calmBetween)
		length := time.Duration(s.random.Int64N(int64(longestFault))).Round(time.Millisecond)
		s.t.Logf("%s: %s for %v", time.Now().Format("15:04:05.000"), next.name, length)
		mend := next.harm()
		time.Sleep(length)
		mend()
	}
}

// faults has each kind once, in a random order and each on a random copy.
func (s *saboteur) faults() []fault {
	natsServer := func() *localcluster.Process { return s.NATS[s.random.IntN(len(s.NATS))] }
	faults := []fault{
		s.killing(natsServer()),
		s.pausing(natsServer()),
		{"crash PostgreSQL", func() func() {
			s.Postgres.Crash()
			return func() { s.launch(&s.Postgres.Process) }
		}},
		{"stop the standby", func() func() {
			s.Standby.Crash()
			return func() { s.launch(&s.Standby.Process) }
		}},
		{"fail over to the standby", s.failOver},
		s.killing(s.Poolers[s.random.IntN(len(s.Poolers))]),
		s.cutting(s.anyOf("gateway").Name, s.anyOf("rules").Name),
		s.cutting(s.anyOf("gateway").Name, "lobby"),
		s.cutting(s.anyOf("lobby").Name, "rules"),
		s.cutting(s.anyOf("rules").Name, "postgres"),
		s.cutting(s.anyOf("scoring").Name, "postgres"),
		s.cutting(s.anyOf("rules").Name, "nats"),
	}
	for _, service := range server.Services() {
		faults = append(faults, s.killing(s.anyOf(service)), s.pausing(s.anyOf(service)))
	}
	s.random.Shuffle(len(faults), func(i, j int) { faults[i], faults[j] = faults[j], faults[i] })
	return faults
}

func (s *saboteur) anyOf(service string) *localcluster.Process {
	return s.Services[service][s.random.IntN(len(s.Services[service]))].Process
}

func (s *saboteur) killing(victim *localcluster.Process) fault {
	return fault{"kill " + victim.Name, func() func() {
		kill(victim)
		return func() { s.launch(victim) }
	}}
}

func (s *saboteur) pausing(victim *localcluster.Process) fault {
	return fault{"pause " + victim.Name, func() func() {
		victim.Signal(syscall.SIGSTOP)
		return func() { victim.Signal(syscall.SIGCONT) }
	}}
}

// cutting cuts a process off from those whose names begin alike. Its connections do not survive the cut, so it
// never learns what became of its last requests.
func (s *saboteur) cutting(from, to string) fault {
	links := slices.DeleteFunc(slices.Clone(s.links), func(l *link) bool { return l.from != from || !strings.HasPrefix(l.to, to) })
	if len(links) == 0 {
		s.t.Fatalf("there is no link from %s to %s", from, to)
	}
	return fault{"cut " + from + " off from " + to, func() func() {
		for _, l := range links {
			l.cut()
		}
		return func() {
			for _, l := range links {
				l.reset()
				l.mend()
			}
		}
	}}
}

// failOver is the worst case: the primary goes on without its standby, shows the commits that waited for it, and is
// then lost. It comes back as the new standby.
func (s *saboteur) failOver() func() {
	s.Standby.Crash()
	return func() {
		check(s.t, s.Postgres.Exec(s.t.Context(),
			"SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep' AND query = 'COMMIT'"))
		time.Sleep(calmBetween) // Now a careless server would answer.
		s.Postgres.Crash()
		s.Postgres, s.Standby = s.Standby, s.Postgres
		s.launch(&s.Postgres.Process)
		check(s.t, s.Postgres.Promote(s.t.Context()))
		check(s.t, s.Standby.Follow(s.t.Context(), s.Postgres))
	}
}

func (s *saboteur) wipeNATS() func() {
	kill(s.NATS...)
	check(s.t, s.EraseNATS())
	return func() { s.launch(s.NATS...) }
}
