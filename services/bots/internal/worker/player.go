package worker

import (
	"context"
	"math/rand/v2"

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
	house      housebot.Bot
	thinksLong bool
	// bot is made for the first turn, so that an idle player costs little.
	bot bot.Bot
}

func (p *player) serve(ctx context.Context, turns *queue) {
	for {
		matchID, cause, ok := turns.take(ctx)
		if !ok {
			return
		}
		p.answer(trace.ContextWithRemoteSpanContext(ctx, cause), matchID)
		turns.done(matchID)
	}
}

// answer plays a turn. After a failure the match still waits, and so the poll brings it back.
func (p *player) answer(ctx context.Context, matchID string) {
	ctx, span := tracer.Start(ctx, "bot turn", trace.WithSpanKind(trace.SpanKindConsumer),
		trace.WithAttributes(attribute.String("otys.bot", p.house.Name), attribute.String("otys.match", matchID)))
	defer span.End()

	err := p.playTurn(ctx, matchID)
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
func (p *player) playTurn(ctx context.Context, matchID string) error {
	view, err := p.fetch(ctx, matchID)
	for err == nil && p.controls(view) {
		var moves []string
		if moves, err = p.choose(ctx, view); err != nil {
			return err
		}
		if view, err = p.send(ctx, view, moves); endsTurn(moves[len(moves)-1]) {
			break
		}
	}
	return err
}

func endsTurn(move string) bool { return move == otys.Surface.String() || move == otys.Stay.String() }

func (p *player) controls(view *rulesv1.View) bool {
	return len(view.GetLegalMoves()) > 0 && view.GetSeats()[view.GetSeatToMove()-1].GetControllerId() == p.house.ID()
}

func (p *player) fetch(ctx context.Context, matchID string) (*rulesv1.View, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	reply, err := p.Seats.GetHouseTurn(ctx, &rulesv1.GetHouseTurnRequest{MatchId: matchID})
	return reply.GetView(), err
}

func (p *player) choose(ctx context.Context, told *rulesv1.View) ([]string, error) {
	readCtx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	view, err := p.Views.Read(readCtx, told)
	if err == nil && p.bot == nil {
		p.bot, err = bot.New(p.house.Name, p.Budget)
	}
	if err != nil {
		return nil, err
	}
	var moves []otys.Move
	if p.thinksLong {
		moves, err = p.Cores.Play(ctx, p.bot, view)
	} else {
		moves, err = p.bot.Play(ctx, view, rand.Uint64())
	}
	return views.Texts(view.Edition, moves), err
}

func (p *player) send(ctx context.Context, view *rulesv1.View, moves []string) (*rulesv1.View, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	reply, err := p.Seats.PlayHouseTurn(ctx, &rulesv1.PlayHouseTurnRequest{
		MatchId: view.GetMatchId(), Seq: view.GetSeq(), Moves: moves, BotId: p.house.ID(),
	})
	return reply.GetView(), err
}
