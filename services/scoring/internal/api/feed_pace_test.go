package api

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/otys-online/otys/services/internal/identity"
)

func TestTheFeedRestsBetweenReadsAndAGreedyAddressDelaysOnlyItself(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, began := newPace(func() bool { return true }), time.Now()
		reads := make(chan string, 5)
		for _, address := range []string{"greedy", "greedy", "greedy", "greedy", "modest"} {
			go func() {
				if done, err := p.await(identity.With(t.Context(), identity.Caller{Address: address})); err == nil {
					reads <- address + " " + time.Since(began).String()
					time.Sleep(10 * time.Millisecond)
					done()
				}
			}()
			synctest.Wait()
		}
		time.Sleep(time.Second)
		got := []string{<-reads, <-reads, <-reads, <-reads, <-reads}
		if want := []string{"greedy 0s", "greedy 40ms", "modest 80ms", "greedy 120ms", "greedy 160ms"}; !slices.Equal(got, want) {
			t.Errorf("the reads were %q, want %q", got, want)
		}
	})
}

func TestTheFeedRestsOnlyWhileMovesAreMade(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var playing bool
		p, began := newPace(func() bool { return playing }), time.Now()
		var got []string
		// The third read hears a move, and the fourth begins while that is recent.
		for _, heard := range []bool{false, false, true, false, false, false} {
			done, err := p.await(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, time.Since(began).String())
			time.Sleep(10 * time.Millisecond)
			playing = heard
			done()
		}
		if want := []string{"0s", "10ms", "20ms", "60ms", "100ms", "110ms"}; !slices.Equal(got, want) {
			t.Errorf("the reads began at %q, want %q", got, want)
		}
	})
}
