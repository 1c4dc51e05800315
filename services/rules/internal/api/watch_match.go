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
	defer listener.Close()

	w := &matchWatch{matchService: s, stream: stream, skipOwnPlays: req.GetSkipOwnPlays()}
	w.viewer = match.Viewer{AccountID: identity.From(ctx).AccountID, Seat: req.GetSeat(), DescribeMoves: req.GetDescribeMoves()}
	if req.GetWithPositions() {
		w.positions = animatedSteps
	}
	err := w.begin(ctx, req)
	for err == nil && !w.shown.Over() {
		select {
		case <-listener.Woken:
			err = w.follow(ctx, listener)
		case <-ctx.Done():
			err = ctx.Err()
		}
	}
	return err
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
	w.shown = m
	var missed []match.Entry
	if req.AfterVersion != nil && req.GetAfterVersion().GetValue() < m.Version() {
		if w.shown, missed, err = w.Matches.Past(ctx, m, req.GetAfterVersion().GetValue(), m.Version()); err != nil {
			return err
		}
	}
	return w.send(ctx, m, missed)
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
	return w.send(ctx, newest, entries)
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

func (w *matchWatch) send(ctx context.Context, m *match.Match, entries []match.Entry) error {
	from, uptime := w.shown, w.Matches.DisplayTime(ctx, m).Uptime
	w.shown = m
	update := func() *rulesv1.WatchMatchResponse {
		return &rulesv1.WatchMatchResponse{View: m.View(w.viewer, uptime), Entries: m.Narrator(w.viewer).Entries(from, entries, w.positions)}
	}
	if m.SeatOf(w.viewer) != otys.Spectator {
		return w.stream.Send(update())
	}
	return w.stream.Send(w.spectatorUpdates.Get(spectatorUpdate{from.Version(), m, w.positions, uptime / 100}, update))
}
