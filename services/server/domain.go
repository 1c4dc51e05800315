package server

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net/http"
	"net/mail"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"golang.org/x/net/idna"
	"golang.org/x/net/netutil"

	"github.com/otys-online/otys/services/internal/acme"
	"github.com/otys-online/otys/services/internal/certs"
)

// DefaultACMEDirectory is that of Let's Encrypt.
const DefaultACMEDirectory = acme.DefaultDirectory

const (
	certificatesDir        = "certificates"
	maxRedirectConnections = 256
	redirectTimeout        = 5 * time.Second
)

// Domain has the server get and renew its own certificate, in place of Config.TLS.
type Domain struct {
	// Name is in ASCII and lower case, as ParseDomain returns it.
	Name string
	// Directory is the URL of an ACME authority, and CAFile has the authorities to trust for that URL.
	Directory, CAFile string
	// Contact is an e-mail address at which the authority may reach the operator.
	Contact string
	// RedirectListen is a host:port that sends plain HTTP on to the public URL. The server can do without it.
	RedirectListen string
}

// ParseDomain returns a name as certificates spell it, if an authority could vouch for it.
func ParseDomain(text string) (string, error) {
	name, err := idna.Lookup.ToASCII(strings.TrimSuffix(text, "."))
	if err == nil {
		_, err = idna.Registration.ToASCII(name)
	}
	if _, notAnAddress := netip.ParseAddr(name); err != nil || notAnAddress == nil || !strings.Contains(name, ".") {
		return "", fmt.Errorf("--domain takes one public name with no scheme or port, such as otys.example.org, not %q", text)
	}
	return name, nil
}

func (c *Config) checkDomain() error {
	domain := c.Domain
	directory, directoryErr := url.Parse(domain.Directory)
	public, publicErr := url.Parse(c.Gateway.PublicURL)
	contact, contactErr := mail.ParseAddress(domain.Contact)
	switch {
	case domain == Domain{}:
		return nil
	case domain.Name == "":
		return errors.New("--acme-directory, --acme-ca, --acme-email and --redirect-listen need --domain")
	case c.TLS != KeyPair{}:
		return errors.New("--domain gets its own certificate, so leave out --tls-cert and --tls-key")
	case !c.runsAll():
		return errors.New("--domain is for a process that runs every service; give a cluster's gateways --tls-cert, or a proxy")
	case directoryErr != nil || directory.Scheme != "https" || directory.Host == "":
		return fmt.Errorf("--acme-directory takes an https:// URL, not %q", domain.Directory)
	case publicErr != nil || public.Scheme != "https" || public.Hostname() != domain.Name:
		return fmt.Errorf("with --domain, --public-url can only add a port to https://%s", domain.Name)
	case domain.Contact != "" && (contactErr != nil || contact.Address != domain.Contact):
		return fmt.Errorf("--acme-email takes an e-mail address, not %q", domain.Contact)
	}
	return nil
}

// publicTLS returns nil for a plain port.
func (s *Server) publicTLS() (*tls.Config, error) {
	domain := s.config.Domain
	if domain.Name == "" {
		return s.serverTLS(s.config.TLS)
	}
	config := acme.Config{Domain: domain.Name, Directory: domain.Directory, Contact: domain.Contact, Dir: s.dataPath(certificatesDir), Log: s.config.Log}
	if domain.CAFile != "" {
		var err error
		if config.Trust, err = certs.Client(domain.CAFile); err != nil {
			return nil, fmt.Errorf("--acme-ca: %w", err)
		}
	}
	ctx, cancel := context.WithCancel(context.Background())
	s.onStop(cancel)
	keeper, err := acme.New(ctx, config)
	if err != nil {
		return nil, err
	}
	go keeper.Run(ctx)
	s.redirectPlainHTTP()
	return keeper.TLS(), nil
}

// redirectPlainHTTP serves those who type the bare name.
func (s *Server) redirectPlainHTTP() {
	if s.config.Domain.RedirectListen == "" {
		return
	}
	listener, err := s.listen(s.config.Domain.RedirectListen, "--redirect-listen", new(string))
	if err != nil {
		s.config.Log.Warn("plain HTTP is not sent on to HTTPS", "error", err)
		return
	}
	plain := &http.Server{ReadTimeout: redirectTimeout, WriteTimeout: redirectTimeout, MaxHeaderBytes: 32 << 10}
	plain.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet && r.Method != http.MethodHead {
			http.Error(w, "Use "+s.config.Gateway.PublicURL+".", http.StatusBadRequest)
			return
		}
		http.Redirect(w, r, s.config.Gateway.PublicURL+"/"+strings.TrimPrefix(r.URL.RequestURI(), "/"), http.StatusFound)
	})
	plain.SetKeepAlivesEnabled(false)
	go func() { _ = plain.Serve(netutil.LimitListener(listener, maxRedirectConnections)) }() // It ends when it is closed.
	s.onStop(func() { plain.Close() })
}
