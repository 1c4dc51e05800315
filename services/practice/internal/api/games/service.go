// Package games is PracticeService. It starts games against house bots, which rules then hosts, and ranks the daily ones.
package games

import (
	"context"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	practicev1 "github.com/otys-online/otys/pkg/api/practice/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/results"
	"github.com/otys-online/otys/services/practice/internal/api"
)

// Each new game and each take-back copies a log, so an account gets gamesAtOnce of them, and one more each gamePause.
const (
	gamesAtOnce     = 60
	gamePause       = 6 * time.Second
	limitedAccounts = 10_000
)

// Service is PracticeService.
type Service struct {
	practicev1.UnimplementedPracticeServiceServer
	api.Shared
	solo     rulesv1.InternalSoloServiceClient
	rules    rulesv1.InternalMatchServiceClient
	waits    rulesv1.InternalWaitServiceClient
	friends  lobbyv1.InternalFriendServiceClient
	limiters *lru.Cache[string, *rate.Limiter]
}

// Start registers the service, and returns it with its loops running.
func Start(shared api.Shared) *Service {
	rules := shared.Env.Dial(identity.Rules)
	s := &Service{
		Shared: shared, solo: rulesv1.NewInternalSoloServiceClient(rules), rules: rulesv1.NewInternalMatchServiceClient(rules),
		waits: rulesv1.NewInternalWaitServiceClient(rules), friends: lobbyv1.NewInternalFriendServiceClient(shared.Env.Dial(identity.Lobby)),
	}
	s.limiters, _ = lru.New[string, *rate.Limiter](limitedAccounts) // It fails only for a size below 1.
	practicev1.RegisterPracticeServiceServer(s.Env.Public, s)
	results.Follow(s.Env, resultConsumer{s})
	s.Env.Every("stop the daily tries whose day has closed", closePause, s.closeDays)
	return s
}

// GetStatus implements PracticeService.
func (*Service) GetStatus(context.Context, *practicev1.GetStatusRequest) (*practicev1.GetStatusResponse, error) {
	return &practicev1.GetStatusResponse{On: true}, nil
}

// admit returns the caller as the player of a new match, and counts that against their limit.
func (s *Service) admit(ctx context.Context) (*rulesv1.Player, error) {
	caller, err := api.Person(ctx)
	if err != nil {
		return nil, err
	}
	limiter := rate.NewLimiter(rate.Every(gamePause), gamesAtOnce)
	if known, ok, _ := s.limiters.PeekOrAdd(caller.AccountID, limiter); ok {
		limiter = known
	}
	if !s.NoRateLimits && !limiter.AllowN(s.Env.Now(), 1) {
		return nil, refusal.RateLimited()
	}
	return &rulesv1.Player{AccountId: caller.AccountID, Kind: caller.Kind}, nil
}
