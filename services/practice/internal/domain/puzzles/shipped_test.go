package puzzles_test

import (
	"bytes"
	"slices"
	"testing"

	"github.com/otys-online/otys/internal/ai/puzzle"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/practice/internal/domain/daily"
	"github.com/otys-online/otys/services/practice/internal/domain/puzzles"
)

// opening is one way to play the solver's first turn.
type opening struct {
	node
	// answer is the whole line, if it is or begins a right one.
	answer []otys.Move
}

func TestEveryShippedPuzzleIsProvedAgain(t *testing.T) {
	if count := len(puzzles.Shipped()); count < 300 {
		t.Errorf("there are %d puzzles", count)
	}
	for _, shipped := range puzzles.Shipped() {
		t.Run(string(shipped.Kind)+"/"+shipped.ID, func(t *testing.T) {
			t.Parallel()
			state, err := shipped.Record.Replay(nil)
			if err != nil {
				t.Fatal(err)
			}
			// The miner had the real cards, and the prover has others.
			view := state.View(state.Turn.Seat)
			p := newProver(view.Sample(7))
			var openings []opening
			reached := map[otys.Position]bool{}
			for end := range p.ends(p.start) {
				if !reached[end.Position] || plain(end.moves()) {
					openings = append(openings, opening{node: *end})
				}
				reached[end.Position] = true
			}
			switch shipped.Kind {
			case puzzle.Win:
				p.findWins(openings)
			case puzzle.TwoTurns:
				if most := p.findRichest(t, openings); most != int32(shipped.Goal) {
					t.Errorf("the goal is %d, but the most is %d", shipped.Goal, most)
				}
			case puzzle.Stop:
				p.findStops(t, openings)
			}
			checkRarity(t, openings, len(reached))
			p.checkGreed(t, shipped.Kind, openings)
			checkVerdicts(t, &shipped, openings)
		})
	}
}

func (p *prover) findWins(openings []opening) {
	for i := range openings {
		if o := &openings[i]; won(&o.State, p.solver) {
			o.answer = o.moves()
		}
	}
}

func (p *prover) findRichest(t *testing.T, openings []opening) (most int32) {
	gains := make([]int32, len(openings))
	for i := range openings {
		for end := range p.ends(p.passed(openings[i].node)) {
			if end.IsLastRound() {
				t.Fatal("the game can end within the two turns")
			}
			if gain := p.gain(end); gain > gains[i] {
				gains[i], openings[i].answer = gain, end.moves()
			}
		}
	}
	most = slices.Max(gains)
	for i, gain := range gains {
		if gain < most {
			openings[i].answer = nil
		}
	}
	return most
}

func (p *prover) findStops(t *testing.T, openings []opening) {
	var threats [][]otys.Move
	for i := range openings {
		o := &openings[i]
		beats := func(threat []otys.Move) bool { return p.beats(o.node, threat) }
		beaten := slices.ContainsFunc(threats, beats)
		if beaten {
			continue
		}
		for end := range p.ends(node{State: o.State, cards: o.cards}) {
			if beaten = won(&end.State, o.Turn.Seat); beaten {
				threats = append(threats, end.moves())
				break
			}
		}
		if beaten {
			continue
		}
		if o.answer = o.moves(); p.someDealWins(o.node, map[otys.Position]bool{}) {
			t.Errorf("after %v it depends on the hidden cards who wins", o.answer)
		}
	}
}

func plain(moves []otys.Move) bool {
	return !slices.ContainsFunc(moves, func(m otys.Move) bool {
		return m.Verb() == otys.Propel || m.Verb() == otys.PlayX || m.Verb() == otys.PlayNeutral
	})
}

func (p *prover) checkGreed(t *testing.T, kind puzzle.Kind, openings []opening) {
	var most, mostPlain int32
	for _, o := range openings {
		if most = max(most, p.gain(&o.node)); plain(o.moves()) {
			mostPlain = max(mostPlain, p.gain(&o.node))
		}
	}
	for _, o := range openings {
		gain := p.gain(&o.node)
		if greedy := plain(o.moves()) && gain == mostPlain || kind == puzzle.TwoTurns && gain == most; greedy && o.answer != nil {
			t.Errorf("the greedy turn %v solves it", o.moves())
		}
	}
}

func checkRarity(t *testing.T, openings []opening, positions int) {
	right := map[otys.Position]bool{}
	for _, o := range openings {
		if o.answer != nil {
			right[o.Position] = true
		}
	}
	if len(right) == 0 || 5*len(right) > positions {
		t.Errorf("%d of %d first turns are right", len(right), positions)
	}
}

// checkVerdicts has the server's judge accept the solution and every other answer, and refuse a sample of the rest.
func checkVerdicts(t *testing.T, shipped *puzzle.Puzzle, openings []opening) {
	start, err := shipped.Begin()
	if err != nil {
		t.Fatal(err)
	}
	want := func(verdict puzzle.Verdict, moves []otys.Move) {
		attempt := *start
		for _, m := range moves {
			if err := attempt.Play(m); err != nil {
				t.Fatalf("%v: %v", moves, err)
			}
		}
		if attempt.Verdict != verdict {
			t.Errorf("%v has the verdict %d, want %d", moves, attempt.Verdict, verdict)
		}
	}
	var solution []otys.Move
	for _, text := range shipped.Solution {
		m, err := start.State.Edition.ParseMove(text)
		if err != nil {
			t.Fatal(err)
		}
		solution = append(solution, m)
	}
	want(puzzle.Solved, solution)
	for i, o := range openings {
		if o.answer != nil {
			want(puzzle.Solved, o.answer)
		} else if i%(len(openings)/8+1) == 0 {
			want(puzzle.Failed, o.moves())
		}
	}
}

func TestTheSeedGivesTheShippedPuzzles(t *testing.T) {
	t.Parallel()
	mined, err := puzzle.FromSelfPlay(t.Context(), 1, map[puzzle.Kind]int{puzzle.Win: 3, puzzle.TwoTurns: 3}, func(int, int) {})
	if err != nil || len(mined) != 6 {
		t.Fatalf("mined %d: %v", len(mined), err)
	}
	all, _ := puzzle.Encode(puzzles.Shipped())
	text, _ := puzzle.Encode(mined)
	for line := range bytes.Lines(text) {
		if !bytes.Contains(all, line) {
			t.Errorf("this puzzle is not shipped; docs/puzzles.md says how to mine them again: %.100s", line)
		}
	}
}

func TestEveryPuzzleHasItsDayAndEveryThemeItsPuzzles(t *testing.T) {
	seen := map[string]bool{}
	for day := range daily.Day(len(puzzles.Shipped())) {
		p := puzzles.OfDay(20_000 + day)
		for _, name := range append([]string{p.ID}, p.Themes...) {
			seen[name] = true
		}
	}
	if want := len(puzzles.Shipped()) + len(puzzle.Themes()); len(seen) != want {
		t.Errorf("there are %d ids and themes, want %d", len(seen), want)
	}
}
