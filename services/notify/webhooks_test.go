package notify_test

import (
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/notify/internal/domain/notice"
	"github.com/otys-online/otys/services/server/backup"
)

func TestAWebhookGetsThePublicFeedInOrderAndSigned(t *testing.T) {
	s, c := start(t, patient)
	first := c.result(false)
	all := newReceiver(s, c, &lobbyv1.AddWebhookRequest{Name: "all", After: "0", SiteUrl: "https://otys.test/", Settings: &lobbyv1.WebhookSettings{Records: true}})
	got := all.want("1")[0]
	if got.Type != "match.finished" || got.URL != "https://otys.test/match/"+first || got.Data.Record["match_id"] != first {
		t.Errorf("the message is %s", got)
	}
	late := newReceiver(s, c, &lobbyv1.AddWebhookRequest{Name: "late"})
	chat := newReceiver(s, c, &lobbyv1.AddWebhookRequest{Name: "chat", Settings: &lobbyv1.WebhookSettings{
		Form: lobbyv1.WebhookForm_WEBHOOK_FORM_DISCORD, Language: "nl", MinPeople: 2,
	}})
	rated := newReceiver(s, c, &lobbyv1.AddWebhookRequest{Name: "rated", Settings: &lobbyv1.WebhookSettings{RatedOnly: true}})
	c.result(true)
	unrated := c.resign(c.game(slow))
	late.want("3")
	_, err := c.Admin.VoidResult(s.Operator(), &lobbyv1.VoidResultRequest{MatchId: first})
	check(t, err)
	if void := all.want("3 3~1")[1]; void.Type != "match.voided" || void.Data.MatchID != first || void.header.Get("webhook-id") == got.header.Get("webhook-id") {
		t.Errorf("the void is %s", void)
	}
	if posts := chat.reach("3~1"); len(posts) != 1 || !strings.HasPrefix(posts[0].Content, "**Ann heeft gewonnen**") {
		t.Errorf("the chat got %s", posts)
	}

	// The first renewal's reply is lost.
	_, err = c.Admin.RenewWebhookSecret(s.Operator(), &lobbyv1.RenewWebhookSecretRequest{Name: "all"})
	check(t, err)
	renewed, err := c.Admin.RenewWebhookSecret(s.Operator(), &lobbyv1.RenewWebhookSecretRequest{Name: "all"})
	check(t, err)
	all.resume("0")
	if again := all.want("1 3 3~1")[0]; !again.signedBy(renewed.Secret) || again.header.Get("webhook-id") != got.header.Get("webhook-id") {
		t.Errorf("sent again, it has %v, and had %v", again.header, got.header)
	}
	s.Clock.Advance(24 * time.Hour)
	tested, err := c.Admin.TestWebhook(s.Operator(), &lobbyv1.TestWebhookRequest{Name: "all"})
	if test := all.take()[0]; err != nil || tested.Failure != nil || test.Type != "webhook.test" || test.signedBy(all.secret) || !test.signedBy(renewed.Secret) {
		t.Errorf("the test %s with %v gave %v: %v", test, test.header, tested, err)
	}

	// Of these voids, only the first is of a game that was played for a rating.
	_, err = c.Admin.VoidResult(s.Operator(), &lobbyv1.VoidResultRequest{MatchId: unrated})
	check(t, err)
	if posts := rated.reach("3~2"); len(posts) != 1 || posts[0].Data.MatchID != first {
		t.Errorf("with rated games only, it got %s", posts)
	}

	// A restored server has the webhook's URL, secret, place and pause.
	late.want("3~1 3~2")
	_, err = c.Admin.PauseWebhook(s.Operator(), &lobbyv1.PauseWebhookRequest{Name: "late"})
	check(t, err)
	c.result(false)
	all.reach("4")
	file, dir := filepath.Join(t.TempDir(), "backup.zip"), t.TempDir()
	check(t, backup.Write(t.Context(), backup.Place{DataDir: s.Config.DataDir, DatabaseURL: s.Config.DatabaseURL}, file))
	s.Stop()
	check(t, backup.Restore(t.Context(), file, backup.Place{DataDir: dir}))
	late.server = servertest.Start(t, allowPrivate, patient, func(config *servertest.Config) { config.DataDir, config.DatabaseURL = dir, "" })
	if hook := late.state(); hook.State != lobbyv1.WebhookState_WEBHOOK_STATE_PAUSED || hook.Cursor != "3~2" {
		t.Errorf("the restored webhook is %v", hook)
	}
	late.resume("")
	late.want("4")
}

func TestAChatIsToldTheTournamentAndTheSite(t *testing.T) {
	s, c := start(t, patient)
	chat := newReceiver(s, c, &lobbyv1.AddWebhookRequest{Name: "chat", Settings: &lobbyv1.WebhookSettings{Form: lobbyv1.WebhookForm_WEBHOOK_FORM_DISCORD, TournamentsOnly: true}})
	_, err := c.Admin.SetSite(s.Operator(), &lobbyv1.SetSiteRequest{Name: wrapperspb.String("The Reef")})
	check(t, err)
	c.startTournament(s)
	c.resign(c.awaitNotices(c.bob, notice.TournamentGame, 1)[0].MatchId)
	if posts := chat.reach("1"); len(posts) != 1 || !strings.HasSuffix(posts[0].Content, " · Winter cup · The Reef") {
		t.Errorf("the chat got %s", posts)
	}
}

func TestAFailingWebhookIsRetriedStoppedAndResumedAndHoldsUpNoOther(t *testing.T) {
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	check(t, err)
	t.Cleanup(func() { log.Close() })
	s, c := start(t, patient, func(config *servertest.Config) {
		config.Log = slog.New(slog.NewTextHandler(log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	})
	add := func(name string) *receiver { return newReceiver(s, c, &lobbyv1.AddWebhookRequest{Name: name}) }
	stopped := func(hook *lobbyv1.Webhook) bool { return hook.State == lobbyv1.WebhookState_WEBHOOK_STATE_STOPPED }
	sound, slowOne, failing, gone := add("sound"), add("slow"), add("failing"), add("gone")
	deleted := newReceiver(s, c, &lobbyv1.AddWebhookRequest{Name: "deleted", Settings: &lobbyv1.WebhookSettings{Form: lobbyv1.WebhookForm_WEBHOOK_FORM_DISCORD}})
	deleted.answers(status(http.StatusNotFound))
	arrived, release := make(chan struct{}), make(chan struct{})
	slowOne.answers(func(_ http.ResponseWriter, r *http.Request) {
		slowOne.answers(status(http.StatusOK))
		close(arrived)
		select {
		case <-release:
		case <-r.Context().Done():
		}
	})
	failing.answers(status(http.StatusTooManyRequests, "Retry-After", "86400"))
	gone.answers(status(http.StatusGone))
	c.result(false)
	c.result(false)
	sound.want("1 2")

	// What arrives while the operator pauses and resumes is not sent again, and nothing overtakes it.
	<-arrived
	_, err = c.Admin.PauseWebhook(s.Operator(), &lobbyv1.PauseWebhookRequest{Name: "slow"})
	check(t, err)
	slowOne.resume("")
	s.Clock.Tick()
	close(release)
	slowOne.want("1 2")

	if hook := gone.await("is stopped", stopped); hook.LastFailure.Status != http.StatusGone || len(gone.take()) != 1 {
		t.Errorf("after 410 it is %v", hook)
	}
	if hook := deleted.await("is stopped", stopped); len(deleted.take()) != 1 {
		t.Errorf("after a chat's 404 it is %v", hook)
	}
	troubles := []http.HandlerFunc{
		status(http.StatusNotFound),
		func(w http.ResponseWriter, r *http.Request) {
			status(http.StatusSwitchingProtocols, "Connection", "Upgrade", "Upgrade", "silence")(w, r)
			_ = http.NewResponseController(w).Flush()
			<-r.Context().Done()
		},
		status(http.StatusTemporaryRedirect, "Location", "/elsewhere"),
		func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
	}
	for attempts := range int32(8) {
		hook := failing.await("waits", func(hook *lobbyv1.Webhook) bool { return hook.Attempts == attempts+1 })
		if pause := hook.NextTryTime.AsTime().Sub(hook.LastFailure.Time.AsTime()); hook.State != lobbyv1.WebhookState_WEBHOOK_STATE_RETRYING || attempts == 0 && pause < 24*time.Hour {
			t.Errorf("it is %v", hook)
		}
		failing.answers(troubles[int(attempts)%len(troubles)])
		if rows := countRows(t, s, "deliveries", ""); attempts == 7 && rows != 1 {
			t.Errorf("the queue has %d rows", rows)
		}
		s.Clock.Set(hook.NextTryTime.AsTime())
		s.Clock.Tick()
	}
	hook, tries := failing.await("is stopped", stopped), failing.take()
	if len(tries) != 9 || hook.Cursor != "0" || hook.NextTryTime != nil || hook.LastFailure.Problem != lobbyv1.WebhookProblem_WEBHOOK_PROBLEM_CONNECTION {
		t.Errorf("after %d attempts it is %v", len(tries), hook)
	}
	failing.answers(status(http.StatusNoContent))
	failing.resume("")
	id := failing.want("1 2")[0].header.Get("webhook-id")
	for _, try := range tries {
		if try.header.Get("webhook-id") != id {
			t.Errorf("an attempt had %v, and the last %s", try.header, id)
		}
	}

	s.Config.Notify.AllowPrivateTargets = false
	s.Restart()
	tested, err := s.Admin.TestWebhook(s.Operator(), &lobbyv1.TestWebhookRequest{Name: "sound"})
	if tested.GetFailure().GetProblem() != lobbyv1.WebhookProblem_WEBHOOK_PROBLEM_PRIVATE || len(sound.take()) > 0 {
		t.Errorf("a private address gave %v: %v", tested, err)
	}
	url := "https://" + hook.Host + secretPath
	_, refused := s.Admin.AddWebhook(s.Operator(), &lobbyv1.AddWebhookRequest{Name: "private", Url: url})
	servertest.WantRefusal(t, refused, codes.InvalidArgument, "WEBHOOK_ADDRESS_REFUSED")
	_, swapped := s.Admin.AddWebhook(s.Operator(), &lobbyv1.AddWebhookRequest{Name: url, Url: "private"})
	servertest.WantRefusal(t, swapped, codes.InvalidArgument, "BAD_WEBHOOK_NAME")
	actions, err := s.Admin.ListActions(s.Operator(), &lobbyv1.ListActionsRequest{})
	check(t, err)
	logged, err := os.ReadFile(log.Name())
	check(t, err)
	shown := fmt.Sprint(string(logged), actions, hook, refused, swapped)
	if strings.Contains(shown, secretPath) || strings.Contains(shown, "whsec_") || !strings.Contains(shown, "a webhook is stopped") {
		t.Errorf("the logs and errors have %s", shown)
	}
}
