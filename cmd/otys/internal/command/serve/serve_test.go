//go:build unix

package serve

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"google.golang.org/grpc/codes"

	"github.com/otys-online/otys/internal/testkit/binarytest"
	"github.com/otys-online/otys/internal/testkit/freeport"
	"github.com/otys-online/otys/internal/testkit/servertest"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestASignalStopsItCleanly(t *testing.T) {
	t.Parallel()
	for _, signal := range []os.Signal{syscall.SIGTERM, os.Interrupt} {
		s := binarytest.Serve(t)
		match := s.StartMatch(s.Guest(""), s.Guest(""))
		stream, err := s.Matches.WatchMatch(t.Context(), &rulesv1.WatchMatchRequest{MatchId: match.ID})
		check(t, err)
		_, err = stream.Recv()
		check(t, err)
		s.Signal(signal)
		_, err = stream.Recv()
		servertest.WantRefusal(t, err, codes.Unavailable, "SHUTTING_DOWN")
		if status := s.Wait(); status != 0 || !strings.Contains(s.Output(), s.URL) || strings.Contains(s.Output(), "level=ERROR") {
			t.Errorf("%v: the status is %d after\n%s", signal, status, s.Output())
		}
	}
}

func TestWhatKeepsItFromStartingIsNamed(t *testing.T) {
	t.Parallel()
	first := binarytest.Serve(t)
	notAFolder, damaged := filepath.Join(t.TempDir(), "file"), t.TempDir()
	check(t, os.WriteFile(notAFolder, nil, 0o600))
	rubbish := strings.Repeat("not a database ", 1000)
	check(t, os.WriteFile(filepath.Join(damaged, "rules.db"), []byte(rubbish), 0o600))

	for want, flags := range map[string][]string{
		"another otys server is using the data folder " + first.DataDir: {"--data", first.DataDir},
		first.Address + " is already in use":                            {"--listen", first.Address},
		"another port with --metrics-listen":                            {"--metrics-listen", first.Address},
		"address already in use":                                        {"--nats-listen", first.Address},
		"cannot make the data folder":                                   {"--data", notAFolder},
		"rules.db: the store is damaged":                                {"--data", damaged},
		"cannot use the TLS certificate":                                {"--tls-cert", notAFolder, "--tls-key", notAFolder},
	} {
		args := append([]string{"serve", "--listen", "127.0.0.1:0", "--data", t.TempDir()}, flags...)
		second := binarytest.Launch(t, binarytest.Command(t, args...))
		if status := second.Wait(); status != 1 || !strings.Contains(second.Output(), want) {
			t.Errorf("%v: the status is %d after %q, want a word of %q", flags, status, second.Output(), want)
		}
	}
	first.Guest("")
	if kept, _ := os.ReadFile(filepath.Join(damaged, "rules.db")); string(kept) != rubbish {
		t.Error("the damaged file was changed")
	}
}

func TestMetricsAndProfilesHaveTheirOwnPort(t *testing.T) {
	t.Parallel()
	private := freeport.Address()
	s := binarytest.Serve(t, "--metrics-listen", private)
	s.StartMatch(s.Guest(""), s.Guest("")).Move()
	for path, want := range map[string]string{
		"/metrics":                       `otys_call_duration_seconds_count{code="OK",method="MatchService/Play"} 1`,
		"/debug/pprof/goroutine?debug=1": "goroutine profile",
		"/readyz":                        "ok",
	} {
		response, err := http.Get("http://" + private + path)
		check(t, err)
		body, err := io.ReadAll(response.Body)
		response.Body.Close()
		if err != nil || !strings.Contains(string(body), want) {
			t.Errorf("%s lacks %s (%v)", path, want, err)
		}
	}
}
