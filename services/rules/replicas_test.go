package rules_test

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/test/bufconn"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/otys-online/otys/internal/testkit/servertest"
	"github.com/otys-online/otys/internal/testkit/testclock"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/sqldb/sqltest"
	"github.com/otys-online/otys/services/rules"
)

// fleet is copies of the rules service alone, on one store and one NATS.
type fleet struct {
	t     testing.TB
	store sqltest.Opener
	nats  *bus.Embedded
	clock *testclock.Clock
}

func newFleet(t testing.TB) *fleet {
	f := &fleet{t: t, store: sqltest.New(t), clock: testclock.New()}
	f.startNATS()
	return f
}

func (f *fleet) startNATS() {
	f.nats = must(bus.StartEmbedded(f.t.Context(), bus.EmbeddedConfig{Dir: f.t.TempDir()}, slog.New(slog.DiscardHandler)))(f.t)
	f.t.Cleanup(f.nats.Stop)
}

// replica is one copy. It notes its services, to serve them anew for each caller that a test names.
type replica struct {
	t        testing.TB
	services map[*grpc.ServiceDesc]any
	stop     func()
}

func (r *replica) RegisterService(description *grpc.ServiceDesc, service any) {
	r.services[description] = service
}

func (f *fleet) start() *replica {
	log, config := slog.New(slog.DiscardHandler), f.nats.Config()
	config.Options = append(config.Options, nats.NoEcho())
	conn := must(bus.Connect(identity.Rules, config, log))(f.t)
	r := &replica{t: f.t, services: map[*grpc.ServiceDesc]any{}}
	env := platform.NewEnv(platform.Resources{
		Name: identity.Rules, Log: log, Clock: f.clock, Bus: conn, Public: r, Internal: r, OpenDB: f.store,
		PlayersCanReach: func() bool { return true },
	})
	r.stop = sync.OnceFunc(func() {
		must(0, env.Stop())(f.t)
		conn.Close()
	})
	f.t.Cleanup(r.stop)
	must(0, rules.Start(f.t.Context(), env, rules.Config{SharedSQLite: os.Getenv("OTYS_TEST_DATABASE") == ""}))(f.t)
	return r
}

type callerStream struct {
	grpc.ServerStream
	caller identity.Caller
}

func (s callerStream) Context() context.Context {
	return identity.With(s.ServerStream.Context(), s.caller)
}

func (r *replica) dial(caller identity.Caller) *grpc.ClientConn {
	server := grpc.NewServer(grpc.WaitForHandlers(true),
		grpc.UnaryInterceptor(func(ctx context.Context, request any, _ *grpc.UnaryServerInfo, handle grpc.UnaryHandler) (any, error) {
			return handle(identity.With(ctx, caller), request)
		}),
		grpc.StreamInterceptor(func(service any, stream grpc.ServerStream, _ *grpc.StreamServerInfo, handle grpc.StreamHandler) error {
			return handle(service, callerStream{stream, caller})
		}))
	for description, service := range r.services {
		server.RegisterService(description, service)
	}
	listener := bufconn.Listen(1 << 16)
	go func() { _ = server.Serve(listener) }()
	conn := must(grpc.NewClient("passthrough:///rules", grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithContextDialer(func(ctx context.Context, _ string) (net.Conn, error) { return listener.DialContext(ctx) })))(r.t)
	r.t.Cleanup(func() {
		conn.Close()
		server.Stop()
	})
	return conn
}

func (r *replica) as(accountID string) rulesv1.MatchServiceClient {
	return rulesv1.NewMatchServiceClient(r.dial(identity.Caller{AccountID: accountID, Kind: rulesv1.AccountKind_ACCOUNT_KIND_BOT}))
}

func (r *replica) asLobby() rulesv1.InternalMatchServiceClient {
	return rulesv1.NewInternalMatchServiceClient(r.dial(identity.Caller{Service: identity.Lobby}))
}

// seated asks for a tournament's match, in which the players sit as they are given.
func seated(id string, control *rulesv1.TimeControl, accountIDs ...string) *rulesv1.CreateMatchRequest {
	request := &rulesv1.CreateMatchRequest{MatchId: id, TournamentId: "cup", Options: &rulesv1.MatchOptions{TimeControl: control}}
	for _, accountID := range accountIDs {
		request.Players = append(request.Players, &rulesv1.Player{AccountId: accountID})
	}
	return request
}

func playPlainly(t *testing.T, client rulesv1.MatchServiceClient, view *rulesv1.View) *rulesv1.View {
	t.Helper()
	return must(client.Play(t.Context(), &rulesv1.PlayRequest{MatchId: view.MatchId, Seq: view.Seq, Moves: []string{plainMove(view)}}))(t).View
}

func TestACacheNeverCausesARefusalOrAStaleView(t *testing.T) {
	t.Parallel()
	f := newFleet(t)
	replicas := []*replica{f.start(), f.start()}
	f.nats.Stop()
	first := must(replicas[0].asLobby().CreateMatch(t.Context(), seated("m", nil, "solo", "solo")))(t)
	wantEqual(t, "a repeated creation", must(replicas[1].asLobby().CreateMatch(t.Context(), seated("m", nil, "solo", "solo")))(t), first)

	clients := []rulesv1.MatchServiceClient{replicas[0].as("solo"), replicas[1].as("solo")}
	watcher := must(clients[1].WatchMatch(t.Context(), &rulesv1.WatchMatchRequest{MatchId: "m"}))(t)
	view := must(watcher.Recv())(t).View
	for i := range 20 {
		view = playPlainly(t, clients[i%2], view)
	}
	view = playPlainly(t, clients[0], view)
	wantEqual(t, "the other replica's view", must(clients[1].GetMatch(t.Context(), &rulesv1.GetMatchRequest{MatchId: "m"}))(t).View, view)

	f.clock.Tick()
	for seen := int32(0); seen < view.Version; {
		for _, entry := range must(watcher.Recv())(t).Entries {
			if seen++; entry.Version != seen {
				t.Fatalf("without NATS, entry %d came in place %d", entry.Version, seen)
			}
		}
	}
}

func TestEachDeadlineFiresOnceAndResultsHaveNoGaps(t *testing.T) {
	t.Parallel()
	const matches = 60
	f := newFleet(t)
	lobbies := []rulesv1.InternalMatchServiceClient{f.start().asLobby(), f.start().asLobby(), f.start().asLobby()}
	for i := range matches {
		must(lobbies[i%3].CreateMatch(t.Context(), seated(fmt.Sprint("m", i), tenMinutes(), "absent", "house-hard")))(t)
	}
	// An Advance runs the replicas' loops in turn, so several are needed to make them race.
	var ticks sync.WaitGroup
	for range 3 {
		ticks.Go(func() { f.clock.Advance(time.Hour) })
	}
	ticks.Wait()
	results := must(lobbies[0].ListResults(t.Context(), &rulesv1.ListResultsRequest{}))(t).Results
	if len(results) != matches {
		t.Errorf("%d of %d matches have ended", len(results), matches)
	}
	ended := map[string]bool{}
	for i, result := range results {
		// In a tournament a no-show loses, where elsewhere the match would be void.
		if result.Number != int64(i+1) || ended[result.Info.MatchId] || !slices.Equal(result.Result.Places, []int32{2, 1}) {
			t.Errorf("result %d is %v", i+1, result)
		}
		ended[result.Info.MatchId] = true
	}
}

func TestEventsThatADeadProcessNeverSentArePublished(t *testing.T) {
	t.Parallel()
	f := newFleet(t)
	doomed := f.start()
	f.nats.Stop()
	must(doomed.asLobby().CreateMatch(t.Context(), seated("m", nil, "first", "second")))(t)
	must(doomed.as("first").Play(t.Context(), &rulesv1.PlayRequest{MatchId: "m", Moves: []string{"key 1"}}))(t)
	must(doomed.as("first").Resign(t.Context(), &rulesv1.ResignRequest{MatchId: "m"}))(t)
	doomed.stop()

	f.startNATS()
	f.start()
	conn := must(nats.Connect("", f.nats.Config().Options...))(t)
	defer conn.Close()
	servertest.Eventually(t, "the dead process's rows are old enough, in real time, to be swept up", func() bool {
		f.clock.Tick()
		stream, err := must(jetstream.New(conn))(t).Stream(t.Context(), "OTYS")
		return err == nil && stream.CachedInfo().State.Msgs >= 4
	})
	events := must(must(jetstream.New(conn))(t).OrderedConsumer(t.Context(), "OTYS", jetstream.OrderedConsumerConfig{}))(t)
	var got []string
	for range 4 {
		event := must(events.Next(jetstream.FetchMaxWait(time.Minute)))(t)
		got = append(got, event.Subject()+" "+event.Headers().Get(nats.MsgIdHdr))
	}
	wantList(t, "the events", got,
		"otys.match.m.started.first m/0", "otys.match.m.changed.first m/1", "otys.match.m.changed.nobody m/2", "otys.match.m.finished m/finished")
}

func TestWorkersOnTwoReplicasShareTurnsAndOneTakesOverFromTheOther(t *testing.T) {
	t.Parallel()
	const matches = 40
	f := newFleet(t)
	here, there := f.start(), f.start()
	dying, die := context.WithCancel(t.Context())
	defer die()
	doomed := must(there.as("bot").WatchTurns(dying, &rulesv1.WatchTurnsRequest{Capacity: 7}))(t)
	must(doomed.Header())(t)
	survivor := must(here.as("bot").WatchTurns(t.Context(), &rulesv1.WatchTurnsRequest{Capacity: 7}))(t)
	must(survivor.Header())(t)

	lobby := there.asLobby()
	for i := range matches {
		must(lobby.CreateMatch(t.Context(), seated(fmt.Sprintf("m%02d", i), nil, "bot", "other")))(t)
	}
	wantEqual(t, "the connected bot", must(lobby.ListConnectedBots(t.Context(), &rulesv1.ListConnectedBotsRequest{}))(t).Bots[0],
		&rulesv1.ConnectedBot{AccountId: "bot", Workers: 2, Capacity: 14, Matches: matches})
	die()
	// The clock stands still, so nothing is taken over for being unanswered.
	servertest.Eventually(t, "the other replica sees the stream end", func() bool {
		return must(lobby.ListConnectedBots(t.Context(), &rulesv1.ListConnectedBotsRequest{}))(t).Bots[0].Workers == 1
	})
	f.clock.Tick()
	turns := map[string]bool{}
	for range matches {
		turns[must(survivor.Recv())(t).View.MatchId] = true
	}
	if len(turns) != matches {
		t.Errorf("the survivor got the turns of %d matches", len(turns))
	}
}

func TestAResumedWorkerGetsTheEndingsOfTheStreamThatItLost(t *testing.T) {
	t.Parallel()
	here := newFleet(t).start()
	// The server does not know that nobody reads this stream, which owns nearly every match.
	lost := must(here.as("bot").WatchTurns(t.Context(), &rulesv1.WatchTurnsRequest{Capacity: 1000}))(t)
	must(lost.Header())(t)
	end := func(id string) {
		must(here.asLobby().CreateMatch(t.Context(), seated(id, nil, "other", "bot")))(t)
		must(here.as("other").Resign(t.Context(), &rulesv1.ResignRequest{MatchId: id}))(t)
	}
	end("before")
	resumed := must(here.as("bot").WatchTurns(t.Context(), &rulesv1.WatchTurnsRequest{Capacity: 1, AfterResult: wrapperspb.Int64(0)}))(t)
	first := must(resumed.Recv())(t).View.MatchId
	end("after")
	wantList(t, "the endings", []string{first, must(resumed.Recv())(t).View.MatchId}, "before", "after")
}

func TestABusyAddedBotIsWaitedForByEveryReplicaButNotForEver(t *testing.T) {
	t.Parallel()
	const kraken = "house-krakenkrakenkrak"
	f := newFleet(t)
	here, there := f.start(), f.start()
	lobby, worker := here.asLobby(), there.as(kraken)
	must(lobby.CreateMatch(t.Context(), seated("last", nil, kraken, "ann")))(t)
	view := func(id string) *rulesv1.View {
		return must(worker.GetMatch(t.Context(), &rulesv1.GetMatchRequest{MatchId: id}))(t).View
	}
	const pace, longest = 22 * time.Second, 30*time.Second + 5*time.Minute
	for waited := pace; waited <= longest; waited += pace {
		id := fmt.Sprint("m", waited.Seconds())
		must(lobby.CreateMatch(t.Context(), seated(id, nil, kraken, "bo")))(t)
		f.clock.Advance(pace / 2)
		playPlainly(t, worker, view(id))
		f.clock.Advance(pace / 2)
		if last := view("last"); last.Seats[0].Replaced != (waited == longest) || last.Version > 1 {
			t.Fatalf("after %v the match is at version %d, with %v", waited, last.Version, last.Seats[0])
		}
	}
}

func TestWithoutNATSTurnsAndEndingsComeFromOtherReplicas(t *testing.T) {
	t.Parallel()
	f := newFleet(t)
	here, there := f.start(), f.start()
	f.nats.Stop()
	must(there.asLobby().CreateMatch(t.Context(), seated("first", nil, "bot", "other")))(t)
	turns := must(here.as("bot").WatchTurns(t.Context(), &rulesv1.WatchTurnsRequest{}))(t)
	next := func() string {
		f.clock.Tick()
		view := must(turns.Recv())(t).View
		return fmt.Sprint(view.MatchId, " ", view.Version, " ", view.Result.GetPlaces())
	}
	got := []string{next()}
	must(there.asLobby().CreateMatch(t.Context(), seated("second", nil, "bot", "other")))(t)
	got = append(got, next())
	must(there.as("bot").Play(t.Context(), &rulesv1.PlayRequest{MatchId: "first", Moves: []string{"key 1"}}))(t)
	got = append(got, next())
	must(there.as("other").Resign(t.Context(), &rulesv1.ResignRequest{MatchId: "second"}))(t)
	wantList(t, "the stream", append(got, next()), "first 0 []", "second 0 []", "first 1 []", "second 1 [1 2]")
}

func TestADeletedAccountsLabelsVanishFromEveryReplica(t *testing.T) {
	t.Parallel()
	f := newFleet(t)
	here, there := f.start(), f.start()
	friend := there.as("friend")
	for _, id := range []string{"ended", "running"} {
		request := seated(id, nil, "friend", "gone", "third")
		request.Players[1].Label = "Secret Name"
		must(there.asLobby().CreateMatch(t.Context(), request))(t)
	}
	must(there.asLobby().AbortMatch(t.Context(), &rulesv1.AbortMatchRequest{MatchId: "ended"}))(t)
	shown := func() int {
		text := fmt.Sprint(must(friend.ListMatches(t.Context(), &rulesv1.ListMatchesRequest{AccountId: "friend"}))(t),
			must(there.asLobby().ListResults(t.Context(), &rulesv1.ListResultsRequest{}))(t),
			must(friend.GetMatch(t.Context(), &rulesv1.GetMatchRequest{MatchId: "ended"}))(t),
			must(friend.GetRecord(t.Context(), &rulesv1.GetRecordRequest{MatchId: "ended"}))(t),
			must(friend.Play(t.Context(), &rulesv1.PlayRequest{MatchId: "running", Moves: []string{"key 1"}}))(t))
		return strings.Count(text, "Secret Name")
	}
	must(here.asLobby().WithdrawPlayer(t.Context(), &rulesv1.WithdrawPlayerRequest{AccountId: "gone"}))(t)
	banned := shown()
	must(here.asLobby().WithdrawPlayer(t.Context(), &rulesv1.WithdrawPlayerRequest{AccountId: "gone", Deleted: true}))(t)
	wantList(t, "the label's appearances after a ban and after a deletion", []int{banned, shown()}, 5, 0)
}

func TestAPlayerCanBeWithdrawnFromOneMatch(t *testing.T) {
	t.Parallel()
	lobby := newFleet(t).start().asLobby()
	for _, id := range []string{"kept", "left"} {
		must(lobby.CreateMatch(t.Context(), seated(id, nil, "ann", "bob")))(t)
	}
	for range 2 {
		must(lobby.WithdrawPlayer(t.Context(), &rulesv1.WithdrawPlayerRequest{AccountId: "ann", MatchId: "left"}))(t)
	}
	if results := must(lobby.ListResults(t.Context(), &rulesv1.ListResultsRequest{}))(t).Results; len(results) != 1 || results[0].Info.MatchId != "left" {
		t.Errorf("the results are %v", results)
	}
}

func TestInternalCallsServeOnlyTheirOwnService(t *testing.T) {
	t.Parallel()
	r := newFleet(t).start()
	lobby, worker := r.dial(identity.Caller{Service: identity.Lobby}), r.dial(identity.Caller{Service: identity.Bots})
	_, err := rulesv1.NewInternalMatchServiceClient(worker).CreateMatch(t.Context(), seated("m", nil, "person", "house-easy"))
	servertest.WantRefusal(t, err, codes.PermissionDenied, "SERVICE_NOT_ALLOWED")
	must(rulesv1.NewInternalMatchServiceClient(lobby).CreateMatch(t.Context(), seated("m", nil, "person", "house-easy")))(t)
	_, err = rulesv1.NewInternalSeatServiceClient(lobby).GetHouseTurn(t.Context(), &rulesv1.GetHouseTurnRequest{MatchId: "m"})
	servertest.WantRefusal(t, err, codes.PermissionDenied, "SERVICE_NOT_ALLOWED")

	seats := rulesv1.NewInternalSeatServiceClient(worker)
	_, err = seats.GetHouseTurn(t.Context(), &rulesv1.GetHouseTurnRequest{MatchId: "m"})
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "NO_HOUSE_TURN")
	for botID, reason := range map[string]string{"person": "NO_HOUSE_TURN", "house-easy": "NOT_YOUR_TURN"} {
		_, err = seats.PlayHouseTurn(t.Context(), &rulesv1.PlayHouseTurnRequest{MatchId: "m", BotId: botID, Moves: []string{"key 1"}})
		servertest.WantRefusal(t, err, codes.FailedPrecondition, reason)
	}
}

// BenchmarkDeadline times one time-out, from its deadline until it is stored, while 100,000 other clocks run.
func BenchmarkDeadline(b *testing.B) {
	const waiting = 100_000
	f := newFleet(b)
	r := f.start()
	lobby, watcher := r.asLobby(), r.as("watcher")
	for i := range waiting {
		must(lobby.CreateMatch(b.Context(), seated(fmt.Sprint("slow", i), &rulesv1.TimeControl{TurnSeconds: 14 * 24 * 3600}, "first", "second")))(b)
	}
	var worst time.Duration
	for i := 0; b.Loop(); i++ {
		id := fmt.Sprint("quick", i)
		must(lobby.CreateMatch(b.Context(), seated(id, &rulesv1.TimeControl{BankSeconds: 10, IncrementSeconds: 1}, "first", "house-hard")))(b)
		stream := must(watcher.WatchMatch(b.Context(), &rulesv1.WatchMatchRequest{MatchId: id}))(b)
		must(stream.Recv())(b)
		began := time.Now()
		f.clock.Advance(time.Minute)
		must(stream.Recv())(b)
		worst = max(worst, time.Since(began))
	}
	b.ReportMetric(float64(worst.Milliseconds()), "worst-ms")
}
