// Package localserver runs a server inside a command, for people who play without having started one.
package localserver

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

// Address is where `otys serve` listens when it has no flags.
func Address() string { return cmp.Or(os.Getenv("OTYS_LISTEN"), server.DefaultListen) }

// CanonicalURL is an address in the form that accounts are saved under.
func CanonicalURL(address string) string {
	c, err := client.New(address, client.Config{})
	if err != nil {
		return "http://" + address
	}
	defer c.Close()
	return c.URL()
}

// Keeper is this command's part in keeping a server up on this machine. The command that holds the lock runs
// the server; the others stand by, so that a game goes on when the terminal that began it is closed.
type Keeper struct {
	// Lock is shared by the commands of one user.
	Lock *flock.Flock
	// Dial connects to a server that answers. An empty address means Address().
	Dial func(ctx context.Context, address string) (*client.Client, error)
	// stop, if set, ends the server or the standing by.
	stop func()
}

// Serves reports whether another command is running the server at an address.
func (k *Keeper) Serves(address string) bool {
	if CanonicalURL(address) != CanonicalURL(k.recordedAddress()) {
		return false
	}
	free, err := k.Lock.TryLock()
	k.Lock.Close()
	return err == nil && !free
}

// Connect connects to this machine's server, and starts one if none answers.
func (k *Keeper) Connect(ctx context.Context) (*client.Client, error) {
	for began := time.Now(); ctx.Err() == nil; time.Sleep(hostPoll) {
		first, err := k.Lock.TryLock()
		if err != nil {
			return nil, err
		}
		if first {
			return k.connectOrHost(ctx)
		}
		other := k.recordedAddress()
		if other == "" && time.Since(began) < hostTimeout {
			continue
		}
		c, err := k.Dial(ctx, other)
		if err == nil {
			k.standBy(other)
		}
		if err == nil || time.Since(began) > hostTimeout {
			return c, err
		}
	}
	return nil, ctx.Err()
}

// Close stops the server if this command runs it, and lets another take over.
func (k *Keeper) Close() {
	if k.stop != nil {
		k.stop()
	}
	k.Lock.Close()
}

func (k *Keeper) connectOrHost(ctx context.Context) (*client.Client, error) {
	// The last host has gone. While this command looks around, no other may take its address for a host's.
	before := k.recordedAddress()
	_ = os.Remove(k.recordPath())
	if c, err := k.Dial(ctx, ""); err == nil {
		// That is a server of its own. Nobody stands by for it, or a restart would find its port taken.
		return c, k.Lock.Unlock()
	}
	running, err := k.host(ctx, firstFree(Address(), before))
	if err != nil {
		return nil, fmt.Errorf("no server answers at %s, and starting one failed: %w\n"+
			"Name a running server with --server, or another data folder with OTYS_DATA", Address(), err)
	}
	k.stop = func() { _ = running.Stop() }
	return k.Dial(ctx, running.Addresses.Public)
}

func (k *Keeper) host(ctx context.Context, address string) (*server.Server, error) {
	running, err := server.Start(ctx, server.Config{Listen: address, DataDir: cmp.Or(os.Getenv("OTYS_DATA"), server.DefaultDataDir())})
	if err != nil {
		return nil, err
	}
	if err := os.WriteFile(k.recordPath(), []byte(running.Addresses.Public), 0o600); err != nil {
		_ = running.Stop()
		return nil, err
	}
	return running, nil
}

// standBy takes over at the same address once the command that hosts has gone.
func (k *Keeper) standBy(address string) {
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	k.stop = func() {
		cancel()
		<-done
	}
	go func() {
		defer close(done)
		if next, _ := k.Lock.TryLockContext(ctx, hostPoll); !next {
			return
		}
		// A failure means that a server of its own came first, and the client finds that by itself.
		defer k.Lock.Close()
		if running, err := k.host(ctx, address); err == nil {
			<-ctx.Done()
			_ = running.Stop()
		}
	}()
}

func (k *Keeper) recordPath() string { return k.Lock.Path() + ".address" }

// recordedAddress is where a command last hosted, or "".
func (k *Keeper) recordedAddress() string {
	address, _ := os.ReadFile(k.recordPath())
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
