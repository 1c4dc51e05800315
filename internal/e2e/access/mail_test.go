package access

import (
	"context"
	"crypto/rand"
	"regexp"
	"sync"
	"testing"

	"github.com/otys-online/otys/internal/testkit/servertest"
	"github.com/otys-online/otys/internal/testkit/smtptest"
)

// mailboxes has the *smtptest.Server of each test, by the URL that its server was given.
var mailboxes sync.Map

func withMail(t *testing.T) servertest.Option {
	smtp := smtptest.Start(t)
	mailboxes.Store(smtp.URL, smtp)
	return func(config *servertest.Config) {
		config.Notify.SMTP.URL, config.Gateway.PublicURL = smtp.URL, "https://otys.test"
	}
}

func (s *scene) makeMail(word string) string {
	switch word {
	case "confirmCode":
		return s.setAddress(s.as("author"))
	case "unsubscribeCode":
		s.do(s.t.Context(), "notify.v1.MailService/ConfirmAddress", `{"code": "$confirmCode"}`)
		exported := s.do(s.as("author"), "lobby.v1.AccountService/ExportAccount", `{}`)("data")
		return regexp.MustCompile(`"unsubscribeCode":"(\w+)"`).FindStringSubmatch(exported)[1]
	default: // ownAddress, which adds nothing to the request.
		if s.caller&people != 0 {
			s.do(s.t.Context(), "notify.v1.MailService/ConfirmAddress", `{"code": "`+s.setAddress(s.ctx)+`"}`)
		}
		return ""
	}
}

// setAddress returns the code that confirms a new address.
func (s *scene) setAddress(ctx context.Context) string {
	address := rand.Text() + "@otys.test"
	s.do(ctx, "notify.v1.MailService/SetAddress", `{"address": "`+address+`"}`)
	stored, _ := mailboxes.Load(s.server.Config.Notify.SMTP.URL)
	smtp := stored.(*smtptest.Server)
	servertest.Eventually(s.t, "the link arrives", func() bool { return len(smtp.To(address)) > 0 })
	return smtp.To(address)[0].Code("confirm")
}
