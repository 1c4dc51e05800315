package lobby_test

import (
	"context"
	"errors"
	"fmt"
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
	"github.com/otys-online/otys/internal/testkit/testclock"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/lobby/internal/api"
	"github.com/otys-online/otys/services/lobby/internal/api/queue"
	"github.com/otys-online/otys/services/lobby/internal/api/tables"
	"github.com/otys-online/otys/services/lobby/internal/api/talk"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/ticket"
	"github.com/otys-online/otys/services/lobby/internal/quota"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// These tests need faults that a whole server cannot be told to have. They run replicas on one real store, with no
// NATS and no scoring, and with a stand-in for rules that fails on demand.

type faultyRules struct {
	grpc.ClientConnInterface
	mu sync.Mutex
	// failsFor has the accounts whose matches cannot be made.
	failsFor []string
	// connected has the bots that are connected, each with a capacity of one.
	connected []string
	matchIDs  []string
	results   []*rulesv1.MatchResult
}

func (r *faultyRules) Invoke(_ context.Context, _ string, request, reply any, _ ...grpc.CallOption) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch request := request.(type) {
	case *rulesv1.CreateMatchRequest:
		r.matchIDs = append(r.matchIDs, request.GetMatchId())
		if slices.Contains(r.failsFor, request.GetPlayers()[0].GetAccountId()) {
			return status.Error(codes.Internal, "the answer was lost")
		}
	case *rulesv1.CheckOptionsRequest:
		reply.(*rulesv1.CheckOptionsResponse).Options = request.GetOptions()
	case *rulesv1.ListResultsRequest:
		reply.(*rulesv1.ListResultsResponse).Results = r.results[request.GetAfterNumber():]
	case *rulesv1.GetMatchRequest:
		return status.Error(codes.NotFound, "there is no such match")
	case *rulesv1.ListConnectedBotsRequest:
		listed := reply.(*rulesv1.ListConnectedBotsResponse)
		for _, id := range request.GetAccountIds() {
			if slices.Contains(r.connected, id) {
				listed.Bots = append(listed.Bots, &rulesv1.ConnectedBot{AccountId: id, Capacity: 1})
			}
		}
	default:
		return status.Error(codes.Unavailable, "this service is away")
	}
	return nil
}

func (r *faultyRules) with(use func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	use()
}

type noNetwork struct{}

func (noNetwork) Dial(string, string) (net.Conn, error) {
	return nil, errors.New("there is no network")
}

type lobbyCluster struct {
	t         *testing.T
	clock     *testclock.Clock
	rules     faultyRules
	path, url string
}

func newLobbyCluster(t *testing.T) *lobbyCluster {
	t.Parallel()
	return &lobbyCluster{t: t, clock: testclock.New(), path: filepath.Join(t.TempDir(), "lobby.db"), url: servertest.Database(t)}
}

func (c *lobbyCluster) openDB(ctx context.Context, migrations ...sqldb.Migrations) (*sqldb.DB, error) {
	if c.url != "" {
		return sqldb.OpenPostgres(ctx, c.url, identity.Lobby, migrations...)
	}
	return sqldb.OpenSQLite(ctx, c.path, migrations...)
}

type lobbyReplica struct {
	*tables.Service
	queue *queue.Service
	talk  *talk.Service
	// shared lets a test start another area.
	shared api.Shared
	t      *testing.T
	db     *sqldb.DB
	stop   func()
}

func (c *lobbyCluster) replica() *lobbyReplica {
	log := slog.New(slog.DiscardHandler)
	conn := must(bus.Connect(identity.Lobby, bus.Config{Options: []nats.Option{nats.SetCustomDialer(noNetwork{})}}, log))
	env := platform.NewEnv(platform.Resources{
		Name: identity.Lobby, Log: log, Clock: c.clock, Bus: conn, OpenDB: c.openDB,
		Dial: func(string) grpc.ClientConnInterface { return &c.rules },
	})
	stop := sync.OnceFunc(func() {
		equal(c.t, "stopping", env.Stop(), nil)
		conn.Close()
	})
	c.t.Cleanup(stop)
	db, events, err := env.OpenStore(c.t.Context(), store.Migrations)
	if err != nil {
		c.t.Fatal(err)
	}
	shared := api.Shared{Env: env, DB: db, Events: events, Limiter: quota.New(env, db, true), Hub: watch.NewHub(env)}
	talkService := talk.Start(shared, false)
	r := &lobbyReplica{Service: must(tables.Start(shared, talkService)), talk: talkService, shared: shared, t: c.t, db: db, stop: stop}
	r.queue = queue.Start(shared, r.Service)
	return r
}

// addAccounts stores accounts whose names are their ids.
func (r *lobbyReplica) addAccounts(kind rulesv1.AccountKind, accountIDs ...string) {
	var rows [][]any
	for _, id := range accountIDs {
		rows = append(rows, []any{id, id, id, int64(kind), "", 1, 1})
	}
	equal(r.t, "adding accounts", r.db.Tx(r.t.Context(), func(tx *sqldb.Tx) error {
		return tx.Insert(r.t.Context(), "accounts (id, name, name_key, kind, author_id, created_at, used_at)", rows, "")
	}), nil)
}

func (r *lobbyReplica) as(accountID string) context.Context {
	return identity.With(r.t.Context(), identity.Caller{AccountID: accountID})
}

func (r *lobbyReplica) create(hostID string, request *lobbyv1.CreateTableRequest) *lobbyv1.Table {
	return must(r.CreateTable(r.as(hostID), request)).GetTable()
}

func (r *lobbyReplica) table(id string) *lobbyv1.Table {
	return must(r.GetTable(r.t.Context(), &lobbyv1.GetTableRequest{TableId: id})).GetTable()
}

func (r *lobbyReplica) ticket(accountID string) *lobbyv1.Ticket {
	return must(r.queue.GetTicket(r.as(accountID), &lobbyv1.GetTicketRequest{})).GetTicket()
}

func numbered(prefix string, count int) (accountIDs []string) {
	for i := range count {
		accountIDs = append(accountIDs, fmt.Sprint(prefix, i))
	}
	return accountIDs
}

func TestATableGetsOneMatchThoughTheLobbyStopsHalfWayAndOthersKeepFailing(t *testing.T) {
	c := newLobbyCluster(t)
	c.rules.failsFor = []string{"ada", "unlucky"}
	first := c.replica()
	first.addAccounts(account.Guest, "ada", "unlucky")
	againstEasy := &lobbyv1.CreateTableRequest{Players: 2, Bots: []string{"easy"}}
	var stuck []string
	for range 5 {
		stuck = append(stuck, first.create("unlucky", againstEasy).GetId())
	}
	c.clock.Advance(time.Second)
	created := first.create("ada", againstEasy)
	equal(t, "the table before rules confirms its match", fmt.Sprint(created.GetState(), created.GetMatchId()), "TABLE_STATE_STARTING")
	first.stop()

	c.rules.with(func() { c.rules.failsFor = []string{"unlucky"} })
	second := c.replica()
	c.replica()
	c.clock.Tick()
	started := second.table(created.GetId())
	equal(t, "the table", started.GetState(), playing)
	equal(t, "a table that keeps failing", second.table(stuck[0]).GetState(), lobbyv1.TableState_TABLE_STATE_STARTING)
	c.rules.with(func() {
		asked := slices.Compact(slices.Sorted(slices.Values(c.rules.matchIDs)))
		equal(t, "the matches that rules was asked for", fmt.Sprint(len(asked), slices.Contains(asked, started.GetMatchId())), "6 true")
	})
}

// sentTables is the server's end of a WatchTable stream.
type sentTables struct {
	grpc.ServerStream
	ctx  context.Context
	sent chan *lobbyv1.Table
}

func (s sentTables) Context() context.Context { return s.ctx }

func (s sentTables) Send(reply *lobbyv1.WatchTableResponse) error {
	s.sent <- reply.GetTable()
	return nil
}

func TestAReplicaNoticesAnothersChangeWithoutNATS(t *testing.T) {
	c := newLobbyCluster(t)
	here, there := c.replica(), c.replica()
	there.addAccounts(account.Guest, "ada", "bo")
	tableID := there.create("ada", liveTable(2)).GetId()
	stream := sentTables{ctx: t.Context(), sent: make(chan *lobbyv1.Table, 10)}
	go here.WatchTable(&lobbyv1.WatchTableRequest{TableId: tableID}, stream) //nolint:errcheck // It ends with the test.
	equal(t, "the table at first", (<-stream.sent).GetState(), open)

	must(there.JoinTable(there.as("bo"), &lobbyv1.JoinTableRequest{TableId: tableID}))
	c.clock.Advance(time.Second)
	for shown := <-stream.sent; shown.GetState() != playing; {
		shown = <-stream.sent
	}
}

func TestOfAPersonsOffersThatAreTakenAtOnceOnTwoReplicasOneBegins(t *testing.T) {
	c := newLobbyCluster(t)
	replicas, rivals := []*lobbyReplica{c.replica(), c.replica()}, numbered("rival", 7)
	r := replicas[0]
	r.addAccounts(account.Guest, append(numbered("rival", 7), "ada")...)
	var offers []string
	for range 6 {
		offers = append(offers, r.create("ada", liveTable(2)).GetId())
	}
	must(r.queue.JoinQueue(r.as("ada"), duel()))
	race(len(rivals), func(i int) (err error) {
		if r := replicas[i%2]; i < len(offers) {
			_, err = r.JoinTable(r.as(rivals[i]), &lobbyv1.JoinTableRequest{TableId: offers[i]})
		} else {
			_, err = r.queue.JoinQueue(r.as(rivals[i]), duel())
		}
		return err
	})
	c.clock.Tick()
	c.rules.with(func() { equal(t, "the matches", len(slices.Compact(c.rules.matchIDs)), 1) })
}

func TestATournamentsGameWaitsForABusyBotAndWithdrawsOffers(t *testing.T) {
	c := newLobbyCluster(t)
	c.rules.connected = []string{"kelp"}
	r := c.replica()
	r.addAccounts(account.Guest, "ada", "bo")
	r.addAccounts(account.RemoteBot, "kelp")
	againstKelp := &lobbyv1.CreateTableRequest{Players: 2, Bots: []string{"kelp"}}
	running, offer := r.create("bo", againstKelp), r.create("ada", liveTable(2))
	begin := func() bool { return must(r.BeginGame(t.Context(), "cup-match", []string{"ada", "kelp"}, liveClock)) }
	equal(t, "whether the game begins while the bot plays another", begin(), false)
	equal(t, "the offer meanwhile", r.table(offer.GetId()).GetState(), open)

	c.rules.with(func() {
		c.rules.results = []*rulesv1.MatchResult{{Number: 1, Info: &rulesv1.MatchInfo{MatchId: running.GetMatchId()}}}
	})
	site{t: t}.refused("BOT_BUSY")(r.CreateTable(r.as("bo"), againstKelp))
	equal(t, "whether it begins now", begin(), true)
	equal(t, "whether it begins on a retry", begin(), true)
	equal(t, "the offer", r.table(offer.GetId()).GetState(), closed)

	c.clock.Advance(3 * time.Minute)
	equal(t, "a table, since the tournament's match was never made", r.create("bo", againstKelp).GetState(), playing)
}

func TestTicketsPastTheThousandthArePaired(t *testing.T) {
	c := newLobbyCluster(t)
	c.rules.connected = []string{"z-bot0", "z-bot1"}
	r := c.replica()
	r.addAccounts(account.RemoteBot, "z-bot0", "z-bot1")
	r.addAccounts(account.Guest, "z-person0", "z-person1")
	equal(t, "filling the queue", r.db.Tx(t.Context(), func(tx *sqldb.Tx) (err error) {
		// These cannot play now, and come first both by their ids and by when they were seen.
		for i, id := range numbered("absent", 2200) {
			preferences := must(ticket.NewPreferences(ticket.Pool{Bots: i%2 == 0}, nil, i%2 == 0))
			err = errors.Join(err, store.SaveTicket(t.Context(), tx, ticket.Ticket{
				Preferences: preferences, AccountID: id, State: waiting, Away: i%2 == 1, Joined: c.clock.Now(), Seen: c.clock.Now().Add(time.Second),
			}))
		}
		return err
	}), nil)
	for _, pair := range [][]string{numbered("z-bot", 2), numbered("z-person", 2)} {
		for _, id := range pair {
			must(r.queue.JoinQueue(r.as(id), duel()))
		}
		c.clock.Tick()
		equal(t, pair[0]+"'s ticket", r.ticket(pair[0]).GetState(), matched)
		equal(t, "the match", r.ticket(pair[0]).GetMatchId(), r.ticket(pair[1]).GetMatchId())
	}
}
