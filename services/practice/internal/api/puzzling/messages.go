package puzzling

import (
	"slices"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/otys-online/otys/internal/ai/puzzle"
	practicev1 "github.com/otys-online/otys/pkg/api/practice/v1"
	"github.com/otys-online/otys/services/practice/internal/domain/puzzles"
)

var kinds = map[puzzle.Kind]practicev1.PuzzleKind{
	puzzle.Win:      practicev1.PuzzleKind_PUZZLE_KIND_WIN,
	puzzle.TwoTurns: practicev1.PuzzleKind_PUZZLE_KIND_TWO_TURNS,
	puzzle.Stop:     practicev1.PuzzleKind_PUZZLE_KIND_STOP,
}

func (s *setting) message() *practicev1.Puzzle {
	m := &practicev1.Puzzle{Id: s.ID, Kind: kinds[s.Kind], Goal: int32(s.Goal), Rating: s.rating.Shown(), Themes: s.Themes}
	if s.matchID != "" {
		m.MatchId, m.Seq = s.matchID, int32(len(s.Record.Moves))
	}
	if s.try != nil {
		m.CountedTry = tryMessage(*s.try)
	}
	return m
}

func tryMessage(t puzzles.Try) *practicev1.PuzzleTry {
	return &practicev1.PuzzleTry{PuzzleId: t.PuzzleID, Solved: t.Solved, Rating: t.Rating.Shown(), Change: t.Change, Time: timestamppb.New(t.Time)}
}

func tryMessages(tries puzzles.Tries) (messages []*practicev1.PuzzleTry) {
	for _, t := range tries {
		messages = append(messages, tryMessage(t))
	}
	return messages
}

func solverMessage(tries puzzles.Tries) *practicev1.Solver {
	m := &practicev1.Solver{Rating: tries.Rating().Shown(), Provisional: tries.Rating().Provisional(), Tried: int32(len(tries))}
	for _, t := range tries {
		if t.Solved {
			m.Solved++
		}
	}
	return m
}

func themeMessages(tries puzzles.Tries) (themes []*practicev1.PuzzleTheme) {
	for _, name := range puzzle.Themes() {
		themes = append(themes, &practicev1.PuzzleTheme{Name: name})
	}
	for _, p := range puzzles.Shipped() {
		try := tries.At(p.ID)
		for _, theme := range themes {
			if !slices.Contains(p.Themes, theme.GetName()) {
				continue
			}
			theme.Puzzles++
			if try != nil {
				theme.Tried++
			}
			if try != nil && try.Solved {
				theme.Solved++
			}
		}
	}
	return themes
}
