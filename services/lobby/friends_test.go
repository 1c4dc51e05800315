package lobby_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

func (s site) circle(p player) *lobbyv1.Circle {
	return must(s.Friends.ListFriends(p.Ctx, &lobbyv1.ListFriendsRequest{})).GetCircle()
}

func (s site) askToBeFriends(from player, whom string) (*lobbyv1.RequestFriendResponse, error) {
	return s.Friends.RequestFriend(from.Ctx, &lobbyv1.RequestFriendRequest{Account: whom})
}

func (s site) makeFriends(one, other player) {
	must(s.askToBeFriends(one, other.ID))
	must(s.Friends.AcceptFriend(other.Ctx, &lobbyv1.AcceptFriendRequest{AccountId: one.ID}))
}

func (s site) friendLink(p player) string {
	return must(s.Friends.GetFriendLink(p.Ctx, &lobbyv1.GetFriendLinkRequest{})).GetCode()
}

func (s site) useFriendLink(p player, code string) (*lobbyv1.AcceptFriendLinkResponse, error) {
	return s.Friends.AcceptFriendLink(p.Ctx, &lobbyv1.AcceptFriendLinkRequest{Code: code})
}

func joinedNames(accounts []*lobbyv1.Account) string {
	var all []string
	for _, a := range accounts {
		all = append(all, a.GetName())
	}
	return strings.Join(all, " ")
}

// tiesOf writes a circle as "friends|incoming|outgoing".
func tiesOf(circle *lobbyv1.Circle) string {
	var friends []*lobbyv1.Account
	for _, friend := range circle.GetFriends() {
		friends = append(friends, friend.GetAccount())
	}
	return joinedNames(friends) + "|" + joinedNames(circle.GetIncoming()) + "|" + joinedNames(circle.GetOutgoing())
}

func TestFriendsByRequest(t *testing.T) {
	s := start(t)
	ada, bo, cy := s.Guest("ada"), s.Guest("bo"), s.Guest("cy")
	stream := must(s.Friends.WatchFriends(bo.Ctx, &lobbyv1.WatchFriendsRequest{}))
	boSees := func(want string) {
		until(t, stream, func(reply *lobbyv1.WatchFriendsResponse) bool { return tiesOf(reply.GetCircle()) == want })
	}
	accept := func() (any, error) {
		return s.Friends.AcceptFriend(bo.Ctx, &lobbyv1.AcceptFriendRequest{AccountId: ada.ID})
	}
	boSees("||")
	s.refused("OWN_FRIEND")(s.askToBeFriends(ada, "ADA"))
	s.refused("BOTS_HAVE_NO_FRIENDS")(s.askToBeFriends(ada, "easy"))
	s.refused("ACCOUNT_NOT_FOUND")(s.askToBeFriends(ada, "nobody"))
	s.refused("NO_FRIEND_REQUEST")(accept())

	for range 2 {
		equal(t, "friends by asking alone", must(s.askToBeFriends(ada, "bo")).GetFriends(), false)
	}
	boSees("|ada|")
	equal(t, "the asker's ties", tiesOf(s.circle(ada)), "||bo")
	s.refused("NO_FRIEND_REQUEST")(s.Friends.AcceptFriend(ada.Ctx, &lobbyv1.AcceptFriendRequest{AccountId: bo.ID}))
	must(s.Friends.WithdrawFriendRequest(ada.Ctx, &lobbyv1.WithdrawFriendRequestRequest{AccountId: bo.ID}))
	boSees("||")
	s.refused("NO_FRIEND_REQUEST")(accept())

	must(s.askToBeFriends(ada, "bo"))
	must(accept())
	must(accept())
	boSees("ada||")

	outcomes := race(2, func(i int) error {
		_, err := s.askToBeFriends([]player{bo, cy}[i], []string{"cy", "bo"}[i])
		return err
	})
	equal(t, "crossing requests that succeed", outcomes[""], 2)
	boSees("ada cy||")
	equal(t, "the other's ties", tiesOf(s.circle(cy)), "bo||")
}

func TestAfterANoOnlyTheOtherCanMakeFriends(t *testing.T) {
	s := start(t)
	ada, bo := s.Guest("ada"), s.Guest("bo")
	code := s.friendLink(bo)
	shutOut := func() {
		t.Helper()
		s.refused("FRIENDSHIP_DECLINED")(s.askToBeFriends(ada, "bo"))
		s.refused("FRIENDSHIP_DECLINED")(s.useFriendLink(ada, code))
		equal(t, "the ties", tiesOf(s.circle(ada))+tiesOf(s.circle(bo)), "||||")
	}
	withdraw := func() {
		must(s.Friends.WithdrawFriendRequest(ada.Ctx, &lobbyv1.WithdrawFriendRequestRequest{AccountId: bo.ID}))
	}
	must(s.askToBeFriends(ada, "bo"))
	withdraw()
	must(s.Friends.DeclineFriend(bo.Ctx, &lobbyv1.DeclineFriendRequest{AccountId: ada.ID}))
	withdraw()
	must(s.Friends.RemoveFriend(ada.Ctx, &lobbyv1.RemoveFriendRequest{AccountId: bo.ID}))
	s.Clock.Advance(30 * 24 * time.Hour)
	shutOut()

	s.makeFriends(bo, ada)
	equal(t, "the ties after a change of mind", tiesOf(s.circle(ada)), "bo||")
	must(s.Friends.RemoveFriend(bo.Ctx, &lobbyv1.RemoveFriendRequest{AccountId: ada.ID}))
	shutOut()
}

func TestFriendsByALink(t *testing.T) {
	s := start(t)
	ada, bo, cy := s.Guest("ada"), s.Guest("bo"), s.Guest("cy")
	code := s.friendLink(ada)
	equal(t, "the link, asked for again", s.friendLink(ada), code)
	preview := &lobbyv1.PreviewFriendLinkRequest{Code: code}
	equal(t, "its owner, to a newcomer", must(s.Friends.PreviewFriendLink(t.Context(), preview)).GetAccount().GetName(), "ada")
	equal(t, "friends by looking", must(s.Friends.PreviewFriendLink(bo.Ctx, preview)).GetFriends(), false)
	s.refused("OWN_FRIEND")(s.useFriendLink(ada, code))

	must(s.askToBeFriends(bo, "ada"))
	must(s.useFriendLink(bo, code))
	must(s.useFriendLink(bo, code))
	equal(t, "friends by using it", must(s.Friends.PreviewFriendLink(bo.Ctx, preview)).GetFriends(), true)

	renewed := must(s.Friends.RenewFriendLink(ada.Ctx, &lobbyv1.RenewFriendLinkRequest{})).GetCode()
	s.refused("BAD_FRIEND_LINK")(s.useFriendLink(cy, code))
	must(s.useFriendLink(cy, renewed))
	equal(t, "the owner's ties", tiesOf(s.circle(ada)), "bo cy||")
}

func TestRecentOpponentsAndPlayingThemAgain(t *testing.T) {
	s := start(t)
	ada, bo, cy := s.Guest("ada"), s.Guest("bo"), s.Guest("cy")
	stream := must(s.Friends.WatchFriends(ada.Ctx, &lobbyv1.WatchFriendsRequest{}))
	await := func(opponents string, lineUps int) *lobbyv1.Circle {
		return until(t, stream, func(reply *lobbyv1.WatchFriendsResponse) bool {
			return joinedNames(reply.GetCircle().GetRecentOpponents()) == opponents && len(reply.GetCircle().GetLineUps()) == lineUps
		}).GetCircle()
	}
	s.create(ada, &lobbyv1.CreateTableRequest{Players: 2, Bots: []string{"easy"}})
	s.game(ada, cy)
	await("cy", 0)
	s.Clock.Advance(time.Second)
	table := must(s.join(bo, s.create(ada, &lobbyv1.CreateTableRequest{Players: 3, Private: true, Rated: true, Bots: []string{"easy"}}))).GetTable()
	await("bo cy", 0)
	s.resign(ada, table.GetMatchId())
	s.resign(bo, table.GetMatchId())
	s.Clock.Tick()
	lineUp := await("bo cy", 1).GetLineUps()[0]
	equal(t, "the line-up", fmt.Sprint(joinedNames(lineUp.GetOthers()), " ", lineUp.GetRated()), "easy bo true")

	offer := must(s.Tables.Rematch(ada.Ctx, &lobbyv1.RematchRequest{TableId: lineUp.GetTableId()})).GetTable()
	again := must(s.Tables.Rematch(bo.Ctx, &lobbyv1.RematchRequest{TableId: s.circle(bo).GetLineUps()[0].GetTableId()})).GetTable()
	equal(t, "the other's tap joins the same table", again.GetId(), offer.GetId())
	equal(t, "it is private and under way", again.GetPrivate() && again.GetState() == playing, true)
	await("bo cy", 0)

	s.Clock.Advance(181 * 24 * time.Hour)
	equal(t, "the opponents of long ago", joinedNames(s.circle(ada).GetRecentOpponents()), "")
}

func TestExportBansAndDeletionCoverFriends(t *testing.T) {
	s := start(t)
	ada, bo, cy := s.Guest("ada"), s.Guest("bo"), s.Guest("cy")
	s.makeFriends(ada, bo)
	must(s.askToBeFriends(ada, "cy"))
	s.resign(ada, s.game(ada, bo).GetMatchId())
	s.Clock.Tick()
	code := s.friendLink(ada)
	must(s.Accounts.SetAvatar(ada.Ctx, &lobbyv1.SetAvatarRequest{Avatar: &lobbyv1.Avatar{Diver: "spy", Hue: 7}}))

	var export struct{ Account, Friends json.RawMessage }
	equal(t, "reading the export", json.Unmarshal([]byte(must(s.Accounts.ExportAccount(ada.Ctx, &lobbyv1.ExportAccountRequest{})).GetData()), &export), nil)
	for _, want := range []string{bo.ID, cy.ID, code, "recentOpponents", `"spy"`} {
		equal(t, "whether the export has "+want, strings.Contains(string(export.Account)+string(export.Friends), want), true)
	}

	stream := must(s.Friends.WatchFriends(bo.Ctx, &lobbyv1.WatchFriendsRequest{}))
	boKnowsAda := func(known bool) {
		s.Clock.Tick()
		until(t, stream, func(reply *lobbyv1.WatchFriendsResponse) bool {
			c := reply.GetCircle()
			return len(c.GetFriends())+len(c.GetRecentOpponents())+len(c.GetLineUps()) == map[bool]int{true: 3}[known]
		})
	}
	boKnowsAda(true)
	must(s.Admin.SetBanned(s.Operator(), &lobbyv1.SetBannedRequest{Account: ada.ID, Banned: true}))
	boKnowsAda(false)
	s.refused("BAD_FRIEND_LINK")(s.useFriendLink(cy, code))
	s.refused("ACCOUNT_NOT_FOUND")(s.askToBeFriends(cy, "ada"))
	must(s.Admin.SetBanned(s.Operator(), &lobbyv1.SetBannedRequest{Account: ada.ID}))
	boKnowsAda(true)
	equal(t, "the banned one's request", tiesOf(s.circle(cy)), "||")

	must(s.Accounts.DeleteAccount(ada.Ctx, &lobbyv1.DeleteAccountRequest{}))
	boKnowsAda(false)
	s.refused("BAD_FRIEND_LINK")(s.useFriendLink(cy, code))
	equal(t, "the picture", s.account(ada.ID).GetAvatar(), nil)
}

func TestAMadeUpNameIsKeptOnceAndAPictureIsChosen(t *testing.T) {
	s := start(t)
	p := s.Guest("")
	equal(t, "a chosen name is made up", s.account(s.Guest("ada").ID).GetMadeUpName(), false)
	s.refused("NAME_TAKEN")(s.Accounts.Rename(p.Ctx, &lobbyv1.RenameRequest{Name: "ada"}))
	equal(t, "the name is still made up", must(s.session(p.Ctx)).GetAccount().GetMadeUpName(), true)
	must(s.Accounts.Rename(p.Ctx, &lobbyv1.RenameRequest{Name: p.Name}))
	equal(t, "a kept name is made up", must(s.session(p.Ctx)).GetAccount().GetMadeUpName(), false)

	choose := func(avatar *lobbyv1.Avatar) (any, error) {
		return s.Accounts.SetAvatar(p.Ctx, &lobbyv1.SetAvatarRequest{Avatar: avatar})
	}
	s.refused("UNKNOWN_VALUE")(choose(&lobbyv1.Avatar{Diver: "tech"}))
	s.refused("OUT_OF_RANGE")(choose(&lobbyv1.Avatar{Diver: "spy", Hue: 360}))
	changes := must(s.Accounts.WatchAccountChanges(t.Context(), &lobbyv1.WatchAccountChangesRequest{}))
	must(choose(&lobbyv1.Avatar{Diver: "spy", Hue: 359}))
	until(t, changes, func(reply *lobbyv1.WatchAccountChangesResponse) bool {
		return slices.ContainsFunc(reply.GetAccounts(), func(a *lobbyv1.Account) bool { return a.GetAvatar().GetHue() == 359 })
	})
	must(choose(nil))
	equal(t, "the picture after a reset", s.account(p.ID).GetAvatar(), nil)
}

func TestFriendRequestsHaveARate(t *testing.T) {
	s := start(t, servertest.WithRateLimits)
	ada, bo := s.Guest("ada"), s.Guest("bo")
	for range 60 {
		must(s.askToBeFriends(ada, bo.ID))
	}
	s.refused("TOO_MANY_FRIEND_REQUESTS")(s.askToBeFriends(ada, bo.ID))
}

func TestFriendsAndRequestsAreBounded(t *testing.T) {
	r := newLobbyCluster(t).friendlyReplica()
	others := numbered("p", 201)
	r.addAccounts(account.Guest, append(others, "ada", "bo")...)
	refused := site{t: t}.refused
	for _, id := range others[:50] {
		must(r.ask("bo", id))
	}
	refused("TOO_MANY_OPEN_FRIEND_REQUESTS")(r.ask("bo", others[50]))
	for _, id := range others[:100] {
		must(r.ask(id, "ada"))
	}
	refused("THEIR_FRIENDS_FULL")(r.ask(others[100], "ada"))

	link := &lobbyv1.AcceptFriendLinkRequest{Code: must(r.friends.GetFriendLink(r.as("ada"), &lobbyv1.GetFriendLinkRequest{})).GetCode()}
	for _, id := range others[:200] {
		must(r.friends.AcceptFriendLink(r.as(id), link))
	}
	refused("THEIR_FRIENDS_FULL")(r.friends.AcceptFriendLink(r.as(others[200]), link))
	refused("TOO_MANY_FRIENDS")(r.ask("ada", others[200]))
}

func TestFriendAlertsDoNotPesterAndDeletionLeavesNoRow(t *testing.T) {
	r := newLobbyCluster(t).friendlyReplica()
	r.addAccounts(account.Guest, "ada", "bo", "cy")
	must(r.ask("ada", "bo"))
	must(r.ask("ada", "bo"))
	must(r.friends.WithdrawFriendRequest(r.as("ada"), &lobbyv1.WithdrawFriendRequestRequest{AccountId: "bo"}))
	must(r.ask("ada", "bo"))
	must(r.ask("bo", "ada"))
	alerts, _, err := store.AlertsAfter(t.Context(), r.db, 0, 10)
	var told []string
	for _, alert := range must(alerts, err) {
		if !alert.GetWithdrawn() {
			told = append(told, fmt.Sprint(alert.GetKind(), " ", alert.GetActorId(), alert.GetAccountIds()))
		}
	}
	equal(t, "the alerts", strings.Join(told, ", "), "ALERT_KIND_FRIEND_REQUEST ada[bo], ALERT_KIND_FRIEND_ACCEPTED bo[ada]")
	equal(t, "the request's alert is taken back", alerts[1].GetWithdrawn(), true)

	must(r.ask("cy", "ada"))
	must(r.friends.GetFriendLink(r.as("ada"), &lobbyv1.GetFriendLinkRequest{}))
	must(r.friends.SetPresenceHidden(r.as("ada"), &lobbyv1.SetPresenceHiddenRequest{Hidden: true}))
	must(r.JoinTable(r.as("bo"), &lobbyv1.JoinTableRequest{TableId: r.create("ada", liveTable(2)).GetId()}))
	stored := []string{"friendships", "friend_requests", "friend_links", "hidden_presences", "meetings"}
	equal(t, "the rows before", r.count(stored...), 7)
	must(r.db.Exec(t.Context(), "UPDATE accounts SET deleted = TRUE WHERE id = 'ada'"))
	equal(t, "withdrawing", r.friends.Withdraw(t.Context(), "ada"), nil)
	equal(t, "the rows after", r.count(stored...), 0)
}

func TestAnUpgradeFindsMadeUpNamesAndRecentOpponents(t *testing.T) {
	c := newLobbyCluster(t)
	old := store.Migrations
	old.Through = 5
	db := must(c.openDB(t.Context(), old))
	exec := func(query string, args ...any) { must(db.Exec(t.Context(), query, args...)) }
	for id, name := range map[string]string{"ada": "Swift Otter 42", "bo": "bo 2"} {
		exec("INSERT INTO accounts (id, name, name_key, kind, author_id, created_at, used_at) VALUES ($1, $2, $1, 1, '', 1, 1)", id, name)
	}
	for age, id := range []string{"later", "earlier"} {
		exec(`INSERT INTO game_tables (id, match_id, state, listed, version, created_at, changed_at, due_at) VALUES ($1, $1, 4, FALSE, 1, $2, $2, $2)`,
			id, c.clock.Now().UnixMilli()-int64(age))
		for number, accountID := range []string{"ada", "bo"} {
			exec("INSERT INTO table_seats VALUES ($1, $2, 4, 3, $3, FALSE, '', '', 0, 0, FALSE, '', 0)", id, number+1, accountID)
		}
	}
	equal(t, "closing", db.Close(), nil)

	r := c.friendlyReplica()
	for id, opponent := range map[string]string{"ada": "bo 2 false", "bo": "Swift Otter 42 true"} {
		circle := must(r.friends.ListFriends(r.as(id), &lobbyv1.ListFriendsRequest{})).GetCircle()
		met := circle.GetRecentOpponents()
		equal(t, "the opponent, and whether its name is made up", fmt.Sprint(joinedNames(met), " ", met[0].GetMadeUpName()), opponent)
		equal(t, "the table to play again", circle.GetLineUps()[0].GetTableId(), "later")
	}
}
