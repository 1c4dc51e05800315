package play

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/otys-online/otys/cmd/otys/internal/term/picture"
	"github.com/otys-online/otys/internal/words"
	"github.com/otys-online/otys/pkg/otys"
)

const (
	columnGap  = 2
	shortLabel = 24
)

// ranks orders the choices by verb: scoring first, declining and the many propellers last. Other verbs have rank 0.
var ranks = map[otys.Verb]int{otys.Fulfil: -1, otys.Skip: 1, otys.Propel: 2}

// summaries stand for all the moves of a verb when there is no room to list them.
var summaries = map[otys.Verb]string{
	otys.Propel:      "propel DIVER POSITION: 1bat, moves a diver ('moves' lists them)",
	otys.PlayNeutral: "neutral LEVEL: a neutral key, which works like the X key",
}

// choices lists the legal moves in the order in which they are numbered.
func (p position) choices() []otys.Move {
	var moves []otys.Move
	for _, text := range p.GetLegalMoves() {
		// A move of a later release cannot be offered.
		if move, err := p.game.Edition.ParseMove(text); err == nil {
			moves = append(moves, move)
		}
	}
	slices.SortFunc(moves, func(a, b otys.Move) int {
		return cmp.Or(cmp.Compare(ranks[a.Verb()], ranks[b.Verb()]), cmp.Compare(a, b))
	})
	return moves
}

// layout is a way to list the choices.
type layout struct {
	columns    int
	summarised []otys.Verb
	bare       bool
}

// layouts go from the fullest to the densest.
var layouts = []layout{
	{columns: 1},
	{columns: 1, summarised: []otys.Verb{otys.Propel}},
	{columns: 2, summarised: []otys.Verb{otys.Propel}},
	{columns: 2, summarised: []otys.Verb{otys.Propel, otys.PlayNeutral}},
	{columns: 3, summarised: []otys.Verb{otys.Propel, otys.PlayNeutral}, bare: true},
	{columns: 5, summarised: []otys.Verb{otys.Propel}, bare: true},
}

// listChoices returns the fullest list that fits the height, or else the shortest.
func (p position) listChoices(width, height int) (shortest []string) {
	for _, l := range layouts {
		lines := p.listChoicesIn(l, width)
		if len(lines) <= height {
			return lines
		}
		if shortest == nil || len(lines) < len(shortest) {
			shortest = lines
		}
	}
	return shortest
}

func (p position) listChoicesIn(l layout, width int) []string {
	choices := p.choices()
	var listed []otys.Move
	var labels, tail []string
	for i, move := range choices {
		switch {
		case !slices.Contains(l.summarised, move.Verb()):
			listed, labels = append(listed, move), append(labels, p.label(i+1, move))
		case i == 0 || choices[i-1].Verb() != move.Verb():
			last := i
			for last+1 < len(choices) && choices[last+1].Verb() == move.Verb() {
				last++
			}
			tail = append(tail, picture.Lit(fmt.Sprintf("%3d-%d ", i+1, last+1))+picture.Faint(summaries[move.Verb()]))
		}
	}
	if l.bare {
		l.columns = max(min(l.columns, width/(picture.Widest(labels...)+columnGap)), 1)
	}
	rows := (len(listed) + l.columns - 1) / l.columns
	lines := make([]string, rows)
	for i, cell := range p.cells(l, listed, labels, width/l.columns-1) {
		if l.columns > 1 {
			cell = picture.Fit(cell, width/l.columns-1) + " "
		}
		lines[i%rows] += cell
	}
	return append(lines, tail...)
}

// cells puts what each move does after its label, in the most words that fit for all the keys and effects.
func (p position) cells(l layout, moves []otys.Move, labels []string, width int) []string {
	if l.bare {
		return labels
	}
	var cells []string
	for brevity := inFull; brevity <= briefest; brevity++ {
		cells = nil
		fits := true
		for i, move := range moves {
			cell := picture.Fit(labels[i], labelWidth(moves, labels, move)+columnGap) + p.describe(move, brevity)
			fits = fits && (picture.Widest(cell) <= width || !isKey(move) && !words.HasAction(move))
			cells = append(cells, cell)
		}
		if fits {
			break
		}
	}
	return cells
}

// How many words a description may have.
const (
	inFull = iota
	brief
	briefest
)

func (p position) describe(move otys.Move, brevity int) string {
	switch game := &p.game.Position; {
	case brevity > inFull && isKey(move):
		return picture.KeyBrings(game, move, brevity == briefest)
	case brevity > inFull && words.HasAction(move):
		// The question above the choices has the effect's cost and gain.
		return words.Action(game, move)
	default:
		return words.Move(game, move)
	}
}

// labelWidth lines a move up with its like, so that a long contract or propeller does not push the keys aside.
func labelWidth(moves []otys.Move, labels []string, like otys.Move) (width int) {
	if width := picture.Widest(labels...); width <= shortLabel && !slices.ContainsFunc(moves, isKey) {
		return width
	}
	isLong := func(move otys.Move) bool { return move.Verb() == otys.Fulfil || move.Verb() == otys.Propel }
	for i, move := range moves {
		if move.Verb() == like.Verb() || !isLong(move) && !isLong(like) {
			width = max(width, picture.Widest(labels[i]))
		}
	}
	return width
}

func isKey(move otys.Move) bool {
	return move.Verb() == otys.PlayKey || move.Verb() == otys.PlayX || move.Verb() == otys.PlayNeutral
}

// label is a choice's number and text, with "!" if it cannot be taken back.
func (p position) label(number int, move otys.Move) string {
	label := picture.Lit(fmt.Sprintf("%3d ", number)) + picture.Strong(p.game.Edition.FormatMove(move))
	if p.game.MustBeLast(move) {
		label += picture.Alarm(" !")
	}
	return label
}
