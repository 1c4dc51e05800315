package linebot

import (
	"encoding/json"
	"strings"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/client"
)

// heading is what the protocol adds to a message of the API.
type heading struct {
	Type    string   `json:"type"`
	Refusal *refusal `json:"refusal,omitempty"`
	// LegalMoves is empty. It spares a simple program from looking at a line's type.
	LegalMoves []string `json:"legalMoves,omitzero"`
}

type refusal struct {
	Moves   []string `json:"moves"`
	Reason  string   `json:"reason"`
	Message string   `json:"message"`
}

func editionLine(edition *rulesv1.Edition, hash string) []byte {
	return line(heading{Type: "edition", LegalMoves: []string{}}, &rulesv1.GetEditionResponse{Edition: edition, Hash: hash})
}

func turnLine(turn client.Turn) []byte {
	return line(heading{Type: "turn", Refusal: (*refusal)(turn.Refusal)}, turn.View)
}

func resultLine(view *rulesv1.View) []byte { return line(heading{Type: "result"}, view) }

// line joins the fields of both in one object. Neither can fail to encode: protobuf checked the strings when it read them.
func line(head heading, body proto.Message) []byte {
	opening, _ := json.Marshal(head)
	rest, _ := protojson.MarshalOptions{EmitDefaultValues: true}.Marshal(body)
	opening[len(opening)-1] = ','
	return append(append(opening, rest[1:]...), '\n')
}

// parseAnswer reads moves with commas between them. A JSON string or list of strings comes to the same.
func parseAnswer(line string) []string {
	moves := strings.Split(strings.ToValidUTF8(line, "?"), ",")
	for i, move := range moves {
		moves[i] = strings.Trim(move, " \t[]\"")
	}
	return moves
}
