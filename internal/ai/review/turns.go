package review

import (
	"context"
	"slices"

	"github.com/otys-online/otys/internal/ai/search"
	"github.com/otys-online/otys/internal/gamefile"
	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// TurnEffort is what fair play spends on a turn. Its stored figures are comparable only while this stays the same.
const TurnEffort = 8_000

// Turns judges some seats' turns and nothing else. Unlike Game it spends the same on each, so that games can be compared.
// It leaves out each turn that has a move by another than the seat's player.
func Turns(record *otys.Record, byOthers gamefile.Spans, seats []int32, limit search.Limit) ([]*botsv1.TurnVerdict, error) {
	starts, choices, err := split(record)
	if err != nil {
		return nil, err
	}
	turns := make([]Turn, len(starts))
	shared := make([]bool, len(starts))
	for _, c := range choices {
		shared[c.Turn] = shared[c.Turn] || byOthers.Overlap(c.Seq, c.Seq+len(c.Played))
	}
	var judged []Mistake
	for _, c := range choices {
		if limit.Stop != nil && limit.Stop() {
			return nil, context.Canceled
		}
		if slices.Contains(seats, int32(c.Seat())) && !shared[c.Turn] {
			turns[c.Turn] = Turn{Seq: starts[c.Turn].Seq, Seat: c.Seat()}
			share := search.Limit{Effort: search.EffortAt(c.State.Turn.Step, limit.Effort), Stop: limit.Stop}
			judged = append(judged, Mistake{choice: c, Verdict: Judge(&c.State, c.Played, firstSeed, share)})
		}
	}
	addVerdicts(turns, judged)
	var verdicts []*botsv1.TurnVerdict
	for _, t := range turns {
		if t.Judged {
			verdicts = append(verdicts, t.Proto())
		}
	}
	return verdicts, nil
}
