package mailer

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"strconv"
)

type security int

const (
	plain security = iota
	startTLS
	implicitTLS
)

// server is what an SMTP URL says.
type server struct {
	host           string
	port           int
	security       security
	user, password string
}

// errBadURL does not quote the URL, which may hold a password.
var errBadURL = errors.New("--smtp takes smtp://USER:PASSWORD@HOST:587 or smtps://USER:PASSWORD@HOST:465, with the password percent-encoded")

func parseURL(text string) (server, error) {
	parsed, err := url.Parse(text)
	if err != nil || parsed.Scheme != "smtp" && parsed.Scheme != "smtps" || parsed.Hostname() == "" ||
		parsed.Path != "" && parsed.Path != "/" || parsed.Fragment != "" {
		return server{}, errBadURL
	}
	s := server{host: parsed.Hostname(), user: parsed.User.Username()}
	s.password, _ = parsed.User.Password()
	s.port, err = strconv.Atoi(cmp.Or(parsed.Port(), map[string]string{"smtp": "587", "smtps": "465"}[parsed.Scheme]))
	if err != nil || s.port < 1 || s.port > 65535 {
		return server{}, errBadURL
	}
	address, _ := netip.ParseAddr(s.host)
	local := s.host == "localhost" || address.IsLoopback()
	switch query := parsed.RawQuery; {
	case parsed.Scheme == "smtps" && query == "":
		s.security = implicitTLS
	case parsed.Scheme == "smtps", query != "" && query != "tls=on" && query != "tls=off":
		return server{}, errors.New("--smtp takes ?tls=on or ?tls=off after an smtp:// URL, and nothing else")
	case query == "tls=on", query == "" && !local:
		s.security = startTLS
	case s.user != "" && !local:
		return server{}, fmt.Errorf("--smtp would send its password to %s in the clear; leave out ?tls=off", s.host)
	}
	return s, nil
}
