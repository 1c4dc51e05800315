package uptime

import (
	"testing"
	"time"

	"github.com/otys-online/otys/internal/testkit/testclock"
	"github.com/otys-online/otys/services/internal/sqldb/sqltest"
	"github.com/otys-online/otys/services/rules/internal/store"
)

const day = 24 * time.Hour

// step is some time that passes, with or without a restart at its end, and what a heartbeat must then find.
type step struct {
	pass    time.Duration
	restart bool
	want    time.Duration
}

func TestTheClockLeavesOutEveryOutage(t *testing.T) {
	s, clock := store.New(sqltest.New(t).Open(t, store.Migrations), nil), testclock.New()
	start := func() *Clock {
		c := New(s, clock)
		c.gapsAreOutages = true
		return c
	}
	read := func(c *Clock) time.Duration {
		uptime, err := c.Beat(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		return time.Duration(uptime) * time.Millisecond
	}
	here := start()
	zero := read(here)
	for i, step := range []step{
		{pass: 499 * time.Millisecond, want: 499 * time.Millisecond},
		{pass: time.Millisecond, want: 500 * time.Millisecond},
		{pass: 1999 * time.Millisecond, want: 2499 * time.Millisecond},
		{pass: 2 * time.Second, want: 2499 * time.Millisecond},
		{pass: 30 * day, want: 2499 * time.Millisecond},
		{pass: 501 * time.Millisecond, want: 3 * time.Second},
		{pass: time.Second, restart: true, want: 3 * time.Second},
		{pass: time.Second, want: 4 * time.Second},
	} {
		if clock.Advance(step.pass); step.restart {
			here = start()
		}
		if got := read(here) - zero; got != step.want {
			t.Fatalf("step %d: the uptime is %v, want %v", i, got, step.want)
		}
	}

	// While another replica beats, this one's silence is no outage.
	there := start()
	for range 10 {
		read(there)
		clock.Advance(time.Second)
	}
	read(there)
	if got := read(here) - zero; got != 14*time.Second {
		t.Errorf("with a second replica the uptime is %v", got)
	}
}

func TestAnOutageEarnsAsMuchGraceAsItLastedUpToADay(t *testing.T) {
	s, clock := store.New(sqltest.New(t).Open(t, store.Migrations), nil), testclock.New()
	var grace *Grace
	for i, step := range []step{
		{restart: true, want: day}, // Nothing is known of the time before the first heartbeat.
		{pass: 23 * time.Hour, want: time.Hour},
		{pass: 10 * time.Second, restart: true, want: time.Hour + 10*time.Second},
		{pass: 2 * time.Hour, want: 0},
		{pass: 10 * time.Second, restart: true, want: 10 * time.Second},
		{pass: 9999 * time.Millisecond, want: time.Millisecond},
		{pass: 30 * day, restart: true, want: day},
		{pass: time.Minute, want: day - time.Minute},
		{pass: 30 * day, restart: true, want: day},
	} {
		if clock.Advance(step.pass); step.restart {
			grace = NewGrace(s, clock)
		}
		if beat, err := grace.Beat(t.Context()); err != nil || beat.GraceLeft != step.want.Milliseconds() {
			t.Fatalf("step %d: %d ms are left, want %v: %v", i, beat.GraceLeft, step.want, err)
		}
	}
}
