package scoring_test

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
)

func (l ladder) staff() lobbyv1.OperatorServiceClient {
	return lobbyv1.NewOperatorServiceClient(l.Conn)
}

func (l ladder) comparison(viewer, of player) *scoringv1.TurnComparison {
	l.t.Helper()
	reply, err := l.staff().CompareTurns(viewer.Ctx, &lobbyv1.CompareTurnsRequest{Account: of.ID})
	l.must(reply, err)
	return reply.GetComparison()
}

func (l ladder) measured(viewer, of player) (c *scoringv1.TurnComparison) {
	l.t.Helper()
	servertest.Eventually(l.t, "the games are judged", func() bool {
		c = l.comparison(viewer, of)
		return c.GetFinding() != scoringv1.Finding_FINDING_MEASURING
	})
	return c
}

func (l ladder) moderator(name string) player {
	mod := l.Guest(name)
	l.must(l.staff().SetRole(l.Operator(), &lobbyv1.SetRoleRequest{Account: mod.ID, Role: lobbyv1.Role_ROLE_MODERATOR}))
	return mod
}

func TestTurnsAreJudgedOnceWithoutStandInsHintsOrSecrets(t *testing.T) {
	l := start(t, club)
	ada, bea, cy, mod := l.Guest("ada"), l.Guest("bea"), l.Guest("cy"), l.moderator("mod")
	private := l.seat(&lobbyv1.CreateTableRequest{Rated: true, Private: true}, ada, bea, cy)
	l.playUntil(2, private, ada, bea, cy)
	l.must(l.Matches.Resign(cy.Ctx, &rulesv1.ResignRequest{MatchId: private}))
	l.playUntil(6, private, ada, bea)
	l.resign(private, bea)
	public := l.play(&lobbyv1.CreateTableRequest{}, ada, bea, cy).GetMatchId()
	withHints := l.seat(&lobbyv1.CreateTableRequest{Bots: []string{"easy", "easy"}}, ada)
	l.playUntil(3, withHints, ada)
	l.resign(withHints, ada)
	running := l.seat(&lobbyv1.CreateTableRequest{Rated: true}, ada, bea, cy)
	l.playUntil(2, running, ada, bea, cy)

	if first := l.comparison(mod, ada); first.GetFinding() != scoringv1.Finding_FINDING_MEASURING || first.GetGamesNeeded() != 2 || first.GetPlayers() != 3 {
		t.Errorf("at first the comparison is %v", first)
	}
	made := l.measured(mod, ada)
	if text := made.String(); made.GetFinding() != scoringv1.Finding_FINDING_TOO_FEW_GAMES || made.GetTally().GetTurns() < 3 ||
		strings.Contains(text, private) || strings.Contains(text, running) || strings.Contains(text, withHints) {
		t.Errorf("the comparison is %v", made)
	}
	for _, game := range made.GetGames() {
		if (game.GetMatchId() == public) != (game.GetTally().GetTurns() == 1) {
			t.Errorf("only the public game of one round should have its id: %v", game)
		}
	}
	if leaver := l.comparison(mod, cy); leaver.GetGamesJudged() != 2 || leaver.GetTally().GetTurns() > 2 {
		t.Errorf("cy made two turns, and a stand-in the rest, but has %v", leaver)
	}

	l.must(l.staff().RebuildRatings(l.Operator(), &lobbyv1.RebuildRatingsRequest{}))
	l.Restart()
	if again := l.comparison(mod, ada); !proto.Equal(again, made) {
		t.Errorf("after a rebuild and a restart the comparison is %v", again)
	}

	export, err := l.Accounts.ExportAccount(ada.Ctx, &lobbyv1.ExportAccountRequest{})
	l.must(export, err)
	var parts struct{ JudgedGames []any }
	if l.must(nil, json.Unmarshal([]byte(export.GetData()), &parts)); len(parts.JudgedGames) != len(made.GetGames()) {
		t.Errorf("the export has %v", parts)
	}
	l.must(l.Accounts.DeleteAccount(ada.Ctx, &lobbyv1.DeleteAccountRequest{}))
	l.Clock.Tick()
	l.Stop()
	l.withStore("scoring", func(db *sqldb.DB) {
		kept, err := sqldb.Collect(t.Context(), db, sqldb.Value[string], "SELECT DISTINCT account_id FROM tallies")
		if l.must(kept, err); len(kept) != 2 || slices.Contains(kept, ada.ID) {
			t.Errorf("after ada's deletion there are tallies of %q", kept)
		}
	})
}

func TestAModeratorSeesFeedingPairsButNoneOfTheTeam(t *testing.T) {
	l := start(t, club)
	ada, bea, mod := l.Guest("ada"), l.Guest("bea"), l.moderator("mod")
	for range 5 {
		l.game(ada, bea)
	}
	pairsAndTop := func(viewer context.Context) ([]*scoringv1.FeedingPair, int) {
		pairs, err := l.staff().ListFeedingPairs(viewer, &lobbyv1.ListFeedingPairsRequest{})
		l.must(pairs, err)
		top, err := l.staff().CompareTopPlayers(viewer, &lobbyv1.CompareTopPlayersRequest{})
		l.must(top, err)
		return pairs.GetPairs(), len(top.GetComparisons())
	}
	if pairs, top := pairsAndTop(mod.Ctx); len(pairs) != 1 || pairs[0].GetGiverId() != bea.ID || pairs[0].GetLeft() != 5 || pairs[0].GetPoints() <= 0 || top != 2 {
		t.Errorf("the moderator sees %v, and %d top players", pairs, top)
	}
	if c := l.measured(mod, ada); c.GetFinding() != scoringv1.Finding_FINDING_TOO_FEW_GAMES {
		t.Errorf("five turns give %v", c)
	}
	_, err := l.staff().CompareTurns(mod.Ctx, &lobbyv1.CompareTurnsRequest{Account: ada.ID, Players: 5})
	servertest.WantRefusal(t, err, codes.InvalidArgument, "BAD_PLAYER_COUNT")

	l.must(l.staff().SetRole(l.Operator(), &lobbyv1.SetRoleRequest{Account: ada.ID, Role: lobbyv1.Role_ROLE_MODERATOR}))
	if pairs, top := pairsAndTop(mod.Ctx); len(pairs) != 0 || top != 1 {
		t.Errorf("with ada in the team, the moderator sees %v, and %d top players", pairs, top)
	}
	if pairs, top := pairsAndTop(l.Operator()); len(pairs) != 1 || top != 2 {
		t.Errorf("the operator sees %v, and %d top players", pairs, top)
	}
	l.Clock.Advance(181 * 24 * time.Hour)
	if pairs, _ := pairsAndTop(l.Operator()); len(pairs) != 0 {
		t.Errorf("half a year later there is still %v", pairs)
	}
}
