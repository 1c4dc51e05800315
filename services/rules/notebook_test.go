package rules_test

import (
	"encoding/json"
	"strings"
	"testing"

	"google.golang.org/grpc/codes"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
)

func (g *table) saveNote(seat int32, previous, text string) error {
	_, err := g.Notebook.SaveNote(g.as(seat), &rulesv1.SaveNoteRequest{Note: &rulesv1.Note{MatchId: g.id, Text: text}, PreviousText: previous})
	return err
}

func (g *table) note(seat int32) string {
	g.t.Helper()
	return must(g.Notebook.GetNote(g.as(seat), &rulesv1.GetNoteRequest{MatchId: g.id}))(g.t).Note.Text
}

func (g *table) saveDraft(seat int32, moves ...string) (*rulesv1.Draft, error) {
	draft := &rulesv1.Draft{MatchId: g.id, Steps: []*rulesv1.DraftStep{{}, {Moves: moves}}}
	_, err := g.Notebook.SaveDraft(g.as(seat), &rulesv1.SaveDraftRequest{Draft: draft})
	return draft, err
}

func (g *table) draft(seat int32) *rulesv1.Draft {
	g.t.Helper()
	return must(g.Notebook.GetDraft(g.as(seat), &rulesv1.GetDraftRequest{MatchId: g.id}))(g.t).Draft
}

func TestANoteIsItsOwnersAndNoDeviceOverwritesItUnseen(t *testing.T) {
	t.Parallel()
	game := sit(t, servertest.Start(t), people(2))
	const first = "metal on 3\n\tthen <b>sell</b> 🤿"
	for range 2 {
		must(0, game.saveNote(1, "", first))(t)
	}
	servertest.WantRefusal(t, game.saveNote(1, "", "from the laptop"), codes.Aborted, "NOTE_CHANGED")
	servertest.WantRefusal(t, game.saveNote(1, first, "\x1b[2J"), codes.InvalidArgument, "BAD_NOTE")
	servertest.WantRefusal(t, game.saveNote(1, first, strings.Repeat("é", 2001)), codes.InvalidArgument, "BAD_NOTE")
	game.resign(1)
	wantList(t, "the notes after the end", []string{game.note(1), game.note(2)}, first, "")
	must(0, game.saveNote(1, first, ""))(t)
	wantList(t, "an emptied note", []string{game.note(1)}, "")
}

func TestAnAccountsNotesHaveABound(t *testing.T) {
	t.Parallel()
	server := servertest.Start(t)
	writer, full := server.Guest(""), strings.Repeat("🤿", 2000)
	game := &table{Server: server, t: t, people: []servertest.Player{writer}}
	var err error
	for range 33 {
		must(0, err)(t)
		game.id = must(server.Tables.CreateTable(writer.Ctx, &lobbyv1.CreateTableRequest{Players: 2, SeatLabels: []string{"a", "b"}}))(t).Table.MatchId
		err = game.saveNote(0, "", full)
	}
	servertest.WantRefusal(t, err, codes.ResourceExhausted, "NOTEBOOK_FULL")
}

func TestADraftLastsAsLongAsItsPosition(t *testing.T) {
	t.Parallel()
	game := sit(t, servertest.Start(t), timed(2, aDayATurn()))
	saved := must(game.saveDraft(1, "key 2"))(t)
	game.agree(pause)
	game.Restart()
	wantEqual(t, "the draft", game.draft(1), saved)
	if draft := game.draft(2); draft != nil {
		t.Errorf("the opponent got %v", draft)
	}
	_, err := game.saveDraft(2, "key 2")
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "NOT_YOUR_TURN")
	if _, err := game.saveDraft(1, "key 2", "key 3"); err == nil {
		t.Error("an illegal move was kept")
	}

	game.play(1, "key 1")
	if draft := game.draft(1); draft != nil {
		t.Errorf("after a move the draft is %v", draft)
	}
	_, err = game.saveDraft(1, "key 2")
	servertest.WantRefusal(t, err, codes.Aborted, "WRONG_SEQ")
	_, err = sit(t, game.Server, timed(2, tenMinutes())).saveDraft(1, "key 2")
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "NO_DRAFTS")
}

func TestExportAndDeletionCoverNotesDraftsAndHolidays(t *testing.T) {
	t.Parallel()
	game := sit(t, servertest.Start(t), timed(3, aDayATurn()))
	must(0, game.saveNote(1, "", "mine"))(t)
	must(0, game.saveNote(2, "", "theirs"))(t)
	must(game.saveDraft(1, "key 2"))(t)
	game.startHoliday(2)
	var export struct {
		Notes    []struct{ Text string }
		Drafts   []struct{ MatchID string }
		Holidays []struct{ EndTime string }
	}
	data := must(game.Accounts.ExportAccount(game.as(1), &lobbyv1.ExportAccountRequest{}))(t).Data
	must(0, json.Unmarshal([]byte(data), &export))(t)
	if len(export.Notes) != 1 || export.Notes[0].Text != "mine" || len(export.Drafts) != 1 || len(export.Holidays) != 1 {
		t.Errorf("the export has %+v", export)
	}

	must(game.Accounts.DeleteAccount(game.as(1), &lobbyv1.DeleteAccountRequest{}))(t)
	if seat := game.view(0).Seats[0]; !seat.Left || seat.HolidayUntil != nil || game.note(2) != "theirs" {
		t.Errorf("after the deletion the seat is %v, and another's note %q", seat, game.note(2))
	}
	game.Stop()
	db := must(game.openStore())(t)
	defer db.Close()
	for _, name := range []string{"notes", "drafts", "holidays"} {
		if count := must(sqldb.Value[int64](db.QueryRow(t.Context(), "SELECT COUNT(*) FROM "+name+" WHERE account_id = $1", game.people[1].ID)))(t); count > 0 {
			t.Errorf("%d %s are left", count, name)
		}
	}
}
