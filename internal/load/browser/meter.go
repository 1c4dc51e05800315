package browser

import (
	"maps"
	"math"
	"path"
	"sync"
	"sync/atomic"
	"time"

	"github.com/HdrHistogram/hdrhistogram-go"

	"github.com/otys-online/otys/internal/load"
)

// Report is what a crowd met in some stretch of time.
type Report struct {
	Seconds float64 `json:"seconds"`
	// Turns counts the turns played, and TurnsDue those that a server with no delays would have seen.
	Turns    int64   `json:"turns"`
	TurnsDue float64 `json:"turnsDue"`
	Games    int64   `json:"games"`
	// Answer is the time from a click until the page shows its outcome, Seen from the click that sends a move until
	// the opponent's page has it, and BotWait from the end of a turn until a house bot has played its own.
	// A wait that is not over counts with its length so far.
	Answer  load.Latency `json:"answer"`
	Seen    load.Latency `json:"seen"`
	BotWait load.Latency `json:"botWait"`
	// Refusals counts the calls and streams that were shed or cut, and Reconnections the sockets lost or refused.
	Refusals      int64 `json:"refusals"`
	Reconnections int64 `json:"reconnections"`
	// Connections is how many are open at the end. The bytes are all that they carried.
	Connections int64 `json:"connections"`
	BytesUp     int64 `json:"bytesUp"`
	BytesDown   int64 `json:"bytesDown"`
	// Methods is keyed by names such as Play.
	Methods map[string]Traffic `json:"methods"`
}

// Behind reports whether fewer turns were played than chance and the pauses between games explain.
func (r Report) Behind() bool { return float64(r.Turns) < 0.9*r.TurnsDue-3*math.Sqrt(r.TurnsDue) }

// Traffic is one method's calls or streams. Its bytes are those of the messages or their deltas, without framing.
type Traffic struct {
	Requests     int64 `json:"requests"`
	RequestBytes int64 `json:"requestBytes"`
	Replies      int64 `json:"replies"`
	ReplyBytes   int64 `json:"replyBytes"`
}

// wait is a kind of wait that is timed.
type wait int

const (
	forAnswer wait = iota
	untilSeen
	forBot
	waitKinds
)

// meter counts from one reset to the next.
type meter struct {
	connections, bytesUp, bytesDown       atomic.Int64
	turns, games, refusals, reconnections atomic.Int64

	mu      sync.Mutex
	began   time.Time
	methods map[string]Traffic
	waits   [waitKinds]*hdrhistogram.Histogram
	open    map[*stopwatch]struct{}
}

// stopwatch times one wait.
type stopwatch struct {
	kind  wait
	since time.Time
}

func newMeter() *meter {
	m := &meter{open: map[*stopwatch]struct{}{}}
	m.reset()
	return m
}

func (m *meter) reset() {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, count := range []*atomic.Int64{&m.bytesUp, &m.bytesDown, &m.turns, &m.games, &m.refusals, &m.reconnections} {
		count.Store(0)
	}
	for kind := range m.waits {
		m.waits[kind] = load.NewHistogram()
	}
	m.began, m.methods = time.Now(), map[string]Traffic{}
}

func (m *meter) sent(method string, bytes int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	traffic := m.methods[path.Base(method)]
	traffic.Requests++
	traffic.RequestBytes += int64(bytes)
	m.methods[path.Base(method)] = traffic
}

func (m *meter) received(method string, bytes int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	traffic := m.methods[path.Base(method)]
	traffic.Replies++
	traffic.ReplyBytes += int64(bytes)
	m.methods[path.Base(method)] = traffic
}

func (m *meter) start(kind wait) *stopwatch {
	m.mu.Lock()
	defer m.mu.Unlock()
	watch := &stopwatch{kind, time.Now()}
	m.open[watch] = struct{}{}
	return watch
}

func (m *meter) stop(watch *stopwatch) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.open, watch)
	load.Record(m.waits[watch.kind], time.Since(watch.since), 1)
}

func (m *meter) report() Report {
	m.mu.Lock()
	defer m.mu.Unlock()
	var waits [waitKinds]*hdrhistogram.Histogram
	for kind := range waits {
		waits[kind] = hdrhistogram.Import(m.waits[kind].Export())
	}
	for watch := range m.open {
		load.Record(waits[watch.kind], time.Since(watch.since), 1)
	}
	return Report{
		Seconds: time.Since(m.began).Seconds(), Turns: m.turns.Load(), Games: m.games.Load(),
		Answer: load.Percentiles(waits[forAnswer]), Seen: load.Percentiles(waits[untilSeen]), BotWait: load.Percentiles(waits[forBot]),
		Refusals: m.refusals.Load(), Reconnections: m.reconnections.Load(),
		Connections: m.connections.Load(), BytesUp: m.bytesUp.Load(), BytesDown: m.bytesDown.Load(),
		Methods: maps.Clone(m.methods),
	}
}
