package platform_test

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/otys-online/otys/internal/testkit/testclock"
	"github.com/otys-online/otys/services/internal/clock"
	"github.com/otys-online/otys/services/internal/platform"
)

func newEnv(t *testing.T, on clock.Clock) *platform.Env {
	env := platform.NewEnv(platform.Resources{Clock: on, Log: slog.New(slog.DiscardHandler)})
	t.Cleanup(func() { _ = env.Stop() })
	return env
}

func TestALoopRunsAtOnceAfterEachPauseWhenWokenAndSoonAfterAFailure(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		env, began := newEnv(t, clock.System{}), time.Now()
		runs := make(chan string, 10)
		loop := env.Every("count", time.Minute, func(context.Context) error {
			if runs <- time.Since(began).String(); len(runs) == 3 {
				return errors.New("the store is away")
			}
			return nil
		})
		time.Sleep(70 * time.Second)
		loop.Wake(t.Context())
		time.Sleep(time.Minute)
		_ = env.Stop()
		time.Sleep(time.Hour)
		close(runs)
		var got []string
		for run := range runs {
			got = append(got, run)
		}
		if want := []string{"0s", "1m0s", "1m10s", "1m10.5s", "2m0s"}; !slices.Equal(got, want) {
			t.Errorf("the task ran at %v, want %v", got, want)
		}
	})
}

func TestATestsClockWaitsForTheLoopsThatAreDue(t *testing.T) {
	moved := testclock.New()
	runs := make(chan struct{}, 10)
	newEnv(t, moved).Every("count", time.Minute, func(context.Context) error {
		runs <- struct{}{}
		return nil
	})
	<-runs
	for _, step := range []struct {
		by   time.Duration
		want int
	}{{59 * time.Second, 0}, {time.Second, 1}, {time.Hour, 2}, {time.Second, 2}} {
		if moved.Advance(step.by); len(runs) != step.want {
			t.Fatalf("after another %v the task has run %d times, want %d", step.by, len(runs), step.want)
		}
	}
	if moved.Tick(); len(runs) != 3 {
		t.Error("Tick did not run the task")
	}
}
