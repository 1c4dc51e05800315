package table

import "time"

const (
	firstChallengeWait   = 30 * time.Second
	longestChallengeWait = 24 * time.Hour
	// ChallengeMemory is how long a ChallengeHistory is kept after its last change.
	ChallengeMemory = 2 * longestChallengeWait
)

// ChallengeHistory counts the challenges from one person to another since the last that was accepted.
type ChallengeHistory struct {
	Sent, Declined int
	// Last is when one was last sent or declined.
	Last time.Time
}

// Wait returns how long the next challenge must still wait. That doubles with each challenge that was declined, and with
// each that was withdrawn or expired, except the first: anyone may correct a mistake once.
func (h ChallengeHistory) Wait(now time.Time) time.Duration {
	failures := h.Declined + max(0, h.Sent-h.Declined-1)
	if failures == 0 {
		return 0
	}
	const enoughDoublings = 20
	wait := min(firstChallengeWait<<min(failures-1, enoughDoublings), longestChallengeWait)
	return max(0, h.Last.Add(wait).Sub(now))
}
