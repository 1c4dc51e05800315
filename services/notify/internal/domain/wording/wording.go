// Package wording puts a notice or a result into a player's language, as plain text.
package wording

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/notify/internal/domain/notice"
)

// Text is a notice in words.
type Text struct{ Language, Title, Body string }

// noun is a word's singular and plural.
type noun [2]string

func (n noun) count(count int) string {
	if count == 1 {
		return "1 " + n[0]
	}
	return fmt.Sprint(count, " ", n[1])
}

// language has the formats of all sentences, for fmt.Sprintf.
type language struct {
	code, and, somebody                                      string
	metal, plant, fuel, tech, prestige, second, minute, hour noun
	against, yourTurn, yourMove, timeShort, timeLeft         string
	played, fulfilled, timedOut, left, lastRound             string
	started, tournamentGame, ended                           string
	tournamentNews, checkIn, checkInOrMiss                   string
	won, sharedWin, oneWon, severalWon, placed               string
	calledOff, noShow, aborted                               string
	challenge, rematch, answer                               string
	friendRequest, friendAccepted, playTogether              string
	messages, phrase, proposesPause, proposesEnd, allMustSay string
	proposesResume, resumeOrWait                             string
	declined, decide, waitExpired, tryAgain                  string
	league                                                   leagueWords
	result                                                   resultWords
	report, lookAtReport                                     string
}

var languages = map[string]*language{english.code: &english, dutch.code: &dutch}

// Speaks reports whether there are texts in a language.
func Speaks(code string) bool { return languages[code] != nil }

// Mentioned lists the accounts whose names Of needs.
func Mentioned(n *notifyv1.Notice) []string {
	accountIDs := append([]string{n.GetActorId()}, n.GetPlayerIds()...)
	for _, deed := range n.GetDeeds() {
		accountIDs = append(accountIDs, deed.GetAccountId())
	}
	return accountIDs
}

// Of words a notice, in English if the language is unknown. names has those of the accounts, by id.
func Of(n *notifyv1.Notice, code string, names map[string]string, now time.Time) Text {
	s := speaker{cmp.Or(languages[code], &english), names}
	title, body := s.word(n, now)
	return Text{Language: s.code, Title: title, Body: body}
}

type speaker struct {
	*language
	names map[string]string
}

func (s speaker) word(n *notifyv1.Notice, now time.Time) (title, body string) {
	actor, against := s.name(n.GetActorId()), ""
	if len(n.GetPlayerIds()) > 0 {
		against = fmt.Sprintf(s.against, s.people(n.GetPlayerIds()))
	}
	switch n.GetKind() {
	case notice.YourTurn:
		return fmt.Sprintf(s.yourTurn, against), cmp.Or(s.deeds(n.GetDeeds()), s.yourMove)
	case notice.TimeShort:
		return s.timeShort, fmt.Sprintf(s.timeLeft, s.duration(n.GetDeadline().AsTime().Sub(now)), against)
	case notice.GameStarted:
		return fmt.Sprintf(s.started, against), s.playTogether
	case notice.TournamentGame:
		return fmt.Sprintf(s.tournamentGame, against), n.GetText()
	case notice.TournamentNews:
		return s.tournamentNews, n.GetText()
	case notice.CheckIn:
		return fmt.Sprintf(s.checkIn, n.GetText()), s.checkInOrMiss
	case notice.League:
		return s.league.word(n.GetText(), n.GetLeague())
	case notice.GameEnded:
		return fmt.Sprintf(s.ended, against), s.outcome(n.GetOutcome())
	case notice.Challenge:
		return fmt.Sprintf(s.challenge, actor), s.answer
	case notice.Rematch:
		return fmt.Sprintf(s.rematch, actor), s.answer
	case notice.FriendRequest:
		return fmt.Sprintf(s.friendRequest, actor), s.answer
	case notice.FriendAccepted:
		return fmt.Sprintf(s.friendAccepted, actor), s.playTogether
	case notice.Report:
		return s.report, s.lookAtReport
	case notice.Declined:
		return fmt.Sprintf(s.declined, actor), s.decide
	case notice.WaitExpired:
		return s.waitExpired, s.tryAgain
	case notice.Proposal:
		if n.GetProposal() == notifyv1.Proposal_PROPOSAL_RESUME {
			return fmt.Sprintf(s.proposesResume, actor), s.resumeOrWait
		}
		if n.GetProposal() == notifyv1.Proposal_PROPOSAL_PAUSE {
			return fmt.Sprintf(s.proposesPause, actor), s.allMustSay
		}
		return fmt.Sprintf(s.proposesEnd, actor), s.allMustSay
	default:
		if n.GetCount() > 1 {
			actor = fmt.Sprintf(s.messages, actor, n.GetCount())
		}
		return actor, cmp.Or(n.GetText(), s.phrase)
	}
}

func (s speaker) deeds(deeds []*notifyv1.Deed) string {
	var sentences []string
	for _, deed := range deeds {
		switch name := s.name(deed.GetAccountId()); deed.GetKind() {
		case notifyv1.DeedKind_DEED_KIND_PLAYED:
			sentences = append(sentences, fmt.Sprintf(s.played, name, deed.GetLevel()))
		case notifyv1.DeedKind_DEED_KIND_FULFILLED:
			sentences = append(sentences, fmt.Sprintf(s.fulfilled, name, s.resources(deed.GetResources()), s.prestige.count(int(deed.GetPrestige()))))
		case notifyv1.DeedKind_DEED_KIND_TIMED_OUT:
			sentences = append(sentences, fmt.Sprintf(s.timedOut, name))
		case notifyv1.DeedKind_DEED_KIND_LEFT:
			sentences = append(sentences, fmt.Sprintf(s.left, name))
		case notifyv1.DeedKind_DEED_KIND_LAST_ROUND:
			sentences = append(sentences, s.lastRound)
		}
	}
	return strings.Join(sentences, " ")
}

func (s speaker) outcome(o *notifyv1.Outcome) string {
	winners, prestige := o.GetWinnerIds(), s.prestige.count(int(o.GetPrestige()))
	switch {
	case o.GetCalledOff():
		return s.calledOff
	case o.GetEnding() == rulesv1.Ending_ENDING_NO_SHOW:
		return s.noShow
	case o.GetPlace() == 0:
		return s.aborted
	case o.GetPlace() == 1 && len(winners) == 1:
		return fmt.Sprintf(s.won, prestige)
	case o.GetPlace() == 1:
		return fmt.Sprintf(s.sharedWin, prestige)
	case len(winners) == 1:
		return fmt.Sprintf(s.oneWon+" "+s.placed, s.people(winners), o.GetPlace(), prestige)
	default:
		return fmt.Sprintf(s.severalWon+" "+s.placed, s.people(winners), o.GetPlace(), prestige)
	}
}

func (s speaker) resources(r *rulesv1.Resources) string {
	var parts []string
	kinds := []noun{s.metal, s.plant, s.fuel, s.tech}
	for i, count := range []int32{r.GetMetal(), r.GetPlant(), r.GetFuel(), r.GetTech()} {
		if count > 0 {
			parts = append(parts, kinds[i].count(int(count)))
		}
	}
	return s.list(parts)
}

// duration gives whole hours only from two on, where rounding no longer misleads.
func (s speaker) duration(d time.Duration) string {
	switch {
	case d >= 2*time.Hour:
		return s.hour.count(int(d.Round(time.Minute).Hours()))
	case d >= 2*time.Minute:
		return s.minute.count(int(d.Round(time.Minute).Minutes()))
	default:
		return s.second.count(int(d.Seconds()))
	}
}

func (s speaker) name(accountID string) string { return cmp.Or(s.names[accountID], s.somebody) }

func (s speaker) people(accountIDs []string) string {
	names := make([]string, len(accountIDs))
	for i, id := range accountIDs {
		names[i] = s.name(id)
	}
	return s.list(names)
}

func (s speaker) list(parts []string) string {
	last := len(parts) - 1
	if last < 1 {
		return strings.Join(parts, "")
	}
	return strings.Join(parts[:last], ", ") + " " + s.and + " " + parts[last]
}
