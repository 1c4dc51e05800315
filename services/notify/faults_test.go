package notify_test

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"net"
	"net/http"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	natsserver "github.com/nats-io/nats-server/v2/server"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"

	"github.com/otys-online/otys/internal/testkit/binarytest"
	"github.com/otys-online/otys/internal/testkit/freeport"
	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/rpc"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/internal/sqldb/sqltest"
	"github.com/otys-online/otys/services/internal/telemetry"
	"github.com/otys-online/otys/services/notify"
	"github.com/otys-online/otys/services/notify/internal/domain/notice"
	"github.com/otys-online/otys/services/server"
	"github.com/otys-online/otys/services/server/backup"
)

func countRows(t *testing.T, s *servertest.Server, table, accountID string) (rows int) {
	sqltest.WithStore(t, s.Config.DatabaseURL, s.Config.DataDir, identity.Notify, func(db *sqldb.DB) {
		check(t, db.QueryRow(t.Context(), "SELECT COUNT(*) FROM "+table+" WHERE account_id = $1", accountID).Scan(&rows))
	})
	return rows
}

// games starts slow matches that wait for Bob, and returns once he has been told.
func (c *club) games(count int) (matchIDs []string) {
	for range count {
		matchIDs = append(matchIDs, c.game(slow))
	}
	c.awaitNotices(c.bob, notice.YourTurn, count)
	return matchIDs
}

// wantEachTold checks that a device is told of each match, with at most so many repeats in all.
func (d *device) wantEachTold(matchIDs []string, repeats int) {
	t := d.club.t
	t.Helper()
	servertest.Eventually(t, "each turn is told", func() bool {
		d.club.step()
		told := map[string]bool{}
		for _, got := range d.received() {
			told[got.Tag] = true
		}
		for _, id := range matchIDs {
			if !told["match-"+id] {
				return false
			}
		}
		return true
	})
	if got := len(d.settle()); got > len(matchIDs)+repeats {
		t.Errorf("%d turns took %d pushes", len(matchIDs), got)
	}
}

func TestKilledAtAnyMomentItTellsEachTurnAndRepeatsOnlyTheOneInFlight(t *testing.T) {
	t.Parallel()
	s := binarytest.Serve(t, "--allow-private-targets")
	c := newClub(t, s.Clients)
	matchIDs := c.games(9)
	const hangsAt = 8
	phone := c.device(func(n int, _ http.ResponseWriter, r *http.Request) {
		if n == hangsAt {
			<-r.Context().Done()
		}
	}).subscribe(c.ann)
	// The first kill comes as the turns are being stored, the second about when they are sent, and the last in mid-push.
	random := func(from, to time.Duration) func() {
		return func() {
			pause := from + rand.N(to-from)
			t.Log("killing after", pause)
			<-time.After(pause)
		}
	}
	moments := []func(){random(0, 5*time.Millisecond), random(900*time.Millisecond, 1300*time.Millisecond), func() { phone.await(hangsAt) }}
	for i, moment := range moments {
		for _, id := range matchIDs[3*i:][:3] {
			c.play(c.bob, id)
		}
		moment()
		s.Kill()
		s.Resume()
	}
	phone.await(len(matchIDs) + 1)
	phone.wantEachTold(matchIDs, len(moments))
}

// startNATS starts a server with no data.
func startNATS(t *testing.T, address string) *natsserver.Server {
	host, portText, _ := net.SplitHostPort(address)
	port, _ := strconv.Atoi(portText)
	nats, err := natsserver.NewServer(&natsserver.Options{Host: host, Port: port, JetStream: true, StoreDir: t.TempDir(), NoSigs: true})
	check(t, err)
	nats.Start()
	t.Cleanup(nats.Shutdown)
	servertest.Eventually(t, "NATS is ready", func() bool { return nats.Addr() != nil })
	return nats
}

func TestWithNATSAwayAndThenWipedEachTurnIsToldOnce(t *testing.T) {
	address := freeport.Address()
	nats := startNATS(t, address)
	s, c := start(t, func(config *server.Config) { config.NATS.URL = "nats://" + address })
	s.Clock.Tick()
	matchIDs := c.games(4)
	phone := c.device(nil).subscribe(c.ann)
	c.play(c.bob, matchIDs[0])
	nats.Shutdown()
	nats.WaitForShutdown()
	c.play(c.bob, matchIDs[1])
	phone.wantEachTold(matchIDs[:2], 0)
	c.play(c.bob, matchIDs[2])
	startNATS(t, address)
	c.play(c.bob, matchIDs[3])
	phone.wantEachTold(matchIDs, 0)
}

// addReplica runs another notify on a server's store, NATS and clock.
func addReplica(t *testing.T, s *servertest.Server) {
	log := slog.New(slog.DiscardHandler)
	others := []string{s.Addresses.Cluster}
	node, err := rpc.NewNode(rpc.Config{
		Secret: s.Config.Cluster.Secret, Addresses: map[string][]string{identity.Rules: others, identity.Lobby: others, identity.Scoring: others}, Telemetry: &telemetry.Telemetry{}, Log: log,
	})
	check(t, err)
	events, err := bus.Connect(identity.Notify, bus.Config{URL: s.Config.NATS.URL}, log)
	check(t, err)
	env := platform.NewEnv(platform.Resources{
		Name: identity.Notify, Log: log, Clock: s.Clock, Bus: events, Public: node.Public(), Internal: node.Internal(),
		Dial: func(service string) grpc.ClientConnInterface { return node.Dial(identity.Notify, service) },
		OpenDB: func(ctx context.Context, migrations ...sqldb.Migrations) (*sqldb.DB, error) {
			if s.Config.DatabaseURL != "" {
				return sqldb.OpenPostgres(ctx, s.Config.DatabaseURL, identity.Notify, migrations...)
			}
			return sqldb.OpenSQLite(ctx, server.StorePath(s.Config.DataDir, identity.Notify), migrations...)
		},
	})
	t.Cleanup(func() {
		check(t, env.Stop())
		node.Close()
		events.Close()
	})
	check(t, notify.Start(t.Context(), env, s.Config.Notify))
}

func TestReplicasSendEachTurnAndEachResultOnce(t *testing.T) {
	address := freeport.Address()
	startNATS(t, address)
	s, c := start(t, func(config *server.Config) {
		config.NATS.URL, config.Cluster = "nats://"+address, server.Cluster{Secret: "only for this one test", Listen: freeport.Address()}
	})
	s.Clock.Tick()
	addReplica(t, s)
	addReplica(t, s)
	matchIDs := c.games(8)
	phone, laptop := c.device(nil).subscribe(c.ann), c.device(nil).subscribe(c.ann)
	for _, id := range matchIDs {
		c.play(c.bob, id)
	}
	phone.wantEachTold(matchIDs, 0)
	laptop.wantEachTold(matchIDs, 0)

	ladder := newReceiver(s, c, &lobbyv1.AddWebhookRequest{Name: "ladder"})
	for _, id := range matchIDs {
		c.resign(id)
	}
	ladder.want("1 2 3 4 5 6 7 8")
}

func TestAServerWorksWithoutNotifyAndCatchesUpOnceItHasIt(t *testing.T) {
	s, c := start(t, func(config *server.Config) {
		config.Services = []string{"rules", "scoring", "lobby", "bots", "gateway"}
	})
	if status, err := c.Notify.GetStatus(t.Context(), &notifyv1.GetStatusRequest{}); err != nil || status.Enabled {
		t.Errorf("the status is %v: %v", status, err)
	}
	_, err := c.Notify.AddPushSubscription(c.ann.Ctx, c.device(nil).request)
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "NOTICES_OFF")
	_, err = c.Admin.ListWebhooks(s.Operator(), &lobbyv1.ListWebhooksRequest{})
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "NOTICES_OFF")
	_, err = c.Accounts.ExportAccount(c.ann.Ctx, &lobbyv1.ExportAccountRequest{})
	check(t, err)
	waiting, ended := c.game(slow), c.game(slow)
	c.play(c.bob, waiting)
	_, err = c.Matches.Resign(c.bob.Ctx, &rulesv1.ResignRequest{MatchId: ended})
	check(t, err)

	restored := func() *club {
		file, dir := filepath.Join(t.TempDir(), "backup.zip"), t.TempDir()
		check(t, backup.Write(t.Context(), backup.Place{DataDir: s.Config.DataDir, DatabaseURL: s.Config.DatabaseURL}, file))
		check(t, backup.Restore(t.Context(), file, backup.Place{DataDir: dir}))
		other := *c
		other.Clients = servertest.Start(t, func(config *server.Config) { config.DataDir, config.DatabaseURL = dir, "" }).Clients
		return &other
	}
	restored().awaitNotices(c.ann, notice.YourTurn, 1)

	s.Config.Services = nil
	s.Restart()
	c.awaitNotices(c.ann, notice.YourTurn, 1)
	if s.Clock.Tick(); len(c.notices(c.ann, notice.GameEnded)) > 0 {
		t.Error("a game from before was told")
	}
	if c.device(nil).subscribe(c.ann); len(restored().subscriptions(c.ann)) != 1 {
		t.Error("a backup lacks the subscriptions")
	}
}
