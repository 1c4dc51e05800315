package rules_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/otys-online/otys/internal/gamefile"
	"github.com/otys-online/otys/internal/testkit/servertest"
	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/scoring"
	"github.com/otys-online/otys/services/server"
)

const ownersPassword = "deep blue water"

// box is a member with an edition of their own.
type box struct {
	*servertest.Server
	t     *testing.T
	own   rulesv1.OwnEditionServiceClient
	owner servertest.Player
	// stored is the edition as the server last gave it.
	stored *rulesv1.OwnEdition
}

func newBox(t *testing.T, s *servertest.Server) *box {
	b := &box{Server: s, t: t, own: rulesv1.NewOwnEditionServiceClient(s.Conn), owner: s.Guest("")}
	must(s.Accounts.SetPassword(b.owner.Ctx, &lobbyv1.SetPasswordRequest{Password: ownersPassword}))(t)
	b.stored = must(b.own.CreateOwnEdition(b.owner.Ctx, &rulesv1.CreateOwnEditionRequest{Name: " My Box", RequestId: "first"}))(t).Edition
	return b
}

func (b *box) request(change func(*rulesv1.Edition)) *rulesv1.SaveOwnEditionRequest {
	draft := proto.CloneOf(b.stored.Draft)
	change(draft)
	return &rulesv1.SaveOwnEditionRequest{Id: b.stored.Id, Version: b.stored.Version, Draft: draft, Confirmed: []string{"value:start"}}
}

func (b *box) edit(change func(*rulesv1.Edition)) {
	b.t.Helper()
	b.stored = must(b.own.SaveOwnEdition(b.owner.Ctx, b.request(change)))(b.t).Edition
}

func startingWith(credits int32) func(*rulesv1.Edition) {
	return func(e *rulesv1.Edition) { e.Start.Credits = credits }
}

func (b *box) share(shared bool) error {
	_, err := b.own.ShareOwnEdition(b.owner.Ctx, &rulesv1.ShareOwnEditionRequest{Id: b.stored.Id, Shared: shared})
	return err
}

func (b *box) link() (*rulesv1.GetSharedEditionResponse, error) {
	return b.own.GetSharedEdition(b.t.Context(), &rulesv1.GetSharedEditionRequest{Id: b.stored.Id})
}

func (b *box) isPlayable(name string) bool {
	_, err := b.Editions.GetEdition(b.t.Context(), &rulesv1.GetEditionRequest{Name: name})
	return err == nil
}

// unratedReason is why a rated table with these options would not count.
func (b *box) unratedReason(options *rulesv1.MatchOptions) scoringv1.UnratedReason {
	b.t.Helper()
	request := &lobbyv1.PreviewTableRequest{Table: &lobbyv1.CreateTableRequest{Players: 2, Rated: true, Options: options}}
	return must(b.Tables.PreviewTable(b.t.Context(), request))(b.t).Outlook.UnratedReason
}

func brief(problems []*rulesv1.EditionProblem) (lines []string) {
	for _, p := range problems {
		lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s %s", p.Code, p.Field)))
	}
	return lines
}

func TestADraftIsKeptWithItsProblemsAndTravelsAsAFile(t *testing.T) {
	t.Parallel()
	b := newBox(t, servertest.Start(t))
	again := must(b.own.CreateOwnEdition(b.owner.Ctx, &rulesv1.CreateOwnEditionRequest{Name: "My Box", RequestId: "first"}))(t).Edition
	if again.Id != b.stored.Id || !strings.HasPrefix(again.PlayName, "player~") {
		t.Fatalf("the repeated request gave %s, which is played as %q", again.Id, again.PlayName)
	}

	spoil := b.request(func(e *rulesv1.Edition) {
		e.Name, e.TargetPrestige, e.Contracts[2].Fixed, e.Rewards[1].Front = "House-1", 0, &rulesv1.Resources{}, nil
	})
	stale := b.request(startingWith(5))
	for range 2 { // The second stands for a retry after a lost reply.
		b.stored = must(b.own.SaveOwnEdition(b.owner.Ctx, spoil))(t).Edition
	}
	wantList(t, "the problems", brief(b.stored.Problems), "taken name", "range target_prestige", "size contracts[2].fixed", "length rewards[1].front")
	if size := b.stored.Problems[2]; b.stored.Version != 2 || b.stored.PlayName != "" || size.Value != 0 || size.Least != 1 || size.Most != 8 {
		t.Errorf("version %d is played as %q, with the problem %v", b.stored.Version, b.stored.PlayName, size)
	}
	_, err := b.own.SaveOwnEdition(b.owner.Ctx, stale)
	servertest.WantRefusal(t, err, codes.Aborted, "EDITION_CHANGED")
	servertest.WantRefusal(t, b.share(true), codes.FailedPrecondition, "EDITION_HAS_PROBLEMS")
	_, err = b.own.SaveOwnEdition(b.owner.Ctx, b.request(func(e *rulesv1.Edition) { e.Contracts[0].Fixed.Metal = 1 << 30 }))
	servertest.WantRefusal(t, err, codes.InvalidArgument, "BAD_EDITION")

	download := func() []byte {
		return []byte(must(b.Editions.GetEditionFile(b.owner.Ctx, &rulesv1.GetEditionFileRequest{OwnEditionId: b.stored.Id}))(t).Text)
	}
	guest := b.Guest("")
	upload := func(file []byte) (*rulesv1.CreateOwnEditionResponse, error) {
		return b.own.CreateOwnEdition(guest.Ctx, &rulesv1.CreateOwnEditionRequest{File: wrapperspb.Bytes(file)})
	}
	if copied := must(upload(download()))(t).Edition; !proto.Equal(copied.GetDraft(), b.stored.Draft) {
		t.Errorf("a draft with problems came back from its file as %v", copied)
	}

	b.edit(func(e *rulesv1.Edition) {
		e.Name, e.TargetPrestige, e.Contracts[2].Fixed.Fuel, e.Rewards[1].Front = "no", 12, 3, e.Rewards[0].Front
	})
	file := download()
	played := must(b.Editions.GetEdition(t.Context(), &rulesv1.GetEditionRequest{Name: b.stored.PlayName}))(t)
	if read := must(gamefile.ReadEdition(file))(t); read.Hash() != played.Hash {
		t.Error("the file is another edition than the one that is played")
	}
	for problem, faulty := range map[string][]byte{
		"empty_file":             {},
		"not_text":               []byte(`{\rtf1 format: 1}`),
		"unknown target_prestge": bytes.Replace(file, []byte("target_prestige:"), []byte("target_prestge:"), 1),
		"length level_capacity":  bytes.Replace(file, []byte("[3, 3, 4, 5, 6]"), []byte("[3, 3]"), 1),
	} {
		wantList(t, "the file's problems", brief(must(upload(faulty))(t).FileProblems), problem)
	}
	fromWindows := append([]byte("\ufeff"), bytes.ReplaceAll(file, []byte("\n"), []byte("\r\n"))...)
	guests := must(upload(fromWindows))(t).Edition
	if !proto.Equal(guests.GetDraft(), b.stored.Draft) || guests.PlayName == b.stored.PlayName {
		t.Errorf("the guest's copy is played as %q: %v", guests.GetPlayName(), guests.GetDraft())
	}
	_, err = upload(file)
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "TOO_MANY_EDITIONS")
	_, err = b.own.ShareOwnEdition(guest.Ctx, &rulesv1.ShareOwnEditionRequest{Id: guests.Id, Shared: true})
	servertest.WantRefusal(t, err, codes.PermissionDenied, "SHARING_NEEDS_MEMBER")
	must(b.own.DeleteOwnEdition(guest.Ctx, &rulesv1.DeleteOwnEditionRequest{Id: b.stored.Id}))(t)
	must(b.own.DeleteOwnEdition(guest.Ctx, &rulesv1.DeleteOwnEditionRequest{Id: guests.Id}))(t)
	if !b.isPlayable(b.stored.PlayName) || b.isPlayable(guests.PlayName) {
		t.Error("the guest did not delete their own edition alone")
	}
}

func TestTablesAndLinksKeepTheirVersionUntilABanOrADeletion(t *testing.T) {
	t.Parallel()
	b := newBox(t, servertest.Start(t, func(config *server.Config) { config.Bots.Effort = 100 }))
	_, err := b.link()
	servertest.WantRefusal(t, err, codes.NotFound, "EDITION_NOT_SHARED")
	unchosen := b.stored.PlayName
	b.edit(startingWith(7))
	must(0, b.share(true))(t)
	b.edit(startingWith(8))
	host, options := b.Guest(""), &rulesv1.MatchOptions{Edition: b.stored.PlayName, EditionRating: rulesv1.EditionRating_EDITION_RATING_RATED}
	waiting := must(b.Tables.CreateTable(host.Ctx, &lobbyv1.CreateTableRequest{Players: 2, Options: options}))(t).Table
	b.edit(startingWith(9))
	b.Restart()

	matchID := must(b.Tables.JoinTable(b.Guest("").Ctx, &lobbyv1.JoinTableRequest{TableId: waiting.Id}))(t).Table.MatchId
	view := must(b.Matches.GetMatch(host.Ctx, &rulesv1.GetMatchRequest{MatchId: matchID}))(t).View
	shared := must(b.link())(t)
	if view.Position.Boards[0].Credits != 8 || shared.Edition.Start.Credits != 7 || shared.OwnerId != b.owner.ID || b.isPlayable(unchosen) {
		t.Errorf("the match starts with %d credits, and the link has %v", view.Position.Boards[0].Credits, shared.Edition.Start)
	}
	if reason := b.unratedReason(options); reason != scoringv1.UnratedReason_UNRATED_REASON_EDITION {
		t.Errorf("a player's edition is unrated for %v", reason)
	}
	_, err = b.Tables.CreateTable(host.Ctx, &lobbyv1.CreateTableRequest{Players: 2, Rated: true, Options: options})
	servertest.WantRefusal(t, err, codes.InvalidArgument, "BAD_FIELD")
	cup := &lobbyv1.TournamentSettings{Name: "Cup", TableSize: 2, Rated: true, Options: options}
	_, err = b.Tournaments.CreateTournament(b.Operator(), &lobbyv1.CreateTournamentRequest{Settings: cup})
	servertest.WantRefusal(t, err, codes.InvalidArgument, "BAD_FIELD")

	b.edit(func(e *rulesv1.Edition) { e.LastRound, e.TargetPrestige = 2, 100 })
	report := must(botsv1.NewBalanceServiceClient(b.Conn).GetBalance(host.Ctx, &botsv1.GetBalanceRequest{Edition: b.stored.PlayName, Players: 3}))(t)
	if report.Games == 0 || report.ShortOfTarget != report.Games || report.MaxRounds != 2 || len(report.WinsBySeat) != 3 {
		t.Errorf("games of two rounds have the balance %v", report)
	}
	if export := must(b.Accounts.ExportAccount(b.owner.Ctx, &lobbyv1.ExportAccountRequest{}))(t).Data; !strings.Contains(export, b.stored.Id) {
		t.Error("the export lacks the edition")
	}

	for _, banned := range []bool{true, false} {
		must(b.Admin.SetBanned(b.Operator(), &lobbyv1.SetBannedRequest{Account: b.owner.ID, Banned: banned}))(t)
		if _, err := b.link(); err == nil || b.isPlayable(shared.PlayName) || b.isPlayable(b.stored.PlayName) {
			t.Error("a ban left the edition in use")
		}
	}
	b.edit(func(*rulesv1.Edition) {})
	must(0, b.share(true))(t)
	must(0, b.share(false))(t)
	_, err = b.link()
	servertest.WantRefusal(t, err, codes.NotFound, "EDITION_NOT_SHARED")
	must(0, b.share(true))(t)
	must(b.Accounts.DeleteAccount(b.owner.Ctx, &lobbyv1.DeleteAccountRequest{Password: ownersPassword}))(t)
	if _, err := b.link(); err == nil || b.isPlayable(b.stored.PlayName) {
		t.Error("the edition outlives its owner's account")
	}
	must(b.Matches.Resign(host.Ctx, &rulesv1.ResignRequest{MatchId: matchID}))(t)
	record := must(b.Matches.GetRecord(host.Ctx, &rulesv1.GetRecordRequest{MatchId: matchID}))(t)
	if kept := fmt.Sprint(waiting, view, record); strings.Contains(kept, "my box") || !strings.Contains(record.String(), options.Edition) {
		t.Errorf("the owner's words outlive the account in %s", kept)
	}
	_, err = b.Tables.Rematch(host.Ctx, &lobbyv1.RematchRequest{TableId: waiting.Id})
	servertest.WantRefusal(t, err, codes.InvalidArgument, "EDITION_NOT_FOUND")
}

func TestAMutedPlayerChangesAnEditionsValuesButNotItsWords(t *testing.T) {
	t.Parallel()
	b := newBox(t, servertest.Start(t))
	must(b.Admin.SetMuted(b.Operator(), &lobbyv1.SetMutedRequest{Account: b.owner.ID, Muted: true, Hours: 1}))(t)
	b.Clock.Advance(time.Minute)
	_, created := b.own.CreateOwnEdition(b.owner.Ctx, &rulesv1.CreateOwnEditionRequest{Name: "bo is slow"})
	_, renamed := b.own.SaveOwnEdition(b.owner.Ctx, b.request(func(e *rulesv1.Edition) { e.Name = "bo is slow" }))
	_, marked := b.own.SaveOwnEdition(b.owner.Ctx, b.request(func(e *rulesv1.Edition) { e.Contracts[0].Id = "slowbo" }))
	for _, err := range []error{created, renamed, marked, b.share(true)} {
		servertest.WantRefusal(t, err, codes.PermissionDenied, "ACCOUNT_MUTED")
	}
	b.edit(startingWith(7))
	must(0, b.share(false))(t)
	b.Clock.Advance(time.Hour)
	b.edit(func(e *rulesv1.Edition) { e.Name = "Another box" })
}

func TestTheOperatorOffersRatesAndWithdrawsAnEdition(t *testing.T) {
	t.Parallel()
	b := newBox(t, servertest.Start(t, func(config *server.Config) {
		config.Scoring = scoring.DefaultConfig()
		config.Scoring.RatedEditions = []string{"house-1"}
	}))
	offer := func(name string, replace bool) error {
		_, err := b.Admin.OfferEdition(b.Operator(), &lobbyv1.OfferEditionRequest{Source: b.stored.Id, Name: name, Replace: replace})
		return err
	}
	change := func(name string, change rulesv1.OfferChange) error {
		_, err := b.Admin.ChangeOffer(b.Operator(), &lobbyv1.ChangeOfferRequest{Name: name, Change: change})
		return err
	}
	edition := func(request *rulesv1.GetEditionRequest) *rulesv1.GetEditionResponse {
		return must(b.Editions.GetEdition(t.Context(), request))(t)
	}
	servertest.WantRefusal(t, offer("club", false), codes.NotFound, "EDITION_NOT_FOUND")
	must(0, b.share(true))(t)
	servertest.WantRefusal(t, offer("HOUSE-1", true), codes.FailedPrecondition, "EDITION_NAME_RESERVED")
	must(0, offer("Club", false))(t)
	b.edit(startingWith(9))
	must(0, b.share(true))(t)
	servertest.WantRefusal(t, offer("club", false), codes.FailedPrecondition, "EDITION_NAME_TAKEN")
	club := &rulesv1.MatchOptions{Edition: "club"}
	if b.unratedReason(club) != scoringv1.UnratedReason_UNRATED_REASON_EDITION || edition(&rulesv1.GetEditionRequest{Name: "club"}).Edition.Start.Credits != 3 {
		t.Error("a new offer is rated, or follows its owner's changes")
	}

	toldUnrated := must(b.Tables.CreateTable(b.Guest("").Ctx, &lobbyv1.CreateTableRequest{Players: 2, Rated: true, Private: true, Options: club}))(t).Table
	must(0, change("club", rulesv1.OfferChange_OFFER_CHANGE_MAKE_DEFAULT))(t)
	late := b.Guest("")
	started := must(b.Tables.JoinTable(late.Ctx, &lobbyv1.JoinTableRequest{TableId: toldUnrated.Id}))(t).Table
	info := must(b.Matches.GetMatch(late.Ctx, &rulesv1.GetMatchRequest{MatchId: started.MatchId}))(t).View.Info
	if info.Options.EditionRating != rulesv1.EditionRating_EDITION_RATING_UNRATED {
		t.Error("a table that said that it does not count began a rated game")
	}
	must(0, offer("club", true))(t)
	servertest.WantRefusal(t, change("club", rulesv1.OfferChange_OFFER_CHANGE_UNRATE), codes.FailedPrecondition, "DEFAULT_EDITION_IS_RATED")
	servertest.WantRefusal(t, change("house-1", rulesv1.OfferChange_OFFER_CHANGE_RATE), codes.FailedPrecondition, "EDITION_NOT_STORED")
	must(b.own.DeleteOwnEdition(b.owner.Ctx, &rulesv1.DeleteOwnEditionRequest{Id: b.stored.Id}))(t)
	byDefault := &rulesv1.GetEditionRequest{DefaultEdition: true}
	if b.unratedReason(club) != 0 || edition(byDefault).Edition.Start.Credits != 9 || edition(&rulesv1.GetEditionRequest{}).Edition.Name != "house-1" {
		t.Error("the default is not the rated, replaced edition, or a program that names none gets it too")
	}
	for _, player := range []servertest.Player{b.owner, b.Guest("")} {
		must(b.Queue.JoinQueue(player.Ctx, &lobbyv1.JoinQueueRequest{Players: []int32{2}, Pace: lobbyv1.Pace_PACE_FAST}))(t)
	}
	var matches []*rulesv1.MatchSummary
	servertest.Eventually(t, "quick match starts a game", func() bool {
		b.Clock.Advance(time.Second)
		matches = must(b.Matches.ListMatches(t.Context(), &rulesv1.ListMatchesRequest{}))(t).Matches
		return len(matches) > 0
	})
	wantList(t, "quick match's edition", []string{matches[0].Info.Options.Edition}, "club")

	text := edition(byDefault).Json
	for name, content := range map[string]string{"a.json": text, "b.yaml": "format: [1\n", "c.json": strings.Replace(text, `"last_round":60`, `"last_round":0`, 1)} {
		must(0, os.WriteFile(filepath.Join(b.Config.DataDir, server.EditionsDir, name), []byte(content), 0o600))(t)
	}
	faulty := func() (lines []string) {
		for _, file := range must(b.Admin.GetCatalog(b.Operator(), &lobbyv1.GetCatalogRequest{}))(t).FaultyFiles {
			lines = append(lines, file.Name+" "+strings.Join(brief(file.Problems), ", "))
		}
		return lines
	}
	wantList(t, "the faulty files", faulty(), "a.json taken name", "b.yaml syntax", "c.json range last_round")
	must(b.Admin.WithdrawEdition(b.Operator(), &lobbyv1.WithdrawEditionRequest{Name: "club"}))(t)
	wantList(t, "the faulty files", faulty(), "b.yaml syntax", "c.json range last_round")
	wantList(t, "the default", []string{edition(byDefault).Edition.Name}, "house-1")

	var logged []string
	for _, action := range must(b.Admin.ListActions(b.Operator(), &lobbyv1.ListActionsRequest{}))(t).Actions {
		logged = append(logged, action.Action+" "+action.Subject)
	}
	wantList(t, "the log", logged, "withdraw-edition club", "offer-edition club", "default-edition club", "offer-edition club")
}
