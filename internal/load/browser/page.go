package browser

import (
	"math/rand/v2"
	"time"
)

// Page is what one version of the page does.
type Page interface {
	format() format
	// patience is for a tab that has a seat in a running match, if urgent, or for any other.
	patience(urgent bool) patience
	// start runs once for each tab, before its first screen. What it opens stays open on all screens.
	start(s *screen)
	home(s *screen)
	leaderboards(s *screen)
	// match shows a match to a player or a spectator, and passes on each view.
	match(s *screen, matchID string, onView func(view))
	// stage shows the moves that a player has made and not sent. It returns them, with any that the page adds by
	// itself, and the view after them.
	stage(s *screen, base view, moves []string) ([]string, view, error)
	play(s *screen, base view, moves []string) error
}

// patience is how long a page waits before it tries again.
type patience struct {
	// A load fetches data for a screen, and a move is a call that a player waits for.
	socket, stream, load, move backoff
	// silence is how long the socket may be silent, and update how long a stream may take to show a stored move,
	// before the page replaces the socket.
	silence, update time.Duration
	// settled is how long a socket must have lasted for the pauses to start anew.
	settled time.Duration
}

// backoff is a pause that doubles after each failure, with jitter.
type backoff struct{ first, longest time.Duration }

func (b backoff) after(failures int) time.Duration {
	pause := min(b.first<<min(failures, 16), b.longest)
	return pause/2 + rand.N(pause)
}

// Pages has the versions of the page by name.
var Pages = map[string]Page{"current": CurrentPage, "first": FirstPage}
