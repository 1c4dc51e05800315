package throttle

import (
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"
)

// maxBuckets bounds the callers whose rate is remembered. The one that has been quiet longest starts afresh.
const maxBuckets = 50_000

// shares limits how many things each key has open at once.
type shares[K comparable] struct {
	each int
	mu   sync.Mutex
	used map[K]int
}

func (s *shares[K]) take(key K) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.used[key] >= s.each {
		return false
	}
	if s.used == nil {
		s.used = map[K]int{}
	}
	s.used[key]++
	return true
}

func (s *shares[K]) give(key K) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.used[key]--; s.used[key] == 0 {
		delete(s.used, key)
	}
}

// buckets is a token-bucket rate limit for each key.
type buckets[K comparable] struct {
	perSecond rate.Limit
	burst     int
	mu        sync.Mutex
	byKey     *simplelru.LRU[K, *rate.Limiter]
}

func newBuckets[K comparable](perSecond rate.Limit, burst int) *buckets[K] {
	byKey, _ := simplelru.NewLRU[K, *rate.Limiter](maxBuckets, nil) // It fails only for a size below 1.
	return &buckets[K]{perSecond: perSecond, burst: burst, byKey: byKey}
}

func (b *buckets[K]) allow(key K, now time.Time) bool { return b.of(key).AllowN(now, 1) }

func (b *buckets[K]) of(key K) *rate.Limiter {
	b.mu.Lock()
	defer b.mu.Unlock()
	bucket, known := b.byKey.Get(key)
	if !known {
		bucket = rate.NewLimiter(b.perSecond, b.burst)
		b.byKey.Add(key, bucket)
	}
	return bucket
}
