package notify_test

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

// secretPath is the part of a webhook's URL that nobody may see.
const secretPath = "/hush-hush"

// patient lets a receiver hold a message for as long as a test takes.
func patient(config *servertest.Config) { config.Notify.WebhookTimeout = time.Hour }

type post struct {
	Type, URL, Content string
	Data               struct {
		Cursor, MatchID string
		Record          map[string]any
	}

	header http.Header
	body   []byte
}

func (p post) signedBy(secret string) bool {
	verifier, err := standardwebhooks.NewWebhook(secret)
	return err == nil && verifier.Verify(p.body, p.header) == nil
}

// receiver is a webhook's other end, on loopback.
type receiver struct {
	server       *servertest.Server
	club         *club
	name, secret string

	mu     sync.Mutex
	posts  []post
	answer http.HandlerFunc
}

// newReceiver adds a webhook that answers 200 until it is told otherwise.
func newReceiver(s *servertest.Server, c *club, request *lobbyv1.AddWebhookRequest) *receiver {
	r := &receiver{server: s, club: c, name: request.Name, answer: status(http.StatusOK)}
	listener := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		body, err := io.ReadAll(request.Body)
		got := post{header: request.Header, body: body}
		if err != nil || json.Unmarshal(body, &got) != nil || request.URL.Path != secretPath {
			c.t.Errorf("%s gets %q: %v", request.URL, body, err)
		}
		r.mu.Lock()
		r.posts = append(r.posts, got)
		answer := r.answer
		r.mu.Unlock()
		answer(w, request)
	}))
	c.t.Cleanup(func() {
		listener.CloseClientConnections()
		listener.Close()
	})
	request.Url = listener.URL + secretPath
	added, err := c.Admin.AddWebhook(s.Operator(), request)
	check(c.t, err)
	r.secret = added.Secret
	return r
}

// status answers with a code, and with headers as names and values.
func status(code int, headers ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for pair := range slices.Chunk(headers, 2) {
			w.Header().Set(pair[0], pair[1])
		}
		w.WriteHeader(code)
	}
}

func (r *receiver) answers(answer http.HandlerFunc) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.answer = answer
}

// take returns the posts since it was last called.
func (r *receiver) take() (posts []post) {
	r.mu.Lock()
	defer r.mu.Unlock()
	posts, r.posts = r.posts, nil
	return posts
}

func (r *receiver) state() *lobbyv1.Webhook {
	listed, err := r.server.Admin.ListWebhooks(r.server.Operator(), &lobbyv1.ListWebhooksRequest{})
	check(r.club.t, err)
	return listed.Webhooks[slices.IndexFunc(listed.Webhooks, func(hook *lobbyv1.Webhook) bool { return hook.Name == r.name })]
}

// await waits for a state, with the clock standing still.
func (r *receiver) await(what string, holds func(*lobbyv1.Webhook) bool) (hook *lobbyv1.Webhook) {
	r.club.t.Helper()
	servertest.Eventually(r.club.t, r.name+" "+what, func() bool {
		hook = r.state()
		return holds(hook)
	})
	return hook
}

// reach moves the clock until the webhook has got to a cursor, and returns the posts on the way.
func (r *receiver) reach(cursor string) []post {
	r.club.t.Helper()
	r.await("reaches "+cursor, func(hook *lobbyv1.Webhook) bool {
		if hook.Cursor != cursor {
			r.server.Clock.Advance(time.Second)
		}
		return hook.Cursor == cursor
	})
	return r.take()
}

// want checks the cursors of the next posts, and their signatures.
func (r *receiver) want(cursors string) []post {
	r.club.t.Helper()
	wanted := strings.Fields(cursors)
	posts := r.reach(wanted[len(wanted)-1])
	if !slices.EqualFunc(posts, wanted, func(p post, cursor string) bool { return p.Data.Cursor == cursor && p.signedBy(r.secret) }) {
		r.club.t.Fatalf("%s got %s, want %s, signed", r.name, posts, cursors)
	}
	return posts
}

func (p post) String() string { return string(p.body) }

func (r *receiver) resume(after string) {
	r.club.t.Helper()
	_, err := r.server.Admin.ResumeWebhook(r.server.Operator(), &lobbyv1.ResumeWebhookRequest{Name: r.name, After: after})
	check(r.club.t, err)
}

func (c *club) resign(matchID string) string {
	c.t.Helper()
	_, err := c.Matches.Resign(c.bob.Ctx, &rulesv1.ResignRequest{MatchId: matchID})
	check(c.t, err)
	return matchID
}

// result has Bob give up a game against a bot, and returns the match.
func (c *club) result(private bool) string {
	c.t.Helper()
	created, err := c.Tables.CreateTable(c.bob.Ctx, &lobbyv1.CreateTableRequest{Players: 2, Bots: []string{"random"}, Rated: true, Private: private})
	check(c.t, err)
	return c.resign(created.Table.MatchId)
}
