package notify_test

import (
	"database/sql"
	"path/filepath"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib"
	"google.golang.org/grpc/codes"

	"github.com/otys-online/otys/internal/testkit/servertest"
	"github.com/otys-online/otys/internal/testkit/smtptest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
)

const mailPassword = "deep blue water"

// mailSite is a server that sends e-mail, and the mailboxes that receive it.
type mailSite struct {
	*servertest.Server
	t    *testing.T
	mail notifyv1.MailServiceClient
	// to lists what an address has received, the oldest first.
	to func(address string) []smtptest.Mail
	// settle runs the loops, and waits until all e-mail that is due has been tried.
	settle func()
}

func startMailSite(t *testing.T, smtpURL string, to func(string) []smtptest.Mail, options ...servertest.Option) mailSite {
	s := servertest.Start(t, append(options, func(config *servertest.Config) {
		config.Notify.SMTP.URL, config.Gateway.PublicURL = smtpURL, "https://otys.test"
	})...)
	return mailSite{Server: s, t: t, mail: notifyv1.NewMailServiceClient(s.Conn), to: to, settle: mailSettler(t, s)}
}

// mailSettler looks in the queue, since no call tells that something was not sent.
func mailSettler(t *testing.T, s *servertest.Server) func() {
	driver, source, table := "pgx", s.Config.DatabaseURL, "notify.deliveries"
	if source == "" {
		driver, source, table = "sqlite", "file:"+filepath.Join(s.Config.DataDir, "notify.db")+"?mode=ro", "deliveries"
	}
	db, err := sql.Open(driver, source)
	if err != nil {
		t.Fatal(err)
	}
	db.SetMaxIdleConns(0)
	t.Cleanup(func() { db.Close() })
	return func() {
		t.Helper()
		s.Clock.Tick()
		servertest.Eventually(t, "no e-mail is due", func() bool {
			s.Clock.Tick()
			var due int
			err := db.QueryRow("SELECT COUNT(*) FROM "+table+" WHERE channel = $1 AND due <= $2", int(notifyv1.Channel_CHANNEL_MAIL), s.Clock.Now().UnixMilli()).Scan(&due)
			return err == nil && due == 0
		})
	}
}

func (s mailSite) wantMails(address string, count int) {
	s.t.Helper()
	if s.settle(); len(s.to(address)) != count {
		s.t.Fatalf("%s has %d e-mails, want %d: %+v", address, len(s.to(address)), count, s.to(address))
	}
}

func (s mailSite) ok(_ any, err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s mailSite) member(name string) servertest.Player {
	s.t.Helper()
	player := s.Guest(name)
	s.ok(s.Accounts.SetPassword(player.Ctx, &lobbyv1.SetPasswordRequest{Password: mailPassword}))
	return player
}

// next does something, and returns the e-mail that an address gets for it.
func (s mailSite) next(address string, cause func()) smtptest.Mail {
	s.t.Helper()
	before := len(s.to(address))
	cause()
	s.wantMails(address, before+1)
	return s.to(address)[before]
}

// setAddress returns the code that confirms it.
func (s mailSite) setAddress(player servertest.Player, address string) string {
	s.t.Helper()
	return s.next(address, func() {
		s.ok(s.mail.SetAddress(player.Ctx, &notifyv1.SetAddressRequest{Address: address, Password: mailPassword}))
	}).Code("confirm")
}

func (s mailSite) confirm(code string) error {
	_, err := s.mail.ConfirmAddress(s.t.Context(), &notifyv1.ConfirmAddressRequest{Code: code})
	return err
}

// addAddress gives a player the confirmed address ada@otys.test.
func (s mailSite) addAddress(player servertest.Player) {
	s.t.Helper()
	s.ok(nil, s.confirm(s.setAddress(player, "ada@otys.test")))
}

func (s mailSite) askReset(address string) {
	s.t.Helper()
	s.ok(s.mail.RequestPasswordReset(s.t.Context(), &notifyv1.RequestPasswordResetRequest{Address: address}))
}

func (s mailSite) resetCode(address string) string {
	s.t.Helper()
	return s.next(address, func() { s.askReset(address) }).Code("reset")
}

func (s mailSite) reset(code, password string) error {
	_, err := s.Accounts.Recover(s.t.Context(), &lobbyv1.RecoverRequest{ResetCode: code, Password: password})
	return err
}

func (s mailSite) wantEnded(err error) {
	s.t.Helper()
	servertest.WantRefusal(s.t, err, codes.FailedPrecondition, "BAD_MAIL_LINK")
}

func (s mailSite) settings(player servertest.Player) *notifyv1.MailSettings {
	s.t.Helper()
	reply, err := s.mail.GetMailSettings(player.Ctx, &notifyv1.GetMailSettingsRequest{})
	s.ok(reply, err)
	return reply.GetSettings()
}
