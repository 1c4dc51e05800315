package api

import (
	"cmp"
	"context"
	"slices"
	"time"

	"google.golang.org/grpc"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
	"github.com/otys-online/otys/services/rules/internal/live"
	"github.com/otys-online/otys/services/rules/internal/store"
)

const (
	defaultCapacity = 16
	maxCapacity     = 1000
	scanPause       = time.Second
	// Every open page has a stream. One that has long had no turn relies on NATS, and scans seldom.
	idleAfter     = time.Minute
	idleScanPause = 15 * time.Second
	scanPage      = 500
	// patience is how long a turn is left to the worker that it falls to before its colleagues get it too.
	patience = 5 * time.Second
	// adoption is how long a colleague then gets that match's turns without waiting.
	adoption = 30 * time.Second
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

	w := &turnWatch{Parts: &s.Parts, stream: stream, accountID: caller.AccountID, turns: map[string]*turn{}}
	if w.lastResult, err = s.Store.LastResult(ctx); err != nil {
		return err
	}
	if req.AfterResult != nil {
		w.lastResult = min(w.lastResult, max(req.GetAfterResult().GetValue(), 0))
	}
	w.owns = func(string) bool { return true }
	if caller.Kind == rulesv1.AccountKind_ACCOUNT_KIND_BOT {
		worker, err := s.Roster.Join(ctx, caller.AccountID, cmp.Or(req.GetCapacity(), defaultCapacity))
		defer s.Roster.Leave(ctx, worker)
		if err != nil {
			return err
		}
		w.worker = true
		w.owns = func(matchID string) bool { return s.Roster.Owns(worker, matchID) }
	}
	// The headers tell a client that it is connected, although no turn may come for days.
	if err := stream.SendHeader(nil); err != nil {
		return err
	}
	return w.run(ctx, listener)
}

// turnWatch is one open WatchTurns stream.
type turnWatch struct {
	*Parts
	stream    grpc.ServerStreamingServer[rulesv1.WatchTurnsResponse]
	accountID string
	// worker is set for a bot's stream, which owns only some of the account's matches.
	worker bool
	owns   func(matchID string) bool
	// turns has the latest turn in each of the account's matches in progress.
	turns              map[string]*turn
	lastResult         int64
	lastScan, lastSent time.Time
}

// turn is one version of a match that awaits the account.
type turn struct {
	version int32
	noticed time.Time
	sent    bool
	// involved is set once this stream has sent any turn of the match.
	involved     bool
	adoptedUntil time.Time
}

func (w *turnWatch) run(ctx context.Context, listener *live.Listener) error {
	scans := time.NewTicker(scanPause)
	defer scans.Stop()
	err := w.scan(ctx)
	for err == nil {
		select {
		case <-listener.Woken:
			err = w.follow(ctx, listener)
		case <-scans.C:
			if w.worker || !w.Env.Bus.Connected() || time.Since(w.lastSent) < idleAfter || time.Since(w.lastScan) >= idleScanPause {
				err = w.scan(ctx)
			}
		case <-ctx.Done():
			err = ctx.Err()
		}
	}
	return err
}

func (w *turnWatch) follow(ctx context.Context, listener *live.Listener) error {
	states, overflowed := listener.Take()
	if overflowed {
		return w.scan(ctx)
	}
	for _, m := range states {
		if !m.Over() && w.due(store.Head{MatchID: m.ID(), Version: m.Version()}) {
			if err := w.sendTurn(ctx, m); err != nil {
				return err
			}
		}
	}
	if slices.ContainsFunc(states, (*match.Match).Over) {
		return w.sendEndings(ctx)
	}
	return nil
}

// scan finds in the store what was never announced, or was left unanswered by a colleague.
func (w *turnWatch) scan(ctx context.Context) error {
	w.lastScan = time.Now()
	for after := ""; ; {
		heads, err := w.Store.Awaiting(ctx, w.accountID, after, scanPage)
		if err != nil {
			return err
		}
		for _, head := range heads {
			if after = head.MatchID; !w.due(head) {
				continue
			}
			m, err := w.Host.Get(ctx, head.MatchID)
			if err == nil && m.Version() == head.Version {
				err = w.sendTurn(ctx, m)
			}
			if err != nil {
				return err
			}
		}
		if len(heads) < scanPage {
			return w.sendEndings(ctx)
		}
	}
}

// due notes a turn, and reports whether this stream should send it now.
func (w *turnWatch) due(head store.Head) bool {
	now := time.Now()
	t := w.turns[head.MatchID]
	if t == nil {
		t = &turn{version: -1}
		w.turns[head.MatchID] = t
	}
	if head.Version > t.version {
		t.version, t.noticed, t.sent = head.Version, now, false
	}
	if t.sent || head.Version < t.version {
		return false
	}
	if now.Sub(t.noticed) >= patience {
		t.adoptedUntil = now.Add(adoption)
	}
	return now.Before(t.adoptedUntil) || w.owns(head.MatchID)
}

func (w *turnWatch) sendTurn(ctx context.Context, m *match.Match) error {
	t := w.turns[m.ID()]
	t.sent, t.involved = true, true
	return w.send(ctx, m)
}

// sendEndings follows the numbered results, so that each ending is sent once.
func (w *turnWatch) sendEndings(ctx context.Context) error {
	finished, err := w.Store.FinishedAfter(ctx, w.accountID, w.lastResult, scanPage)
	if err != nil {
		return err
	}
	for _, listing := range finished {
		w.lastResult = listing.Result
		if t := w.turns[listing.MatchID]; t != nil && t.involved || w.owns(listing.MatchID) {
			m, err := w.Host.Get(ctx, listing.MatchID)
			if err == nil {
				err = w.send(ctx, m)
			}
			if err != nil {
				return err
			}
		}
		delete(w.turns, listing.MatchID)
	}
	return nil
}

func (w *turnWatch) send(ctx context.Context, m *match.Match) error {
	view := w.view(ctx, m, match.Viewer{AccountID: w.accountID})
	w.lastSent = time.Now()
	return w.stream.Send(&rulesv1.WatchTurnsResponse{View: view, LastResult: w.lastResult})
}
