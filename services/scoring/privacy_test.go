package scoring_test

import (
	"slices"
	"strings"
	"testing"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

func TestAPrivateGameIsListedWithItsIDOnlyForItsPlayers(t *testing.T) {
	l := start(t, club)
	host, friend, stranger := l.Guest("host"), l.Guest("friend"), l.Guest("stranger")
	public := l.game(host, stranger).GetMatchId()
	private := l.play(&lobbyv1.CreateTableRequest{Rated: true, Private: true}, host, friend).GetMatchId()

	for want, viewers := range map[string][]player{
		private: {host, friend, {Name: "the operator", Ctx: l.Operator()}},
		"":      {stranger, {Name: "nobody", Ctx: t.Context()}},
	} {
		for _, viewer := range viewers {
			var got []string
			for _, opponentID := range []string{"", friend.ID} {
				listed, err := l.Scoring.ListGames(viewer.Ctx, &scoringv1.ListGamesRequest{AccountId: host.ID, OpponentId: opponentID})
				l.must(listed, err)
				for _, game := range listed.GetGames() {
					got = append(got, game.GetMatchId())
				}
			}
			for _, point := range l.chart(viewer, host.ID) {
				got = append(got, point.GetMatchId())
			}
			if want := []string{want, public, want, public, want}; !slices.Equal(got, want) {
				t.Errorf("%s is told %q, want %q", viewer.Name, got, want)
			}
		}
	}
	exported, err := l.Accounts.ExportAccount(host.Ctx, &lobbyv1.ExportAccountRequest{})
	if l.must(exported, err); !strings.Contains(exported.String(), private) {
		t.Error("the host's export lacks the private match")
	}
}
