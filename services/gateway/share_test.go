package gateway_test

import (
	"encoding/json"
	"encoding/xml"
	"html"
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	practicev1 "github.com/otys-online/otys/pkg/api/practice/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

const chrome = "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36"

var (
	browser = headers{"User-Agent": chrome, "Sec-Fetch-Mode": "navigate"}
	crawler = headers{"User-Agent": "Mozilla/5.0 (compatible; Discordbot/2.0; +https://discordapp.com)"}

	openGraphTag = regexp.MustCompile(`<meta property="og:([a-z_:]+)" content="([^"<>]*)" />`)
)

const clubName = `Dive & "Co" <b>`

func nameTheSite(s *servertest.Server) {
	must(s.Admin.SetSite(s.Operator(), &lobbyv1.SetSiteRequest{Name: wrapperspb.String(clubName)}))
}

func openGraph(page string) map[string]string {
	tags := map[string]string{}
	for _, tag := range openGraphTag.FindAllStringSubmatch(page, -1) {
		tags[tag[1]] = html.UnescapeString(tag[2])
	}
	return tags
}

func wantMatch(t *testing.T, what, got, pattern string) {
	t.Helper()
	if !regexp.MustCompile("^" + pattern + "$").MatchString(got) {
		t.Errorf("%s says %q, want %q", what, got, pattern)
	}
}

func TestLinkPreviews(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, func(c *servertest.Config) { c.Gateway.PublicURL = "https://otys.example" })
	nameTheSite(s)
	ann, bob := s.Guest("ann"), s.Guest("bob")
	want := func(path, pattern string) {
		t.Helper()
		tags := openGraph(get(t, s.URL+path, crawler).body)
		wantMatch(t, path, tags["title"]+" / "+tags["description"], pattern)
		if tags["site_name"] != clubName || tags["url"] != "https://otys.example"+path || tags["image"] != "https://otys.example/preview.png" {
			t.Errorf("%s has the tags %v", path, tags)
		}
	}
	const general = clubName + " / Play the board game Otys .*"
	for _, path := range []string{"/", "/rules", "/match/gone", "/table/%FF", "/player/me", "/league/gone", "/tournament/gone", "/puzzle/gone", "/leaderboards?players=9"} {
		want(path, general)
	}
	var app map[string]any
	if err := json.Unmarshal([]byte(get(t, s.URL+"/manifest.webmanifest", browser).body), &app); err != nil || app["name"] != clubName || app["short_name"] != clubName {
		t.Errorf("the installed app is %v: %v", app, err)
	}

	clock := &rulesv1.MatchOptions{TimeControl: &rulesv1.TimeControl{BankSeconds: 600, IncrementSeconds: 10}}
	table := must(s.Tables.CreateTable(ann.Ctx, &lobbyv1.CreateTableRequest{Players: 2, Private: true, Options: clock})).GetTable()
	want("/table/"+table.GetId(), `ann invites you to a game of Otys / 1 free seat · 2 players · Friendly · 10 min \+ 10 sec`)
	want("/table/"+table.GetId()+"?lang=nl", `ann nodigt je uit voor een spel Otys / 1 vrije plaats · 2 spelers · .*`)
	matchID := must(s.Tables.JoinTable(bob.Ctx, &lobbyv1.JoinTableRequest{TableId: table.GetId()})).GetTable().GetMatchId()
	want("/table/"+table.GetId(), `(ann – bob|bob – ann) / Watch this game · .*`)
	must(s.Matches.Resign(ann.Ctx, &rulesv1.ResignRequest{MatchId: matchID}))
	must(s.Admin.SetBanned(s.Operator(), &lobbyv1.SetBannedRequest{Account: bob.ID, Banned: true}))
	want("/replay/"+matchID, `.* / bob \(banned\) won · Prestige 0–0 · Not everyone stayed to the end`)
	want("/player/"+bob.ID, `bob / Profile: banned`)
	want("/player/house-easy", `Easy bot / Rating \d+ \(2 players\), .*`)
	want("/leaderboards?players=3&of=bots", `Leaderboard of bots · 3 players · All time / Nobody is on this board yet.`)

	tournament := must(s.Tournaments.CreateTournament(s.Operator(), &lobbyv1.CreateTournamentRequest{
		Settings: &lobbyv1.TournamentSettings{Name: `"><script>%d`, TableSize: 2, InvitationOnly: true},
	})).GetDetails().GetTournament()
	want("/tournament/"+tournament.GetId(), `"><script>%d / Tournament · Open for entries · Swiss · 0 entrants · .*`)
	league := must(s.Leagues.CreateLeague(s.Operator(), &lobbyv1.CreateLeagueRequest{Settings: &lobbyv1.LeagueSettings{Name: "Deep", TableSize: 2}})).GetDetails().GetLeague()
	want("/league/"+league.GetId(), `Deep / League · Open for entries · 0 players · Friendly · 1 day a turn`)
	puzzle := must(s.Puzzles.GetPuzzleOverview(t.Context(), &practicev1.GetPuzzleOverviewRequest{})).GetDaily()
	want("/puzzle/"+puzzle.GetId(), `Puzzle: (Win|Gain|Stop) .*`)
	want("/daily", `The daily deal · [\d-]{10} / The same deal .*`)

	daily := "/match/" + must(s.Practice.StartDaily(ann.Ctx, &practicev1.StartDailyRequest{})).GetMatchId()
	want(daily, general)
	if got := openGraph(get(t, s.URL+daily, headers{"Authorization": "Bearer " + ann.Token}).body); got["title"] != clubName {
		t.Errorf("a token changed the preview to %v", got)
	}
	for _, program := range []headers{
		{"User-Agent": "Slackbot-LinkExpanding 1.0 (+https://api.slack.com/robots)"},
		{"User-Agent": "WhatsApp/2"},
		{"User-Agent": "Mastodon/4.3.0 (http.rb/5.2.0; +https://social.example/) Bot"},
		{"User-Agent": "Mozilla/5.0 (Macintosh) Safari/601.2.4 facebookexternalhit/1.1 Facebot Twitterbot/1.0", "Sec-Fetch-Mode": "navigate"},
		{"User-Agent": chrome},
	} {
		if got := get(t, s.URL+"/match/"+matchID, program); !strings.Contains(openGraph(got.body)["title"], "ann") || got.header.Get("Cache-Control") != "private, no-cache" {
			t.Errorf("%v got %v %s", program, got.header, got.body)
		}
	}
	if got := get(t, s.URL+"/match/"+matchID, browser); strings.Contains(got.body, "og:") || !strings.Contains(strings.Join(got.header.Values("Vary"), ","), "User-Agent") {
		t.Errorf("a person got %v %s", got.header, got.body)
	}
}

func TestOnlyEmbedsCanBeFramedAndNoHostGetsIntoAPreview(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	for path, framed := range map[string]bool{
		"/embed/leaderboard": true, "/embed/match/abc": true,
		"/": false, "/account": false, "/match/abc": false, "/embed/../account": false, "/embedded": false, "/?/embed/": false,
	} {
		policy := get(t, s.URL+path, browser).header.Get("Content-Security-Policy")
		if strings.Contains(policy, "frame-ancestors 'none'") == framed || !strings.Contains(policy, "default-src 'none'") {
			t.Errorf("%s has the policy %q", path, policy)
		}
	}

	request := must(http.NewRequestWithContext(t.Context(), http.MethodGet, s.URL+"/leaderboards", nil))
	request.Host, request.Header["X-Forwarded-Host"] = "other.example", []string{"other.example"}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if page := string(must(io.ReadAll(response.Body))); strings.Contains(page, "other.example") || openGraph(page)["image"] != "/preview.png" {
		t.Errorf("another Host gave %s", page)
	}
}

func TestABadgeFollowsItsAccount(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	nameTheSite(s)
	ann := s.Guest("ann")
	want := func(file, pattern string) answer {
		t.Helper()
		got := get(t, s.URL+"/badge/"+file, nil)
		var picture struct {
			Texts []string `xml:"g>text"`
		}
		if err := xml.Unmarshal([]byte(got.body), &picture); err != nil || got.status != 200 {
			t.Fatalf("%s is %d %s: %v", file, got.status, got.body, err)
		}
		wantMatch(t, file, strings.Join(picture.Texts, " / "), clubName+" / "+pattern)
		return got
	}
	own := ann.ID + ".svg"
	for _, file := range []string{"nobody.svg", "me.svg", "%FF%00.svg", ".svg", strings.Repeat("a", 2000) + ".svg"} {
		want(file, "unknown player")
	}
	want("house-easy.svg?players=4&lang=nl", `Makkelijke bot / \d+ \(4 spelers\)`)
	first := want(own, "ann / unrated")
	if !strings.Contains(first.header.Get("Cache-Control"), "public, max-age=") || first.header.Get("Cross-Origin-Resource-Policy") != "cross-origin" {
		t.Errorf("the headers are %v", first.header)
	}
	if got := get(t, s.URL+"/badge/"+own, headers{"If-None-Match": first.header.Get("ETag")}); got.status != 304 {
		t.Errorf("an unchanged badge gave %d", got.status)
	}
	if got := get(t, s.URL+"/badge/"+own+"?players=5", nil); got.status != 400 {
		t.Errorf("five players gave %d %s", got.status, got.body)
	}

	s.PlayOut(ann, s.StartBotMatch(ann))
	s.AwaitRatedGames(ann, 1)
	s.Clock.Advance(time.Minute)
	want(own, `ann / \d+ · provisional \(2 players\)`)
	want(own+"?players=3", "ann / unrated")
	bot := must(s.Bots.CreateBot(ann.Ctx, &lobbyv1.CreateBotRequest{Name: "squid"}))
	want(bot.GetAccount().GetId()+".svg", "BOT squid / unrated")
	must(s.Accounts.Rename(ann.Ctx, &lobbyv1.RenameRequest{Name: "深海の探検家"}))
	want(own, `深海の探検家 / \d+ .*`)
	must(s.Admin.SetBanned(s.Operator(), &lobbyv1.SetBannedRequest{Account: ann.ID, Banned: true}))
	want(own, "深海の探検家 / banned")

	bob := s.Guest("bob")
	must(s.Accounts.DeleteAccount(bob.Ctx, &lobbyv1.DeleteAccountRequest{}))
	want(bob.ID+".svg", "Former player / account deleted")
}
