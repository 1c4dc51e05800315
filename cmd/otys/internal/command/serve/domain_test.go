package serve

import (
	"strings"
	"testing"
)

// These tests only read command lines. They start no server, and so ask no authority.

func TestADomainChoosesThePortsAndThePublicURL(t *testing.T) {
	for line, want := range map[string][3]string{
		"--domain Otys.Example.":                                       {":443", ":80", "https://otys.example"},
		"--domain bücher.example --listen 192.0.2.1:443":               {"192.0.2.1:443", "192.0.2.1:80", "https://xn--bcher-kva.example"},
		"--domain otys.example --listen :8443":                         {":8443", "", "https://otys.example"},
		"--domain otys.example --redirect-listen off":                  {":443", "", "https://otys.example"},
		"--domain otys.example --public-url https://otys.example:8443": {":443", ":80", "https://otys.example:8443"},
	} {
		config, err := resolveLine(line)
		if got := [3]string{config.Listen, config.Domain.RedirectListen, config.Gateway.PublicURL}; err != nil || got != want {
			t.Errorf("%s: got %q (%v), want %q", line, got, err, want)
		}
	}
}

func TestWhatCannotGoWithADomainIsNamed(t *testing.T) {
	for line, want := range map[string]string{
		"--domain https://otys.example":                             "no scheme or port",
		"--domain otys.example:443":                                 "no scheme or port",
		"--domain otys..example":                                    "one public name",
		"--domain *.otys.example":                                   "one public name",
		"--domain localhost":                                        "one public name",
		"--domain 192.0.2.1":                                        "one public name",
		"--domain otys.example --lan":                               "--lan",
		"--domain otys.example --tls-cert a.pem --tls-key b.pem":    "leave out --tls-cert",
		"--domain otys.example --public-url http://otys.example":    "--public-url",
		"--domain otys.example --public-url https://other.example":  "--public-url",
		"--domain otys.example --acme-directory http://127.0.0.1:1": "https://",
		"--domain otys.example --acme-email nobody":                 "--acme-email",
		"--domain otys.example gateway":                             "every service",
		"--acme-ca ca.pem":                                          "need --domain",
	} {
		if _, err := resolveLine(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want a word of %s", line, err, want)
		}
	}
}
