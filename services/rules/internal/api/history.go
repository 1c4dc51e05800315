package api

import (
	"context"
	"math"
	"time"

	"github.com/otys-online/otys/internal/wire"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/records"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

const (
	historyPage    = 200
	maxHistoryPage = 1000
	// maxPositions keeps a page well under the 4 MB that gRPC clients accept by default.
	maxPositions = 500
	// replayWait is how long an uploaded record waits for those before it.
	replayWait = 5 * time.Second
)

// pageOfSteps reads the size of a page, and how many items lie before it.
func pageOfSteps(askedSize int32, token string, most int) (size, before int, err error) {
	if size, err = paging.Size(askedSize, historyPage, most); err != nil {
		return 0, 0, err
	}
	if before, err = paging.Cursor(token, 0); err == nil && (before < 0 || before > math.MaxInt32-most) {
		err = refusal.BadPageToken()
	}
	return size, before, err
}

func (s *matchService) GetHistory(ctx context.Context, req *rulesv1.GetHistoryRequest) (*rulesv1.GetHistoryResponse, error) {
	size, after, err := pageOfSteps(req.GetPageSize(), req.GetPageToken(), maxHistoryPage)
	if err != nil {
		return nil, err
	}
	viewer := match.Viewer{AccountID: identity.From(ctx).AccountID, Seat: req.GetSeat(), Now: s.Env.Now()}
	m, err := s.open(ctx, req.GetMatchId(), viewer)
	if err != nil {
		return nil, err
	}
	past, entries, err := s.Matches.Past(ctx, m, int32(after), min(int32(after+size), m.Version()))
	if err != nil {
		return nil, err
	}
	page, narrator, positions := &rulesv1.GetHistoryResponse{}, m.Narrator(viewer), 0
	if req.GetWithPositions() {
		page.Start = narrator.PositionOf(past)
		kept := 0
		for ; kept < len(entries) && positions < maxPositions; kept++ {
			positions += len(entries[kept].Moves)
		}
		entries = entries[:kept]
	}
	page.Entries = narrator.Entries(past, entries, positions)
	if last := after + len(entries); last < int(m.Version()) {
		page.NextPageToken = paging.Token(last)
	}
	return page, nil
}

func (s *matchService) GetRecollection(ctx context.Context, req *rulesv1.GetRecollectionRequest) (*rulesv1.GetRecollectionResponse, error) {
	viewer := match.Viewer{AccountID: identity.From(ctx).AccountID, Seat: req.GetSeat()}
	m, err := s.open(ctx, req.GetMatchId(), viewer)
	if err != nil {
		return nil, err
	}
	start, entries, err := s.Matches.Past(ctx, m, 0, m.Version())
	if err != nil {
		return nil, err
	}
	return m.Recollection(viewer, start, entries), nil
}

func (s *matchService) GetRecord(ctx context.Context, req *rulesv1.GetRecordRequest) (*rulesv1.GetRecordResponse, error) {
	m, entries, err := s.Matches.GetWithLog(ctx, req.GetMatchId())
	if err != nil {
		return nil, err
	}
	if err := m.CheckOpen(s.Env.Now()); err != nil {
		return nil, err
	}
	record, err := m.Record(entries)
	return &rulesv1.GetRecordResponse{Record: record}, err
}

func (s *matchService) ReplayRecord(ctx context.Context, req *rulesv1.ReplayRecordRequest) (*rulesv1.ReplayRecordResponse, error) {
	size, before, err := pageOfSteps(req.GetPageSize(), req.GetPageToken(), maxPositions)
	if err != nil {
		return nil, err
	}
	select {
	case s.replaying <- struct{}{}:
		defer func() { <-s.replaying }()
	case <-time.After(replayWait):
		return nil, refusal.Overloaded()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	game, err := records.Read([]byte(req.GetRecord()))
	if err != nil {
		return nil, err
	}
	page := &rulesv1.ReplayRecordResponse{Edition: wire.Edition(game.End.Edition), Result: game.Result}
	for _, span := range game.ByOthers {
		page.MovesByOthers = append(page.MovesByOthers, &rulesv1.MoveSpan{From: int32(span.From), To: int32(span.To), StandInId: span.StandIn})
	}
	narrator, played := match.OpenNarrator(), 0
	_, err = game.Record.Replay(func(state *otys.State, move otys.Move) {
		if played == before {
			page.Start = narrator.Position(state)
		}
		if played >= before && played < before+size {
			scratch := *state
			page.Steps = append(page.Steps, narrator.Step(&scratch, move, true))
		}
		played++
	})
	if page.Start == nil {
		page.Start = narrator.Position(&game.End)
	}
	if before+size < played {
		page.NextPageToken = paging.Token(before + size)
	}
	if game.End.Over() {
		for _, place := range game.End.Places() {
			page.Places = append(page.Places, int32(place))
		}
	}
	return page, err
}
