package api

import (
	"context"
	"slices"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/internal/housebot"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/scoring/internal/directory"
	"github.com/otys-online/otys/services/scoring/internal/ledger"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

// refreshPause is the least time between two looks at a watched page, however fast results come.
const refreshPause = 400 * time.Millisecond

func (s *service) GetLeaderboard(ctx context.Context, query *scoringv1.GetLeaderboardRequest) (*scoringv1.GetLeaderboardResponse, error) {
	board, season, err := s.findBoard(ctx, query)
	if err != nil {
		return nil, err
	}
	page, err := s.readPage(ctx, board, query)
	if err != nil {
		return nil, err
	}
	size, err := board.Size(ctx, s.db)
	if err != nil {
		return nil, err
	}
	reply := &scoringv1.GetLeaderboardResponse{NextPageToken: page.nextToken, RankedPlayers: int32(size), Season: season}
	if reply.OwnEntry, err = s.ownEntry(ctx, board); err != nil {
		return nil, err
	}
	standings, err := s.withHouseBots(ctx, page)
	if err != nil {
		return nil, err
	}
	reply.Entries, err = s.entries(ctx, board, standings)
	return reply, err
}

func (s *service) WatchLeaderboard(request *scoringv1.WatchLeaderboardRequest, stream grpc.ServerStreamingServer[scoringv1.WatchLeaderboardResponse]) error {
	var sent *scoringv1.GetLeaderboardResponse
	var looked time.Time
	return s.env.Watch(stream.Context(), pollPause, []string{ledger.AllSubjects, directory.AccountSubjects}, func(ctx context.Context) error {
		select {
		case <-time.After(refreshPause - time.Since(looked)):
		case <-ctx.Done():
			return ctx.Err()
		}
		looked = time.Now()
		page, err := s.GetLeaderboard(ctx, request.GetQuery())
		if err != nil || sent != nil && proto.Equal(page, sent) {
			return err
		}
		sent = page
		return stream.Send(&scoringv1.WatchLeaderboardResponse{Leaderboard: page})
	})
}

func (s *service) findBoard(ctx context.Context, query *scoringv1.GetLeaderboardRequest) (store.Board, *scoringv1.Season, error) {
	players, err := playerCount(query.GetPlayers())
	if err != nil {
		return store.Board{}, nil, err
	}
	if _, known := scoringv1.Population_name[int32(query.GetPopulation())]; !known {
		return store.Board{}, nil, badPopulation()
	}
	season, err := s.findSeason(ctx, query.GetSeason())
	return store.Board{Season: season.GetId(), Players: players, Bots: query.GetPopulation() == scoringv1.Population_POPULATION_BOTS}, season, err
}

func (s *service) ownEntry(ctx context.Context, board store.Board) (*scoringv1.LeaderboardEntry, error) {
	caller := identity.From(ctx)
	if caller.AccountID == "" {
		return nil, nil
	}
	own, err := s.listedStandings(ctx, board, []string{caller.AccountID})
	if err != nil {
		return nil, err
	}
	entries, err := s.entries(ctx, board, own)
	if len(entries) == 0 {
		return nil, err
	}
	return entries[0], nil
}

// withHouseBots returns a page's standings, with the house bots that belong among them.
func (s *service) withHouseBots(ctx context.Context, page page) ([]store.Standing, error) {
	var ids []string
	for _, bot := range housebot.All() {
		ids = append(ids, bot.ID())
	}
	played, err := store.LiveStandings(ctx, s.db, page.board.Season, ids)
	standings := slices.Clone(page.standings)
	for _, id := range ids {
		if mark := s.standingOf(id, page.board.Players, played); page.houseBotFits(mark.Position()) {
			standings = append(standings, mark)
		}
	}
	store.SortStandings(standings)
	return standings, err
}

// entries names and ranks standings. It leaves out an account whose ban or deletion the store has yet to hear of.
func (s *service) entries(ctx context.Context, board store.Board, standings []store.Standing) ([]*scoringv1.LeaderboardEntry, error) {
	ranks, err := board.Ranks(ctx, s.db, standings)
	if err != nil {
		return nil, err
	}
	ids := make([]string, len(standings))
	for i, standing := range standings {
		ids[i] = standing.AccountID
	}
	players, err := s.directory.Describe(ctx, ids)
	if err != nil {
		return nil, err
	}
	var entries []*scoringv1.LeaderboardEntry
	for _, standing := range standings {
		if player := players.Get(standing.AccountID); !directory.Hidden(player) {
			entries = append(entries, &scoringv1.LeaderboardEntry{
				AccountId:   standing.AccountID,
				Name:        player.GetName(),
				Kind:        player.GetKind(),
				Rating:      int32(standing.Skill.Points()),
				Games:       int32(standing.Games),
				Wins:        int32(standing.Wins),
				Rank:        int32(ranks[standing.AccountID]),
				Provisional: standing.Status == store.Provisional,
				Inactive:    standing.Status == store.Inactive,
			})
		}
	}
	return entries, nil
}
