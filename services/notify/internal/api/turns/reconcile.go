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
	// The pause between passes, as a rule and when events may have been missed.
	usualPause  = 5 * time.Minute
	doubtsPause = time.Second
	// restFactor keeps passes over many matches to a tenth of the time.
	restFactor = 10
	// afterAllIDs sorts after the id of any match.
	afterAllIDs = "~"
)

// reconciler finds what events did not bring, by comparing all matches in progress with what was told of them.
type reconciler struct {
	*teller
	// listening is set once events arrive. The first pass waits for that, so that nothing falls between the two.
	listening *atomic.Bool
	// These are of the last pass that was completed.
	ended time.Time
	took  time.Duration
	gaps  uint64
}

func (r *reconciler) run(ctx context.Context) error {
	gaps, connected, rest := r.Env.Bus.Gaps(), r.Env.Bus.Connected(), usualPause
	if gaps != r.gaps || !connected {
		rest = min(max(doubtsPause, restFactor*r.took), usualPause)
	}
	if connected && !r.listening.Load() || r.Env.Now().Sub(r.ended).Abs() < rest {
		return nil
	}
	began := time.Now()
	for after := ""; after != afterAllIDs; {
		var err error
		if after, err = r.comparePage(ctx, after); err != nil {
			return err
		}
	}
	r.ended, r.took, r.gaps = r.Env.Now(), time.Since(began), gaps
	return nil
}

// comparePage looks at those matches of one page that need it, and returns where the page ended.
func (r *reconciler) comparePage(ctx context.Context, after string) (through string, _ error) {
	call, cancel := context.WithTimeout(ctx, api.CallTimeout)
	defer cancel()
	page, err := r.Waits.ListWaits(call, &rulesv1.ListWaitsRequest{AfterMatchId: after})
	if err != nil {
		return "", fmt.Errorf("list the matches that wait: %w", err)
	}
	waits := page.GetWaits()
	if through = afterAllIDs; len(waits) > 0 {
		through = waits[len(waits)-1].GetMatchId()
	}
	told, err := store.ToldVersions(ctx, r.DB, after, through)
	if err != nil {
		return "", err
	}
	r.noteTold(slices.Collect(maps.Keys(told))...)
	var behind []string
	for _, wait := range waits {
		version, wasTold := told[wait.GetMatchId()]
		delete(told, wait.GetMatchId())
		if wasTold && version != wait.GetVersion() || !wasTold && r.isRipe(wait) {
			behind = append(behind, wait.GetMatchId())
		}
	}
	// What is left of told has ended.
	return through, r.lookAtAll(ctx, slices.AppendSeq(behind, maps.Keys(told)))
}

// isRipe reports whether an untold turn is to be told now. If it is to be told later, it gets a timer.
func (r *reconciler) isRipe(wait *rulesv1.Wait) bool {
	delay, tells := turn.Delay(wait.GetKind(), r.Subscribed(wait.GetAccountId()))
	ripe := wait.GetChangeTime().AsTime().Add(delay)
	if !tells || !ripe.After(r.Env.Now()) {
		return tells
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if ripe.After(r.timers[wait.GetMatchId()]) {
		r.timers[wait.GetMatchId()] = ripe
	}
	return false
}
