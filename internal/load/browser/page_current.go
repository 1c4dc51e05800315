package browser

import (
	"slices"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/wrapperspb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	practicev1 "github.com/otys-online/otys/pkg/api/practice/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

// CurrentPage is today's page: binary calls and streams on one WebSocket.
var CurrentPage Page = currentPage{}

type currentPage struct{}

func (currentPage) format() format { return protoFormat{} }

func (currentPage) patience(urgent bool) patience {
	longest, silence := 20*time.Second, 35*time.Second
	if urgent {
		longest, silence = 3*time.Second, 10*time.Second
	}
	return patience{
		socket: backoff{250 * time.Millisecond, longest}, stream: backoff{time.Second, longest},
		load: backoff{2 * time.Second, 20 * time.Second}, move: backoff{time.Second, time.Second},
		silence: silence, update: 3 * time.Second, settled: 10 * time.Second,
	}
}

func (currentPage) start(s *screen) {
	s.load(lobbyv1.AccountService_GetSession_FullMethodName, &lobbyv1.GetSessionRequest{}, nil)
	s.listen(lobbyv1.AccountService_WatchAccountChanges_FullMethodName, &lobbyv1.WatchAccountChangesRequest{}, nil)
	s.watch(lobbyv1.TournamentService_WatchMyTournaments_FullMethodName, &lobbyv1.WatchMyTournamentsRequest{}, nil)
	s.watch(notifyv1.NotifyService_WatchInbox_FullMethodName, &notifyv1.WatchInboxRequest{}, s.inbox.receive)
}

// header is on every screen but a match.
func (currentPage) header(s *screen) {
	s.watch(rulesv1.MatchService_WatchMyMatches_FullMethodName, &rulesv1.WatchMyMatchesRequest{}, nil)
	s.watch(lobbyv1.TableService_WatchTables_FullMethodName, &lobbyv1.WatchTablesRequest{Mine: true}, nil)
	s.watch(lobbyv1.ChallengeService_WatchChallenges_FullMethodName, &lobbyv1.WatchChallengesRequest{}, nil)
}

// home is the dashboard of someone who has played before, and has no game now. A newcomer's page asks for less.
func (p currentPage) home(s *screen) {
	p.header(s)
	s.watch(lobbyv1.FriendService_WatchFriends_FullMethodName, &lobbyv1.WatchFriendsRequest{}, nil)
	current := []lobbyv1.TournamentState{
		lobbyv1.TournamentState_TOURNAMENT_STATE_SIGN_UP, lobbyv1.TournamentState_TOURNAMENT_STATE_RUNNING, lobbyv1.TournamentState_TOURNAMENT_STATE_PAUSED,
	}
	s.load(lobbyv1.TournamentService_ListTournaments_FullMethodName, &lobbyv1.ListTournamentsRequest{States: current, Mine: true, PageSize: 4}, nil)
	s.load(lobbyv1.TournamentService_ListTournaments_FullMethodName, &lobbyv1.ListTournamentsRequest{States: current[:1], PageSize: 4}, nil)
	s.load(practicev1.PracticeService_GetDaily_FullMethodName, &practicev1.GetDailyRequest{}, nil)
	s.load(rulesv1.MatchService_ListMatches_FullMethodName, &rulesv1.ListMatchesRequest{AccountId: s.accountID, Filter: rulesv1.MatchFilter_MATCH_FILTER_PRACTICE}, nil)
	s.load(scoringv1.ScoringService_GetClimb_FullMethodName, &scoringv1.GetClimbRequest{AccountId: s.accountID}, nil)
	s.load(lobbyv1.LeagueService_ListLeagues_FullMethodName, &lobbyv1.ListLeaguesRequest{Mine: true, PageSize: 4}, nil)
	s.load(lobbyv1.QueueService_GetTicket_FullMethodName, &lobbyv1.GetTicketRequest{Slow: true}, nil)
	s.watch(lobbyv1.TableService_WatchTables_FullMethodName, &lobbyv1.WatchTablesRequest{}, nil)
	s.watch(rulesv1.MatchService_WatchNewestMatches_FullMethodName, &rulesv1.WatchNewestMatchesRequest{}, func(message []byte) {
		var players []string
		for _, match := range firstOf(allOf(message, 1), matchesShown) {
			players = append(players, skimInfo(fieldOf(match, 1)).accountIDs()...)
		}
		s.name(players)
	})
}

func (p currentPage) leaderboards(s *screen) {
	p.header(s)
	s.load(scoringv1.ScoringService_ListSeasons_FullMethodName, &scoringv1.ListSeasonsRequest{PageSize: 200}, nil)
	s.watch(scoringv1.ScoringService_WatchLeaderboard_FullMethodName, &scoringv1.WatchLeaderboardRequest{
		Query: &scoringv1.GetLeaderboardRequest{Players: 2, Population: scoringv1.Population_POPULATION_PEOPLE, PageSize: 25, IncludeForm: true},
	}, nil)
}

func (currentPage) match(s *screen, matchID string, onView func(view)) {
	s.inbox.lookAt(s, matchID)
	s.followMatch(func(version int32) proto.Message {
		return &rulesv1.WatchMatchRequest{MatchId: matchID, AfterVersion: wrapperspb.Int32(version), DescribeMoves: true, WithPositions: true}
	}, func(v view, first bool) {
		s.socket.setUrgent(v.YourSeat > 0 && !v.over())
		if first {
			s.loadEdition(v.Info.EditionHash)
			s.name(v.Info.accountIDs())
			s.watch(rulesv1.MatchService_WatchMyMatches_FullMethodName, &rulesv1.WatchMyMatchesRequest{ExceptMatchId: matchID}, nil)
			if v.Info.TableID != "" {
				s.watch(lobbyv1.TableService_WatchTable_FullMethodName, &lobbyv1.WatchTableRequest{MatchId: matchID}, nil)
			} else if v.YourSeat > 0 {
				s.watch(lobbyv1.TalkService_WatchTalk_FullMethodName, &lobbyv1.WatchTalkRequest{Place: &lobbyv1.TalkPlace{MatchId: matchID}}, nil)
			}
			if v.YourSeat > 0 && v.Info.TableID != "" && v.Info.Rated {
				s.load(lobbyv1.TableService_GetTable_FullMethodName, &lobbyv1.GetTableRequest{MatchId: matchID}, nil)
			}
		}
		if v.over() {
			s.load(scoringv1.ScoringService_GetMatchRating_FullMethodName, &scoringv1.GetMatchRatingRequest{MatchId: matchID, Wait: true}, nil)
			s.load(rulesv1.MatchService_GetRecord_FullMethodName, &rulesv1.GetRecordRequest{MatchId: matchID}, nil)
		}
		onView(v)
	})
}

func (currentPage) stage(s *screen, base view, moves []string) (_ []string, staged view, err error) {
	for staged = base; ; moves = append(moves, "skip") {
		if len(moves) > 0 {
			staged, err = s.preview(&rulesv1.PreviewRequest{MatchId: base.MatchID, Seq: base.Seq, Seat: base.YourSeat, Moves: moves, DescribeMoves: true})
		}
		if err != nil || !slices.Equal(staged.LegalMoves, []string{"skip"}) {
			return moves, staged, err
		}
	}
}

func (currentPage) play(s *screen, base view, moves []string) error {
	_, err := s.insist(rulesv1.MatchService_Play_FullMethodName,
		&rulesv1.PlayRequest{MatchId: base.MatchID, Seq: base.Seq, Seat: base.YourSeat, Moves: moves})
	return err
}
