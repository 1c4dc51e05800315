package worker

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"go.opentelemetry.io/otel/attribute"
	otelcodes "go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/trace"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/internal/housebot"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/bots/internal/views"
)

// player plays one bot's turns, one at a time.
type player struct {
	*worker
	house housebot.Bot
	// bot is made for the first turn, so that an idle player costs little. A bot that searches is made for each turn.
	bot bot.Bot
}

func (p *player) serve(ctx context.Context, turns *queue) {
	for {
		matchID, taken, ok := turns.take(ctx)
		if !ok {
			return
		}
		budget := p.Budget
		if p.house.Searches() {
			budget.Time, p.bot = p.Cores.TurnTime(p.searchesWaiting(), time.Since(taken.due)), nil
		}
		p.answer(trace.ContextWithRemoteSpanContext(ctx, taken.cause), matchID, budget)
		turns.done(matchID)
	}
}

// answer plays a turn. After a failure the match still waits, and so the poll brings it back.
func (p *player) answer(ctx context.Context, matchID string, budget bot.Budget) {
	ctx, span := tracer.Start(ctx, "bot turn", trace.WithSpanKind(trace.SpanKindConsumer),
		trace.WithAttributes(attribute.String("otys.bot", p.house.Name), attribute.String("otys.match", matchID)))
	defer span.End()

	err := p.playTurn(ctx, matchID, budget)
	// Aborted and FailedPrecondition mean that the match has moved on.
	if code := status.Code(err); ctx.Err() != nil || code == codes.OK || code == codes.Aborted || code == codes.FailedPrecondition {
		return
	}
	span.SetStatus(otelcodes.Error, status.Code(err).String())
	p.warnings.Do(func() {
		p.env.Log.WarnContext(ctx, "cannot play a house bot's turn; will try again", "match", matchID, "bot", p.house.Name, "error", err)
	})
}

// playTurn stops after one turn even if the bot is to move again, so that other matches get theirs.
func (p *player) playTurn(ctx context.Context, matchID string, budget bot.Budget) (err error) {
	if p.bot == nil {
		if p.bot, err = bot.New(p.house.Name, budget); err != nil {
			return fmt.Errorf("make the bot: %w", err)
		}
	}
	turn, err := p.fetch(ctx, matchID)
	if err != nil {
		return fmt.Errorf("fetch the view: %w", err)
	}
	// The daily deal has a seed, so that the same moves get the same answer from any worker.
	view, seed := turn.GetView(), cmp.Or(turn.GetSeed(), rand.Uint64())
	for ended := false; !ended && p.controls(view); {
		var moves []string
		if moves, ended, err = p.choose(ctx, view, seed+uint64(view.GetSeq())); err != nil {
			return fmt.Errorf("choose the moves: %w", err)
		}
		if view, err = p.send(ctx, view, moves); err != nil {
			return fmt.Errorf("send the moves: %w", err)
		}
	}
	return nil
}

func (p *player) controls(view *rulesv1.View) bool {
	return len(view.GetLegalMoves()) > 0 && view.GetSeats()[view.GetSeatToMove()-1].GetControllerId() == p.house.ID()
}

func (p *player) fetch(ctx context.Context, matchID string) (*rulesv1.GetHouseTurnResponse, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	return p.Seats.GetHouseTurn(ctx, &rulesv1.GetHouseTurnRequest{MatchId: matchID})
}

func (p *player) choose(ctx context.Context, told *rulesv1.View, seed uint64) (texts []string, endsTurn bool, err error) {
	readCtx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	view, err := p.Views.Read(readCtx, told)
	if err != nil {
		return nil, false, err
	}
	var moves []otys.Move
	if p.house.Searches() {
		moves, err = p.Cores.Play(ctx, p.bot, view)
	} else {
		moves, err = p.bot.Play(ctx, view, seed)
	}
	if err != nil {
		return nil, false, err
	}
	return views.Texts(view.Edition, moves), moves[len(moves)-1].EndsTurn(), nil
}

func (p *player) send(ctx context.Context, view *rulesv1.View, moves []string) (*rulesv1.View, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	reply, err := p.Seats.PlayHouseTurn(ctx, &rulesv1.PlayHouseTurnRequest{
		MatchId: view.GetMatchId(), Seq: view.GetSeq(), Moves: moves, BotId: p.house.ID(),
	})
	return reply.GetView(), err
}
