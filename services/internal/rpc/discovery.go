package rpc

import (
	"context"
	"maps"
	"net"
	"slices"
	"time"
)

const (
	lookupPause   = 2 * time.Second
	lookupTimeout = 2 * time.Second
	// retirementGrace lets a replica that has left DNS finish its calls, as it does while it drains.
	retirementGrace = 15 * time.Second
)

// watchReplicas follows the addresses behind a service's list of host:port until close.
func watchReplicas(service, credential string, node *Node) *replicas {
	ctx, stop := context.WithCancel(context.Background())
	r := &replicas{service: service, node: node, credential: credential, resolved: make(chan struct{}), stop: stop}
	r.all.Store(new([]*replica))
	r.running.Go(func() {
		found := map[string]map[string]*replica{} // by name, then by address
		for first := true; first || pause(ctx, lookupPause); first = false {
			var all []*replica
			for _, name := range node.config.Addresses[service] {
				found[name] = r.refresh(ctx, name, found[name], first)
				all = slices.AppendSeq(all, maps.Values(found[name]))
			}
			r.all.Store(&all)
			if first {
				close(r.resolved)
			}
		}
	})
	return r
}

// refresh returns the replicas that a name has now. When the lookup fails, those that it had remain.
func (r *replicas) refresh(ctx context.Context, name string, had map[string]*replica, warn bool) map[string]*replica {
	host, port, _ := net.SplitHostPort(name)
	lookupCtx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	ips, err := r.node.config.lookup(lookupCtx, host)
	if err != nil {
		if warn && ctx.Err() == nil {
			r.node.config.Log.Warn("cannot find the "+r.service+" service yet", "error", err)
		}
		return had
	}
	has := map[string]*replica{}
	for _, ip := range ips {
		address := net.JoinHostPort(ip, port)
		if has[address] == nil {
			has[address] = had[address]
		}
		if has[address] != nil {
			continue
		}
		if has[address], err = r.add(ctx, host, address); err != nil {
			r.node.config.Log.Error("cannot call "+address, "error", err)
			delete(has, address)
		}
	}
	for address, replica := range had {
		if has[address] == nil {
			time.AfterFunc(retirementGrace, replica.retire)
		}
	}
	return has
}

func (c Config) lookup(ctx context.Context, host string) ([]string, error) {
	if c.LookupHost != nil {
		return c.LookupHost(ctx, host)
	}
	return net.DefaultResolver.LookupHost(ctx, host)
}

func (r *replicas) close() {
	r.stop()
	r.running.Wait()
}

// pause waits, and reports whether ctx is still live.
func pause(ctx context.Context, duration time.Duration) bool {
	select {
	case <-time.After(duration):
		return true
	case <-ctx.Done():
		return false
	}
}
