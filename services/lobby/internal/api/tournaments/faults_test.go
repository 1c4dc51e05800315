package tournaments_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/internal/testkit/testclock"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/internal/sqldb/sqltest"
	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/lobby/internal/api"
	"github.com/otys-online/otys/services/lobby/internal/api/tables"
	"github.com/otys-online/otys/services/lobby/internal/api/talk"
	"github.com/otys-online/otys/services/lobby/internal/api/tournaments"
	"github.com/otys-online/otys/services/lobby/internal/api/trophies"
	"github.com/otys-online/otys/services/lobby/internal/quota"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// These tests need faults that a whole server cannot be told to have. They run replicas of the lobby on one real
// store, without NATS, and with a fake rules service. The store starts as the first release wrote it.

var errAway = status.Error(codes.Unavailable, "rules is away")

type fakeRules struct {
	grpc.ClientConnInterface
	mu sync.Mutex
	// states has "running" or "aborted" for each match that exists.
	states   map[string]string
	resigned []string
	// before and after may fail a call before or after it has had its effect.
	before, after func(request any) error
}

func (r *fakeRules) Invoke(_ context.Context, _ string, request, reply any, _ ...grpc.CallOption) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.before != nil {
		if err := r.before(request); err != nil {
			return err
		}
	}
	switch request := request.(type) {
	case *rulesv1.CreateMatchRequest:
		if r.states[request.GetMatchId()] == "" {
			r.states[request.GetMatchId()] = "running"
		}
		proto.Merge(reply.(proto.Message), &rulesv1.CreateMatchResponse{Info: &rulesv1.MatchInfo{Players: request.GetPlayers()}})
	case *rulesv1.AbortMatchRequest:
		if r.states[request.GetMatchId()] == "" {
			return status.Error(codes.NotFound, "no such match")
		}
		r.states[request.GetMatchId()] = "aborted"
	case *rulesv1.WithdrawPlayerRequest:
		r.resigned = append(r.resigned, request.GetAccountId())
	}
	if r.after != nil {
		return r.after(request)
	}
	return nil
}

// do runs work while no call is in progress.
func (r *fakeRules) do(work func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	work()
}

func failing[Request any](request any) error {
	if _, is := request.(Request); is {
		return errAway
	}
	return nil
}

type noNetwork struct{}

func (noNetwork) Dial(string, string) (net.Conn, error) {
	return nil, errors.New("there is no network")
}

type cluster struct {
	t     *testing.T
	clock *testclock.Clock
	rules fakeRules
	open  sqltest.Opener
	db    *sqldb.DB
	// trophies is that of the latest replica.
	trophies *trophies.Service
	// operator makes calls as the operator.
	operator context.Context
}

// newCluster has the tournaments "one" and "two". In each, round 1 of 2 is drawn as a against b and c against d,
// and its matches, such as "one-1", are yet to be made. The finished "old" has a result.
func newCluster(t *testing.T) *cluster {
	c := &cluster{t: t, clock: testclock.New(), open: sqltest.New(t), operator: identity.With(t.Context(), identity.Caller{Operator: true})}
	c.rules.states = map[string]string{}
	released := store.Migrations
	released.Through = 2
	c.db = c.open.Open(t, released)
	chosen, err := proto.Marshal(&settings{Name: "open", TableSize: 2, Rounds: 2, MaxEntrants: 4})
	c.must(chosen, err)
	for _, id := range []string{"a", "b", "c", "d"} {
		c.exec("INSERT INTO accounts (id, name, name_key, kind, author_id, created_at, used_at) VALUES ($1, $1, $1, 1, '', 0, 0)", id)
	}
	for _, id := range []string{"one", "two", "old"} {
		c.exec("INSERT INTO tournaments VALUES ($1, '', NULL, $2, '', 0, 1, 2, 1, 2, 4, NULL, 'null', 0)", id, chosen)
		c.exec("INSERT INTO tournament_entrants SELECT $1, id, FALSE FROM accounts", id)
		for i, seats := range []string{`["a","b"]`, `["c","d"]`} {
			c.exec("INSERT INTO tournament_tables VALUES ($1, 1, $2, $3, 'null', '', $4, FALSE, FALSE, FALSE)", id, i+1, seats, fmt.Sprint(id, "-", i+1))
		}
	}
	c.exec("UPDATE tournaments SET state = 4, due_at = NULL WHERE id = 'old'")
	c.exec("UPDATE tournament_tables SET places = '[2,1]', started = TRUE, finished = TRUE WHERE tournament_id = 'old'")
	return c
}

func (c *cluster) must(_ any, err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *cluster) exec(statement string, args ...any) {
	c.t.Helper()
	c.must(c.db.Exec(c.t.Context(), statement, args...))
}

// replica starts a lobby, and returns when it has done what was due.
func (c *cluster) replica() (service *tournaments.Service, stop func()) {
	log := slog.New(slog.DiscardHandler)
	conn, err := bus.Connect(identity.Lobby, bus.Config{Options: []nats.Option{nats.SetCustomDialer(noNetwork{})}}, log)
	c.must(conn, err)
	env := platform.NewEnv(platform.Resources{
		Name: identity.Lobby, Log: log, Clock: c.clock, Bus: conn, OpenDB: c.open,
		Dial: func(string) grpc.ClientConnInterface { return &c.rules },
	})
	stop = sync.OnceFunc(func() {
		c.must(nil, env.Stop())
		conn.Close()
	})
	c.t.Cleanup(stop)
	db, events, err := env.OpenStore(c.t.Context(), store.Migrations)
	c.must(db, err)
	shared := api.Shared{Env: env, DB: db, Events: events, Limiter: quota.New(env, db, true), Hub: watch.NewHub(env)}
	tableService, err := tables.Start(shared, talk.Start(shared, false))
	c.must(tableService, err)
	service, c.trophies = tournaments.Start(shared, tableService), trophies.Start(shared)
	c.clock.Tick()
	return service, stop
}

func (c *cluster) get(lobby *tournaments.Service, id string) *details {
	c.t.Helper()
	reply, err := lobby.GetTournament(c.operator, &lobbyv1.GetTournamentRequest{TournamentId: id})
	c.must(reply, err)
	return reply.GetDetails()
}

func (c *cluster) correct(lobby *tournaments.Service, table int32) {
	c.t.Helper()
	c.must(lobby.CorrectResult(c.operator, &lobbyv1.CorrectResultRequest{TournamentId: "one", Round: 1, Table: table, Places: []int32{1, 2}}))
}

func (c *cluster) wantMatches(want map[string]string) {
	c.t.Helper()
	c.rules.do(func() {
		for id, state := range want {
			if got := c.rules.states[id]; got != state {
				c.t.Errorf("match %s is %q, want %q", id, got, state)
			}
		}
	})
}

func TestReleasedTournamentsOpen(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	lobby, _ := c.replica()
	if old := c.get(lobby, "old"); outcome(allTables(old)[0]) != "0, 1" || old.GetStandings()[0].GetUnconfirmed() || old.GetTournament().GetVersion() != 1 {
		t.Errorf("the finished tournament is %v", old)
	}
	if one := c.get(lobby, "one"); allTables(one)[0].GetMatchId() != "one-1" || !one.GetStandings()[0].GetUnconfirmed() {
		t.Errorf("the running tournament is %v", one)
	}
	c.clock.Advance(time.Minute)
	for id, want := range map[string]int{"a": 0, "b": 1, "c": 0, "d": 1} {
		won, err := c.trophies.ListTrophies(t.Context(), &lobbyv1.ListTrophiesRequest{AccountId: id})
		if c.must(won, err); len(won.GetTrophies()) != want || want > 0 && won.GetTrophies()[0].GetRank() != 1 {
			t.Errorf("the trophies of %s are %v", id, won)
		}
	}
}

func TestOneFailingMatchBlocksNoOther(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	c.rules.before = func(request any) error {
		if create, is := request.(*rulesv1.CreateMatchRequest); is && create.GetMatchId() == "one-1" {
			return errAway
		}
		return nil
	}
	lobby, _ := c.replica()
	c.wantMatches(map[string]string{"one-1": "", "one-2": "running", "two-1": "running", "two-2": "running"})
	if shown := allTables(c.get(lobby, "one")); shown[0].GetMatchId() != "" || shown[1].GetMatchId() != "one-2" {
		t.Errorf("the tables are %v", shown)
	}
	c.rules.do(func() { c.rules.before = nil })
	c.clock.Advance(2 * time.Second)
	c.wantMatches(map[string]string{"one-1": "running"})
}

func TestACorrectedGameIsAbortedAlthoughTheLobbyDiesHalfWay(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	lobby, stop := c.replica()
	c.rules.do(func() { c.rules.before = failing[*rulesv1.AbortMatchRequest] })
	c.correct(lobby, 1)
	c.correct(lobby, 2)
	if round := c.get(lobby, "one").GetTournament().GetCurrentRound(); round != 1 {
		t.Errorf("round %d began while the corrected games still ran", round)
	}
	stop()

	c.rules.do(func() { c.rules.before = nil })
	c.clock.Advance(time.Hour)
	lobby, _ = c.replica()
	c.wantMatches(map[string]string{"one-1": "aborted", "one-2": "aborted", "two-1": "running"})
	if round := c.get(lobby, "one").GetTournament().GetCurrentRound(); round != 2 {
		t.Errorf("after the aborts it is round %d", round)
	}
}

func TestACorrectedGameIsAbortedAlthoughItsStartWasNeverConfirmed(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	c.rules.after = failing[*rulesv1.CreateMatchRequest]
	lobby, _ := c.replica()
	c.correct(lobby, 1)
	c.wantMatches(map[string]string{"one-1": "aborted"})

	// This time the request to make the match arrives after the one to abort it.
	c.rules.do(func() {
		c.rules.before = failing[*rulesv1.CreateMatchRequest]
		delete(c.rules.states, "one-2")
	})
	c.correct(lobby, 2)
	c.rules.do(func() { c.rules.states["one-2"] = "running" })
	c.clock.Advance(2 * time.Second)
	c.wantMatches(map[string]string{"one-2": "aborted"})
}

func TestABanIsHeededWhileItsWithdrawalsLag(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	c.exec("UPDATE accounts SET banned = TRUE WHERE id = 'a'")
	c.rules.after = func(request any) (err error) {
		if _, is := request.(*rulesv1.CreateMatchRequest); is {
			_, err = c.db.Exec(t.Context(), "UPDATE accounts SET banned = TRUE WHERE id = 'c'")
		}
		return err
	}
	lobby, _ := c.replica()
	c.wantMatches(map[string]string{"one-1": "", "two-1": ""})
	if got := outcome(allTables(c.get(lobby, "one"))[0]); got != "no-show, 1" {
		t.Errorf("the banned entrant's table scores %s", got)
	}
	c.rules.do(func() {
		if len(c.rules.resigned) == 0 || c.rules.resigned[0] != "c" {
			t.Errorf("c was banned while its match was made, and %v resigned", c.rules.resigned)
		}
	})
}

// myStream passes on what WatchMyTournaments sends.
type myStream struct {
	grpc.ServerStream
	ctx  context.Context
	sent chan *lobbyv1.WatchMyTournamentsResponse
}

func (s myStream) Context() context.Context { return s.ctx }

func (s myStream) Send(mine *lobbyv1.WatchMyTournamentsResponse) error {
	s.sent <- mine
	return nil
}

func TestAStreamLearnsOfAnotherReplicasChangesWithoutNATS(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	writer, _ := c.replica()
	reader, _ := c.replica()
	ctx, cancel := context.WithTimeout(identity.With(t.Context(), identity.Caller{AccountID: "a"}), patience)
	stream := myStream{ctx: ctx, sent: make(chan *lobbyv1.WatchMyTournamentsResponse, 10)}
	var watching sync.WaitGroup
	watching.Go(func() {
		defer close(stream.sent)
		_ = reader.WatchMyTournaments(nil, stream)
	})
	defer watching.Wait()
	defer cancel()
	wantNext := func(games, invitations int) {
		t.Helper()
		if mine := <-stream.sent; mine == nil || len(mine.GetGames()) != games || len(mine.GetInvitations()) != invitations {
			t.Fatalf("got %v, want %d games and %d invitations", mine, games, invitations)
		}
	}
	wantNext(2, 2)
	c.correct(writer, 1)
	c.clock.Tick()
	wantNext(1, 2)

	// A change whose entry in the log is gone before the replica looks.
	c.exec("UPDATE tournament_entrants SET unconfirmed = FALSE")
	c.exec("DELETE FROM tournament_changes")
	c.clock.Tick()
	wantNext(1, 0)
}

func TestARoundOfByesIsNotWaitedFor(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	chosen, err := proto.Marshal(&settings{Name: "open", TableSize: 2, Format: roundRobin})
	c.must(chosen, err)
	c.exec(`UPDATE tournaments SET settings = $1, state = 3, schedule = '[[["a","c"]],[["a","d"]]]' WHERE id = 'old'`, chosen)
	c.exec("UPDATE tournament_entrants SET withdrawn = TRUE WHERE tournament_id = 'old' AND account_id IN ('c', 'd')")
	lobby, _ := c.replica()
	resumed, err := lobby.PauseTournament(c.operator, &lobbyv1.PauseTournamentRequest{TournamentId: "old"})
	if err != nil || !isFinished(resumed.GetDetails()) || len(resumed.GetDetails().GetRounds()) != 3 {
		t.Errorf("after resuming, the tournament is %v: %v", resumed, err)
	}
}
