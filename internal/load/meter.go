package load

import (
	"sync"
	"time"

	"github.com/HdrHistogram/hdrhistogram-go"
)

const (
	// longestLatency is the top of the histograms. Anything longer counts as this.
	longestLatency = time.Hour
	// backlogSamples bounds the work of recording a table's backlog, however high the rate asked for.
	backlogSamples = 1000
)

// Report is what a run measured.
type Report struct {
	Seconds        float64 `json:"seconds"`
	Moves          int64   `json:"moves"`
	MovesPerSecond float64 `json:"movesPerSecond"`
	// Behind counts the moves that were due but not done at the end. They are in the latencies, with their wait so far.
	Behind int64 `json:"behind"`
	// Answer is the time until the mover has the answer, and Seen until every opponent has seen the move.
	Answer Latency `json:"answer"`
	Seen   Latency `json:"seen"`
	// ServerMicroseconds is the server's processor time for each move, if the plan could read it.
	ServerMicroseconds float64 `json:"serverMicroseconds,omitempty"`
}

// Latency is a distribution's percentiles, in milliseconds.
type Latency struct {
	P50  float64 `json:"p50Ms"`
	P90  float64 `json:"p90Ms"`
	P99  float64 `json:"p99Ms"`
	P999 float64 `json:"p999Ms"`
	Max  float64 `json:"maxMs"`
}

// meter collects the moves that end between its start and its stop.
type meter struct {
	mutex         sync.Mutex
	began, ended  time.Time
	moves, behind int64
	answer, seen  *hdrhistogram.Histogram

	readCPU           func() time.Duration
	cpuFirst, cpuUsed time.Duration
}

func (m *meter) start(readCPU func() time.Duration) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.answer = NewHistogram()
	m.seen = NewHistogram()
	if m.readCPU = readCPU; readCPU != nil {
		m.cpuFirst = readCPU()
	}
	m.began = time.Now()
}

func (m *meter) stop() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.ended = time.Now()
	if m.readCPU != nil {
		m.cpuUsed = m.readCPU() - m.cpuFirst
	}
}

// record counts a move, and reports false if it came too late for that.
func (m *meter) record(answer, seen time.Duration) bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if !m.ended.IsZero() {
		return false
	}
	if !m.began.IsZero() {
		m.moves++
		Record(m.answer, answer, 1)
		Record(m.seen, seen, 1)
	}
	return true
}

// recordBacklog counts a table's moves from due on that the end of the run overtook.
func (m *meter) recordBacklog(due time.Time, interval time.Duration) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if interval == 0 || !due.Before(m.ended) {
		return
	}
	count := int64(m.ended.Sub(due)/interval) + 1
	m.behind += count
	stride := count/backlogSamples + 1
	for i := int64(0); i < count; i += stride {
		wait := m.ended.Sub(due) - time.Duration(i)*interval
		Record(m.answer, wait, min(stride, count-i))
		Record(m.seen, wait, min(stride, count-i))
	}
}

// NewHistogram returns an empty histogram of latencies.
func NewHistogram() *hdrhistogram.Histogram {
	return hdrhistogram.New(1, longestLatency.Microseconds(), 3)
}

// Record adds a latency to a histogram, some number of times.
func Record(histogram *hdrhistogram.Histogram, latency time.Duration, count int64) {
	// It fails only outside the histogram's range.
	_ = histogram.RecordValues(max(min(latency, longestLatency), 0).Microseconds(), count)
}

func (m *meter) report() Report {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	elapsed := time.Since(m.began)
	if !m.ended.IsZero() {
		elapsed = m.ended.Sub(m.began)
	}
	report := Report{
		Seconds: elapsed.Seconds(), Moves: m.moves, Behind: m.behind,
		Answer: Percentiles(m.answer), Seen: Percentiles(m.seen),
	}
	if m.moves > 0 {
		report.MovesPerSecond = float64(m.moves) / elapsed.Seconds()
		report.ServerMicroseconds = float64(m.cpuUsed.Microseconds()) / float64(m.moves)
	}
	return report
}

// Percentiles sums up a histogram.
func Percentiles(histogram *hdrhistogram.Histogram) Latency {
	at := func(percentile float64) float64 { return float64(histogram.ValueAtQuantile(percentile)) / 1000 }
	return Latency{P50: at(50), P90: at(90), P99: at(99), P999: at(99.9), Max: at(100)}
}
