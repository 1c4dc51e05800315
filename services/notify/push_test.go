package notify_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/sha256"
	"encoding/base64"
	"math/big"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	"github.com/otys-online/otys/services/notify/internal/domain/notice"
)

func TestATurnIsPushedInThePlayersLanguageAndSignedWithAKeyThatLasts(t *testing.T) {
	s, c := start(t)
	status, err := c.Notify.GetStatus(t.Context(), &notifyv1.GetStatusRequest{})
	check(t, err)
	s.Restart()
	id := c.game(live)
	phone := c.device(nil).subscribe(c.ann)
	c.play(c.bob, id)
	got := phone.await(1)
	if got.Title != "Your turn against Bob" || !strings.HasPrefix(got.Body, "Bob ") || got.URL != "/match/"+id || got.Tag != "match-"+id || got.Waiting != 1 {
		t.Errorf("the push is %+v", got)
	}
	if h := got.header; h.Get("TTL") != "900" || h.Get("Urgency") != "high" || len(h.Get("Topic")) != 32 || strings.Contains(h.Get("Topic"), id) {
		t.Errorf("its headers are %v", h)
	}
	token, key, _ := strings.Cut(strings.TrimPrefix(got.header.Get("Authorization"), "vapid t="), ", k=")
	if key != status.VapidPublicKey || !signedBy(token, key) {
		t.Errorf("it is not signed by %s: %s", status.VapidPublicKey, got.header.Get("Authorization"))
	}

	c.prefer(c.ann, &notifyv1.Preferences{Language: "nl"})
	c.play(c.ann, id)
	c.play(c.bob, id)
	if next := phone.await(2); next.Title != "Jouw beurt tegen Bob" || next.header.Get("Topic") != got.header.Get("Topic") {
		t.Errorf("the next push is %+v", next)
	}
}

func signedBy(token, key string) bool {
	dot := strings.LastIndex(token, ".")
	point, _ := base64.RawURLEncoding.DecodeString(key)
	signature, _ := base64.RawURLEncoding.DecodeString(token[dot+1:])
	public, err := ecdsa.ParseUncompressedPublicKey(elliptic.P256(), point)
	digest := sha256.Sum256([]byte(token[:dot]))
	return err == nil && ecdsa.Verify(public, digest[:], new(big.Int).SetBytes(signature[:32]), new(big.Int).SetBytes(signature[32:]))
}

func TestNothingIsPushedThatIsReadStaleOrSwitchedOff(t *testing.T) {
	_, c := start(t)
	seen, played, missed := c.game(slow), c.game(slow), c.game(slow)
	c.awaitNotices(c.bob, notice.YourTurn, 3)
	phone := c.device(nil).subscribe(c.ann)
	for _, id := range []string{seen, played, missed} {
		c.play(c.bob, id)
	}
	c.awaitNotices(c.ann, notice.YourTurn, 3)
	_, err := c.Notify.MarkRead(c.ann.Ctx, &notifyv1.MarkReadRequest{MatchId: seen})
	check(t, err)
	c.play(c.ann, played)
	if got := phone.settle(); len(got) != 1 || got[0].Tag != "match-"+missed || got[0].Waiting != 2 {
		t.Errorf("the pushes are %+v", got)
	}

	c.prefer(c.ann, &notifyv1.Preferences{Switches: []*notifyv1.Switch{{Kind: notice.YourTurn, Channel: notifyv1.Channel_CHANNEL_PUSH}}})
	c.play(c.bob, played)
	c.awaitNotices(c.ann, notice.YourTurn, 3)
	if got := phone.settle(); len(got) != 1 {
		t.Errorf("with turns switched off, the pushes are %+v", got)
	}
}

func TestQuietHoursHoldAPushUntilMorningInThePlayersZone(t *testing.T) {
	s, c := start(t)
	phone := c.device(nil).subscribe(c.ann)
	// The test's noon is 21:00 in Tokyo.
	morning := s.Clock.Now().Add(10 * time.Hour)
	c.prefer(c.ann, &notifyv1.Preferences{TimeZone: "Asia/Tokyo", QuietHours: &notifyv1.QuietHours{Enabled: true, StartMinute: 20 * 60, EndMinute: 7 * 60}})
	created, err := c.Tables.CreateTable(c.bob.Ctx, &lobbyv1.CreateTableRequest{Players: 2, Private: true, Opponents: []string{c.ann.ID}})
	check(t, err)
	c.awaitNotices(c.ann, notice.Challenge, 1)
	s.Clock.Set(morning.Add(-time.Minute))
	laptop := c.device(nil).subscribe(c.bob)
	c.challenge(c.bob)
	if laptop.await(1); len(phone.received()) > 0 {
		t.Fatal("a push came in the night")
	}
	s.Clock.Set(morning)
	if got := phone.await(1); got.Title != "Bob challenges you" || got.URL != "/table/"+created.Table.Id {
		t.Errorf("the push is %+v", got)
	}
}

func TestReceiversAreHeededAndNoneHoldsUpAnother(t *testing.T) {
	s, c := start(t)
	answering := func(status int) *device {
		return c.device(func(_ int, w http.ResponseWriter, _ *http.Request) { w.WriteHeader(status) }).subscribe(c.ann)
	}
	hanging := c.device(func(_ int, _ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }).subscribe(c.ann)
	gone, unknown, broken := answering(http.StatusGone), answering(http.StatusNotFound), answering(http.StatusInternalServerError)
	elsewhere := c.device(nil)
	redirecting := c.device(func(_ int, w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, elsewhere.request.Endpoint, http.StatusTemporaryRedirect)
	}).subscribe(c.ann)
	busy := c.device(func(n int, w http.ResponseWriter, _ *http.Request) {
		if n == 1 {
			w.Header().Set("Retry-After", "900")
			w.WriteHeader(http.StatusTooManyRequests)
		}
	}).subscribe(c.ann)
	good := c.device(nil).subscribe(c.ann)

	c.challenge(c.ann)
	for _, d := range []*device{hanging, gone, unknown, redirecting, busy, good} {
		d.await(1)
	}
	broken.await(2)
	servertest.Eventually(t, "the gone subscriptions are removed", func() bool { return len(c.subscriptions(c.ann)) == 5 })
	c.challenge(c.ann)
	good.await(2)
	if redirecting.await(2); len(busy.received()) != 1 || len(hanging.received()) != 1 || len(elsewhere.received()) != 0 {
		t.Errorf("the busy receiver has %d, the hanging one %d, and a redirect's target %d", len(busy.received()), len(hanging.received()), len(elsewhere.received()))
	}
	s.Clock.Advance(15 * time.Minute)
	busy.await(3)
}

func TestASharedComputerGetsNothingOfWhoeverHasLeftIt(t *testing.T) {
	s, c := start(t)
	link, err := c.Accounts.CreateDeviceLink(c.ann.Ctx, &lobbyv1.CreateDeviceLinkRequest{})
	check(t, err)
	redeemed, err := c.Accounts.RedeemDeviceLink(t.Context(), &lobbyv1.RedeemDeviceLinkRequest{Code: link.Code})
	check(t, err)
	annAtLibrary := player{Ctx: servertest.WithToken(t.Context(), redeemed.Token)}
	library, phone := c.device(nil).subscribe(annAtLibrary).subscribe(annAtLibrary), c.device(nil).subscribe(c.ann)
	if got := c.subscriptions(c.ann); len(got) != 2 || got[0].Current == got[1].Current {
		t.Errorf("the subscriptions are %v", got)
	}
	_, err = c.Accounts.SignOut(annAtLibrary.Ctx, &lobbyv1.SignOutRequest{})
	check(t, err)
	phone.settle()
	servertest.Eventually(t, "the subscription has ended", func() bool { return len(c.subscriptions(c.ann)) == 1 })
	if len(library.received()) > 0 {
		t.Error("the library's computer got a push")
	}

	if phone.subscribe(c.bob); len(c.subscriptions(c.ann)) != 0 {
		t.Error("a browser belongs to two accounts")
	}
	for _, banned := range []bool{true, false} {
		_, err = c.Admin.SetBanned(s.Operator(), &lobbyv1.SetBannedRequest{Account: c.bob.ID, Banned: banned})
		check(t, err)
		s.Clock.Tick()
	}
	if len(c.subscriptions(c.bob)) != 0 {
		t.Error("a subscription outlasted a ban")
	}
}

func TestSubscriptionsAreCheckedBoundedAndRemovable(t *testing.T) {
	s, c := start(t)
	oldest := c.device(nil).subscribe(c.ann)
	c.step()
	for range 10 {
		c.device(nil).subscribe(c.ann)
	}
	kept := c.subscriptions(c.ann)
	if len(kept) != 10 || slices.ContainsFunc(kept, func(s *notifyv1.PushSubscription) bool { return s.Endpoint == oldest.request.Endpoint }) {
		t.Errorf("of eleven subscriptions there are %v", kept)
	}
	for p, request := range map[*player]*notifyv1.RemovePushSubscriptionRequest{&c.bob: {Id: kept[0].Id}, &c.ann: {Endpoint: kept[1].Endpoint}} {
		_, err := c.Notify.RemovePushSubscription(p.Ctx, request)
		check(t, err)
	}
	if left := c.subscriptions(c.ann); len(left) != 9 || left[0].Id != kept[0].Id {
		t.Errorf("after removing one there are %v", left)
	}
	badKey := proto.CloneOf(oldest.request)
	badKey.P256Dh = badKey.Auth
	_, err := c.Notify.AddPushSubscription(c.ann.Ctx, badKey)
	servertest.WantRefusal(t, err, codes.InvalidArgument, "BAD_FIELD")

	s.Config.Notify.AllowPrivateTargets = false
	s.Restart()
	for _, scheme := range []string{"http:", "https:"} {
		oldest.request.Endpoint = strings.Replace(oldest.request.Endpoint, "http:", scheme, 1)
		_, err = c.Notify.AddPushSubscription(c.ann.Ctx, oldest.request)
		servertest.WantRefusal(t, err, codes.InvalidArgument, "PUSH_ADDRESS_REFUSED")
	}
}
