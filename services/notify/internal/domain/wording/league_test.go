package wording

import (
	"testing"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/notify/internal/domain/notice"
)

func TestALeaguesNewsIsWorded(t *testing.T) {
	second := &lobbyv1.LeagueDivisionName{Season: 3, Division: 2}
	for _, test := range []struct {
		language string
		news     *lobbyv1.LeagueNews
		want     string
	}{
		{"en", &lobbyv1.LeagueNews{Division: second, Move: lobbyv1.LeagueMove_LEAGUE_MOVE_UP}, "100%: season 3 has begun / You have gone up to division 2."},
		{"nl", &lobbyv1.LeagueNews{Division: second, Move: lobbyv1.LeagueMove_LEAGUE_MOVE_NEW}, "100%: seizoen 3 is begonnen / Je speelt in divisie 2."},
		{"nl", &lobbyv1.LeagueNews{Division: second, Rank: 1, Move: lobbyv1.LeagueMove_LEAGUE_MOVE_UP}, "100%: seizoen 3 is afgelopen / Je werd 1e in divisie 2. Je promoveert."},
		{"en", &lobbyv1.LeagueNews{Division: second, Rank: 7, Lapsed: true}, "100%: season 3 is over / You are number 7 in division 2. To play the next season too, choose “Same again”."},
		{"en", &lobbyv1.LeagueNews{Division: &lobbyv1.LeagueDivisionName{Season: 1, Division: 1}, Rank: 1}, "100%: season 1 is over / You finished top of the league!"},
	} {
		told := notice.OfAlert(&lobbyv1.Alert{Kind: lobbyv1.AlertKind_ALERT_KIND_LEAGUE, Text: "100%", League: test.news}, "")
		if text := Of(told, test.language, nil, time.Time{}); text.Title+" / "+text.Body != test.want {
			t.Errorf("got %+v, want %q", text, test.want)
		}
	}
}
