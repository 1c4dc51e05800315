package api

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"google.golang.org/grpc"

	"github.com/otys-online/otys/internal/housebot"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
	"github.com/otys-online/otys/services/rules/internal/hub"
)

const (
	defaultCapacity = 16
	maxCapacity     = 1000
	scanPage        = 500
	// takeOverAfter is how long a turn is left to the worker that owns its match before the others get it too.
	takeOverAfter = 5 * time.Second
	// takeOverFor is how long another worker then gets that match's turns without waiting.
	takeOverFor = 30 * time.Second
	// heldPause is how often a worker checks whether it is time to take over.
	heldPause = time.Second
)

func (s *matchService) WatchTurns(req *rulesv1.WatchTurnsRequest, stream grpc.ServerStreamingServer[rulesv1.WatchTurnsResponse]) error {
	ctx := stream.Context()
	caller, err := identity.RequireAccount(ctx)
	if err != nil {
		return err
	}
	if req.GetCapacity() < 0 || req.GetCapacity() > maxCapacity {
		return refusal.OutOfRange("capacity", int(req.GetCapacity()), 0, maxCapacity)
	}
	listener := s.Hub.ListenToTurns(caller.AccountID)
	defer listener.Close()

	w := &turnWatch{Parts: &s.Parts, stream: stream, accountID: caller.AccountID, turns: map[string]*turn{}, held: map[string]*turn{}}
	if housebot.IsAdded(caller.AccountID) {
		w.asked = map[string]question{}
	}
	if w.lastResult, err = s.Store.LastResult(ctx); err != nil {
		return err
	}
	if req.AfterResult != nil {
		w.lastResult = min(w.lastResult, max(req.GetAfterResult().GetValue(), 0))
		w.allEndingsUntil = s.Env.Now().Add(takeOverAfter)
	}
	w.owns = func(string) bool { return true }
	if caller.IsBot() {
		worker, err := s.Roster.Join(ctx, caller.AccountID, cmp.Or(req.GetCapacity(), defaultCapacity))
		defer s.Roster.Leave(ctx, worker)
		if err != nil {
			return err
		}
		w.owns = func(matchID string) bool { return s.Roster.Owns(worker, matchID) }
	}
	// The headers tell a client that it is connected, although no turn may come for days.
	if err := stream.SendHeader(nil); err != nil {
		return err
	}
	return w.run(ctx, listener)
}

// turnWatch is one open WatchTurns stream. It reads the store when it opens, and after that only when it is woken.
type turnWatch struct {
	*Parts
	stream    grpc.ServerStreamingServer[rulesv1.WatchTurnsResponse]
	accountID string
	// owns reports whether a match is this stream's. The workers of one bot each own some of its matches.
	owns func(matchID string) bool
	// turns has the latest turn in each of the account's matches in progress, and held those left to another worker.
	turns, held map[string]*turn
	lastResult  int64
	// Until allEndingsUntil, a resumed stream gets the endings of every worker's matches. The stream that it
	// replaces may still count as a worker, and would take its share with it.
	allEndingsUntil time.Time
	// asked has the turns that were sent and may lack an answer. It is nil but for an added house bot, since only its
	// workers can have more turns than their capacity.
	asked map[string]question
}

// question is a turn that was sent.
type question struct {
	version int32
	sent    time.Time
}

// turn is one version of a match that awaits the account.
type turn struct {
	version int32
	noticed time.Time
	// unanswered is set when this version has been left to another worker for too long.
	unanswered bool
	// done is set when this version was sent, or needs no move any more.
	done bool
	// involved is set once this stream has sent any turn of the match.
	involved       bool
	takenOverUntil time.Time
}

func (w *turnWatch) run(ctx context.Context, listener *hub.Listener) error {
	// A timer runs only while turns are held.
	var stopTimer func()
	defer func() {
		if stopTimer != nil {
			stopTimer()
		}
	}()
	err := w.scan(ctx)
	for err == nil {
		if len(w.held) > 0 && stopTimer == nil {
			stopTimer = w.Env.Clock.Every(heldPause, listener.Wake)
		} else if len(w.held) == 0 && stopTimer != nil {
			stopTimer()
			stopTimer = nil
		}
		select {
		case <-listener.Woken:
			err = w.follow(ctx, listener)
		case <-ctx.Done():
			err = ctx.Err()
		}
	}
	return err
}

func (w *turnWatch) follow(ctx context.Context, listener *hub.Listener) error {
	states, missed := listener.Take()
	for _, m := range states {
		if m.Over() {
			continue
		}
		if err := w.offer(ctx, m.ID(), m.Version(), m); err != nil {
			return err
		}
	}
	if err := w.takeOver(ctx); err != nil {
		return err
	}
	switch {
	case missed:
		return w.scan(ctx)
	case slices.ContainsFunc(states, (*match.Match).Over):
		return w.sendEndings(ctx)
	}
	return nil
}

// takeOver sends the held turns that have waited too long. A worker with a queue of its own counts that wait only as far
// as it has come itself: otherwise busy workers would all think about every turn, and be no faster than one.
func (w *turnWatch) takeOver(ctx context.Context) error {
	reached := w.Env.Now()
	due := func(t *turn) bool { return reached.Sub(t.noticed) >= takeOverAfter }
	if len(w.asked) > 0 && slices.ContainsFunc(slices.Collect(maps.Values(w.held)), due) {
		var err error
		if reached, err = w.answeredUntil(ctx); err != nil {
			return err
		}
	}
	for id, t := range w.held {
		if !due(t) {
			continue
		}
		t.unanswered = true
		if err := w.offer(ctx, id, t.version, nil); err != nil {
			return err
		}
	}
	return nil
}

// answeredUntil returns when the oldest turn that still awaits this worker was sent, or else the present.
func (w *turnWatch) answeredUntil(ctx context.Context) (time.Time, error) {
	for _, id := range slices.SortedFunc(maps.Keys(w.asked), func(a, b string) int { return w.asked[a].sent.Compare(w.asked[b].sent) }) {
		if m, err := w.Matches.Get(ctx, id); err != nil || m.Version() == w.asked[id].version {
			return w.asked[id].sent, err
		}
		delete(w.asked, id)
	}
	return w.Env.Now(), nil
}

// scan sends the turns and the endings that the store has.
func (w *turnWatch) scan(ctx context.Context) error {
	for after := ""; ; {
		heads, err := w.Store.Awaiting(ctx, w.accountID, after, scanPage)
		if err != nil {
			return err
		}
		for _, head := range heads {
			after = head.MatchID
			if err := w.offer(ctx, head.MatchID, head.Version, nil); err != nil {
				return err
			}
		}
		if len(heads) < scanPage {
			return w.sendEndings(ctx)
		}
	}
}

// offer sends a turn once, or holds it while it is another worker's. m is the match at that version, or nil.
func (w *turnWatch) offer(ctx context.Context, matchID string, version int32, m *match.Match) (err error) {
	t, now := w.turns[matchID], w.Env.Now()
	if t == nil {
		// The match is new, or else its ending was sent and this turn comes late. Only the store can tell.
		if m, err = w.Matches.Get(ctx, matchID); err != nil || m.Over() {
			return err
		}
		t = &turn{version: -1}
		w.turns[matchID] = t
	}
	if version > t.version {
		t.version, t.noticed, t.unanswered, t.done = version, now, false, false
	}
	if t.done || version < t.version {
		return nil
	}
	if !t.unanswered && !now.Before(t.takenOverUntil) && !w.owns(matchID) {
		w.held[matchID] = t
		return nil
	}
	t.done = true
	delete(w.held, matchID)
	if m == nil {
		m, err = w.Matches.Get(ctx, matchID)
	}
	if err != nil || m.Version() != version {
		return err
	}
	if t.unanswered {
		t.takenOverUntil = now.Add(takeOverFor)
	}
	t.involved = true
	if w.asked != nil {
		w.asked[matchID] = question{version: version, sent: now}
	}
	return w.send(ctx, m)
}

// sendEndings follows the numbered results, so that each ending is sent once.
func (w *turnWatch) sendEndings(ctx context.Context) error {
	for {
		finished, err := w.Store.FinishedAfter(ctx, w.accountID, w.lastResult, scanPage)
		if err != nil {
			return err
		}
		for _, listing := range finished {
			w.lastResult = listing.Result
			if t := w.turns[listing.MatchID]; t != nil && t.involved || w.owns(listing.MatchID) || w.Env.Now().Before(w.allEndingsUntil) {
				m, err := w.Matches.Get(ctx, listing.MatchID)
				if err == nil {
					err = w.send(ctx, m)
				}
				if err != nil {
					return err
				}
			}
			delete(w.turns, listing.MatchID)
			delete(w.held, listing.MatchID)
			delete(w.asked, listing.MatchID)
		}
		if len(finished) < scanPage {
			return nil
		}
	}
}

func (w *turnWatch) send(ctx context.Context, m *match.Match) error {
	view := w.view(ctx, m, match.Viewer{AccountID: w.accountID})
	return w.stream.Send(&rulesv1.WatchTurnsResponse{View: view, LastResult: w.lastResult})
}
