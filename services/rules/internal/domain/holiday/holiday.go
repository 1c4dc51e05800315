// Package holiday counts the days for which a person has stopped their slow clocks.
package holiday

import (
	"time"

	"github.com/otys-online/otys/services/internal/refusal"
)

const day = 24 * time.Hour

// Holiday is one absence. Its end is the planned one until it is cut short.
type Holiday struct{ Start, End time.Time }

// days counts every day that has begun, so that nobody can stop their clocks each night for the price of a few hours.
func (h Holiday) days() int { return max(int((h.End.Sub(h.Start)+day-1)/day), 1) }

// History is a person's latest holidays, the newest first.
type History []Holiday

// Current returns the holiday that the person is on.
func (h History) Current(now time.Time) (_ Holiday, away bool) {
	if len(h) == 0 || !h[0].End.After(now) {
		return Holiday{}, false
	}
	return h[0], true
}

// DaysLeft is what remains of this year's days. A holiday counts in the year in which it began.
func (h History) DaysLeft(perYear int, now time.Time) int {
	for _, taken := range h {
		if taken.Start.UTC().Year() == now.UTC().Year() {
			perYear -= taken.days()
		}
	}
	return max(perYear, 0)
}

// Plan returns a holiday that starts now and lasts some days, or with 0 all that are left.
func (h History) Plan(days, perYear int, now time.Time) (Holiday, error) {
	left := h.DaysLeft(perYear, now)
	switch {
	case days < 0:
		return Holiday{}, refusal.OutOfRange("days", days, 0, left)
	case left == 0 || days > left:
		return Holiday{}, refusal.TooFewHolidayDays(left)
	case days == 0:
		days = left
	}
	return Holiday{Start: now, End: now.Add(time.Duration(days) * day)}, nil
}
