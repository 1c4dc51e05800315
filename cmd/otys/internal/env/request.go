package env

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"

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
}

func parseRequest(line []byte) (*request, error) {
	r := &request{Players: otys.MinPlayers, Sponsors: "standard", Observation: true}
	decoder := json.NewDecoder(bytes.NewReader(line))
	decoder.DisallowUnknownFields()
	var mistyped *json.UnmarshalTypeError
	if err := decoder.Decode(r); errors.As(err, &mistyped) && mistyped.Field != "" {
		return nil, badRequest("%s cannot hold this %.40s", mistyped.Field, mistyped.Value)
	} else if errors.As(err, &mistyped) {
		return nil, badRequest(`a request is a JSON object, such as {"op": "info"}`)
	} else if err != nil {
		return nil, badRequest("the line is not a request: %.200s", err)
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return nil, badRequest("a line holds one request")
	}
	if max(len(r.Games), len(r.Seeds), len(r.Moves)) > maxBatch {
		return nil, failf("BATCH_TOO_LARGE", "a request takes at most %d games", maxBatch)
	}
	if r.Seat != nil && *r.Seat > otys.MaxPlayers {
		return nil, badRequest("seat is %d, but must be 0 to %d", *r.Seat, otys.MaxPlayers)
	}
	return r, nil
}

// choose looks up a field's value among the choices for it.
func choose[T any](field, name string, choices map[string]T) (T, error) {
	value, ok := choices[name]
	if !ok {
		return value, badRequest("%s %.40q is not known; %s", field, name, otys.Suggest(name, slices.Sorted(maps.Keys(choices))))
	}
	return value, nil
}
