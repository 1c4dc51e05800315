package match

import (
	"time"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/refusal"
)

const (
	pause   = rulesv1.OfferKind_OFFER_KIND_PAUSE
	callOff = rulesv1.OfferKind_OFFER_KIND_CALL_OFF
	resume  = rulesv1.OfferKind_OFFER_KIND_RESUME

	// maxOffers is for one account in one match.
	maxOffers = 10
	// maxPaused is for all pauses of a match together. In a live tournament, a whole round waits.
	maxPaused               = 30 * 24 * time.Hour
	maxPausedLiveTournament = 15 * time.Minute
)

// offer is the latest offer of a match. It is kept once it has closed, to recognise an answer that is repeated.
type offer struct {
	number int32
	kind   rulesv1.OfferKind
	// lastRound gives everybody a turn, and so a look at the match, before the offer lapses.
	lastRound int32
	seat      otys.Seat
	closed    bool
	// accepted is by seat, and declined is the seat that said no.
	accepted [otys.MaxPlayers]bool
	declined otys.Seat
	// An offer to resume keeps when it was made, and when the pause was to end without it, in milliseconds by the calendar.
	madeAt, pauseEndBefore int64
}

// offered is what an account has proposed so far. Its first seat keeps it.
type offered struct {
	count uint8
	// resumptions counts its offers to resume, which have a limit of their own.
	resumptions uint8
	// pauseRound and callOffRound are those of its latest offer of each kind, unless that was agreed to.
	pauseRound, callOffRound int32
}

func (o *offered) round(kind rulesv1.OfferKind) *int32 {
	if kind == pause {
		return &o.pauseRound
	}
	return &o.callOffRound
}

func (m *Match) offeredBy(s otys.Seat) *offered {
	first := otys.Seat(1)
	for m.owner(first) != m.owner(s) {
		first++
	}
	return &m.seat(first).offered
}

func (m *Match) offerIsOpen() bool {
	return m.offer.number != 0 && !m.offer.closed && !m.Over() && int32(m.state.Round) <= m.offer.lastRound
}

// awaitedSeats lists the seats of the people, other than one, who have yet to accept an offer.
func (m *Match) awaitedSeats(o offer, exceptID string) (seats []int32) {
	for s := range m.allSeats() {
		if m.isPerson(s) && m.seat(s).left == 0 && !o.accepted[s-1] && m.owner(s) != exceptID {
			seats = append(seats, int32(s))
		}
	}
	return seats
}

func (m *Match) openOffer() *rulesv1.Offer {
	if !m.offerIsOpen() {
		return nil
	}
	o := m.offer
	return &rulesv1.Offer{Number: o.number, Kind: o.kind, Seat: int32(o.seat), AwaitedSeats: m.awaitedSeats(o, ""), LastRound: o.lastRound}
}

// pauseLeft is the milliseconds for which the match can still be paused.
func (m *Match) pauseLeft() int64 {
	if m.Info.GetTournamentId() != "" && m.timeControl().bank > 0 {
		return maxPausedLiveTournament.Milliseconds() - m.pausedFor
	}
	return maxPaused.Milliseconds() - m.pausedFor
}

// againstOffer returns what refuses a new offer from a person's seat, or nil. Each view asks, so it makes no error itself.
func (m *Match) againstOffer(own otys.Seat, kind rulesv1.OfferKind) func() error {
	var otherPerson, botSeated, botPlays, unasked bool
	for s := range m.allSeats() {
		botSeated = botSeated || m.isRemoteBot(s)
		unasked = unasked || !m.isPerson(s) || m.seat(s).left > 0
		if m.seat(s).left == 0 && m.owner(s) != m.owner(own) {
			otherPerson, botPlays = otherPerson || m.isPerson(s), botPlays || m.isRemoteBot(s)
		}
	}
	options, atStake := m.Info.GetOptions(), m.Info.GetRated() || m.Info.GetTournamentId() != ""
	switch offered := m.offeredBy(own); {
	case kind == pause && options.GetNoPauses(), kind == callOff && options.GetNoCallingOff():
		return refusal.CourtesyOff
	case kind == pause && !m.Timed() && !m.MayStall():
		return refusal.NoClock
	case kind == pause && botSeated, atStake && botPlays:
		// A match holds one of the bot's places until its end, also if the bot has left. Calling off would take its result.
		return refusal.RemoteBotPlays
	case atStake && !otherPerson:
		return refusal.NeedsTwoPeople
	case kind == callOff && m.Info.GetRated() && unasked:
		// It would undo a loss to a house bot, or a leaver's.
		return refusal.CourtesyOff
	case kind == pause && m.pauseLeft() <= 0:
		return refusal.PausesUsedUp
	case m.offerIsOpen():
		return refusal.OtherOfferOpen
	case offered.count >= maxOffers:
		return func() error { return refusal.TooManyOffers(maxOffers) }
	case *offered.round(kind) == int32(m.state.Round):
		return refusal.OfferTooSoon
	}
	return nil
}

// possibleOffers lists what the owner of a seat that is still held could offer.
func (m *Match) possibleOffers(own otys.Seat) (kinds []rulesv1.OfferKind) {
	for _, kind := range [...]rulesv1.OfferKind{pause, callOff} {
		if m.isPerson(own) && (kind != pause || m.pausedUntil == 0) && m.againstOffer(own, kind) == nil {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// personsSeat is playingSeat for what only people decide.
func (m *Match) personsSeat(accountID string) (otys.Seat, error) {
	own, err := m.playingSeat(accountID)
	if err == nil && !m.isPerson(own) {
		err = refusal.PeopleOnly()
	}
	return own, err
}

// ProposeOffer returns the entry for an offer, or none if what it asks for is so already.
func (m *Match) ProposeOffer(accountID string, kind rulesv1.OfferKind, now Moment) (Entry, error) {
	if kind == resume {
		return m.ProposeResumption(accountID, now)
	}
	if kind != pause && kind != callOff {
		return Entry{}, refusal.UnknownValue("kind")
	}
	if kind == callOff && m.calledOff() {
		return Entry{}, m.CheckSeat(accountID, 0)
	}
	own, err := m.personsSeat(accountID)
	switch {
	case err != nil, kind == pause && m.pausedUntil != 0:
		return Entry{}, err
	case m.offerIsOpen() && m.offer.kind == kind:
		return m.ProposeAnswer(accountID, m.offer.number, true, now)
	}
	if refuse := m.againstOffer(own, kind); refuse != nil {
		return Entry{}, refuse()
	}
	switch {
	case len(m.awaitedSeats(offer{}, accountID)) == 0:
		return m.agreement(kind, own, now), nil
	case kind == pause:
		return m.nextEntry(rulesv1.EntryKind_ENTRY_KIND_PAUSE_OFFERED, own, accountID, nil, now), nil
	default:
		return m.nextEntry(rulesv1.EntryKind_ENTRY_KIND_CALL_OFF_OFFERED, own, accountID, nil, now), nil
	}
}

// ProposeAnswer returns the entry for an answer to the offer of a number, or none if it has been given already.
func (m *Match) ProposeAnswer(accountID string, number int32, accept bool, now Moment) (Entry, error) {
	if number == m.offer.number && m.hasAnswered(accountID, accept) {
		return Entry{}, nil
	}
	own, err := m.personsSeat(accountID)
	kind := rulesv1.EntryKind_ENTRY_KIND_OFFER_ACCEPTED
	switch {
	case err != nil:
		return Entry{}, err
	case number != m.offer.number || !m.offerIsOpen():
		return Entry{}, refusal.OfferClosed()
	case accept && m.offer.isStale(now):
		return m.proposeResumeOffer(own, now)
	case accept && len(m.awaitedSeats(m.offer, accountID)) == 0:
		return m.agreement(m.offer.kind, own, now), nil
	case !accept && m.owner(m.offer.seat) == accountID:
		kind = rulesv1.EntryKind_ENTRY_KIND_OFFER_WITHDRAWN
	case !accept:
		kind = rulesv1.EntryKind_ENTRY_KIND_OFFER_DECLINED
	}
	return m.nextEntry(kind, own, accountID, nil, now), nil
}

func (m *Match) hasAnswered(accountID string, accept bool) bool {
	for s := range m.allSeats() {
		if m.owner(s) == accountID && (accept && m.offer.accepted[s-1] || !accept && m.offer.declined == s) {
			return true
		}
	}
	return false
}

// agreement is the entry of the last person to say yes.
func (m *Match) agreement(kind rulesv1.OfferKind, own otys.Seat, now Moment) Entry {
	if kind == callOff {
		return m.nextEntry(rulesv1.EntryKind_ENTRY_KIND_CALLED_OFF, own, m.owner(own), nil, now)
	}
	if kind == resume {
		return m.nextEntry(rulesv1.EntryKind_ENTRY_KIND_RESUMED, own, m.owner(own), nil, now)
	}
	entry := m.nextEntry(rulesv1.EntryKind_ENTRY_KIND_PAUSED, own, m.owner(own), nil, now)
	entry.Millis = now.Time.UnixMilli() + m.pauseLeft()
	return entry
}

func (m *Match) calledOff() bool { return m.Last.Kind == rulesv1.EntryKind_ENTRY_KIND_CALLED_OFF }

func (m *Match) makeOffer(kind rulesv1.OfferKind, by otys.Seat) {
	round, offered := int32(m.state.Round), m.offeredBy(by)
	offered.count++
	*offered.round(kind) = round
	m.offer = offer{number: m.Version(), kind: kind, seat: by, lastRound: round + 1}
	m.accept(by)
}

// accept speaks for all the seats of a shared screen.
func (m *Match) accept(by otys.Seat) {
	for _, s := range m.HeldSeats(m.owner(by)) {
		m.offer.accepted[s-1] = true
	}
}

// agree closes the offer with its last yes. A person who is alone makes it in the same entry.
func (m *Match) agree(kind rulesv1.OfferKind, last otys.Seat) {
	if !m.offerIsOpen() {
		m.makeOffer(kind, last)
	}
	m.accept(last)
	m.offer.closed = true
	*m.offeredBy(m.offer.seat).round(kind) = 0
}
