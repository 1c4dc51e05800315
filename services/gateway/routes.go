package gateway

import (
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"

	"github.com/otys-online/otys/services/gateway/internal/api"
	"github.com/otys-online/otys/services/gateway/internal/calls"
	"github.com/otys-online/otys/services/gateway/internal/site"
	"github.com/otys-online/otys/services/gateway/internal/socket"
	"github.com/otys-online/otys/services/gateway/internal/throttle"
	"github.com/otys-online/otys/services/internal/refusal"
)

// routes answers everything but the connections of gRPC's own clients.
type routes struct {
	config  Config
	wiring  Wiring
	limits  *throttle.Limits
	api     *api.HTTP
	sockets socket.Server
	pages   *http.ServeMux
	// openSockets counts the WebSockets, which http.Server does not wait for when it stops.
	openSockets sync.WaitGroup
}

func (h *routes) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	proxies := throttle.Proxies(h.config.TrustedProxies)
	from := proxies.Client(peer.Addr().Unmap(), r.Header.Values("X-Forwarded-For"))
	secure := h.wiring.TLS != nil || proxies.Secure(peer.Addr().Unmap(), r.Header.Get("X-Forwarded-Proto"))
	site.SetSecurityHeaders(w.Header(), r, secure)

	isCall, isSocket := strings.HasPrefix(r.URL.Path, "/otys."), r.URL.Path == "/streams"
	if r.ProtoMajor == 1 && !isSocket && !proxies.Trusts(peer.Addr().Unmap()) && isPageLoading(r, isCall) {
		w.Header().Set("Connection", "close")
	}
	switch {
	case (isCall && !h.api.OpenToOtherSites(r) || isSocket) && !h.fromOwnPage(r):
		h.api.Refuse(w, r, refusal.CrossSite())
	case isCall:
		h.api.Serve(w, r, from, secure)
	case r.ProtoMajor == 2 && strings.HasPrefix(r.URL.Path, api.StandardServicesPath) && h.fromOwnPage(r):
		h.api.ServeStandard(w, r)
	case isSocket:
		h.serveSocket(w, r, from, secure)
	case r.Method == http.MethodPost && strings.HasPrefix(r.URL.Path, api.UnsubscribePath):
		h.api.Unsubscribe(w, r, from)
	case r.URL.Path == api.ResultsPath:
		h.api.Results(w, r, from)
	case r.URL.Path == "/healthz" || r.URL.Path == "/readyz":
		h.wiring.Probes.ServeHTTP(w, r)
	default:
		release, err := h.limits.Call(from)
		if err != nil {
			h.api.Refuse(w, r, err)
			return
		}
		// A slow download holds only its connection.
		release()
		h.pages.ServeHTTP(w, r.WithContext(calls.WithVisitor(r.Context(), from)))
	}
}

// isPageLoading reports whether a request is one with which a browser opens the page. After those the page needs only
// its socket, but the browser would keep their connections for minutes.
func isPageLoading(r *http.Request, isCall bool) bool {
	if isCall {
		return api.FromPage(r) && r.Header.Get("Content-Type") == "application/proto"
	}
	return strings.HasPrefix(r.UserAgent(), "Mozilla/")
}

func (h *routes) serveSocket(w http.ResponseWriter, r *http.Request, from netip.Addr, secure bool) {
	// A socket counts as a stream, which bounds the idle ones of a client behind a proxy too.
	release, err := h.limits.Stream(from, "")
	if err != nil {
		h.api.Refuse(w, r, err)
		return
	}
	template := calls.Call{From: from, Token: api.PageOf(r, secure).Token, FromCookie: true}
	// A browser cannot open a WebSocket without its cookies, and an embed must not use them.
	if r.URL.Query().Has("anonymous") {
		template.Token = ""
	}
	if authorization := r.Header.Values("Authorization"); len(authorization) > 0 {
		if template.Token, err = api.BearerToken(authorization); err != nil {
			release()
			h.api.Refuse(w, r, err)
			return
		}
		template.FromCookie = false
	}
	h.openSockets.Add(1)
	h.sockets.Start(w, r, template, func() {
		release()
		h.openSockets.Done()
	})
}

// fromOwnPage is false only for a browser that acts for another site. Other programs send no Origin.
func (h *routes) fromOwnPage(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	if origin == "" || strings.EqualFold(origin, h.config.PublicURL) {
		return true
	}
	parsed, err := url.Parse(origin)
	return err == nil && parsed.Host != "" && strings.EqualFold(parsed.Host, r.Host)
}
