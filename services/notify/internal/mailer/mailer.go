// Package mailer hands e-mail to the operator's SMTP server.
package mailer

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/mail"
	"net/netip"
	"net/textproto"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"

	gomail "github.com/wneessen/go-mail"

	"github.com/otys-online/otys/services/internal/certs"
)

// Timeout bounds one whole conversation with the server.
const Timeout = 30 * time.Second

// The failures that must not be tried again. Any other may be.
var (
	ErrRefused        = errors.New("the server refuses the message")
	ErrAddressRefused = errors.New("the server refuses the address")
)

// operatorsTrouble matches the refusals for policy or for the sender, which servers also give in answer to the
// recipient. They must cost nobody their address.
var operatorsTrouble = regexp.MustCompile(`(?i)\b5\.7\.\d|\b5\.1\.[78]\b|relay|sender|authenticat`)

// Config is what the operator chooses.
type Config struct {
	// URL names the SMTP server. Empty means that no e-mail is sent.
	URL string
	// From is the sender. Empty means otys@ and the public URL's host.
	From string
	// CAFile has the authorities to trust for the server, in place of the system's.
	CAFile string
}

// Mailer sends each message on a connection of its own.
type Mailer struct {
	server server
	tls    *tls.Config
	from   *mail.Address
	// site is the public host name, with which the mailer greets the server.
	site string
}

// New checks the operator's choices, and contacts nobody. It returns nil if there are none.
func New(config Config, publicURL string) (*Mailer, error) {
	if config == (Config{}) {
		return nil, nil
	}
	if config.URL == "" {
		return nil, errors.New("--smtp-from and --smtp-ca need --smtp")
	}
	chosen, err := parseURL(config.URL)
	if err != nil {
		return nil, err
	}
	public, err := url.Parse(publicURL)
	if err != nil || public.Hostname() == "" {
		return nil, errors.New("--smtp needs --public-url or --domain, for the links in its e-mails")
	}
	m := &Mailer{server: chosen, site: public.Hostname(), tls: &tls.Config{MinVersion: tls.VersionTLS12}}
	if _, err := netip.ParseAddr(m.site); err == nil {
		m.site = "localhost"
	}
	if m.from, err = mail.ParseAddress(cmp.Or(config.From, "otys@"+m.site)); err != nil {
		return nil, fmt.Errorf(`--smtp-from takes an address, such as "Otys <otys@example.org>", not %q`, config.From)
	}
	if config.CAFile != "" {
		if m.tls, err = certs.Client(config.CAFile); err != nil {
			return nil, fmt.Errorf("--smtp-ca: %w", err)
		}
	}
	m.tls.ServerName = chosen.host
	return m, nil
}

// Check greets the server and signs in, and sends nothing.
func (m *Mailer) Check(ctx context.Context) error {
	if err := m.converse(ctx); err != nil {
		return errors.New(m.withoutPassword(err))
	}
	return nil
}

// Send returns nil once the server has taken the message. Its error names neither the recipient nor the password.
func (m *Mailer) Send(ctx context.Context, message Message) error {
	composed, err := m.compose(message)
	if err != nil {
		return ErrAddressRefused
	}
	if err = m.converse(ctx, composed); composed.IsDelivered() {
		return nil // A failure to say goodbye is no reason to send it twice.
	}
	told := strings.ReplaceAll(m.withoutPassword(err), message.To, "the recipient")
	if final := verdict(err, told); final != nil {
		return fmt.Errorf("%w: %s", final, told)
	}
	return errors.New(told)
}

func (m *Mailer) converse(ctx context.Context, messages ...*gomail.Msg) error {
	ctx, hangUp := context.WithTimeout(ctx, Timeout)
	defer hangUp()
	client, err := gomail.NewClient(m.server.host, m.options(ctx)...)
	if err != nil {
		return fmt.Errorf("set up the SMTP client: %w", err)
	}
	return client.DialAndSendWithContext(ctx, messages...)
}

// withoutPassword words an error, in which a server may have repeated what it was sent.
func (m *Mailer) withoutPassword(err error) string {
	if m.server.password == "" {
		return fmt.Sprint(err)
	}
	return strings.ReplaceAll(fmt.Sprint(err), m.server.password, "…")
}

func (m *Mailer) options(conversation context.Context) []gomail.Option {
	options := []gomail.Option{
		gomail.WithHELO(m.site), gomail.WithTimeout(Timeout), gomail.WithoutNoop(), gomail.WithoutRset(), gomail.WithoutSMTPUTF8(),
		gomail.WithTLSConfig(m.tls), gomail.WithTLSPolicy(gomail.NoTLS),
		// The library neither follows a context after dialling, nor closes a connection whose greeting went wrong.
		gomail.WithDialContextFunc(func(ctx context.Context, network, _ string) (net.Conn, error) {
			conn, err := new(net.Dialer).DialContext(ctx, network, net.JoinHostPort(m.server.host, strconv.Itoa(m.server.port)))
			if err != nil {
				return nil, err
			}
			context.AfterFunc(conversation, func() { conn.Close() })
			if m.server.security == implicitTLS {
				return tls.Client(conn, m.tls), nil
			}
			return conn, nil
		}),
	}
	if m.server.security == startTLS {
		options = append(options, gomail.WithTLSPolicy(gomail.TLSMandatory))
	}
	if m.server.user != "" {
		options = append(options, gomail.WithUsername(m.server.user), gomail.WithPassword(m.server.password),
			gomail.WithOpportunisticSMTPAuth(gomail.SMTPAuthPlain, gomail.SMTPAuthLogin))
	}
	return options
}

// verdict follows RFC 5321, section 4.2.1: a reply of 5xx is final.
func verdict(err error, told string) error {
	if reply, ok := errors.AsType[*textproto.Error](err); ok && reply.Code >= 500 {
		return ErrRefused
	}
	failure, ok := errors.AsType[*gomail.SendError](err)
	if !ok || failure.ErrorCode() < 500 {
		return nil
	}
	if code := failure.ErrorCode(); failure.Reason == gomail.ErrSMTPRcptTo && (code == 550 || code == 551 || code == 553) &&
		!operatorsTrouble.MatchString(told) {
		return ErrAddressRefused
	}
	return ErrRefused
}
