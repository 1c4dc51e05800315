package worker

import (
	"context"
	"sync"
	"time"

	"go.opentelemetry.io/otel/trace"
)

// maxQueued bounds the matches that wait for one bot. A match that finds no room is found again by the next poll.
const maxQueued = 10_000

// queue is the matches in which one bot may be to move, in the order in which they were added.
// It holds a match once, and gives it to one player at a time.
type queue struct {
	waiting chan string

	mu      sync.Mutex
	matches map[string]*entry
}

type entry struct {
	// cause is the trace of the latest event that has not been acted on.
	cause trace.SpanContext
	// due is when the match was added, in real time, and zero once a player has taken it. A match that is added
	// while it is being played goes back in the queue, since that player may have read it too early.
	due time.Time
}

func newQueue() *queue {
	return &queue{waiting: make(chan string, maxQueued), matches: map[string]*entry{}}
}

func (q *queue) add(matchID string, cause trace.SpanContext) {
	q.mu.Lock()
	defer q.mu.Unlock()
	e, known := q.matches[matchID]
	if !known {
		if len(q.matches) == maxQueued {
			return
		}
		e = &entry{}
		q.matches[matchID] = e
		q.waiting <- matchID
	}
	if e.due.IsZero() {
		e.due = time.Now()
	}
	if cause.IsValid() {
		e.cause = cause
	}
}

// take waits for a match, which the caller must hand back with done. It reports false when ctx ends.
func (q *queue) take(ctx context.Context) (matchID string, taken entry, ok bool) {
	select {
	case matchID = <-q.waiting:
	case <-ctx.Done():
		return "", taken, false
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	e := q.matches[matchID]
	taken, *e = *e, entry{}
	return matchID, taken, true
}

func (q *queue) done(matchID string) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if !q.matches[matchID].due.IsZero() {
		q.waiting <- matchID
	} else {
		delete(q.matches, matchID)
	}
}

// size counts the matches that wait or are being played.
func (q *queue) size() int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return len(q.matches)
}
