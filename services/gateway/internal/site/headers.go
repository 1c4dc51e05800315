package site

import (
	"net/http"
	"regexp"
	"strings"
)

const noFrames = "frame-ancestors 'none'"

const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; " +
	"img-src 'self' data: blob:; media-src 'self' data: blob:; font-src 'self'; manifest-src 'self'; worker-src 'self'; " +
	"base-uri 'none'; form-action 'self'; " + noFrames + "; connect-src 'self'"

// plainHost matches the hosts that can stand in a policy without adding to its meaning.
var plainHost = regexp.MustCompile(`^[A-Za-z0-9.-]+(:[0-9]+)?$`)

// SetSecurityHeaders confines what a browser does with the reply. Secure says whether the request came by HTTPS.
func SetSecurityHeaders(header http.Header, r *http.Request, secure bool) {
	policy, socketScheme := contentSecurityPolicy, " ws://"
	if secure {
		socketScheme = " wss://"
		header.Set("Strict-Transport-Security", "max-age=15552000")
		// Browsers complain of this header on plain HTTP.
		header.Set("Cross-Origin-Opener-Policy", "same-origin")
	}
	// Older Safari does not count the page's own WebSocket as 'self'.
	if plainHost.MatchString(r.Host) {
		policy += socketScheme + r.Host
	}
	header.Set("Content-Security-Policy", policy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("Permissions-Policy", "camera=(), microphone=(), geolocation=()")
}

// AllowOtherSites lets any site's page show the reply, which must be the same for everybody.
func AllowOtherSites(header http.Header) {
	header.Set("Cross-Origin-Resource-Policy", "cross-origin")
}

// allowFrames drops the directive, since "*" would still refuse a page that was opened from a file.
func allowFrames(header http.Header) {
	AllowOtherSites(header)
	header.Set("Content-Security-Policy", strings.Replace(header.Get("Content-Security-Policy"), noFrames+"; ", "", 1))
}
