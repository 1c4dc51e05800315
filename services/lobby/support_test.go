package lobby_test

import (
	"context"
	"testing"

	"google.golang.org/grpc"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/client"
)

const (
	open     = lobbyv1.TableState_TABLE_STATE_OPEN
	playing  = lobbyv1.TableState_TABLE_STATE_PLAYING
	finished = lobbyv1.TableState_TABLE_STATE_FINISHED
	closed   = lobbyv1.TableState_TABLE_STATE_CLOSED

	password = "deep blue water"
)

type player = servertest.Player

// site is a server, with short ways to do what most tests need.
type site struct {
	*servertest.Server
	t *testing.T
}

func start(t *testing.T, options ...servertest.Option) site {
	t.Parallel()
	return site{servertest.Start(t, options...), t}
}

// must returns a call's reply. Go has no way to pass a test beside a call's two results, so it fails by a panic.
func must[Reply any](reply Reply, err error) Reply {
	if err != nil {
		panic(err)
	}
	return reply
}

// refused checks the reason for which a call fails: s.refused("NAME_TAKEN")(s.Accounts.Rename(...)).
func (s site) refused(reason string) func(any, error) {
	return func(_ any, err error) {
		s.t.Helper()
		if client.Reason(err) != reason {
			s.t.Errorf("got %v with the reason %q, want %q", err, client.Reason(err), reason)
		}
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// until reads a stream up to the first message that holds.
func until[Reply any](t *testing.T, stream grpc.ServerStreamingClient[Reply], holds func(*Reply) bool) *Reply {
	t.Helper()
	for {
		reply, err := stream.Recv()
		if err != nil {
			t.Fatalf("the stream ended early: %v", err)
		}
		if holds(reply) {
			return reply
		}
	}
}

// drain reads a stream to its end, and returns why it ended.
func drain[Reply any](stream grpc.ServerStreamingClient[Reply]) (last *Reply, err error) {
	for {
		reply, err := stream.Recv()
		if err != nil {
			return last, err
		}
		last = reply
	}
}

func (s site) as(token string) context.Context { return servertest.WithToken(s.t.Context(), token) }

// member makes an account with the usual password, and returns its recovery code.
func (s site) member(name string) (player, string) {
	p := s.Guest(name)
	return p, must(s.Accounts.SetPassword(p.Ctx, &lobbyv1.SetPasswordRequest{Password: password})).GetRecoveryCode()
}

func (s site) signIn(name, password string) (*lobbyv1.SignInResponse, error) {
	return s.Accounts.SignIn(s.t.Context(), &lobbyv1.SignInRequest{Name: name, Password: password})
}

func (s site) session(ctx context.Context) (*lobbyv1.GetSessionResponse, error) {
	return s.Accounts.GetSession(ctx, &lobbyv1.GetSessionRequest{})
}

func (s site) account(id string) *lobbyv1.Account {
	return must(s.Accounts.GetAccounts(s.t.Context(), &lobbyv1.GetAccountsRequest{Ids: []string{id}})).GetAccounts()[0]
}

func (s site) bot(author player, name string) player {
	reply := must(s.Bots.CreateBot(author.Ctx, &lobbyv1.CreateBotRequest{Name: name}))
	return player{ID: reply.GetAccount().GetId(), Name: name, Token: reply.GetBotToken(), Ctx: s.as(reply.GetBotToken())}
}

// connect opens a worker's stream, and returns what closes it.
func (s site) connect(bot player, capacity int32) (disconnect func()) {
	ctx, cancel := context.WithCancel(bot.Ctx)
	s.t.Cleanup(cancel)
	must(must(s.Matches.WatchTurns(ctx, &rulesv1.WatchTurnsRequest{Capacity: capacity})).Header())
	equal(s.t, "whether the bot is listed", s.listed(bot) != nil, true)
	return func() {
		cancel()
		servertest.Eventually(s.t, "the bot is no longer listed", func() bool { return s.listed(bot) == nil })
	}
}

func (s site) listed(bot player) *lobbyv1.ListedBot {
	for _, listed := range must(s.Bots.ListBots(s.t.Context(), &lobbyv1.ListBotsRequest{})).GetBots() {
		if listed.GetAccount().GetId() == bot.ID {
			return listed
		}
	}
	return nil
}

func (s site) create(host player, request *lobbyv1.CreateTableRequest) *lobbyv1.Table {
	return must(s.Tables.CreateTable(host.Ctx, request)).GetTable()
}

func (s site) join(p player, table *lobbyv1.Table) (*lobbyv1.JoinTableResponse, error) {
	return s.Tables.JoinTable(p.Ctx, &lobbyv1.JoinTableRequest{TableId: table.GetId()})
}

func (s site) leave(p player, table *lobbyv1.Table) (*lobbyv1.LeaveTableResponse, error) {
	return s.Tables.LeaveTable(p.Ctx, &lobbyv1.LeaveTableRequest{TableId: table.GetId()})
}

// table looks at a table as a passer-by.
func (s site) table(table *lobbyv1.Table) *lobbyv1.Table {
	return must(s.Tables.GetTable(s.t.Context(), &lobbyv1.GetTableRequest{TableId: table.GetId()})).GetTable()
}

// game starts a match between two people.
func (s site) game(host, other player) *lobbyv1.Table {
	return must(s.join(other, s.create(host, &lobbyv1.CreateTableRequest{Players: 2}))).GetTable()
}

func (s site) match(matchID string) *rulesv1.View {
	return must(s.Matches.GetMatch(s.t.Context(), &rulesv1.GetMatchRequest{MatchId: matchID})).GetView()
}

func (s site) resign(p player, matchID string) {
	must(s.Matches.Resign(p.Ctx, &rulesv1.ResignRequest{MatchId: matchID}))
}

func (s site) matchesOf(p player) int {
	return len(must(s.Matches.ListMatches(p.Ctx, &rulesv1.ListMatchesRequest{AccountId: p.ID})).GetMatches())
}

// race runs calls at the same time, and counts their outcomes by reason; "" is success.
func race(calls int, call func(i int) error) map[string]int {
	outcomes := make(chan string, calls)
	for i := range calls {
		go func() {
			err := call(i)
			if reason := client.Reason(err); err == nil || reason != "" {
				outcomes <- reason
			} else {
				outcomes <- err.Error()
			}
		}()
	}
	counts := map[string]int{}
	for range calls {
		counts[<-outcomes]++
	}
	return counts
}

func (s site) guests(count int) []player {
	guests := make([]player, count)
	for i := range guests {
		guests[i] = s.Guest("")
	}
	return guests
}
