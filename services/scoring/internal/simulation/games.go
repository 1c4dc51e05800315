package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/otys-online/otys/internal/ai/review"
	"github.com/otys-online/otys/internal/ai/search"
	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/scoring/internal/domain/fairplay"
)

// game is a game of two that was really played, and judged as a server would.
type game struct {
	Kinds, Places [2]int
	Tallies       [2]fairplay.Tally
	// Full says that the help had the hard bot's full effort.
	Full bool
}

func loadOrPlay(path string) (games []game, err error) {
	if path == "" {
		return playAll()
	}
	data, err := os.ReadFile(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return games, errors.Join(err, json.Unmarshal(data, &games))
	}
	if games, err = playAll(); err != nil {
		return nil, err
	}
	if data, err = json.Marshal(games); err != nil {
		return nil, err
	}
	return games, os.WriteFile(path, data, 0o600)
}

// playAll has every kind play every honest kind.
func playAll() ([]game, error) {
	var games []game
	add := func(count, first, second int, full bool) {
		for range count {
			games = append(games, game{Kinds: [2]int{first, second}, Full: full})
			first, second = second, first
		}
	}
	for first := range kinds {
		for second := 0; second <= first && !kinds[second].assisted(); second++ {
			add(*gamesEach, first, second, false)
		}
	}
	add(*fullGames, alwaysHelped, honestRegular, true)

	var all errgroup.Group
	all.SetLimit(runtime.GOMAXPROCS(0))
	for i := range games {
		all.Go(func() error { return games[i].play(chance(i)) })
	}
	return games, all.Wait()
}

func (g *game) play(rng *rand.Rand) error {
	edition, effort := otys.DefaultEdition(), *helpEffort
	if g.Full {
		effort = bot.DefaultEffort
	}
	deal, err := otys.RandomDeal(edition, otys.Options{Players: len(g.Kinds)}, rng)
	if err != nil {
		return err
	}
	s, err := otys.NewGame(edition, deal, false)
	if err != nil {
		return err
	}
	var moves []otys.Move
	for !s.Over() {
		player, err := kinds[g.Kinds[s.SeatToMove()-1]].botFor(rng, effort)
		if err != nil {
			return err
		}
		for ended := false; !ended && !s.Over(); {
			view := s.View(s.SeatToMove())
			chosen, err := player.Play(context.Background(), &view, rng.Uint64())
			if err != nil {
				return err
			}
			for _, move := range chosen {
				s.Apply(move)
				moves, ended = append(moves, move), move.EndsTurn()
			}
		}
	}
	record := otys.NewRecord(edition, deal, false, moves)
	turns, err := review.Turns(&record, nil, []int32{1, 2}, search.Limit{Effort: review.TurnEffort})
	for i := range g.Kinds {
		g.Places[i], g.Tallies[i] = s.Place(otys.Seat(i+1)), fairplay.Count(turns, int32(i+1))
	}
	return err
}

func printPlayed(out io.Writer, games []game) {
	tallies, full := make([]fairplay.Tally, len(kinds)), fairplay.Tally{}
	for _, g := range games {
		for seat, k := range g.Kinds {
			if g.Full && k == alwaysHelped {
				full = full.Plus(g.Tallies[seat])
			} else {
				tallies[k] = tallies[k].Plus(g.Tallies[seat])
			}
		}
	}
	fmt.Fprintf(out, "%d games were played and judged.\nplayer\tgames\tturns\tthe bot's turn\taccuracy\n", len(games))
	row := func(name string, t fairplay.Tally) {
		fmt.Fprintf(out, "%s\t%d\t%d\t%s\t%.1f%%\n", name, t.Games, t.Turns, percent(t.Agreed, t.Turns), 100*t.Accuracy())
	}
	for k, tally := range tallies {
		row(kinds[k].name, tally)
	}
	row("always helped, at full effort", full)
}
