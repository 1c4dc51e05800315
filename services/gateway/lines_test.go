package gateway_test

import (
	"bufio"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

// follower reads a stream as lines.
type follower struct {
	t    *testing.T
	body *bufio.Reader
}

func follow(t *testing.T, client *http.Client, method, url, body, token string) follower {
	t.Helper()
	request := must(http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body)))
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := client.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { response.Body.Close() })
	if response.Header.Get("Content-Type") != "application/x-ndjson" || response.Header.Get("Cache-Control") != "no-store" {
		t.Fatalf("the stream began with %s %v", response.Status, response.Header)
	}
	return follower{t, bufio.NewReader(response.Body)}
}

// next passes over empty lines.
func (f follower) next() answer {
	for {
		if line := must(f.body.ReadString('\n')); line != "\n" {
			return answer{body: line}
		}
	}
}

// wantEnd expects a last line with an error, or none if the reason is empty.
func (f follower) wantEnd(reason string) {
	f.t.Helper()
	rest := answer{body: strings.TrimLeft(string(must(io.ReadAll(f.body))), "\n")}
	if got, _ := rest.field("error", "details", "debug", "reason").(string); got != reason || reason == "" && rest.body != "" || strings.Count(rest.body, "\n") > 1 {
		f.t.Errorf("the stream ended with %q, want the reason %q", rest.body, reason)
	}
}

func TestAStreamCanBeFollowedAsLines(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	player, bystander := s.Guest(""), s.Guest("")
	match := s.StartMatch(player, s.Guest(""))
	byGet := follow(t, http.DefaultClient, http.MethodGet, s.URL+watchMatch+"?matchId="+match.ID, "", "")
	byPost := follow(t, http.DefaultClient, http.MethodPost, s.URL+watchMatch, watching(match), player.Token)
	// This one has nothing to say, and must begin all the same.
	turns := follow(t, http.DefaultClient, http.MethodGet, s.URL+watchTurns, "", bystander.Token)
	for seq := range 2 {
		if seq > 0 {
			match.Move()
		}
		spectators, players := byGet.next(), byPost.next()
		if spectators.field("view", "seq") != float64(seq) || spectators.field("view", "yourSeat") != 0.0 || players.field("view", "yourSeat") == 0.0 {
			t.Fatalf("at seq %d the lines are %.200s and %.200s", seq, spectators.body, players.body)
		}
	}

	must(s.Accounts.SignOut(bystander.Ctx, &lobbyv1.SignOutRequest{}))
	turns.wantEnd("TOKEN_REVOKED")
	must(s.Matches.Resign(player.Ctx, &rulesv1.ResignRequest{MatchId: match.ID}))
	if last := byGet.next(); last.field("view", "result") == nil {
		t.Errorf("the last line is %.200s", last.body)
	}
	byGet.wantEnd("")

	get(t, s.URL+watchMatch+"?matchId=unknown", nil).want(t, 404, "MATCH_NOT_FOUND")
	get(t, s.URL+watchMatch+"?encoding=proto", nil).want(t, 400, "MALFORMED_REQUEST")
	post(t, s.URL+watchMatch, `{"match": 1}`, nil).want(t, 400, "MALFORMED_REQUEST")
	get(t, s.URL+watchTurns, nil).want(t, 401, "SIGN_IN_REQUIRED")
	get(t, s.URL+watchTurns, headers{"Authorization": player.Token}).want(t, 401, "BAD_AUTHORIZATION")
}
