package advice

import (
	"context"
	"fmt"

	"github.com/otys-online/otys/internal/ai/review"
	"github.com/otys-online/otys/internal/ai/search"
	"github.com/otys-online/otys/internal/wire"
	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/bots/internal/thinking"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/records"
	"github.com/otys-online/otys/services/internal/refusal"
)

const maxLineMoves = 256

// line is a request's line, with moves that have been checked.
type line struct {
	start, end otys.State
	moves      []otys.Move
}

func (s *service) readLine(ctx context.Context, asked *botsv1.Line, leastMoves int) (*line, error) {
	if count := len(asked.GetMoves()); count < leastMoves || count > maxLineMoves {
		return nil, refusal.MoveCount(count, leastMoves, maxLineMoves)
	}
	text, err := records.Text(ctx, s.Matches, asked)
	if err != nil {
		return nil, err
	}
	game, err := s.games.Read(ctx, text)
	if err != nil {
		return nil, err
	}
	record, seq := game.Record, int(asked.GetSeq())
	if seq < 0 || seq > len(record.Moves) {
		return nil, refusal.NoSuchPosition(seq, len(record.Moves))
	}
	record.Moves = record.Moves[:seq]
	start, err := record.Replay(nil)
	if err != nil {
		return nil, fmt.Errorf("replay a record that was checked: %w", err)
	}
	l := &line{start: start, end: start}
	for _, text := range asked.GetMoves() {
		move, err := start.Edition.ParseMove(text)
		if err == nil {
			err = l.end.Play(move, nil)
		}
		if err != nil {
			return nil, refusal.OfMove(err)
		}
		l.moves = append(l.moves, move)
	}
	return l, nil
}

func (s *service) GetLine(ctx context.Context, req *botsv1.GetLineRequest) (*botsv1.GetLineResponse, error) {
	l, err := s.readLine(ctx, req.GetLine(), 0)
	if err != nil {
		return nil, err
	}
	mover := int32(l.end.SeatToMove())
	view := &rulesv1.View{Seq: req.GetLine().GetSeq() + int32(len(l.moves)), YourSeat: mover, SeatToMove: mover, Position: wire.OpenPosition(&l.end)}
	wire.AddLegalMoves(view, &l.end, true)
	return &botsv1.GetLineResponse{Steps: wire.OpenSteps(l.start, l.moves), View: view}, nil
}

func (s *service) AnalysePosition(ctx context.Context, req *botsv1.AnalysePositionRequest) (*botsv1.AnalysePositionResponse, error) {
	reply := &botsv1.AnalysePositionResponse{}
	return reply, s.think(ctx, req.GetLine(), 0, func(l *line, stop func() bool) error {
		// The effort is that of one turn of the hard bot: a quarter for the chances, and the rest for the suggestions.
		quarter := s.Budget.Effort / 4
		reply.Chances = review.Chances(&l.end, search.Limit{Effort: quarter, Stop: stop})
		for _, found := range review.Suggest(&l.end, search.Limit{Effort: 3 * quarter, Stop: stop}) {
			suggestion, state := &botsv1.Suggestion{Chance: found.Chance, Reasons: found.Reasons}, l.end
			for _, move := range found.Moves {
				suggestion.Steps = append(suggestion.Steps, wire.Step(&state, move))
			}
			reply.Suggestions = append(reply.Suggestions, suggestion)
		}
		return nil
	})
}

func (s *service) JudgeTurn(ctx context.Context, req *botsv1.JudgeTurnRequest) (*botsv1.JudgeTurnResponse, error) {
	reply := &botsv1.JudgeTurnResponse{}
	return reply, s.think(ctx, req.GetLine(), 1, func(l *line, stop func() bool) error {
		state := l.start
		for _, move := range l.moves[:len(l.moves)-1] {
			if state.MustBeLast(move) {
				return refusal.MoveMustBeLast(state.Edition.FormatMove(move))
			}
			state.Apply(move)
		}
		reply.Chance, reply.Reasons = review.Attempt(&l.start, l.moves, search.Limit{Effort: s.reviewEffort(), Stop: stop})
		return nil
	})
}

// think reads a line, and works on it when its turn in the queue has come.
func (s *service) think(ctx context.Context, asked *botsv1.Line, leastMoves int, work func(l *line, stop func() bool) error) error {
	leave, err := s.analyses.enter(identity.From(ctx))
	if err != nil {
		return err
	}
	defer leave()
	l, err := s.readLine(ctx, asked, leastMoves)
	if err != nil {
		return err
	}
	if waitErr := s.Cores.Run(ctx, thinking.Analysis, func(stop func() bool) { err = work(l, stop) }); waitErr != nil {
		return fmt.Errorf("think about the position: %w", waitErr)
	}
	return err
}
