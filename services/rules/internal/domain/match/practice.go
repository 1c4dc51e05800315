package match

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"time"

	"google.golang.org/protobuf/proto"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
)

// IsPractice reports whether the match is one person's against house bots, which counts nowhere.
func (h *Header) IsPractice() bool { return h.Info.GetPractice() != nil }

// Day is the date of a try at the daily deal, and empty for any other match.
func (h *Header) Day() string { return h.Info.GetPractice().GetDay() }

// checkDayClosed refuses to show a daily try while others may still be playing its deal.
func (h *Header) checkDayClosed(now time.Time) error {
	if until := h.Info.GetPractice().GetSecretUntil(); until != nil && now.Before(until.AsTime()) {
		return refusal.DailyIsSecret(until.AsTime().Format(time.RFC3339))
	}
	return nil
}

// CheckOpen refuses to give away a match's hidden cards. A match that has ended keeps them while its deal is being played elsewhere.
func (m *Match) CheckOpen(now time.Time) error {
	switch {
	case !m.Over():
		return refusal.RecordIsSecret()
	case m.continuedIn() != "":
		return refusal.TakenBack(m.continuedIn())
	}
	return m.checkDayClosed(now)
}

func (m *Match) isOpen(now time.Time) bool { return m.Over() && m.CheckOpen(now) == nil }

// DailyDeal is what all tries of one day share.
type DailyDeal struct {
	// Record is the JSON of a record with no moves.
	Record string
	// Seat is the person's.
	Seat    int32
	BotSeed int64
}

// DrawDailyDeal deals for a person and a bot. No day's deal tells anything of another's.
func DrawDailyDeal() (DailyDeal, error) {
	const players = 2
	edition, random := otys.DefaultEdition(), rand.New(secureSource{})
	deal, err := otys.RandomDeal(edition, otys.Options{Players: players}, random)
	if err != nil {
		return DailyDeal{}, err
	}
	text, err := json.Marshal(otys.NewRecord(edition, deal, false, nil))
	return DailyDeal{Record: string(text), Seat: 1 + random.Int32N(players), BotSeed: random.Int64() | 1}, err
}

// Solo describes a match of one person against a house bot in all other seats.
type Solo struct {
	MatchID  string
	Player   *rulesv1.Player
	BotID    string
	Seat     int32
	Practice *rulesv1.Practice
}

// Start returns the match after a record's moves, and the entries that hold those.
func (s Solo) Start(record otys.Record, now Moment) (*Match, []Entry, error) {
	var moves []otys.Move
	end, err := record.Replay(func(_ *otys.State, move otys.Move) { moves = append(moves, move) })
	switch {
	case err != nil:
		return nil, nil, fmt.Errorf("replay the record: %w", err)
	case end.Over():
		return nil, nil, refusal.NothingToPlay()
	case s.Seat < 1 || s.Seat > int32(end.Players):
		return nil, nil, refusal.NoSuchSeat(int(s.Seat), int(end.Players))
	}
	info := &rulesv1.MatchInfo{MatchId: s.MatchID, Unlisted: true, Practice: proto.CloneOf(s.Practice), Options: optionsOf(&end.Position)}
	// Calling off would spare a lost daily try its place on the table.
	info.Options.NoCallingOff = info.Practice.GetDay() != ""
	info.Practice.StartSeq = int32(len(moves))
	for range end.Players {
		info.Players = append(info.Players, &rulesv1.Player{AccountId: s.BotID, Kind: rulesv1.AccountKind_ACCOUNT_KIND_HOUSE_BOT})
	}
	info.Players[s.Seat-1] = s.Player
	return startAfter(info, end.Edition, record.Deal, moves, now)
}

func optionsOf(p *otys.Position) *rulesv1.MatchOptions {
	options := &rulesv1.MatchOptions{Edition: p.Edition.Name, DesignerVariant: p.DesignerVariant, SponsorSides: make([]rulesv1.SponsorSide, otys.Sponsors)}
	for _, sponsor := range p.Colony.Sponsors {
		side := rulesv1.SponsorSide_SPONSOR_SIDE_STANDARD
		if sponsor.Advanced() {
			side = rulesv1.SponsorSide_SPONSOR_SIDE_ADVANCED
		}
		options.SponsorSides[sponsor.Number()-1] = side
	}
	return options
}

// startAfter starts a match whose log has some legal moves already, divided into plays as a client would send them.
func startAfter(info *rulesv1.MatchInfo, edition *otys.Edition, deal otys.Deal, moves []otys.Move, now Moment) (*Match, []Entry, error) {
	m, err := sealAndStart(info, edition, deal, now)
	if err != nil {
		return nil, nil, err
	}
	var entries []Entry
	state, startSeq := m.state, info.GetPractice().GetStartSeq()
	for i, move := range moves {
		seq, last := int32(i+1), state.MustBeLast(move)
		if state.Apply(move); !last && seq != startSeq && i < len(moves)-1 {
			continue
		}
		actorID := ""
		if seq > startSeq {
			actorID = m.owner(m.SeatToMove())
		}
		entry := m.nextEntry(rulesv1.EntryKind_ENTRY_KIND_PLAY, m.SeatToMove(), actorID, moves[m.Seq():seq], now)
		if m, err = m.After(entry); err != nil {
			return nil, nil, err
		}
		entries = append(entries, entry)
	}
	return m, entries, nil
}

func (h *Header) allowsTakingBack() bool { return h.IsPractice() && h.Day() == "" }

func (m *Match) canTakeBack(accountID string) bool {
	if !m.allowsTakingBack() || m.continuedIn() != "" {
		return false
	}
	for s := range m.allSeats() {
		if m.owner(s) == accountID && m.isPerson(s) {
			return m.seat(s).moved
		}
	}
	return false
}

// CheckTakeBack refuses an account that has no turn to take back here. It admits a request that is repeated.
func (m *Match) CheckTakeBack(accountID string) error {
	switch err := m.CheckSeat(accountID, 0); {
	case err != nil:
		return err
	case !m.allowsTakingBack():
		return refusal.NoTakingBack()
	case !m.canTakeBack(accountID) && m.continuedIn() == "":
		return refusal.NothingToTakeBack()
	}
	return nil
}

// LastTurnOf returns the seq at which an account began its latest turn, given all of a match's entries.
func LastTurnOf(accountID string, entries []Entry) (seq int32) {
	ended := true
	for _, entry := range entries {
		if entry.Kind != rulesv1.EntryKind_ENTRY_KIND_PLAY || entry.ActorID != accountID {
			continue
		}
		if ended {
			seq = entry.Seq
		}
		ended = entry.Moves[len(entry.Moves)-1].EndsTurn()
	}
	return seq
}

// Rewound returns a new match with this one's deal and its moves up to a seq, given all its entries. A log only ever
// grows, so that no client or bot has to know that turns can be undone.
func (m *Match) Rewound(entries []Entry, seq int32, now Moment) (*Match, []Entry, error) {
	deal, err := m.deal()
	if err != nil {
		return nil, nil, err
	}
	info := proto.CloneOf(m.Info)
	info.MatchId = m.idAfterRewinding(int64(seq))
	return startAfter(info, m.Edition, deal, movesOf(entries)[:seq], now)
}

// idAfterRewinding is the same for a request that is repeated.
func (h *Header) idAfterRewinding(seq int64) string {
	return ids.Derive("take back", h.ID(), h.Salt, fmt.Sprint(seq))
}

// ProposeTakenBack returns the entry that ends the match in favour of the one rewound to a seq, or none if it has ended.
func (m *Match) ProposeTakenBack(seq int32, now Moment) Entry {
	if m.Over() {
		return Entry{}
	}
	entry := m.nextEntry(kindTakenBack, 0, "", nil, now)
	entry.Millis = int64(seq)
	return entry
}

// continuedIn is the id of the match in which the game went on after a turn was taken back, or empty.
func (m *Match) continuedIn() string {
	if m.Last.Kind != kindTakenBack {
		return ""
	}
	return m.idAfterRewinding(m.Last.Millis)
}
