package admin_test

import (
	"encoding/json"
	"testing"

	"google.golang.org/grpc/codes"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

func TestAHouseBotIsAddedChangedAndRemoved(t *testing.T) {
	s := start(t)
	s.Guest("ada")
	s.admin(0, "No house bot", "house-bot", "list")
	s.admin(2, "give it a rating", "house-bot", "add", "kraken")
	s.admin(1, "4000", "house-bot", "add", "kraken", "--rating", "0")
	s.admin(1, "taken", "house-bot", "add", "ADA", "--rating", "1500")
	s.admin(1, "hard", "house-bot", "add", "hard", "--rating", "1500")
	s.admin(1, "name", "house-bot", "add", "", "--rating", "1500")
	var added struct{ Token, TokenID string }
	if err := json.Unmarshal([]byte(s.admin(0, `"token"`, "house-bot", "add", "kraken", "--rating", "1500", "--json")), &added); err != nil {
		t.Fatal(err)
	}
	asBot := servertest.WithToken(t.Context(), added.Token)
	if session, err := s.Accounts.GetSession(asBot, &lobbyv1.GetSessionRequest{}); err != nil || !session.GetAccount().GetBot() {
		t.Errorf("the token gives %v and %v, want a bot", session, err)
	}

	s.admin(2, "say what changes", "house-bot", "set", "kraken")
	s.admin(1, "cannot be changed", "house-bot", "set", "hard", "--rating", "100")
	s.admin(1, `no house bot "ada"`, "house-bot", "remove", "ada")
	s.admin(1, "one line", "house-bot", "set", "kraken", "--description", "a\nb")
	for range 2 {
		s.admin(0, "squid starts its games with the rating 1900", "house-bot", "set", "id:"+s.houseBotID(), "--rating", "1900", "--name", "squid", "--description", "Deep")
	}
	s.admin(0, "shown only now", "house-bot", "token", "squid", "--label", "attic")
	s.admin(1, "token_id", "house-bot", "revoke", "squid", "")
	s.admin(0, "Revoked", "house-bot", "revoke", "squid", added.TokenID, "--reason", "leaked")
	_, err := s.Accounts.GetSession(asBot, &lobbyv1.GetSessionRequest{})
	servertest.WantRefusal(t, err, codes.Unauthenticated, "BAD_TOKEN")
	s.admin(0, "attic", "house-bot", "list")
	s.admin(0, "Revoked", "house-bot", "revoke", "squid")
	s.admin(0, "none", "house-bot", "list")
	s.admin(0, "It is removed", "house-bot", "remove", "squid")
	s.admin(1, `no house bot "squid"`, "house-bot", "token", "squid")

	s.admin(0, "kraken → squid, 1500 → 1900", "log")
	want := "{house-bot add }{house-bot set }{house-bot token }{house-bot revoke leaked}{house-bot revoke }{house-bot remove }"
	if got := s.logged(); got != want {
		t.Errorf("the log is %s, want %s", got, want)
	}
}

func (s terminal) houseBotID() string {
	listed, err := s.Admin.ListHouseBots(s.Operator(), &lobbyv1.ListHouseBotsRequest{})
	if err != nil {
		s.t.Fatal(err)
	}
	return listed.GetBots()[0].GetAccount().GetId()
}
