package api

import (
	"compress/gzip"
	"encoding/binary"
	"errors"
	"io"
	"net/http"
	"net/netip"

	"github.com/otys-online/otys/services/gateway/internal/calls"
	"github.com/otys-online/otys/services/internal/refusal"
)

const (
	// envelopeBytes is the frame around a message of a stream or of gRPC-Web: a flag, and the length.
	envelopeBytes = 5
	// smallBodyBytes is the largest body that does not count as a call of its own while it arrives.
	smallBodyBytes = 8 << 10
)

// receive reads the whole body first, because vanguard would blame any trouble with it on the server.
func (h *HTTP) receive(w http.ResponseWriter, r *http.Request, from netip.Addr) ([]byte, error) {
	if err := h.limits.CheckUpload(from, int(r.ContentLength)); err != nil {
		return nil, err
	}
	coding := r.Header.Get("Content-Encoding")
	release, err := h.admitBody(r, from, coding)
	if err != nil {
		return nil, err
	}
	defer release()
	body, err := readBody(w, r.Body, coding)
	switch {
	case errors.As(err, new(*http.MaxBytesError)):
		return nil, refusal.RequestTooLarge(calls.MaxRequestBytes)
	case err != nil:
		return nil, refusal.MalformedRequest("its body stopped short, or is neither plain nor gzip")
	case !isUnary(r.Header.Get("Content-Type")) && !isOneEnvelope(body):
		return nil, refusal.MalformedRequest("its body must be one message, after a zero byte and its length in four bytes")
	}
	return body, nil
}

func (h *HTTP) admitBody(r *http.Request, from netip.Addr, coding string) (release func(), err error) {
	switch {
	case coding != "", r.ContentLength > smallBodyBytes, r.ContentLength < 0 && r.ProtoMajor == 1:
		return h.limits.Call(from)
	// The limit on connections bounds the small bodies of HTTP/1.1, but one of HTTP/2 can wait for a thousand.
	case r.ProtoMajor == 2:
		return h.limits.Arriving(from)
	default:
		return func() {}, nil
	}
}

func readBody(w http.ResponseWriter, body io.ReadCloser, coding string) (_ []byte, err error) {
	const most = calls.MaxRequestBytes + envelopeBytes
	if coding != "" && coding != "identity" {
		if body, err = gzip.NewReader(http.MaxBytesReader(w, body, most)); err != nil {
			return nil, err
		}
	}
	return io.ReadAll(http.MaxBytesReader(w, body, most))
}

func isOneEnvelope(body []byte) bool {
	return len(body) >= envelopeBytes && int(binary.BigEndian.Uint32(body[1:])) == len(body)-envelopeBytes
}
