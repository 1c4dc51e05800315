package notify_test

import (
	"crypto/ecdh"
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"github.com/otys-online/otys/internal/testkit/servertest"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
)

func TestAMailServerThatHangsDelaysNoPush(t *testing.T) {
	s, smtp := startWithMail(t, func(config *servertest.Config) { config.Notify.AllowPrivateTargets = true })
	var hanging, pushes atomic.Int32
	smtp.Answer(func(string) string {
		hanging.Add(1)
		<-t.Context().Done()
		return ""
	})
	for i := range 20 {
		s.ok(s.mail.SetAddress(s.Guest("").Ctx, &notifyv1.SetAddressRequest{Address: fmt.Sprintf("diver%d@otys.test", i)}))
	}
	servertest.Eventually(t, "the mail server hangs", func() bool { return hanging.Load() > 1 })

	receiver := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		pushes.Add(1)
		w.WriteHeader(http.StatusCreated)
	}))
	defer receiver.Close()
	key, err := ecdh.P256().GenerateKey(rand.Reader)
	s.ok(key, err)
	ada := s.Guest("ada")
	s.ok(notifyv1.NewNotifyServiceClient(s.Conn).AddPushSubscription(ada.Ctx, &notifyv1.AddPushSubscriptionRequest{
		Endpoint: receiver.URL, P256Dh: base64.RawURLEncoding.EncodeToString(key.PublicKey().Bytes()), Auth: base64.RawURLEncoding.EncodeToString(make([]byte, 16)),
	}))
	s.settle = s.Clock.Tick
	s.awaitTurn(ada, s.Guest("bob"))
	servertest.Eventually(t, "the turn is pushed", func() bool {
		s.Clock.Advance(time.Second)
		return pushes.Load() > 0
	})
}
