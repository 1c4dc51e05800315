package api

import (
	"encoding/base64"
	"errors"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/otys-online/otys/services/gateway/internal/calls"
	"github.com/otys-online/otys/services/gateway/internal/query"
	"github.com/otys-online/otys/services/internal/refusal"
)

// connectParameters are those of a GET in Connect's protocol, which has the whole request in "message".
var connectParameters = []string{"message", "encoding", "base64", "compression", "connect"}

func (h *HTTP) serveGet(w http.ResponseWriter, r *http.Request, method *calls.Method, from netip.Addr) {
	request, err := h.requestInURL(r, method, from)
	if err != nil {
		h.Refuse(w, r, err)
		return
	}
	h.servePlain(w, r, method, from, request)
}

func (h *HTTP) requestInURL(r *http.Request, method *calls.Method, from netip.Addr) (plainRequest, error) {
	if r.ContentLength != 0 {
		return plainRequest{}, refusal.MalformedRequest("a GET has its request in the URL; send a body with POST")
	}
	parameters, err := url.ParseQuery(r.URL.RawQuery)
	if err != nil {
		return plainRequest{}, refusal.MalformedRequest(err.Error())
	}
	if parameters.Has("compression") {
		// Unpacking counts as a call, as it does for a body.
		release, err := h.limits.Call(from)
		if err != nil {
			return plainRequest{}, err
		}
		defer release()
	}
	if slices.ContainsFunc(connectParameters, parameters.Has) {
		return connectRequest(parameters, method)
	}
	text, err := query.ToJSON(parameters, method.Descriptor.Input())
	if err != nil {
		return plainRequest{}, refusal.MalformedRequest(err.Error())
	}
	return plainRequest{data: text, json: true}, nil
}

func connectRequest(parameters url.Values, method *calls.Method) (request plainRequest, err error) {
	for name := range parameters {
		// Connect has a server pass over parameters that it does not know, but a field here would go unnoticed.
		if _, err := query.ToJSON(url.Values{name: {""}}, method.Descriptor.Input()); err == nil {
			return request, refusal.MalformedRequest("give either its fields or a message, not both")
		}
	}
	switch encoding := parameters.Get("encoding"); {
	case encoding == "" || encoding == "json":
		request.json = true
	case encoding != "proto" || method.Descriptor.IsStreamingServer():
		return request, refusal.MalformedRequest("the encoding must be json, or proto for a call that is no stream")
	}
	var message io.Reader = strings.NewReader(parameters.Get("message"))
	if parameters.Get("base64") == "1" {
		message = base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(strings.TrimRight(parameters.Get("message"), "=")))
	}
	request.data, err = readBody(nil, io.NopCloser(message), parameters.Get("compression"))
	if errors.As(err, new(*http.MaxBytesError)) {
		return request, refusal.RequestTooLarge(calls.MaxRequestBytes)
	} else if err != nil {
		return request, refusal.MalformedRequest("its message is not in the URL-safe base64 or the gzip that it claims")
	}
	return request, nil
}
