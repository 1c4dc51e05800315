package match

import (
	"time"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/refusal"
)

// A live clock would run out before somebody who is away could hear of it, so the people of a live game end a pause together.

const (
	// resumeNotice is how long a pause outlasts an offer to end it, so that nobody can hold a game by staying away.
	resumeNotice = 24 * time.Hour
	// resumePresence is how long the maker of such an offer is taken to be at the board.
	resumePresence = 5 * time.Minute
)

// ProposeResumption returns the entry in which a player ends the pause, or offers or agrees to. It returns none if
// there is no pause, or they have only just done so.
func (m *Match) ProposeResumption(accountID string, now Moment) (Entry, error) {
	own, err := m.playingSeat(accountID)
	switch {
	case err != nil || m.pausedUntil == 0:
		return Entry{}, err
	case m.timeControl().bank == 0 || len(m.awaitedSeats(offer{}, accountID)) == 0:
		return m.agreement(resume, own, now), nil
	case m.offerIsOpen() && m.offer.kind != resume:
		return Entry{}, refusal.OtherOfferOpen()
	case m.offerIsOpen() && !m.offer.isStale(now):
		return m.ProposeAnswer(accountID, m.offer.number, true, now)
	}
	return m.proposeResumeOffer(own, now)
}

// isStale reports whether those who offered to resume may have left again, and so must be asked anew.
func (o offer) isStale(now Moment) bool {
	return o.kind == resume && now.Time.UnixMilli()-o.madeAt > resumePresence.Milliseconds()
}

func (m *Match) proposeResumeOffer(own otys.Seat, now Moment) (Entry, error) {
	if m.offeredBy(own).resumptions >= maxOffers {
		return Entry{}, refusal.TooManyOffers(maxOffers)
	}
	entry := m.nextEntry(rulesv1.EntryKind_ENTRY_KIND_RESUME_OFFERED, own, m.owner(own), nil, now)
	entry.Millis = min(m.pausedUntil, now.Time.Add(resumeNotice).UnixMilli())
	return entry, nil
}

func (m *Match) offerResumption(e Entry) {
	endBefore := m.pausedUntil
	if m.offerIsOpen() && m.owner(m.offer.seat) == m.owner(e.Seat) {
		endBefore = m.offer.pauseEndBefore
	}
	m.offeredBy(e.Seat).resumptions++
	m.offer = offer{
		number: m.Version(), kind: resume, seat: e.Seat, lastRound: int32(m.state.Round) + 1,
		madeAt: e.Time.UnixMilli(), pauseEndBefore: endBefore,
	}
	m.accept(e.Seat)
	m.pausedUntil = e.Millis
}

// endPause also settles the offer to resume. The seat is 0 if the pause ran out.
func (m *Match) endPause(by otys.Seat) {
	m.pausedUntil = 0
	if m.offer.kind == resume && m.offerIsOpen() {
		if m.offer.closed = true; by != 0 {
			m.accept(by)
		}
	}
}
