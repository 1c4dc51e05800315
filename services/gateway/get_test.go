package gateway_test

import (
	"encoding/base64"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/descriptorpb"

	"github.com/otys-online/otys/internal/testkit/servertest"
	"github.com/otys-online/otys/services/internal/rpc"
)

func TestARequestInAURL(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	const lobby = "/otys.lobby.v1."
	packed := func(text string) string {
		return "?connect=v1&encoding=json&base64=1&compression=gzip&message=" + base64.URLEncoding.EncodeToString([]byte(gzipped(text)))
	}
	for _, c := range []struct{ path, sameAs string }{
		{getLeaderboard + "?players=3&includeProvisional=true", `{"players": 3, "includeProvisional": true}`},
		{getLeaderboard + "?players=3&include_provisional=1", `{"players": 3, "includeProvisional": true}`},
		{lobby + "AccountService/GetAccounts?ids=house-easy&ids=house-hard", `{"ids": ["house-easy", "house-hard"]}`},
		{lobby + "TableService/PreviewTable?table.players=2&table.bots=easy", `{"table": {"players": 2, "bots": ["easy"]}}`},
		{lobby + "AccountService/FindAccount?message=" + url.QueryEscape(`{"name": "easy"}`), `{"name": "easy"}`},
		{lobby + "AccountService/FindAccount" + packed(`{"name": "easy"}`) + "&unknown=1", `{"name": "easy"}`},
	} {
		path, _, _ := strings.Cut(c.path, "?")
		if got, want := get(t, s.URL+c.path, nil), post(t, s.URL+path, c.sameAs, nil); got.status != 200 || got.body != want.body {
			t.Errorf("%s gave %d %.200s, want %.200s", c.path, got.status, got.body, want.body)
		}
	}
	for path, cause := range map[string]string{
		getLeaderboard + "?player=2":                    `"player" is unknown; GetLeaderboardRequest has`,
		getLeaderboard + "?players.x=2":                 "is unknown",
		getLeaderboard + "?players=two":                 "players",
		getLeaderboard + "?includeProvisional=yes":      "includeProvisional",
		getLeaderboard + "?players=2&players=3":         "twice",
		getLeaderboard + "?pageSize=2&page_size=3":      "twice",
		getLeaderboard + "?players=%zz":                 "escape",
		getLeaderboard + "?pageToken=%ff":               "UTF-8",
		getLeaderboard + "?players=2&message={}":        "not both",
		getLeaderboard + "?encoding=xml":                "encoding",
		getLeaderboard + "?base64=1&message=*":          "base64",
		getLeaderboard + "?compression=gzip&message={}": "gzip",
		lobby + "TableService/PreviewTable?table=2":     "needs a dot",
		createGuest: "POST",
	} {
		got := get(t, s.URL+path, nil)
		if got.want(t, 400, "MALFORMED_REQUEST"); !strings.Contains(got.field("message").(string), cause) {
			t.Errorf("%s gave %s, which lacks %q", path, got.body, cause)
		}
	}
	send(t, http.MethodGet, s.URL+getLeaderboard, strings.NewReader(`{"players": 3}`), nil).want(t, 400, "MALFORMED_REQUEST")
	get(t, s.URL+getLeaderboard+packed(strings.Repeat(" ", 1<<20)), nil).want(t, 429, "REQUEST_TOO_LARGE")
}

func TestASharedCacheGetsOnlyWhatIsListedForAll(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	player := s.Guest("")
	match, signedIn := s.StartMatch(player, s.Guest("")), headers{"Authorization": "Bearer " + player.Token}
	for _, c := range []struct {
		path string
		with headers
		want string
	}{
		{getLeaderboard, nil, "public, max-age=10"},
		{getLeaderboard, signedIn, "private, no-store"},
		{getMatch + "?matchId=" + match.ID, nil, "private, no-cache"},
		{getMatch + "?matchId=" + match.ID, signedIn, "private, no-store"},
		{getMatch + "?matchId=unknown", nil, "no-store"},
		{getLeaderboard + "?players=9", nil, "no-store"},
	} {
		got := get(t, s.URL+c.path, c.with)
		if got.header.Get("Cache-Control") != c.want || got.status == 200 && got.header.Get("Vary") != "Authorization" {
			t.Errorf("%s with %v gave %v, want %s", c.path, c.with, got.header, c.want)
		}
	}

	address := s.URL + getMatch + "?matchId=" + match.ID
	known := headers{"If-None-Match": get(t, address, nil).header.Get("ETag")}
	if got := get(t, address, known); got.status != http.StatusNotModified || got.header.Get("Access-Control-Allow-Origin") != "*" {
		t.Errorf("an unchanged match gave %d %v", got.status, got.header)
	}
	match.Move()
	if got := get(t, address, known); got.field("view", "seq") != 1.0 {
		t.Errorf("a changed match gave %d", got.status)
	}

	_, page := signInAsPage(t, s.URL)
	if got := get(t, s.URL+getSession, page); got.status != 200 || got.field("account") != nil || len(got.cookies) > 0 {
		t.Errorf("a GET took notice of the cookie: %s %v", got.body, got.cookies)
	}
}

func TestAnotherSiteReadsOnlyAsNobody(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	_, page := signInAsPage(t, s.URL)
	const origin = "https://other.example"
	visitor := headers{"Origin": origin, "Cookie": page["Cookie"]}
	for _, got := range []answer{
		get(t, s.URL+getSession, visitor), post(t, s.URL+getSession, `{}`, visitor), get(t, s.URL+watchTurns, visitor),
		send(t, http.MethodOptions, s.URL+getSession, nil, visitor), get(t, s.URL+"/openapi.json", visitor), get(t, s.URL+"/api/results", visitor),
		get(t, s.URL+getSession+"Misspelt", visitor),
		// A shared cache gives this reply to other sites too.
		get(t, s.URL+getLeaderboard, page),
	} {
		allowed := strings.ToLower(got.header.Get("Access-Control-Allow-Headers"))
		if got.header.Get("Access-Control-Allow-Origin") != "*" || got.header.Get("Access-Control-Allow-Credentials") != "" ||
			strings.Contains(allowed, "otys-page") || strings.Contains(allowed, "authorization") || got.field("account") != nil || len(got.cookies) > 0 {
			t.Errorf("got %d %v %.200s", got.status, got.header, got.body)
		}
	}
	post(t, s.URL+createGuest, `{}`, visitor).want(t, 403, "CROSS_SITE")
	post(t, s.URL+getSession, `{}`, headers{"Origin": origin, "Cookie": page["Cookie"], "Otys-Page": "1"}).want(t, 403, "CROSS_SITE")
	get(t, s.URL+getSession, headers{"Origin": origin, "Authorization": "Bearer " + s.Guest("").Token}).want(t, 403, "CROSS_SITE")
}

// unmarkedReads are named as if they only read, and lack the mark for a reason.
var unmarkedReads = map[protoreflect.Name]string{
	"GetFriendLink":       "makes the link",
	"GetTicket":           "keeps the ticket alive",
	"WatchTicket":         "keeps the ticket alive",
	"WatchTurns":          "connects a worker",
	"WatchChallenges":     "has a bot asked before it is seated",
	"FindOwnPuzzles":      "stores the puzzles",
	"WatchAccountChanges": "was released without it, and a stream needs none for GET",
}

func TestEveryPublicReadIsMarkedAndFitsInAURL(t *testing.T) {
	reading := regexp.MustCompile(`^(Get|List|Watch|Find|Search|Preview|Export|Inspect|Describe|Count|Analyse|Replay)([A-Z]|$)`)
	eachMethod(func(method protoreflect.MethodDescriptor) {
		if rpc.IsInternal(string(method.Parent().FullName())) {
			return
		}
		options, _ := method.Options().(*descriptorpb.MethodOptions)
		marked := options.GetIdempotencyLevel() == descriptorpb.MethodOptions_NO_SIDE_EFFECTS
		if !marked && reading.MatchString(string(method.Name())) && unmarkedReads[method.Name()] == "" {
			t.Errorf("%s needs idempotency_level = NO_SIDE_EFFECTS, or a reason in unmarkedReads", method.FullName())
		}
		for _, name := range []protoreflect.Name{"message", "encoding", "base64", "compression", "connect"} {
			if (marked || method.IsStreamingServer()) && method.Input().Fields().ByName(name) != nil {
				t.Errorf("%s has the field %s, which in a URL is Connect's", method.FullName(), name)
			}
		}
		if method.IsStreamingServer() && method.Output().Fields().ByName("error") != nil {
			t.Errorf("a line of %s could be taken for its error", method.FullName())
		}
	})
}
