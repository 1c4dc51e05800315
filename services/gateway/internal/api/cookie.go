package api

import (
	"context"
	"net"
	"net/http"
	"strconv"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/gateway/internal/calls"
)

const (
	// pageHeader marks a call of our own page. Another site cannot add it without a preflight, which never allows it.
	pageHeader = "Otys-Page"
	// cookieLifetime is the longest that browsers allow. Each visit starts it anew.
	cookieLifetime = 400 * 24 * time.Hour
)

// Page is a request of our own page, whose token is in a cookie that its scripts cannot read.
type Page struct {
	// Token is empty when there is no cookie.
	Token string

	cookieName string
	secure     bool
}

type pageKey struct{}

// pageIn returns nil for a call that is not the page's.
func pageIn(ctx context.Context) *Page {
	page, _ := ctx.Value(pageKey{}).(*Page)
	return page
}

// PageOf reads a request's cookie. The caller must have made sure that it comes from our own page.
func PageOf(r *http.Request, secure bool) *Page {
	page := &Page{cookieName: "otys_token", secure: secure}
	// Cookies ignore ports, and two servers on one host must not sign each other's players out.
	if _, port, err := net.SplitHostPort(r.Host); err == nil {
		if _, err := strconv.ParseUint(port, 10, 16); err == nil {
			page.cookieName += "_" + port
		}
	}
	if secure {
		// With this prefix, browsers take it from no other subdomain.
		page.cookieName = "__Host-" + page.cookieName
	}
	if cookie, err := r.Cookie(page.cookieName); err == nil && couldBeToken(cookie.Value) {
		page.Token = cookie.Value
	}
	return page
}

// cookieAfter returns the cookie to set after a call, if any, and takes a new token out of the reply.
func (p *Page) cookieAfter(method *calls.Method, reply proto.Message, err error) *http.Cookie {
	if calls.Banned(err) {
		return p.cookie("")
	}
	if err != nil || !method.TouchesCookie {
		return nil
	}
	switch reply := reply.(type) {
	case *lobbyv1.SignOutResponse, *lobbyv1.DeleteAccountResponse:
		return p.cookie("")
	case *lobbyv1.GetSessionResponse:
		if reply.GetAccount() != nil && p.Token != "" {
			return p.cookie(p.Token)
		}
	}
	if token := takeToken(reply.ProtoReflect()); token != "" {
		return p.cookie(token)
	}
	return nil
}

func takeToken(reply protoreflect.Message) string {
	field := reply.Descriptor().Fields().ByName("token")
	if field == nil {
		return ""
	}
	defer reply.Clear(field)
	return reply.Get(field).String()
}

// cookie holds a token, or removes the cookie if there is none. SameSite=Strict does no harm, since the page's files are public.
func (p *Page) cookie(token string) *http.Cookie {
	cookie := &http.Cookie{
		Name: p.cookieName, Value: token, Path: "/", MaxAge: int(cookieLifetime.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteStrictMode, Secure: p.secure,
	}
	if token == "" {
		cookie.MaxAge = -1
	}
	return cookie
}
