// Package client connects Go programs to an Otys server. It repeats the calls that may be repeated,
// resumes streams, and runs bots.
package client

import (
	"context"
	"crypto/tls"
	"fmt"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/keepalive"

	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	practicev1 "github.com/otys-online/otys/pkg/api/practice/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

const (
	defaultPatience = 30 * time.Second
	connectTimeout  = 10 * time.Second
	// pingInterval is how long a connection may be silent before it is checked.
	pingInterval = 30 * time.Second
	pingTimeout  = 10 * time.Second
	// maxReplyBytes leaves room for an account's export.
	maxReplyBytes = 64 << 20
	// windowBytes is fixed because gRPC otherwise measures the link with a ping after nearly every reply.
	windowBytes = 1 << 20
)

// Config says how to call a server. The zero value calls it with no token.
type Config struct {
	// Token is the secret of a person's or a bot's account.
	Token string
	// TLS replaces the system's settings, as for a server with a certificate of its own. It turns TLS on.
	TLS *tls.Config
	// Patience is how long a call is repeated while the server is away or busy: 30 seconds when 0,
	// and never when negative. Streams resume for as long as their context lasts.
	Patience time.Duration
	// OnRetry, if set, hears of each failure after which a call or a stream is tried again.
	// It may be called from several goroutines.
	OnRetry func(error)
	// DialOptions are applied after the client's own.
	DialOptions []grpc.DialOption
}

// Client has the public services of one server. It is safe for concurrent use.
type Client struct {
	Accounts    lobbyv1.AccountServiceClient
	Analysis    botsv1.AnalysisServiceClient
	Balance     botsv1.BalanceServiceClient
	Bots        lobbyv1.BotAccountServiceClient
	Challenges  lobbyv1.ChallengeServiceClient
	Courtesies  rulesv1.CourtesyServiceClient
	Editions    rulesv1.EditionServiceClient
	Feed        scoringv1.FeedServiceClient
	Friends     lobbyv1.FriendServiceClient
	Hints       botsv1.HintServiceClient
	Leagues     lobbyv1.LeagueServiceClient
	Mail        notifyv1.MailServiceClient
	Matches     rulesv1.MatchServiceClient
	Notebook    rulesv1.NotebookServiceClient
	Notify      notifyv1.NotifyServiceClient
	Operator    lobbyv1.OperatorServiceClient
	OwnEditions rulesv1.OwnEditionServiceClient
	Practice    practicev1.PracticeServiceClient
	Puzzles     practicev1.PuzzleServiceClient
	Queue       lobbyv1.QueueServiceClient
	Reports     lobbyv1.ReportServiceClient
	Reviews     practicev1.ReviewServiceClient
	Scoring     scoringv1.ScoringServiceClient
	Tables      lobbyv1.TableServiceClient
	Talk        lobbyv1.TalkServiceClient
	Tournaments lobbyv1.TournamentServiceClient
	Trophies    lobbyv1.TrophyServiceClient

	caller caller
	url    string
}

// New returns a client for the server at "host:port", "http://host:port" or, with TLS, "https://host".
// It connects at the first call.
func New(server string, config Config) (*Client, error) {
	address, err := parseAddress(server)
	if err != nil {
		return nil, err
	}
	address.secure = address.secure || config.TLS != nil
	transport := insecure.NewCredentials()
	if address.secure {
		transport = credentials.NewTLS(config.TLS)
	}
	conn, err := grpc.NewClient("passthrough:///"+address.hostPort(), append([]grpc.DialOption{
		grpc.WithTransportCredentials(transport),
		grpc.WithStaticStreamWindowSize(windowBytes),
		grpc.WithStaticConnWindowSize(windowBytes),
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(maxReplyBytes)),
		grpc.WithKeepaliveParams(keepalive.ClientParameters{Time: pingInterval, Timeout: pingTimeout}),
		// The default waits up to two minutes between attempts, while a player's clock runs.
		grpc.WithConnectParams(grpc.ConnectParams{
			Backoff:           backoff.Config{BaseDelay: firstPause, Multiplier: 1.6, Jitter: 0.2, MaxDelay: longestPause},
			MinConnectTimeout: connectTimeout,
		}),
	}, config.DialOptions...)...)
	if err != nil {
		return nil, fmt.Errorf("connect to %s: %w", address.url(), err)
	}
	if config.Patience == 0 {
		config.Patience = defaultPatience
	}
	return assemble(caller{conn: conn, config: config}, address.url()), nil
}

func assemble(caller caller, url string) *Client {
	return &Client{
		Accounts:    lobbyv1.NewAccountServiceClient(caller),
		Analysis:    botsv1.NewAnalysisServiceClient(caller),
		Balance:     botsv1.NewBalanceServiceClient(caller),
		Bots:        lobbyv1.NewBotAccountServiceClient(caller),
		Challenges:  lobbyv1.NewChallengeServiceClient(caller),
		Courtesies:  rulesv1.NewCourtesyServiceClient(caller),
		Editions:    rulesv1.NewEditionServiceClient(caller),
		Feed:        scoringv1.NewFeedServiceClient(caller),
		Friends:     lobbyv1.NewFriendServiceClient(caller),
		Hints:       botsv1.NewHintServiceClient(caller),
		Leagues:     lobbyv1.NewLeagueServiceClient(caller),
		Mail:        notifyv1.NewMailServiceClient(caller),
		Matches:     rulesv1.NewMatchServiceClient(caller),
		Notebook:    rulesv1.NewNotebookServiceClient(caller),
		Notify:      notifyv1.NewNotifyServiceClient(caller),
		Operator:    lobbyv1.NewOperatorServiceClient(caller),
		OwnEditions: rulesv1.NewOwnEditionServiceClient(caller),
		Practice:    practicev1.NewPracticeServiceClient(caller),
		Puzzles:     practicev1.NewPuzzleServiceClient(caller),
		Queue:       lobbyv1.NewQueueServiceClient(caller),
		Reports:     lobbyv1.NewReportServiceClient(caller),
		Reviews:     practicev1.NewReviewServiceClient(caller),
		Scoring:     scoringv1.NewScoringServiceClient(caller),
		Tables:      lobbyv1.NewTableServiceClient(caller),
		Talk:        lobbyv1.NewTalkServiceClient(caller),
		Tournaments: lobbyv1.NewTournamentServiceClient(caller),
		Trophies:    lobbyv1.NewTrophyServiceClient(caller),
		caller:      caller,
		url:         url,
	}
}

// WithToken returns a client that calls as another account over the same connection.
func (c *Client) WithToken(token string) *Client {
	caller := c.caller
	caller.config.Token = token
	return assemble(caller, c.url)
}

// Conn is for the generated clients of services that Client has no field for.
func (c *Client) Conn() grpc.ClientConnInterface { return c.caller }

// URL returns the server's address in one form, however it was given: "http://127.0.0.1:8080".
func (c *Client) URL() string { return c.url }

// Ping checks, with one try, that the server answers.
func (c *Client) Ping(ctx context.Context) error {
	_, err := grpc_health_v1.NewHealthClient(c.caller.conn).Check(ctx, &grpc_health_v1.HealthCheckRequest{})
	return err
}

// Close ends the connection, also for the clients that WithToken made.
func (c *Client) Close() error { return c.caller.conn.Close() }
