// Package stats draws conclusions from games between bots. Its unit is the deal: the games of one deal,
// with the seats rotated, are much alike, and so together give one score from 0 to 1.
package stats

import (
	"cmp"
	"math"
	"slices"
)

// Sample is the scores of some deals, of which only a few different ones occur. The zero value is empty.
type Sample struct {
	deals  int
	counts []count
}

// count is how many deals had a score.
type count struct{ score, deals float64 }

// Add counts a deal's score, from 0 to 1.
func (s *Sample) Add(score float64) {
	// Keeping them sorted makes every sum the same, in whatever order the deals came.
	i, found := slices.BinarySearchFunc(s.counts, score, func(c count, score float64) int { return cmp.Compare(c.score, score) })
	if !found {
		s.counts = slices.Insert(s.counts, i, count{score: score})
	}
	s.counts[i].deals++
	s.deals++
}

// Deals is the size of the sample.
func (s *Sample) Deals() int { return s.deals }

// Interval is the 95% interval around a mean score, which may also cover games of a deal that was not finished.
//
// It is Wilson's score interval, extended to scores between 0 and 1. Each end is judged by the variance that the sample
// would have if enough deals at that extreme were mixed in to move its mean there. So it leaves room for outcomes that
// have not been seen yet, also if all the scores are equal. With scores of only 0 and 1 it is Wilson's own.
func (s *Sample) Interval(mean float64) (low, high float64) {
	if s.deals == 0 {
		return 0, 1
	}
	const z = 1.96
	var variance float64
	for _, c := range s.counts {
		variance += c.deals * (c.score - mean) * (c.score - mean) / float64(s.deals)
	}
	k := z * z / float64(s.deals)
	// reach solves d² = k (1 - d/room) (variance + d room), for the distance d toward an extreme that is room away.
	reach := func(room float64) float64 {
		if room <= 0 {
			return 0
		}
		b := k * (room - variance/room)
		return (b + math.Sqrt(b*b+4*(1+k)*k*variance)) / (2 * (1 + k))
	}
	return max(mean-reach(mean), 0), min(mean+reach(1-mean), 1)
}
