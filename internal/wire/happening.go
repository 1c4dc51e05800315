package wire

import (
	"github.com/otys-online/otys/internal/memo"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// The same few things happen in all games.
var happenings = memo.New[otys.Happening, *rulesv1.Happening](1024)

// Happenings converts a log, which can then be used again. The messages are shared: clone one to change it.
func Happenings(log []otys.Happening) []*rulesv1.Happening {
	out := make([]*rulesv1.Happening, len(log))
	for i := range log {
		out[i] = happenings.Get(log[i], func() *rulesv1.Happening { return happening(&log[i]) })
	}
	return out
}

func happening(h *otys.Happening) *rulesv1.Happening {
	m := &rulesv1.Happening{
		Code: rulesv1.HappeningCode(h.Code), Seat: int32(h.Seat), Level: int32(h.Level), Amounts: amountsIfAny(h.Amounts),
		Kind: h.Kind, Diver: h.Diver, Key: h.Key, Contract: h.Contract, Reward: h.Reward,
		Space: int32(h.Space), From: int32(h.From), To: int32(h.To), Count: int32(h.Count), Round: int32(h.Round),
	}
	if h.Source.Type != 0 {
		m.Source = Source(h.Source)
	}
	if h.Resources != 0 {
		m.Resources = resources(h.Resources.Count)
	}
	return m
}

// Source converts the source of an effect, a gain or a cost.
func Source(s otys.Source) *rulesv1.Source {
	return &rulesv1.Source{Type: rulesv1.SourceType(s.Type), Id: s.ID, Upgraded: s.Upgraded, Seat: int32(s.Seat)}
}
