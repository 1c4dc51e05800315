package api

import (
	"bytes"
	"fmt"
	"net/http"
	"net/netip"
	"time"

	"github.com/cespare/xxhash/v2"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/services/gateway/internal/calls"
)

// plainRequest is one without an envelope, from a URL or a body.
type plainRequest struct {
	data []byte
	json bool
}

// servePlain answers a GET, or a POST for lines. Neither reads the cookie, which a link or a form could bring along.
func (h *HTTP) servePlain(w http.ResponseWriter, r *http.Request, method *calls.Method, from netip.Addr, request plainRequest) {
	call := calls.Call{
		Method: method, From: from, JSON: request.json, Readable: request.json,
		Read: func(decode func([]byte) error) error { return decode(request.data) },
	}
	if authorization := r.Header.Values("Authorization"); len(authorization) > 0 {
		var err error
		if call.Token, err = BearerToken(authorization); err != nil {
			h.Refuse(w, r, err)
			return
		}
	}
	if method.Descriptor.IsStreamingServer() {
		h.serveLines(w, r, call)
	} else {
		h.writeCacheable(w, r, call)
	}
}

func (h *HTTP) writeCacheable(w http.ResponseWriter, r *http.Request, call calls.Call) {
	contentType, appendReply := protoType, calls.AppendProto
	if call.JSON {
		contentType, appendReply = jsonType, calls.AppendJSON
	}
	var body []byte
	if err := h.router.Unary(r.Context(), call, func(reply proto.Message) (_ int, err error) {
		body, err = appendReply(nil, reply)
		return len(body), err
	}); err != nil {
		h.Refuse(w, r, err)
		return
	}
	header := w.Header()
	header.Set("Content-Type", contentType)
	header.Set("Cache-Control", cacheControl(call))
	header.Set("Vary", "Authorization")
	header.Set("ETag", fmt.Sprintf(`"%016x"`, xxhash.Sum64(body)))
	// The next part of a reply could be from another one.
	r.Header.Del("Range")
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
}

func cacheControl(call calls.Call) string {
	switch {
	case call.Token != "":
		return "private, no-store"
	case call.Method.SameForAll:
		return "public, max-age=10"
	default:
		return "private, no-cache"
	}
}
