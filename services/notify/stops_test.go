package notify_test

import (
	"testing"
	"time"

	"github.com/otys-online/otys/internal/testkit/servertest"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/notify/internal/domain/notice"
)

func TestATurnIsToldAgainWhenItsClockStartsWithoutItsPlayer(t *testing.T) {
	s, c := start(t)
	id := c.game(slow)
	c.play(c.bob, id)
	c.awaitNotices(c.bob, notice.YourTurn, 0)
	last := c.awaitNotices(c.ann, notice.YourTurn, 1)[0]
	awaitAnother := func(after string) {
		t.Helper()
		servertest.Eventually(t, "the turn is told again after "+after, func() bool {
			told := c.notices(c.ann, notice.YourTurn)
			if len(told) != 1 || !told[0].Time.AsTime().After(last.Time.AsTime()) {
				return false
			}
			last = told[0]
			return true
		})
		if len(last.Deeds) != 1 {
			t.Errorf("after %s the notice tells of %v", after, last.Deeds)
		}
	}

	for _, p := range []player{c.bob, c.ann} {
		_, err := c.Courtesies.MakeOffer(p.Ctx, &rulesv1.MakeOfferRequest{MatchId: id, Kind: rulesv1.OfferKind_OFFER_KIND_PAUSE})
		check(t, err)
	}
	s.Clock.Advance(time.Hour)
	_, err := c.Courtesies.Resume(c.bob.Ctx, &rulesv1.ResumeRequest{MatchId: id})
	check(t, err)
	awaitAnother("a pause")

	_, err = c.Courtesies.StartHoliday(c.ann.Ctx, &rulesv1.StartHolidayRequest{Days: 1})
	check(t, err)
	s.Clock.Advance(25 * time.Hour)
	awaitAnother("a holiday")

	id = c.game(live)
	for _, p := range []player{c.bob, c.ann} {
		_, err := c.Courtesies.MakeOffer(p.Ctx, &rulesv1.MakeOfferRequest{MatchId: id, Kind: rulesv1.OfferKind_OFFER_KIND_PAUSE})
		check(t, err)
	}
	c.awaitNotices(c.ann, notice.Proposal, 0)
	_, err = c.Courtesies.Resume(c.ann.Ctx, &rulesv1.ResumeRequest{MatchId: id})
	check(t, err)
	if asked := c.awaitNotices(c.bob, notice.Proposal, 1)[0]; asked.Proposal != notifyv1.Proposal_PROPOSAL_RESUME {
		t.Errorf("in a live game, the other player is told %v", asked)
	}
}
