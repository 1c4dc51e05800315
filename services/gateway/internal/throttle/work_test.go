package throttle

import (
	"net/netip"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/otys-online/otys/services/internal/refusal"
)

var greedy, modest = netip.MustParseAddr("192.0.2.1"), netip.MustParseAddr("192.0.2.2")

func TestAnAddressThatAsksForMuchDelaysOnlyItself(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limits := New(Config{MaxCalls: 2048})
		slots, began := limits.NewSlots(1), time.Now()
		var mu sync.Mutex
		var calls sync.WaitGroup
		outcomes, running, most := map[string]int{}, 0, 0
		count := func(change int) {
			mu.Lock()
			defer mu.Unlock()
			running += change
			most = max(most, running)
		}
		for range 250 {
			calls.Go(func() {
				release, err := slots.Take(t.Context(), greedy)
				if err == nil {
					count(1)
					time.Sleep(50 * time.Millisecond)
					limits.Charge(greedy, 1<<20)
					count(-1)
					release()
				}
				mu.Lock()
				defer mu.Unlock()
				outcomes[refusal.Reason(err)]++
			})
		}
		time.Sleep(time.Second)
		release, err := slots.Take(t.Context(), modest)
		if err != nil || time.Since(began) != time.Second {
			t.Fatalf("another address got %v after %v", err, time.Since(began)-time.Second)
		}
		release()
		calls.Wait()
		// In the ten seconds that a call may wait, the address gets its burst and its rate.
		if allowed := (AddressByteBurst + 10*AddressBytesPerSecond) >> 20; most != SlotsPerAddress ||
			outcomes[""] < allowed-SlotsPerAddress || outcomes[""] > allowed+SlotsPerAddress || outcomes[""]+outcomes["RATE_LIMITED"] != 250 {
			t.Errorf("%d calls ran at once, and the outcomes are %v; want about %d answered", most, outcomes, allowed)
		}
	})
}

func TestCallsThatHangGiveUpTheirSlots(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		slots, began := New(Config{MaxCalls: 2048, NoShares: true}).NewSlots(1), time.Now()
		for range SlotsPerCore + 1 {
			if _, err := slots.Take(t.Context(), greedy); err != nil {
				t.Fatal(err)
			}
		}
		if waited := time.Since(began); waited != slotLease {
			t.Errorf("the last call waited %v, want %v", waited, slotLease)
		}
	})
}
