package remote

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"os"
	"time"

	"github.com/gofrs/flock"

	"github.com/otys-online/otys/pkg/client"
	"github.com/otys-online/otys/services/server"
)

const (
	// hostPoll is how often a command looks whether the one that hosts is ready, or has gone.
	hostPoll = 100 * time.Millisecond
	// hostTimeout is how long a command waits for the server that another command is starting.
	hostTimeout = 30 * time.Second
	anyPort     = "127.0.0.1:0"
)

// localAddress is where `otys serve` listens when it has no flags.
func localAddress() string { return cmp.Or(os.Getenv("OTYS_LISTEN"), server.DefaultListen) }

// canonicalURL is an address in the form that accounts are saved under.
func canonicalURL(address string) string {
	c, err := client.New(address, client.Config{})
	if err != nil {
		return "http://" + address
	}
	defer c.Close()
	return c.URL()
}

// hosting is this command's part in keeping a server up on this machine. The command that holds the lock runs
// the server; the others stand by, so that a game goes on when the terminal that began it is closed.
type hosting struct {
	lock *flock.Flock
	// stop, if set, ends the server or the standing by.
	stop func()
}

// serves reports whether another command is running the server at an address.
func (h *hosting) serves(address string) bool {
	if canonicalURL(address) != canonicalURL(h.recordedAddress()) {
		return false
	}
	free, err := h.lock.TryLock()
	h.lock.Close()
	return err == nil && !free
}

// connect connects to this machine's server, and starts one if none answers.
func (h *hosting) connect(ctx context.Context, config client.Config) (*client.Client, error) {
	for began := time.Now(); ctx.Err() == nil; time.Sleep(hostPoll) {
		first, err := h.lock.TryLock()
		if err != nil {
			return nil, err
		}
		if first {
			return h.connectOrHost(ctx, config)
		}
		other := &Server{Address: h.recordedAddress()}
		if other.Address == "" && time.Since(began) < hostTimeout {
			continue
		}
		c, err := other.Connect(ctx, config)
		if err == nil {
			h.standBy(other.Address)
		}
		if err == nil || time.Since(began) > hostTimeout {
			return c, err
		}
	}
	return nil, ctx.Err()
}

func (h *hosting) end() {
	if h.stop != nil {
		h.stop()
	}
	h.lock.Close()
}

func (h *hosting) connectOrHost(ctx context.Context, config client.Config) (*client.Client, error) {
	// The last host has gone. While this command looks around, no other may take its address for a host's.
	before := h.recordedAddress()
	_ = os.Remove(h.recordPath())
	s := new(Server)
	if c, err := s.Connect(ctx, config); err == nil {
		// That is a server of its own. Nobody stands by for it, or a restart would find its port taken.
		return c, h.lock.Unlock()
	}
	running, err := h.host(ctx, firstFree(localAddress(), before))
	if err != nil {
		return nil, fmt.Errorf("no server answers at %s, and starting one failed: %w\n"+
			"Name a running server with --server, or another data folder with OTYS_DATA", localAddress(), err)
	}
	h.stop = func() { _ = running.Stop() }
	s.Address = running.Addresses.Public
	return s.Connect(ctx, config)
}

func (h *hosting) host(ctx context.Context, address string) (*server.Server, error) {
	running, err := server.Start(ctx, server.Config{Listen: address, DataDir: cmp.Or(os.Getenv("OTYS_DATA"), server.DefaultDataDir())})
	if err != nil {
		return nil, err
	}
	if err := os.WriteFile(h.recordPath(), []byte(running.Addresses.Public), 0o600); err != nil {
		_ = running.Stop()
		return nil, err
	}
	return running, nil
}

// standBy takes over at the same address once the command that hosts has gone.
func (h *hosting) standBy(address string) {
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	h.stop = func() {
		cancel()
		<-done
	}
	go func() {
		defer close(done)
		if next, _ := h.lock.TryLockContext(ctx, hostPoll); !next {
			return
		}
		// A failure means that a server of its own came first, and the client finds that by itself.
		defer h.lock.Close()
		if running, err := h.host(ctx, address); err == nil {
			<-ctx.Done()
			_ = running.Stop()
		}
	}()
}

func (h *hosting) recordPath() string { return h.lock.Path() + ".address" }

// recordedAddress is where a command last hosted, or "".
func (h *hosting) recordedAddress() string {
	address, _ := os.ReadFile(h.recordPath())
	return string(address)
}

// firstFree returns the first address that no other program has taken.
func firstFree(addresses ...string) string {
	for _, address := range addresses {
		if address == "" {
			continue
		}
		if listener, err := net.Listen("tcp", address); err == nil {
			listener.Close()
			return address
		}
	}
	return anyPort
}
