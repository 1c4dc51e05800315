package share

import (
	"bytes"
	"context"
	"fmt"
	"html"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/otys-online/otys/services/gateway/internal/site"
)

// PicturePath is the file of the bundle that every preview shows.
const PicturePath = "/preview.png"

// plainTitle is the element of index.html whose place a preview takes.
const plainTitle = "<title>Otys</title>"

// programMarks are what a program adds to a User-Agent that begins like a browser's.
var programMarks = []string{"bot", "compatible;", "http", "preview", "externalhit", "crawler", "spider"}

// card is what a link's preview says.
type card struct{ title, description string }

// WithPreviews serves the files. A program that asks for a page gets it with a preview of what that address shows.
// A person's browser gets the same bytes for every address, and waits for no service.
func (s *Server) WithPreviews(files *site.Files) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !files.IsPage(r.URL.Path) {
			files.ServeHTTP(w, r)
			return
		}
		w.Header().Add("Vary", "User-Agent, Sec-Fetch-Mode")
		page, err := files.Page()
		if err != nil || isBrowser(r) || s.strain.High() {
			files.ServeHTTP(w, r)
			return
		}
		w.Header().Add("Vary", "Accept-Language")
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Header().Set("Cache-Control", "private, no-cache")                     // It may name the players of a private game.
		_, _ = w.Write(bytes.Replace(page, []byte(plainTitle), s.preview(r), 1)) // It fails only if the client has gone.
	})
}

// isBrowser needs Sec-Fetch-Mode, since some chat programs borrow a browser's whole User-Agent. Browsers send it only by
// HTTPS and to loopback. Elsewhere they get the tags too, which does no harm.
func isBrowser(r *http.Request) bool {
	lower := strings.ToLower(r.UserAgent())
	return r.Header.Get("Sec-Fetch-Mode") != "" && strings.HasPrefix(lower, "mozilla/") &&
		!slices.ContainsFunc(programMarks, func(mark string) bool { return strings.Contains(lower, mark) })
}

// preview returns the elements for the page's head.
func (s *Server) preview(r *http.Request) []byte {
	ctx, cancel := context.WithTimeout(r.Context(), lookUpTimeout)
	defer cancel()
	l := chooseLanguage(r.URL.Query().Get("lang"), r.Header.Get("Accept-Language"))
	siteName, _ := s.siteName(ctx)
	shown, err := s.cardOf(ctx, l, r.URL)
	title := facts(shown.title, siteName)
	// What is secret looks the same as what does not exist.
	if err != nil || shown.title == "" {
		title, shown = siteName, card{siteName, l.say(text{
			"Play the board game Otys with friends or bots. No sign-up needed.",
			"Speel het bordspel Otys met vrienden of bots. Aanmelden hoeft niet.",
		})}
	}

	head := fmt.Appendf(nil, "<title>%s</title>", html.EscapeString(title))
	add := func(attribute, name, content string) {
		head = fmt.Appendf(head, "\n    <meta %s=\"%s\" content=\"%s\" />", attribute, name, html.EscapeString(content))
	}
	add("property", "og:type", "website")
	add("property", "og:site_name", siteName)
	add("property", "og:title", shown.title)
	add("property", "og:description", shown.description)
	add("property", "og:locale", l.say(text{"en_GB", "nl_NL"}))
	// Anybody can send any Host header, so only the operator's word makes an address absolute.
	if s.publicURL != "" {
		add("property", "og:url", s.publicURL+(&url.URL{Path: r.URL.Path, RawQuery: r.URL.RawQuery}).RequestURI())
	}
	add("property", "og:image", s.publicURL+PicturePath)
	add("property", "og:image:type", "image/png")
	add("property", "og:image:width", "1200")
	add("property", "og:image:height", "630")
	add("property", "og:image:alt", l.say(text{"A colony above the sea, with divers below it", "Een kolonie boven zee, met duikers eronder"}))
	add("name", "twitter:card", "summary_large_image")
	return head
}

// cardOf returns no title for an address that has no card of its own.
func (s *Server) cardOf(ctx context.Context, l lang, address *url.URL) (card, error) {
	page, id, _ := strings.Cut(strings.Trim(address.Path, "/"), "/")
	if id == "" {
		switch page {
		case "leaderboards":
			return s.leaderboardCard(ctx, l, address.Query())
		case "daily":
			return s.dailyCard(ctx, l, address.Query().Get("day"))
		case "puzzles":
			return puzzlesCard(l), nil
		}
		return card{}, nil
	}
	switch page {
	case "table":
		return s.tableCard(ctx, l, id)
	case "match", "replay", "review":
		return s.matchCard(ctx, l, id)
	case "player":
		return s.profileCard(ctx, l, id)
	case "tournament":
		return s.tournamentCard(ctx, l, id)
	case "league":
		return s.leagueCard(ctx, l, id)
	case "puzzle":
		return s.puzzleCard(ctx, l, id)
	}
	return card{}, nil
}
