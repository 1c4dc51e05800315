package api

import (
	"context"
	"math"
	"slices"

	"google.golang.org/grpc"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
	"github.com/otys-online/otys/services/rules/internal/hub"
	"github.com/otys-online/otys/services/rules/internal/repository"
)

// animatedSteps is how many steps of one update get a position: a few rounds of a full table.
const animatedSteps = 64

func (s *matchService) WatchMatch(req *rulesv1.WatchMatchRequest, stream grpc.ServerStreamingServer[rulesv1.WatchMatchResponse]) error {
	ctx := stream.Context()
	if !ids.Valid(req.GetMatchId()) {
		return repository.NoSuchMatch(req.GetMatchId())
	}
	if req.GetAfterVersion().GetValue() < 0 {
		return refusal.OutOfRange("after_version", int(req.GetAfterVersion().GetValue()), 0, math.MaxInt32)
	}
	// Listening starts before the first read, so that no change falls between them.
	listener := s.Hub.ListenToMatch(req.GetMatchId())
	w := &matchWatch{matchService: s, stream: stream, skipOwnPlays: req.GetSkipOwnPlays()}
	w.viewer = match.Viewer{AccountID: identity.From(ctx).AccountID, Seat: req.GetSeat(), DescribeMoves: req.GetDescribeMoves(), Now: s.Env.Now()}
	if req.GetWithPositions() {
		w.positions = animatedSteps
	}
	return listener.Serve(ctx, func() (done bool, err error) {
		if w.shown == nil {
			err = w.begin(ctx, req)
		} else {
			err = w.follow(ctx, listener)
		}
		return err == nil && w.shown.Over(), err
	})
}

// matchWatch is one open WatchMatch stream.
type matchWatch struct {
	*matchService
	stream       grpc.ServerStreamingServer[rulesv1.WatchMatchResponse]
	viewer       match.Viewer
	positions    int
	skipOwnPlays bool
	// shown is the state that the reader has.
	shown *match.Match
}

func (w *matchWatch) begin(ctx context.Context, req *rulesv1.WatchMatchRequest) error {
	m, err := w.open(ctx, req.GetMatchId(), w.viewer)
	if err != nil {
		return err
	}
	after := m.Version()
	if req.AfterVersion != nil {
		after = min(after, req.GetAfterVersion().GetValue())
	}
	missed, err := w.past(ctx, m, after)
	if err != nil {
		return err
	}
	return w.send(ctx, after, m, func() []*rulesv1.Entry { return missed })
}

// shares reports whether the viewer gets what every spectator gets. A practice game still looks different to a player who has left it.
func (w *matchWatch) shares(m *match.Match) bool {
	return m.SeatOf(w.viewer) == otys.Spectator && !m.IsPractice()
}

// spectatorPast is all that tells the entries in one spectator's first update from another's.
type spectatorPast struct {
	matchID   string
	from, to  int32
	positions int
}

// past describes the entries after a version. That replays the whole match, so spectators share it.
func (w *matchWatch) past(ctx context.Context, m *match.Match, after int32) ([]*rulesv1.Entry, error) {
	if after == m.Version() {
		return nil, nil
	}
	key, shared := spectatorPast{m.ID(), after, m.Version(), w.positions}, w.shares(m)
	if known, ok := w.spectatorPasts.Get(key); ok && shared {
		return known, nil
	}
	from, entries, err := w.Matches.Past(ctx, m, after, m.Version())
	if err != nil {
		return nil, err
	}
	described := m.Narrator(w.viewer).Entries(from, entries, w.positions)
	if shared {
		w.spectatorPasts.Add(key, described)
	}
	return described, nil
}

// follow sends one update for all that was announced, and fills any gap from the store.
func (w *matchWatch) follow(ctx context.Context, listener *hub.Listener) (err error) {
	states, _ := listener.Take()
	newest := w.shown
	var entries []match.Entry
	for _, m := range states {
		if m.Version() > newest.Version() {
			newest, entries = m, append(entries, m.Last)
		}
	}
	if newest == w.shown {
		return nil
	}
	if len(entries) != int(newest.Version()-w.shown.Version()) {
		if entries, err = w.Store.Entries(ctx, newest.Header, w.shown.Version(), newest.Version()); err != nil {
			return err
		}
	}
	if w.skipOwnPlays && !newest.Over() && !slices.ContainsFunc(entries, w.isNotOwnPlay) {
		w.shown = newest
		return nil
	}
	from := w.shown
	return w.send(ctx, from.Version(), newest, func() []*rulesv1.Entry { return newest.Narrator(w.viewer).Entries(from, entries, w.positions) })
}

func (w *matchWatch) isNotOwnPlay(entry match.Entry) bool {
	return entry.Kind != rulesv1.EntryKind_ENTRY_KIND_PLAY || entry.ActorID != w.viewer.AccountID
}

// spectatorUpdate is all that tells one spectator's update from another's.
type spectatorUpdate struct {
	from      int32
	to        *match.Match
	positions int
	// tenths is the uptime in tenths of a second: the clocks in a shared update are no older than that.
	tenths int64
}

func (w *matchWatch) send(ctx context.Context, from int32, m *match.Match, entries func() []*rulesv1.Entry) error {
	uptime := w.Matches.DisplayTime(ctx, m).Uptime
	w.shown = m
	update := func() *rulesv1.WatchMatchResponse {
		return &rulesv1.WatchMatchResponse{View: m.View(w.viewer, uptime), Entries: entries()}
	}
	if !w.shares(m) {
		return w.stream.Send(update())
	}
	return w.stream.Send(w.spectatorUpdates.Get(spectatorUpdate{from, m, w.positions, uptime / 100}, update))
}
