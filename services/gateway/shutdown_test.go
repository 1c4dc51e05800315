package gateway_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/otys-online/otys/internal/testkit/servertest"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

func TestStoppingTellsEveryKindOfStreamToResume(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	match := s.StartMatch(s.Guest(""), s.Guest(""))

	native := must(s.Matches.WatchMatch(t.Context(), &rulesv1.WatchMatchRequest{MatchId: match.ID}))
	version := must(native.Recv()).GetView().GetVersion()
	overHTTP, err := http.Post(s.URL+watchMatch, "application/connect+json", strings.NewReader(enveloped(watching(match))))
	if err != nil {
		t.Fatal(err)
	}
	defer overHTTP.Body.Close()
	readEnvelope(t, overHTTP.Body)
	tab := openSocket(t, s.URL, nil)
	tab.open(1, watchMatch, watching(match))
	tab.wantSeq(1, 0)
	lines := follow(t, clientFor(t, nil, (*http.Protocols).SetUnencryptedHTTP2), http.MethodGet, s.URL+watchMatch+"?matchId="+match.ID, "", "")
	lines.next()

	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		s.Stop()
	}()
	servertest.WantRefusal(t, endOf(native), codes.Unavailable, "SHUTTING_DOWN")
	if end := readEnvelope(t, overHTTP.Body); end.field("error", "code") != "unavailable" {
		t.Errorf("the Connect stream ended with %s", end.body)
	}
	lines.wantEnd("SHUTTING_DOWN")
	tab.wantEnd(1, "SHUTTING_DOWN")
	if status := tab.closeStatus(); status != websocket.StatusServiceRestart {
		t.Errorf("the socket closed with %v", status)
	}
	<-stopped

	s.Resume()
	match.Move()
	resumed := must(must(s.Matches.WatchMatch(t.Context(), &rulesv1.WatchMatchRequest{MatchId: match.ID, AfterVersion: wrapperspb.Int32(version)})).Recv())
	if len(resumed.GetEntries()) != 1 || resumed.GetView().GetSeq() != 1 {
		t.Errorf("resumed with %d entries at seq %d", len(resumed.GetEntries()), resumed.GetView().GetSeq())
	}
}
