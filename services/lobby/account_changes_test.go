package lobby_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/internal/sqldb/sqltest"
	"github.com/otys-online/otys/services/lobby/internal/domain/secrets"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// inStore reads or writes the running lobby's store, as another replica would.
func (s site) inStore(work func(*sqldb.DB)) {
	sqltest.WithStore(s.t, s.Config.DatabaseURL, s.Config.DataDir, identity.Lobby, work)
}

func TestARevokedTokenThatTheGatewayStillTrustsIssuesNothing(t *testing.T) {
	s := start(t)
	ada := s.Guest("ada")
	bot := s.bot(ada, "kelp")
	s.inStore(func(db *sqldb.DB) {
		must(db.Exec(t.Context(), "DELETE FROM tokens WHERE hash = $1", secrets.Hash(ada.Token)))
	})
	refused := s.refused("BAD_TOKEN")
	refused(s.Accounts.CreateDeviceLink(ada.Ctx, &lobbyv1.CreateDeviceLinkRequest{}))
	refused(s.Accounts.SetPassword(ada.Ctx, &lobbyv1.SetPasswordRequest{Password: password}))
	refused(s.Bots.CreateBot(ada.Ctx, &lobbyv1.CreateBotRequest{Name: "wrack"}))
	refused(s.Bots.CreateBotToken(ada.Ctx, &lobbyv1.CreateBotTokenRequest{BotId: bot.ID}))
	refused(s.Bots.DeleteBot(ada.Ctx, &lobbyv1.DeleteBotRequest{BotId: bot.ID}))
	refused(s.Accounts.Rename(ada.Ctx, &lobbyv1.RenameRequest{Name: "bo"}))
	refused(s.Accounts.SignOut(ada.Ctx, &lobbyv1.SignOutRequest{Everywhere: true}))
	refused(s.Accounts.DeleteAccount(ada.Ctx, &lobbyv1.DeleteAccountRequest{}))
}

func TestTheSessionTellsWhetherThePrivateLinkStillWorks(t *testing.T) {
	s := start(t)
	ada, _ := s.member("ada")
	link := must(s.Accounts.CreateDeviceLink(ada.Ctx, &lobbyv1.CreateDeviceLinkRequest{}))
	equal(t, "the link's end", must(s.session(ada.Ctx)).GetDeviceLinkExpireTime().AsTime(), link.GetExpireTime().AsTime())
	must(s.Accounts.SetPassword(ada.Ctx, &lobbyv1.SetPasswordRequest{CurrentPassword: password, Password: password}))
	equal(t, "the link's end after a new password", must(s.session(ada.Ctx)).GetDeviceLinkExpireTime(), nil)
}

func TestABotsTokenHasALabelAndIsNeverUsedAtFirst(t *testing.T) {
	s := start(t)
	ada := s.Guest("ada")
	bot := must(s.Bots.CreateBot(ada.Ctx, &lobbyv1.CreateBotRequest{Name: "kelp", TokenLabel: "laptop"}))
	s.Clock.Advance(time.Second)
	must(s.Bots.CreateBotToken(ada.Ctx, &lobbyv1.CreateBotTokenRequest{BotId: bot.GetAccount().GetId(), Label: "server"}))
	must(s.session(s.as(bot.GetBotToken())))
	var got []string
	for _, token := range must(s.Bots.ListMyBots(ada.Ctx, &lobbyv1.ListMyBotsRequest{})).GetBots()[0].GetTokens() {
		got = append(got, fmt.Sprint(token.GetLabel(), " ", token.GetNeverUsed()))
	}
	equal(t, "the tokens", strings.Join(got, ", "), "laptop false, server true")
}

func TestAnyoneCanFollowRenamesAndDeletions(t *testing.T) {
	s := start(t)
	ada, bo := s.Guest("ada"), s.Guest("bo")
	var cursor int64
	// first returns the first message of a new stream, as a page that reconnects gets it.
	first := func() string {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		reply := must(must(s.Accounts.WatchAccountChanges(ctx, &lobbyv1.WatchAccountChangesRequest{Cursor: cursor})).Recv())
		cursor = reply.GetCursor()
		got := fmt.Sprint(reply.GetMissed())
		for _, account := range reply.GetAccounts() {
			got += fmt.Sprintf(" %q", account.GetName())
		}
		return got
	}
	must(s.Accounts.Rename(ada.Ctx, &lobbyv1.RenameRequest{Name: "long ago"}))
	s.Clock.Advance(time.Hour)
	must(s.Accounts.Rename(bo.Ctx, &lobbyv1.RenameRequest{Name: "just now"}))
	equal(t, "the start", first(), `false "just now"`)

	must(s.Accounts.DeleteAccount(bo.Ctx, &lobbyv1.DeleteAccountRequest{}))
	must(s.Accounts.SignOut(s.Guest("").Ctx, &lobbyv1.SignOutRequest{}))
	s.Clock.Advance(time.Hour)
	equal(t, "the changes while away", first(), `false ""`)

	ctx, cancel := context.WithCancel(t.Context())
	stream := must(s.Accounts.WatchAccountChanges(ctx, &lobbyv1.WatchAccountChangesRequest{Cursor: cursor}))
	equal(t, "the changes at first", len(must(stream.Recv()).GetAccounts()), 0)
	must(s.Accounts.Rename(ada.Ctx, &lobbyv1.RenameRequest{Name: "live"}))
	equal(t, "the next change", must(stream.Recv()).GetAccounts()[0].GetName(), "live")
	cancel()

	cursor += time.Hour.Milliseconds()
	equal(t, "a cursor from before a restore", first(), "true")
}

func TestEveryRevocationAndChangeGetsANumber(t *testing.T) {
	s := start(t)
	ada, bo := s.Guest("ada"), s.Guest("bo")
	bot := must(s.Bots.CreateBot(ada.Ctx, &lobbyv1.CreateBotRequest{Name: "kelp"}))
	nameOf := map[string]string{ada.ID: "ada", bo.ID: "bo", bot.GetAccount().GetId(): "kelp"}
	s.inStore(func(db *sqldb.DB) {
		var after int64
		expect := func(limit int, want string) {
			t.Helper()
			changes, last, err := store.AccountChangesAfter(t.Context(), db, after, limit)
			var got []string
			for _, change := range must(changes, err) {
				got = append(got, nameOf[change.AccountID])
			}
			equal(t, "the changed accounts", strings.Join(got, " "), want)
			after = last
		}
		expect(10, "")
		must(s.Accounts.SignOut(bo.Ctx, &lobbyv1.SignOutRequest{}))
		must(s.Bots.RevokeBotToken(ada.Ctx, &lobbyv1.RevokeBotTokenRequest{BotId: bot.GetAccount().GetId(), TokenId: bot.GetTokenId()}))
		must(s.Accounts.SetPassword(ada.Ctx, &lobbyv1.SetPasswordRequest{Password: password}))
		expect(2, "bo kelp")
		expect(2, "ada")
		must(s.Admin.SetBanned(s.Operator(), &lobbyv1.SetBannedRequest{Account: "ada", Banned: true}))
		expect(10, "kelp ada")
		expect(10, "")
	})
}
