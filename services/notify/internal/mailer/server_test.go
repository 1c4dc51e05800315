package mailer

import (
	"strings"
	"testing"
)

// These tests only read URLs, and connect to nothing.

func TestOnlyThisMachineGetsMailWithoutTLSUnasked(t *testing.T) {
	for text, want := range map[string]server{
		"smtp://ada:s%2Fcret@mail.example": {"mail.example", 587, startTLS, "ada", "s/cret"},
		"smtps://mail.example":             {"mail.example", 465, implicitTLS, "", ""},
		"smtp://relay.example:25?tls=off":  {"relay.example", 25, plain, "", ""},
		"smtp://[::1]:25":                  {"::1", 25, plain, "", ""},
		"smtp://localhost:25?tls=on":       {"localhost", 25, startTLS, "", ""},
	} {
		if got, err := parseURL(text); err != nil || got != want {
			t.Errorf("%s: got %+v (%v), want %+v", text, got, err, want)
		}
	}
}

func TestAMistakeIsNamedWithoutThePassword(t *testing.T) {
	const site = "https://otys.example"
	for _, mistake := range []struct{ url, from, site, want string }{
		{"", "otys@otys.example", site, "need --smtp"},
		{"mail.example:587", "", site, "smtp://"},
		{"smtp://ada:hunter2%@mail.example", "", site, "percent-encoded"},
		{"smtp://ada:12/hunter2@mail.example", "", site, "percent-encoded"},
		{"smtp://ada:12?hunter2@mail.example", "", site, "nothing else"},
		{"smtp://ada:hunter2@mail.example:70000", "", site, "HOST:587"},
		{"smtp://ada:hunter2@mail.example?tls=off", "", site, "in the clear"},
		{"smtp://ada:hunter2@mail.example", "", "", "--public-url"},
		{"smtp://ada:hunter2@mail.example", "otys", site, "--smtp-from"},
	} {
		_, err := New(Config{URL: mistake.url, From: mistake.from}, mistake.site)
		if err == nil || !strings.Contains(err.Error(), mistake.want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%v: got %v", mistake, err)
		}
	}
}
