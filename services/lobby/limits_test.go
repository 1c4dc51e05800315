package lobby_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/otys-online/otys/internal/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/pkg/client"
)

func TestAClassOfFortyBehindOneAddressMeetsNoLimit(t *testing.T) {
	s := start(t, servertest.WithRateLimits)
	outcomes := race(40, func(i int) error {
		name := fmt.Sprint("pupil", i)
		guest, err := s.Accounts.CreateGuest(t.Context(), &lobbyv1.CreateGuestRequest{Name: name})
		if err != nil {
			return err
		}
		ctx := s.as(guest.GetToken())
		if _, err := s.Accounts.SetPassword(ctx, &lobbyv1.SetPasswordRequest{Password: password}); err != nil {
			return err
		}
		s.refused("SIGN_IN_FAILED")(s.signIn(name, "a slip of the hand"))
		for range 3 {
			if _, err := s.Tables.CreateTable(ctx, &lobbyv1.CreateTableRequest{Players: 2}); err != nil {
				return err
			}
		}
		_, err = s.signIn(name, password)
		return err
	})
	equal(t, "the outcomes", fmt.Sprint(outcomes), "map[:40]")
}

func TestGuessingAPasswordIsLimited(t *testing.T) {
	s := start(t, servertest.WithRateLimits)
	s.member("ada")
	s.member("bo")
	must(s.signIn("ada", password))
	outcomes := race(15, func(i int) error {
		_, err := s.signIn("ada", fmt.Sprint("guess", i))
		return err
	})
	equal(t, "the outcomes", fmt.Sprint(outcomes), "map[SIGN_IN_FAILED:10 TOO_MANY_SIGN_INS:5]")
	s.Restart()
	s.refused("TOO_MANY_SIGN_INS")(s.signIn("ada", password))
	must(s.signIn("bo", password))
	s.Clock.Advance(15 * time.Minute)
	must(s.signIn("ada", password))
}

func TestAccountsTablesAndTalkAreLimited(t *testing.T) {
	s := start(t, servertest.WithRateLimits)
	ada := s.Guest("ada")
	var table *lobbyv1.Table
	for range 10 {
		table = s.create(ada, &lobbyv1.CreateTableRequest{Players: 2})
		must(s.Tables.Say(ada.Ctx, &lobbyv1.SayRequest{TableId: table.GetId(), Phrase: lobbyv1.Phrase_PHRASE_HELLO}))
	}
	s.refused("TOO_MANY_REMARKS")(s.Tables.Say(ada.Ctx, &lobbyv1.SayRequest{TableId: table.GetId(), Phrase: lobbyv1.Phrase_PHRASE_HELLO}))
	s.refused("TOO_MANY_OPEN_TABLES")(s.Tables.CreateTable(ada.Ctx, &lobbyv1.CreateTableRequest{Players: 2}))
	equal(t, "a table that starts at once", s.create(ada, &lobbyv1.CreateTableRequest{Players: 2, Bots: []string{"random"}}).GetState(), playing)

	s.exhaust("TOO_MANY_TABLES", 120-12, func() (any, error) { return s.Queue.JoinQueue(ada.Ctx, duel()) })
	s.exhaust("TOO_MANY_ACCOUNTS", 300-1, func() (any, error) { return s.Accounts.CreateGuest(t.Context(), &lobbyv1.CreateGuestRequest{}) })

	s.Config.NoRateLimits = true
	s.Restart()
	s.Guest("")
	s.create(ada, &lobbyv1.CreateTableRequest{Players: 2})
}

// exhaust checks how often a call succeeds before its limit. The gateway's own limit on calls, which runs on the
// real clock, is waited out.
func (s site) exhaust(reason string, allowed int, call func() (any, error)) {
	s.t.Helper()
	patiently := func() (reply any, err error) {
		servertest.Eventually(s.t, "the gateway takes the call", func() bool {
			reply, err = call()
			return client.Reason(err) != "RATE_LIMITED"
		})
		return reply, err
	}
	for range allowed {
		must(patiently())
	}
	s.refused(reason)(patiently())
}
