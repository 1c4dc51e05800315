package play

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/otys-online/otys/cmd/otys/internal/term/picture"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	"github.com/otys-online/otys/cmd/otys/internal/term/screen"
	"github.com/otys-online/otys/internal/words"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

const skip = "skip"

// stagedMove is a move that the server has previewed, and that undo can take back.
type stagedMove struct {
	step  *rulesv1.MoveStep
	after position
	// automatic marks a skip that was the only legal move.
	automatic bool
}

// makeMoves acts on a line of numbers or moves with commas between them. It stops at the first that fails.
func (m *match) makeMoves(ctx context.Context, line string) error {
	typed := splitMoves(line)
	for i, text := range typed {
		if m.sending() {
			return slipf("%q was not played: the move before it had to be sent first", text)
		}
		if err := m.makeMove(ctx, text); err != nil {
			return err
		}
		if i+1 < len(typed) && strings.EqualFold(typed[i+1], skip) {
			continue
		}
		if err := m.skipWhatCannotBeUsed(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (m *match) makeMove(ctx context.Context, text string) error {
	move, err := m.resolve(text)
	if err != nil {
		return err
	}
	if !m.deciding() {
		return slipf("it is %s's turn", m.names[m.stored.GetSeatToMove()-1])
	}
	shown, text := m.shown(), m.edition.FormatMove(move)
	if !slices.Contains(shown.GetLegalMoves(), text) {
		why, err := m.whyNot(ctx, text)
		return cmp.Or(err, slipf("%s", cmp.Or(why, text+" is not legal now")))
	}
	if !shown.game.MustBeLast(move) {
		return m.stage(ctx, text, false)
	}
	if shown.game.Reveals(move) {
		warning := "'" + text + "' shows something hidden, so it cannot be taken back."
		if agreed, err := m.confirm(ctx, warning, true); !agreed {
			return cmp.Or(err, slipf("not played"))
		}
	}
	request := &rulesv1.PlayRequest{MatchId: m.id, Seq: m.stored.GetSeq(), Seat: m.stored.GetYourSeat(), Moves: append(m.stagedMoves(), text)}
	played, err := m.Matches.Play(ctx, request)
	m.awaited = played.GetView().GetVersion()
	return err
}

// resolve reads a choice's number, or a move's text.
func (m *match) resolve(text string) (otys.Move, error) {
	number, err := strconv.Atoi(text)
	if err != nil {
		move, err := m.edition.ParseMove(text)
		if err != nil {
			return 0, unreadable(text, err, m.shown().GetLegalMoves())
		}
		return move, nil
	}
	if !m.deciding() {
		return 0, nil
	}
	choices := m.shown().choices()
	if number < 1 || number > len(choices) {
		return 0, slipf("choose a number from 1 to %d", len(choices))
	}
	return choices[number-1], nil
}

func (m *match) stagedMoves() (moves []string) {
	for _, staged := range m.staged {
		moves = append(moves, staged.step.GetMove())
	}
	return moves
}

func (m *match) preview(ctx context.Context, moves []string, whyNot ...string) (*rulesv1.PreviewResponse, error) {
	return m.Matches.Preview(ctx, &rulesv1.PreviewRequest{
		MatchId: m.id, Seq: m.stored.GetSeq(), Seat: m.stored.GetYourSeat(), Moves: moves, WhyNot: whyNot,
	})
}

func (m *match) stage(ctx context.Context, move string, automatic bool) error {
	previewed, err := m.preview(ctx, append(m.stagedMoves(), move))
	if err != nil {
		return err
	}
	after, err := m.read(previewed.GetView())
	if steps := previewed.GetSteps(); err == nil && len(steps) > 0 {
		m.staged = append(m.staged, stagedMove{step: steps[len(steps)-1], after: after, automatic: automatic})
	}
	return err
}

// whyNot returns the server's reason against a move in the position shown.
func (m *match) whyNot(ctx context.Context, move string) (string, error) {
	previewed, err := m.preview(ctx, m.stagedMoves(), move)
	if refusals := previewed.GetRefusals(); len(refusals) > 0 {
		return printable.Line(refusals[0].GetMessage()), nil
	}
	return "", err
}

// skipWhatCannotBeUsed passes the decisions that leave no choice, and says why.
func (m *match) skipWhatCannotBeUsed(ctx context.Context) error {
	for m.deciding() && slices.Equal(m.shown().GetLegalMoves(), []string{skip}) {
		shown := m.shown()
		// A server of an earlier release gives no reason.
		why := cmp.Or(printable.Line(shown.GetSkipReason().GetMessage()), "you cannot use it now")
		if err := m.stage(ctx, skip, true); err != nil {
			return err
		}
		source, _, _ := strings.Cut(words.Decision(&shown.game.Position, m.seatName), ": ")
		m.screen.Tell("Skipped " + source + ": " + why + ".")
	}
	return nil
}

// undo takes back the last staged move that the player chose, or all of them.
func (m *match) undo(all bool) error {
	chosen := -1
	for i, staged := range m.staged {
		if !staged.automatic && (chosen < 0 || !all) {
			chosen = i
		}
	}
	if chosen < 0 {
		return slipf("there is nothing to take back: only moves of this turn that were not sent can be")
	}
	m.screen.Tell("Took back: " + strings.Join(m.stagedMoves()[chosen:], ", ") + ".")
	m.staged = m.staged[:chosen]
	return nil
}

// confirm warns of something that cannot be taken back, and asks a person whether to go on. A script is not asked.
func (m *match) confirm(ctx context.Context, warning string, byDefault bool) (bool, error) {
	m.screen.Tell(picture.Lit(warning))
	if !m.screen.Interactive() {
		return true, nil
	}
	prompt := "Go on? [y/N] "
	if byDefault {
		prompt = "Go on? [Y/n] "
	}
	answer, _, err := m.screen.Await(ctx, screen.Wait{Draw: func(room screen.Room) screen.Page {
		return screen.Page{Lines: m.page(room).Lines, Prompt: prompt}
	}})
	word, _ := splitCommand(answer)
	return err == nil && (word == "y" || word == "yes" || word == "" && byDefault), err
}
