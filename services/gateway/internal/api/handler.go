package api

import (
	"context"
	"net"
	"strings"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/peer"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/services/gateway/internal/calls"
	"github.com/otys-online/otys/services/gateway/internal/port"
	"github.com/otys-online/otys/services/gateway/internal/refuse"
)

// maxTokenBytes is far above the tokens that the lobby makes, and leaves room for an operator's own.
const maxTokenBytes = 512

// handler serves one method, to native gRPC and to what vanguard has made of an HTTP request.
type handler struct {
	config *Config
	method *calls.Method
}

// exchange is one call and its client.
type exchange struct {
	call calls.Call
	json bool
	// page is set for a call of our own page.
	page *Page
	// stalled cuts the connection when it fires. gRPC has no other way out of a read or a write that hangs.
	stalled *time.Timer
	timeout time.Duration
	peer    net.Addr
}

func (h handler) unary(_ any, ctx context.Context, receive func(any) error, _ grpc.UnaryServerInterceptor) (any, error) { //nolint:revive // gRPC fixes the order.
	x, err := h.begin(ctx, receive)
	if err != nil {
		return nil, err
	}
	reply, err := h.config.Router.Unary(ctx, x.call)
	if x.page != nil {
		if cookie := x.page.cookieAfter(h.method, reply, err); cookie != nil {
			_ = grpc.SetHeader(ctx, metadata.Pairs("set-cookie", cookie.String())) // It fails only if the client has gone.
		}
	}
	if err != nil {
		return nil, err
	}
	return x.encodable(reply), nil
}

func (h handler) stream(_ any, stream grpc.ServerStream) error {
	x, err := h.begin(stream.Context(), stream.RecvMsg)
	if err != nil {
		return err
	}
	return h.config.Router.Stream(stream.Context(), x.call, streamSink{x, stream})
}

func (h handler) begin(ctx context.Context, receive func(any) error) (*exchange, error) {
	client, _ := peer.FromContext(ctx)
	x := &exchange{timeout: h.config.ClientTimeout, peer: client.Addr, call: calls.Call{Method: h.method}}
	x.call.Read = func(request proto.Message) error {
		arriving := incoming{request: request, json: x.json}
		defer x.expectProgress().Stop()
		if err := receive(&arriving); err != nil {
			return err
		}
		return arriving.err
	}
	var forwardedFor []string
	if len(h.config.Proxies) > 0 {
		forwardedFor = metadata.ValueFromIncomingContext(ctx, "x-forwarded-for")
	}
	x.call.From = h.config.Proxies.Client(port.IP(client.Addr), forwardedFor)
	contentType := metadata.ValueFromIncomingContext(ctx, "content-type")
	x.json = len(contentType) > 0 && strings.HasPrefix(contentType[0], "application/grpc+json")
	x.page, _ = ctx.Value(pageKey{}).(*Page)
	x.call.Readable = x.json || x.page != nil

	authorization := metadata.ValueFromIncomingContext(ctx, "authorization")
	if x.page != nil && len(authorization) == 0 {
		x.call.Token, x.call.FromCookie = x.page.Token, true
		return x, nil
	}
	var err error
	x.call.Token, err = BearerToken(authorization)
	return x, err
}

// expectProgress starts the time within which the client must do its part.
func (x *exchange) expectProgress() *time.Timer {
	if x.stalled == nil {
		x.stalled = time.AfterFunc(x.timeout, func() { port.Disconnect(x.peer) })
	} else {
		x.stalled.Reset(x.timeout)
	}
	return x.stalled
}

func (x *exchange) encodable(reply proto.Message) any {
	if x.json {
		return jsonReply{reply}
	}
	return reply
}

type streamSink struct {
	exchange *exchange
	stream   grpc.ServerStream
}

func (s streamSink) Open() error { return s.stream.SendHeader(nil) }

func (s streamSink) Send(message proto.Message) error {
	defer s.exchange.expectProgress().Stop()
	return s.stream.SendMsg(s.exchange.encodable(message))
}

// BearerToken reads the values of an Authorization header. No header means no token.
func BearerToken(authorization []string) (string, error) {
	if len(authorization) == 0 {
		return "", nil
	}
	scheme, token, _ := strings.Cut(strings.TrimSpace(authorization[0]), " ")
	token = strings.TrimSpace(token)
	if len(authorization) > 1 || !strings.EqualFold(scheme, "Bearer") || !couldBeToken(token) {
		return "", refuse.ErrBadAuthorization
	}
	return token, nil
}

func couldBeToken(text string) bool {
	return text != "" && len(text) <= maxTokenBytes && !strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' })
}
