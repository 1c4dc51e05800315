package api

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/otys-online/otys/internal/feed"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/results"
	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/scoring/internal/api/ledger"
	"github.com/otys-online/otys/services/scoring/internal/domain/career"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

const (
	// maxRecordsPage is small because rules replays a match for its record, which may hold a whole edition.
	maxRecordsPage = 20
	recordsTimeout = 10 * time.Second
	// fillPause is long because the start finds what an upgrade left. Later looks find only what a replica of an
	// earlier release has rated, if one was left running.
	fillPause = time.Minute
)

// feedService is the public FeedService.
type feedService struct {
	scoringv1.UnimplementedFeedServiceServer
	*service
	matches rulesv1.MatchServiceClient
	rules   rulesv1.InternalMatchServiceClient

	tails *watch.Group[[]feedPage]
	pace  *pace
}

func startFeed(public *service) *feedService {
	rules := public.env.Dial(identity.Rules)
	s := &feedService{
		service: public, matches: rulesv1.NewMatchServiceClient(rules), rules: rulesv1.NewInternalMatchServiceClient(rules),
		tails: watch.NewGroup(public.hub, tailGap, sameTail), pace: newPace(senseMoves(public.env).lately),
	}
	public.env.Every("fill the feed", fillPause, s.fill)
	return s
}

// fill gives the feed the results that were rated before it existed. New results are rated between its pages.
func (s *feedService) fill(ctx context.Context) error {
	for last := int64(-1); ; {
		progress, err := store.ReadProgress(ctx, s.db)
		if err != nil || !progress.FeedIsFilling() {
			return err
		}
		if progress.LastFed == last {
			return fmt.Errorf("rules lacks result %d", last+1)
		}
		last = progress.LastFed
		if err := results.CatchUp(ctx, s.rules, ledger.FeedConsumer{Ledger: s.ledger}); err != nil {
			return err
		}
	}
}

func (s *feedService) ListFeed(ctx context.Context, request *scoringv1.ListFeedRequest) (*scoringv1.ListFeedResponse, error) {
	most := feedPageSize(request.GetRecords())
	size, err := paging.Size(request.GetPageSize(), most, most)
	if err != nil {
		return nil, err
	}
	after, end, err := s.locate(ctx, request.GetAfter())
	if err != nil {
		return nil, err
	}
	page, err := s.readInTurn(ctx, after, end, size, request.GetRecords())
	return &scoringv1.ListFeedResponse{Entries: page.message.GetEntries(), Cursor: page.message.GetCursor(), More: page.message.GetMore()}, err
}

func feedPageSize(records bool) int {
	if records {
		return maxRecordsPage
	}
	return maxPageSize
}

// locate returns where a reader starts, and where the feed ends now.
func (s *feedService) locate(ctx context.Context, asked string) (after, end feed.Cursor, err error) {
	if asked != feed.Latest {
		var ok bool
		if after, ok = feed.ParseCursor(cmp.Or(asked, "0")); !ok {
			return after, end, refusal.BadFeedCursor(asked)
		}
	}
	progress, err := store.ReadProgress(ctx, s.db)
	if err == nil && !progress.FeedReaches(after) {
		progress, err = s.awaitFeed(ctx, after, progress)
	}
	if asked == feed.Latest {
		after = progress.FeedEnd
	}
	return after, progress.FeedEnd, err
}

// awaitFeed asks rules for what the feed lacks: a reader may have a number from an event before scoring has its result.
func (s *feedService) awaitFeed(ctx context.Context, after feed.Cursor, before store.Progress) (store.Progress, error) {
	if err := results.CatchUp(ctx, s.rules, ledger.FeedConsumer{Ledger: s.ledger}); err != nil {
		return before, err
	}
	switch progress, err := store.ReadProgress(ctx, s.db); {
	case err != nil || progress.FeedReaches(after):
		return progress, err
	case progress.FeedIsFilling(), progress.LastFed-before.LastFed >= results.PageSize:
		return progress, refusal.StillReadingResults(identity.Scoring)
	default:
		return progress, refusal.BeyondTheFeed(after.String(), progress.FeedEnd.String())
	}
}

// feedPage has the entries after one cursor, up to and including another. Streams share it, so nobody may change it.
type feedPage struct {
	after, last feed.Cursor
	message     *scoringv1.WatchFeedResponse
}

// readInTurn is readPage for one caller alone.
func (s *feedService) readInTurn(ctx context.Context, after, end feed.Cursor, size int, records bool) (feedPage, error) {
	if after.Compare(end) < 0 {
		done, err := s.pace.await(ctx)
		if err != nil {
			return feedPage{}, err
		}
		defer done()
	}
	return s.readPage(ctx, after, end, size, records)
}

// readPage reads the first entries between two cursors.
func (s *feedService) readPage(ctx context.Context, after, end feed.Cursor, size int, records bool) (feedPage, error) {
	page := feedPage{after: after, last: after, message: &scoringv1.WatchFeedResponse{Cursor: after.String()}}
	if after.Compare(end) >= 0 {
		return page, nil
	}
	stored, err := store.FeedBetween(ctx, s.db, after, end, size)
	if err != nil {
		return page, err
	}
	page.last = stored[len(stored)-1].Cursor // The end is an entry's cursor, so there is one.
	page.message.Cursor, page.message.More = page.last.String(), page.last != end
	if page.message.Entries, err = s.describeEntries(ctx, page, stored); err == nil && records {
		err = s.addRecords(ctx, page.message.GetEntries())
	}
	return page, err
}

func (s *feedService) describeEntries(ctx context.Context, page feedPage, stored []store.FeedEntry) ([]*scoringv1.FeedEntry, error) {
	rated, err := store.FeedGames(ctx, s.db, page.after, page.last)
	if err != nil {
		return nil, err
	}
	games := make([]career.Game, len(stored))
	for i, entry := range stored {
		var found bool
		if games[i], found = rated[entry.Result.GetNumber()]; !found {
			games[i] = career.NewGame(entry.Result, scoringv1.UnratedReason_UNRATED_REASON_NOT_REQUESTED)
		}
	}
	described, err := s.describeGames(ctx, games)
	entries := make([]*scoringv1.FeedEntry, len(stored))
	for i, entry := range stored {
		info, outcome, game := entry.Result.GetInfo(), entry.Result.GetResult(), described[i]
		entries[i] = &scoringv1.FeedEntry{
			Cursor:        entry.Cursor.String(),
			Kind:          entry.Kind,
			Number:        entry.Result.GetNumber(),
			MatchId:       info.GetMatchId(),
			StartTime:     info.GetStartTime(),
			FinishTime:    game.GetFinishTime(),
			Options:       info.GetOptions(),
			EditionHash:   info.GetEditionHash(),
			TournamentId:  info.GetTournamentId(),
			Day:           info.GetPractice().GetDay(),
			Ending:        outcome.GetEnding(),
			Rounds:        outcome.GetRounds(),
			Rated:         game.GetRated(),
			UnratedReason: game.GetUnratedReason(),
			Voided:        game.GetUnratedReason() == scoringv1.UnratedReason_UNRATED_REASON_VOIDED,
			Seats:         game.GetSeats(),
		}
	}
	return entries, err
}

func (s *feedService) addRecords(ctx context.Context, entries []*scoringv1.FeedEntry) error {
	ctx, cancel := context.WithTimeout(ctx, recordsTimeout)
	defer cancel()
	for _, entry := range entries {
		if entry.GetKind() != scoringv1.FeedKind_FEED_KIND_RESULT {
			continue
		}
		reply, err := s.matches.GetRecord(ctx, &rulesv1.GetRecordRequest{MatchId: entry.GetMatchId()})
		if err != nil {
			return fmt.Errorf("ask rules for the record of result %d: %w", entry.GetNumber(), err)
		}
		entry.Record = reply.GetRecord()
	}
	return nil
}
