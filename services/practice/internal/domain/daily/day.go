// Package daily has the rules of the daily deal: its days, how tries are ranked, and streaks.
package daily

import (
	"strings"
	"time"

	"github.com/otys-online/otys/services/internal/refusal"
)

const (
	// BotID plays everybody. It must be a bot that never looks at the clock, or its answers would depend on the load.
	BotID = "house-medium"
	// grace lets a try that began just before midnight be played to its end.
	grace         = time.Hour
	secondsPerDay = 24 * 60 * 60
)

// Day is a date in UTC, counted from 1970-01-01.
type Day int64

// DayOf returns the day of a moment.
func DayOf(t time.Time) Day { return Day(t.Unix() / secondsPerDay) }

// LastClosed returns the latest day that has closed by a moment.
func LastClosed(now time.Time) Day { return DayOf(now.Add(-grace)) - 1 }

// Parse reads a date. The empty text is today.
func Parse(text string, now time.Time) (Day, error) {
	if text = strings.TrimSpace(text); text == "" {
		return DayOf(now), nil
	}
	date, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return 0, refusal.BadField("day", "it must be a date such as 2026-12-31")
	}
	return DayOf(date), nil
}

func (d Day) String() string { return d.start().Format(time.DateOnly) }

func (d Day) start() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

// End is when the next day's deal takes its place.
func (d Day) End() time.Time { return (d + 1).start() }

// Close is when its tries must have ended, and its deal is no secret any more.
func (d Day) Close() time.Time { return d.End().Add(grace) }

// Streaks returns the run of days that reaches today or yesterday, and the longest run. played is in rising order.
func Streaks(played []Day, today Day) (present, best int) {
	for i, day := range played {
		if i == 0 || day != played[i-1]+1 {
			present = 0
		}
		present++
		best = max(best, present)
	}
	if len(played) > 0 && played[len(played)-1] < today-1 {
		present = 0
	}
	return present, best
}
