package api

import (
	"bytes"
	"context"
	"errors"
	"io"
	"mime"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"connectrpc.com/connect"
	"connectrpc.com/vanguard"
	"google.golang.org/grpc"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/services/gateway/internal/calls"
	"github.com/otys-online/otys/services/gateway/internal/throttle"
	"github.com/otys-online/otys/services/internal/refusal"
)

const (
	// StandardServicesPath begins the paths of gRPC's health checks and reflection.
	StandardServicesPath = "/grpc."
	// maxReplyBytes replaces vanguard's own bound of 4 GiB on what it buffers.
	maxReplyBytes = 32 << 20

	jsonType  = "application/json"
	protoType = "application/proto"
)

// HTTP answers the calls that net/http receives: GETs and lines itself, the rest through vanguard and a gRPC server of its own.
type HTTP struct {
	router     *calls.Router
	limits     *throttle.Limits
	server     *grpc.Server
	transcoder *vanguard.Transcoder
	errors     *connect.ErrorWriter
	// longestSilence is how long a stream of lines may send nothing.
	longestSilence time.Duration
}

// NewHTTP returns the handler for the paths of the API.
func NewHTTP(config Config) (*HTTP, error) {
	server := newServer(config)
	var services []*vanguard.Service
	for name := range server.GetServiceInfo() {
		options := []vanguard.ServiceOption{vanguard.WithTargetCodecs(vanguard.CodecProto, vanguard.CodecJSON), vanguard.WithMaxMessageBufferBytes(maxReplyBytes)}
		if strings.HasPrefix("/"+name, StandardServicesPath) {
			// These read no JSON, and their requests do not pass HTTP.receive.
			options = []vanguard.ServiceOption{
				vanguard.WithTargetCodecs(vanguard.CodecProto), vanguard.WithNoTargetCompression(), vanguard.WithMaxMessageBufferBytes(calls.MaxRequestBytes),
			}
		}
		services = append(services, vanguard.NewService(name, server, append(options, vanguard.WithTargetProtocols(vanguard.ProtocolGRPC))...))
	}
	transcoder, err := vanguard.NewTranscoder(services)
	return &HTTP{
		router: config.Router, limits: config.Limits, server: server, transcoder: transcoder, errors: connect.NewErrorWriter(),
		longestSilence: config.ClientTimeout * 3 / 4,
	}, err
}

// Serve answers one call from a throttle.Network. Secure says whether it came by HTTPS.
func (h *HTTP) Serve(w http.ResponseWriter, r *http.Request, from netip.Addr, secure bool) {
	w.Header().Set("Cache-Control", "no-store")
	if h.OpenToOtherSites(r) && applyCORS(w, r) {
		return
	}
	acceptPlainJSON(r)
	method := h.router.Methods[r.URL.Path]
	if err := check(r, method); err != nil {
		h.Refuse(w, r, err)
		return
	}
	if r.Method != http.MethodPost {
		h.serveGet(w, r, method, from)
		return
	}
	body, err := h.receive(w, r, from)
	if err != nil {
		if r.ProtoMajor == 1 {
			w.Header().Set("Connection", "close")
		}
		h.Refuse(w, r, err)
		return
	}
	if method.Descriptor.IsStreamingServer() && r.Header.Get("Content-Type") == jsonType {
		h.servePlain(w, r, method, from, plainRequest{data: body, json: true})
		return
	}
	r.Header.Del("Content-Encoding")
	r.Body, r.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
	if FromPage(r) {
		r = r.WithContext(context.WithValue(r.Context(), pageKey{}, PageOf(r, secure)))
	}
	h.transcoder.ServeHTTP(w, r)
}

// ServeStandard answers a call under StandardServicesPath.
func (h *HTTP) ServeStandard(w http.ResponseWriter, r *http.Request) {
	// gRPC reads a body as fast as it comes, whether or not the handler keeps up.
	r.Body = http.MaxBytesReader(w, r.Body, streamWindowBytes)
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
		mediaType = jsonType
	}
	r.Header.Set("Content-Type", mediaType)
	if isUnary(mediaType) {
		r.Header.Set("Connect-Protocol-Version", "1")
	}
}

func isUnary(mediaType string) bool {
	return mediaType == jsonType || mediaType == protoType
}

// check refuses what vanguard would answer without a reason. The method is nil if there is none at the path.
func check(r *http.Request, method *calls.Method) error {
	if method == nil {
		return refusal.UnknownMethod(r.URL.Path)
	}
	mediaType, isStream := r.Header.Get("Content-Type"), method.Descriptor.IsStreamingServer()
	enveloped := strings.HasPrefix(mediaType, "application/connect+")
	switch {
	case r.Method != http.MethodPost && !method.Reads:
		return refusal.MalformedRequest("this call changes something, so it must be a POST")
	case r.Method == http.MethodGet, r.Method == http.MethodHead && !isStream:
		return nil
	case r.Method != http.MethodPost:
		return refusal.MalformedRequest("this call must be a GET or a POST")
	case r.ContentLength > calls.MaxRequestBytes+envelopeBytes:
		return refusal.RequestTooLarge(calls.MaxRequestBytes)
	case mediaType == protoType && isStream:
		return refusal.MalformedRequest("this method is a stream; send application/connect+proto, or application/json for lines")
	case enveloped && !isStream:
		return refusal.MalformedRequest("this method is no stream; send application/json")
	case isUnary(mediaType), enveloped, strings.HasPrefix(mediaType, "application/grpc-web"):
		return nil
	case mediaType != "application/grpc" && !strings.HasPrefix(mediaType, "application/grpc+"):
		return refusal.MalformedRequest("the Content-Type must be application/json, or another of Connect, gRPC or gRPC-Web")
	case r.ProtoMajor != 2:
		return refusal.MalformedRequest("gRPC needs HTTP/2; over HTTP/1.1, use Connect or gRPC-Web")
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
