//go:build unix

package serve

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/internal/testkit/binarytest"
	"github.com/otys-online/otys/internal/testkit/freeport"
	"github.com/otys-online/otys/internal/testkit/servertest"
	eventsv1 "github.com/otys-online/otys/pkg/api/events/v1"
	"github.com/otys-online/otys/services/server"
)

func TestAnotherProgramCanSubscribeButNotPublish(t *testing.T) {
	t.Parallel()
	address := freeport.Address()
	s := binarytest.Serve(t, "--nats-listen", address)
	password, err := os.ReadFile(filepath.Join(s.DataDir, server.NATSPasswordFile))
	check(t, err)
	for _, stranger := range []nats.Option{nats.Name("no credential"), nats.UserInfo("subscriber", "guess"), nats.UserInfo("otys", "")} {
		if _, err := nats.Connect(address, stranger); !errors.Is(err, nats.ErrAuthorization) {
			t.Errorf("a stranger got %v", err)
		}
	}

	refused := make(chan error, 1)
	conn, err := nats.Connect(address, nats.UserInfo("subscriber", strings.TrimSpace(string(password))),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { refused <- err }))
	check(t, err)
	defer conn.Close()
	changes, err := conn.SubscribeSync("otys.match.*.changed.*")
	check(t, err)
	check(t, conn.Publish("otys.match.forged.changed.nobody", nil))
	if err := <-refused; !errors.Is(err, nats.ErrPermissionViolation) {
		t.Errorf("publishing gave %v", err)
	}

	match := s.StartMatch(s.Guest(""), s.Guest(""))
	match.Move()
	message, err := changes.NextMsg(time.Minute)
	check(t, err)
	var changed eventsv1.MatchChanged
	check(t, proto.Unmarshal(message.Data, &changed))
	if changed.GetMatchId() != match.ID || changed.GetEntry().GetVersion() != 1 || message.Header.Get("Nats-Msg-Id") == "" {
		t.Errorf("the first event is %s with %v: %v", message.Subject, message.Header, &changed)
	}
}

func TestTheLogSaysWhyNATSRefusesTheServer(t *testing.T) {
	t.Parallel()
	address := freeport.Address()
	binarytest.Serve(t, "--nats-listen", address)
	refused := binarytest.Serve(t, "--nats", "nats://somebody:mistyped@"+address)
	servertest.Eventually(t, "the log has the cause", func() bool { return strings.Contains(strings.ToLower(refused.Output()), "authorization violation") })
	if strings.Contains(refused.Output(), "mistyped") {
		t.Error("the log has the password")
	}
}
