package bots_test

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"sync"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/internal/testkit/gametest"
	"github.com/otys-online/otys/internal/testkit/servertest"
	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	practicev1 "github.com/otys-online/otys/pkg/api/practice/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/server"
)

func (g game) line(seq int32, moves ...string) *botsv1.Line {
	return &botsv1.Line{Game: &botsv1.Line_MatchId{MatchId: g.matchID}, Seq: seq, Moves: moves}
}

func movesOf(steps []*rulesv1.MoveStep) (moves []string) {
	for _, step := range steps {
		moves = append(moves, step.GetMove())
	}
	return moves
}

// analysisErrors asks each of the three calls about a line.
func (g game) analysisErrors(line *botsv1.Line) []error {
	_, played := g.server.Analysis.GetLine(g.person.Ctx, &botsv1.GetLineRequest{Line: line})
	_, analysed := g.server.Analysis.AnalysePosition(g.person.Ctx, &botsv1.AnalysePositionRequest{Line: line})
	_, judged := g.server.Analysis.JudgeTurn(g.person.Ctx, &botsv1.JudgeTurnRequest{Line: line})
	return []error{played, analysed, judged}
}

func TestAnalysisOfAMatchBeginsWhenItEnds(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, withLittleEffort)
	g, ctx := startGame(t, s, s.Guest("ada"), against("random")), t.Context()
	for _, err := range g.analysisErrors(g.line(0, "key 1")) {
		servertest.WantRefusal(t, err, codes.FailedPrecondition, "MATCH_NOT_OVER")
	}
	end := g.playOut()

	// The bot's first suggestion is followed for some rounds, through whatever it turns up.
	var moves []string
	for range 8 {
		analysis, err := s.Analysis.AnalysePosition(ctx, &botsv1.AnalysePositionRequest{Line: g.line(0, moves...)})
		best := must(t, analysis, err).GetSuggestions()
		if len(analysis.GetChances()) != 2 || len(best) == 0 || best[0].GetChance() < best[len(best)-1].GetChance() || len(best[0].GetReasons()) == 0 {
			t.Fatalf("after %q the analysis is %v", moves, analysis)
		}
		moves = append(moves, movesOf(best[0].GetSteps())...)
	}
	line, err := s.Analysis.GetLine(ctx, &botsv1.GetLineRequest{Line: g.line(0, moves...)})
	if view := must(t, line, err).GetView(); !slices.Equal(movesOf(line.GetSteps()), moves) || len(view.GetLegalMoves()) == 0 || len(view.GetOutlooks()) == 0 {
		t.Errorf("the line %q led to %v", moves, view)
	}
	uploaded, err := s.Analysis.GetLine(ctx, &botsv1.GetLineRequest{Line: &botsv1.Line{Game: &botsv1.Line_Record{Record: g.record()}, Moves: moves}})
	if !proto.Equal(must(t, uploaded, err), line) {
		t.Error("the line goes otherwise in the match's record")
	}
	over, err := s.Analysis.AnalysePosition(ctx, &botsv1.AnalysePositionRequest{Line: g.line(end.GetSeq())})
	if len(must(t, over, err).GetSuggestions()) != 0 || slices.Max(over.GetChances()) != 1 {
		t.Errorf("at the end the analysis is %v", over)
	}

	review, err := g.review()
	for _, mistake := range must(t, review, err).GetMistakes() {
		for want, steps := range map[float32][]*rulesv1.MoveStep{mistake.GetPlayedChance(): mistake.GetPlayed(), mistake.GetBetterChance(): mistake.GetBetter()} {
			judged, err := s.Analysis.JudgeTurn(ctx, &botsv1.JudgeTurnRequest{Line: g.line(mistake.GetSeq(), movesOf(steps)...)})
			if must(t, judged, err).GetChance() != want {
				t.Errorf("the review gives %q a chance of %v, but JudgeTurn %v", movesOf(steps), want, judged)
			}
		}
	}

	for reason, bad := range map[string]*botsv1.Line{
		"NO_SUCH_POSITION": g.line(end.GetSeq()+1, "key 1"),
		"MOVE_COUNT":       g.line(0, slices.Repeat([]string{"skip"}, 257)...),
		"KEY_FIRST":        g.line(0, "surface"),
		"NO_GAME_NAMED":    {Moves: []string{"key 1"}},
	} {
		for _, err := range g.analysisErrors(bad) {
			servertest.WantRefusal(t, err, codes.InvalidArgument, reason)
		}
	}
	_, err = s.Analysis.JudgeTurn(ctx, &botsv1.JudgeTurnRequest{Line: g.line(0, moves...)})
	servertest.WantRefusal(t, err, codes.InvalidArgument, "MOVE_MUST_BE_LAST")
}

func TestTodaysDealIsNeitherAnalysedNorReviewedEvenForItsPlayer(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, withLittleEffort)
	ada := s.Guest("ada")
	started, err := s.Practice.StartDaily(ada.Ctx, &practicev1.StartDailyRequest{})
	g := game{t: t, server: s, person: ada, matchID: must(t, started, err).GetMatchId()}
	_, err = s.Matches.Resign(ada.Ctx, &rulesv1.ResignRequest{MatchId: g.matchID})
	must(t, 0, err)
	askAll := func() []error {
		_, direct := g.review()
		_, stored := s.Reviews.RequestReview(ada.Ctx, &practicev1.RequestReviewRequest{Game: &practicev1.RequestReviewRequest_MatchId{MatchId: g.matchID}})
		return append(g.analysisErrors(g.line(0, "key 1")), direct, stored)
	}
	for _, err := range askAll() {
		servertest.WantRefusal(t, err, codes.FailedPrecondition, "DAILY_IS_SECRET")
	}
	s.Clock.Advance(48 * time.Hour)
	must(t, 0, errors.Join(askAll()...))
}

// BenchmarkATurnWhileAHundredWait measures how long people wait for the hard bot's turn with one thinker: first on an
// idle server, and then while 50 analyses and 50 reviews wait.
func BenchmarkATurnWhileAHundredWait(b *testing.B) {
	const each = 50
	s := servertest.Start(b, func(config *server.Config) { config.Bots.Thinkers = 1 })
	idle := waitsForHard(b, s)

	ctx, stop := context.WithCancel(b.Context())
	var askers sync.WaitGroup
	defer askers.Wait()
	defer stop()
	for number := range uint64(each) {
		record, err := json.Marshal(gametest.RandomGame(b, 4*number).Record)
		text := string(must(b, record, err))
		_, err = s.Reviews.RequestReview(ctx, &practicev1.RequestReviewRequest{Game: &practicev1.RequestReviewRequest_Record{Record: text}})
		must(b, 0, err)
		asker := servertest.WithToken(ctx, s.Guest("").Token)
		askers.Go(func() {
			for ctx.Err() == nil {
				line := &botsv1.Line{Game: &botsv1.Line_Record{Record: text}}
				if _, err := s.Analysis.AnalysePosition(asker, &botsv1.AnalysePositionRequest{Line: line}); err != nil && ctx.Err() == nil {
					b.Error(err)
					return
				}
			}
		})
	}
	var loaded []time.Duration
	for b.Loop() {
		loaded = append(loaded, waitsForHard(b, s)...)
	}
	for name, waits := range map[string][]time.Duration{"idle": idle, "loaded": loaded} {
		slices.Sort(waits)
		b.ReportMetric(waits[len(waits)/2].Seconds(), name+"-median-s")
		b.ReportMetric(waits[len(waits)-1].Seconds(), name+"-longest-s")
	}
}

// waitsForHard plays ten rounds with a live clock, and returns the time from the end of each own turn to the next.
func waitsForHard(b *testing.B, s *servertest.Server) (waits []time.Duration) {
	table := against("hard")
	table.Options = &rulesv1.MatchOptions{TimeControl: &rulesv1.TimeControl{BankSeconds: 600, IncrementSeconds: 10}}
	g := startGame(b, s, s.Guest(""), table)
	for view := g.awaitTurn(); view.GetResult() == nil && view.GetPosition().GetRound() <= 10; {
		round, sent := view.GetPosition().GetRound(), time.Now()
		g.playWell(view)
		if view = g.awaitTurn(); view.GetPosition().GetRound() > round {
			waits = append(waits, time.Since(sent))
		}
	}
	return waits
}
