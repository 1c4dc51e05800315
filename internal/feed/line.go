package feed

import (
	"bytes"
	"encoding/json"
	"fmt"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

// AppendLine writes an entry as one line of JSON, with its line feed. It is the API's JSON with two changes.
//
// The record is an object rather than text, and is left out if there is none. And number is always the cursor, with
// the result's own in resultNumber: readers resume with the last line's number, and that of a void's result would
// send them back.
func AppendLine(to []byte, entry *scoringv1.FeedEntry) ([]byte, error) {
	record := entry.GetRecord()
	if record != "" {
		entry = proto.CloneOf(entry)
		entry.Record, record = "", `,"record":`+record
	}
	var compact bytes.Buffer
	text, err := protojson.MarshalOptions{EmitDefaultValues: true}.Marshal(entry)
	if err == nil {
		err = json.Compact(&compact, text) // protojson varies its spaces on purpose.
	}
	if err != nil {
		return nil, fmt.Errorf("encode entry %s: %w", entry.GetCursor(), err)
	}
	// A quote within a text is escaped, so these find the fields alone.
	start, rest, _ := bytes.Cut(compact.Bytes(), []byte(`"number":`))
	middle, end, _ := bytes.Cut(rest, []byte(`,"record":""`))
	return fmt.Appendf(to, `%s"number":%q,"resultNumber":%s%s%s`+"\n", start, entry.GetCursor(), middle, record, end), nil
}
