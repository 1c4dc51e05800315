package linebot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync/atomic"

	"github.com/otys-online/otys/internal/wire"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/client"
	"github.com/otys-online/otys/pkg/otys"
)

// arenaGames numbers the games of all programs, so that each has an id of its own.
var arenaGames atomic.Int64

// Entrant plays a program in the local arena, where it gets the same lines as from a server.
type Entrant struct {
	program *Program
	edition *rulesv1.Edition
	info    *rulesv1.MatchInfo
}

// FileMark stands for Options.File in a command line.
const FileMark = "{}"

// commandWord has no escapes, so that a path of Windows keeps its backslashes.
var commandWord = regexp.MustCompile(`"([^"]*)"|'([^']*)'|(\S+)`)

// Enter starts a command line, in which single or double quotes keep a word with spaces together.
// The processes that the program starts end with it.
func Enter(commandLine string, options Options) (*Entrant, error) {
	var command []string
	for _, word := range commandWord.FindAllStringSubmatch(commandLine, -1) {
		command = append(command, strings.ReplaceAll(strings.Join(word[1:], ""), FileMark, cmp.Or(options.File, FileMark)))
	}
	options.grouped = true
	program, err := Start(command, options)
	if err != nil {
		return nil, err
	}
	return &Entrant{program: program}, nil
}

// Start begins a game.
func (e *Entrant) Start(edition *otys.Edition) error {
	if e.info.GetEditionHash() != edition.Hash() {
		e.edition = wire.Edition(edition)
	}
	e.info = &rulesv1.MatchInfo{MatchId: fmt.Sprint("arena-", arenaGames.Add(1)), EditionHash: edition.Hash()}
	return nil
}

// Play asks the program until its answer is legal.
func (e *Entrant) Play(ctx context.Context, view *otys.View, _ uint64) ([]otys.Move, error) {
	// What is legal never depends on the hidden cards, so any deal of them will do.
	state := view.Sample(0)
	turn := client.Turn{View: e.describe(view), Edition: e.edition}
	for _, move := range state.AppendLegal(nil) {
		text := view.Edition.FormatMove(move)
		turn.View.LegalMoves = append(turn.View.LegalMoves, text)
		if view.Reveals(move) {
			turn.View.RevealingMoves = append(turn.View.RevealingMoves, text)
		}
	}
	for range client.MaxTries {
		answer, err := e.program.Choose(ctx, turn)
		if err != nil {
			if ctx.Err() == nil {
				e.program.kill() // One that hangs would also sit out its time to end by itself.
			}
			return nil, err
		}
		moves, illegal := check(state, answer)
		if illegal == nil {
			return moves, nil
		}
		turn.Refusal = &client.Refusal{Moves: answer, Reason: illegal.Reason, Message: illegal.Message}
	}
	return nil, e.program.errorf("gave %d illegal answers in a row, the last: %w%s", client.MaxTries, turn.Refusal, e.program.firstSlip())
}

func check(state otys.State, answer []string) (moves []otys.Move, illegal *otys.MoveError) {
	for i, text := range answer {
		move, err := state.Edition.ParseMove(text)
		last := err == nil && state.MustBeLast(move)
		if err == nil {
			err = state.Play(move, nil)
		}
		if errors.As(err, &illegal) {
			return nil, illegal
		}
		if last && i < len(answer)-1 {
			return nil, &otys.MoveError{Reason: "MOVE_MUST_BE_LAST", Message: fmt.Sprintf("no move may follow %q in one answer", text)}
		}
		moves = append(moves, move)
	}
	return moves, nil
}

// Finish tells the program how a game ended.
func (e *Entrant) Finish(view *otys.View, places []int) error {
	last := e.describe(view)
	last.Result = &rulesv1.Result{Ending: rulesv1.Ending_ENDING_PLAYED_OUT, Rounds: int32(view.Round)}
	for i, place := range places {
		last.Result.Places = append(last.Result.Places, int32(place))
		last.Result.Prestige = append(last.Result.Prestige, view.Boards[i].Prestige)
	}
	return e.program.Finished(context.Background(), last)
}

// Close ends the program.
func (e *Entrant) Close() error { return e.program.Close() }

func (e *Entrant) describe(view *otys.View) *rulesv1.View {
	return &rulesv1.View{
		MatchId: e.info.GetMatchId(), Info: e.info, Position: wire.Position(view),
		YourSeat: int32(view.Viewer), SeatToMove: int32(view.SeatToMove()),
	}
}
