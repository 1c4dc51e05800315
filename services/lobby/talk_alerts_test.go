package lobby_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// alertsOf tells who was alerted of one kind of thing, and with a minus for whom an alert was taken back.
func (r *lobbyReplica) alertsOf(kind lobbyv1.AlertKind) string {
	alerts, _, err := store.AlertsAfter(r.t.Context(), r.db, 0, 100)
	equal(r.t, "reading the alerts", err, nil)
	var told []string
	for _, alert := range alerts {
		if sign := map[bool]string{true: "-"}[alert.GetWithdrawn()]; alert.GetKind() == kind {
			told = append(told, fmt.Sprint(sign, slices.Sorted(slices.Values(alert.GetAccountIds())), alert.GetText()))
		}
	}
	return strings.Join(told, " ")
}

func TestARemarkAlertsItsListenersWithoutItsWordsUntilTheyHaveReadIt(t *testing.T) {
	r := newLobbyCluster(t).replica()
	r.addAccounts(account.Guest, "ada", "bo", "cy", "asked")
	table := r.create("ada", &lobbyv1.CreateTableRequest{Players: 4, Private: true, Opponents: []string{"asked"}})
	for _, id := range []string{"bo", "cy"} {
		must(r.JoinTable(r.as(id), &lobbyv1.JoinTableRequest{TableId: table.GetId()}))
	}
	write := func(text string) {
		must(r.talk.AddRemark(r.as("ada"), &lobbyv1.AddRemarkRequest{Place: at(table), Text: text, RequestId: text}))
	}
	write("one")
	write("one")
	must(r.talk.MuteTalk(r.as("cy"), &lobbyv1.MuteTalkRequest{Place: at(table), Muted: true}))
	write("two")
	for _, number := range []int32{1, 2, 2} {
		must(r.talk.MarkTalkRead(r.as("bo"), &lobbyv1.MarkTalkReadRequest{Place: at(table), Number: number}))
	}
	equal(t, "the alerts", r.alertsOf(lobbyv1.AlertKind_ALERT_KIND_MESSAGE), "[bo cy] -[cy] [bo] -[bo]")
}

func TestTheInboxTellsOfASlowQuickMatchAndOfAFriendsMessage(t *testing.T) {
	s := start(t)
	ada, bo := s.Guest("ada"), s.Guest("bo")
	inbox := must(s.Notify.WatchInbox(ada.Ctx, &notifyv1.WatchInboxRequest{}))
	unreadAt := func(reply *notifyv1.WatchInboxResponse, kind notifyv1.NoticeKind, url string) bool {
		return slices.ContainsFunc(reply.GetNotices(), func(n *notifyv1.Notice) bool {
			return n.GetKind() == kind && n.GetUrl() == url && n.GetText() == "" && !n.GetRead()
		})
	}
	s.queue(ada, slowDuel())
	s.queue(bo, slowDuel())
	matchID := s.nextMatch(bo, "")
	until(t, inbox, func(r *notifyv1.WatchInboxResponse) bool {
		return unreadAt(r, notifyv1.NoticeKind_NOTICE_KIND_GAME_STARTED, "/match/"+matchID)
	})

	s.makeFriends(ada, bo)
	hasMessage := func(r *notifyv1.WatchInboxResponse) bool {
		return unreadAt(r, notifyv1.NoticeKind_NOTICE_KIND_MESSAGE, "/talk/"+bo.ID)
	}
	must(s.write(bo, &lobbyv1.TalkPlace{FriendId: ada.ID}, "Thursday at eight?"))
	until(t, inbox, hasMessage)
	must(s.Talk.MarkTalkRead(ada.Ctx, &lobbyv1.MarkTalkReadRequest{Place: &lobbyv1.TalkPlace{FriendId: bo.ID}, Number: 1}))
	until(t, inbox, func(r *notifyv1.WatchInboxResponse) bool { return !hasMessage(r) })

	must(s.write(bo, &lobbyv1.TalkPlace{FriendId: ada.ID}, "Well?"))
	until(t, inbox, hasMessage)
	must(s.Friends.RemoveFriend(ada.Ctx, &lobbyv1.RemoveFriendRequest{AccountId: bo.ID}))
	until(t, inbox, func(r *notifyv1.WatchInboxResponse) bool { return !hasMessage(r) })
}
