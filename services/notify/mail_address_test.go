package notify_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/otys-online/otys/internal/testkit/servertest"
	"github.com/otys-online/otys/internal/testkit/smtptest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
)

func startWithMail(t *testing.T, options ...servertest.Option) (mailSite, *smtptest.Server) {
	t.Parallel()
	smtp := smtptest.Start(t)
	return startMailSite(t, smtp.URL, smtp.To, options...), smtp
}

func TestMailIsOffWithoutAServer(t *testing.T) {
	t.Parallel()
	s := startMailSite(t, "", nil)
	ada := s.Guest("ada")
	if reply, err := s.mail.GetMailSettings(ada.Ctx, &notifyv1.GetMailSettingsRequest{}); err != nil || reply.GetEnabled() || reply.GetSettings() != nil {
		t.Errorf("got %v, %v", reply, err)
	}
	_, err := s.mail.SetAddress(ada.Ctx, &notifyv1.SetAddressRequest{Address: "ada@otys.test"})
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "MAIL_OFF")
	servertest.WantRefusal(t, s.reset("CODE", mailPassword), codes.FailedPrecondition, "MAIL_OFF")
}

func TestAMailAddressNeedsThePasswordAndItsLink(t *testing.T) {
	s, _ := startWithMail(t)
	ada := s.member("ada")
	for _, bad := range []string{"", "ada", "ada@otys", "Ada <ada@otys.test>", "a@otys.test,b@otys.test", "ada@otys.test\r\nBcc: b@otys.test", "ada@[127.0.0.1]"} {
		_, err := s.mail.SetAddress(s.Guest("").Ctx, &notifyv1.SetAddressRequest{Address: bad})
		servertest.WantRefusal(t, err, codes.InvalidArgument, "BAD_MAIL_ADDRESS")
	}
	if _, err := s.mail.SetAddress(ada.Ctx, &notifyv1.SetAddressRequest{Address: "thief@otys.test"}); !strings.Contains(fmt.Sprint(err), "password") {
		t.Errorf("with no password: %v", err)
	}

	mistyped := s.setAddress(ada, "adda@otys.test")
	code := s.setAddress(ada, "ada@otys.test")
	s.wantEnded(s.confirm(mistyped))
	s.wantEnded(s.reset(code, "another password"))
	s.askReset("ada@otys.test")
	s.wantMails("ada@otys.test", 1)
	s.ok(nil, s.confirm(code))
	s.ok(nil, s.confirm(code))
	if got := s.settings(ada); got.GetAddress() != "ada@otys.test" || got.GetPendingAddress() != "" || !got.GetResetsPassword() {
		t.Errorf("the settings are %v", got)
	}
	if _, err := s.mail.RemoveAddress(ada.Ctx, &notifyv1.RemoveAddressRequest{}); err == nil {
		t.Error("the address was removed with no password")
	}

	s.ok(s.Admin.SetSite(s.Operator(), &lobbyv1.SetSiteRequest{Name: wrapperspb.String(`Zoë's "Reef", 100%`)}))
	late := s.setAddress(ada, "late@otys.test")
	named := s.to("late@otys.test")[0]
	if from, err := named.Header.AddressList("From"); err != nil || named.Subject != "Confirm your address for "+from[0].Name || from[0].Name != `Zoë's "Reef", 100%` {
		t.Errorf("a site with a name of its own sends %q from %v (%v)", named.Subject, from, err)
	}
	s.Clock.Advance(24 * time.Hour)
	s.wantEnded(s.confirm(late))
	if got := s.settings(ada); got.GetAddress() != "ada@otys.test" || got.GetPendingAddress() != "" {
		t.Errorf("after a link has expired, the settings are %v", got)
	}

	exported, err := s.Accounts.ExportAccount(ada.Ctx, &lobbyv1.ExportAccountRequest{})
	if !strings.Contains(exported.GetData(), "ada@otys.test") {
		t.Errorf("the export is %s (%v)", exported.GetData(), err)
	}
	open := s.resetCode("ada@otys.test")
	s.ok(s.Accounts.DeleteAccount(ada.Ctx, &lobbyv1.DeleteAccountRequest{Password: mailPassword}))
	s.wantEnded(s.reset(open, "another password"))
	// Five accounts may share an address, so these fit only if the deleted one has let go of it.
	for range 5 {
		s.Clock.Advance(24 * time.Hour)
		s.addAddress(s.Guest(""))
	}
	servertest.WantRefusal(t, s.confirm(s.setAddress(s.Guest(""), "ada@otys.test")), codes.FailedPrecondition, "MAIL_ADDRESS_FULL")
}

func TestAMailboxCannotBeFlooded(t *testing.T) {
	s, smtp := startWithMail(t, servertest.WithRateLimits)
	spellings := []string{"victim@otys.test", "Victim@otys.test", "vic.tim@otys.test", "victim+1@otys.test"}
	for range 2 {
		pest := s.Guest("visit my site")
		for i := range 6 {
			_, err := s.mail.SetAddress(pest.Ctx, &notifyv1.SetAddressRequest{Address: spellings[i%len(spellings)]})
			if i == 5 {
				servertest.WantRefusal(t, err, codes.ResourceExhausted, "TOO_MANY_MAILS")
			} else {
				s.ok(nil, err)
			}
			s.settle()
		}
		s.ok(s.Accounts.DeleteAccount(pest.Ctx, &lobbyv1.DeleteAccountRequest{}))
	}
	received := 0
	for _, spelling := range spellings {
		for _, message := range smtp.To(spelling) {
			if received++; strings.Contains(message.Subject+message.Body, "visit") {
				t.Errorf("a stranger was sent the asker's text: %s", message.Body)
			}
		}
	}
	if received != 5 {
		t.Errorf("the mailbox got %d e-mails", received)
	}

	s.addAddress(s.Guest(""))
	for range 5 {
		s.askReset("ada@otys.test")
	}
	s.wantMails("ada@otys.test", 1+3)
}

func TestAMailedResetLinkWorksOnceAndEndsWithAnyChange(t *testing.T) {
	s, _ := startWithMail(t)
	ada := s.member("ada")
	s.addAddress(ada)
	s.askReset("nobody@otys.test")
	s.wantMails("nobody@otys.test", 0)

	expired := s.resetCode("ada@otys.test")
	s.Clock.Advance(time.Hour)
	s.wantEnded(s.reset(expired, "another password"))

	open, pending := s.resetCode("ada@otys.test"), s.setAddress(ada, "thief@otys.test")
	s.ok(s.Accounts.SetPassword(ada.Ctx, &lobbyv1.SetPasswordRequest{CurrentPassword: mailPassword, Password: mailPassword}))
	s.wantEnded(s.reset(open, "another password"))
	s.wantEnded(s.confirm(pending))

	code := s.setAddress(ada, "new@otys.test")
	open = s.resetCode("ada@otys.test")
	if told := s.next("ada@otys.test", func() { s.ok(nil, s.confirm(code)) }); !strings.Contains(told.Body, "no longer") {
		t.Errorf("the former address was told %q", told.Body)
	}
	s.wantEnded(s.reset(open, "another password"))

	s.Clock.Advance(time.Hour)
	first, second := s.resetCode("new@otys.test"), s.resetCode("new@otys.test")
	servertest.WantRefusal(t, s.reset(first, "short"), codes.InvalidArgument, "PASSWORD_LENGTH")
	s.ok(nil, s.reset(first, "another password"))
	s.wantEnded(s.reset(first, "a third password"))
	s.wantEnded(s.reset(second, "a third password"))
	s.ok(s.Accounts.SignIn(t.Context(), &lobbyv1.SignInRequest{Name: "ada", Password: "another password"}))
	if _, err := s.Accounts.ExportAccount(ada.Ctx, &lobbyv1.ExportAccountRequest{}); err == nil {
		t.Error("the old session still works")
	}

	s.ok(s.Admin.ResetPassword(s.Operator(), &lobbyv1.ResetPasswordRequest{Account: "ada"}))
	s.askReset("new@otys.test")
	s.wantMails("new@otys.test", 3)
}

func TestAMailAddressFromAGuestsSessionCannotResetALaterPassword(t *testing.T) {
	s, _ := startWithMail(t)
	ada := s.Guest("ada")
	s.addAddress(ada)
	open := s.resetCode("ada@otys.test")
	s.ok(s.Accounts.SetPassword(ada.Ctx, &lobbyv1.SetPasswordRequest{Password: mailPassword}))
	s.wantEnded(s.reset(open, "another password"))
	s.askReset("ada@otys.test")
	s.wantMails("ada@otys.test", 2)

	s.ok(s.mail.SetAddress(ada.Ctx, &notifyv1.SetAddressRequest{Address: "ada@otys.test", Password: mailPassword}))
	s.ok(nil, s.reset(s.resetCode("ada@otys.test"), "another password"))
}
