package stats

import "math"

// Verdict is what a sequential test has concluded.
type Verdict string

// The verdicts.
const (
	Undecided Verdict = "undecided"
	Passed    Verdict = "passed"
	Failed    Verdict = "failed"
)

// SPRT is a generalised sequential probability ratio test of a mean score. It sets the likeliest distribution with
// the higher mean against the likeliest with the lower. Both may hold scores that were never seen, so the test estimates
// no variance: one deal can move it only so far, and it ends soundly if all the scores are equal.
type SPRT struct {
	low, high float64
	// Bound is the evidence at which the test passes. It fails at the negative of it.
	Bound float64
}

// NewSPRT tests a mean of low against one of high, with 0 < low < high < 1.
// The risk is the chance of passing at low, and that of failing at high.
func NewSPRT(low, high, risk float64) SPRT {
	return SPRT{low: low, high: high, Bound: math.Log((1 - risk) / risk)}
}

// WinShare is the share of the wins that a player gets with a lead, in Elo points, over each of the others.
func WinShare(elo float64, players int) float64 {
	odds := math.Pow(10, elo/400)
	return odds / (odds + float64(players-1))
}

// Evidence is the log-likelihood ratio for the higher mean.
func (t SPRT) Evidence(s *Sample) float64 { return s.against(t.low) - s.against(t.high) }

// Verdict is what the evidence shows. The caller asks after each deal, and stops at the first that is not Undecided.
func (t SPRT) Verdict(evidence float64) Verdict {
	switch {
	case evidence >= t.Bound:
		return Passed
	case evidence <= -t.Bound:
		return Failed
	default:
		return Undecided
	}
}

// against is the log-likelihood that the sample loses if its distribution must have this mean. That is the maximum of
// Σ log(1 + λ (score - mean)) over the λ that keep the terms defined for all scores from 0 to 1. The sum is concave.
func (s *Sample) against(mean float64) (loss float64) {
	const halvings = 32
	least, most := -1/(1-mean), 1/mean
	var lambda float64
	for range halvings {
		lambda = (least + most) / 2
		var slope float64
		for _, c := range s.counts {
			slope += c.deals * (c.score - mean) / (1 + lambda*(c.score-mean))
		}
		if slope > 0 {
			least = lambda
		} else {
			most = lambda
		}
	}
	for _, c := range s.counts {
		loss += c.deals * math.Log1p(lambda*(c.score-mean))
	}
	return loss
}
