package bot

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	"github.com/otys-online/otys/internal/stats"
	"github.com/otys-online/otys/internal/words"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/pkg/bot/arena"
)

// summary is how a series went. Its JSON is what --json prints.
type summary struct {
	Bot string `json:"bot"`
	// Played counts the games that ended with places, which the other figures are about.
	Played int `json:"played"`
	Wins   int `json:"wins"`
	// WinRate has its 95% interval.
	WinRate      arena.Rate `json:"win_rate"`
	MeanPlace    float64    `json:"mean_place"`
	MeanPrestige float64    `json:"mean_prestige"`
	RatedGames   int        `json:"rated_games"`
	// Rating is the bot's after the last rated game, and RatingChange sums these games alone.
	Rating       int32        `json:"rating"`
	RatingChange int32        `json:"rating_change"`
	Opponents    []*opponent  `json:"opponents"`
	Games        []seriesGame `json:"games"`
	// Running has the links of the games that had not ended.
	Running []string `json:"running"`

	wins stats.Sample
}

// opponent has how often the bot finished ahead of one, level with it, and behind it.
type opponent struct {
	id     string
	Name   string `json:"name"`
	Ahead  int    `json:"ahead"`
	Tied   int    `json:"tied"`
	Behind int    `json:"behind"`
}

type seriesGame struct {
	MatchID string `json:"match_id"`
	Link    string `json:"link"`
	Version string `json:"version"`
	Seat    int32  `json:"seat"`
	// Place is 0 in a game without places.
	Place        int32 `json:"place"`
	Prestige     int32 `json:"prestige"`
	Left         bool  `json:"left"`
	Rated        bool  `json:"rated"`
	RatingChange int32 `json:"rating_change"`
}

func (s *series) summary() *summary {
	sum := &summary{Bot: remote.Name(s.session.Account), Opponents: []*opponent{}, Games: []seriesGame{}, Running: []string{}}
	for _, id := range s.running {
		sum.Running = append(sum.Running, link(s.site, "match", id))
	}
	inOrder := slices.SortedStableFunc(slices.Values(s.ended), func(a, b *scoringv1.MatchRating) int {
		return a.GetFinishTime().AsTime().Compare(b.GetFinishTime().AsTime())
	})
	for _, match := range inOrder {
		own := seatOf(match, s.session.Account.GetId())
		sum.Games = append(sum.Games, seriesGame{
			MatchID: match.GetMatchId(), Link: link(s.site, "replay", match.GetMatchId()), Version: own.GetBotVersion(),
			Seat: own.GetSeat(), Place: own.GetPlace(), Prestige: own.GetPrestige(), Left: own.GetLeft(),
			Rated: match.GetRated(), RatingChange: own.GetRatingAfter() - own.GetRatingBefore(),
		})
		if own.GetPlace() > 0 {
			sum.count(match, own)
		}
	}
	sum.WinRate.Rate = float64(sum.Wins) / float64(max(sum.Played, 1))
	sum.WinRate.Low, sum.WinRate.High = sum.wins.Interval(sum.WinRate.Rate)
	sum.MeanPlace /= float64(max(sum.Played, 1))
	sum.MeanPrestige /= float64(max(sum.Played, 1))
	return sum
}

func (s *summary) count(match *scoringv1.MatchRating, own *scoringv1.SeatRating) {
	s.Played++
	s.MeanPlace += float64(own.GetPlace())
	s.MeanPrestige += float64(own.GetPrestige())
	if own.GetPlace() == 1 {
		s.Wins++
		s.wins.Add(1)
	} else {
		s.wins.Add(0)
	}
	if match.GetRated() {
		s.RatedGames++
		s.Rating, s.RatingChange = own.GetRatingAfter(), s.RatingChange+own.GetRatingAfter()-own.GetRatingBefore()
	}
	for _, seat := range match.GetSeats() {
		switch {
		case seat == own:
		case own.GetPlace() < seat.GetPlace():
			s.opponent(seat.GetPlayer()).Ahead++
		case own.GetPlace() == seat.GetPlace():
			s.opponent(seat.GetPlayer()).Tied++
		default:
			s.opponent(seat.GetPlayer()).Behind++
		}
	}
}

func (s *summary) opponent(player *scoringv1.Player) *opponent {
	for _, known := range s.Opponents {
		if known.id == player.GetAccountId() {
			return known
		}
	}
	met := &opponent{id: player.GetAccountId(), Name: nameOf(player)}
	s.Opponents = append(s.Opponents, met)
	return met
}

func (s *summary) printJSON(out io.Writer) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(s)
}

func (s *summary) print(out io.Writer) {
	if s.Played == 0 {
		fmt.Fprintf(out, "%s has finished no game.\n", s.Bot)
	} else {
		fmt.Fprintf(out, "%s won %d of %s (%s; 95%% interval %.0f-%.0f%%), with a mean place of %.2f and %.1f prestige.\n",
			s.Bot, s.Wins, words.Count(s.Played, "game", "games"), console.Percent(s.WinRate.Rate), 100*s.WinRate.Low, 100*s.WinRate.High,
			s.MeanPlace, s.MeanPrestige)
		if s.RatedGames > 0 {
			fmt.Fprintf(out, "%s: %s.\n", words.Count(s.RatedGames, "rated game", "rated games"), ratingChange(s.Rating-s.RatingChange, s.Rating))
		}
		table := console.NewTable("Against", ">Ahead", ">Tied", ">Behind")
		for _, o := range s.Opponents {
			table.Add(o.Name, o.Ahead, o.Tied, o.Behind)
		}
		fmt.Fprintln(out)
		table.Print(out)
	}
	if unplaced := len(s.Games) - s.Played; unplaced > 0 {
		fmt.Fprintf(out, "%s ended without places.\n", words.Count(unplaced, "game", "games"))
	}
	for _, running := range s.Running {
		fmt.Fprintf(out, "Still running: %s\n", running)
	}
}
