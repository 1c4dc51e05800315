//go:build cluster

package deploy_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	natsserver "github.com/nats-io/nats-server/v2/server"

	"github.com/otys-online/otys/internal/testkit/binarytest"
	"github.com/otys-online/otys/internal/testkit/servertest"
)

// unit is one process as a deployment file describes it.
type unit struct {
	name      string
	args      []string
	variables map[string]string
	// probes are the ":PORT/PATH" that must answer.
	probes []string
	// volumes are the folders that a container can write in.
	volumes []string
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, dir, name, text string) (path string) {
	t.Helper()
	path = filepath.Join(dir, name)
	check(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

func run(t *testing.T, cmd *exec.Cmd) []byte {
	t.Helper()
	var complaints strings.Builder
	cmd.Stderr = &complaints
	output, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v\n%s%s", cmd, err, output, complaints.String())
	}
	return output
}

// launch starts the real binary for each unit, has a game played, and downloads a backup. Each gets a loopback address
// in place of its container's, and keeps its ports. Only the folders, the database and NATS are the test's own.
func launch(t *testing.T, units ...unit) {
	network := fmt.Sprintf("127.%d.%d.", 1+rand.IntN(250), rand.IntN(250))
	hosts, names := map[string]string{}, []string{}
	for i, u := range units {
		hosts[u.name] = fmt.Sprint(network, i+1)
		names = append(names, u.name+":", hosts[u.name]+":")
	}
	own := map[string]string{"OTYS_DATA": t.TempDir()}
	if len(units) > 1 {
		own["OTYS_DATABASE"], own["OTYS_NATS"] = servertest.Database(t), startNATS(t)
		if own["OTYS_DATABASE"] == "" {
			t.Fatal(`this test needs OTYS_TEST_DATABASE, which "make test-cluster" sets`)
		}
	}
	help := string(run(t, binarytest.Command(t, "serve", "--help")))

	public, operatorToken := "", ""
	for _, u := range units {
		operatorToken = cmp.Or(operatorToken, u.variables["OTYS_OPERATOR_TOKEN"])
		cmd := binarytest.Command(t, u.args...)
		for name, value := range u.variables {
			if flag, ours := strings.CutPrefix(name, "OTYS_"); ours && !strings.Contains(help, "--"+strings.ReplaceAll(strings.ToLower(flag), "_", "-")+" ") {
				t.Errorf("%s sets %s, which is no flag's variable", u.name, name)
			}
			switch {
			case own[name] != "":
				value = own[name]
			case regexp.MustCompile(`^:\d+$`).MatchString(value):
				value = hosts[u.name] + value
			default:
				value = strings.NewReplacer(names...).Replace(value)
			}
			if cmd.Env = append(cmd.Env, name+"="+value); name == "OTYS_LISTEN" {
				public = value
			}
		}
		cmd.Env = append(cmd.Env, "TMPDIR="+u.temporaryFolder(t))
		binarytest.Launch(t, cmd).AwaitOutput(binarytest.Ready)
	}
	for _, u := range units {
		for _, probe := range u.probes {
			servertest.Eventually(t, u.name+" answers "+probe, func() bool { return get("http://"+hosts[u.name]+probe) != "" })
		}
	}
	clients := servertest.Connect(t, public)
	clients.AwaitReady()
	clients.FinishRatedGame()

	download := binarytest.Command(t, "admin", "backup", filepath.Join(t.TempDir(), "backup.zip"), "--server", public, "--data", own["OTYS_DATA"])
	download.Env = append(download.Env, "OTYS_OPERATOR_TOKEN="+operatorToken)
	run(t, download)
}

// temporaryFolder stands for the unit's own, which it can use only if that is on a volume.
func (u unit) temporaryFolder(t *testing.T) string {
	if slices.Contains(u.volumes, cmp.Or(u.variables["TMPDIR"], "/tmp")) {
		return t.TempDir()
	}
	return filepath.Join(t.TempDir(), "on-no-volume")
}

func startNATS(t *testing.T) string {
	server, err := natsserver.NewServer(&natsserver.Options{Host: "127.0.0.1", Port: natsserver.RANDOM_PORT, JetStream: true, StoreDir: t.TempDir(), NoSigs: true})
	if err != nil {
		t.Fatal(err)
	}
	server.Start()
	t.Cleanup(server.Shutdown)
	servertest.Eventually(t, "NATS is ready", func() bool { return server.Addr() != nil })
	return server.ClientURL()
}
