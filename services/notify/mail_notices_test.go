package notify_test

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/otys-online/otys/internal/testkit/servertest"
	"github.com/otys-online/otys/internal/testkit/smtptest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

const reminderWait = 30 * time.Minute

// awaitTurn starts a slow game, and returns its id once it waits for a player.
func (s mailSite) awaitTurn(player, opponent servertest.Player) string {
	s.t.Helper()
	created, err := s.Tables.CreateTable(player.Ctx, &lobbyv1.CreateTableRequest{
		Players: 2, Options: &rulesv1.MatchOptions{TimeControl: &rulesv1.TimeControl{TurnSeconds: 14 * 24 * 3600}},
	})
	s.ok(created, err)
	joined, err := s.Tables.JoinTable(opponent.Ctx, &lobbyv1.JoinTableRequest{TableId: created.GetTable().GetId()})
	s.ok(joined, err)
	s.passTurn(opponent, joined.GetTable().GetMatchId())
	return joined.GetTable().GetMatchId()
}

func (s mailSite) passTurn(player servertest.Player, matchID string) {
	s.t.Helper()
	s.ok(s.PlayUntil(player.Ctx, matchID, func(view *rulesv1.View) bool { return len(view.GetLegalMoves()) == 0 }))
	s.settle()
}

func (s mailSite) prefer(player servertest.Player, preferences *notifyv1.Preferences) {
	s.t.Helper()
	s.ok(notifyv1.NewNotifyServiceClient(s.Conn).UpdatePreferences(player.Ctx, &notifyv1.UpdatePreferencesRequest{Preferences: preferences}))
}

func turnsByMail(on bool) []*notifyv1.Switch {
	return []*notifyv1.Switch{{Kind: notifyv1.NoticeKind_NOTICE_KIND_YOUR_TURN, Channel: notifyv1.Channel_CHANNEL_MAIL, On: on}}
}

// unsubscribeAsAMailProgram checks RFC 8058 on a reminder.
func (s mailSite) unsubscribeAsAMailProgram(player servertest.Player, reminder smtptest.Mail) {
	s.t.Helper()
	path, ours := strings.CutPrefix(strings.TrimSuffix(reminder.Header.Get("List-Unsubscribe"), ">"), "<https://otys.test")
	if !ours || !strings.Contains(reminder.Body, path) || reminder.Header.Get("List-Unsubscribe-Post") != "List-Unsubscribe=One-Click" {
		s.t.Fatalf("the headers are %v", reminder.Header)
	}
	status := func(method, path, contentType, body string) int {
		request, err := http.NewRequest(method, s.URL+path, strings.NewReader(body))
		s.ok(request, err)
		request.Header.Set("Content-Type", contentType)
		response, err := http.DefaultClient.Do(request)
		s.ok(response, err)
		defer response.Body.Close()
		return response.StatusCode
	}
	const form, click = "application/x-www-form-urlencoded", "List-Unsubscribe=One-Click"
	if status(http.MethodGet, path, "", "") != http.StatusOK || status(http.MethodPost, path, form, "") != http.StatusBadRequest ||
		status(http.MethodPost, path+"A", form, click) == http.StatusOK || !s.settings(player).GetSubscribed() {
		s.t.Error("something other than the click was taken for it")
	}
	const multipart = "--x\r\nContent-Disposition: form-data; name=\"List-Unsubscribe\"\r\n\r\nOne-Click\r\n--x--\r\n"
	if status(http.MethodPost, path, form, click) != http.StatusOK || s.settings(player).GetSubscribed() ||
		status(http.MethodPost, path, "multipart/form-data; boundary=x", multipart) != http.StatusOK {
		s.t.Error("the click failed")
	}
}

func TestAMailReminderIsForATurnThatStillWaits(t *testing.T) {
	s, _ := startWithMail(t)
	const address = "ada@otys.test"
	ada, bob := s.Guest("ada"), s.Guest("bob")
	s.addAddress(ada)

	match := s.awaitTurn(ada, bob)
	s.Clock.Advance(reminderWait - time.Minute)
	s.wantMails(address, 1)
	s.passTurn(ada, match)
	s.Clock.Advance(reminderWait)
	s.wantMails(address, 1)

	s.prefer(ada, &notifyv1.Preferences{Switches: turnsByMail(false)})
	s.awaitTurn(ada, bob)
	s.Clock.Advance(reminderWait)
	s.wantMails(address, 1)

	// It is 14:00 or so in Amsterdam.
	s.prefer(ada, &notifyv1.Preferences{
		Switches: turnsByMail(true), TimeZone: "Europe/Amsterdam", QuietHours: &notifyv1.QuietHours{Enabled: true, StartMinute: 14 * 60, EndMinute: 18 * 60},
	})
	match = s.awaitTurn(ada, bob)
	s.Clock.Advance(2 * time.Hour)
	s.wantMails(address, 1)
	reminder := s.next(address, func() { s.Clock.Advance(2 * time.Hour) })
	if !strings.Contains(reminder.Subject+reminder.Body, "bob") || !strings.Contains(reminder.Body, "https://otys.test/match/"+match) {
		t.Errorf("the reminder is %q: %s", reminder.Subject, reminder.Body)
	}
	s.Clock.Advance(2 * time.Hour)
	s.wantMails(address, 2)

	s.unsubscribeAsAMailProgram(ada, reminder)
	s.awaitTurn(ada, bob)
	s.Clock.Advance(reminderWait)
	s.wantMails(address, 2)
	s.resetCode(address)
}

func TestAMailDigestComesAtThePlayersHourIfThereIsNews(t *testing.T) {
	s, _ := startWithMail(t)
	const address = "ada@otys.test"
	ada := s.Guest("ada")
	s.addAddress(ada)
	s.ok(s.mail.UpdateMailSettings(ada.Ctx, &notifyv1.UpdateMailSettingsRequest{Digest: wrapperspb.Bool(true), DigestHour: wrapperspb.Int32(7)}))
	s.settle()
	s.prefer(ada, &notifyv1.Preferences{Language: "nl", TimeZone: "Asia/Tokyo", Switches: turnsByMail(false)})
	s.settle()
	sevenInTokyo := func(day int) time.Time { return time.Date(2027, time.February, day, 22, 0, 0, 0, time.UTC) }
	s.Clock.Set(sevenInTokyo(10))
	s.wantMails(address, 1)

	waiting := s.awaitTurn(ada, s.Guest("bob"))
	s.Clock.Set(sevenInTokyo(11).Add(-time.Minute))
	s.wantMails(address, 1)
	digest := s.next(address, func() { s.Clock.Set(sevenInTokyo(11)) })
	if !strings.Contains(digest.Body, "Wacht op jou") || !strings.Contains(digest.Body, waiting) || digest.Code("unsubscribe") == "" {
		t.Errorf("the digest is %s", digest.Body)
	}
	s.Restart()
	s.wantMails(address, 2)

	s.passTurn(ada, waiting)
	s.Clock.Set(sevenInTokyo(12))
	s.wantMails(address, 2)
}

func TestMailIsTriedAgainOnlyAfterAPassingFailure(t *testing.T) {
	s, smtp := startWithMail(t)
	var tries atomic.Int32
	refuse := func(reply string) {
		tries.Store(0)
		smtp.Answer(func(command string) string {
			if !strings.HasPrefix(command, "RCPT") {
				return ""
			}
			tries.Add(1)
			return reply
		})
	}
	wantTries := func(after time.Duration, want int32) {
		t.Helper()
		s.Clock.Advance(after)
		if s.settle(); tries.Load() != want {
			t.Fatalf("there were %d tries, want %d", tries.Load(), want)
		}
	}
	const address = "ada@otys.test"
	ada := s.Guest("ada")
	refuse("451 4.3.0 later")
	s.ok(s.mail.SetAddress(ada.Ctx, &notifyv1.SetAddressRequest{Address: address}))
	wantTries(0, 1)
	wantTries(time.Second, 1)
	wantTries(5*time.Minute, 2)
	refuse("")
	s.Restart()
	s.ok(nil, s.confirm(s.next(address, func() { s.Clock.Advance(time.Hour) }).Code("confirm")))

	for _, reply := range []string{"550 relay not permitted", "554 5.7.1 access denied", "550 5.1.1 no such user"} {
		if s.settings(ada).GetRefused() {
			t.Fatal("the operator's trouble stopped the address")
		}
		refuse(reply)
		s.askReset(address)
		wantTries(0, 1)
		wantTries(30*time.Minute, 1)
	}
	s.askReset(address)
	if wantTries(0, 1); !s.settings(ada).GetRefused() {
		t.Error("a refused address is not shown as such")
	}
	refuse("")
	if s.addAddress(ada); s.settings(ada).GetRefused() {
		t.Error("confirming it again did not help")
	}
}
