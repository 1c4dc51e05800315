package browser

import (
	"encoding/json"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/wrapperspb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

// FirstPage is the page of the first release: calls in JSON over HTTP, and streams in JSON on a WebSocket.
var FirstPage Page = firstPage{}

type firstPage struct{}

const firstRefresh = 15 * time.Second

func (firstPage) format() format { return jsonFormat{} }

func (firstPage) patience(bool) patience {
	return patience{
		socket: backoff{250 * time.Millisecond, 4 * time.Second},
		stream: backoff{time.Second, time.Second}, move: backoff{time.Second, time.Second},
		load:    backoff{firstRefresh, firstRefresh},
		silence: 35 * time.Second, update: 3 * time.Second,
	}
}

func (firstPage) start(s *screen) {
	s.load(lobbyv1.AccountService_GetSession_FullMethodName, &lobbyv1.GetSessionRequest{}, nil)
}

// turns keeps the list of the matches in which the visitor is to move.
func (firstPage) turns(s *screen, onList func([]byte)) {
	request := &rulesv1.ListMatchesRequest{AccountId: s.accountID, Filter: rulesv1.MatchFilter_MATCH_FILTER_TO_MOVE}
	reload := s.load(rulesv1.MatchService_ListMatches_FullMethodName, request, onList)
	s.every(firstRefresh, reload)
	s.listen(rulesv1.MatchService_WatchTurns_FullMethodName, &rulesv1.WatchTurnsRequest{}, func([]byte) { reload() })
}

// header is on every screen but a match.
func (p firstPage) header(s *screen, onTurns func([]byte)) {
	p.turns(s, onTurns)
	s.watch(lobbyv1.ChallengeService_WatchChallenges_FullMethodName, &lobbyv1.WatchChallengesRequest{}, nil)
}

func (p firstPage) home(s *screen) {
	reloadMine := s.load(rulesv1.MatchService_ListMatches_FullMethodName,
		&rulesv1.ListMatchesRequest{AccountId: s.accountID, Filter: rulesv1.MatchFilter_MATCH_FILTER_IN_PROGRESS, PageSize: 100}, nil)
	// Its effects run twice more while the screen is set up.
	reloadMine()
	reloadMine()
	p.header(s, func([]byte) { reloadMine() })
	s.watch(lobbyv1.TableService_WatchTables_FullMethodName, &lobbyv1.WatchTablesRequest{Mine: true}, func([]byte) { reloadMine() })
	s.watch(lobbyv1.TableService_WatchTables_FullMethodName, &lobbyv1.WatchTablesRequest{}, func(message []byte) {
		var list struct{ Tables []struct{ HostID string } }
		_ = json.Unmarshal(message, &list) // Without names, the page asks for none.
		var hosts []string
		for _, table := range firstOf(list.Tables, tablesShown) {
			hosts = append(hosts, table.HostID)
		}
		s.name(hosts)
	})
	s.every(firstRefresh, s.load(rulesv1.MatchService_ListMatches_FullMethodName, &rulesv1.ListMatchesRequest{}, func(reply []byte) {
		var list struct{ Matches []struct{ Info info } }
		_ = json.Unmarshal(reply, &list) // As above.
		var players []string
		for _, match := range firstOf(list.Matches, matchesShown) {
			players = append(players, match.Info.accountIDs()...)
		}
		s.name(players)
	}))
}

func (p firstPage) leaderboards(s *screen) {
	p.header(s, nil)
	s.load(scoringv1.ScoringService_ListSeasons_FullMethodName, &scoringv1.ListSeasonsRequest{PageSize: 200}, nil)
	s.watch(scoringv1.ScoringService_WatchLeaderboard_FullMethodName, &scoringv1.WatchLeaderboardRequest{
		Query: &scoringv1.GetLeaderboardRequest{Players: 2, Population: scoringv1.Population_POPULATION_PEOPLE, PageSize: 25},
	}, nil)
}

func (p firstPage) match(s *screen, matchID string, onView func(view)) {
	s.followMatch(func(version int32) proto.Message {
		return &rulesv1.WatchMatchRequest{MatchId: matchID, AfterVersion: wrapperspb.Int32(version), DescribeMoves: true, WithPositions: true}
	}, func(v view, first bool) {
		if first {
			s.loadEdition(v.Info.EditionHash)
			s.name(v.Info.accountIDs())
			p.turns(s, nil)
			if v.Info.TableID != "" {
				s.watch(lobbyv1.TableService_WatchTable_FullMethodName, &lobbyv1.WatchTableRequest{MatchId: matchID}, nil)
			}
			if v.YourSeat > 0 && v.Info.TableID != "" && v.Info.Rated {
				s.load(lobbyv1.TableService_GetTable_FullMethodName, &lobbyv1.GetTableRequest{MatchId: matchID}, nil)
			}
			if v.YourSeat > 0 && v.Info.TournamentID != "" {
				s.watch(lobbyv1.TournamentService_WatchTournament_FullMethodName, &lobbyv1.WatchTournamentRequest{TournamentId: v.Info.TournamentID}, nil)
			}
		}
		if v.over() {
			s.load(scoringv1.ScoringService_GetMatchRating_FullMethodName, &scoringv1.GetMatchRatingRequest{MatchId: matchID, Wait: true}, nil)
			s.load(rulesv1.MatchService_GetRecord_FullMethodName, &rulesv1.GetRecordRequest{MatchId: matchID}, nil)
		}
		onView(v)
	})
}

func (firstPage) stage(s *screen, base view, moves []string) (_ []string, staged view, err error) {
	request := func() *rulesv1.PreviewRequest {
		return &rulesv1.PreviewRequest{MatchId: base.MatchID, Seq: base.Seq, Seat: base.YourSeat, Moves: moves}
	}
	for staged = base; ; moves = append(moves, "skip") {
		if len(moves) > 0 {
			described := request()
			described.DescribeMoves = true
			if staged, err = s.preview(described); err != nil {
				return nil, staged, err
			}
		}
		// The page asks why an effect cannot be used. Which move it names for that makes no difference to the cost.
		if staged.unusableEffect() {
			why := request()
			why.WhyNot = []string{"accept"}
			if _, err = s.preview(why); err != nil {
				return nil, staged, err
			}
		}
		if !slices.Equal(staged.LegalMoves, []string{"skip"}) {
			return moves, staged, nil
		}
	}
}

func (firstPage) play(s *screen, base view, moves []string) error {
	_, err := s.insist(rulesv1.MatchService_Play_FullMethodName,
		&rulesv1.PlayRequest{MatchId: base.MatchID, Seq: base.Seq, Seat: base.YourSeat, Moves: moves})
	return err
}
