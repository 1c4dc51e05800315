//go:build cluster

package cluster

import (
	"context"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/otys-online/otys/internal/testkit/binarytest"
	"github.com/otys-online/otys/internal/testkit/localcluster"
	"github.com/otys-online/otys/internal/testkit/servertest"
)

const startTimeout = 2 * time.Minute

// cluster is a local cluster that lasts as long as a test.
type cluster struct {
	*localcluster.Cluster
	t testing.TB
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// prepare returns a cluster that does not run yet, and rates the games of guests.
func prepare(t testing.TB, options localcluster.Options) cluster {
	t.Helper()
	options.Binary = binarytest.Path(t)
	options.Env = append(options.Env, "OTYS_NO_RATE_LIMITS=true", "OTYS_GUEST_WEIGHT=1")
	prepared, err := localcluster.New(options)
	check(t, err)
	t.Cleanup(func() {
		defer prepared.Close()
		for _, process := range prepared.Processes() {
			if log, _ := os.ReadFile(process.Log); strings.Contains(string(log), "panic: ") {
				t.Errorf("%s panicked:\n%s", process.Name, log)
			}
		}
		for _, process := range prepared.Processes() {
			if t.Failed() {
				t.Logf("%s wrote:\n%s", process.Name, process.Tail())
			}
		}
	})
	return cluster{prepared, t}
}

func start(t testing.TB, options localcluster.Options) cluster {
	t.Helper()
	c := prepare(t, options)
	ctx, cancel := context.WithTimeout(t.Context(), startTimeout)
	defer cancel()
	check(t, c.Start(ctx))
	return c
}

// launch starts processes together, and waits until they serve.
func (c cluster) launch(processes ...*localcluster.Process) {
	c.t.Helper()
	for _, process := range processes {
		check(c.t, process.Start())
	}
	c.await(processes...)
}

func (c cluster) await(processes ...*localcluster.Process) {
	c.t.Helper()
	ctx, cancel := context.WithTimeout(c.t.Context(), startTimeout)
	defer cancel()
	for _, process := range processes {
		check(c.t, process.AwaitReady(ctx))
	}
}

func kill(processes ...*localcluster.Process) {
	for _, process := range processes {
		process.Stop(syscall.SIGKILL)
	}
}

func (c cluster) gatewayAddresses() []string {
	var addresses []string
	for _, gateway := range c.Services["gateway"] {
		addresses = append(addresses, gateway.Address)
	}
	return addresses
}

// through returns clients of one gateway that repeat nothing.
func (c cluster) through(gateway int) servertest.Clients {
	return servertest.Connect(c.t, c.gatewayAddresses()[gateway])
}

// in returns the cluster for use in a subtest.
func (c cluster) in(t testing.TB) cluster { return cluster{c.Cluster, t} }
