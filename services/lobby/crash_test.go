package lobby_test

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/internal/testkit/binarytest"
	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

func TestEachTableHasOneMatchThoughTheServerIsKilled(t *testing.T) {
	t.Parallel()
	const pairs, kills = 8, 4
	server := binarytest.Serve(t)
	hosts, tableIDs := make([]player, pairs), make([][]string, pairs)
	var filled atomic.Int32
	var enough atomic.Bool
	var running sync.WaitGroup
	stop := func() {
		enough.Store(true)
		running.Wait()
	}
	t.Cleanup(stop)
	for i := range pairs {
		host, other := server.Guest(""), server.Guest("")
		hosts[i] = host
		running.Go(func() {
			for !enough.Load() {
				id, err := fillTable(server.Clients, host, other, fmt.Sprint(len(tableIDs[i])))
				if err != nil {
					t.Errorf("a table of %s: %v", host.Name, err)
					return
				}
				tableIDs[i] = append(tableIDs[i], id)
				filled.Add(1)
			}
		})
	}
	for range kills {
		goal := filled.Load() + 2*pairs
		servertest.Eventually(t, "more tables fill", func() bool { return filled.Load() >= goal })
		server.Kill()
		server.Resume()
	}
	stop()

	for i, host := range hosts {
		var ofTables []string
		for _, id := range tableIDs[i] {
			var table *lobbyv1.Table
			servertest.Eventually(t, "the table has its match", func() bool {
				table = must(server.Tables.GetTable(t.Context(), &lobbyv1.GetTableRequest{TableId: id})).GetTable()
				return table.GetState() == playing
			})
			ofTables = append(ofTables, table.GetMatchId())
		}
		slices.Sort(ofTables)
		equal(t, "the matches that rules has", fmt.Sprint(allMatchIDs(server.Clients, host)), fmt.Sprint(ofTables))
		waiting := must(server.Tables.ListTables(host.Ctx, &lobbyv1.ListTablesRequest{Mine: true}))
		equal(t, "the tables left open", len(waiting.GetTables()), 0)
	}
}

// fillTable makes a table and joins it. It sends both requests again when the server goes away, as a client would.
func fillTable(c servertest.Clients, host, other player, requestID string) (string, error) {
	for {
		created, err := c.Tables.CreateTable(host.Ctx, &lobbyv1.CreateTableRequest{Players: 2, RequestId: requestID}, grpc.WaitForReady(true))
		tableID := created.GetTable().GetId()
		if err == nil {
			_, err = c.Tables.JoinTable(other.Ctx, &lobbyv1.JoinTableRequest{TableId: tableID}, grpc.WaitForReady(true))
		}
		if status.Code(err) != codes.Unavailable {
			return tableID, err
		}
	}
}

func allMatchIDs(c servertest.Clients, p player) (matchIDs []string) {
	request := &rulesv1.ListMatchesRequest{AccountId: p.ID}
	for {
		page := must(c.Matches.ListMatches(p.Ctx, request))
		for _, match := range page.GetMatches() {
			matchIDs = append(matchIDs, match.GetInfo().GetMatchId())
		}
		if request.PageToken = page.GetNextPageToken(); request.GetPageToken() == "" {
			return slices.Sorted(slices.Values(matchIDs))
		}
	}
}
