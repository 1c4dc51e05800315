package api

import (
	"context"
	"strings"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/services/gateway/internal/calls"
	"github.com/otys-online/otys/services/internal/refusal"
)

// maxTokenBytes is far above the tokens that the lobby makes, and leaves room for an operator's own.
const maxTokenBytes = 512

// handler serves one method, to native gRPC and to what vanguard has made of an HTTP request.
type handler struct {
	config *Config
	method *calls.Method
}

//nolint:revive // gRPC fixes the order of the parameters.
func (h *handler) unary(_ any, ctx context.Context, receive func(any) error, _ grpc.UnaryServerInterceptor) (any, error) {
	x := h.config.newExchange(ctx)
	call, err := h.describe(ctx, x, receive)
	if err != nil {
		return nil, err
	}
	var leaving outgoing
	err = h.config.Router.Unary(ctx, call, func(reply proto.Message) (_ int, err error) {
		h.updateCookie(ctx, reply, nil)
		leaving, err = x.encode(reply)
		return len(*leaving.buffer), err
	})
	if err != nil {
		h.updateCookie(ctx, nil, err)
		return nil, err
	}
	return leaving, nil
}

func (h *handler) updateCookie(ctx context.Context, reply proto.Message, err error) {
	if page := pageIn(ctx); page != nil {
		if cookie := page.cookieAfter(h.method, reply, err); cookie != nil {
			_ = grpc.SetHeader(ctx, metadata.Pairs("set-cookie", cookie.String())) // It fails only if the client has gone.
		}
	}
}

func (h *handler) stream(_ any, stream grpc.ServerStream) error {
	x := h.config.newExchange(stream.Context())
	call, err := h.describe(stream.Context(), x, stream.RecvMsg)
	if err != nil {
		return err
	}
	return h.config.Router.Stream(stream.Context(), call, streamSink{x, stream})
}

func (h *handler) describe(ctx context.Context, x *exchange, receive func(any) error) (call calls.Call, err error) {
	page := pageIn(ctx)
	call = calls.Call{
		Method:   h.method,
		From:     x.from,
		Readable: x.json || page != nil,
		JSON:     x.json,
		Read:     func(decode func([]byte) error) error { return x.read(receive, decode) },
	}
	if authorization := metadata.ValueFromIncomingContext(ctx, "authorization"); len(authorization) > 0 {
		call.Token, err = BearerToken(authorization)
	} else if page != nil {
		call.Token, call.FromCookie = page.Token, true
	}
	return call, err
}

type streamSink struct {
	exchange *exchange
	stream   grpc.ServerStream
}

func (s streamSink) Open() error { return s.stream.SendHeader(nil) }
func (s streamSink) Send(message *calls.Encoded) error {
	leaving, err := s.exchange.copyOf(message)
	if err != nil {
		return err
	}
	return s.exchange.send(s.stream, leaving)
}

// BearerToken reads the values of an Authorization header, of which there is at least one.
func BearerToken(authorization []string) (string, error) {
	scheme, token, _ := strings.Cut(strings.TrimSpace(authorization[0]), " ")
	token = strings.TrimSpace(token)
	if len(authorization) > 1 || !strings.EqualFold(scheme, "Bearer") || !couldBeToken(token) {
		return "", refusal.BadAuthorization()
	}
	return token, nil
}

func couldBeToken(text string) bool {
	return text != "" && len(text) <= maxTokenBytes && !strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' })
}
