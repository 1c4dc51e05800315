package ledger

import (
	"context"
	"time"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/scoring/internal/policy"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

// Assess tells how a match for a number of players would count if it were played out now.
// info has the seats that are taken so far.
func (l *Ledger) Assess(ctx context.Context, info *rulesv1.MatchInfo, players int) (*scoringv1.RatingOutlook, error) {
	if reason := l.Policy.JudgeTable(info, players); reason != policy.Rated {
		return unratedOutlook(reason), nil
	}
	progress, err := store.ReadProgress(ctx, l.DB)
	if err != nil {
		return nil, err
	}
	seats, err := seatsWithMeetings(ctx, l.DB, progress.Live, l.Policy, info.GetPlayers(), l.Now())
	if err != nil {
		return nil, err
	}
	weights := l.Policy.Weigh(seats, false)
	if len(seats) == players && policy.CountsForNobody(weights) {
		return unratedOutlook(scoringv1.UnratedReason_UNRATED_REASON_NO_WEIGHT), nil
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

func unratedOutlook(reason scoringv1.UnratedReason) *scoringv1.RatingOutlook {
	return &scoringv1.RatingOutlook{UnratedReason: reason, Explanation: policy.ExplainUnrated(reason)}
}

// seatsWithMeetings looks up how often the players had met by a moment. It asks only for people,
// whose games are few: a bot's count against a person is that person's against the bot.
func seatsWithMeetings(ctx context.Context, q sqldb.Querier, generation int64, judge policy.Policy, players []*rulesv1.Player, at time.Time) ([]policy.Seat, error) {
	seats := make([]policy.Seat, len(players))
	for i, player := range players {
		seats[i] = policy.Seat{Player: player, RecentGames: map[string]int{}}
	}
	if !judge.CountsRepeats(players) {
		return seats, nil
	}
	for _, person := range seats {
		if !policy.IsPerson(person.Player) {
			continue
		}
		meetings, err := store.Meetings(ctx, q, generation, person.GetAccountId(), at.Add(-judge.RepeatWindow))
		if err != nil {
			return nil, err
		}
		for _, opponent := range seats {
			games := meetings[opponent.GetAccountId()]
			person.RecentGames[opponent.GetAccountId()], opponent.RecentGames[person.GetAccountId()] = games, games
		}
	}
	return seats, nil
}
