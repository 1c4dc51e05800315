package worker

import (
	"context"
	"log/slog"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"go.opentelemetry.io/otel/trace"
	"google.golang.org/grpc"

	"github.com/otys-online/otys/internal/testkit/gametest"
	"github.com/otys-online/otys/internal/wire"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/bots/internal/thinking"
	"github.com/otys-online/otys/services/bots/internal/views"
	"github.com/otys-online/otys/services/internal/platform"
)

// fakeSeats has one match for each bot, which has the bot's id and waits for its first move.
type fakeSeats struct {
	rulesv1.InternalSeatServiceClient
	position *rulesv1.Position
	played   chan string
}

func (s fakeSeats) GetHouseTurn(_ context.Context, request *rulesv1.GetHouseTurnRequest, _ ...grpc.CallOption) (*rulesv1.GetHouseTurnResponse, error) {
	return &rulesv1.GetHouseTurnResponse{View: &rulesv1.View{
		Info: &rulesv1.MatchInfo{EditionHash: otys.DefaultEdition().Hash()}, Position: s.position,
		SeatToMove: 1, LegalMoves: []string{"key 1"}, Seats: []*rulesv1.SeatStatus{{ControllerId: request.GetMatchId()}},
	}}, nil
}

func (s fakeSeats) PlayHouseTurn(_ context.Context, request *rulesv1.PlayHouseTurnRequest, _ ...grpc.CallOption) (*rulesv1.PlayHouseTurnResponse, error) {
	s.played <- request.GetBotId()
	return &rulesv1.PlayHouseTurnResponse{}, nil
}

func TestQuickBotsNeverWaitForACore(t *testing.T) {
	opening := gametest.RandomGame(t, 0).States[0].View(1)
	synctest.Test(t, func(t *testing.T) {
		env := platform.NewEnv(platform.Resources{Log: slog.New(slog.NewTextHandler(t.Output(), nil))})
		defer func() { _ = env.Stop() }()
		seats, cores := fakeSeats{position: wire.Position(&opening), played: make(chan string, 2)}, thinking.NewCores(1)
		w := startPlayers(env, Parts{Seats: seats, Views: views.NewReader(nil), Cores: cores, Budget: bot.Budget{Effort: 100}})
		err := cores.Run(t.Context(), thinking.Turn, func(func() bool) {
			for _, id := range []string{"house-hard", "house-easy"} {
				w.queues[id].add(id, trace.SpanContext{})
				synctest.Wait()
			}
		})
		if got, want := []string{<-seats.played, <-seats.played}, []string{"house-easy", "house-hard"}; !slices.Equal(got, want) || err != nil {
			t.Errorf("the bots played in the order %q: %v", got, err)
		}
	})
}

// Each turn takes its thinking time and 3 ms more, and the turns all come at once.
func TestHardThinksLessWhenManyTurnsWait(t *testing.T) {
	const ms, overhead = time.Millisecond, 3 * time.Millisecond
	for _, test := range []struct {
		cores, turns            int
		firstThought, lastReply time.Duration
	}{
		{1, 1, 250 * ms, 253 * ms},
		{1, 5, 250 * ms, 1265 * ms},
		{1, 100, 15 * ms, 1558 * ms},
		{1, 1000, thinking.MinTurnTime, 13_000 * ms},
	} {
		cores, waited := thinking.NewCores(test.cores), time.Duration(0)
		for left := test.turns; left > 0; left-- {
			waited += cores.TurnTime(left, waited) + overhead
		}
		if first := cores.TurnTime(test.turns, 0); first != test.firstThought || waited.Round(ms) != test.lastReply {
			t.Errorf("of %d turns the first gets %v, and the last is answered after %v", test.turns, first, waited)
		}
	}
	if got := thinking.NewCores(4).TurnTime(100, 0); got != 60*ms {
		t.Errorf("with four cores the first of 100 turns gets %v", got)
	}
}
