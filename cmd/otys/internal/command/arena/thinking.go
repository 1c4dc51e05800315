package arena

import (
	"fmt"
	"time"

	"github.com/otys-online/otys/pkg/bot/arena"
)

// thinking is a bot's time for a turn, in milliseconds.
type thinking struct {
	Mean    float64 `json:"mean_ms"`
	Longest float64 `json:"longest_ms"`

	turns int
	total time.Duration
}

func (t *thinking) add(game arena.Thinking) {
	t.turns, t.total = t.turns+game.Turns, t.total+game.Total
	t.Mean, t.Longest = milliseconds(t.total/time.Duration(max(t.turns, 1))), max(t.Longest, milliseconds(game.Longest))
}

func milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }

func formatMilliseconds(ms float64) string {
	if ms >= 10 {
		return fmt.Sprintf("%.0f", ms)
	}
	return fmt.Sprintf("%.2f", ms)
}
