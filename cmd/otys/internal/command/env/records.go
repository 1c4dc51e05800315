package env

import (
	"encoding/json"
	"os"

	"github.com/otys-online/otys/internal/gamefile"
	"github.com/otys-online/otys/pkg/otys"
)

func (s *session) load(r *request) ([]byte, error) {
	record, err := r.record()
	if err != nil {
		return nil, err
	}
	if e := record.Edition; e.Hash() != s.edition.Hash() {
		return nil, failf("OTHER_EDITION", "the record is of another edition, %s, than the one in use, %s; switch to its edition first", e.Name, s.edition.Name)
	}
	if r.At != nil {
		if *r.At < 0 || *r.At > len(record.Moves) {
			return nil, badRequest("at is %d, but must be 0 to %d, the number of the record's moves", *r.At, len(record.Moves))
		}
		record.Moves = record.Moves[:*r.At]
	}
	deal := record.Deal
	loaded := game{deal: func() otys.Deal { return deal }}
	record.Edition.Edition = s.edition
	if loaded.state, err = record.Replay(func(_ *otys.State, m otys.Move) { loaded.moves = append(loaded.moves, m) }); err != nil {
		return nil, err
	}
	return s.add([]game{loaded}, r)
}

// record reads the record that a request holds or names, as every command reads one.
func (r *request) record() (otys.Record, error) {
	var read *gamefile.Game
	var err error
	var text string
	switch {
	case (r.Record == nil) == (r.File == ""):
		return otys.Record{}, badRequest("%s needs either a record or a file", r.Op)
	case r.File != "":
		// A pipe or a device could keep the reply waiting for ever, or swallow the next requests.
		if info, err := os.Stat(r.File); err == nil && !info.Mode().IsRegular() {
			return otys.Record{}, failf("BAD_RECORD", "%s is not a file", r.File)
		}
		read, err = gamefile.LoadGame(r.File, nil)
	case json.Unmarshal(r.Record, &text) == nil:
		read, err = gamefile.ReadGame([]byte(text))
	default:
		read, err = gamefile.ReadGame(r.Record)
	}
	if err != nil {
		return otys.Record{}, failf("BAD_RECORD", "%.2000s", err)
	}
	return read.Record, nil
}

func (s *session) save(r *request) ([]byte, error) {
	games, err := s.find(r)
	if err != nil {
		return nil, err
	}
	records := make([]otys.Record, len(games))
	for i, g := range games {
		if g.deal == nil {
			return nil, failf("NO_RECORD", "game %d comes from a sample, which has no deal and so no record", r.Games[i])
		}
		records[i] = otys.NewRecord(s.edition, g.deal(), g.state.DesignerVariant, g.moves)
	}
	return json.Marshal(map[string]any{"records": records})
}
