package rpc

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/cespare/xxhash/v2"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/peer"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
	"google.golang.org/protobuf/types/descriptorpb"

	"github.com/otys-online/otys/services/internal/refusal"
)

const (
	// callTimeout bounds a call that has no deadline of its own.
	callTimeout = time.Minute
	maxAttempts = 3
)

// replicas is a connection to all copies of a service in other processes.
//
// gRPC's own balancers notice a frozen process after ten seconds at best, and play must resume within two.
type replicas struct {
	service string
	node    *Node
	// credential signs the probes.
	credential string

	all atomic.Pointer[[]*replica]
	// resolved closes once the names have been looked up for the first time.
	resolved chan struct{}
	stop     context.CancelFunc
	running  sync.WaitGroup
}

func (r *replicas) Invoke(ctx context.Context, method string, request, reply any, options ...grpc.CallOption) error {
	if _, ok := ctx.Deadline(); !ok {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, callTimeout)
		defer cancel()
	}
	return r.try(ctx, routeKey(request), func(conn *grpc.ClientConn) (bool, error) {
		var reached peer.Peer
		err := conn.Invoke(ctx, method, request, reply, append(slices.Clip(options), grpc.Peer(&reached))...)
		return err != nil && (reached.Addr == nil || status.Code(err) == codes.Unimplemented || repeatable(method)), err
	})
}

func (r *replicas) NewStream(ctx context.Context, desc *grpc.StreamDesc, method string, options ...grpc.CallOption) (grpc.ClientStream, error) {
	key := ""
	for _, option := range options {
		if route, ok := option.(routeOption); ok {
			key = route.key
		}
	}
	var stream grpc.ClientStream
	err := r.try(ctx, key, func(conn *grpc.ClientConn) (_ bool, err error) {
		stream, err = conn.NewStream(ctx, desc, method, options...)
		return true, err
	})
	if err != nil {
		return nil, err
	}
	return replicaStream{ClientStream: stream, ctx: ctx, service: r.service}, nil
}

// try makes an attempt on the best replica, and on the next while the link fails and the attempt may be repeated.
func (r *replicas) try(ctx context.Context, key string, attempt func(*grpc.ClientConn) (mayRepeat bool, err error)) error {
	select {
	case <-r.resolved:
	case <-ctx.Done():
		return status.FromContextError(ctx.Err()).Err()
	}
	var tried []*replica
	for range maxAttempts {
		chosen := choose(*r.all.Load(), key, tried)
		if chosen == nil {
			break
		}
		mayRepeat, err := attempt(chosen.conn.Load())
		if !linkFailed(ctx, err) {
			return err
		}
		if !mayRepeat {
			break
		}
		tried = append(tried, chosen)
	}
	return refusal.ServiceUnavailable(r.service)
}

// choose picks among the healthiest replicas by rendezvous hashing, so that all callers send one key to the same
// replica, and a replica's loss moves only its own keys. Without a key it picks at random.
func choose(all []*replica, key string, except []*replica) *replica {
	seed := rand.Uint64()
	if key != "" {
		seed = xxhash.Sum64String(key)
	}
	var best *replica
	var bestCondition int32
	var bestWeight uint64
	for _, candidate := range all {
		if slices.Contains(except, candidate) {
			continue
		}
		condition, weight := candidate.condition.Load(), rand.NewPCG(seed, candidate.hash).Uint64()
		if best == nil || condition > bestCondition || condition == bestCondition && weight > bestWeight {
			best, bestCondition, bestWeight = candidate, condition, weight
		}
	}
	return best
}

// routeKey keeps a match on one replica, for the sake of its cache.
func routeKey(request any) string {
	if about, ok := request.(interface{ GetMatchId() string }); ok {
		return about.GetMatchId()
	}
	return ""
}

// routeOption gives a stream its routeKey, since its request is sent only after the replica is chosen.
type routeOption struct {
	grpc.EmptyCallOption
	key string
}

// linkFailed tells an error of the link, or of how it is set up, from a service's own answer.
func linkFailed(ctx context.Context, err error) bool {
	if err == nil || ctx.Err() != nil {
		return false
	}
	switch status.Code(err) {
	case codes.Unavailable, codes.Canceled:
		return refusal.Reason(err) == ""
	case codes.Unimplemented:
		// gRPC says this when the address now belongs to another service, which the next probe will find too.
		return strings.HasPrefix(status.Convert(err).Message(), "unknown service")
	case codes.Unauthenticated:
		// Passed on, this would tell a player that their token is bad.
		return refusal.Reason(err) == refusal.Reason(refusal.ServiceCredentialRequired())
	default:
		return false
	}
}

// repeatable reports whether a method's contract allows a second attempt after an unknown outcome.
func repeatable(path string) bool {
	name := strings.ReplaceAll(strings.TrimPrefix(path, "/"), "/", ".")
	method, err := protoregistry.GlobalFiles.FindDescriptorByName(protoreflect.FullName(name))
	if err != nil {
		return false
	}
	options, _ := method.Options().(*descriptorpb.MethodOptions)
	return options.GetIdempotencyLevel() != descriptorpb.MethodOptions_IDEMPOTENCY_UNKNOWN
}

// replicaStream reports a broken link as a refusal that names no address.
type replicaStream struct {
	grpc.ClientStream
	ctx     context.Context
	service string
}

func (s replicaStream) RecvMsg(message any) error {
	err := s.ClientStream.RecvMsg(message)
	if linkFailed(s.ctx, err) {
		return refusal.ServiceUnavailable(s.service)
	}
	return err
}
