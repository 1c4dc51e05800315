package ledger

import (
	"context"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/scoring/internal/domain/policy"
	"github.com/otys-online/otys/services/scoring/internal/domain/rating"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

// Assess tells how a match for a number of players would count if it were played out now.
// info has the seats that are taken so far.
func (l *Ledger) Assess(ctx context.Context, info *rulesv1.MatchInfo, players int) (*scoringv1.RatingOutlook, error) {
	if reason := l.Policy.JudgeTable(info, players); reason != policy.Rated {
		return unratedOutlook(reason), nil
	}
	seats, err := l.seatsNow(ctx, info.GetPlayers(), players)
	if err != nil {
		return nil, err
	}
	weights := l.Policy.Weigh(seats, false)
	if reason := policy.JudgeWeights(weights); len(seats) == players && reason != policy.Rated {
		return unratedOutlook(reason), nil
	}
	outlook := &scoringv1.RatingOutlook{Rated: true, MinRounds: int32(l.Policy.MinRounds)}
	for i, weight := range weights {
		outlook.Seats = append(outlook.Seats, &scoringv1.SeatOutlook{
			AccountId:   seats[i].GetAccountId(),
			Weight:      weight.Game,
			Discounts:   weight.Discounts,
			Explanation: policy.ExplainWeight(weight.Game, weight.Discounts),
		})
	}
	return outlook, nil
}

func (l *Ledger) seatsNow(ctx context.Context, seated []*rulesv1.Player, players int) ([]policy.Seat, error) {
	progress, err := store.ReadProgress(ctx, l.DB)
	if err != nil {
		return nil, err
	}
	stored, err := store.StandingsIn(ctx, l.DB, progress.Live, store.AllTime, accountIDs(seated))
	if err != nil {
		return nil, err
	}
	seats := make([]policy.Seat, len(seated))
	for i, player := range seated {
		seats[i] = policy.Seat{Player: player, Rating: rating.Newcomer().Points()}
		if standing, ok := store.FindStanding(stored, player.GetAccountId(), players); ok {
			seats[i].Rating = standing.Skill.Points()
		}
	}
	return seats, newMeetings(l.DB, progress.Live).count(ctx, l.Policy, seats, l.Now())
}

func unratedOutlook(reason scoringv1.UnratedReason) *scoringv1.RatingOutlook {
	return &scoringv1.RatingOutlook{UnratedReason: reason, Explanation: policy.ExplainUnrated(reason)}
}
