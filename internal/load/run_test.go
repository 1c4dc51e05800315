package load_test

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/otys-online/otys/internal/load"
)

// scripted is a table whose nth move takes as long as it says. The opponent sees a move after the same time again.
type scripted struct {
	moves int
	takes func(move int) (time.Duration, error)
}

func (s *scripted) Move(ctx context.Context) (answered, seen time.Time, err error) {
	s.moves++
	takes, err := s.takes(s.moves)
	answered = time.Now().Add(takes)
	select {
	case <-time.After(2 * takes):
	case <-ctx.Done():
	}
	return answered, time.Now(), err
}

func run(t *testing.T, plan load.Plan, takes func(move int) (time.Duration, error)) (report load.Report, err error) {
	synctest.Test(t, func(t *testing.T) {
		report, err = load.Run(t.Context(), []load.Table{&scripted{takes: takes}}, plan)
	})
	return report, err
}

func between(t *testing.T, what string, got, low, high float64) {
	t.Helper()
	if got < low || got > high {
		t.Errorf("%s is %v, want %v to %v", what, got, low, high)
	}
}

func TestFlatOutLeavesOutTheWarmup(t *testing.T) {
	report, _ := run(t, load.Plan{Warmup: 2 * time.Second, Duration: 10 * time.Second}, func(move int) (time.Duration, error) {
		if move == 1 {
			return 500 * time.Millisecond, nil
		}
		return time.Millisecond, nil
	})
	between(t, "the rate", report.MovesPerSecond, 499, 501)
	between(t, "the slowest answer", report.Answer.Max, 1, 1.01)
	between(t, "the slowest sighting", report.Seen.Max, 2, 2.01)
}

func TestAStallIsChargedToEveryMoveThatItHeldUp(t *testing.T) {
	report, _ := run(t, load.Plan{Rate: 100, Duration: 10 * time.Second}, func(move int) (time.Duration, error) {
		if move == 300 {
			return time.Second, nil
		}
		return 0, nil
	})
	// One move in a thousand was slow, but a fifth of them were due during those two seconds.
	between(t, "the rate", report.MovesPerSecond, 99, 101)
	between(t, "the 90th percentile", report.Seen.P90, 980, 1020)
	between(t, "the 99th percentile", report.Seen.P99, 1880, 1920)
}

func TestMovesThatWereNeverMadeCount(t *testing.T) {
	report, _ := run(t, load.Plan{Rate: 1000, Duration: 10 * time.Second}, func(int) (time.Duration, error) {
		return time.Hour, nil
	})
	between(t, "the backlog", float64(report.Behind), 9999, 10001)
	between(t, "the median", report.Seen.P50, 4950, 5050)
}

func TestAFailureEndsTheRun(t *testing.T) {
	broken := errors.New("broken")
	report, err := run(t, load.Plan{Duration: time.Hour}, func(move int) (time.Duration, error) {
		if move > 10 {
			return 0, broken
		}
		return time.Millisecond, nil
	})
	if !errors.Is(err, broken) || report.Moves != 10 {
		t.Errorf("got %d moves and %v, want 10 moves and the table's error", report.Moves, err)
	}
}
