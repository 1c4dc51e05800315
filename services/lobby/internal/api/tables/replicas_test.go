package tables_test

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/clock"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/api/tables"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/live"
	"github.com/otys-online/otys/services/lobby/internal/quota"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// These tests need faults that a whole server cannot be told to have. They run replicas on one real store, with no
// NATS and no scoring, and with a stand-in for rules that fails on demand.

// faultyRules notes each match that it is asked for, and then gives the answer that it is told to.
type faultyRules struct {
	grpc.ClientConnInterface
	mu       sync.Mutex
	answer   error
	matchIDs []string
}

func (r *faultyRules) Invoke(_ context.Context, _ string, request, _ any, _ ...grpc.CallOption) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch request := request.(type) {
	case *rulesv1.CreateMatchRequest:
		r.matchIDs = append(r.matchIDs, request.GetMatchId())
		return r.answer
	case *rulesv1.CheckOptionsRequest, *rulesv1.ListResultsRequest:
		return nil
	default:
		return status.Error(codes.Unavailable, "this service is away")
	}
}

func (r *faultyRules) answerWith(err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.answer = err
}

func (r *faultyRules) askedFor() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Compact(slices.Clone(r.matchIDs))
}

type noNetwork struct{}

func (noNetwork) Dial(string, string) (net.Conn, error) {
	return nil, errors.New("there is no network")
}

type cluster struct {
	t     *testing.T
	rules faultyRules
	path  string
	url   string
}

func newCluster(t *testing.T) *cluster {
	return &cluster{t: t, path: filepath.Join(t.TempDir(), "lobby.db"), url: servertest.Database(t)}
}

func check[T any](t *testing.T) func(T, error) T {
	return func(value T, err error) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

type replica struct {
	*tables.Service
	t     *testing.T
	db    *sqldb.DB
	store accounts.Store
	hub   *live.Hub
	stop  func()
}

func (c *cluster) replica() *replica {
	log := slog.New(slog.DiscardHandler)
	conn := check[*bus.Conn](c.t)(bus.Connect(identity.Lobby, bus.Config{Options: []nats.Option{nats.SetCustomDialer(noNetwork{})}}, log))
	env := platform.NewEnv(platform.Resources{
		Name: identity.Lobby, Log: log, Clock: clock.System{}, Bus: conn,
		Dial: func(string) grpc.ClientConnInterface { return &c.rules },
		OpenDB: func(ctx context.Context, migrations ...sqldb.Migrations) (*sqldb.DB, error) {
			if c.url != "" {
				return sqldb.OpenPostgres(ctx, c.url, identity.Lobby, migrations...)
			}
			return sqldb.OpenSQLite(ctx, c.path, migrations...)
		},
	})
	stop := sync.OnceFunc(func() {
		if err := env.Stop(); err != nil {
			c.t.Error(err)
		}
		conn.Close()
	})
	c.t.Cleanup(stop)
	db, events, err := env.OpenStore(c.t.Context(), store.Migrations)
	if err != nil {
		c.t.Fatal(err)
	}
	r := &replica{t: c.t, db: db, store: accounts.Store{Events: events, Now: time.Now}, hub: &live.Hub{}, stop: stop}
	r.Service = check[*tables.Service](c.t)(tables.Start(api.Shared{Env: env, DB: db, Events: events, Limiter: quota.New(env, db, true)}))
	return r
}

func (r *replica) guest() context.Context {
	var account account.Account
	if err := r.db.Tx(r.t.Context(), func(tx *sqldb.Tx) (err error) {
		account, err = r.store.Create(r.t.Context(), tx, "", "")
		return err
	}); err != nil {
		r.t.Fatal(err)
	}
	return identity.With(r.t.Context(), identity.Caller{AccountID: account.ID})
}

func (r *replica) create(bots ...string) *lobbyv1.Table {
	return check[*lobbyv1.CreateTableResponse](r.t)(r.CreateTable(r.guest(), &lobbyv1.CreateTableRequest{Players: 2, Bots: bots})).GetTable()
}

func (r *replica) table(id string) *lobbyv1.Table {
	return check[*lobbyv1.GetTableResponse](r.t)(r.GetTable(r.t.Context(), &lobbyv1.GetTableRequest{TableId: id})).GetTable()
}

func TestATableGetsOneMatchThoughTheLobbyStopsHalfWay(t *testing.T) {
	c := newCluster(t)
	c.rules.answerWith(status.Error(codes.Unavailable, "the answer was lost"))
	first := c.replica()
	created := first.create("easy")
	if created.GetState() != lobbyv1.TableState_TABLE_STATE_STARTING || created.GetMatchId() != "" {
		t.Fatalf("before rules confirms the match, the table is %v", created)
	}
	first.stop()

	c.rules.answerWith(nil)
	second := c.replica()
	c.replica()
	var started *lobbyv1.Table
	servertest.Eventually(t, "the match is confirmed", func() bool {
		started = second.table(created.GetId())
		return started.State == lobbyv1.TableState_TABLE_STATE_PLAYING
	})
	if asked := c.rules.askedFor(); !slices.Equal(asked, []string{started.MatchId}) {
		t.Errorf("the table has the match %s, and rules was asked for %v", started.MatchId, asked)
	}
}

func TestAReplicaNoticesAnothersChangeWithoutNATS(t *testing.T) {
	c := newCluster(t)
	here, there := c.replica(), c.replica()
	tableID := there.create().GetId()

	// This stream never refreshes by itself, so only the replica's poll can wake it.
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	looks := 0
	err := live.Follow(ctx, here.Hub(), time.Hour, func() (live.Sight[*lobbyv1.Table], error) {
		seen := here.table(tableID)
		// The second look is the one that every new stream takes once it has its topics.
		if looks++; looks == 2 {
			check[*lobbyv1.JoinTableResponse](t)(there.JoinTable(there.guest(), &lobbyv1.JoinTableRequest{TableId: tableID}))
		}
		return live.Sight[*lobbyv1.Table]{Message: seen, Topics: []string{tableID}, Last: seen.State == lobbyv1.TableState_TABLE_STATE_PLAYING}, nil
	}, func(*lobbyv1.Table) error { return nil })
	if err != nil {
		t.Errorf("the stream never saw the match begin: %v", err)
	}
}
