package replay

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	"github.com/otys-online/otys/internal/gamefile"
	"github.com/otys-online/otys/internal/wire"
	"github.com/otys-online/otys/internal/words"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// writeStory tells a record in readable lines: each move with its number, and beside it what happened.
func writeStory(out io.Writer, game *gamefile.Game) error {
	record, variant := &game.Record, ""
	if record.DesignerVariant {
		variant = ", with the designer's variant"
	}
	fmt.Fprintf(out, "A game of %s for %d players%s.\n", record.Edition.Name, len(record.Deal.Seats), variant)
	fmt.Fprintf(out, "Sponsors from level 1: %s.\n", strings.Join(record.Deal.Sponsors, ", "))
	writeTurnHeading(out, 1, 1)

	number, mover := 0, otys.Seat(0)
	_, err := record.Replay(func(s *otys.State, m otys.Move) {
		if span, ok := game.ByOthers.At(number); ok && (span.From == number || s.SeatToMove() != mover) {
			writeStandIn(out, span, s.SeatToMove())
		} else if _, before := game.ByOthers.At(number - 1); before && !ok && s.SeatToMove() == mover {
			fmt.Fprintf(out, "       The player of seat %d takes over.\n", mover)
		}
		number, mover = number+1, s.SeatToMove()
		writeMove(out, *s, number, m)
	})
	return err
}

func writeStandIn(out io.Writer, span gamefile.Span, seat otys.Seat) {
	who := "Somebody else"
	if span.StandIn != "" {
		who = "A stand-in (" + printable.Line(span.StandIn) + ")"
	}
	fmt.Fprintf(out, "       %s plays for seat %d.\n", who, seat)
}

func writeTurnHeading(out io.Writer, round, seat int32) {
	fmt.Fprintf(out, "\nRound %d, seat %d\n", round, seat)
}

func writeMove(out io.Writer, s otys.State, number int, m otys.Move) {
	const moveWidth = 24
	var log otys.Log
	_ = s.Play(m, &log) // Replay has checked the move.
	left := fmt.Sprintf("%5d. %s", number, s.Edition.FormatMove(m))
	for _, h := range wire.Happenings(log) {
		switch h.GetCode() {
		case rulesv1.HappeningCode_HAPPENING_CODE_TURN_BEGAN:
			writeTurnHeading(out, h.GetRound(), h.GetSeat())
		case rulesv1.HappeningCode_HAPPENING_CODE_ROUND_BEGAN: // The turn's heading names the round.
		default:
			fmt.Fprintf(out, "%-*s  %s\n", moveWidth, left, words.Happening(h, words.SeatNumbers))
			left = ""
		}
	}
	if left != "" {
		fmt.Fprintln(out, left)
	}
}

var headings = map[rulesv1.Ending]string{
	rulesv1.Ending_ENDING_PLAYED_OUT: "Result",
	rulesv1.Ending_ENDING_ABANDONED:  "Result: the game ended early, because of those who left.",
	rulesv1.Ending_ENDING_NO_SHOW:    "No result: a player did not show up.",
	rulesv1.Ending_ENDING_ABORTED:    "No result: the game was aborted.",
}

// writeStanding gives the official places, or without a result those on the board.
func writeStanding(out io.Writer, p *otys.Position, result *rulesv1.Result) {
	place := p.Place
	if result == nil {
		fmt.Fprintf(out, "\nThe record stops here, with seat %d to move (%s).\n", p.SeatToMove(), words.Decision(p, words.SeatNumbers))
	} else {
		heading := headings[result.GetEnding()]
		if result.GetCalledOff() {
			heading = "No result: the players called the game off."
		}
		fmt.Fprintf(out, "\n%s\n", heading)
		if len(result.GetPlaces()) == 0 {
			return
		}
		place = func(seat otys.Seat) int { return int(result.GetPlaces()[seat-1]) }
	}
	seats := []otys.Seat{1, 2, 3, 4}[:p.Players]
	slices.SortStableFunc(seats, func(a, b otys.Seat) int { return cmp.Compare(place(a), place(b)) })
	for _, seat := range seats {
		b := p.Board(seat)
		fmt.Fprintf(out, "%5d. seat %d: %d prestige, %s, %s%s\n", place(seat), seat, b.Prestige,
			words.Count(int(b.Credits), "credit", "credits"), words.Count(int(b.Batteries), "battery", "batteries"), remark(result, seat))
	}
}

// remark says why a seat's place does not follow from its prestige, or is not its player's own.
func remark(result *rulesv1.Result, seat otys.Seat) string {
	if slices.Contains(result.GetLeavers(), int32(seat)) {
		return " (left the game)"
	}
	if slices.Contains(result.GetReplacedSeats(), int32(seat)) {
		return " (replaced by a built-in bot, so the game was not rated)"
	}
	if tieBreaks := result.GetTieBreaks(); len(tieBreaks) > 0 && tieBreaks[seat-1] != "" {
		return " (tie-break: " + strings.ReplaceAll(tieBreaks[seat-1], "_", " ") + ")"
	}
	return ""
}
