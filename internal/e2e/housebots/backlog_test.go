package housebots

import (
	"testing"
	"time"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/client"
)

// step is the time for an answer of a slow program.
const step = patience - time.Second

// queue starts matches that all wait for the bot, and returns what it is asked in each.
func (s scene) queue(length int) (turns []*rulesv1.View) {
	for range length {
		matchID := must(s.seat(2, "kraken")).GetMatchId()
		s.playUntilKraken(matchID)
		turns = append(turns, s.turn(matchID))
	}
	return turns
}

func (s scene) turn(matchID string) *rulesv1.View {
	return must(s.Matches.GetMatch(s.kraken.Ctx, &rulesv1.GetMatchRequest{MatchId: matchID})).GetView()
}

func (s scene) answer(turn *rulesv1.View) error {
	_, err := s.Matches.Play(s.kraken.Ctx, &rulesv1.PlayRequest{MatchId: turn.GetMatchId(), Seq: turn.GetSeq(), Moves: turn.GetLegalMoves()[:1]})
	return err
}

func TestAPlayerCannotUndoAGameByQueueingOthersBeforeIt(t *testing.T) {
	for name, resigns := range map[string]bool{"that go on": false, "that they resign": true} {
		t.Run(name, func(t *testing.T) {
			s := start(t, 1000)
			s.connect(hang)
			others, losing := s.queue(14), s.queue(1)[0] // That is nearly seven minutes of work.
			wantReason := ""
			if resigns {
				wantReason = "MATCH_OVER"
				for _, turn := range others {
					must(s.Matches.Resign(s.ada.Ctx, &rulesv1.ResignRequest{MatchId: turn.GetMatchId()}))
				}
			}
			for i, turn := range others {
				s.Clock.Advance(step)
				if err := s.answer(turn); client.Reason(err) != wantReason || s.replaced(losing.GetMatchId()) {
					t.Fatalf("answer %d gave %v, and replaced is %t", i+1, err, s.replaced(losing.GetMatchId()))
				}
			}
			if s.Clock.Advance(patience + time.Second); !s.replaced(losing.GetMatchId()) {
				t.Error("a bot that has fallen silent is still waited for")
			}
			if err := s.answer(losing); err == nil || s.offered() {
				t.Errorf("an answer after its replacement gave %v, and offered is %t", err, s.offered())
			}
		})
	}
}

func TestABotThatKeepsUpElsewhereCannotIgnoreAMatch(t *testing.T) {
	s := start(t, 1000)
	s.connect(hang)
	ignored := s.queue(1)[0].GetMatchId()
	for range 11 {
		turn := s.queue(1)[0]
		s.Clock.Advance(step)
		must(0, s.answer(turn))
		must(s.Matches.Resign(s.ada.Ctx, &rulesv1.ResignRequest{MatchId: turn.GetMatchId()}))
	}
	if s.Clock.Advance(patience + 5*time.Minute - 11*step - time.Second); s.replaced(ignored) {
		t.Fatal("it was replaced too soon")
	}
	if s.Clock.Advance(2 * time.Second); !s.replaced(ignored) {
		t.Error("it was not replaced")
	}
}
