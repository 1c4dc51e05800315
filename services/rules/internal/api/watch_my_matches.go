package api

import (
	"cmp"
	"context"
	"math"
	"slices"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
	"github.com/otys-online/otys/services/rules/internal/hub"
	"github.com/otys-online/otys/services/rules/internal/store"
)

const maxMyMatches = 100

func (s *matchService) WatchMyMatches(req *rulesv1.WatchMyMatchesRequest, stream grpc.ServerStreamingServer[rulesv1.WatchMyMatchesResponse]) error {
	ctx := stream.Context()
	caller, err := identity.RequireAccount(ctx)
	if err != nil {
		return err
	}
	exceptID := req.GetExceptMatchId()
	if exceptID != "" && !ids.Valid(exceptID) {
		return refusal.BadField("except_match_id", "it is no match's id")
	}
	w := &myMatchesWatch{
		Parts: &s.Parts, stream: stream, accountID: caller.AccountID, exceptID: exceptID,
		listener: s.Hub.ListenToPlayer(caller.AccountID, exceptID), stale: true,
	}
	return w.listener.Serve(ctx, func() (bool, error) { return false, w.follow(ctx) })
}

// myMatchesWatch is one open WatchMyMatches stream. It reads the store when it opens and when a match starts.
// The moves come from the hub.
type myMatchesWatch struct {
	*Parts
	stream              grpc.ServerStreamingServer[rulesv1.WatchMyMatchesResponse]
	listener            *hub.Listener
	accountID, exceptID string

	matches []*match.Match
	// stale asks for a read of the whole list.
	stale bool
	// moreMatches and moreTurns say that some did not fit in the list, and must be read when there is room.
	moreMatches, moreTurns bool
}

func (w *myMatchesWatch) follow(ctx context.Context) error {
	states, missed := w.listener.Take()
	w.stale = w.stale || missed
	changed := false
	for _, m := range states {
		shows, err := w.apply(ctx, m)
		if err != nil {
			return err
		}
		changed = changed || shows
	}
	if w.stale {
		if err := w.scan(ctx); err != nil {
			return err
		}
	} else if !changed {
		return nil
	}
	return w.send(ctx)
}

func (w *myMatchesWatch) belongs(m *match.Match) bool {
	return !m.Over() && !m.IsPractice() && len(m.HeldSeats(w.accountID)) > 0
}

func (w *myMatchesWatch) isTurn(m *match.Match) bool { return m.Wait().AccountID == w.accountID }

func (w *myMatchesWatch) indexOf(matchID string) int {
	return slices.IndexFunc(w.matches, func(m *match.Match) bool { return m.ID() == matchID })
}

// apply takes in an announced state, and reports whether the list looks different for it.
func (w *myMatchesWatch) apply(ctx context.Context, m *match.Match) (bool, error) {
	i := w.indexOf(m.ID())
	switch {
	case w.stale, i < 0 && !w.belongs(m), i >= 0 && m.Version() <= w.matches[i].Version():
		return false, nil
	case i < 0:
		// The match is new, or else it has ended and this state comes late. Only the store can tell.
		return true, w.add(ctx, m.ID())
	case !w.belongs(m):
		w.matches, w.stale = slices.Delete(w.matches, i, i+1), w.moreMatches
		return true, nil
	}
	before, now := w.matches[i], w.Matches.DisplayTime(ctx, m)
	w.matches[i], w.stale = m, w.moreTurns && !w.isTurn(m)
	return !proto.Equal(before.Summary(now), m.Summary(now)), nil
}

func (w *myMatchesWatch) add(ctx context.Context, matchID string) error {
	if matchID == w.exceptID || w.indexOf(matchID) >= 0 {
		return nil
	}
	m, err := w.Matches.Get(ctx, matchID)
	if err == nil && w.belongs(m) {
		w.matches = append(w.matches, m)
	}
	return err
}

// scan reads the newest matches and, if those are not all, the most urgent turns.
func (w *myMatchesWatch) scan(ctx context.Context) error {
	// Two beyond the bound, since one may be the match that is left out.
	query := store.ListQuery{AccountID: w.accountID, WithUnlisted: true, After: store.Top(), Limit: maxMyMatches + 2}
	w.matches, w.stale, w.moreMatches, w.moreTurns = nil, false, false, false
	for _, query.Filter = range []rulesv1.MatchFilter{rulesv1.MatchFilter_MATCH_FILTER_IN_PROGRESS, rulesv1.MatchFilter_MATCH_FILTER_TO_MOVE} {
		listings, err := w.Store.List(ctx, query)
		if err != nil {
			return err
		}
		for _, listing := range listings {
			if err := w.add(ctx, listing.MatchID); err != nil {
				return err
			}
		}
		if len(listings) < query.Limit {
			break
		}
		w.moreMatches = true
	}
	return nil
}

func (w *myMatchesWatch) send(ctx context.Context) error {
	summaries := make(map[*match.Match]*rulesv1.MatchSummary, len(w.matches))
	for _, m := range w.matches {
		summaries[m] = m.Summary(w.Matches.DisplayTime(ctx, m))
	}
	urgency := func(m *match.Match) int64 {
		switch deadline := summaries[m].GetDeadline(); {
		case !w.isTurn(m):
			return math.MaxInt64
		case deadline == nil:
			return math.MaxInt64 - 1
		default:
			return deadline.AsTime().UnixMilli()
		}
	}
	slices.SortFunc(w.matches, func(a, b *match.Match) int {
		return cmp.Or(cmp.Compare(urgency(a), urgency(b)), b.Info.GetStartTime().AsTime().Compare(a.Info.GetStartTime().AsTime()), cmp.Compare(b.ID(), a.ID()))
	})
	if len(w.matches) > maxMyMatches {
		w.moreMatches, w.moreTurns = true, w.moreTurns || w.isTurn(w.matches[maxMyMatches])
		w.matches = slices.Delete(w.matches, maxMyMatches, len(w.matches))
	}
	w.listener.Expect(w.matches)
	message := &rulesv1.WatchMyMatchesResponse{}
	for _, m := range w.matches {
		message.Matches = append(message.Matches, summaries[m])
	}
	return w.stream.Send(message)
}
