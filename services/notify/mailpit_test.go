//go:build cluster

package notify_test

import (
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/otys-online/otys/internal/testkit/binarytest"
	"github.com/otys-online/otys/internal/testkit/freeport"
	"github.com/otys-online/otys/internal/testkit/servertest"
	"github.com/otys-online/otys/internal/testkit/smtptest"
	"github.com/otys-online/otys/internal/testkit/testcerts"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
)

// mailpit is a real SMTP server on the loopback interface.
type mailpit struct {
	t *testing.T
	// smtp and api are each a host:port.
	smtp, api string
}

// startMailpit starts one that contacts nobody.
func startMailpit(t *testing.T, flags ...string) mailpit {
	m := mailpit{t: t, smtp: freeport.Address(), api: freeport.Address()}
	cmd := exec.Command("mailpit", slices.Concat([]string{"--smtp", m.smtp, "--listen", m.api, "--disable-version-check", "--smtp-disable-rdns"}, flags)...)
	cmd.Env = []string{"TMPDIR=" + t.TempDir()}
	binarytest.Launch(t, cmd)
	servertest.Eventually(t, "Mailpit serves", func() bool { return m.call(http.MethodGet, "messages", "") != nil })
	return m
}

// call returns nil if it fails.
func (m mailpit) call(method, path, body string) []byte {
	request, err := http.NewRequest(method, "http://"+m.api+"/api/v1/"+path, strings.NewReader(body))
	if err != nil {
		m.t.Fatal(err)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil
	}
	defer response.Body.Close()
	reply, _ := io.ReadAll(response.Body)
	return reply
}

func (m mailpit) to(address string) (received []smtptest.Mail) {
	var list struct{ Messages []struct{ ID string } }
	if err := json.Unmarshal(m.call(http.MethodGet, "messages", ""), &list); err != nil {
		m.t.Fatal(err)
	}
	for _, listed := range slices.Backward(list.Messages) {
		message, err := smtptest.Parse(m.call(http.MethodGet, "message/"+listed.ID+"/raw", ""))
		if err != nil {
			m.t.Fatal(err)
		}
		if message.To == address {
			received = append(received, message)
		}
	}
	return received
}

func TestMailpitGetsEveryKindOfMail(t *testing.T) {
	t.Parallel()
	smtp := startMailpit(t, "--smtp-strict-rfc-headers")
	s := startMailSite(t, "smtp://"+smtp.smtp, smtp.to, func(config *servertest.Config) { config.Notify.SMTP.From = "Duikclub Zoë <club@otys.test>" })
	const address, oddName = "ada@otys.test", "=?utf-8?q?=0ABcc:x?= <b>"
	ada := s.member("Áda 潜")
	s.addAddress(ada)
	s.ok(s.mail.UpdateMailSettings(ada.Ctx, &notifyv1.UpdateMailSettingsRequest{Digest: wrapperspb.Bool(true)}))

	reminder := s.next(address, func() {
		s.awaitTurn(ada, s.Guest(oddName))
		s.Clock.Advance(reminderWait)
	})
	from, _ := reminder.Header.AddressList("From")
	if !strings.Contains(reminder.Subject, oddName) || !strings.Contains(reminder.Body, ada.Name) ||
		!strings.HasPrefix(reminder.Header.Get("Content-Type"), "text/plain") || len(from) != 1 || from[0].Name != "Duikclub Zoë" {
		t.Errorf("the reminder is %+v", reminder)
	}
	if digest := s.next(address, func() { s.Clock.Advance(20 * time.Hour) }); !strings.Contains(digest.Body, oddName) {
		t.Errorf("the digest is %+v", digest)
	}
	s.unsubscribeAsAMailProgram(ada, reminder)
	s.ok(nil, s.reset(s.resetCode(address), mailPassword))
}

func TestMailpitGetsThePasswordOnlyOverTLS(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	certs, err := testcerts.Write(dir)
	users := filepath.Join(dir, "users")
	if err != nil || os.WriteFile(users, []byte("otys:hunter/2\n"), 0o600) != nil {
		t.Fatal("cannot write Mailpit's files")
	}
	secure := []string{"--smtp-tls-cert", certs.Cert, "--smtp-tls-key", certs.Key, "--smtp-auth-file", users}
	startTLS, implicit := startMailpit(t, append(secure, "--smtp-require-starttls")...), startMailpit(t, append(secure, "--smtp-require-tls")...)
	for url, smtp := range map[string]mailpit{
		"smtp://otys:hunter%2F2@" + startTLS.smtp + "?tls=on": startTLS, "smtps://otys:hunter%2F2@" + implicit.smtp: implicit,
	} {
		s := startMailSite(t, url, smtp.to, func(config *servertest.Config) { config.Notify.SMTP.CAFile = certs.Cert })
		s.addAddress(s.Guest(""))
	}

	plain := startMailpit(t, "--smtp-auth-accept-any", "--smtp-auth-allow-insecure")
	for want, flags := range map[string][]string{
		"does not support STARTTLS": {"--smtp", "smtp://otys:hunter%2F2@" + plain.smtp + "?tls=on"},
		"unknown authority":         {"--smtp", "smtps://otys:hunter%2F2@" + implicit.smtp},
		"535":                       {"--smtp", "smtps://otys:hunter3@" + implicit.smtp, "--smtp-ca", certs.Cert},
	} {
		s := binarytest.Serve(t, append(flags, "--public-url", "https://otys.test", "--log-level", "debug")...)
		if _, err := notifyv1.NewMailServiceClient(s.Conn).SetAddress(s.Guest("").Ctx, &notifyv1.SetAddressRequest{Address: "bob@otys.test"}); err != nil {
			t.Fatal(err)
		}
		if s.AwaitOutput(want); strings.Contains(s.Output(), "hunter") || strings.Contains(s.Output(), "bob@") {
			t.Errorf("the log has a secret:\n%s", s.Output())
		}
	}
}

func TestMailpitsRefusalsAreFollowed(t *testing.T) {
	t.Parallel()
	smtp := startMailpit(t, "--enable-chaos", "--chaos-triggers", "Sender:451:100", "--smtp-allowed-recipients", "^ada@")
	s := startMailSite(t, "smtp://"+smtp.smtp, smtp.to)
	ada, bob := s.Guest(""), s.Guest("")
	s.ok(s.mail.SetAddress(ada.Ctx, &notifyv1.SetAddressRequest{Address: "ada@otys.test"}))
	s.wantMails("ada@otys.test", 0)
	smtp.call(http.MethodPut, "chaos", "{}")
	s.next("ada@otys.test", func() { s.Clock.Advance(5 * time.Minute) })

	s.ok(s.mail.SetAddress(bob.Ctx, &notifyv1.SetAddressRequest{Address: "bob@otys.test"}))
	if s.settle(); !s.settings(bob).GetPendingRefused() {
		t.Errorf("the settings are %v", s.settings(bob))
	}
}
