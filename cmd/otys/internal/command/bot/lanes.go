package bot

import (
	"context"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/semaphore"

	"github.com/otys-online/otys/internal/housebot"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

// lanes lets opponents take turns, so that one with many games delays only those. The matches with the same players have one
// lane, which lets as many questions into the pool's queue as there are copies to answer them.
type lanes struct {
	width int

	mutex sync.Mutex
	open  map[string]*lane
}

type lane struct {
	places *semaphore.Weighted
	users  int
}

func newLanes(width int) *lanes { return &lanes{width: width, open: map[string]*lane{}} }

// laneOf leaves the house bots out, since anybody can seat any of them.
func laneOf(view *rulesv1.View) string {
	var accountIDs []string
	for _, player := range view.GetInfo().GetPlayers() {
		if id := player.GetAccountId(); !housebot.Is(id) {
			accountIDs = append(accountIDs, id)
		}
	}
	slices.Sort(accountIDs)
	return strings.Join(slices.Compact(accountIDs), " ")
}

// enter waits for a place in a match's lane.
func (l *lanes) enter(ctx context.Context, view *rulesv1.View) (leave func(), err error) {
	key := laneOf(view)
	places := l.use(key, 1)
	if err := places.Acquire(ctx, 1); err != nil {
		l.use(key, -1)
		return nil, err
	}
	return func() {
		places.Release(1)
		l.use(key, -1)
	}, nil
}

// use counts a lane's users, and forgets it after the last.
func (l *lanes) use(key string, change int) *semaphore.Weighted {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	used := l.open[key]
	if used == nil {
		used = &lane{places: semaphore.NewWeighted(int64(l.width))}
		l.open[key] = used
	}
	if used.users += change; used.users == 0 {
		delete(l.open, key)
	}
	return used.places
}
