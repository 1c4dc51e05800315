package admin_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/otys-online/otys/cmd/otys/internal/cli"
)

func TestAWebhookIsAddedLookedAfterAndRemoved(t *testing.T) {
	receiver := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/in" {
			http.NotFound(w, r)
		}
	}))
	defer receiver.Close()
	s := start(t)
	s.admin(1, "https://", "webhook", "add", "club", receiver.URL)
	s.Config.Notify.AllowPrivateTargets = true
	s.Restart()
	s.admin(0, "no webhooks", "webhook", "list")
	s.admin(2, "--form must be", "webhook", "add", "club", receiver.URL, "--form", "irc")
	s.admin(2, "has no URL", "webhook", "add", "club", "-")
	s.admin(1, "en or nl", "webhook", "add", "club", receiver.URL, "--language", "fr")
	s.admin(1, "7", "webhook", "add", "club", receiver.URL, "--after", "7")
	var secret, notes strings.Builder
	args := []string{"admin", "webhook", "add", "club", "-", "--form", "slack", "--rated-only", "--min-people", "1"}
	if status := cli.Main(t.Context(), args, strings.NewReader(receiver.URL+"/out\r\n"), &secret, &notes); status != 0 || !strings.HasPrefix(secret.String(), "whsec_") {
		t.Fatalf("it ended with %d, and printed %q and %q", status, &secret, &notes)
	}
	s.admin(1, "already", "webhook", "add", "club", receiver.URL)
	s.admin(1, "status 404", "webhook", "test", "club")
	s.admin(2, "say what changes", "webhook", "set", "club")
	s.admin(0, "(slack, nl, 1+ people)", "webhook", "set", "club", "--url", receiver.URL+"/in", "--rated-only=false", "--language", "nl")
	s.admin(0, "arrived", "webhook", "test", "club")
	s.admin(0, "paused after 0", "webhook", "pause", "club", "--reason", "noisy")
	s.admin(0, "paused", "webhook", "list")
	s.admin(0, "goes on after 0", "webhook", "resume", "club", "--after", "latest")
	s.admin(0, "whsec_", "webhook", "secret", "club")
	s.admin(0, "removed", "webhook", "remove", "club")
	s.admin(1, "no webhook called club", "webhook", "set", "club", "--records")
	want := "{webhook add }{webhook test }{webhook set --url }{webhook test }{webhook pause noisy}{webhook resume }{webhook secret }{webhook remove }"
	if got := s.logged(); got != want {
		t.Errorf("the log is %s, want %s", got, want)
	}
}
