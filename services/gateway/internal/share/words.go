package share

import (
	"cmp"
	"fmt"
	"strings"

	"golang.org/x/text/language"

	"github.com/otys-online/otys/internal/housebot"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

// text is a format in each language, in the words that the page uses.
type text struct{ en, nl string }

// lang is the code of one of the page's languages.
type lang string

const (
	english lang = "en"
	dutch   lang = "nl"
)

var (
	languages = []lang{english, dutch}
	matcher   = language.NewMatcher([]language.Tag{language.English, language.Dutch})
)

// chooseLanguage takes the first wish that it can meet. Each is a code or an Accept-Language header.
func chooseLanguage(wishes ...string) lang {
	_, index := language.MatchStrings(matcher, wishes...)
	return languages[index]
}

func (l lang) say(format text, args ...any) string {
	if l == dutch {
		return fmt.Sprintf(format.nl, args...)
	}
	return fmt.Sprintf(format.en, args...)
}

func (l lang) count(n int32, one, many text) string {
	if n == 1 {
		return l.say(one)
	}
	return l.say(many, n)
}

func (l lang) players(n int32) string {
	return l.count(n, text{"1 player", "1 speler"}, text{"%d players", "%d spelers"})
}

func (l lang) list(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return l.say(text{"%s and %s", "%s en %s"}, strings.Join(items[:last], ", "), items[last])
}

// name is what to call an account, which may be nil.
func (l lang) name(account *lobbyv1.Account) string {
	if bot, ok := housebot.ByID(account.GetId()); ok {
		return bot.Title(string(l))
	}
	switch {
	case account.GetName() == "" && account.GetBanned() && !account.GetDeleted():
		return l.say(text{"Banned player", "Verbannen speler"})
	case account.GetName() == "":
		return l.say(text{"Former player", "Oud-speler"})
	case account.GetBot():
		return "BOT " + account.GetName()
	}
	return account.GetName()
}

// entrant is a name that stands beside a result, where a ban must show too. A seat's label takes the name's place.
func (l lang) entrant(account *lobbyv1.Account, label string) string {
	if account.GetName() == "" {
		return l.name(account)
	}
	name := cmp.Or(label, l.name(account))
	if account.GetBanned() {
		return l.say(text{"%s (banned)", "%s (verbannen)"}, name)
	}
	return name
}

// rating is such as "1523 · #3 (2 players)".
func (l lang) rating(rating *scoringv1.Rating) string {
	standing := ""
	switch {
	case rating.GetRank() > 0:
		standing = fmt.Sprintf(" · #%d", rating.GetRank())
	case rating.GetProvisional():
		standing = l.say(text{" · provisional", " · voorlopig"})
	case rating.GetInactive():
		standing = l.say(text{" · inactive", " · inactief"})
	}
	return fmt.Sprintf("%d%s (%s)", rating.GetRating(), standing, l.players(rating.GetPlayers()))
}

// noRating says why an account has no rating to show.
func (l lang) noRating(account *lobbyv1.Account) string {
	switch {
	case account.GetDeleted():
		return l.say(text{"account deleted", "account verwijderd"})
	case account.GetBanned():
		return l.say(text{"banned", "verbannen"})
	}
	return l.say(text{"unrated", "geen rating"})
}

// terms says what a game counts for, and its clock.
func (l lang) terms(rated bool, clock *rulesv1.TimeControl) string {
	stake := l.say(text{"Friendly", "Vriendschappelijk"})
	if rated {
		stake = l.say(text{"Rated", "Voor rating"})
	}
	switch {
	case clock.GetTurnSeconds() > 0:
		return facts(stake, l.say(text{"%s a turn", "%s per beurt"}, l.duration(clock.GetTurnSeconds())))
	case clock.GetBankSeconds() > 0:
		return facts(stake, l.duration(clock.GetBankSeconds())+" + "+l.duration(clock.GetIncrementSeconds()))
	}
	return facts(stake, l.say(text{"No clock", "Geen klok"}))
}

// duration uses the largest unit that measures it exactly.
func (l lang) duration(seconds int32) string {
	const minute, hour, day = 60, 60 * 60, 24 * 60 * 60
	switch {
	case seconds%day == 0:
		return l.count(seconds/day, text{"1 day", "1 dag"}, text{"%d days", "%d dagen"})
	case seconds%hour == 0:
		return l.count(seconds/hour, text{"1 hour", "1 uur"}, text{"%d hours", "%d uur"})
	case seconds%minute == 0:
		return fmt.Sprintf("%d min", seconds/minute)
	}
	return fmt.Sprintf("%d sec", seconds)
}

// facts joins those that are not empty.
func facts(all ...string) string {
	var kept []string
	for _, fact := range all {
		if fact != "" {
			kept = append(kept, fact)
		}
	}
	return strings.Join(kept, " · ")
}
