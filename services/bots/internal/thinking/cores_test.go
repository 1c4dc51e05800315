package thinking

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
)

func TestUrgentWorkInterruptsAndEqualsKeepTheirOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cores, order := NewCores(1), []string{}
		queue := func(name string, priority Priority) {
			go func() { _ = cores.Run(t.Context(), priority, func(func() bool) { order = append(order, name) }) }()
			synctest.Wait()
		}
		err := cores.Run(t.Context(), Review, func(stop func() bool) {
			queue("background", Background)
			queue("second review", Review)
			queue("first analysis", Analysis)
			queue("second analysis", Analysis)
			queue("turn", Turn)
			stop()
			order = append(order, "first review")
		})
		synctest.Wait()
		want := []string{"turn", "first analysis", "second analysis", "first review", "second review", "background"}
		if err != nil || !slices.Equal(order, want) {
			t.Errorf("the order was %q: %v", order, err)
		}
	})
}

func TestWorkThatIsGivenUpLosesNoCore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cores := NewCores(1)
		ctx, giveUp := context.WithCancel(t.Context())
		err := cores.Run(ctx, Review, func(stop func() bool) {
			go func() { _ = cores.Run(ctx, Background, func(func() bool) { t.Error("work ran after its end") }) }()
			go func() {
				_ = cores.Run(t.Context(), Turn, func(func() bool) {
					giveUp()
					synctest.Wait()
				})
			}()
			synctest.Wait()
			if !stop() {
				t.Error("the review was not told to stop")
			}
		})
		if !errors.Is(err, context.Canceled) {
			t.Errorf("the review ended with %v", err)
		}
		if err := cores.Run(t.Context(), Background, func(func() bool) {}); err != nil || cores.free != 1 {
			t.Errorf("%d cores are free: %v", cores.free, err)
		}
	})
}
