package api

import (
	"maps"
	"slices"
	"sync"
)

// OpenStreams counts this replica's open streams by a key, so that one loop can do for all of them what each would
// otherwise poll for. The zero value is ready.
type OpenStreams struct {
	mu     sync.Mutex
	counts map[string]int
}

// Add counts a stream under each key until the returned function is called.
func (o *OpenStreams) Add(keys ...string) (remove func()) {
	o.count(keys, 1)
	return func() { o.count(keys, -1) }
}

func (o *OpenStreams) count(keys []string, change int) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.counts == nil {
		o.counts = map[string]int{}
	}
	for _, key := range keys {
		if o.counts[key] += change; o.counts[key] == 0 {
			delete(o.counts, key)
		}
	}
}

// Has reports whether a key has an open stream.
func (o *OpenStreams) Has(key string) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.counts[key] > 0
}

// Keys returns the keys that have an open stream.
func (o *OpenStreams) Keys() []string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return slices.Collect(maps.Keys(o.counts))
}
