package friends

import (
	"slices"
	"sync"
	"time"
)

// linger keeps a reload, or a step from one page to the next, from showing as a departure.
const linger = 5 * time.Second

// visitors knows who has a stream open on this replica, and whose visits are worth storing.
type visitors struct {
	mu sync.Mutex
	// open has the match id, or "", of each open stream, by account.
	open map[string][]string
	// seen has all accounts, here or not, that have friends and do not hide. It spares the others every query.
	seen map[string]struct{}
	// due says from when an account's stored visits should be brought up to date.
	due map[string]time.Time
}

func newVisitors() *visitors {
	return &visitors{open: map[string][]string{}, seen: map[string]struct{}{}, due: map[string]time.Time{}}
}

func (v *visitors) arrive(accountID, matchID string) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.open[accountID] = append(v.open[accountID], matchID)
	if _, seen := v.seen[accountID]; seen {
		v.due[accountID] = time.Time{}
	}
}

func (v *visitors) leave(accountID, matchID string, now time.Time) {
	v.mu.Lock()
	defer v.mu.Unlock()
	at := slices.Index(v.open[accountID], matchID)
	if v.open[accountID] = slices.Delete(v.open[accountID], at, at+1); len(v.open[accountID]) == 0 {
		delete(v.open, accountID)
	}
	_, seen := v.seen[accountID]
	if _, due := v.due[accountID]; seen && !due {
		v.due[accountID] = now.Add(linger)
	}
}

func (v *visitors) setSeen(accountID string, seen bool) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if _, was := v.seen[accountID]; was == seen {
		return
	}
	if seen {
		v.seen[accountID] = struct{}{}
	} else {
		delete(v.seen, accountID)
	}
	if len(v.open[accountID]) > 0 {
		v.due[accountID] = time.Time{}
	}
}

// takeDue returns what should be stored of each account that is due: its distinct match ids, or none.
func (v *visitors) takeDue(now time.Time) map[string][]string {
	v.mu.Lock()
	defer v.mu.Unlock()
	visits := map[string][]string{}
	for id, due := range v.due {
		if !due.After(now) {
			delete(v.due, id)
			visits[id] = v.toStore(id)
		}
	}
	return visits
}

// all returns all that should be stored.
func (v *visitors) all() map[string][]string {
	v.mu.Lock()
	defer v.mu.Unlock()
	visits := map[string][]string{}
	for id := range v.open {
		if matchIDs := v.toStore(id); len(matchIDs) > 0 {
			visits[id] = matchIDs
		}
	}
	return visits
}

func (v *visitors) toStore(accountID string) []string {
	if _, seen := v.seen[accountID]; !seen {
		return nil
	}
	return slices.Compact(slices.Sorted(slices.Values(v.open[accountID])))
}
