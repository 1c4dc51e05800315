package api

import (
	"context"
	"fmt"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/rules/internal/store"
)

const (
	listPage    = 20
	maxListPage = 100
)

func (s *matchService) ListMatches(ctx context.Context, req *rulesv1.ListMatchesRequest) (*rulesv1.ListMatchesResponse, error) {
	size, err := paging.Size(req.GetPageSize(), listPage, maxListPage)
	if err != nil {
		return nil, err
	}
	query, err := listQuery(req, identity.From(ctx))
	if err != nil {
		return nil, err
	}
	query.Limit = size + 1
	listings, err := s.Store.List(ctx, query)
	if err != nil {
		return nil, err
	}
	page := &rulesv1.ListMatchesResponse{}
	listings, page.NextPageToken = paging.Cut(listings, size, func(last store.Listing) store.Listing { return last })
	for _, listing := range listings {
		summary, err := s.summary(ctx, listing)
		if err != nil {
			return nil, err
		}
		page.Matches = append(page.Matches, summary)
	}
	return page, nil
}

// summary does not replay a finished match, so that paging through the past is cheap and leaves the cache alone.
func (s *matchService) summary(ctx context.Context, listing store.Listing) (*rulesv1.MatchSummary, error) {
	if listing.Result > 0 {
		results, err := s.Store.Results(ctx, listing.Result-1, 1)
		if err != nil {
			return nil, err
		}
		if len(results) == 0 {
			return nil, fmt.Errorf("the result of match %s is missing", listing.MatchID)
		}
		result := results[0].GetResult()
		return &rulesv1.MatchSummary{Info: results[0].GetInfo(), Round: result.GetRounds(), Prestige: result.GetPrestige(), Result: result}, nil
	}
	m, err := s.Matches.Get(ctx, listing.MatchID)
	if err != nil {
		return nil, err
	}
	return m.Summary(s.Matches.DisplayTime(ctx, m)), nil
}

func listQuery(req *rulesv1.ListMatchesRequest, caller identity.Caller) (query store.ListQuery, err error) {
	query.AccountID, query.Filter = req.GetAccountId(), req.GetFilter()
	switch everybody := query.AccountID == ""; {
	case rulesv1.MatchFilter_name[int32(query.Filter)] == "":
		return query, refusal.BadField("filter", "it is no MatchFilter")
	case !everybody && !ids.Valid(query.AccountID):
		return query, refusal.BadField("account_id", "it is no account's id")
	case everybody && (query.Filter == rulesv1.MatchFilter_MATCH_FILTER_TO_MOVE || query.Filter == rulesv1.MatchFilter_MATCH_FILTER_PRACTICE):
		return query, refusal.BadField("account_id", query.Filter.String()+" needs one")
	case everybody && query.Filter == rulesv1.MatchFilter_MATCH_FILTER_UNSPECIFIED:
		query.Filter = rulesv1.MatchFilter_MATCH_FILTER_IN_PROGRESS
	}
	// Practice searches a player's own games for puzzles, and tells their ids to that player alone.
	forOwner := caller.Service == identity.Lobby || caller.Service == identity.Practice && query.AccountID != ""
	query.WithUnlisted = query.AccountID == caller.AccountID || caller.HasOperatorToken() || forOwner
	query.After, err = paging.Cursor(req.GetPageToken(), store.Top())
	return query, err
}
