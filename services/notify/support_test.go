package notify_test

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	mathrand "math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

type player = servertest.Player

var (
	slow = &rulesv1.TimeControl{TurnSeconds: 48 * 3600}
	live = &rulesv1.TimeControl{BankSeconds: 3600, IncrementSeconds: 10}
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func allowPrivate(config *servertest.Config) { config.Notify.AllowPrivateTargets = true }

// club is two friends on a server. Ann is the one whose notices the tests look at.
type club struct {
	servertest.Clients
	t        testing.TB
	ann, bob player
	// step moves a test's clock on a little.
	step func()
}

func newClub(t testing.TB, clients servertest.Clients) *club {
	return &club{Clients: clients, t: t, ann: clients.Guest("Ann"), bob: clients.Guest("Bob"), step: func() {}}
}

func start(t *testing.T, options ...servertest.Option) (*servertest.Server, *club) {
	t.Parallel()
	s := servertest.Start(t, append([]servertest.Option{allowPrivate}, options...)...)
	c := newClub(t, s.Clients)
	c.step = func() { s.Clock.Advance(250 * time.Millisecond) }
	return s, c
}

// game starts a match that waits for Bob. Ann fills its table, and so is not told of its start.
func (c *club) game(clock *rulesv1.TimeControl) string {
	c.t.Helper()
	created, err := c.Tables.CreateTable(c.bob.Ctx, &lobbyv1.CreateTableRequest{Players: 2, Options: &rulesv1.MatchOptions{TimeControl: clock}})
	check(c.t, err)
	joined, err := c.Tables.JoinTable(c.ann.Ctx, &lobbyv1.JoinTableRequest{TableId: created.Table.Id})
	check(c.t, err)
	c.play(c.ann, joined.Table.MatchId)
	return joined.Table.MatchId
}

// play finishes a player's turn, if it is theirs.
func (c *club) play(p player, matchID string) {
	c.t.Helper()
	reply, err := c.Matches.GetMatch(p.Ctx, &rulesv1.GetMatchRequest{MatchId: matchID})
	check(c.t, err)
	for view := reply.View; len(view.LegalMoves) > 0; {
		moves := view.LegalMoves
		if len(view.TurnEndingMoves) > 0 {
			moves = view.TurnEndingMoves
		}
		played, err := c.Matches.Play(p.Ctx, &rulesv1.PlayRequest{MatchId: matchID, Seq: view.Seq, Moves: []string{moves[mathrand.IntN(len(moves))]}})
		check(c.t, err)
		view = played.View
	}
}

// challenge has a newcomer challenge somebody, and returns the table.
func (c *club) challenge(to player) string {
	c.t.Helper()
	from := c.Guest("")
	created, err := c.Tables.CreateTable(from.Ctx, &lobbyv1.CreateTableRequest{Players: 2, Opponents: []string{to.ID}})
	check(c.t, err)
	return created.Table.Id
}

func (c *club) notices(p player, kind notifyv1.NoticeKind) []*notifyv1.Notice {
	c.t.Helper()
	reply, err := c.Notify.ListNotices(p.Ctx, &notifyv1.ListNoticesRequest{})
	check(c.t, err)
	return slices.DeleteFunc(reply.Notices, func(n *notifyv1.Notice) bool { return n.Kind != kind })
}

// awaitNotices waits, with the clock standing still, until an inbox has exactly so many of a kind.
func (c *club) awaitNotices(p player, kind notifyv1.NoticeKind, count int) (found []*notifyv1.Notice) {
	c.t.Helper()
	servertest.Eventually(c.t, p.Name+" has the expected number of "+kind.String(), func() bool {
		found = c.notices(p, kind)
		return len(found) == count
	})
	return found
}

func (c *club) prefer(p player, changes *notifyv1.Preferences) {
	c.t.Helper()
	_, err := c.Notify.UpdatePreferences(p.Ctx, &notifyv1.UpdatePreferencesRequest{Preferences: changes})
	check(c.t, err)
}

func (c *club) subscriptions(p player) []*notifyv1.PushSubscription {
	c.t.Helper()
	reply, err := c.Notify.ListPushSubscriptions(p.Ctx, &notifyv1.ListPushSubscriptionsRequest{})
	check(c.t, err)
	return reply.Subscriptions
}

type push struct {
	Title, Body, URL, Tag, Kind string
	Waiting                     int

	header  http.Header
	arrived time.Time
}

// device is a browser with its push service, on loopback.
type device struct {
	club    *club
	request *notifyv1.AddPushSubscriptionRequest
	key     *ecdh.PrivateKey
	auth    []byte

	mu     sync.Mutex
	pushes []push
}

// device returns one that answers its nth push with answer, or with 201 if that is nil.
func (c *club) device(answer func(n int, w http.ResponseWriter, r *http.Request)) *device {
	key, err := ecdh.P256().GenerateKey(rand.Reader)
	check(c.t, err)
	d := &device{club: c, key: key, auth: []byte(rand.Text()[:16])}
	service := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err != nil {
			return // The sender was killed.
		}
		if len(body) > 2048 {
			c.t.Errorf("a push has %d bytes, which not every push service takes", len(body))
		}
		got := push{header: r.Header, arrived: time.Now()}
		if plain, err := d.decrypt(body); err != nil || json.Unmarshal(plain, &got) != nil {
			c.t.Errorf("a push reads %q: %v", plain, err)
		}
		d.mu.Lock()
		d.pushes = append(d.pushes, got)
		n := len(d.pushes)
		d.mu.Unlock()
		if answer == nil {
			w.WriteHeader(http.StatusCreated)
		} else {
			answer(n, w, r)
		}
	}))
	c.t.Cleanup(func() {
		service.CloseClientConnections()
		service.Close()
	})
	encode := base64.RawURLEncoding.EncodeToString
	d.request = &notifyv1.AddPushSubscriptionRequest{Endpoint: service.URL + "/push", P256Dh: encode(key.PublicKey().Bytes()), Auth: encode(d.auth)}
	return d
}

func (d *device) subscribe(p player) *device {
	d.club.t.Helper()
	_, err := d.club.Notify.AddPushSubscription(p.Ctx, d.request)
	check(d.club.t, err)
	return d
}

// decrypt follows RFC 8291, with none of the sender's code.
func (d *device) decrypt(body []byte) ([]byte, error) {
	salt, senderKey, sealed := body[:16], body[21:86], body[86:]
	sender, err := ecdh.P256().NewPublicKey(senderKey)
	if err != nil {
		return nil, err
	}
	shared, err1 := d.key.ECDH(sender)
	secret, err2 := hkdf.Key(sha256.New, shared, d.auth, "WebPush: info\x00"+string(d.key.PublicKey().Bytes())+string(senderKey), 32)
	key, err3 := hkdf.Key(sha256.New, secret, salt, "Content-Encoding: aes128gcm\x00", 16)
	nonce, err4 := hkdf.Key(sha256.New, secret, salt, "Content-Encoding: nonce\x00", 12)
	block, err5 := aes.NewCipher(key)
	if err := errors.Join(err1, err2, err3, err4, err5); err != nil {
		return nil, err
	}
	gcm, err := cipher.NewGCM(block)
	if err != nil {
		return nil, err
	}
	plain, err := gcm.Open(nil, nonce, sealed, nil)
	return bytes.TrimRight(plain, "\x00\x02"), err
}

func (d *device) received() []push {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Clone(d.pushes)
}

// await waits for the nth push, and returns it.
func (d *device) await(n int) push {
	d.club.t.Helper()
	servertest.Eventually(d.club.t, "a push arrives", func() bool {
		d.club.step()
		return len(d.received()) >= n
	})
	return d.received()[n-1]
}

// settle returns all that a device of Ann's has been sent. Pushes go in order, so it waits for one more of its own.
func (d *device) settle() []push {
	d.club.t.Helper()
	tableID := d.club.challenge(d.club.ann)
	for n := 1; ; n++ {
		if d.await(n).Tag == "table-"+tableID {
			return slices.DeleteFunc(d.received()[:n], func(p push) bool { return p.Kind == "challenge" })
		}
	}
}
