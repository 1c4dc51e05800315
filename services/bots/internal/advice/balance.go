package advice

import (
	"context"
	"fmt"
	"slices"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"google.golang.org/grpc"

	"github.com/otys-online/otys/internal/wire"
	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/bot/arena"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/bots/internal/thinking"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
)

const (
	// balanceGames can be shared out among the seats of every table.
	balanceGames = 240
	// balanceTime bounds a report with its wait for a core. It then covers the games that were finished.
	balanceTime = 20 * time.Second

	balancesPerCore   = 3
	balancesPerCaller = 1
	cachedBalances    = 64
)

type balanceKey struct {
	hash    string
	players int
}

type balanceService struct {
	botsv1.UnimplementedBalanceServiceServer
	editions rulesv1.EditionServiceClient
	cores    *thinking.Cores
	games    int
	calls    *admission
	reported *lru.Cache[balanceKey, *botsv1.GetBalanceResponse]
}

// RegisterBalance offers the BalanceService. A server whose bots think with less effort also plays fewer games.
func RegisterBalance(public grpc.ServiceRegistrar, editions rulesv1.EditionServiceClient, cores *thinking.Cores, budget bot.Budget) {
	s := &balanceService{
		editions: editions, cores: cores, calls: newAdmission(balancesPerCore*cores.Count(), balancesPerCaller),
		games: max(balanceGames*min(budget.Effort, bot.DefaultEffort)/bot.DefaultEffort, otys.MaxPlayers),
	}
	s.reported, _ = lru.New[balanceKey, *botsv1.GetBalanceResponse](cachedBalances) // It fails only for a size below 1.
	botsv1.RegisterBalanceServiceServer(public, s)
}

func (s *balanceService) GetBalance(ctx context.Context, req *botsv1.GetBalanceRequest) (*botsv1.GetBalanceResponse, error) {
	caller, err := identity.RequireAccount(ctx)
	if err != nil {
		return nil, err
	}
	players := int(req.GetPlayers())
	if players < otys.MinPlayers || players > otys.MaxPlayers {
		return nil, refusal.OutOfRange("players", players, otys.MinPlayers, otys.MaxPlayers)
	}
	found, err := s.editions.GetEdition(ctx, &rulesv1.GetEditionRequest{Name: req.GetEdition()})
	if err != nil {
		return nil, fmt.Errorf("ask rules for the edition: %w", err)
	}
	key := balanceKey{found.GetHash(), players}
	if known, ok := s.reported.Get(key); ok {
		return known, nil
	}
	leave, err := s.calls.enter(caller)
	if err != nil {
		return nil, err
	}
	defer leave()

	edition, err := wire.ParseEdition(found.GetEdition())
	if err != nil {
		return nil, fmt.Errorf("read the edition: %w", err)
	}
	report, err := s.play(ctx, edition, players)
	if err != nil {
		return nil, err
	}
	reply := balanceMessage(report)
	if report.Games >= s.games {
		s.reported.Add(key, reply)
	}
	return reply, nil
}

func (s *balanceService) play(ctx context.Context, edition *otys.Edition, players int) (report *arena.Report, failure error) {
	ctx, cancel := context.WithTimeout(ctx, balanceTime)
	defer cancel()
	// The games are so short that they take one place in the queue together.
	late := s.cores.Run(ctx, thinking.Background, func(stop func() bool) {
		entrant := arena.Entrant{Name: "medium", New: func() (bot.Bot, error) {
			medium, err := bot.New("medium", bot.Budget{})
			return yielding{medium, stop}, err
		}}
		report, failure = arena.Run(ctx, arena.Config{
			Entrants: slices.Repeat([]arena.Entrant{entrant}, players), Games: s.games, Seed: 1, Edition: edition, Threads: 1,
		})
	})
	switch {
	case late == nil && failure != nil:
		return nil, fmt.Errorf("play the games: %w", failure)
	case report == nil:
		return nil, refusal.BotsBusy()
	}
	return report, nil
}

// yielding is a bot that lets more urgent work have the core before each of its turns.
type yielding struct {
	bot.Bot
	stop func() bool
}

func (y yielding) Play(ctx context.Context, view *otys.View, seed uint64) ([]otys.Move, error) {
	if y.stop() {
		return nil, context.Canceled
	}
	return y.Bot.Play(ctx, view, seed)
}

func balanceMessage(report *arena.Report) *botsv1.GetBalanceResponse {
	b := report.Balance
	reply := &botsv1.GetBalanceResponse{
		Games: int32(report.Games), MeanRounds: b.MeanRounds, MinRounds: int32(b.MinRounds), MaxRounds: int32(b.MaxRounds),
		ShortOfTarget: int32(b.ShortOfTarget), PrestigeBySource: b.PrestigeBySource, Fulfilled: b.Fulfilled, UnusedRewards: b.UnusedRewards,
	}
	for _, wins := range b.WinsBySeat {
		reply.WinsBySeat = append(reply.WinsBySeat, &botsv1.WinRate{Rate: wins.Rate, Low: wins.Low, High: wins.High})
	}
	return reply
}
