package rpc

import (
	"context"
	"crypto/subtle"
	"encoding/json"
	"fmt"
	"log/slog"
	"runtime/debug"
	"strings"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
)

// guard is the interceptor of every handler: it authenticates the caller, and hides a failure's detail from them.
type guard struct {
	credentials map[string]string // by service
	log         *slog.Logger
}

func newGuard(secret string, log *slog.Logger) *guard {
	g := &guard{credentials: map[string]string{}, log: log}
	for _, service := range []string{identity.Rules, identity.Lobby, identity.Scoring, identity.Bots, identity.Notify, identity.Practice, identity.Gateway} {
		g.credentials[service] = credentialOf(secret, service)
	}
	return g
}

func (g *guard) unary(ctx context.Context, request any, info *grpc.UnaryServerInfo, handle grpc.UnaryHandler) (_ any, err error) {
	defer g.conclude(ctx, info.FullMethod, &err)
	caller, err := g.identify(ctx)
	if err != nil {
		return nil, err
	}
	return handle(identity.With(ctx, caller), request)
}

func (g *guard) streamsUntil(draining context.Context) grpc.StreamServerInterceptor {
	return func(handler any, stream grpc.ServerStream, info *grpc.StreamServerInfo, handle grpc.StreamHandler) (err error) {
		defer g.conclude(stream.Context(), info.FullMethod, &err)
		caller, err := g.identify(stream.Context())
		if err != nil {
			return err
		}
		ctx, cancel := context.WithCancel(identity.With(stream.Context(), caller))
		defer cancel()
		defer context.AfterFunc(draining, cancel)()
		err = handle(handler, streamWithContext{stream, ctx})
		if draining.Err() != nil {
			return refusal.ShuttingDown()
		}
		return err
	}
}

type streamWithContext struct {
	grpc.ServerStream
	ctx context.Context
}

func (s streamWithContext) Context() context.Context { return s.ctx }

func (g *guard) identify(ctx context.Context) (identity.Caller, error) {
	presented := metadata.ValueFromIncomingContext(ctx, credentialKey)
	if len(presented) != 1 {
		return identity.Caller{}, refusal.ServiceCredentialRequired()
	}
	service, _, _ := strings.Cut(presented[0], " ")
	expected, known := g.credentials[service]
	if !known || subtle.ConstantTimeCompare([]byte(presented[0]), []byte(expected)) != 1 {
		return identity.Caller{}, refusal.ServiceCredentialRequired()
	}
	forwarded := metadata.ValueFromIncomingContext(ctx, callerKey)
	if len(forwarded) == 0 {
		return identity.Caller{Service: service}, nil
	}
	var caller identity.Caller
	if service != identity.Gateway || json.Unmarshal([]byte(forwarded[0]), &caller) != nil || caller.Service != "" {
		return identity.Caller{}, refusal.ForwardingNotAllowed()
	}
	return caller, nil
}

// conclude is deferred by each call. It turns a panic or an unexpected error into a refusal and a line in the log.
func (g *guard) conclude(ctx context.Context, method string, err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
	}
	if *err == nil {
		return
	}
	told, unexpected := translate(*err)
	if code := status.Code(told); ctx.Err() == nil && (code == codes.DeadlineExceeded || code == codes.Canceled) {
		// The caller still waits, so one of our own time limits ended this, and clients repeat only after UNAVAILABLE.
		told, unexpected = refusal.ServiceUnavailable(serviceOf(method)), true
	}
	if unexpected && ctx.Err() == nil {
		g.log.ErrorContext(ctx, "a call failed", "method", method, "error", *err)
	}
	*err = told
}

// serviceOf finds "rules" in "/otys.rules.v1.MatchService/Play".
func serviceOf(method string) string {
	service, _, _ := strings.Cut(strings.TrimPrefix(method, "/otys."), ".")
	return service
}
