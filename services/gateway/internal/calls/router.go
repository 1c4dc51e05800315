// Package calls is the one way from outside to a service, whichever protocol a call came by: it applies the
// limits, finds out who is calling, and forwards.
package calls

import (
	"context"
	"errors"
	"net/netip"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/internal/housebot"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/gateway/internal/throttle"
	"github.com/otys-online/otys/services/gateway/internal/tokens"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/rpc"
)

// Call is one call or stream from outside. Only its token says who is calling.
type Call struct {
	Method *Method
	// From is the client's throttle.Network.
	From netip.Addr
	// Token is empty for somebody who is not signed in.
	Token string
	// FromCookie says that the token came from the page's cookie. The page cannot remove that, so an
	// invalid one counts as none.
	FromCookie bool
	// Readable asks for a call's reply in its proper type. Otherwise it may only be fit to encode as protobuf.
	Readable bool
	// JSON says that the request is JSON, and that a stream's messages will be unless they have a Format.
	JSON bool
	// Format is how a stream's messages will be written, if as neither protobuf nor the API's JSON.
	Format *Format
	// Read passes the request's bytes to decode. It is called only once the call is admitted.
	Read func(decode func(data []byte) error) error
}

// Router forwards calls.
type Router struct {
	// Methods has every public method by its path.
	Methods map[string]*Method

	node    *rpc.Node
	tokens  *tokens.Cache
	limits  *throttle.Limits
	strain  *throttle.Strain
	metrics *metrics
	streams *openStreams
	shared  sharedMessages
}

// NewRouter finds the public methods. When draining ends, so do all streams, with UNAVAILABLE.
func NewRouter(draining context.Context, node *rpc.Node, tokens *tokens.Cache, limits *throttle.Limits, strain *throttle.Strain) (*Router, error) {
	methods, err := publicMethods(node, limits)
	if err != nil {
		return nil, err
	}
	metrics, err := newMetrics(methods, limits, strain)
	streams := &openStreams{all: map[*stream]struct{}{}}
	context.AfterFunc(draining, streams.endAll)
	return &Router{
		Methods: methods, node: node, tokens: tokens, limits: limits, strain: strain, metrics: metrics, streams: streams, shared: sharedMessages{large: newLargeJSON()},
	}, err
}

// Unary forwards a call, and gives its reply to encode, which returns the size. Encoding is often most of a call's
// work, so it counts as part of the call. It must not wait for the client.
func (r *Router) Unary(ctx context.Context, call Call, encode func(reply proto.Message) (int, error)) (err error) {
	defer r.metrics.record(ctx, call.Method, time.Now(), &err)
	release, err := r.limits.Call(call.From)
	if err != nil {
		return err
	}
	defer release()
	request, err := r.read(&call)
	if err != nil {
		return err
	}
	var caller identity.Caller
	if call.Token != "" {
		caller, err = r.tokens.Resolve(ctx, call.Token)
	}
	if ctx, err = r.admit(ctx, call, caller, err); err != nil {
		return err
	}
	endSlot, err := r.schedule(ctx, &call, caller)
	if err != nil {
		return err
	}
	defer endSlot()
	reply, err := call.Method.forwarder.Call(ctx, request, call.Method.newReply(call.Readable))
	if err != nil {
		return err
	}
	if call.Method.changesAccess {
		r.invalidateTokens(call.Method, caller, reply)
	}
	if health, ok := reply.(*lobbyv1.GetHealthResponse); ok {
		r.completeHealth(health)
	}
	size, err := encode(reply)
	if call.Method.priority != move {
		r.limits.Charge(call.From, size)
	}
	return err
}

func (r *Router) read(call *Call) (proto.Message, error) {
	request := call.Method.NewRequest()
	return request, call.Read(func(data []byte) error {
		// A stream holds its request, and the buffers that it came in, for as long as it is open.
		if len(data) > throttle.SmallRequestBytes && call.Method.Descriptor.IsStreamingServer() {
			return refusal.RequestTooLarge(throttle.SmallRequestBytes)
		}
		if err := r.limits.Upload(call.From, len(data)); err != nil {
			return err
		}
		if call.JSON {
			return decodeJSON(data, request)
		}
		return decodeProto(data, request)
	})
}

// admit returns the context that tells the service who is calling, given the outcome of resolving the token.
func (r *Router) admit(ctx context.Context, call Call, caller identity.Caller, tokenErr error) (context.Context, error) {
	switch code := status.Code(tokenErr); {
	case tokenErr == nil, call.FromCookie && code == codes.Unauthenticated:
	case call.FromCookie && refusal.IsSuspension(tokenErr):
		// The cookie stays, since it is a guest's only way back once the ban has ended.
	case code == codes.PermissionDenied:
		return ctx, bannedError{tokenErr}
	default:
		return ctx, tokenErr
	}
	caller.Address = call.From.String()
	if housebot.IsAdded(caller.AccountID) { // Its workers play for everybody, so only each one's address is limited.
		return identity.With(ctx, caller), nil
	}
	return identity.With(ctx, caller), r.limits.AccountCall(caller.AccountID)
}

// invalidateTokens makes a change count for the very next call here. Other gateways hear of it a moment later.
func (r *Router) invalidateTokens(method *Method, caller identity.Caller, reply proto.Message) {
	if caller.Moderator && method.Descriptor.Parent().Name() == "OperatorService" {
		r.tokens.Invalidate(tokens.Everybody)
	} else if caller.AccountID != "" {
		r.tokens.Invalidate(caller.AccountID)
	}
	if recovered, ok := reply.(*lobbyv1.RecoverResponse); ok {
		r.tokens.Invalidate(recovered.GetAccount().GetId())
	}
}

// bannedError is the lobby's refusal of a token whose account is banned.
type bannedError struct{ error }

func (e bannedError) GRPCStatus() *status.Status { return status.Convert(e.error) }

// Banned reports whether a call failed because its token's account is banned.
func Banned(err error) bool {
	return errors.As(err, new(bannedError))
}
