// Package turn decides what the inboxes should say of a match in progress, given how it stands and what they say now.
package turn

import (
	"slices"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/notify/internal/domain/notice"
	"github.com/otys-online/otys/services/notify/internal/domain/preferences"
)

const (
	// patience is how long a turn waits before it is told, in a game that may be played briskly.
	patience = 30 * time.Second
	// A warning comes when a quarter of the time is left, but not earlier than these.
	liveWarning = time.Minute
	slowWarning = 24 * time.Hour
	// timeToAct is what a player needs between a warning and the deadline, or quiet hours.
	timeToAct = time.Hour
)

// Delay says how long a turn must wait before it is told, if it ever is. subscribed is whether the player gets pushes.
func Delay(kind rulesv1.WaitKind, subscribed bool) (delay time.Duration, told bool) {
	switch kind {
	case rulesv1.WaitKind_WAIT_KIND_SLOW:
		return 0, true
	case rulesv1.WaitKind_WAIT_KIND_UNTIMED, rulesv1.WaitKind_WAIT_KIND_SLOW_ALONE:
		if subscribed {
			return 0, true
		}
		return patience, true
	case rulesv1.WaitKind_WAIT_KIND_UNTIMED_ALONE:
		return patience, true
	case rulesv1.WaitKind_WAIT_KIND_LIVE:
		return 0, subscribed
	case rulesv1.WaitKind_WAIT_KIND_LIVE_ALONE:
		return patience, subscribed
	default:
		return 0, false
	}
}

// Told is what has been told of a match, as of one of its versions.
type Told struct {
	Version int32
	// AccountID was told of its turn, which began at the version Since.
	AccountID string
	Since     int32
	// WarnAt is when to see if its time is short, and WarnedOf is the deadline that it was warned of.
	WarnAt, WarnedOf time.Time
	// AskedIDs were told of the offer with this number.
	Offer    int32
	AskedIDs []string
}

// Nothing reports whether no inbox has anything of the match that could go stale.
func (t Told) Nothing() bool { return t.AccountID == "" && len(t.AskedIDs) == 0 }

// Addressed is a notice for an account.
type Addressed struct {
	AccountID string
	Notice    *notifyv1.Notice
}

// Player is the account that a match waits for.
type Player struct {
	Subscribed  bool
	Preferences *notifyv1.Preferences
}

// Step brings the inboxes up to date with a match.
type Step struct {
	Told Told
	// Drop has notices on the subjects to clear, which comes before Post.
	Drop, Post []Addressed
	// Changed says whether there is anything to store.
	Changed bool
	// LookAgain is when the turn will have waited long enough to be told; zero if that does not apply.
	LookAgain time.Time
}

// Next compares a match with what was told of it.
func Next(was Told, match *rulesv1.WaitDetails, player Player, now time.Time) Step {
	s, wait := Step{Told: was}, match.GetWait()
	if wait.GetAccountId() != "" && wait.GetVersion() < was.Version {
		return s // Another replica has seen a later version.
	}
	s.Told.Version = wait.GetVersion()
	s.tellTurn(match, player, now)
	s.warn(match, player, now)
	s.tellOffer(match, now)
	s.Changed = len(s.Drop)+len(s.Post) > 0 || !was.Nothing() && (was.Version != s.Told.Version || !was.WarnAt.Equal(s.Told.WarnAt))
	return s
}

func (s *Step) drop(accountID string, kind notifyv1.NoticeKind, match *rulesv1.WaitDetails) {
	s.Drop = append(s.Drop, Addressed{accountID, &notifyv1.Notice{Kind: kind, MatchId: match.GetWait().GetMatchId()}})
}

func (s *Step) post(accountID string, kind notifyv1.NoticeKind, match *rulesv1.WaitDetails, now time.Time) *notifyv1.Notice {
	n := notice.OfMatch(kind, match.GetSummary().GetInfo(), accountID)
	n.Time = timestamppb.New(now)
	s.Post = append(s.Post, Addressed{accountID, n})
	return n
}

func (s *Step) tellTurn(match *rulesv1.WaitDetails, player Player, now time.Time) {
	wait, told := match.GetWait(), &s.Told
	if told.AccountID != "" {
		if told.AccountID == wait.GetAccountId() && told.Since == match.GetSinceVersion() {
			return
		}
		s.drop(told.AccountID, notice.YourTurn, match)
		s.unwarn(match)
		told.AccountID, told.Since = "", 0
	}
	delay, tells := Delay(wait.GetKind(), player.Subscribed)
	if ripe := wait.GetChangeTime().AsTime().Add(delay); tells && delay > 0 && now.Before(ripe) {
		s.LookAgain = ripe
	} else if tells {
		told.AccountID, told.Since = wait.GetAccountId(), match.GetSinceVersion()
		s.post(told.AccountID, notice.YourTurn, match, now).Deeds = deeds(match.GetSummary().GetInfo(), match.GetEntries())
	}
}

func (s *Step) unwarn(match *rulesv1.WaitDetails) {
	if !s.Told.WarnedOf.IsZero() {
		s.drop(s.Told.AccountID, notice.TimeShort, match)
	}
	s.Told.WarnAt, s.Told.WarnedOf = time.Time{}, time.Time{}
}

// warn says nothing of a clock that is stopped, which has no deadline.
func (s *Step) warn(match *rulesv1.WaitDetails, player Player, now time.Time) {
	told := &s.Told
	if told.AccountID == "" || match.GetSummary().GetDeadline() == nil {
		s.unwarn(match)
		return
	}
	deadline := match.GetSummary().GetDeadline().AsTime()
	at := warningTime(deadline, match.GetSummary().GetInfo().GetOptions().GetTimeControl(), player.Preferences)
	// Somebody who has only just been told of the turn, or has moved in it, needs no warning yet.
	if earliest := match.GetWait().GetChangeTime().AsTime().Add(patience); told.WarnedOf.IsZero() && at.Before(earliest) {
		at = earliest
	}
	if at = at.Truncate(time.Second); now.Before(at) {
		s.unwarn(match)
		told.WarnAt = at
		return
	}
	if told.WarnAt = (time.Time{}); deadline.Sub(told.WarnedOf).Abs() > time.Minute {
		told.WarnedOf = deadline
		s.post(told.AccountID, notice.TimeShort, match, now).Deadline = timestamppb.New(deadline)
	}
}

func warningTime(deadline time.Time, control *rulesv1.TimeControl, chosen *notifyv1.Preferences) time.Time {
	if bank := time.Duration(control.GetBankSeconds()) * time.Second; bank > 0 {
		return deadline.Add(-min(bank/4, liveWarning))
	}
	at := deadline.Add(-slowWarning)
	if turn := time.Duration(control.GetTurnSeconds()) * time.Second; turn > 0 {
		at = deadline.Add(-min(turn/4, slowWarning))
	}
	// Quiet hours would hold the warning back until it is too late, so it comes before them.
	if from, until, quiet := preferences.Quiet(chosen, at); quiet && deadline.Sub(until) < timeToAct {
		return from.Add(-timeToAct)
	}
	return at
}

var proposals = map[rulesv1.OfferKind]notifyv1.Proposal{
	rulesv1.OfferKind_OFFER_KIND_PAUSE:    notifyv1.Proposal_PROPOSAL_PAUSE,
	rulesv1.OfferKind_OFFER_KIND_CALL_OFF: notifyv1.Proposal_PROPOSAL_CALL_OFF,
	rulesv1.OfferKind_OFFER_KIND_RESUME:   notifyv1.Proposal_PROPOSAL_RESUME,
}

func (s *Step) tellOffer(match *rulesv1.WaitDetails, now time.Time) {
	offer, info := match.GetSummary().GetOffer(), match.GetSummary().GetInfo()
	same := offer.GetNumber() == s.Told.Offer
	var asked []string
	for _, seat := range offer.GetAwaitedSeats() {
		if id := owner(info, seat); !slices.Contains(asked, id) {
			asked = append(asked, id)
		}
	}
	for _, id := range s.Told.AskedIDs {
		if !slices.Contains(asked, id) {
			s.drop(id, notice.Proposal, match)
		}
	}
	for _, id := range asked {
		if !same || !slices.Contains(s.Told.AskedIDs, id) {
			n := s.post(id, notice.Proposal, match, now)
			n.ActorId, n.Proposal = owner(info, offer.GetSeat()), proposals[offer.GetKind()]
		}
	}
	s.Told.Offer, s.Told.AskedIDs = offer.GetNumber(), asked
}
