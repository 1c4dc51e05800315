package admin_test

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/otys-online/otys/cmd/otys/internal/cli"
	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/server/backup"
)

type terminal struct {
	*servertest.Server
	t *testing.T
}

func start(t *testing.T) terminal {
	s := servertest.Start(t)
	t.Setenv("OTYS_SERVER", s.URL)
	t.Setenv("OTYS_DATA", s.Config.DataDir)
	t.Setenv("OTYS_OPERATOR_TOKEN", "")
	return terminal{s, t}
}

// admin runs `otys admin`, checks its status and a part of its output, and returns the whole output.
func (s terminal) admin(wantStatus int, want string, args ...string) string {
	s.t.Helper()
	var out strings.Builder
	status := cli.Main(s.t.Context(), append([]string{"admin"}, args...), strings.NewReader(""), &out, &out)
	if status != wantStatus || !strings.Contains(out.String(), want) {
		s.t.Errorf("%q ended with %d and printed %q, want %d and %q", args, status, &out, wantStatus, want)
	}
	return strings.TrimSpace(out.String())
}

// logged returns the log's actions and reasons, oldest first.
func (s terminal) logged() string {
	var log struct {
		Actions []struct{ Action, Reason string }
	}
	if err := json.Unmarshal([]byte(s.admin(0, "", "log", "--json")), &log); err != nil {
		s.t.Fatal(err)
	}
	var entries string
	for _, entry := range log.Actions {
		entries = fmt.Sprint(entry) + entries
	}
	return entries
}

func TestActionsOnAccountsAreDoneAndLogged(t *testing.T) {
	s := start(t)
	ada := s.Guest("ada")
	s.admin(0, "The log is empty", "log")
	s.admin(0, "is banned", "ban", "ADA", "--reason", "spam")
	s.admin(0, "no longer banned", "unban", ada.ID)
	s.admin(0, "now Deep Diver", "rename", "ada", "Deep Diver")
	s.admin(0, "is an organiser", "appoint", "deep diver")
	s.admin(0, "no longer an organiser", "dismiss", "deep diver")
	s.admin(1, `there is no account "ada"`, "ban", "ada")
	s.admin(1, "is a house bot", "ban", "hard")
	s.admin(1, "one line", "ban", ada.ID, "--reason", "a\nb")
	s.admin(2, "otys admin ban ACCOUNT", "ban")
	s.admin(2, "unknown command", "banish", "ada")

	_, code, _ := strings.Cut(s.admin(0, "recovery code", "reset-password", ada.ID), "\n")
	if _, err := s.Accounts.GetSession(ada.Ctx, &lobbyv1.GetSessionRequest{}); err == nil {
		t.Error("the token outlived the reset")
	}
	if _, err := s.Accounts.Recover(t.Context(), &lobbyv1.RecoverRequest{Name: "Deep Diver", RecoveryCode: code, Password: "a new password"}); err != nil {
		t.Errorf("the code %q does not work: %v", code, err)
	}
	if got, want := s.logged(), "{ban spam}{unban }{rename }{appoint }{dismiss }{reset-password }"; got != want {
		t.Errorf("the log has %s, want %s", got, want)
	}
	if lines := strings.Split(s.admin(0, ada.ID, "log", "--limit", "2"), "\n"); len(lines) != 3 {
		t.Errorf("two entries under a heading are %q", lines)
	}
}

func TestMatchesAreAbortedAndVoided(t *testing.T) {
	s := start(t)
	ada := s.Guest("ada")
	play := func() string {
		reply, err := s.Tables.CreateTable(ada.Ctx, &lobbyv1.CreateTableRequest{Players: 2, Bots: []string{"random"}, Rated: true})
		if err != nil {
			t.Fatal(err)
		}
		return reply.GetTable().GetMatchId()
	}
	unrated := func(matchID string) scoringv1.UnratedReason {
		var reply *scoringv1.GetMatchRatingResponse
		servertest.Eventually(t, "the match has a result", func() bool {
			reply, _ = s.Scoring.GetMatchRating(t.Context(), &scoringv1.GetMatchRatingRequest{MatchId: matchID, Wait: true})
			return reply != nil
		})
		return reply.GetMatch().GetUnratedReason()
	}
	aborted, voided := play(), play()
	s.admin(0, "aborted", "abort-match", s.URL+"/match/"+aborted)
	if _, err := s.Matches.Resign(ada.Ctx, &rulesv1.ResignRequest{MatchId: voided}); err != nil {
		t.Fatal(err)
	}
	unrated(voided)
	s.admin(0, "void", "void-result", voided, "--reason", "arranged")
	s.admin(1, "no match", "abort-match", "missing")
	s.admin(0, "Results read: 2", "rebuild-ratings")
	if got := fmt.Sprint(unrated(aborted), unrated(voided)); got != "UNRATED_REASON_ABORTED UNRATED_REASON_VOIDED" {
		t.Errorf("the matches are %s", got)
	}
	if got, want := s.logged(), "{abort-match }{void-result arranged}{rebuild-ratings }"; got != want {
		t.Errorf("the log has %s, want %s", got, want)
	}
}

func TestInvitationsAreMadeListedAndEnded(t *testing.T) {
	s := start(t)
	s.Config.Lobby.SignUpByInvitation = true
	s.Restart()
	code := s.admin(0, "", "invite", "--uses", "40", "--note", "class 4b")
	if _, err := s.Accounts.CreateGuest(t.Context(), &lobbyv1.CreateGuestRequest{InvitationCode: code}); err != nil {
		t.Errorf("the code %q does not work: %v", code, err)
	}
	_, row, _ := strings.Cut(s.admin(0, " 39 ", "invitations"), "\n")
	s.admin(0, "ended", "uninvite", strings.Fields(row)[0])
	s.admin(0, "no invitations", "invitations")
}

func TestTheTokenComesFromTheVariableOrTheDataFolder(t *testing.T) {
	s := start(t)
	empty := t.TempDir()
	s.admin(1, "cannot read the operator's token", "log", "--data", empty)
	t.Setenv("OTYS_OPERATOR_TOKEN", s.OperatorToken())
	s.admin(0, "empty", "log", "--data", empty)
	for _, wrong := range []string{"not-the-token", s.Guest("").Token} {
		t.Setenv("OTYS_OPERATOR_TOKEN", wrong)
		s.admin(1, "does not take the token in OTYS_OPERATOR_TOKEN", "log")
	}
}

func TestReportsSanctionsAndRoles(t *testing.T) {
	s := start(t)
	ada, bo := s.Guest("ada"), s.Guest("bo")
	report, err := s.Reports.CreateReport(ada.Ctx, &lobbyv1.CreateReportRequest{AccountId: bo.ID, Kind: lobbyv1.ReportKind_REPORT_KIND_NAME, Comment: "rude"})
	if err != nil {
		t.Fatal(err)
	}
	s.admin(0, "now cy", "rename", "bo", "cy")
	s.admin(0, "about bo ("+bo.ID+"), by ada", "reports", "cy")
	s.admin(0, "is warned", "warn", "cy", "Be kind.")
	s.admin(0, "is muted", "mute", "cy", "--hours", "2")
	s.admin(0, "muted until", "accounts", "--muted")
	s.admin(0, "no longer muted", "unmute", "cy")
	s.admin(1, "hours must be", "ban", "cy", "--days", "366")
	s.admin(0, "is banned until", "ban", "cy", "--days", "7", "--hide-name")
	s.admin(0, "name hidden, warning not read", "accounts", "cy")
	s.admin(0, "closed", "uphold-report", report.GetReportId(), "--reason", "banned")
	s.admin(1, "closed this report already", "reject-report", report.GetReportId())
	s.admin(0, "no reports", "reports")
	s.admin(0, "upheld", "reports", "--closed")
	s.admin(2, "must be player, moderator or operator", "role", "ada", "king")
	s.admin(0, "role of moderator", "role", "ada", "moderator")
	s.admin(0, "guest, moderator", "accounts", "--team")
	_, code, _ := strings.Cut(s.admin(0, s.URL+"/claim#", "operator-link"), "#")
	if _, err := s.Admin.ClaimOperator(ada.Ctx, &lobbyv1.ClaimOperatorRequest{Code: code}); err != nil {
		t.Errorf("the code %q does not work: %v", code, err)
	}
	s.admin(0, "bo → cy", "log", "--account", "cy")
	if got, want := s.logged(), "{rename }{warn Be kind.}{mute }{unmute }{ban }{uphold-report banned}{role }{operator-link }{claim }"; got != want {
		t.Errorf("the log has %s, want %s", got, want)
	}
}

func TestTheSiteItsHealthAndABackupThatRestores(t *testing.T) {
	s := start(t)
	ada := s.Guest("ada")
	s.admin(0, "Name: The Reef", "site", "--name", "The Reef")
	s.admin(0, "Name: The Reef\nContact: club@example.org", "site", "--contact", "club@example.org")
	s.admin(0, "is up until", "announce", "Club night", "--hours", "2")
	s.admin(0, ": Club night", "site")
	s.admin(0, "is down", "unannounce")

	file, restored := filepath.Join(t.TempDir(), "backup.zip"), t.TempDir()
	s.admin(0, "is written", "backup", file)
	s.admin(1, "exists already", "backup", file)
	s.admin(0, "Last backup downloaded", "health")
	if err := backup.Restore(t.Context(), file, backup.Place{DataDir: restored}); err != nil {
		t.Fatal(err)
	}
	second := servertest.Start(t, func(config *servertest.Config) { config.DataDir, config.DatabaseURL = restored, "" })
	session, err := second.Accounts.GetSession(ada.Ctx, &lobbyv1.GetSessionRequest{})
	if session.GetAccount().GetName() != "ada" || session.GetSite().GetName() != "The Reef" {
		t.Errorf("the restored server has the session %v: %v", session, err)
	}
}
