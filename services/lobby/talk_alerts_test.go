package lobby_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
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

func TestASlowQuickMatchAlertsAllItsPlayers(t *testing.T) {
	c := newLobbyCluster(t)
	r := c.replica()
	r.addAccounts(account.Guest, "ada", "bo")
	for _, id := range []string{"ada", "bo"} {
		must(r.queue.JoinQueue(r.as(id), slowDuel()))
	}
	c.clock.Tick()
	equal(t, "the alerts", r.alertsOf(lobbyv1.AlertKind_ALERT_KIND_GAME_STARTED), "[ada bo]")
}
