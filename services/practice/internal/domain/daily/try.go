package daily

import (
	"slices"
	"time"

	practicev1 "github.com/otys-online/otys/pkg/api/practice/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

// The outcomes of a try.
const (
	InProgress = practicev1.DailyOutcome_DAILY_OUTCOME_UNSPECIFIED
	Won        = practicev1.DailyOutcome_DAILY_OUTCOME_WON
	Drawn      = practicev1.DailyOutcome_DAILY_OUTCOME_DRAWN
	Lost       = practicev1.DailyOutcome_DAILY_OUTCOME_LOST
	Resigned   = practicev1.DailyOutcome_DAILY_OUTCOME_RESIGNED
	Unfinished = practicev1.DailyOutcome_DAILY_OUTCOME_UNFINISHED
)

// Try is one person's game of one day.
type Try struct {
	AccountID, MatchID            string
	Day                           Day
	Outcome                       practicev1.DailyOutcome
	Prestige, BotPrestige, Rounds int32
	Ended                         time.Time
}

// TryOf returns the try that a match was, if it was one.
func TryOf(finished *rulesv1.MatchResult) (Try, bool) {
	info, result := finished.GetInfo(), finished.GetResult()
	date, err := time.Parse(time.DateOnly, info.GetPractice().GetDay())
	if err != nil {
		return Try{}, false
	}
	bot := slices.IndexFunc(info.GetPlayers(), func(p *rulesv1.Player) bool { return p.GetKind() == rulesv1.AccountKind_ACCOUNT_KIND_HOUSE_BOT })
	own := 1 - bot
	try := Try{
		AccountID: info.GetPlayers()[own].GetAccountId(), MatchID: info.GetMatchId(), Day: DayOf(date), Ended: finished.GetEndTime().AsTime(),
		Prestige: result.GetPrestige()[own], BotPrestige: result.GetPrestige()[bot], Rounds: result.GetRounds(),
	}
	switch places := result.GetPlaces(); {
	case len(places) == 0 || !try.Ended.Before(try.Day.Close()):
		try.Outcome = Unfinished
	case result.GetEnding() != rulesv1.Ending_ENDING_PLAYED_OUT:
		try.Outcome = Resigned
	case places[own] < places[bot]:
		try.Outcome = Won
	case places[own] == places[bot]:
		try.Outcome = Drawn
	default:
		try.Outcome = Lost
	}
	return try, true
}

// Score orders a day's table, the highest first. It reports false for a try that is not on the table.
// Scores are stored, so a change here needs a migration.
func (t Try) Score() (int64, bool) {
	const perRound, perOutcome = 1 << 10, 1 << 40
	lead := int64(t.Prestige - t.BotPrestige)
	switch t.Outcome {
	case Won:
		return 3*perOutcome - perRound*int64(t.Rounds) + lead, true
	case Drawn:
		return 2 * perOutcome, true
	case Lost:
		return perOutcome + lead, true
	default:
		return 0, t.Outcome == Resigned
	}
}

// Proto describes the try for a table, and so without its match.
func (t Try) Proto(rank int32) *practicev1.DailyTry {
	return &practicev1.DailyTry{
		AccountId: t.AccountID, Day: t.Day.String(), Outcome: t.Outcome, Prestige: t.Prestige, BotPrestige: t.BotPrestige, Rounds: t.Rounds, Rank: rank,
	}
}
