package api

import (
	"context"
	"slices"

	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

// page is a part of a board.
type page struct {
	board     store.Board
	standings []store.Standing
	// houseBotFits tells whether a house bot belongs on this page.
	houseBotFits func(store.Position) bool
	nextToken    string
}

// selection is the standings that a page is cut from.
type selection struct {
	board    store.Board
	statuses []store.Status
	size     int
}

func (s *service) readPage(ctx context.Context, board store.Board, query *scoringv1.GetLeaderboardRequest) (page, error) {
	size, err := paging.Size(query.GetPageSize(), standardPageSize, maxPageSize)
	if err != nil {
		return page{}, err
	}
	from := selection{board: board, statuses: []store.Status{store.Ranked}, size: size}
	if query.GetIncludeProvisional() {
		from.statuses = append(from.statuses, store.Provisional, store.Inactive)
	}
	token, around, search := query.GetPageToken(), query.GetAroundAccountId(), query.GetSearch()
	switch {
	case around == "" && search == "":
		position, err := paging.Cursor(token, store.Top)
		if err != nil {
			return page{}, err
		}
		return s.pageAfter(ctx, from, position)
	case token == "" && search == "":
		return s.pageAround(ctx, from, around)
	case token == "" && around == "":
		return s.pageFound(ctx, from, search)
	}
	return page{}, refusal.ConflictingQuery()
}

func (s *service) pageAfter(ctx context.Context, from selection, position store.Position) (page, error) {
	standings, err := from.board.Below(ctx, s.db, position, from.statuses, from.size+1)
	return cutPage(from, position, standings), err
}

// cutPage makes a page of the standings that follow a position. If there is one too many, there is a next page.
func cutPage(from selection, after store.Position, standings []store.Standing) page {
	standings, nextToken := paging.Cut(standings, from.size, store.Standing.Position)
	return page{board: from.board, standings: standings, nextToken: nextToken, houseBotFits: func(bot store.Position) bool {
		return after.Compare(bot) < 0 && (nextToken == "" || bot.Compare(standings[len(standings)-1].Position()) < 0)
	}}
}

func (s *service) pageAround(ctx context.Context, from selection, asked string) (page, error) {
	id, err := accountID(ctx, asked)
	if err != nil {
		return page{}, err
	}
	own, err := s.listedStandings(ctx, from.board, []string{id})
	if err != nil {
		return page{}, err
	}
	if len(own) == 0 {
		return s.pageAfter(ctx, from, store.Top)
	}
	// The one more that is read above tells where the page starts.
	half := (from.size - 1) / 2
	above, err := from.board.Above(ctx, s.db, own[0].Position(), from.statuses, half+1)
	if err != nil {
		return page{}, err
	}
	after := store.Top
	if len(above) > half {
		after, above = above[0].Position(), above[1:]
	}
	below, err := from.board.Below(ctx, s.db, own[0].Position(), from.statuses, from.size-len(above))
	return cutPage(from, after, slices.Concat(above, own, below)), err
}

func (s *service) pageFound(ctx context.Context, from selection, prefix string) (page, error) {
	ids, err := s.directory.Search(ctx, prefix)
	if err != nil {
		return page{}, err
	}
	standings, err := s.listedStandings(ctx, from.board, ids)
	store.SortStandings(standings)
	return page{board: from.board, standings: standings[:min(from.size, len(standings))], houseBotFits: func(bot store.Position) bool {
		return slices.Contains(ids, bot.AccountID)
	}}, err
}

// listedStandings returns the standings that some accounts have on a board.
func (s *service) listedStandings(ctx context.Context, board store.Board, accountIDs []string) ([]store.Standing, error) {
	standings, err := store.LiveStandings(ctx, s.db, board.Season, accountIDs)
	return slices.DeleteFunc(standings, func(found store.Standing) bool { return found.Board != board || found.Status == store.Unlisted }), err
}
