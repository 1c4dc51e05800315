//go:build python

package examples_test

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/otys-online/otys/internal/testkit/binarytest"
	"github.com/otys-online/otys/internal/testkit/proxytest"
)

func python() string { return cmp.Or(os.Getenv("PYTHON"), "python3") }

func TestThePythonBotOnGRPCOutlastsAFailingProxyAndASilentOutage(t *testing.T) {
	t.Parallel()
	server := binarytest.Serve(t)
	proxy := proxytest.Start(t, server.Address, proxytest.Failures...)
	bot, token := startBot(t, server, exec.Command(python(), "pybot/bot.py", proxy.Address))
	playHouseBot(t, server, bot, token)
	proxy.Silence()
	playHouseBot(t, server, bot, token)
}

// Debian's compiler is old: it refuses "optional", for which the contracts use wrappers.
func TestPythonCompilesEveryContract(t *testing.T) {
	contracts, err := filepath.Glob("../proto/otys/*/v1/*.proto")
	if err != nil {
		t.Fatal(err)
	}
	args := append([]string{"-m", "grpc_tools.protoc", "-I../proto", "--python_out=" + t.TempDir()}, contracts...)
	if out, err := exec.Command(python(), args...).CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestThePythonLineBotFinishesAGame(t *testing.T) {
	server := binarytest.Serve(t)
	finishAGame(t, server, binarytest.Command(t, "bot", "run", "--server", server.URL, "--", python(), "linebot/bot.py"))
}

func TestThePythonLineBotPlaysInTheArena(t *testing.T) {
	out, err := binarytest.Command(t, "arena", "random", `exec:"`+python()+`" linebot/bot.py`, "--games", "4").CombinedOutput()
	if err != nil || !strings.Contains(string(out), "4 games") {
		t.Errorf("%v\n%s", err, out)
	}
}
