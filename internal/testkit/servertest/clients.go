package servertest

import (
	"context"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/metadata"

	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	practicev1 "github.com/otys-online/otys/pkg/api/practice/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

// Clients has every public service on one connection. Unlike pkg/client they repeat nothing, so a test sees each error.
type Clients struct {
	Conn *grpc.ClientConn

	Accounts    lobbyv1.AccountServiceClient
	Admin       lobbyv1.OperatorServiceClient
	Analysis    botsv1.AnalysisServiceClient
	Bots        lobbyv1.BotAccountServiceClient
	Challenges  lobbyv1.ChallengeServiceClient
	Courtesies  rulesv1.CourtesyServiceClient
	Editions    rulesv1.EditionServiceClient
	Feed        scoringv1.FeedServiceClient
	Friends     lobbyv1.FriendServiceClient
	Hints       botsv1.HintServiceClient
	Leagues     lobbyv1.LeagueServiceClient
	Matches     rulesv1.MatchServiceClient
	Notify      notifyv1.NotifyServiceClient
	Notebook    rulesv1.NotebookServiceClient
	Practice    practicev1.PracticeServiceClient
	Queue       lobbyv1.QueueServiceClient
	Reports     lobbyv1.ReportServiceClient
	Reviews     practicev1.ReviewServiceClient
	Puzzles     practicev1.PuzzleServiceClient
	Scoring     scoringv1.ScoringServiceClient
	Tables      lobbyv1.TableServiceClient
	Talk        lobbyv1.TalkServiceClient
	Tournaments lobbyv1.TournamentServiceClient
	Trophies    lobbyv1.TrophyServiceClient

	t testing.TB
}

// Connect returns clients of the public port at a host:port, until the test ends.
func Connect(t testing.TB, address string, options ...grpc.DialOption) Clients {
	t.Helper()
	conn, err := grpc.NewClient("passthrough:///"+address, append([]grpc.DialOption{
		grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithConnectParams(grpc.ConnectParams{
			Backoff:           backoff.Config{BaseDelay: 20 * time.Millisecond, Multiplier: 1.6, MaxDelay: 200 * time.Millisecond},
			MinConnectTimeout: patience,
		}),
	}, options...)...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	return Clients{
		Conn:        conn,
		Accounts:    lobbyv1.NewAccountServiceClient(conn),
		Admin:       lobbyv1.NewOperatorServiceClient(conn),
		Analysis:    botsv1.NewAnalysisServiceClient(conn),
		Bots:        lobbyv1.NewBotAccountServiceClient(conn),
		Challenges:  lobbyv1.NewChallengeServiceClient(conn),
		Courtesies:  rulesv1.NewCourtesyServiceClient(conn),
		Editions:    rulesv1.NewEditionServiceClient(conn),
		Feed:        scoringv1.NewFeedServiceClient(conn),
		Friends:     lobbyv1.NewFriendServiceClient(conn),
		Hints:       botsv1.NewHintServiceClient(conn),
		Leagues:     lobbyv1.NewLeagueServiceClient(conn),
		Matches:     rulesv1.NewMatchServiceClient(conn),
		Notify:      notifyv1.NewNotifyServiceClient(conn),
		Notebook:    rulesv1.NewNotebookServiceClient(conn),
		Practice:    practicev1.NewPracticeServiceClient(conn),
		Queue:       lobbyv1.NewQueueServiceClient(conn),
		Reports:     lobbyv1.NewReportServiceClient(conn),
		Reviews:     practicev1.NewReviewServiceClient(conn),
		Puzzles:     practicev1.NewPuzzleServiceClient(conn),
		Scoring:     scoringv1.NewScoringServiceClient(conn),
		Tables:      lobbyv1.NewTableServiceClient(conn),
		Talk:        lobbyv1.NewTalkServiceClient(conn),
		Tournaments: lobbyv1.NewTournamentServiceClient(conn),
		Trophies:    lobbyv1.NewTrophyServiceClient(conn),
		t:           t,
	}
}

// AwaitReady waits until the connection leads to a server that is ready.
func (c Clients) AwaitReady() {
	c.t.Helper()
	Eventually(c.t, "the server is ready", func() bool {
		reply, _ := grpc_health_v1.NewHealthClient(c.Conn).Check(c.t.Context(), &grpc_health_v1.HealthCheckRequest{})
		return reply.GetStatus() == grpc_health_v1.HealthCheckResponse_SERVING
	})
}

// Player is an account that is signed in.
type Player struct {
	ID, Name, Token string
	// Ctx makes calls as the player, until the test ends.
	Ctx context.Context
}

// Guest makes a guest account. With no name, the server makes one up.
func (c Clients) Guest(name string) Player {
	c.t.Helper()
	reply, err := c.Accounts.CreateGuest(c.t.Context(), &lobbyv1.CreateGuestRequest{Name: name})
	if err != nil {
		c.t.Fatalf("create the guest %q: %v", name, err)
	}
	account := reply.GetAccount()
	return Player{ID: account.GetId(), Name: account.GetName(), Token: reply.GetToken(), Ctx: WithToken(c.t.Context(), reply.GetToken())}
}

// WithToken returns a context whose calls carry this token and no other.
func WithToken(ctx context.Context, token string) context.Context {
	return metadata.NewOutgoingContext(ctx, metadata.Pairs("authorization", "Bearer "+token))
}
