package league

import (
	"time"

	"github.com/otys-online/otys/services/internal/refusal"
)

// CallNextSeason makes the next season due now.
func (l *League) CallNextSeason(now time.Time) error {
	switch {
	case l.Closed:
		return refusal.LeagueClosed()
	case l.InSeason:
		return refusal.SeasonUnderWay(l.Season)
	case l.Paused:
		return refusal.LeaguePaused()
	case len(l.MemberIDs) < l.leastMembers():
		return refusal.TooFewMembers(l.leastMembers())
	}
	l.NextSeason = now
	return nil
}

func (l *League) leastMembers() int { return int(l.Settings.GetTableSize()) }

// SeasonIsDue reports whether the time for the next season has come.
func (l *League) SeasonIsDue(now time.Time) bool {
	return !l.Paused && !l.NextSeason.IsZero() && !l.NextSeason.After(now)
}

// StartSeason returns the new season's divisions. With too few members there are none, and the league takes another break.
func (l *League) StartSeason(latest Season, now time.Time) [][]Placing {
	if len(l.MemberIDs) < l.leastMembers() {
		l.takeBreak(now)
		return nil
	}
	divisions := l.NextDivisions(latest)
	l.Season, l.Promoted, l.InSeason, l.NextSeason = l.Season+1, int(l.Settings.GetPromoted()), true, time.Time{}
	return divisions
}

// EndSeason starts the break. It ends the memberships of those who stayed away, and returns their ids.
func (l *League) EndSeason(ended Season, now time.Time) (lapsedIDs []string) {
	l.InSeason = false
	if !l.Closed {
		l.takeBreak(now)
	}
	for _, division := range ended {
		for _, standing := range division.Standings {
			stayedAway := standing.Withdrawn || standing.NoShows > 0 && standing.NoShows == standing.Games
			if stayedAway && !division.CalledOff && l.IsMember(standing.AccountID) {
				l.Leave(standing.AccountID)
				lapsedIDs = append(lapsedIDs, standing.AccountID)
			}
		}
	}
	return lapsedIDs
}

func (l *League) takeBreak(now time.Time) {
	l.NextSeason = now.Add(time.Duration(l.Settings.GetBreakDays()) * day)
}
