package api

import (
	"context"
	"slices"

	"google.golang.org/protobuf/types/known/timestamppb"

	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/scoring/internal/domain/season"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

const currentSeason = "current"

func (s *service) ListSeasons(ctx context.Context, request *scoringv1.ListSeasonsRequest) (*scoringv1.ListSeasonsResponse, error) {
	size, err := paging.Size(request.GetPageSize(), standardPageSize, maxPageSize)
	if err != nil {
		return nil, err
	}
	after, err := paging.Cursor(request.GetPageToken(), "")
	if err != nil {
		return nil, err
	}
	seasons, err := s.seasons(ctx)
	if err != nil {
		return nil, err
	}
	seasons = slices.DeleteFunc(seasons, func(listed *scoringv1.Season) bool { return after != "" && listed.GetId() >= after })
	page, nextToken := paging.Cut(seasons, size, (*scoringv1.Season).GetId)
	return &scoringv1.ListSeasonsResponse{Seasons: page, NextPageToken: nextToken}, nil
}

// findSeason returns nil for all time.
func (s *service) findSeason(ctx context.Context, id string) (*scoringv1.Season, error) {
	if id == store.AllTime {
		return nil, nil
	}
	seasons, err := s.seasons(ctx)
	if err != nil {
		return nil, err
	}
	for _, found := range seasons {
		if found.GetId() == id || id == currentSeason && found.GetCurrent() {
			return found, nil
		}
	}
	return nil, refusal.SeasonNotFound(id)
}

// seasons returns the current season and those that had a rated game, the latest first.
func (s *service) seasons(ctx context.Context) ([]*scoringv1.Season, error) {
	played, err := store.Seasons(ctx, s.db)
	current := s.ledger.Policy.Seasons.At(s.env.Now())
	all := append(slices.DeleteFunc(played, func(other season.Season) bool { return other.Start.Equal(current.Start) }), current)
	slices.SortFunc(all, func(a, b season.Season) int { return b.Start.Compare(a.Start) })
	seasons := make([]*scoringv1.Season, len(all))
	for i, one := range all {
		// A season ends early if the operator has since started the next one before its end.
		if i > 0 && one != current && all[i-1].Start.Before(one.End) {
			one.End = all[i-1].Start
		}
		seasons[i] = &scoringv1.Season{Id: one.ID(), StartTime: timestamppb.New(one.Start), EndTime: timestamppb.New(one.End), Current: one == current}
	}
	return seasons, err
}
