package feed

import (
	"bytes"
	"encoding/json"
	"fmt"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

// AppendLine writes an entry as one line of JSON, with its line feed. It is the API's JSON, but the record is an
// object rather than text, and is left out if there is none.
func AppendLine(to []byte, entry *scoringv1.FeedEntry) ([]byte, error) {
	record := entry.GetRecord()
	if record != "" {
		entry = proto.CloneOf(entry)
		entry.Record = ""
	}
	text, err := protojson.MarshalOptions{EmitDefaultValues: true}.Marshal(entry)
	line := bytes.NewBuffer(to)
	if err == nil {
		err = json.Compact(line, text) // protojson varies its spaces on purpose.
	}
	if err != nil {
		return nil, fmt.Errorf("encode entry %s: %w", entry.GetCursor(), err)
	}
	if record != "" {
		record = `,"record":` + record
	}
	// A quote within a text is escaped, so this finds the field alone.
	before, after, _ := bytes.Cut(line.Bytes()[len(to):], []byte(`,"record":""`))
	rest := record + string(after) + "\n"
	return append(line.Bytes()[:len(to)+len(before)], rest...), nil
}
