// Package share makes what other sites show of this one without running a script: rating badges and link previews.
// It asks the services through a calls.Visitor, so it cannot learn what needs a token.
package share

import (
	"cmp"
	"context"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	practicev1 "github.com/otys-online/otys/pkg/api/practice/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/gateway/internal/calls"
	"github.com/otys-online/otys/services/gateway/internal/throttle"
)

const (
	defaultSiteName = "Otys"
	// lookUpTimeout bounds all the calls for one badge or preview together.
	lookUpTimeout = 3 * time.Second
	// Ratings come with a whole profile, which is too much work to do for each reader of a busy page.
	ratingsLifetime = 30 * time.Second
	maxKeptRatings  = 1024
)

// Server serves badges and previews.
type Server struct {
	accounts    lobbyv1.AccountServiceClient
	tables      lobbyv1.TableServiceClient
	tournaments lobbyv1.TournamentServiceClient
	leagues     lobbyv1.LeagueServiceClient
	matches     rulesv1.MatchServiceClient
	scoring     scoringv1.ScoringServiceClient
	practice    practicev1.PracticeServiceClient
	puzzles     practicev1.PuzzleServiceClient

	strain    *throttle.Strain
	publicURL string
	now       func() time.Time
	ratings   *lru.Cache[string, keptRatings]
}

type keptRatings struct {
	ratings []*scoringv1.Rating
	until   time.Time
}

// New returns a server. The public URL may be empty.
func New(router *calls.Router, strain *throttle.Strain, publicURL string, now func() time.Time) *Server {
	visitor := calls.Visitor{Router: router}
	ratings, _ := lru.New[string, keptRatings](maxKeptRatings) // It fails only for a size below 1.
	return &Server{
		accounts:    lobbyv1.NewAccountServiceClient(visitor),
		tables:      lobbyv1.NewTableServiceClient(visitor),
		tournaments: lobbyv1.NewTournamentServiceClient(visitor),
		leagues:     lobbyv1.NewLeagueServiceClient(visitor),
		matches:     rulesv1.NewMatchServiceClient(visitor),
		scoring:     scoringv1.NewScoringServiceClient(visitor),
		practice:    practicev1.NewPracticeServiceClient(visitor),
		puzzles:     practicev1.NewPuzzleServiceClient(visitor),
		strain:      strain, publicURL: publicURL, now: now, ratings: ratings,
	}
}

// siteName returns the default name along with an error.
func (s *Server) siteName(ctx context.Context) (string, error) {
	session, err := s.accounts.GetSession(ctx, &lobbyv1.GetSessionRequest{})
	return cmp.Or(session.GetSite().GetName(), defaultSiteName), err
}

// accountsByID leaves out the ids that name no account.
func (s *Server) accountsByID(ctx context.Context, ids ...string) (map[string]*lobbyv1.Account, error) {
	reply, err := s.accounts.GetAccounts(ctx, &lobbyv1.GetAccountsRequest{Ids: ids})
	byID := map[string]*lobbyv1.Account{}
	for _, account := range reply.GetAccounts() {
		byID[account.GetId()] = account
	}
	return byID, err
}

// ratingsOf returns an account's all-time ratings, for the player counts that it has played rated.
func (s *Server) ratingsOf(ctx context.Context, accountID string) ([]*scoringv1.Rating, error) {
	if kept, ok := s.ratings.Get(accountID); ok && s.now().Before(kept.until) {
		return kept.ratings, nil
	}
	reply, err := s.scoring.GetProfile(ctx, &scoringv1.GetProfileRequest{AccountId: accountID})
	if err != nil {
		return nil, err
	}
	ratings := reply.GetProfile().GetRatings()
	s.ratings.Add(accountID, keptRatings{ratings, s.now().Add(ratingsLifetime)})
	return ratings, nil
}
