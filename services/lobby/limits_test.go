package lobby_test

import (
	"fmt"
	"net/netip"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc/metadata"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/pkg/client"
	"github.com/otys-online/otys/services/internal/sqldb"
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

func behindAProxy(config *servertest.Config) {
	config.Gateway.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
}

func TestGuessesFromElsewhereDoNotLockTheHolderOut(t *testing.T) {
	s := start(t, servertest.WithRateLimits, behindAProxy)
	ada, _ := s.member("ada")
	// The addresses are only named in a header, and are of the range that is kept for examples.
	signInFrom := func(host int, password string) (any, error) {
		ctx := metadata.AppendToOutgoingContext(t.Context(), "x-forwarded-for", fmt.Sprint("192.0.2.", host))
		return s.Accounts.SignIn(ctx, &lobbyv1.SignInRequest{Name: "ada", Password: password})
	}
	must(signInFrom(200, password))
	for guess := range 100 {
		s.refused("SIGN_IN_FAILED")(signInFrom(1+guess/10, tooLongToHash))
	}
	s.refused("TOO_MANY_SIGN_INS")(signInFrom(99, password))
	must(signInFrom(200, password))
	must(s.signIn("ada", password))
	must(s.Accounts.SetPassword(ada.Ctx, &lobbyv1.SetPasswordRequest{CurrentPassword: password, Password: "another password"}))
	s.exhaust("TOO_MANY_SIGN_INS", 10, func() (any, error) {
		return expecting("WRONG_PASSWORD")(s.Accounts.DeleteAccount(ada.Ctx, &lobbyv1.DeleteAccountRequest{Password: tooLongToHash}))
	})
}

func TestRightAndNewPasswordsCountAgainstTheirAddress(t *testing.T) {
	s := start(t, servertest.WithRateLimits)
	s.member("ada")
	bo := s.Guest("bo")
	s.spendAllowances(598)
	s.exhaust("TOO_MANY_SIGN_INS", 2, func() (any, error) { return s.signIn("ada", password) })
	s.refused("TOO_MANY_SIGN_INS")(s.Accounts.SetPassword(bo.Ctx, &lobbyv1.SetPasswordRequest{Password: password}))
}

// spendAllowances sets every count that has begun, which spares a test the hundreds of calls up to a large limit.
func (s site) spendAllowances(used int) {
	s.inStore(func(db *sqldb.DB) { must(db.Exec(s.t.Context(), "UPDATE allowances SET used = $1", used)) })
}

// tooLongToHash is a wrong password that costs the test no time.
var tooLongToHash = strings.Repeat("a", 300)

// expecting makes one refusal count as a call's success.
func expecting(reason string) func(any, error) (any, error) {
	return func(reply any, err error) (any, error) {
		if client.Reason(err) == reason {
			return reply, nil
		}
		return reply, err
	}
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

func TestJoiningAndLeavingOverAndOverIsLimited(t *testing.T) {
	s := start(t, servertest.WithRateLimits)
	ada, bo := s.Guest("ada"), s.Guest("bo")
	table := s.create(ada, &lobbyv1.CreateTableRequest{Players: 3})
	challenge := s.create(ada, &lobbyv1.CreateTableRequest{Players: 2, Opponents: []string{"bo"}})
	must(s.join(bo, table))
	s.spendAllowances(118)
	s.exhaust("TOO_MANY_TABLES", 2, func() (any, error) {
		must(s.leave(bo, table))
		return s.join(bo, table)
	})
	equal(t, "a challenge that is accepted after that", must(s.join(bo, challenge)).GetTable().GetState(), playing)
}

func TestARepeatingTicketIsNoWayAroundTheLimitOnTables(t *testing.T) {
	s := start(t, servertest.WithRateLimits)
	bot := s.bot(s.Guest("ada"), "kelp")
	s.queue(bot, &lobbyv1.JoinQueueRequest{Players: []int32{2}, Repeat: true})
	s.spendAllowances(1198)
	s.exhaust("TOO_MANY_TABLES", 2, func() (any, error) { return s.Queue.AcceptBots(bot.Ctx, &lobbyv1.AcceptBotsRequest{}) })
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
