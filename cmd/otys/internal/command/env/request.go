package env

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/otys-online/otys/pkg/otys"
)

// maxBatch keeps a reply to some tens of megabytes.
const maxBatch = 10_000

// request is one line of input. docs/env.md says which fields each op reads.
type request struct {
	Op              string            `json:"op"`
	Games           []int             `json:"games"`
	Seeds           []uint64          `json:"seeds"`
	Moves           []json.RawMessage `json:"moves"`
	Players         int               `json:"players"`
	Sponsors        string            `json:"sponsors"`
	DesignerVariant bool              `json:"designer_variant"`
	View            json.RawMessage   `json:"view"`
	Edition         json.RawMessage   `json:"edition"`
	Seat            *otys.Seat        `json:"seat"`
	Observation     bool              `json:"observation"`
	Position        bool              `json:"position"`
	Record          json.RawMessage   `json:"record"`
	File            string            `json:"file"`
	At              *int              `json:"at"`
	Bot             string            `json:"bot"`
	Size            int               `json:"size"`
	Opponents       []string          `json:"opponents"`
	SkipForced      bool              `json:"skip_forced"`
	Rows            []int             `json:"rows"`
	Ended           bool              `json:"ended"`

	// data is what follows the JSON in a frame.
	data []byte
}

func parseRequest(line []byte) (*request, error) {
	r := &request{Players: otys.MinPlayers, Sponsors: "standard", Observation: true}
	decoder := json.NewDecoder(bytes.NewReader(line))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(r); err != nil {
		return nil, explain(err)
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return nil, badRequest("a line holds one request")
	}
	if max(len(r.Games), len(r.Seeds), len(r.Moves), len(r.Rows), r.Size) > maxBatch {
		return nil, failf("BATCH_TOO_LARGE", "a request takes at most %d games", maxBatch)
	}
	if r.Seat != nil && *r.Seat > otys.MaxPlayers {
		return nil, badRequest("seat is %d, but must be 0 to %d", *r.Seat, otys.MaxPlayers)
	}
	return r, nil
}

var sponsorSides = map[string]otys.Side{"standard": otys.StandardSide, "advanced": otys.AdvancedSide, "random": otys.RandomSide}

func (r *request) options() (otys.Options, error) {
	side, err := choose("sponsors", r.Sponsors, sponsorSides)
	return otys.Options{Players: r.Players, Sides: otys.AllSides(side), DesignerVariant: r.DesignerVariant}, err
}

// fields says what each field of a request holds.
var fields = map[string]string{
	"op": "a name", "games": "a list of game ids", "seeds": "a list of whole numbers from 0", "moves": "a list of moves",
	"players": "a whole number", "sponsors": "a name", "designer_variant": "true or false", "view": "a view", "edition": "an edition",
	"seat": "a seat's number, or 0", "observation": "true or false", "position": "true or false",
	"record": "a record", "file": "a file's path", "at": "a number of moves", "bot": "a bot's name", "size": "a whole number",
	"opponents": "a list of bots' names", "skip_forced": "true or false", "rows": "a list of row numbers", "ended": "true or false",
}

// explain rewords an error of encoding/json, which names an unknown field only in its text.
func explain(err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return badRequest("%s must be %s, not this %.40s", wrong.Field, fields[wrong.Field], wrong.Value)
	} else if ok {
		return badRequest(`a request is a JSON object, such as {"op": "info"}`)
	}
	if name, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return unknown("field", strings.Trim(name, `"`), fields)
	}
	return badRequest("the line is not a request: %.200s", err)
}

// choose looks up a field's value among the choices for it.
func choose[T any](field, name string, choices map[string]T) (T, error) {
	value, ok := choices[name]
	if !ok {
		return value, unknown(field, name, choices)
	}
	return value, nil
}

func unknown[T any](what, name string, choices map[string]T) error {
	return badRequest("%s %.40q is not known; %s", what, name, otys.Suggest(name, slices.Sorted(maps.Keys(choices))))
}
