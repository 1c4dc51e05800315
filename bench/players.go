package main

import (
	"errors"
	"fmt"
	"os"
	"strconv"

	"github.com/otys-online/otys/internal/load/browser"
)

// A server carries its players while it stays within these.
const (
	mostMegabytes = 512
	mostSeenMs    = 250
)

// fewGames is a load that every build carries.
func (s *scene) fewGames() int { return s.size * 3 / 10 }

func measureTurn(s *scene) error {
	native, err := s.nativeMove()
	if err == nil {
		err = s.crowd.AddGames(s.fewGames())
	}
	if err != nil {
		return err
	}
	t, err := s.play(s.window*4/3, "")
	if err == nil && t.Turns == 0 {
		err = errors.New("no turn was played")
	}
	if err != nil {
		return err
	}
	name, turns := fmt.Sprintf("a turn, with %d players", 2*s.fewGames()), float64(t.Turns)
	var requests int64
	for _, traffic := range t.Methods {
		requests += traffic.Requests
	}
	s.note(milliseconds(native), "a native move: CPU, ms")
	s.note(milliseconds(t.serverCPU)/turns, "%s: CPU, ms", name)
	s.note(float64(t.serverCPU)/turns/float64(native), "%s: CPU, in native moves", name)
	s.note(float64(t.BytesDown)/turns/1000, "%s: KB down", name)
	s.note(float64(requests)/turns, "%s: calls", name)
	s.note(t.Seen.P99, "%s: 99%% of moves seen within, ms", name)
	return nil
}

// measurePlayers adds players in steps until the server no longer carries them. The steps shrink as it fills up.
func measurePlayers(s *scene) error {
	native, err := s.nativeMove()
	if err != nil {
		return err
	}
	most := min(s.mostPlayers, s.mostBrowsers()) / 2
	var carried stretch
	for games := min(s.fewGames(), most); ; {
		s.crowd.SetMoving(false)
		if err := s.crowd.AddGames(games - s.crowd.Games()); err != nil {
			return err
		}
		t, err := s.play(s.window, strconv.Itoa(2*games))
		if err != nil {
			return err
		}
		fmt.Fprintf(os.Stderr, "  %d players: %d of %.0f turns, %.1f native moves each; 99%% seen within %.0f ms; "+
			"%.0f MB, %.0f%% of the core (the load: %.0f%%); %d refusals, %d reconnections\n",
			2*games, t.Turns, t.TurnsDue, float64(t.serverCPU)/float64(t.Turns)/float64(native), t.Seen.P99,
			t.megabytes, 100*t.serverShare(), 100*t.loadCPU.Seconds()/t.Seconds, t.Refusals, t.Reconnections)
		if t.Seen.P99 > mostSeenMs || t.megabytes > mostMegabytes || t.Behind() {
			break
		}
		if carried, s.column.capacity = t, 2*games; games == most {
			fmt.Fprintln(os.Stderr, "  stopping at -most-players, or at the limit on open files")
			break
		}
		room := min(0.75/t.serverShare(), 0.97*mostMegabytes/t.megabytes)
		games = min(int(float64(games)*min(max(room, 1.15), 3))+1, most)
	}
	s.note(float64(s.column.capacity), "players within %d MB, with 99%% of moves seen within %d ms", mostMegabytes, mostSeenMs)
	if carried.Turns > 0 {
		s.note(carried.megabytes, "with those players: MB")
		s.note(100*carried.serverShare(), "with those players: %% of the core")
		s.note(carried.Seen.P99, "with those players: 99%% of moves seen within, ms")
		s.note(float64(carried.serverCPU)/float64(carried.Turns)/float64(native), "with those players: a turn's CPU, in native moves")
	}
	return nil
}

// mostBrowsers is how many fit in the limit on open files, which the server has too.
func (s *scene) mostBrowsers() int {
	const spare = 500
	limits, _ := os.ReadFile("/proc/self/limits")
	files := int(numberAfter(string(limits), "Max open files")) - spare
	if s.column.page == browser.FirstPage {
		return files * 2 / 5
	}
	return files
}

// measureIdle has players sit in matches in which nobody moves.
func measureIdle(s *scene) error {
	// A few come first, so that what the server sets up only once is not counted.
	if err := s.crowd.AddGames(5); err != nil {
		return err
	}
	empty, err := s.measure(s.window / 3)
	if err != nil {
		return err
	}
	goroutinesBefore, heldBefore, err := s.holdings()
	if err == nil {
		err = s.crowd.AddGames(s.size / 2)
	}
	if err == nil {
		err = s.crowd.Wait(warmUp)
	}
	if err != nil {
		return err
	}
	// By default this is the fifteen seconds of the page's and the server's slowest timers.
	duration := s.window * 5 / 2
	s.profile("", duration)
	t, err := s.measure(duration)
	if err != nil {
		return err
	}
	goroutines, held, err := s.holdings()
	if err != nil {
		return err
	}
	players := float64(s.size / 2 * 2)
	s.note(float64(t.Connections)/float64(2*s.crowd.Games()), "an idle player: connections")
	s.note((goroutines-goroutinesBefore)/players, "an idle player: goroutines")
	s.note((held-heldBefore)/players/1000, "an idle player: KB of live heap and stacks")
	s.note((t.megabytes-empty.megabytes)/players*1000, "an idle player: KB resident")
	s.note(100*(t.serverShare()-empty.serverShare()), "%d idle players: %% of the core", s.size)
	s.note(100*empty.serverShare(), "a server with ten idle players: %% of the core")
	return nil
}

// holdings returns the server's goroutines, and the bytes of their stacks and of the heap after a collection.
func (s *scene) holdings() (goroutines, bytes float64, err error) {
	stacks, err := s.debug("goroutine?debug=1")
	if err != nil {
		return 0, 0, err
	}
	heap, err := s.debug("heap?gc=1&debug=1")
	return numberAfter(stacks, "total"), numberAfter(heap, "# HeapAlloc =") + numberAfter(heap, "# Stack ="), err
}

func measureHard(s *scene) error {
	games := s.size / 10
	if err := s.crowd.AddBotGames(games, "hard"); err != nil {
		return err
	}
	// The queue of turns takes a round of all games to reach its usual length.
	s.crowd.SetMoving(true)
	if err := s.crowd.Wait(s.window * 2); err != nil {
		return err
	}
	t, err := s.play(s.window*5/2, "")
	if err != nil {
		return err
	}
	s.note(t.BotWait.P50/1000, "a person's wait for hard, with %d games: median, s", games)
	s.note(t.BotWait.Max/1000, "a person's wait for hard, with %d games: longest, s", games)
	s.note(t.Answer.P99, "their own clicks: 99%% answered within, ms")
	return nil
}
