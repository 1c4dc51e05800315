package turns

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync/atomic"
	"time"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/notify/internal/api"
	"github.com/otys-online/otys/services/notify/internal/domain/turn"
	"github.com/otys-online/otys/services/notify/internal/store"
)

const (
	// pageSize is that of ListWaits.
	pageSize = 1000
	// A routine pass begins every passPause at most, and waits pagePause after each full page. So beyond 100,000
	// matches it takes longer, and costs no more.
	passPause = 5 * time.Minute
	pagePause = 3 * time.Second
	// passRest keeps any pass to a tenth of the time.
	passRest = 9
	// afterAllIDs sorts after the id of any match.
	afterAllIDs = "~"
)

// reconciler finds what events did not bring, by comparing all matches in progress with what was told of them.
// A pass hurries if events are known to have been missed. A routine one is for those that were lost unnoticed.
type reconciler struct {
	*teller
	// listening is set once events arrive. The first pass waits for that, so that nothing falls between the two.
	listening *atomic.Bool
	// doubts counts the times at which events were missed, up to the start of the last hurried pass.
	doubts uint64

	// These are of the latest pass, which a failure does not set back.
	underWay, hurried bool
	after             string
	began, paused     time.Time
}

func (r *reconciler) run(ctx context.Context) error {
	// The start is the first such time.
	doubts, connected, now := 1+r.Env.Bus.Gaps()+r.agenda.losses(), r.Env.Bus.Connected(), r.Env.Now()
	switch {
	case connected && !r.listening.Load():
		return nil
	case r.underWay && r.hurried:
	case doubts != r.doubts || !connected:
		r.doubts, r.underWay, r.hurried, r.after, r.began = doubts, true, true, "", now
	case !r.underWay && now.Sub(r.began).Abs() >= passPause:
		r.underWay, r.hurried, r.after, r.began = true, false, "", now
	case !r.underWay || now.Sub(r.paused).Abs() < pagePause:
		return nil
	}
	for pace := startPace(passRest); r.after != afterAllIDs; {
		p, err := r.readPage(ctx)
		if err != nil {
			return err
		}
		for some := range slices.Chunk(r.behind(p), lookBatch) {
			if err := r.look(ctx, some); err != nil {
				return err
			}
			if len(some) == lookBatch {
				pace.rest(ctx)
			}
		}
		if r.after = p.through; p.full && r.hurried {
			pace.rest(ctx)
		} else if p.full {
			r.paused = now
			return nil
		}
	}
	r.underWay = false
	return nil
}

// page has the matches in progress, and the versions of the told ones, up to and including an id.
type page struct {
	waits   []*rulesv1.Wait
	told    map[string]int32
	through string
	full    bool
}

func (r *reconciler) readPage(ctx context.Context) (page, error) {
	call, cancel := context.WithTimeout(ctx, api.CallTimeout)
	defer cancel()
	reply, err := r.Waits.ListWaits(call, &rulesv1.ListWaitsRequest{AfterMatchId: r.after})
	if err != nil {
		return page{}, fmt.Errorf("list the matches that wait: %w", err)
	}
	p := page{waits: reply.GetWaits(), through: afterAllIDs, full: len(reply.GetWaits()) >= pageSize}
	if len(p.waits) > 0 {
		p.through = p.waits[len(p.waits)-1].GetMatchId()
	}
	if p.told, err = store.ToldVersions(ctx, r.DB, r.after, p.through, pageSize); len(p.told) == pageSize {
		// Any number of told matches may have ended, so the page ends where their list does.
		p.through, p.full = slices.Max(slices.Collect(maps.Keys(p.told))), true
		p.waits = slices.DeleteFunc(p.waits, func(wait *rulesv1.Wait) bool { return wait.GetMatchId() > p.through })
	}
	return p, err
}

// behind returns the matches of a page that need a look.
func (r *reconciler) behind(p page) (matchIDs []string) {
	r.agenda.noteTold(slices.Collect(maps.Keys(p.told))...) // Another replica may have told them.
	for _, wait := range p.waits {
		version, wasTold := p.told[wait.GetMatchId()]
		delete(p.told, wait.GetMatchId())
		if wasTold && version != wait.GetVersion() || !wasTold && r.isRipe(wait) {
			matchIDs = append(matchIDs, wait.GetMatchId())
		}
	}
	// What is left of told has ended.
	return slices.AppendSeq(matchIDs, maps.Keys(p.told))
}

// isRipe reports whether an untold turn is to be told now. If it is to be told later, it gets a timer.
func (r *reconciler) isRipe(wait *rulesv1.Wait) bool {
	delay, tells := turn.Delay(wait.GetKind(), r.Subscribed(wait.GetAccountId()))
	ripe := wait.GetChangeTime().AsTime().Add(delay)
	if !tells || !ripe.After(r.Env.Now()) {
		return tells
	}
	r.agenda.lookAgain(wait.GetMatchId(), ripe)
	return false
}
