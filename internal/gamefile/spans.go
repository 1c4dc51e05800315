package gamefile

import "slices"

// Span is the moves of a record after the first From, up to and including the To-th.
type Span struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// Spans are in order, and do not overlap.
type Spans []Span

// With adds some later moves.
func (s Spans) With(from, to int) Spans {
	if last := len(s) - 1; last >= 0 && s[last].To == from {
		s, from = s[:last], s[last].From
	}
	return append(s, Span{from, to})
}

// Overlap reports whether they have any of some moves.
func (s Spans) Overlap(from, to int) bool {
	next, _ := slices.BinarySearchFunc(s, from+1, func(span Span, end int) int { return span.To - end })
	return next < len(s) && s[next].From < to
}

func (s Spans) fit(moves int) bool {
	end := 0
	for _, span := range s {
		if span.From < end || span.To <= span.From {
			return false
		}
		end = span.To
	}
	return end <= moves
}
