package puzzle

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/otys"
)

// maxTurnsSearched bounds the work on one game, to its last turns of the seats that are asked for.
const maxTurnsSearched = 40

// Search says what to look for in a game.
type Search struct {
	Seats []otys.Seat
	Kinds []Kind
	// Stop is called before each proof, which takes some milliseconds. It ends the search by returning true.
	Stop func() bool
}

// Mine returns the latest puzzle of each kind in a game. Only the built-in edition without the designer's variant
// has any: the proofs count on its tie-break, and on rivals who decide nothing in another's turn.
func Mine(record otys.Record, search Search) (found []Puzzle, err error) {
	if record.DesignerVariant || record.Edition.Hash() != otys.DefaultEdition().Hash() {
		return nil, nil
	}
	type turnStart struct {
		state otys.State
		seq   int
	}
	var starts []turnStart
	seq, begins := 0, true
	if _, err := record.Replay(func(s *otys.State, move otys.Move) {
		if begins && slices.Contains(search.Seats, s.Turn.Seat) {
			starts = append(starts, turnStart{*s, seq})
		}
		seq, begins = seq+1, move.EndsTurn()
	}); err != nil {
		return nil, fmt.Errorf("replay the game: %w", err)
	}
	starts = starts[max(len(starts)-maxTurnsSearched, 0):]
	for _, kind := range search.Kinds {
		for _, start := range slices.Backward(starts) {
			if search.Stop() {
				return found, nil
			}
			if proved := prove(&start.state, kind); proved != nil {
				cut := record
				cut.Moves = record.Moves[:start.seq]
				found = append(found, proved.puzzle(kind, cut))
				break
			}
		}
	}
	return found, nil
}

// FromSelfPlay has the bot medium play itself until its games have given the wanted puzzles of each kind, and returns
// them in the order of their ids. They depend on the seed alone. progress gets the number found after each game.
func FromSelfPlay(ctx context.Context, seed uint64, wanted map[Kind]int, progress func(games, found int)) ([]Puzzle, error) {
	player, err := bot.New("medium", bot.Budget{})
	if err != nil {
		return nil, err
	}
	var all []Puzzle
	counts := map[Kind]int{}
	search := Search{Seats: []otys.Seat{1, 2, 3, 4}, Kinds: slices.Clone(Kinds), Stop: func() bool { return ctx.Err() != nil }}
	for game := 0; ; game++ {
		search.Kinds = slices.DeleteFunc(search.Kinds, func(kind Kind) bool { return counts[kind] >= wanted[kind] })
		if len(search.Kinds) == 0 {
			break
		}
		record, err := selfPlay(ctx, player, rand.New(rand.NewPCG(seed, uint64(game))))
		if err != nil {
			return nil, err
		}
		found, err := Mine(record, search)
		if err != nil {
			return nil, err
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		for _, p := range found {
			counts[p.Kind]++
		}
		all = append(all, found...)
		progress(game+1, len(all))
	}
	slices.SortFunc(all, func(a, b Puzzle) int { return strings.Compare(a.ID, b.ID) })
	return all, nil
}

func selfPlay(ctx context.Context, player bot.Bot, rng *rand.Rand) (otys.Record, error) {
	// Most games have two players, whose board is the easiest to take in.
	options := otys.Options{Players: []int{2, 2, 2, 2, 2, 2, 3, 4}[rng.IntN(8)]}
	if rng.IntN(3) == 0 {
		options.Sides = otys.AllSides(otys.RandomSide)
	}
	edition := otys.DefaultEdition()
	deal, err := otys.RandomDeal(edition, options, rng)
	if err != nil {
		return otys.Record{}, err
	}
	state, err := otys.NewGame(edition, deal, false)
	if err != nil {
		return otys.Record{}, err
	}
	var played []otys.Move
	for !state.Over() {
		view := state.View(state.SeatToMove())
		moves, err := player.Play(ctx, &view, rng.Uint64())
		if err != nil {
			return otys.Record{}, fmt.Errorf("play a game: %w", err)
		}
		for _, move := range moves {
			state.Apply(move)
		}
		played = append(played, moves...)
	}
	return otys.NewRecord(edition, deal, false, played), nil
}
