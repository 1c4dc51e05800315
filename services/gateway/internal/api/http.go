package api

import (
	"context"
	"errors"
	"mime"
	"net/http"
	"net/netip"
	"strings"

	"connectrpc.com/connect"
	"connectrpc.com/vanguard"
	"google.golang.org/grpc"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/services/gateway/internal/calls"
	"github.com/otys-online/otys/services/gateway/internal/throttle"
	"github.com/otys-online/otys/services/internal/refusal"
)

// maxReplyBytes replaces vanguard's own bound of 4 GiB on what it buffers.
const maxReplyBytes = 32 << 20

// HTTP answers Connect and gRPC-Web, through vanguard and a gRPC server of its own.
type HTTP struct {
	router     *calls.Router
	limits     *throttle.Limits
	server     *grpc.Server
	transcoder *vanguard.Transcoder
	errors     *connect.ErrorWriter
}

// NewHTTP returns the handler for the paths of the API.
func NewHTTP(config Config) (*HTTP, error) {
	server := newServer(config)
	var services []*vanguard.Service
	for name := range server.GetServiceInfo() {
		services = append(services, vanguard.NewService(name, server,
			vanguard.WithTargetProtocols(vanguard.ProtocolGRPC),
			vanguard.WithTargetCodecs(vanguard.CodecProto, vanguard.CodecJSON),
			vanguard.WithMaxMessageBufferBytes(maxReplyBytes)))
	}
	transcoder, err := vanguard.NewTranscoder(services)
	return &HTTP{router: config.Router, limits: config.Limits, server: server, transcoder: transcoder, errors: connect.NewErrorWriter()}, err
}

// Serve answers one call from a throttle.Network. Secure says whether it came by HTTPS.
func (h *HTTP) Serve(w http.ResponseWriter, r *http.Request, from netip.Addr, secure bool) {
	w.Header().Set("Cache-Control", "no-store")
	acceptPlainJSON(r)
	if err := h.check(r); err != nil {
		h.Refuse(w, r, err)
		return
	}
	if err := h.receive(w, r, from); err != nil {
		w.Header().Set("Connection", "close")
		h.Refuse(w, r, err)
		return
	}
	if FromPage(r) {
		r = r.WithContext(context.WithValue(r.Context(), pageKey{}, PageOf(r, secure)))
	}
	h.transcoder.ServeHTTP(w, r)
}

// FromPage reports whether a call says that our own page makes it.
func FromPage(r *http.Request) bool { return r.Header.Get(pageHeader) != "" }

// Stop ends the calls in progress and waits for their handlers.
func (h *HTTP) Stop() { h.server.Stop() }

// acceptPlainJSON spares curl the headers that Connect asks for. Without -H, curl calls any body a form.
func acceptPlainJSON(r *http.Request) {
	mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	if mediaType == "" || mediaType == "application/x-www-form-urlencoded" || mediaType == "text/plain" {
		mediaType = "application/json"
	}
	r.Header.Set("Content-Type", mediaType)
	if isUnary(mediaType) {
		r.Header.Set("Connect-Protocol-Version", "1")
	}
}

func isUnary(mediaType string) bool {
	return mediaType == "application/json" || mediaType == "application/proto"
}

// check refuses what vanguard would answer without a reason.
func (h *HTTP) check(r *http.Request) error {
	method := h.router.Methods[r.URL.Path]
	mediaType := r.Header.Get("Content-Type")
	unary := isUnary(mediaType)
	streaming := strings.HasPrefix(mediaType, "application/connect+")
	switch {
	case method == nil:
		return refusal.UnknownMethod(r.URL.Path)
	case r.Method != http.MethodPost:
		return refusal.MalformedRequest("a call must be a POST")
	case r.ContentLength > calls.MaxRequestBytes+envelopeBytes:
		return refusal.RequestTooLarge(calls.MaxRequestBytes)
	case unary && method.Descriptor.IsStreamingServer():
		return refusal.MalformedRequest("this method is a stream; use gRPC, application/connect+json or the WebSocket at /streams")
	case streaming && !method.Descriptor.IsStreamingServer():
		return refusal.MalformedRequest("this method is no stream; send application/json")
	case !unary && !streaming && !strings.HasPrefix(mediaType, "application/grpc-web"):
		return refusal.MalformedRequest("the Content-Type must be application/json, or another of Connect or gRPC-Web")
	}
	return nil
}

// Refuse writes a refusal in the request's protocol.
func (h *HTTP) Refuse(w http.ResponseWriter, r *http.Request, refusal error) {
	_ = h.errors.Write(w, r, connectError(refusal)) // It fails only if the client has gone.
}

func connectError(refusal error) *connect.Error {
	told := status.Convert(refusal).Proto()
	converted := connect.NewError(connect.Code(told.GetCode()), errors.New(told.GetMessage()))
	for _, packed := range told.GetDetails() {
		if detail, err := connect.NewErrorDetail(packed); err == nil {
			converted.AddDetail(detail)
		}
	}
	return converted
}
