package lobby_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

const day = 24 * time.Hour

func TestNamesInAnyScriptAreKept(t *testing.T) {
	s := start(t)
	for asked, want := range map[string]string{
		"  Deep   Diver ":              "Deep Diver",
		"Zoe\u0308":                    "Zoë",
		"潜水":                           "潜水",
		"غواص":                         "غواص",
		"गोताखोर":                      "गोताखोर",
		"ماهی\u200cگیر":                "ماهی\u200cگیر",
		"ශ්\u200dරී":                   "ශ්\u200dරී",
		"водолаз":                      "водолаз",
		"🐙":                            "🐙",
		"<img src=x onerror=alert(1)>": "<img src=x onerror=alert(1)>",
		"'; DROP TABLE accounts; --":   "'; DROP TABLE accounts; --",
		strings.Repeat("ü", 32):        strings.Repeat("ü", 32),
	} {
		guest := s.Guest(asked)
		equal(t, "the name", guest.Name, want)
		found := must(s.Accounts.FindAccount(t.Context(), &lobbyv1.FindAccountRequest{Name: strings.ToUpper(asked)}))
		equal(t, "the account found for "+want, found.GetAccount().GetId(), guest.ID)
	}
	if first, second := s.Guest(""), s.Guest("  "); first.Name == "" || second.Name == "" || first.Name == second.Name {
		t.Errorf("the made-up names are %q and %q", first.Name, second.Name)
	}
	dutch := must(s.Accounts.CreateGuest(t.Context(), &lobbyv1.CreateGuestRequest{Language: "nl"})).GetAccount().GetName()
	if !regexp.MustCompile(`^(\w+e|Gouden|Zilveren) \w+ \d+$`).MatchString(dutch) {
		t.Errorf("the made-up Dutch name is %q", dutch)
	}
}

func TestLookAlikeAndInvisibleNamesAreRefused(t *testing.T) {
	s := start(t)
	s.Guest("Café Straße")
	s.Guest("coral")
	s.Guest("ماهیگیر")
	renamed := s.Guest("")
	for name, reason := range map[string]string{
		"café straße":                     "NAME_TAKEN",
		"CAFE\u0301 STRASSE":              "NAME_TAKEN",
		"Café\u00a0 Straße":               "NAME_TAKEN",
		"ｃｏｒａｌ":                           "NAME_TAKEN",
		"𝐜𝐨𝐫𝐚𝐥":                           "NAME_TAKEN",
		"\u0441\u043er\u0430l":            "NAME_TAKEN",
		"ماهی\u200cگیر":                   "NAME_TAKEN",
		"ماهیگیر\u200c":                   "NAME_CHARACTER",
		"ماهی\u200c\u200cها":              "NAME_CHARACTER",
		"co\u200cral":                     "NAME_CHARACTER",
		"hard":                            "NAME_RESERVED",
		"ＭＥＤＩＵＭ":                          "NAME_RESERVED",
		"\u0435asy":                       "NAME_RESERVED",
		"House Random":                    "NAME_RESERVED",
		"house-hard":                      "NAME_RESERVED",
		"Operator":                        "NAME_RESERVED",
		"co\u200bral":                     "NAME_CHARACTER",
		"co\u200dral":                     "NAME_CHARACTER",
		"\u202elaroc":                     "NAME_CHARACTER",
		"coral\u2067":                     "NAME_CHARACTER",
		"coral\ufe0f":                     "NAME_CHARACTER",
		"co\u00adral":                     "NAME_CHARACTER",
		"\u3164":                          "NAME_CHARACTER",
		"\u2800":                          "NAME_CHARACTER",
		"a\nb":                            "NAME_CHARACTER",
		"a\x00b":                          "NAME_CHARACTER",
		"\x1b[31mred":                     "NAME_CHARACTER",
		"\u0301first":                     "NAME_CHARACTER",
		"z" + strings.Repeat("\u0352", 9): "NAME_CHARACTER",
		strings.Repeat("a", 33):           "NAME_TOO_LONG",
		strings.Repeat("a", 5000):         "NAME_TOO_LONG",
	} {
		s.refused(reason)(s.Accounts.CreateGuest(t.Context(), &lobbyv1.CreateGuestRequest{Name: name}))
		s.refused(reason)(s.Accounts.Rename(renamed.Ctx, &lobbyv1.RenameRequest{Name: name}))
		s.refused(reason)(s.Bots.CreateBot(renamed.Ctx, &lobbyv1.CreateBotRequest{Name: name}))
	}
	equal(t, "the name after the refusals", s.account(renamed.ID).GetName(), renamed.Name)
}

func TestNamesIdsAndCodesAreTakenAsPeoplePasteThem(t *testing.T) {
	s := start(t)
	pasted := func(text string) string { return "\t" + strings.ToUpper(text) + "\u00a0\r\n" }
	ada, code := s.member("ada")
	bo := s.Guest("bo")
	must(s.signIn(pasted("ada"), password))
	equal(t, "the new name", must(s.Accounts.Rename(bo.Ctx, &lobbyv1.RenameRequest{Name: pasted("cy")})).GetAccount().GetName(), "CY")
	table := s.create(ada, &lobbyv1.CreateTableRequest{Players: 2, Opponents: []string{pasted(bo.ID)}})
	equal(t, "the table", must(s.join(bo, &lobbyv1.Table{Id: pasted(table.GetId())})).GetTable().GetState(), playing)
	typeset := pasted(strings.ReplaceAll(code, "-", " \u2013\n"))
	must(s.Accounts.Recover(t.Context(), &lobbyv1.RecoverRequest{Name: pasted("ada"), RecoveryCode: typeset, Password: password}))
}

func TestOneOfManyGetsAName(t *testing.T) {
	s := start(t)
	reasons := race(20, func(int) error {
		_, err := s.Accounts.CreateGuest(t.Context(), &lobbyv1.CreateGuestRequest{Name: "pearl"})
		return err
	})
	equal(t, "the outcomes", fmt.Sprint(reasons), "map[:1 NAME_TAKEN:19]")
}

func TestGetAccountsNeedsNoTokenAndKeepsTheOrder(t *testing.T) {
	s := start(t)
	ada := s.Guest("ada")
	bot := s.bot(ada, "kelp")
	found := must(s.Accounts.GetAccounts(t.Context(), &lobbyv1.GetAccountsRequest{Ids: []string{bot.ID, "nobody", "house-hard", "\x00", ada.ID, bot.ID}}))
	var got []string
	for _, account := range found.GetAccounts() {
		got = append(got, fmt.Sprint(account.GetName(), " ", account.GetBot()))
	}
	equal(t, "the accounts", strings.Join(got, ", "), "kelp true, hard true, ada false")
	s.refused("TOO_MANY_VALUES")(s.Accounts.GetAccounts(t.Context(), &lobbyv1.GetAccountsRequest{Ids: make([]string, 201)}))
}

func TestAGuestSetsAPasswordAndSignsInElsewhere(t *testing.T) {
	s := start(t)
	ada := s.Guest("ada")
	s.refused("SIGN_IN_FAILED")(s.signIn("ada", ""))
	s.refused("PASSWORD_LENGTH")(s.Accounts.SetPassword(ada.Ctx, &lobbyv1.SetPasswordRequest{Password: "short"}))
	set := must(s.Accounts.SetPassword(ada.Ctx, &lobbyv1.SetPasswordRequest{Password: "cafe\u0301 noir"}))
	equal(t, "the kind", set.GetAccount().GetKind(), rulesv1.AccountKind_ACCOUNT_KIND_MEMBER)

	s.Restart()
	s.refused("SIGN_IN_FAILED")(s.signIn("ada", "cafe noir"))
	s.refused("SIGN_IN_FAILED")(s.signIn("nobody", password))
	phone := s.as(must(s.signIn("ADA", "café noir")).GetToken())
	equal(t, "the account on the phone", must(s.session(phone)).GetAccount().GetId(), ada.ID)

	s.refused("WRONG_PASSWORD")(s.Accounts.SetPassword(ada.Ctx, &lobbyv1.SetPasswordRequest{Password: password}))
	must(s.Accounts.SetPassword(ada.Ctx, &lobbyv1.SetPasswordRequest{Password: password, CurrentPassword: "café noir"}))
	s.refused("BAD_TOKEN")(s.session(phone))
	s.refused("SIGN_IN_FAILED")(s.signIn("ada", "café noir"))
	equal(t, "the account that changed its password", must(s.session(ada.Ctx)).GetAccount().GetId(), ada.ID)
}

func TestSigningOutEndsTokensAndStreams(t *testing.T) {
	s := start(t)
	ada, _ := s.member("ada")
	phone, tablet := s.as(must(s.signIn("ada", password)).GetToken()), s.as(must(s.signIn("ada", password)).GetToken())
	must(s.Accounts.SignOut(phone, &lobbyv1.SignOutRequest{}))
	s.refused("BAD_TOKEN")(s.session(phone))

	stream := must(s.Challenges.WatchChallenges(tablet, &lobbyv1.WatchChallengesRequest{}))
	must(stream.Recv())
	must(s.Accounts.SignOut(ada.Ctx, &lobbyv1.SignOutRequest{Everywhere: true}))
	_, err := drain(stream)
	equal(t, "the stream's end", status.Code(err), codes.Unauthenticated)
	s.refused("BAD_TOKEN")(s.session(tablet))
	s.refused("BAD_TOKEN")(s.session(ada.Ctx))
}

func TestARecoveryCodeWorksOnce(t *testing.T) {
	s := start(t)
	ada, code := s.member("ada")
	s.Guest("guest")
	recoverWith := func(name, code, password string) (*lobbyv1.RecoverResponse, error) {
		return s.Accounts.Recover(t.Context(), &lobbyv1.RecoverRequest{Name: name, RecoveryCode: code, Password: password})
	}
	s.refused("RECOVERY_FAILED")(recoverWith("guest", "", "a new password"))
	s.refused("RECOVERY_FAILED")(recoverWith("nobody", "", "a new password"))
	s.refused("RECOVERY_FAILED")(recoverWith("ada", "AAAAA-AAAAA-AAAAA-AAAAA", "a new password"))
	s.refused("PASSWORD_LENGTH")(recoverWith("ada", code, "short"))

	copiedByHand := " " + strings.NewReplacer("-", " ", "o", "0", "i", "1").Replace(strings.ToLower(code)) + "\n"
	recovered := must(recoverWith("ada", copiedByHand, "a new password"))
	equal(t, "the account", must(s.session(s.as(recovered.GetToken()))).GetAccount().GetId(), ada.ID)
	s.refused("BAD_TOKEN")(s.session(ada.Ctx))
	s.refused("RECOVERY_FAILED")(recoverWith("ada", code, "another password"))
	must(s.signIn("ada", "a new password"))
	must(recoverWith("ada", recovered.GetRecoveryCode(), "another password"))
}

func TestAPrivateLinkRestoresAGuest(t *testing.T) {
	s := start(t)
	ada := s.Guest("ada")
	link := func() string {
		return must(s.Accounts.CreateDeviceLink(ada.Ctx, &lobbyv1.CreateDeviceLinkRequest{})).GetCode()
	}
	redeem := func(code string) (*lobbyv1.RedeemDeviceLinkResponse, error) {
		return s.Accounts.RedeemDeviceLink(t.Context(), &lobbyv1.RedeemDeviceLinkRequest{Code: code})
	}
	replaced, code := link(), link()
	s.refused("BAD_DEVICE_LINK")(redeem(replaced))
	s.refused("BAD_TOKEN")(s.session(s.as(code)))
	equal(t, "the account", must(s.session(s.as(must(redeem(code)).GetToken()))).GetAccount().GetId(), ada.ID)

	s.Clock.Advance(30 * day)
	s.refused("BAD_DEVICE_LINK")(redeem(code))
	code = link()
	must(s.Accounts.SetPassword(ada.Ctx, &lobbyv1.SetPasswordRequest{Password: password}))
	s.refused("BAD_DEVICE_LINK")(redeem(code))
}

func TestTheFiftyFirstSignInEndsTheOldest(t *testing.T) {
	s := start(t)
	ada := s.Guest("ada")
	link := &lobbyv1.RedeemDeviceLinkRequest{Code: must(s.Accounts.CreateDeviceLink(ada.Ctx, &lobbyv1.CreateDeviceLinkRequest{})).GetCode()}
	s.Clock.Advance(time.Minute)
	for range 49 {
		must(s.Accounts.RedeemDeviceLink(t.Context(), link))
	}
	must(s.session(ada.Ctx))
	must(s.Accounts.RedeemDeviceLink(t.Context(), link))
	s.refused("BAD_TOKEN")(s.Accounts.Rename(ada.Ctx, &lobbyv1.RenameRequest{Name: "bo"}))
}

func TestNoSecretIsStored(t *testing.T) {
	s := start(t)
	ada, code := s.member("ada")
	link := must(s.Accounts.CreateDeviceLink(ada.Ctx, &lobbyv1.CreateDeviceLinkRequest{})).GetCode()
	invitation := must(s.Admin.CreateInvitation(s.Operator(), &lobbyv1.CreateInvitationRequest{})).GetCode()
	bot := s.bot(ada, "kelp")
	s.Stop()

	var stored []byte
	if err := filepath.WalkDir(s.Config.DataDir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			stored = append(stored, must(os.ReadFile(path))...)
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	if s.Config.DatabaseURL == "" && !bytes.Contains(stored, []byte("$argon2id$")) {
		t.Error("the data folder has no argon2id hash")
	}
	for _, secret := range []string{ada.Token, bot.Token, password, code, link, invitation} {
		if bytes.Contains(stored, []byte(secret)) || bytes.Contains(stored, []byte(strings.ReplaceAll(secret, "-", ""))) {
			t.Errorf("the data folder holds %q", secret)
		}
	}
}

func TestExportHasTheAccountsData(t *testing.T) {
	s := start(t)
	ada, _ := s.member("ada")
	s.bot(ada, "kelp")
	table := s.game(ada, s.Guest("bo"))
	s.resign(ada, table.GetMatchId())

	var export struct {
		Account struct{ Name string }
		SignIns []struct{ ID string }
		Bots    []struct{ Name string }
		Tables  []struct{ ID string }
		Games   []struct{ MatchID string }
	}
	s.Clock.Tick()
	data := must(s.Accounts.ExportAccount(ada.Ctx, &lobbyv1.ExportAccountRequest{})).GetData()
	must(0, json.Unmarshal([]byte(data), &export))
	equal(t, "the export", fmt.Sprint(export.Account, len(export.SignIns), export.Bots, export.Tables, export.Games),
		fmt.Sprintf("{ada} 1 [{kelp}] [{%s}] [{%s}]", table.GetId(), table.GetMatchId()))
	if strings.Contains(data, "argon2") {
		t.Errorf("the export holds the password's hash: %s", data)
	}
}

func TestDeletingAnAccountKeepsItsGamesWithoutTheName(t *testing.T) {
	s := start(t)
	ada, _ := s.member("ada")
	bo, bot := s.Guest("bo"), s.bot(ada, "kelp")
	running, waiting := s.game(ada, bo), s.create(ada, &lobbyv1.CreateTableRequest{Players: 2})

	s.refused("WRONG_PASSWORD")(s.Accounts.DeleteAccount(ada.Ctx, &lobbyv1.DeleteAccountRequest{}))
	must(s.Accounts.DeleteAccount(ada.Ctx, &lobbyv1.DeleteAccountRequest{Password: password}))

	for _, gone := range []player{ada, bot} {
		s.refused("BAD_TOKEN")(s.session(gone.Ctx))
		if account := s.account(gone.ID); account.GetName() != "" || !account.GetDeleted() {
			t.Errorf("%s is now %v", gone.Name, account)
		}
		s.Guest(gone.Name)
	}
	equal(t, "the open table", s.table(waiting).GetState(), closed)
	equal(t, "the leavers of the running match", len(s.match(running.GetMatchId()).GetResult().GetLeavers()), 1)
	s.Clock.Tick()
	equal(t, "the table of that match", s.table(running).GetState(), finished)
	seat := s.table(running).GetSeats()[0].GetAccount()
	equal(t, "the seat", seat.GetId()+seat.GetName(), ada.ID)
}

func expiringGuests(config *servertest.Config) { config.Lobby.GuestExpiry = 90 * day }

func TestOnlyUnusedGuestsExpire(t *testing.T) {
	s := start(t, expiringGuests)
	unused, regular, author := s.Guest("unused"), s.Guest("regular"), s.Guest("author")
	member, _ := s.member("member")
	bot := s.bot(author, "kelp")

	s.Clock.Advance(60 * day)
	s.Restart() // The gateway forgets the tokens, as it would have in that time.
	must(s.session(regular.Ctx))
	must(s.session(bot.Ctx))
	s.Clock.Advance(31 * day)

	equal(t, "whether the unused guest is deleted", s.account(unused.ID).GetDeleted(), true)
	s.refused("BAD_TOKEN")(s.session(unused.Ctx))
	for _, kept := range []player{regular, author, bot, member} {
		equal(t, "the name", s.account(kept.ID).GetName(), kept.Name)
	}
}

func TestAGuestCanComeBackToAServerThatWasOffForMonths(t *testing.T) {
	s := start(t, expiringGuests)
	back, gone := s.Guest("back"), s.Guest("gone")
	s.Stop()
	s.Clock.Advance(200 * day)
	s.Resume()
	s.Clock.Tick()
	must(s.session(back.Ctx))

	s.Clock.Advance(day)
	equal(t, "whether the other guest is deleted", s.account(gone.ID).GetDeleted(), true)
	equal(t, "the name", s.account(back.ID).GetName(), "back")
}

func TestGuestsExpireOnAServerThatRestartsDaily(t *testing.T) {
	s := start(t, func(config *servertest.Config) { config.Lobby.GuestExpiry = 2 * day })
	guest := s.Guest("")
	for _, want := range []bool{false, false, true} {
		s.Clock.Advance(23 * time.Hour)
		equal(t, "whether the guest is deleted", s.account(guest.ID).GetDeleted(), want)
		s.Stop()
		s.Clock.Advance(10 * time.Second)
		s.Resume()
	}
}
