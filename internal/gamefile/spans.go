package gamefile

import "slices"

// Span is the moves of a record after the first From, up to and including the To-th.
type Span struct {
	From int `json:"from"`
	To   int `json:"to"`
	// StandIn is the account of the house bot that made them. It is empty for the moves that a practice game took over,
	// for a diver that surfaced at a time-out, and in the records of earlier releases.
	StandIn string `json:"stand_in,omitempty"`
}

// Spans are in order, and do not overlap.
type Spans []Span

// With adds some later moves.
func (s Spans) With(next Span) Spans {
	if last := len(s) - 1; last >= 0 && s[last].To == next.From && s[last].StandIn == next.StandIn {
		s, next.From = s[:last], s[last].From
	}
	return append(s, next)
}

// At returns the span that has the move after the first so many, if there is one.
func (s Spans) At(seq int) (Span, bool) {
	if next := s.firstBeyond(seq); next < len(s) && s[next].From <= seq {
		return s[next], true
	}
	return Span{}, false
}

// Overlap reports whether they have any of some moves.
func (s Spans) Overlap(from, to int) bool {
	next := s.firstBeyond(from)
	return next < len(s) && s[next].From < to
}

func (s Spans) firstBeyond(seq int) int {
	index, _ := slices.BinarySearchFunc(s, seq+1, func(span Span, end int) int { return span.To - end })
	return index
}

// anonymous leaves out who stood in.
func (s Spans) anonymous() (plain Spans) {
	for _, span := range s {
		plain = plain.With(Span{From: span.From, To: span.To})
	}
	return plain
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
