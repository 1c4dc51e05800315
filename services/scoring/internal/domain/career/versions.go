package career

import (
	"math"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

// VersionTotal sums a bot's games under one version label, at one player count.
type VersionTotal struct {
	AccountID, Label                    string
	Players                             int
	Games, Wins, Left, Places, Prestige int
	// OpponentRatings sums the ratings of all opponents in the rated games.
	RatedGames, OpponentRatings int
	// Rating is the bot's after the last rated game, or 0.
	Rating      int
	First, Last time.Time
}

// VersionTotals returns what a game adds for each seat that has a label. The labels are by seat.
func (g Game) VersionTotals(labels []string) (totals []VersionTotal) {
	for i, label := range labels {
		own := g.Seats[i]
		if label == "" || !g.tellsOf(own.AccountID) {
			continue
		}
		total := VersionTotal{
			AccountID: own.AccountID, Label: label, Players: len(g.Seats),
			Games: 1, Places: own.Place, Prestige: own.Prestige, First: g.FinishTime, Last: g.FinishTime,
		}
		if own.Place == 1 {
			total.Wins = 1
		}
		if own.Left {
			total.Left = 1
		}
		if g.ratedFor(own) {
			total.RatedGames, total.Rating = 1, own.RatingAfter
			for j, opponent := range g.Seats {
				if j != i {
					total.OpponentRatings += opponent.RatingBefore
				}
			}
		}
		totals = append(totals, total)
	}
	return totals
}

// Record turns the sums into means.
func (t VersionTotal) Record() *scoringv1.VersionRecord {
	record := &scoringv1.VersionRecord{
		Version: t.Label, Players: int32(t.Players), Games: int32(t.Games), Wins: int32(t.Wins), Left: int32(t.Left),
		AveragePlace: float64(t.Places) / float64(t.Games), AveragePrestige: float64(t.Prestige) / float64(t.Games),
		RatedGames: int32(t.RatedGames), Rating: int32(t.Rating), FirstTime: timestamppb.New(t.First), LastTime: timestamppb.New(t.Last),
	}
	if t.RatedGames > 0 {
		record.AverageOpponentRating = int32(math.Round(float64(t.OpponentRatings) / float64(t.RatedGames*(t.Players-1))))
	}
	return record
}
