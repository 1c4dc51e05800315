package throttle

import (
	"context"
	"log/slog"
	"runtime"
	"runtime/metrics"
	"sync/atomic"
	"time"
)

const (
	// StrainPause is the time between two samples.
	StrainPause = 100 * time.Millisecond
	// A sample is bad if a goroutine waits this long for a core, behind at least so many others. Without the second
	// condition, another program that takes the machine's cores would count too, and refusing players would not help.
	longWait  = 20 * time.Millisecond
	longQueue = 16
	// fullMemory is the share of GOMEMLIMIT at which the collector starts to take much of the time.
	fullMemory = 0.8

	// With these, strain begins after half a second of bad samples, and ends after two seconds of good ones.
	sampleWeight         = 0.1
	strainBegins, easeAt = 0.4, 0.12
)

// Strain tells whether the process has more to do than it can.
type Strain struct {
	Log *slog.Logger
	// badShare is the share of bad samples, with the recent ones counting most.
	badShare float64
	high     atomic.Bool
}

// High reports whether work that can wait should be refused.
func (s *Strain) High() bool { return s.high.Load() }

// Sample takes one sample. It is a task for a loop.
func (s *Strain) Sample(context.Context) error {
	readings := []metrics.Sample{
		{Name: "/sched/goroutines/runnable:goroutines"}, {Name: "/gc/gomemlimit:bytes"},
		{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"},
	}
	metrics.Read(readings)
	queued, limit, inUse := readings[0].Value.Uint64(), readings[1].Value.Uint64(), readings[2].Value.Uint64()+readings[3].Value.Uint64()
	was := s.High()
	s.record(float64(inUse) > fullMemory*float64(limit) || queued >= longQueue && waitForCore() >= longWait)
	if s.High() && !was {
		s.Log.Warn("overloaded: refusing work that can wait", "waiting_goroutines", queued, "memory_in_use", inUse)
	} else if was && !s.High() {
		s.Log.Info("no longer overloaded")
	}
	return nil
}

// waitForCore goes to the back of the queue of goroutines, and times its way to the front.
func waitForCore() time.Duration {
	began := time.Now()
	runtime.Gosched()
	return time.Since(began)
}

func (s *Strain) record(bad bool) {
	if s.badShare *= 1 - sampleWeight; bad {
		s.badShare += sampleWeight
	}
	if s.badShare > strainBegins || s.badShare < easeAt {
		s.high.Store(s.badShare > strainBegins)
	}
}
