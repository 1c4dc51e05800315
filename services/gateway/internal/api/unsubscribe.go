package api

import (
	"io"
	"net/http"
	"net/netip"
	"strings"

	"google.golang.org/protobuf/proto"

	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	"github.com/otys-online/otys/services/gateway/internal/calls"
	"github.com/otys-online/otys/services/internal/refusal"
)

// UnsubscribePath is followed by an address's code. A GET there is the page, which asks first.
const UnsubscribePath = "/unsubscribe/"

// Unsubscribe answers the POST of a mail program's own button (RFC 8058). Only the code in its path says for whom.
func (h *HTTP) Unsubscribe(w http.ResponseWriter, r *http.Request, from netip.Addr) {
	w.Header().Set("Cache-Control", "no-store")
	r.Body = http.MaxBytesReader(w, r.Body, smallBodyBytes)
	request, err := proto.Marshal(&notifyv1.UnsubscribeRequest{Code: strings.TrimPrefix(r.URL.Path, UnsubscribePath)})
	if err != nil || r.PostFormValue("List-Unsubscribe") != "One-Click" {
		h.Refuse(w, r, refusal.MalformedRequest("send the form List-Unsubscribe=One-Click to the link from the e-mail"))
		return
	}
	if err := h.router.Unary(r.Context(), calls.Call{
		Method: h.router.Methods[notifyv1.MailService_Unsubscribe_FullMethodName],
		From:   from,
		Read:   func(decode func([]byte) error) error { return decode(request) },
	}, func(proto.Message) (int, error) { return 0, nil }); err != nil {
		h.Refuse(w, r, err)
		return
	}
	_, _ = io.WriteString(w, "Unsubscribed.\n") // It fails only if the client has gone.
}
