package otys

import (
	"encoding/json"
	"errors"
	"fmt"
)

// Record is a game from its deal, as docs/formats.md describes it. It may stop before the end.
// Write it with encoding/json; embed it in a struct to add fields such as the players.
type Record struct {
	Format          int        `json:"format"`
	Edition         EditionRef `json:"edition"`
	DesignerVariant bool       `json:"designer_variant"`
	Deal            Deal       `json:"deal"`
	Moves           []string   `json:"moves"`
}

// NewRecord writes down a game.
func NewRecord(e *Edition, deal Deal, designerVariant bool, moves []Move) Record {
	return Record{Format: Format, Edition: EditionRef{e}, DesignerVariant: designerVariant, Deal: deal, Moves: namesOf(moves, e.FormatMove)}
}

// ParseRecord reads a record from plain JSON, and checks all but its moves. Unknown fields are ignored.
func ParseRecord(data []byte) (Record, error) {
	var r Record
	if err := json.Unmarshal(data, &r); err != nil {
		return Record{}, fmt.Errorf("not a record: %w", err)
	}
	_, err := r.Start()
	return r, err
}

// Start is the position before the first move.
func (r *Record) Start() (State, error) {
	switch {
	case r.Format != Format:
		return State{}, Problems{{Field: "format", Reason: fmt.Sprintf("is %d, but this release reads format %d", r.Format, Format)}}
	case r.Edition.Edition == nil:
		return State{}, Problems{{Field: "edition", Reason: "is missing"}}
	}
	return NewGame(r.Edition.Edition, r.Deal, r.DesignerVariant)
}

// Replay plays the record and returns its last position. If visit is not nil, it is called before each
// move with the position and the move, which is legal. At an illegal move, Replay returns the position
// before it, and an error that gives the move's number from 1 and wraps the [*MoveError].
func (r *Record) Replay(visit func(s *State, m Move)) (State, error) {
	s, err := r.Start()
	if err != nil {
		return s, err
	}
	for i, text := range r.Moves {
		m, err := s.Edition.ParseMove(text)
		if err == nil {
			err = s.Check(m)
		}
		if err != nil {
			return s, fmt.Errorf("move %d (%s): %w", i+1, quoted(text), err)
		}
		if visit != nil {
			visit(&s, m)
		}
		s.Apply(m)
	}
	return s, nil
}

// EditionRef is an edition as a record holds it in JSON: a built-in one by name, and any other in full.
type EditionRef struct{ *Edition }

// MarshalJSON writes the name or the whole edition.
func (r EditionRef) MarshalJSON() ([]byte, error) {
	if r.Edition == nil {
		return nil, errors.New("the record has no edition")
	}
	if builtin, err := BuiltinEdition(r.Name); err == nil && builtin.hash == r.hash {
		return json.Marshal(r.Name)
	}
	return r.CanonicalJSON(), nil
}

// UnmarshalJSON reads the name or the whole edition.
func (r *EditionRef) UnmarshalJSON(data []byte) (err error) {
	var name string
	if json.Unmarshal(data, &name) == nil {
		r.Edition, err = BuiltinEdition(name)
	} else {
		r.Edition, err = ParseEdition(data)
	}
	return err
}
