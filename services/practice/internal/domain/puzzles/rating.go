package puzzles

import (
	"math"
	"time"
)

const (
	newcomerPoints    = 1200
	newcomerDeviation = 300
	// puzzleDeviation says how far off the miner's guess may be.
	puzzleDeviation = 200
	// leastDeviation keeps a rating moving, so that it follows a solver who improves.
	leastDeviation  = 75
	provisionalOver = 130
	// scale turns points into log-odds: 400 points are odds of ten to one.
	scale = math.Ln10 / 400
)

// Rating is what is believed of a solver's strength or a puzzle's difficulty, as in the Glicko system.
type Rating struct{ Points, Deviation float64 }

// Newcomer is the rating of somebody who has tried nothing.
func Newcomer() Rating { return Rating{newcomerPoints, newcomerDeviation} }

// Guessed is the rating of a puzzle that nobody has tried.
func Guessed(points int) Rating { return Rating{float64(points), puzzleDeviation} }

// Shown is the rating as people see it.
func (r Rating) Shown() int32 { return int32(math.Round(r.Points)) }

// Provisional reports whether the rating rests on few tries.
func (r Rating) Provisional() bool { return r.Deviation > provisionalOver }

// Rate returns both ratings after a try. A provisional solver leaves the puzzle's alone: new accounts cost nothing.
func Rate(solver, puzzle Rating, solved bool) (solverAfter, puzzleAfter Rating) {
	if solver.Provisional() {
		return solver.after(puzzle, solved), puzzle
	}
	return solver.after(puzzle, solved), puzzle.after(solver, !solved)
}

func (r Rating) after(other Rating, won bool) Rating {
	doubt := scale * other.Deviation / math.Pi
	weight := scale / math.Sqrt(1+3*doubt*doubt)
	expected := 1 / (1 + math.Exp(weight*(other.Points-r.Points)))
	variance := 1 / (1/(r.Deviation*r.Deviation) + weight*weight*expected*(1-expected))
	surprise := -expected
	if won {
		surprise++
	}
	return Rating{r.Points + variance*weight*surprise, max(math.Sqrt(variance), leastDeviation)}
}

// Try is a person's one counted try at a puzzle.
type Try struct {
	PuzzleID string
	Solved   bool
	// Rating is the person's after the try, which added Change to what is shown.
	Rating Rating
	Change int32
	Time   time.Time
}

// Tries is all of one person's, in their order.
type Tries []Try

// Rating is the person's at present.
func (tries Tries) Rating() Rating {
	if len(tries) == 0 {
		return Newcomer()
	}
	return tries[len(tries)-1].Rating
}

// At returns the try at a puzzle, or nil.
func (tries Tries) At(puzzleID string) *Try {
	for i := range tries {
		if tries[i].PuzzleID == puzzleID {
			return &tries[i]
		}
	}
	return nil
}
