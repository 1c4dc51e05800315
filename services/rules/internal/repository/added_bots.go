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
	// busyGrace is how much longer a match waits for a bot that answers in other matches. It starts again with each
	// late answer: the bot is then working through a queue, and a player must not undo a loss by making that long.
	busyGrace = 5 * time.Minute
	// botAnswerPause is how often a replica stores that a bot answers.
	botAnswerPause = time.Second
)

// workersGrace is how much longer an overdue match waits for an added house bot.
func (r *Repository) workersGrace(ctx context.Context, m *match.Match, now match.Moment) (time.Duration, error) {
	bot, err := r.store.BotActivity(ctx, m.Wait().AccountID)
	overdue := time.Duration(now.Uptime-m.Wait().Deadline) * time.Millisecond
	grace := min(
		bot.Answered.Add(match.WorkerPatience).Sub(now.Time),
		max(busyGrace-overdue, bot.Behind.Add(busyGrace).Sub(now.Time)),
		match.LongestWorkerPatience-overdue,
	)
	if m.Info.GetStartTime().AsTime().Before(r.started) {
		grace = max(grace, r.started.Add(restartGrace).Sub(now.Time))
	}
	return grace, err
}

// botAnswer is a kind of answer by one added house bot.
type botAnswer struct {
	botID string
	late  bool
}

// noteBotAnswer tells every replica that an added house bot is at work.
func (r *Repository) noteBotAnswer(ctx context.Context, answer botAnswer, now time.Time) {
	second := now.Truncate(botAnswerPause).UnixMilli()
	if noted, _ := r.botAnswers.Swap(answer, second); noted != second {
		_ = r.store.NoteBotAnswer(ctx, answer.botID, now, answer.late) // A later answer tries again.
	}
}
