package scoring_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc/codes"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
)

// playAs has a bot make a move under each label in turn, against a person who moves too, and returns the match.
func (l ladder) playAs(bot, person player, labels ...string) string {
	matchID := l.seat(&lobbyv1.CreateTableRequest{Rated: true}, person, bot)
	var botLabel string
	for personMoved := false; len(labels) > 0 || !personMoved; {
		mover, label := person, "a person's is ignored"
		view := l.view(matchID, person)
		if len(view.GetLegalMoves()) > 0 {
			personMoved = true
		} else {
			mover, view = bot, l.view(matchID, bot)
			if len(labels) > 0 {
				botLabel, labels = labels[0], labels[1:]
			}
			label = botLabel
		}
		l.must(l.Matches.Play(mover.Ctx, &rulesv1.PlayRequest{MatchId: matchID, Seq: view.GetSeq(), Moves: view.GetLegalMoves()[:1], BotVersion: label}))
	}
	return matchID
}

func TestResultsByVersion(t *testing.T) {
	l := start(t, club, anyLength)
	author, rival := l.Guest("author"), l.Guest("rival")
	made, err := l.Bots.CreateBot(author.Ctx, &lobbyv1.CreateBotRequest{Name: "kelp"})
	l.must(made, err)
	kelp := player{ID: made.GetAccount().GetId(), Ctx: servertest.WithToken(t.Context(), made.GetBotToken())}
	versions := func() (records []*scoringv1.VersionRecord, text string) {
		reply, err := l.Scoring.GetProfile(t.Context(), &scoringv1.GetProfileRequest{AccountId: kelp.ID})
		l.must(reply, err)
		for _, v := range reply.GetProfile().GetVersions() {
			text += fmt.Sprintf("%s %d/%d; ", v.GetVersion(), v.GetWins(), v.GetGames())
		}
		return reply.GetProfile().GetVersions(), text
	}
	want := func(when, want string) {
		t.Helper()
		if _, got := versions(); got != want {
			t.Fatalf("%s the versions are %q, want %q", when, got, want)
		}
	}

	won := l.resign(l.playAs(kelp, rival, "v1", "v1"), rival)
	lost := l.resign(l.playAs(kelp, rival, "v1"), kelp)
	l.resign(l.playAs(kelp, rival, ""), kelp)
	l.resign(l.playAs(kelp, rival, "v1", "v2", "v1"), kelp)
	l.resign(l.playAs(kelp, rival, "", "v2"), rival)
	l.resign(l.playAs(kelp, rival, "v2"), rival)
	want("at first", "v2 1/1; (mixed) 1/2; v1 1/2; ")
	l.must(l.Admin.SetMuted(l.Operator(), &lobbyv1.SetMutedRequest{Account: author.ID, Muted: true, Hours: 1}))
	l.Clock.Advance(time.Minute)
	l.resign(l.playAs(kelp, rival, "rival-is-slow"), kelp)
	want("with its author muted", "v2 1/1; (mixed) 1/2; v1 1/2; ")
	l.Clock.Advance(time.Hour)
	records, _ := versions()
	opponents := seatOf(won, rival.ID).GetRatingBefore() + seatOf(lost, rival.ID).GetRatingBefore()
	if v1 := records[2]; v1.GetRatedGames() != 2 || v1.GetLeft() != 1 || v1.GetAveragePlace() != 1.5 ||
		v1.GetRating() != seatOf(lost, kelp.ID).GetRatingAfter() || v1.GetAverageOpponentRating() != (opponents+1)/2 {
		t.Errorf("the record of v1 is %v", v1)
	}
	if seatOf(won, kelp.ID).GetBotVersion() != "v1" || seatOf(won, rival.ID).GetBotVersion() != "" {
		t.Errorf("the first game's seats are %v", won.GetSeats())
	}

	l.must(l.Admin.VoidResult(l.Operator(), &lobbyv1.VoidResultRequest{MatchId: won.GetMatchId()}))
	want("after a void, and the rebuild that it causes,", "v2 1/1; (mixed) 1/2; v1 0/1; ")
	exported, err := l.Accounts.ExportAccount(author.Ctx, &lobbyv1.ExportAccountRequest{})
	if l.must(exported, err); !strings.Contains(exported.GetData(), `"v2"`) {
		t.Errorf("the author's export lacks the versions: %s", exported.GetData())
	}

	running := l.playAs(kelp, rival, "v3")
	_, err = l.Matches.Play(kelp.Ctx, &rulesv1.PlayRequest{MatchId: running, Moves: []string{"key 1"}, BotVersion: "(mixed)"})
	servertest.WantRefusal(t, err, codes.InvalidArgument, "BAD_FIELD")
	l.must(l.Bots.DeleteBot(author.Ctx, &lobbyv1.DeleteBotRequest{BotId: kelp.ID}))
	l.outcome(running)
	l.Clock.Tick()
	want("after the bot's deletion", "")
	for service, tables := range map[string][]string{"rules": {"bot_versions"}, "scoring": {"bot_versions", "version_totals"}} {
		l.withStore(service, func(db *sqldb.DB) {
			for _, table := range tables {
				if left, err := sqldb.Value[int](db.QueryRow(t.Context(), "SELECT COUNT(*) FROM "+table)); left != 0 || err != nil {
					t.Errorf("%s keeps %d rows in %s (%v)", service, left, table, err)
				}
			}
		})
	}
}
