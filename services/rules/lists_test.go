package rules_test

import (
	"context"
	"testing"
	"time"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

func TestListsFilterPageAndHideUnlistedMatches(t *testing.T) {
	t.Parallel()
	server := servertest.Start(t)
	me, friend := server.Guest(""), server.Guest("")
	start := func(private, myTurn bool) *table {
		server.Clock.Advance(time.Minute)
		open := must(server.Tables.CreateTable(me.Ctx, &lobbyv1.CreateTableRequest{Players: 2, Private: private}))(t).Table
		full := must(server.Tables.JoinTable(friend.Ctx, &lobbyv1.JoinTableRequest{TableId: open.Id}))(t).Table
		game := &table{Server: server, t: t, id: full.MatchId, people: []servertest.Player{{Ctx: t.Context()}, me, friend}}
		if game.view(1).YourSeat != 1 {
			game.people[1], game.people[2] = friend, me
		}
		if (game.people[1].ID == me.ID) != myTurn {
			game.takeTurn()
		}
		return game
	}
	mine, theirs, ended, private := start(false, true), start(false, false), start(false, true), start(true, true)
	ended.resign(1)

	list := func(caller context.Context, accountID string, filter rulesv1.MatchFilter) (ids []string) {
		request := &rulesv1.ListMatchesRequest{AccountId: accountID, Filter: filter, PageSize: 1}
		for {
			page := must(server.Matches.ListMatches(caller, request))(t)
			for _, summary := range page.Matches {
				ids = append(ids, summary.Info.MatchId)
			}
			if request.PageToken = page.NextPageToken; request.PageToken == "" {
				return ids
			}
		}
	}
	wantList(t, "all of mine", list(me.Ctx, me.ID, 0), private.id, ended.id, theirs.id, mine.id)
	wantList(t, "mine as a stranger sees them", list(t.Context(), me.ID, 0), ended.id, theirs.id, mine.id)
	wantList(t, "waiting for me", list(me.Ctx, me.ID, rulesv1.MatchFilter_MATCH_FILTER_TO_MOVE), private.id, mine.id)
	wantList(t, "mine in progress", list(me.Ctx, me.ID, rulesv1.MatchFilter_MATCH_FILTER_IN_PROGRESS), private.id, theirs.id, mine.id)
	wantList(t, "to watch", list(me.Ctx, "", 0), theirs.id, mine.id)
	wantList(t, "finished", list(t.Context(), "", rulesv1.MatchFilter_MATCH_FILTER_FINISHED), ended.id)
}
