package games

import (
	"context"
	"fmt"
	"math"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	practicev1 "github.com/otys-online/otys/pkg/api/practice/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/results"
	"github.com/otys-online/otys/services/practice/internal/api"
	"github.com/otys-online/otys/services/practice/internal/domain/daily"
	"github.com/otys-online/otys/services/practice/internal/store"
)

const (
	tablePage    = 20
	maxTablePage = 100
)

// StartDaily implements PracticeService. The try is stored first, so that a repeated or racing call asks rules for the same match.
func (s *Service) StartDaily(ctx context.Context, _ *practicev1.StartDailyRequest) (*practicev1.StartDailyResponse, error) {
	player, err := s.admit(ctx)
	if err != nil {
		return nil, err
	}
	// A new store must have its place among the results before the try can end.
	if _, err := (resultConsumer{s}).Cursor(ctx); err != nil {
		return nil, err
	}
	today := daily.DayOf(s.Env.Now())
	if err := store.AddTry(ctx, s.DB, daily.Try{AccountID: player.GetAccountId(), Day: today, MatchID: ids.New()}); err != nil {
		return nil, err
	}
	try, found, err := store.FindTry(ctx, s.DB, player.GetAccountId(), today)
	if err != nil {
		return nil, err
	}
	if !found {
		return nil, refusal.AccountBanned()
	}
	_, err = s.solo.CreateDaily(ctx, &rulesv1.CreateDailyRequest{
		MatchId: try.MatchID, Player: player, BotId: daily.BotID, Day: today.String(), SecretUntil: timestamppb.New(today.Close()),
	})
	if err != nil {
		return nil, fmt.Errorf("ask rules for the match: %w", err)
	}
	return &practicev1.StartDailyResponse{MatchId: try.MatchID}, nil
}

// GetDaily implements PracticeService.
func (s *Service) GetDaily(ctx context.Context, request *practicev1.GetDailyRequest) (*practicev1.GetDailyResponse, error) {
	now, accountID := s.Env.Now(), identity.From(ctx).AccountID
	day, err := daily.Parse(request.GetDay(), now)
	if err != nil {
		return nil, err
	}
	try, tried, err := s.currentTry(ctx, accountID, day)
	if err != nil {
		return nil, err
	}
	score, ranked := try.Score()
	players, above, err := store.CountTable(ctx, s.DB, day, score)
	if err != nil {
		return nil, err
	}
	played, err := store.DaysPlayedOut(ctx, s.DB, accountID)
	streak, best := daily.Streaks(played, daily.DayOf(now))
	reply := &practicev1.GetDailyResponse{
		Day: day.String(), BotId: daily.BotID, EndTime: timestamppb.New(day.End()), CloseTime: timestamppb.New(day.Close()),
		Players: players, Streak: int32(streak), BestStreak: int32(best),
	}
	if tried {
		reply.Own = ownTry(try)
	}
	if ranked {
		reply.Own.Rank = above + 1
	}
	return reply, err
}

// currentTry first applies the newest results if the try is in progress, since a player asks as soon as their game ends.
func (s *Service) currentTry(ctx context.Context, accountID string, day daily.Day) (daily.Try, bool, error) {
	try, found, err := store.FindTry(ctx, s.DB, accountID, day)
	if !found || try.Outcome != daily.InProgress {
		return try, found, err
	}
	if err := results.CatchUp(ctx, s.rules, resultConsumer{s}); err != nil {
		return try, found, err
	}
	return store.FindTry(ctx, s.DB, accountID, day)
}

func ownTry(try daily.Try) *practicev1.DailyTry {
	own := try.Proto(0)
	own.MatchId = try.MatchID
	return own
}

// GetDailyTable implements PracticeService.
func (s *Service) GetDailyTable(ctx context.Context, request *practicev1.GetDailyTableRequest) (*practicev1.GetDailyTableResponse, error) {
	day, err := daily.Parse(request.GetDay(), s.Env.Now())
	if err != nil {
		return nil, err
	}
	size, err := paging.Size(request.GetPageSize(), tablePage, maxTablePage)
	if err != nil {
		return nil, err
	}
	before, err := paging.Cursor(request.GetPageToken(), 0)
	if err != nil || before < 0 || before > math.MaxInt32 {
		return nil, refusal.BadPageToken()
	}
	var among []string
	if request.GetFriends() {
		if among, err = s.callerAndFriends(ctx); err != nil {
			return nil, err
		}
	}
	table, err := store.Table(ctx, s.DB, day, among, before, size+1)
	page := &practicev1.GetDailyTableResponse{}
	table, page.NextPageToken = paging.Cut(table, size, func(store.Ranked) int { return before + size })
	for _, row := range table {
		page.Tries = append(page.Tries, row.Proto(row.Rank))
	}
	return page, err
}

func (s *Service) callerAndFriends(ctx context.Context) ([]string, error) {
	caller, err := api.Person(ctx)
	if err != nil {
		return nil, err
	}
	friends, err := s.friends.ListFriendsOf(ctx, &lobbyv1.ListFriendsOfRequest{AccountId: caller.AccountID})
	if err != nil {
		return nil, fmt.Errorf("ask the lobby for friends: %w", err)
	}
	return append([]string{caller.AccountID}, friends.GetAccountIds()...), nil
}

// ExportTries returns an account's latest daily tries.
func (s *Service) ExportTries(ctx context.Context, accountID string) (any, error) {
	tries, err := store.TriesOf(ctx, s.DB, accountID, api.MaxExported)
	messages := make([]*practicev1.DailyTry, len(tries))
	for i, try := range tries {
		messages[i] = ownTry(try)
	}
	return api.Exported(messages), err
}
