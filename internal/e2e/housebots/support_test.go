package housebots

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/pkg/client"
)

const patience = 30 * time.Second

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// scene is a server with the added house bot kraken, and a player.
type scene struct {
	*servertest.Server
	t           *testing.T
	kraken, ada servertest.Player
}

func start(t *testing.T, rating int32) scene {
	t.Parallel()
	s := servertest.Start(t)
	added := must(s.Admin.AddHouseBot(s.Operator(), &lobbyv1.AddHouseBotRequest{Name: "kraken", Rating: rating}))
	kraken := servertest.Player{ID: added.GetAccount().GetId(), Token: added.GetToken(), Ctx: servertest.WithToken(t.Context(), added.GetToken())}
	return scene{Server: s, t: t, kraken: kraken, ada: s.Guest("ada")}
}

func (s scene) workers() int32 {
	return must(s.Admin.ListHouseBots(s.Operator(), &lobbyv1.ListHouseBotsRequest{})).GetBots()[0].GetWorkers()
}

// connect starts a worker that would take one match and decline every challenge, were it a remote bot's.
func (s scene) connect(choose func(context.Context, client.Turn) ([]string, error)) (stop func()) {
	before := s.workers()
	ctx, cancel := context.WithCancel(s.t.Context())
	worker := must(client.New(s.URL, client.Config{Token: s.kraken.Token}))
	var running sync.WaitGroup
	running.Go(func() {
		defer worker.Close()
		decline := func(*lobbyv1.Table) (bool, lobbyv1.DeclineReason) {
			return false, lobbyv1.DeclineReason_DECLINE_REASON_BUSY
		}
		_ = worker.RunBot(ctx, client.Bot{Choose: choose, Consider: decline, Capacity: 1})
	})
	s.t.Cleanup(running.Wait)
	servertest.Eventually(s.t, "the worker is connected", func() bool { return s.workers() > before })
	return func() {
		cancel()
		servertest.Eventually(s.t, "the worker has gone", func() bool { return s.workers() <= before })
	}
}

func playAny(_ context.Context, turn client.Turn) ([]string, error) {
	legal := turn.View.GetLegalMoves()
	return []string{legal[rand.IntN(len(legal))]}, nil
}

func hang(ctx context.Context, _ client.Turn) ([]string, error) {
	<-ctx.Done()
	return nil, ctx.Err()
}

func (s scene) offered() bool {
	bots := must(s.Bots.ListBots(s.t.Context(), &lobbyv1.ListBotsRequest{})).GetBots()
	return slices.ContainsFunc(bots, func(bot *lobbyv1.ListedBot) bool { return bot.GetAccount().GetId() == s.kraken.ID })
}

func (s scene) seat(players int32, bots ...string) (*lobbyv1.Table, error) {
	created, err := s.Tables.CreateTable(s.ada.Ctx, &lobbyv1.CreateTableRequest{Players: players, Bots: bots, Rated: true})
	return created.GetTable(), err
}

func (s scene) view(matchID string) *rulesv1.View {
	return must(s.Matches.GetMatch(s.ada.Ctx, &rulesv1.GetMatchRequest{MatchId: matchID})).GetView()
}

// playUntilKraken moves for ada until the match waits for the bot.
func (s scene) playUntilKraken(matchID string) {
	must(s.PlayUntil(s.ada.Ctx, matchID, func(view *rulesv1.View) bool { return len(view.GetLegalMoves()) == 0 }))
}

// playRounds plays long enough for a match to be rated, and resigns.
func (s scene) playRounds(matchID string) *rulesv1.Result {
	must(s.PlayUntil(s.ada.Ctx, matchID, func(view *rulesv1.View) bool { return view.GetPosition().GetRound() > 5 }))
	return must(s.Matches.Resign(s.ada.Ctx, &rulesv1.ResignRequest{MatchId: matchID})).GetView().GetResult()
}

func (s scene) replaced(matchID string) bool {
	return slices.ContainsFunc(s.view(matchID).GetSeats(), (*rulesv1.SeatStatus).GetReplaced)
}

func (s scene) rating(matchID string) *scoringv1.MatchRating {
	return must(s.Scoring.GetMatchRating(s.ada.Ctx, &scoringv1.GetMatchRatingRequest{MatchId: matchID, Wait: true})).GetMatch()
}

// awaitMark waits, with the clock standing still, until the board for three has the bot at a rating.
func (s scene) awaitMark(want int32) {
	s.t.Helper()
	servertest.Eventually(s.t, fmt.Sprint("the bot's mark is ", want), func() bool {
		return mark(must(s.Scoring.GetLeaderboard(s.t.Context(), &scoringv1.GetLeaderboardRequest{Players: 3}))) == want
	})
}

// mark is the bot's rating on a board, or 0 if it is not there.
func mark(board *scoringv1.GetLeaderboardResponse) int32 {
	for _, entry := range board.GetEntries() {
		if entry.GetName() == "kraken" && entry.GetKind() == scoringv1.PlayerKind_PLAYER_KIND_HOUSE_BOT {
			return entry.GetRating()
		}
	}
	return 0
}
