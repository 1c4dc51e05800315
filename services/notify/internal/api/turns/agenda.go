package turns

import (
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// agenda is all that a replica keeps in memory of the matches. It has only those that changed lately, and each of its
// parts has a bound. Nothing in it walks through them.
type agenda struct {
	size int

	mu sync.Mutex
	// untold has matches of which no inbox has anything, so that a move in them leaves nothing stale.
	untold *simplelru.LRU[string, struct{}]
	// changed has the matches to see to now. Each needs a look if it is marked true, and otherwise only if it was told.
	changed map[string]bool
	// timers has the matches to look at if they stay as they are. All turns get the same patience, so the oldest is due
	// first. A timer that is set late waits behind newer ones, for that patience at most.
	timers *simplelru.LRU[string, time.Time]
	// lost counts the changes and timers that found no room, which the reconciler makes good.
	lost uint64
}

func newAgenda(size int) *agenda {
	// These fail only for a size below 1.
	untold, _ := simplelru.NewLRU[string, struct{}](size, nil)
	timers, _ := simplelru.NewLRU[string, time.Time](size, nil)
	return &agenda{size: size, untold: untold, changed: map[string]bool{}, timers: timers}
}

// change is what an event means for its match.
type change struct {
	urgent, ended bool
	// ripe is when the new turn will have waited long enough to be told; zero if that does not apply.
	ripe time.Time
}

// note takes a change to a match, and reports whether that has to be seen to now.
func (a *agenda) note(matchID string, c change) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	if c.ripe.IsZero() {
		a.timers.Remove(matchID)
	} else {
		a.setTimer(matchID, c.ripe)
	}
	_, untold := a.untold.Get(matchID)
	if c.ended {
		a.untold.Remove(matchID)
	}
	if untold && !c.urgent {
		return false
	}
	a.addChanged(matchID, c.urgent)
	return true
}

func (a *agenda) setTimer(matchID string, at time.Time) {
	if evicted := a.timers.Add(matchID, at); evicted {
		a.lost++
	}
}

func (a *agenda) addChanged(matchID string, urgent bool) {
	if wasUrgent, found := a.changed[matchID]; found || len(a.changed) < a.size {
		a.changed[matchID] = urgent || wasUrgent
	} else {
		a.lost++
	}
}

// takeChanged empties the list of changed matches, and returns those that need a look and those that may.
func (a *agenda) takeChanged() (urgent, unknown []string) {
	a.mu.Lock()
	changed := a.changed
	a.changed = map[string]bool{}
	a.mu.Unlock()
	for id, isUrgent := range changed {
		if isUrgent {
			urgent = append(urgent, id)
		} else {
			unknown = append(unknown, id)
		}
	}
	return urgent, unknown
}

// putBack returns to the list what could not be seen to.
func (a *agenda) putBack(matchIDs []string, urgent bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, id := range matchIDs {
		a.addChanged(id, urgent)
	}
}

// takeRipe removes the first timers that are due, and returns their matches.
func (a *agenda) takeRipe(now time.Time, limit int) (matchIDs []string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for len(matchIDs) < limit {
		id, at, found := a.timers.GetOldest()
		if !found || at.After(now) {
			break
		}
		a.timers.Remove(id)
		matchIDs = append(matchIDs, id)
	}
	return matchIDs
}

// lookAgain sets a match's timer, unless a later change has set a later one.
func (a *agenda) lookAgain(matchID string, at time.Time) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if set, _ := a.timers.Peek(matchID); at.After(set) {
		a.setTimer(matchID, at)
	}
}

// noteUntold remembers that no inbox has anything of a match.
func (a *agenda) noteUntold(matchID string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.untold.Add(matchID, struct{}{})
}

// noteTold has every change to some matches seen to, since an inbox may have something of them.
func (a *agenda) noteTold(matchIDs ...string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, id := range matchIDs {
		a.untold.Remove(id)
	}
}

func (a *agenda) losses() uint64 {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.lost
}
