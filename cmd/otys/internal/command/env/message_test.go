package env

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"

	"google.golang.org/protobuf/proto"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// The file has one view from a server, through grpc-js 1.14 and JSON.stringify, under four sets of @grpc/proto-loader's options.
func TestAViewIsReadAsGRPCJSGivesIt(t *testing.T) {
	lines, err := os.ReadFile("testdata/grpc-js-views.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	s := newSession(otys.DefaultEdition())
	var first *rulesv1.View
	for line := range bytes.Lines(lines) {
		var given struct {
			Options string
			View    json.RawMessage
		}
		view := new(rulesv1.View)
		if err := json.Unmarshal(line, &given); err != nil {
			t.Fatal(err)
		}
		if err := readMessage("view", given.View, view.ProtoReflect()); err != nil {
			t.Fatalf("%s: %v", given.Options, err)
		}
		if first == nil {
			first = view
		}
		if !proto.Equal(view, first) || view.GetInfo().GetStartTime().GetSeconds() == 0 {
			t.Errorf("%s: got %v, want %v", given.Options, view, first)
		}
		if g := ask(t, s, `{"op": "sample", "seeds": [1], "view": %s}`, given.View).Games[0]; len(g.Legal) != len(view.GetLegalMoves()) {
			t.Errorf("%s: the sample has the moves %v, but the view %v", given.Options, g.Legal, view.GetLegalMoves())
		}
	}
}
