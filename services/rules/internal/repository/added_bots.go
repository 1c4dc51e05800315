package repository

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

const (
	// restartGrace is the time that the workers of added house bots get to come back to a replica that has started.
	// It is the longest pause that gRPC's clients make by default between two tries to connect.
	restartGrace = 2 * time.Minute
	// busyGrace is how much longer a match waits for a bot that is moving in other matches. Without it a burst of games
	// would cost them all their rating, and a player could undo a loss by starting many more.
	busyGrace = 5 * time.Minute
	// botMovePause is how often a replica stores that a bot is moving.
	botMovePause = time.Second
)

// workersGrace is how much longer an overdue match waits for an added house bot.
func (r *Repository) workersGrace(ctx context.Context, m *match.Match, now match.Moment) (time.Duration, error) {
	moved, err := r.store.LastBotMove(ctx, m.Wait().AccountID)
	overdue := time.Duration(now.Uptime-m.Wait().Deadline) * time.Millisecond
	grace := min(moved.Add(match.WorkerPatience).Sub(now.Time), busyGrace-overdue)
	if m.Info.GetStartTime().AsTime().Before(r.started) {
		grace = max(grace, r.started.Add(restartGrace).Sub(now.Time))
	}
	return grace, err
}

// noteBotMove tells every replica that the added house bot which made a move is at work.
func (r *Repository) noteBotMove(ctx context.Context, move match.Entry) {
	second := move.Time.Truncate(botMovePause).UnixMilli()
	if noted, _ := r.botMoves.Swap(move.ActorID, second); noted != second {
		_ = r.store.NoteBotMove(ctx, move.ActorID, move.Time) // The move is stored all the same, and a later one tries again.
	}
}
