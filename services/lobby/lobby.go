// Package lobby is the service that keeps accounts, and brings players together at tables, in the queue, in tournaments and in leagues.
package lobby

import (
	"context"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	practicev1 "github.com/otys-online/otys/pkg/api/practice/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/lobby/internal/api"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/api/alerts"
	"github.com/otys-online/otys/services/lobby/internal/api/botaccounts"
	"github.com/otys-online/otys/services/lobby/internal/api/friends"
	"github.com/otys-online/otys/services/lobby/internal/api/leagues"
	"github.com/otys-online/otys/services/lobby/internal/api/operator"
	"github.com/otys-online/otys/services/lobby/internal/api/queue"
	"github.com/otys-online/otys/services/lobby/internal/api/reports"
	"github.com/otys-online/otys/services/lobby/internal/api/tables"
	"github.com/otys-online/otys/services/lobby/internal/api/talk"
	"github.com/otys-online/otys/services/lobby/internal/api/tournaments"
	"github.com/otys-online/otys/services/lobby/internal/api/trophies"
	"github.com/otys-online/otys/services/lobby/internal/quota"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// DefaultGuestExpiry suits a public server.
const DefaultGuestExpiry = 90 * 24 * time.Hour

// Config is what the operator chooses. All replicas must have the same.
type Config struct {
	// SignUpByInvitation makes a new guest need one of the operator's codes.
	SignUpByInvitation bool
	// NoRateLimits turns off the limits on new accounts, sign-in attempts, tables and table talk.
	NoRateLimits bool
	// NoFreeText leaves the players only the fixed phrases.
	NoFreeText bool
	// OperatorToken is the token for `otys admin`. When it is empty, the server has no operator.
	OperatorToken string
	// GuestExpiry is how long a guest may go unused before it is deleted. 0 is for ever.
	GuestExpiry time.Duration
	Host        Host
}

// Host is what the operator's page needs of the process and its machine.
type Host = operator.Host

// Start opens the lobby's store, registers its gRPC services and starts its background work.
func Start(ctx context.Context, env *platform.Env, config Config) error {
	if err := operator.CheckToken(config.OperatorToken); err != nil {
		return err
	}
	db, events, err := env.OpenStore(ctx, store.Migrations)
	if err != nil {
		return err
	}
	shared := api.Shared{Env: env, DB: db, Events: events, Limiter: quota.New(env, db, config.NoRateLimits), Hub: watch.NewHub(env)}
	talkService := talk.Start(shared, config.NoFreeText)
	tableService, err := tables.Start(shared, talkService)
	if err != nil {
		return err
	}
	queueService := queue.Start(shared, tableService)
	tournamentService := tournaments.Start(shared, tableService)
	leagueService := leagues.Start(shared, tournamentService)
	trophyService := trophies.Start(shared)
	alertService := alerts.Start(shared)
	friendService := friends.Start(shared, tableService, tournamentService)
	reportService := reports.Start(shared)
	scoring := scoringv1.NewScoringServiceClient(env.Dial(identity.Scoring))
	accountService := accounts.Start(shared, accounts.Config{
		ByInvitation: config.SignUpByInvitation,
		GuestExpiry:  config.GuestExpiry,
		Withdrawals:  []accounts.Withdrawal{queueService.Withdraw, tableService.Withdraw, talkService.Withdraw, leagueService.Withdraw, tournamentService.WithdrawEverywhere, friendService.Withdraw, alertService.Withdraw},
		Exporters: map[string]accounts.Exporter{
			"tables":        tableService.Export,
			"tickets":       queueService.Export,
			"talks":         talkService.Export,
			"tournaments":   tournamentService.ExportEntered,
			"announcements": tournamentService.ExportAnnouncements,
			"leagues":       leagueService.Export,
			"trophies":      trophyService.Export,
			"notices":       alertService.Export,
			"friends":       friendService.Export,
			"practice":      accounts.ExportPractice(practicev1.NewInternalPracticeServiceClient(env.Dial(identity.Practice))),
			"reports":       reportService.Export,
			"moderation":    operator.Exporter(shared),
			"judgedGames":   operator.ExportJudgedGames(scoringv1.NewInternalScoringServiceClient(env.Dial(identity.Scoring))),
			"profile":       accounts.ExportProfile(scoring),
			"botVersions":   accounts.ExportBotVersions(shared.DB, scoring),
			"games":         accounts.ExportGames(scoring),
		},
	})
	operatorService, err := operator.Start(ctx, shared, config.Host, accountService, reportService, tableService)
	if err != nil {
		return err
	}

	lobbyv1.RegisterTableServiceServer(env.Public, friendService.NoteVisitsToTables(tableService))
	lobbyv1.RegisterChallengeServiceServer(env.Public, tableService)
	lobbyv1.RegisterTalkServiceServer(env.Public, talkService)
	lobbyv1.RegisterQueueServiceServer(env.Public, queueService)
	lobbyv1.RegisterTournamentServiceServer(env.Public, tournamentService)
	lobbyv1.RegisterLeagueServiceServer(env.Public, leagueService)
	lobbyv1.RegisterTrophyServiceServer(env.Public, trophyService)
	lobbyv1.RegisterAccountServiceServer(env.Public, friendService.NoteVisitsToAccounts(accountService))
	lobbyv1.RegisterFriendServiceServer(env.Public, friendService)
	lobbyv1.RegisterBotAccountServiceServer(env.Public, botaccounts.New(shared, accountService, tableService))
	lobbyv1.RegisterOperatorServiceServer(env.Public, operatorService)
	lobbyv1.RegisterReportServiceServer(env.Public, reportService)
	lobbyv1.RegisterInternalAlertServiceServer(env.Internal, alertService)
	lobbyv1.RegisterInternalFriendServiceServer(env.Internal, friends.NewInternalService(shared))
	lobbyv1.RegisterInternalPasswordServiceServer(env.Internal, accounts.NewPasswordService(accountService))
	lobbyv1.RegisterInternalAccountServiceServer(env.Internal, accounts.NewInternalService(shared, config.OperatorToken, config.GuestExpiry))
	return nil
}
