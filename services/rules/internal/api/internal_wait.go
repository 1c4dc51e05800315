package api

import (
	"context"
	"errors"
	"slices"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/timestamppb"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

// maxRecentEntries covers a round of four players.
const maxRecentEntries = 32

type internalWaitService struct {
	rulesv1.UnimplementedInternalWaitServiceServer
	Parts
}

func (s *internalWaitService) ListWaits(ctx context.Context, req *rulesv1.ListWaitsRequest) (*rulesv1.ListWaitsResponse, error) {
	if err := identity.RequireService(ctx, identity.Notify); err != nil {
		return nil, err
	}
	waits, err := s.Store.Waits(ctx, req.GetAfterMatchId(), maxInternalPage)
	return &rulesv1.ListWaitsResponse{Waits: waits}, err
}

func (s *internalWaitService) ListAwaiting(ctx context.Context, req *rulesv1.ListAwaitingRequest) (*rulesv1.ListAwaitingResponse, error) {
	if err := identity.RequireService(ctx, identity.Notify); err != nil {
		return nil, err
	}
	matchIDs, err := s.Store.ListedTurns(ctx, req.GetAccountId(), maxInternalPage)
	return &rulesv1.ListAwaitingResponse{MatchIds: matchIDs}, err
}

func (s *internalWaitService) GetLastResult(ctx context.Context, _ *rulesv1.GetLastResultRequest) (*rulesv1.GetLastResultResponse, error) {
	if err := identity.RequireService(ctx, identity.Notify, identity.Practice); err != nil {
		return nil, err
	}
	number, err := s.Store.LastResult(ctx)
	return &rulesv1.GetLastResultResponse{Number: number}, err
}

func (s *internalWaitService) DescribeWaits(ctx context.Context, req *rulesv1.DescribeWaitsRequest) (*rulesv1.DescribeWaitsResponse, error) {
	if err := identity.RequireService(ctx, identity.Notify); err != nil {
		return nil, err
	}
	if len(req.GetMatchIds()) > maxListPage {
		return nil, refusal.TooManyValues("match_ids", maxListPage)
	}
	response := &rulesv1.DescribeWaitsResponse{}
	for _, id := range req.GetMatchIds() {
		switch details, err := s.describe(ctx, id); {
		case err == nil:
			response.Details = append(response.Details, details)
		case ctx.Err() != nil, errors.Is(err, sqldb.ErrUnavailable), errors.Is(err, context.DeadlineExceeded):
			return nil, err
		default:
			// One match's trouble fails no other.
			s.Env.Log.WarnContext(ctx, "cannot describe a match", "match", id, "error", err)
		}
	}
	return response, nil
}

func (s *internalWaitService) describe(ctx context.Context, id string) (*rulesv1.WaitDetails, error) {
	details := &rulesv1.WaitDetails{Wait: &rulesv1.Wait{MatchId: id}}
	// Get would cache the match, and a backlog of idle ones would push out those that are being played.
	m, entries, err := s.Matches.GetWithLog(ctx, id)
	if status.Code(err) == codes.NotFound || err == nil && m.Over() {
		return details, nil
	} else if err != nil {
		return nil, err
	}
	wait := details.GetWait()
	wait.Version, wait.AccountId, wait.ChangeTime = m.Version(), m.Wait().AccountID, m.Info.GetStartTime()
	if wait.Kind = match.KindOfWait(m.Info, wait.GetAccountId()); m.Version() > 0 {
		wait.ChangeTime = timestamppb.New(m.Last.Time)
	}
	details.Summary = m.Summary(s.Matches.DisplayTime(ctx, m))
	if wait.GetKind() == rulesv1.WaitKind_WAIT_KIND_UNSPECIFIED {
		return details, nil
	}
	details.SinceVersion, details.Entries, err = leadUp(m, entries)
	return details, err
}

// leadUp returns the version at which a match's wait began, and what a spectator saw since that account last played.
// A pause or a holiday is a break in the wait, so that a player is told again when their clock starts without them.
func leadUp(m *match.Match, entries []match.Entry) (since int32, _ []*rulesv1.Entry, _ error) {
	start, err := match.Start(m.Header)
	if err != nil {
		return 0, nil, err
	}
	awaited, at := m.Wait().AccountID, start
	var played, playedBefore int32
	for _, entry := range entries {
		if at.Wait().AccountID != awaited || at.StartsClockUnasked(entry) {
			since, playedBefore = entry.Version, played
		} else if entry.Kind == rulesv1.EntryKind_ENTRY_KIND_PLAY {
			played = entry.Version
		}
		if at, err = at.After(entry); err != nil {
			return 0, nil, err
		}
	}
	first := max(playedBefore, since-maxRecentEntries)
	before, err := start.After(entries[:first]...)
	if err != nil {
		return 0, nil, err
	}
	told := m.Narrator(match.Viewer{}).Entries(before, entries[first:since], 0)
	return since, slices.DeleteFunc(told, func(entry *rulesv1.Entry) bool { return entry.GetKind() > rulesv1.EntryKind_ENTRY_KIND_TIME_OUT }), nil
}
