package rpc

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/cespare/xxhash/v2"
	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
)

const (
	// probePause and probeTimeout together are how long a frozen replica holds up its matches.
	probePause   = 250 * time.Millisecond
	probeTimeout = 750 * time.Millisecond
	// maxSilentProbes ends the calls to a silent replica even when there is no other to take them.
	maxSilentProbes = 8
)

var reconnecting = grpc.ConnectParams{
	Backoff:           backoff.Config{BaseDelay: 50 * time.Millisecond, Multiplier: 1.6, Jitter: 0.2, MaxDelay: 500 * time.Millisecond},
	MinConnectTimeout: 5 * time.Second,
}

// The conditions of a replica, the worst first.
const (
	silent int32 = iota - 1
	notReady
	ready
)

// replica is one process of a service.
type replica struct {
	address   string
	hash      uint64
	conn      atomic.Pointer[grpc.ClientConn]
	condition atomic.Int32
	heard     atomic.Pointer[time.Time]
	retire    context.CancelFunc
}

// add connects to an address, and probes it until it is retired. host is the name on its certificate.
func (r *replicas) add(ctx context.Context, host, address string) (*replica, error) {
	options := append(r.node.dialOptions(r.node.config.ClientTLS), grpc.WithAuthority(host), grpc.WithConnectParams(reconnecting))
	dial := func() (*grpc.ClientConn, error) { return grpc.NewClient("passthrough:///"+address, options...) }
	conn, err := dial()
	if err != nil {
		return nil, err
	}
	added := &replica{address: address, hash: xxhash.Sum64String(address)}
	added.conn.Store(conn)
	added.heard.Store(new(time.Time))
	ctx, added.retire = context.WithCancel(ctx)
	r.running.Go(func() {
		r.monitor(ctx, added, dial)
		added.conn.Load().Close()
	})
	return added, nil
}

func (r *replicas) monitor(ctx context.Context, target *replica, dial func() (*grpc.ClientConn, error)) {
	log := r.node.config.Log.With("service", r.service, "address", target.address)
	for timeouts, first := 0, true; first || pause(ctx, probePause); first = false {
		began := time.Now()
		condition, err := r.probe(ctx, target)
		if ctx.Err() != nil {
			return
		}
		if was := target.condition.Swap(condition); condition == silent && was != silent {
			log.Warn("a replica does not answer", "error", status.Convert(err).Message())
		} else if condition != silent && was == silent {
			log.Info("a replica answers")
		}
		if status.Code(err) != codes.DeadlineExceeded {
			timeouts = 0
			continue
		}
		// Closing the connection fails the calls that hang on it. Another replica's answer in the meantime shows
		// both that they have somewhere to go, and that the delay was not in this process.
		if timeouts++; timeouts%maxSilentProbes == 0 || timeouts <= 2 && r.anyHeardSince(began.Add(probeTimeout/3)) {
			if fresh, err := dial(); err == nil {
				target.conn.Swap(fresh).Close()
			}
		}
	}
}

func (r *replicas) probe(ctx context.Context, target *replica) (condition int32, err error) {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	conn := signedConn{next: target.conn.Load(), credential: r.credential}
	var header metadata.MD
	reply, err := grpc_health_v1.NewHealthClient(conn).Check(ctx, r.node.probeRequest(), grpc.Header(&header))
	if err != nil {
		return silent, err
	}
	// Another service may have been given the address of a replica that has gone. The first release names none.
	if runs := header[servicesKey]; len(runs) > 0 && !slices.Contains(runs, r.service) {
		return silent, fmt.Errorf("the process there runs %s", strings.Join(runs, ", "))
	}
	target.heard.Store(new(time.Now()))
	if reply.GetStatus() != grpc_health_v1.HealthCheckResponse_SERVING {
		return notReady, nil
	}
	return ready, nil
}

func (r *replicas) anyHeardSince(moment time.Time) bool {
	return slices.ContainsFunc(*r.all.Load(), func(other *replica) bool { return other.heard.Load().After(moment) })
}
