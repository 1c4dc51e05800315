package match

import (
	"encoding/json"
	"strings"
	"time"

	"github.com/otys-online/otys/internal/gamefile"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// record is a game record with the fields that the server adds.
type record struct {
	otys.Record
	MatchID string    `json:"match_id"`
	Started time.Time `json:"started"`
	Ended   time.Time `json:"ended"`
	// Players has account ids, since a name can change or be deleted.
	Players []string     `json:"players"`
	Rated   bool         `json:"rated"`
	Result  recordResult `json:"result"`
	Seal    recordSeal   `json:"seal"`
}

type recordResult struct {
	Ending   string  `json:"ending"`
	Places   []int32 `json:"places"`
	Prestige []int32 `json:"prestige"`
	Leavers  []int32 `json:"leavers"`
	Replaced []int32 `json:"replaced,omitempty"`
	// CalledOff is no ending of its own, since earlier releases refuse a record whose ending they do not know.
	CalledOff bool           `json:"called_off,omitempty"`
	ByOthers  gamefile.Spans `json:"moves_by_others,omitempty"`
}

type recordSeal struct {
	Hash string `json:"hash"`
	Salt string `json:"salt"`
}

// Record writes down a match that is over, given all its entries.
func (m *Match) Record(entries []Entry) (string, error) {
	deal, err := m.deal()
	if err != nil {
		return "", err
	}
	result := m.Result()
	r := record{
		Record:  otys.NewRecord(m.Edition, deal, m.state.DesignerVariant, movesOf(entries)),
		MatchID: m.ID(),
		Started: m.Info.GetStartTime().AsTime(),
		Ended:   m.Last.Time.UTC(),
		Rated:   m.Info.GetRated() && len(result.GetReplacedSeats()) == 0,
		Result: recordResult{
			Ending:    endingWord(result.GetEnding()),
			Places:    append([]int32{}, result.GetPlaces()...),
			Prestige:  result.GetPrestige(),
			Leavers:   append([]int32{}, result.GetLeavers()...),
			Replaced:  result.GetReplacedSeats(),
			CalledOff: result.GetCalledOff(),
			ByOthers:  m.movesByOthers(entries),
		},
		Seal: recordSeal{Hash: m.Info.GetDealHash(), Salt: m.Salt},
	}
	for s := range m.allSeats() {
		r.Players = append(r.Players, m.owner(s))
	}
	text, err := json.Marshal(r)
	return string(text), err
}

// movesByOthers are those of stand-ins, and those that a practice game took over, which have no actor.
func (h *Header) movesByOthers(entries []Entry) (spans gamefile.Spans) {
	for _, entry := range entries {
		if len(entry.Moves) > 0 && entry.ActorID != h.owner(entry.Seat) {
			spans = spans.With(gamefile.Span{From: int(entry.Seq), To: int(entry.Seq) + len(entry.Moves), StandIn: entry.ActorID})
		}
	}
	return spans
}

func movesOf(entries []Entry) (moves []otys.Move) {
	for _, entry := range entries {
		moves = append(moves, entry.Moves...)
	}
	return moves
}

func endingWord(ending rulesv1.Ending) string {
	return strings.ToLower(strings.TrimPrefix(ending.String(), "ENDING_"))
}
