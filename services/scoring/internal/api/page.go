package api

import (
	"context"
	"maps"
	"slices"

	"github.com/otys-online/otys/internal/housebot"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

// page is a part of a board, with the house bots that belong on it.
type page struct {
	standings []store.Standing
	nextToken string
}

func (s *service) readPage(ctx context.Context, board store.Board, query *scoringv1.GetLeaderboardRequest) (page, error) {
	size, err := paging.Size(query.GetPageSize(), standardPageSize, maxPageSize)
	if err != nil {
		return page{}, err
	}
	from := selection{ranking: board, board: board, statuses: []store.Status{store.Ranked}, size: size}
	if query.GetIncludeProvisional() {
		from.statuses = append(from.statuses, store.Provisional, store.Inactive)
	}
	if query.GetFriendsOnly() {
		if from.ranking, err = s.rankFriends(ctx, board); err != nil {
			return page{}, err
		}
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
		found, err := s.search(ctx, board, search, size)
		return page{standings: found}, err
	}
	return page{}, refusal.ConflictingQuery()
}

func (s *service) pageAfter(ctx context.Context, from selection, position store.Position) (page, error) {
	standings, err := from.Below(ctx, s.db, position, from.statuses, from.size+1)
	if err != nil {
		return page{}, err
	}
	return s.cutPage(ctx, from, position, standings)
}

// cutPage makes a page of the standings that follow a position. If there is one too many, there is a next page.
func (s *service) cutPage(ctx context.Context, from selection, after store.Position, standings []store.Standing) (page, error) {
	standings, nextToken := paging.Cut(standings, from.size, store.Standing.Position)
	added, err := s.addedHouseBots(ctx)
	if err != nil {
		return page{}, err
	}
	botIDs := slices.AppendSeq(housebot.IDs(), maps.Keys(added))
	played, err := store.LiveStandings(ctx, s.db, from.board.Season, botIDs)
	cut := page{standings: slices.Clone(standings), nextToken: nextToken}
	for _, id := range botIDs {
		bot := s.standingOf(id, from.board.Players, played, added)
		if at := bot.Position(); after.Compare(at) < 0 && (nextToken == "" || at.Compare(standings[len(standings)-1].Position()) < 0) {
			cut.standings = append(cut.standings, bot)
		}
	}
	store.SortStandings(cut.standings)
	return cut, err
}

func (s *service) pageAround(ctx context.Context, from selection, asked string) (page, error) {
	id, err := accountID(ctx, asked)
	if err != nil {
		return page{}, err
	}
	own, err := from.board.Listed(ctx, s.db, []string{id})
	if err != nil {
		return page{}, err
	}
	if len(own) == 0 {
		return s.pageAfter(ctx, from, store.Top)
	}
	// One extra standing is read above the page: it is the position after which the page starts.
	half := (from.size - 1) / 2
	above, err := from.Above(ctx, s.db, own[0].Position(), from.statuses, half+1)
	if err != nil {
		return page{}, err
	}
	after := store.Top
	if len(above) > half {
		after, above = above[0].Position(), above[1:]
	}
	below, err := from.Below(ctx, s.db, own[0].Position(), from.statuses, from.size-len(above))
	if err != nil {
		return page{}, err
	}
	return s.cutPage(ctx, from, after, slices.Concat(above, own, below))
}

// search lists all accounts that some text finds, also those without a rating on the board, the best match first.
func (s *service) search(ctx context.Context, board store.Board, text string, size int) ([]store.Standing, error) {
	ids, err := s.directory.Search(ctx, text, size)
	if err != nil {
		return nil, err
	}
	added, err := s.directory.AddedHouseBotsAmong(ctx, ids...)
	if err != nil {
		return nil, err
	}
	stored, err := store.LiveStandings(ctx, s.db, board.Season, ids)
	found := make([]store.Standing, len(ids))
	for i, id := range ids {
		found[i] = s.standingOf(id, board.Players, stored, added)
		if !housebot.Is(id) && (found[i].Games == 0 || found[i].Board != board) {
			found[i] = store.Standing{AccountID: id, Status: store.Unlisted}
		}
	}
	return found, err
}
