package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// These fill the home page's lists and the leaderboard's first page.
const (
	openTables   = 20
	listedGames  = 20
	boardResults = 15
	// eventGames is how many games are kept for the results that are measured.
	eventGames = 5
)

func measureHome(s *scene) error {
	if err := cmp.Or(s.crowd.AddGames(listedGames), s.crowd.OpenTables(openTables), s.crowd.AddAtHome(s.size)); err != nil {
		return err
	}
	return s.cost(fmt.Sprintf("a table made before %d on the home page", s.size), s.size, func(int) error { return s.crowd.OpenTables(1) })
}

func measureSpectators(s *scene) error {
	if err := s.crowd.AddGames(1); err != nil {
		return err
	}
	if err := cmp.Or(s.crowd.PlayTurns(0, 10), s.crowd.AddSpectators(s.size)); err != nil {
		return err
	}
	return s.cost(fmt.Sprintf("a move before %d spectators", s.size), s.size, func(int) error { return s.crowd.PlayOnce(0) })
}

func measureReaders(s *scene) error {
	err := s.crowd.AddGames(eventGames + boardResults)
	for game := 0; game < eventGames+boardResults && err == nil; game++ {
		// A game is rated only if both players have moved.
		if err = s.crowd.PlayTurns(game, 2); err == nil && game >= eventGames {
			err = s.crowd.Resign(game)
		}
	}
	if err = cmp.Or(err, s.crowd.AddReaders(s.size)); err != nil {
		return err
	}
	return s.cost(fmt.Sprintf("a result before %d leaderboard readers", s.size), s.size, s.crowd.Resign)
}

// measureTournament takes a result's cost while the other games stand still, and then what their players notice of one.
func measureTournament(s *scene) error {
	token, err := os.ReadFile(filepath.Join(s.dataDir, "operator-token"))
	if err == nil {
		err = s.crowd.AddTournament(max(s.entrants, 2*(eventGames+2)), strings.TrimSpace(string(token)))
	}
	name := fmt.Sprintf("a result in a tournament of %d", s.entrants)
	if err == nil {
		err = s.cost(name, 0, s.crowd.Resign)
	}
	if err != nil {
		return err
	}
	before, err := s.play(s.window/3, "playing")
	if err != nil {
		return err
	}
	resigned := make(chan error, 1)
	go func() { resigned <- s.crowd.Resign(eventGames) }()
	t, err := s.measure(s.window)
	if err = cmp.Or(err, <-resigned); err != nil {
		return err
	}
	s.note(max(before.Seen.Max, before.Answer.Max), "%s: the others' longest wait before it, ms", name)
	s.note(max(t.Seen.Max, t.Answer.Max), "%s: their longest wait after it, ms", name)
	return nil
}
