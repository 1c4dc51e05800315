package gateway_test

import (
	"net/http"
	"net/netip"
	"strings"
	"testing"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

// signInAsPage makes a guest as the page does, and returns its id and the headers of the page's later calls.
func signInAsPage(t *testing.T, url string) (string, headers) {
	t.Helper()
	got := post(t, url+createGuest, `{}`, headers{"Otys-Page": "1", "Origin": url})
	if len(got.cookies) != 1 {
		t.Fatalf("got the cookies %v with %s", got.cookies, got.body)
	}
	return got.field("account", "id").(string), headers{"Otys-Page": "1", "Origin": url, "Cookie": got.cookies[0].Name + "=" + got.cookies[0].Value}
}

func TestThePageGetsItsTokenOnlyAsACookie(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	for _, contentType := range []string{"application/json", "application/proto"} {
		got := post(t, s.URL+createGuest, ``, headers{"Otys-Page": "1", "Content-Type": contentType})
		cookie := got.cookies[0]
		if !cookie.HttpOnly || cookie.SameSite != http.SameSiteStrictMode || cookie.Secure || strings.Contains(got.body, cookie.Value) {
			t.Errorf("%s: the cookie is %v and the body %q", contentType, cookie, got.body)
		}
	}
	if got := post(t, s.URL+createGuest, `{}`, nil); len(got.cookies) > 0 || got.field("token") == "" {
		t.Errorf("curl got the cookies %v and %s", got.cookies, got.body)
	}
}

func TestTheCookieSignsInUntilItIsCleared(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	id, page := signInAsPage(t, s.URL)
	if got := post(t, s.URL+getSession, `{}`, page); got.field("account", "id") != id || len(got.cookies) != 1 || got.cookies[0].MaxAge <= 0 {
		t.Errorf("the session is %s, with the cookies %v", got.body, got.cookies)
	}
	if got := post(t, s.URL+signOut, `{}`, page); len(got.cookies) != 1 || got.cookies[0].MaxAge >= 0 {
		t.Errorf("signing out left the cookies %v", got.cookies)
	}
	if got := post(t, s.URL+getSession, `{}`, page); got.status != 200 || got.field("account") != nil {
		t.Errorf("a dead cookie gave %d %s", got.status, got.body)
	}

	id, page = signInAsPage(t, s.URL)
	must(s.Admin.SetBanned(s.Operator(), &lobbyv1.SetBannedRequest{Account: id, Banned: true, Hours: 1}))
	if got := post(t, s.URL+getSession, `{}`, page); got.status != 200 || got.field("account") != nil || len(got.cookies) != 0 {
		t.Errorf("a ban for a time gave %d %s, with the cookies %v", got.status, got.body, got.cookies)
	}
	must(s.Admin.SetBanned(s.Operator(), &lobbyv1.SetBannedRequest{Account: id, Banned: true}))
	got := post(t, s.URL+getSession, `{}`, page)
	if got.want(t, 403, "ACCOUNT_BANNED"); len(got.cookies) != 1 || got.cookies[0].MaxAge >= 0 {
		t.Errorf("a ban left the cookies %v", got.cookies)
	}
}

func TestAnotherSiteCannotActForAPlayer(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	id, page := signInAsPage(t, s.URL)

	// A form can send the cookie, but not the page's header.
	post(t, s.URL+signOut, `{}`, headers{"Cookie": page["Cookie"], "Content-Type": "text/plain"}).want(t, 401, "SIGN_IN_REQUIRED")
	for _, origin := range []string{"https://other.example", "null", "http://127.0.0.1:1", s.URL + ".other.example"} {
		foreign := headers{"Cookie": page["Cookie"], "Otys-Page": "1", "Origin": origin}
		post(t, s.URL+signOut, `{}`, foreign).want(t, 403, "CROSS_SITE")
		foreign["Connection"], foreign["Upgrade"] = "Upgrade", "websocket"
		get(t, s.URL+"/streams", foreign).want(t, 403, "CROSS_SITE")
		preflight := send(t, http.MethodOptions, s.URL+signOut, nil, headers{"Origin": origin, "Access-Control-Request-Headers": "otys-page"})
		if preflight.status < 400 || preflight.header.Get("Access-Control-Allow-Origin") != "" {
			t.Errorf("the preflight of %s was granted", origin)
		}
	}
	if got := post(t, s.URL+getSession, `{}`, page); got.field("account", "id") != id {
		t.Errorf("the player is no longer signed in: %s", got.body)
	}
}

func TestOnlyATrustedProxyMakesTheCookieSecure(t *testing.T) {
	t.Parallel()
	for proxy, secure := range map[string]bool{"127.0.0.1/32": true, "10.0.0.0/8": false} {
		s := servertest.Start(t, func(c *servertest.Config) { c.Gateway.TrustedProxies = []netip.Prefix{netip.MustParsePrefix(proxy)} })
		cookie := post(t, s.URL+createGuest, `{}`, headers{"Otys-Page": "1", "X-Forwarded-Proto": "https"}).cookies[0]
		if cookie.Secure != secure || strings.HasPrefix(cookie.Name, "__Host-") != secure {
			t.Errorf("with the proxy %s the cookie is %v", proxy, cookie)
		}
	}
}

func TestThePageAndWhatItAsks(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	home := get(t, s.URL+"/", browser)
	policy := home.header.Get("Content-Security-Policy")
	if home.status != 200 || !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("the home page is %d with the policy %q", home.status, policy)
	}
	if get(t, s.URL+"/match/abc", browser).body != home.body {
		t.Error("a match's address does not give the page")
	}
	if got := get(t, s.URL+"/qr.svg?text=%3Cscript%3E", nil); got.header.Get("Content-Type") != "image/svg+xml" || strings.Contains(got.body, "script") {
		t.Errorf("the QR code is %.200s", got.body)
	}
	if got := get(t, s.URL+"/qr.svg?text="+strings.Repeat("a", 513), nil); got.status != 400 {
		t.Errorf("an overlong QR code gave %d", got.status)
	}

	if got := get(t, s.URL+"/site.json", nil); got.field("loopbackOnly") != true || got.field("publicUrl") != "" {
		t.Errorf("on loopback: %s", got.body)
	}
	s.Config.Gateway.PublicURL = "https://otys.example"
	s.Restart()
	if got := get(t, s.URL+"/site.json", nil); got.field("loopbackOnly") != false || got.field("publicUrl") != "https://otys.example" {
		t.Errorf("with a public URL: %s", got.body)
	}
	post(t, s.URL+getSession, `{}`, headers{"Origin": "https://otys.example"}).want(t, 200, "")
}
