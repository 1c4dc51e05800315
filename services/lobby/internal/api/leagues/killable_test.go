package leagues_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/otys-online/otys/internal/testkit/binarytest"
	"github.com/otys-online/otys/internal/testkit/freeport"
	"github.com/otys-online/otys/internal/testkit/servertest"
	"github.com/otys-online/otys/internal/testkit/testclock"
	"github.com/otys-online/otys/services/server"
)

const (
	serveArgument = "serve-by-the-clock"
	operatorToken = "the-token-of-this-test-s-operator"
)

// The real binary takes no clock, and a server inside the test cannot be killed. So the test starts itself as the server.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == serveArgument {
		if err := serveByTheClock(os.Args[2], os.Args[3], os.Args[4]); err != nil {
			log.Fatal(err)
		}
		return
	}
	m.Run()
}

// serveByTheClock takes the time from the lines of its input, and starts at the first.
func serveByTheClock(address, dataDir, databaseURL string) error {
	clock, started := testclock.New(), false
	config := server.Config{Listen: address, DataDir: dataDir, DatabaseURL: databaseURL, NoRateLimits: true, Clock: clock}
	config.Lobby.OperatorToken = operatorToken
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); started = true {
		now, err := time.Parse(time.RFC3339, lines.Text())
		if err != nil {
			return err
		}
		if clock.Set(now); started {
			continue
		}
		if _, err := server.Start(context.Background(), config); err != nil {
			return err
		}
	}
	return nil
}

// killable is a server in a process of its own, whose clock stands still until the test sets it.
type killable struct {
	servertest.Clients
	t       *testing.T
	args    []string
	now     time.Time
	process *binarytest.Process
	clock   io.Writer
}

func startKillable(t *testing.T) *killable {
	address := freeport.Address()
	k := &killable{t: t, now: testclock.New().Now(), args: []string{serveArgument, address, t.TempDir(), servertest.Database(t)}}
	k.Clients = servertest.Connect(t, address)
	k.start()
	return k
}

func (k *killable) start() {
	k.t.Helper()
	cmd := exec.Command(os.Args[0], k.args...)
	var err error
	if k.clock, err = cmd.StdinPipe(); err != nil {
		k.t.Fatal(err)
	}
	k.process = binarytest.Launch(k.t, cmd)
	k.setClock(k.now)
	k.AwaitReady()
}

// setClock does not wait for what follows, so that a kill can fall in the middle of it.
func (k *killable) setClock(now time.Time) {
	k.t.Helper()
	k.now = now
	if _, err := fmt.Fprintln(k.clock, now.Format(time.RFC3339)); err != nil {
		k.t.Fatal(err)
	}
}

func (k *killable) killAndStart() {
	k.t.Helper()
	k.process.Kill()
	k.start()
}
