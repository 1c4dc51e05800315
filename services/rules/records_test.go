package rules_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

func (g *table) record() string {
	g.t.Helper()
	return must(g.Matches.GetRecord(g.as(0), &rulesv1.GetRecordRequest{MatchId: g.id}))(g.t).Record
}

func TestTheRecordOpensTheSealAndReplaysToTheHistory(t *testing.T) {
	t.Parallel()
	request := people(3)
	request.Options = &rulesv1.MatchOptions{SponsorSides: []rulesv1.SponsorSide{rulesv1.SponsorSide_SPONSOR_SIDE_ADVANCED}}
	game := sit(t, servertest.Start(t), request)
	promised := game.view(0).Info.DealHash
	for range 6 {
		game.takeTurn()
	}
	game.resign(3)
	game.resign(2)

	var record struct {
		Deal   otys.Deal
		Seal   struct{ Salt string }
		Result struct{ Places []int32 }
	}
	if err := json.Unmarshal([]byte(game.record()), &record); err != nil {
		t.Fatal(err)
	}
	sealed := "otys-deal-1\n" + record.Seal.Salt + "\n"
	lines := [][]string{record.Deal.Sponsors, record.Deal.Contracts, record.Deal.Rewards}
	for _, seat := range record.Deal.Seats {
		lines = append(lines, seat.Divers, seat.Resources)
	}
	for _, line := range lines {
		sealed += strings.Join(line, " ") + "\n"
	}
	if got := fmt.Sprintf("%x", sha256.Sum256([]byte(sealed))); got != promised {
		t.Errorf("the record's deal hashes to %s, but %s was promised", got, promised)
	}
	wantList(t, "the official places", record.Result.Places, 1, 2, 3)
	if sponsors := strings.Join(record.Deal.Sponsors, ""); strings.Count(sponsors, "a") != 5 {
		t.Errorf("the sponsors are %s", sponsors)
	}

	var stored, replayed []*rulesv1.MoveStep
	for page := (&rulesv1.GetHistoryResponse{}); len(stored) == 0 || page.NextPageToken != ""; {
		page = must(game.Matches.GetHistory(game.as(0), &rulesv1.GetHistoryRequest{MatchId: game.id, PageSize: 5, PageToken: page.NextPageToken, WithPositions: true}))(t)
		for _, entry := range page.Entries {
			stored = append(stored, entry.Steps...)
		}
	}
	for page := (&rulesv1.ReplayRecordResponse{}); len(replayed) == 0 || page.NextPageToken != ""; {
		page = must(game.Matches.ReplayRecord(game.as(0), &rulesv1.ReplayRecordRequest{Record: game.record(), PageSize: 7, PageToken: page.NextPageToken}))(t)
		replayed = append(replayed, page.Steps...)
	}
	wantEqual(t, "the replay", &rulesv1.Entry{Steps: replayed}, &rulesv1.Entry{Steps: stored})
	if len(stored) != int(game.view(0).Seq) {
		t.Errorf("the history has %d of %d moves", len(stored), game.view(0).Seq)
	}

	_, err := game.Matches.ReplayRecord(game.as(0), &rulesv1.ReplayRecordRequest{Record: strings.Replace(game.record(), `"key 1"`, `"stay"`, 1)})
	servertest.WantRefusal(t, err, codes.InvalidArgument, "BAD_RECORD")
}

func TestAMatchKeepsItsEditionWhenTheFileGoes(t *testing.T) {
	t.Parallel()
	server := servertest.Start(t)
	components := otys.DefaultEdition().Components
	components.Name, components.Start.Credits = "rich", 9
	folder := filepath.Join(server.Config.DataDir, "editions")
	must(0, os.MkdirAll(folder, 0o700))(t)
	must(0, os.WriteFile(filepath.Join(folder, "box.json"), must(json.Marshal(components))(t), 0o600))(t)
	must(0, os.WriteFile(filepath.Join(folder, "broken.json"), []byte("{"), 0o600))(t)
	offered := func() (names []string) {
		for _, edition := range must(server.Editions.ListEditions(t.Context(), &rulesv1.ListEditionsRequest{}))(t).Editions {
			names = append(names, edition.Name)
		}
		return names
	}
	wantList(t, "the editions", offered(), "house-1", "rich")

	request := &lobbyv1.CreateTableRequest{Players: 2, Options: &rulesv1.MatchOptions{Edition: "rich"}}
	game := sit(t, server, request)
	must(0, os.RemoveAll(folder))(t)
	server.Restart()

	wantList(t, "the editions", offered(), "house-1")
	_, err := server.Tables.CreateTable(game.as(1), request)
	servertest.WantRefusal(t, err, codes.InvalidArgument, "EDITION_NOT_FOUND")
	view := game.view(1)
	edition := must(server.Editions.GetEdition(t.Context(), &rulesv1.GetEditionRequest{Hash: view.Info.EditionHash}))(t).Edition
	if view.Position.Boards[0].Credits != 9 || edition.Name != "rich" {
		t.Errorf("the match has %d credits and the edition %q", view.Position.Boards[0].Credits, edition.Name)
	}
	game.takeTurn()
	game.resign(1)
	if record := must(otys.ParseRecord([]byte(game.record())))(t); record.Edition.Hash() != view.Info.EditionHash {
		t.Error("the record has another edition")
	}
}

func TestAnUploadedRecordGetsItsOfficialResultOrAReasonToTranslate(t *testing.T) {
	t.Parallel()
	known := findScript(t, otys.Options{Players: 2}, func(s *otys.State) bool { return s.Boards[0].Prestige > s.Boards[1].Prestige }, otys.Fulfil, otys.Take)
	game := sit(t, servertest.Start(t), people(2))
	game.redeal(known.deal)
	game.playScript(known.moves)
	official, record := game.resign(1).Result, game.record()
	official.Moved = nil
	wantList(t, "the places after the leader resigned", official.Places, 2, 1)
	wantEqual(t, "the result", must(game.Matches.ReplayRecord(t.Context(), &rulesv1.ReplayRecordRequest{Record: record}))(t).Result, official)

	edit := func(old, edited string) string { return strings.Replace(record, old, edited, 1) }
	for text, want := range map[string]string{
		edit(`"places":[2,1]`, `"places":[1,2]`):     "result 0 result.places 0",
		edit(`"prestige":[`, `"prestige":[1`):        "result 0 result.prestige 0",
		edit(`"leavers":[1]`, `"leavers":[2]`):       "result 0 result.places 0",
		edit(`"leavers":[1]`, `"leavers":[1,1]`):     "result 0 result.leavers 0",
		edit(`"leavers":[1]`, `"leavers":[-7]`):      "result 0 result.leavers 0",
		edit(`"leavers":[1]`, `"leavers":[]`):        "result 0 result.leavers 0",
		edit(`"abandoned"`, `"played_out"`):          "result 0 result.ending 0",
		edit(`"abandoned"`, `"aborted"`):             "result 0 result.places 0",
		edit(`"abandoned"`, `"won"`):                 "result 0 result.ending 0",
		edit(`"places":[2,1]`, `"places":"first"`):   "field 1 result.places 0",
		edit(`"moves":[`, `"moves":["key 1","x 1",`): "move 0  2",
		edit(`"format":1`, `"format":9`):             "field 1 format 0",
		"{\n\n,":                                     "syntax 3  0",
		" ":                                          "empty 0  0",
		"PNG\x00data":                                "not_text 0  0",
		`{"target_prestige": 18}`:                    "edition 1  0",

		edit(`"leavers"`, `"moves_by_others":[{"from":2,"to":1}],"leavers"`): "result 0 result.moves_by_others 0",
	} {
		_, err := game.Matches.ReplayRecord(t.Context(), &rulesv1.ReplayRecordRequest{Record: text})
		servertest.WantRefusal(t, err, codes.InvalidArgument, "BAD_RECORD")
		args := status.Convert(err).Details()[0].(*errdetails.ErrorInfo).Metadata
		if got := strings.Join([]string{args["problem"], args["line"], args["field"], args["move"]}, " "); got != want {
			t.Errorf("got %q, want %q: %v", got, want, err)
		}
	}
}
