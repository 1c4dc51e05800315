package wording

import (
	"fmt"
	"strings"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

// leagueWords has a language's formats for the start and the end of a season.
type leagueWords struct {
	started, playsIn, wentUp, wentDown string
	ended, champion, ranked            string
	goesUp, goesDown, lapsed           string
}

func (w leagueWords) word(name string, news *lobbyv1.LeagueNews) (title, body string) {
	season, division := news.GetDivision().GetSeason(), news.GetDivision().GetDivision()
	placed, next := w.playsIn, ""
	switch {
	case news.GetLapsed():
		next = w.lapsed
	case news.GetMove() == lobbyv1.LeagueMove_LEAGUE_MOVE_UP:
		placed, next = w.wentUp, w.goesUp
	case news.GetMove() == lobbyv1.LeagueMove_LEAGUE_MOVE_DOWN:
		placed, next = w.wentDown, w.goesDown
	}
	if news.GetRank() == 0 {
		return fmt.Sprintf(w.started, name, season), fmt.Sprintf(placed, division)
	}
	result := fmt.Sprintf(w.ranked, news.GetRank(), division)
	if news.GetRank() == 1 && division == 1 {
		result = w.champion
	}
	return fmt.Sprintf(w.ended, name, season), strings.TrimSpace(result + " " + next)
}
