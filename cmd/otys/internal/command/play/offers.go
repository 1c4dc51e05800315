package play

import (
	"context"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

// offerWords has the command that makes, or accepts, each kind of offer.
var offerWords = map[rulesv1.OfferKind]string{
	rulesv1.OfferKind_OFFER_KIND_PAUSE: "pause", rulesv1.OfferKind_OFFER_KIND_CALL_OFF: "calloff", rulesv1.OfferKind_OFFER_KIND_RESUME: "resume",
}

func (m *match) offerPause(ctx context.Context, _ string) error {
	return m.makeOffer(ctx, rulesv1.OfferKind_OFFER_KIND_PAUSE)
}

func (m *match) offerCallOff(ctx context.Context, _ string) error {
	if agreed, err := m.confirm(ctx, "Once every person agrees, the game ends without a result.", false); !agreed {
		return err
	}
	return m.makeOffer(ctx, rulesv1.OfferKind_OFFER_KIND_CALL_OFF)
}

func (m *match) makeOffer(ctx context.Context, kind rulesv1.OfferKind) error {
	made, err := m.Courtesies.MakeOffer(ctx, &rulesv1.MakeOfferRequest{MatchId: m.id, Kind: kind})
	m.awaited = made.GetView().GetVersion()
	return err
}

func (m *match) declineOffer(ctx context.Context, _ string) error {
	if m.stored.GetOffer() == nil {
		return slipf("no offer is open")
	}
	answered, err := m.Courtesies.AnswerOffer(ctx, &rulesv1.AnswerOfferRequest{
		MatchId: m.id, Number: m.stored.GetOffer().GetNumber(), Answer: rulesv1.OfferAnswer_OFFER_ANSWER_DECLINE,
	})
	m.awaited = answered.GetView().GetVersion()
	return err
}

func (m *match) endPause(ctx context.Context, _ string) error {
	resumed, err := m.Courtesies.Resume(ctx, &rulesv1.ResumeRequest{MatchId: m.id})
	m.awaited = resumed.GetView().GetVersion()
	return err
}

// tellOffer says how to answer an offer that is new since the last view.
func (m *match) tellOffer(before *rulesv1.View) {
	offer := m.stored.GetOffer()
	if offer.GetNumber() == before.GetOffer().GetNumber() {
		return
	}
	for _, seat := range offer.GetAwaitedSeats() {
		if seat == m.stored.GetYourSeat() {
			m.screen.Tell("An offer waits for your answer: type " + offerWords[offer.GetKind()] + " to accept it, or decline.")
		}
	}
}
