package rules_test

import (
	"slices"
	"testing"

	"google.golang.org/grpc/codes"

	"github.com/otys-online/otys/internal/testkit/servertest"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

func TestAWaitingPlayerTriesATurnAndNothingIsStored(t *testing.T) {
	t.Parallel()
	known := findScript(t, otys.Options{Players: 2}, func(s *otys.State) bool {
		return s.Turn.Seat == 1 && s.Turn.Step == otys.StepKeep && s.Round <= 3 && s.PlayableKeys(2).Has(otys.XKey)
	}, otys.Draw)
	game := sit(t, servertest.Start(t), people(2))
	game.redeal(known.deal)
	game.playScript(known.moves)
	before := game.view(2)
	ahead := func(seat, seq int32, moves ...string) (*rulesv1.PreviewResponse, error) {
		return game.Matches.Preview(game.as(seat), &rulesv1.PreviewRequest{MatchId: game.id, Seq: seq, Moves: moves, Ahead: true})
	}

	start := must(ahead(2, before.Seq))(t).View
	if turn := start.Position.Turn; turn.Seat != 2 || turn.Step != rulesv1.Step_STEP_KEY || len(turn.Drawn) > 0 || !slices.Contains(start.LegalMoves, "x 1") {
		t.Errorf("the try begins at %v, with %v", turn, start.LegalMoves)
	}
	tried := must(ahead(2, before.Seq, "x 1"))(t)
	if tried.View.Position.Turn.Level != 1 || len(tried.Steps) != 1 || tried.Steps[0].Seat != 2 {
		t.Errorf("the X key leads to %v", tried)
	}
	wantEqual(t, "the match after a try", game.view(2), before)
	wantList(t, "the mover's own choices", must(ahead(1, before.Seq))(t).View.LegalMoves, game.view(1).LegalMoves...)

	_, err := ahead(2, before.Seq-1)
	servertest.WantRefusal(t, err, codes.Aborted, "WRONG_SEQ")
	_, err = game.Matches.Preview(game.Guest("").Ctx, &rulesv1.PreviewRequest{MatchId: game.id, Seq: before.Seq, Ahead: true})
	servertest.WantRefusal(t, err, codes.PermissionDenied, "NOT_A_PLAYER")
	game.resign(2)
	_, err = ahead(2, before.Seq)
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "MATCH_OVER")
}
