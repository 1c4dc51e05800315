package gateway_test

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/otys-online/otys/internal/testkit/doctest"
	"github.com/otys-online/otys/internal/testkit/servertest"
)

func TestTheCurlWalkThroughPlaysAGame(t *testing.T) {
	t.Parallel()
	for _, program := range []string{"bash", "curl", "jq"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skip(err)
		}
	}
	s := servertest.Start(t)
	script := strings.Join(doctest.Blocks(t, "api.md", "sh"), "")
	const documented = "otys=http://127.0.0.1:8080"
	if !strings.Contains(script, documented) {
		t.Fatal("the walk-through cannot be pointed at the test's server")
	}
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	shell := exec.CommandContext(ctx, "bash", "-euo", "pipefail", "-c", strings.Replace(script, documented, "otys="+s.URL, 1))
	shell.Dir, shell.Env = t.TempDir(), append(os.Environ(), "no_proxy=127.0.0.1")
	output, err := shell.CombinedOutput()
	if err != nil || !strings.Contains(string(output), `"legalMoves": [`) || !strings.Contains(string(output), " Curl Diver\n") {
		t.Errorf("got %v after\n%s", err, output)
	}
	if record := must(os.ReadFile(filepath.Join(shell.Dir, "game.json"))); !strings.Contains(string(record), `"moves"`) {
		t.Errorf("the record is %.200s", record)
	}
}
