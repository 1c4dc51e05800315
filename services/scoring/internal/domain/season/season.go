// Package season divides time into the periods that have leaderboards of their own.
package season

import (
	"fmt"
	"time"
)

// maxMonths bounds the length of a regular season.
const maxMonths = 120

// Season is the time from Start up to End.
type Season struct {
	Start, End time.Time
}

// ID names a season by its first day.
func (s Season) ID() string {
	return s.Start.Format(time.DateOnly)
}

// Calendar says when seasons start. Days begin at midnight UTC.
type Calendar struct {
	// Months is the length of the seasons before the first of Starts and after the last.
	Months int `json:"months"`
	// Starts are the first days that the operator chose, in order.
	// Without any, seasons are counted from 1 January 2000.
	Starts []time.Time `json:"starts,omitempty"`
}

// NewCalendar checks an operator's choices. Each of starts is a day such as "2027-09-01".
func NewCalendar(months int, starts []string) (Calendar, error) {
	if months < 1 || months > maxMonths {
		return Calendar{}, fmt.Errorf("a season lasts from 1 to %d months, not %d", maxMonths, months)
	}
	calendar := Calendar{Months: months}
	for i, text := range starts {
		start, err := time.Parse(time.DateOnly, text)
		if err != nil {
			return Calendar{}, fmt.Errorf("season start %q is not a day such as 2027-09-01", text)
		}
		if i > 0 && !start.After(calendar.Starts[i-1]) {
			return Calendar{}, fmt.Errorf("season start %s does not come after %s", text, starts[i-1])
		}
		calendar.Starts = append(calendar.Starts, start)
	}
	return calendar, nil
}

// At returns the season that holds a moment.
func (c Calendar) At(moment time.Time) Season {
	anchor := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	for i, start := range c.Starts {
		if i > 0 && moment.Before(start) {
			return Season{Start: anchor, End: start}
		}
		anchor = start
		if moment.Before(start) {
			break
		}
	}
	return c.regularAt(anchor, moment.UTC())
}

// regularAt counts whole seasons forwards or backwards from the anchor.
func (c Calendar) regularAt(anchor, moment time.Time) Season {
	months := (moment.Year()-anchor.Year())*12 + int(moment.Month()-anchor.Month())
	months -= months % c.Months
	for addMonths(anchor, months).After(moment) {
		months -= c.Months
	}
	return Season{Start: addMonths(anchor, months), End: addMonths(anchor, months+c.Months)}
}

// addMonths stops at the end of a short month, where time.AddDate would run into the next.
func addMonths(day time.Time, months int) time.Time {
	lastDay := time.Date(day.Year(), day.Month()+time.Month(months)+1, 0, 0, 0, 0, 0, time.UTC)
	return lastDay.AddDate(0, 0, min(day.Day()-lastDay.Day(), 0))
}
