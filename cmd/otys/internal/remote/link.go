package remote

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"unicode"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/localserver"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
)

const maxSiteBytes = 4 << 10

var (
	linkPattern = regexp.MustCompile(`(?i)((?:https?://)?[\w.:\[\]-]*)(?:/embed)?/(?:table|match|replay|review|tournament)/([a-z0-9-]+)`)
	idPattern   = regexp.MustCompile(`^[a-z0-9-]+$`)
)

// Locate reads the id of a table, a match or a tournament, or a link to its page. A link also names the
// server, unless --server does.
func (s *Server) Locate(pasted string) (id string, err error) {
	server, id := parseLink(pasted)
	if id == "" {
		return "", usage.Errorf("%.80q is neither an id nor a link such as http://192.168.1.5:8080/table/ID", pasted)
	}
	if server != "" && !s.flags.Changed("server") {
		s.Address = server
		if localserver.CanonicalURL(server) == localserver.CanonicalURL(localserver.Address()) {
			s.Address = ""
		}
	}
	return id, nil
}

// IsLoopback reports whether a link works on this machine alone.
func IsLoopback(link string) bool {
	return strings.HasPrefix(link, "http://127.0.0.1:") || strings.HasPrefix(link, "http://localhost:")
}

// PublicURL is the address to put in a link for others. A server that is reached over loopback may know a better one.
func (s *Session) PublicURL(ctx context.Context) string {
	if !IsLoopback(s.URL()) {
		return s.URL()
	}
	ctx, cancel := context.WithTimeout(ctx, pingTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, s.URL()+"/site.json", nil)
	if err != nil {
		return s.URL()
	}
	reply, err := http.DefaultClient.Do(request)
	if err != nil {
		return s.URL()
	}
	defer reply.Body.Close()
	var site struct{ PublicURL string }
	if err := json.NewDecoder(io.LimitReader(reply.Body, maxSiteBytes)).Decode(&site); err != nil {
		return s.URL()
	}
	return cmp.Or(printable.Line(strings.TrimSuffix(site.PublicURL, "/")), s.URL())
}

// parseLink forgives what mail and chat programs do: words and punctuation around a link, a line break
// or invisible marks in it, other letter case, and a redirection that wraps it.
func parseLink(pasted string) (server, id string) {
	text := strings.Map(func(r rune) rune {
		if r == '\r' || r == '\n' || unicode.Is(unicode.Cf, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, pasted)
	if unwrapped, err := url.PathUnescape(text); err == nil {
		text = unwrapped
	}
	if found := linkPattern.FindStringSubmatch(text); found != nil {
		return found[1], found[2]
	}
	id = strings.TrimFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if !idPattern.MatchString(id) {
		return "", ""
	}
	return "", id
}
