//go:build release

package release_test

import (
	"debug/elf"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/otys-online/otys/internal/testkit/binarytest"
	"github.com/otys-online/otys/internal/testkit/freeport"
	"github.com/otys-online/otys/internal/testkit/servertest"
)

const module = "github.com/otys-online/otys"

func run(t *testing.T, dir string, env []string, args ...string) string {
	t.Helper()
	cmd := exec.Command(args[0], args[1:]...)
	var complaints strings.Builder
	cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), env...), &complaints
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", cmd, err, output, complaints.String())
	}
	return strings.TrimSpace(string(output))
}

// doubleClick starts a binary outside the checkout as a Linux desktop would, and plays a game on it.
func doubleClick(t *testing.T, binary string) {
	home, address := t.TempDir(), freeport.Address()
	check(t, os.WriteFile(filepath.Join(home, "xdg-open"), []byte("#!/bin/sh\necho \"the browser shows $1\"\n"), 0o755))
	click := func() *binarytest.Process {
		cmd := exec.Command(binary)
		cmd.Dir, cmd.Env = home, []string{"HOME=" + home, "PATH=" + home, "DISPLAY=:0", "OTYS_LISTEN=" + address}
		process := binarytest.Launch(t, cmd)
		process.AwaitOutput("the browser shows http://" + address)
		return process
	}
	click()
	if status := click().Wait(); status != 0 {
		t.Errorf("a second double click ended with %d", status)
	}

	response, err := http.Get("http://" + address + "/app.js")
	check(t, err)
	defer response.Body.Close()
	served, err := io.ReadAll(response.Body)
	check(t, err)
	built, err := os.ReadFile(filepath.Join(binarytest.Root(t), "services/gateway/web/dist/app.js"))
	check(t, err)
	if string(served) != string(built) {
		t.Error("the binary does not serve the page's bundle")
	}
	servertest.Connect(t, address).FinishRatedGame()
}

func TestTheBinaryFromAnArchiveIsStaticAndPlays(t *testing.T) {
	out := t.TempDir()
	run(t, binarytest.Root(t), nil, "go", "run", "-trimpath", "./internal/release/dist", "-version", "v9.8.7", "-out", out, "-targets", "linux/"+runtime.GOARCH)
	run(t, out, nil, "sha256sum", "--check", "SHA256SUMS")
	run(t, out, nil, "tar", "-xzf", "otys-v9.8.7-linux-"+runtime.GOARCH+".tar.gz")
	run(t, filepath.Join(out, "otys"), nil, "ls", "README.md", "docs/bots.md", "examples/linebot/bot.py", "proto/otys/rules/v1/view.proto")
	binary := filepath.Join(out, "otys", "otys")
	if version := run(t, out, nil, binary, "version"); !strings.HasPrefix(version, "otys v9.8.7 ") {
		t.Errorf("the version is %q", version)
	}
	file, err := elf.Open(binary)
	check(t, err)
	defer file.Close()
	if libraries, _ := file.ImportedLibraries(); len(libraries) > 0 {
		t.Errorf("the binary needs %v", libraries)
	}
	doubleClick(t, binary)
}

// TestTheCommittedModuleInstallsAndABotBuildsOnIt fetches our module from the checkout's git history, and all others
// from this machine's module cache.
func TestTheCommittedModuleInstallsAndABotBuildsOnIt(t *testing.T) {
	root, work := binarytest.Root(t), t.TempDir()
	origin := filepath.Join(work, "origin.git")
	run(t, work, nil, "git", "init", "--quiet", "--bare", "--initial-branch=main", origin)
	run(t, origin, nil, "git", "fetch", "--quiet", "--update-shallow", root, "HEAD:main")
	run(t, root, nil, "go", "mod", "download")
	env := []string{
		"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url.file://" + origin + ".insteadOf", "GIT_CONFIG_VALUE_0=https://" + module,
		"GIT_ALLOW_PROTOCOL=file", "GONOPROXY=" + module, "GOSUMDB=off",
		"GOPROXY=file://" + run(t, root, nil, "go", "env", "GOMODCACHE") + "/cache/download",
		"GOMODCACHE=" + filepath.Join(work, "modules"), "GOBIN=" + work,
		"GOFLAGS=" + os.Getenv("GOFLAGS") + " -trimpath -modcacherw -mod=mod",
	}
	run(t, work, env, "go", "install", module+"/cmd/otys@main")
	doubleClick(t, filepath.Join(work, "otys"))

	bot := filepath.Join(work, "mybot")
	check(t, os.CopyFS(bot, os.DirFS(filepath.Join(root, "examples", "gobot"))))
	run(t, bot, env, "go", "mod", "init", "example.org/mybot")
	run(t, bot, env, "go", "mod", "edit", "-require", module+"@main")
	run(t, bot, env, "go", "build", ".")
}
