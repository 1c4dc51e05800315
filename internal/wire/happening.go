package wire

import (
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// Happenings converts a log. The messages share nothing with it, so the log can be used again.
func Happenings(log []otys.Happening) []*rulesv1.Happening {
	messages := make([]rulesv1.Happening, len(log))
	out := make([]*rulesv1.Happening, len(log))
	for i := range log {
		h, m := &log[i], &messages[i]
		m.Code, m.Seat, m.Level = rulesv1.HappeningCode(h.Code), int32(h.Seat), int32(h.Level)
		m.Kind, m.Diver, m.Key, m.Contract, m.Reward = h.Kind, h.Diver, h.Key, h.Contract, h.Reward
		m.Space, m.From, m.To, m.Count, m.Round = int32(h.Space), int32(h.From), int32(h.To), int32(h.Count), int32(h.Round)
		m.Amounts = amountsIfAny(h.Amounts)
		if h.Source.Type != 0 {
			m.Source = Source(h.Source)
		}
		if h.Resources != 0 {
			m.Resources = resources(h.Resources.Count)
		}
		out[i] = m
	}
	return out
}

// Source converts the source of an effect, a gain or a cost.
func Source(s otys.Source) *rulesv1.Source {
	return &rulesv1.Source{Type: rulesv1.SourceType(s.Type), Id: s.ID, Upgraded: s.Upgraded, Seat: int32(s.Seat)}
}
