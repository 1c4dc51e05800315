package replay

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/otys-online/otys/internal/wire"
	"github.com/otys-online/otys/internal/words"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// writeStory tells a record in readable lines: each move with its number, and beside it what happened.
func writeStory(out io.Writer, record *otys.Record) error {
	variant := ""
	if record.DesignerVariant {
		variant = ", with the designer's variant"
	}
	fmt.Fprintf(out, "A game of %s for %d players%s.\n", record.Edition.Name, len(record.Deal.Seats), variant)
	fmt.Fprintf(out, "Sponsors from level 1: %s.\n", strings.Join(record.Deal.Sponsors, ", "))
	writeTurnHeading(out, 1, 1)

	number := 0
	last, err := record.Replay(func(s *otys.State, m otys.Move) {
		number++
		writeMove(out, *s, number, m)
	})
	if err == nil {
		writeStanding(out, &last.Position)
	}
	return err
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

func writeStanding(out io.Writer, p *otys.Position) {
	if p.Over() {
		fmt.Fprintln(out, "\nResult")
	} else {
		fmt.Fprintf(out, "\nThe record stops here, with seat %d to move (%s).\n", p.SeatToMove(), words.Decision(p, words.SeatNumbers))
	}
	seats := []otys.Seat{1, 2, 3, 4}[:p.Players]
	slices.SortStableFunc(seats, func(a, b otys.Seat) int { return cmp.Compare(p.Place(a), p.Place(b)) })
	for _, seat := range seats {
		b := p.Board(seat)
		fmt.Fprintf(out, "%5d. seat %d: %d prestige, %s, %s\n", p.Place(seat), seat, b.Prestige,
			words.Count(int(b.Credits), "credit", "credits"), words.Count(int(b.Batteries), "battery", "batteries"))
	}
}
