// Package advice serves hints, reviews and analysis.
package advice

import (
	"crypto/sha256"

	lru "github.com/hashicorp/golang-lru/v2"
	"google.golang.org/grpc"

	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/services/bots/internal/thinking"
	"github.com/otys-online/otys/services/bots/internal/views"
	"github.com/otys-online/otys/services/internal/records"
)

// The most calls that are thought about or wait at once, for each core. One caller gets only a part of them.
const (
	hintsPerCore      = 16
	hintsPerCaller    = 2
	analysesPerCore   = 64
	analysesPerCaller = 4
	reviewsPerCore    = 4
	reviewsPerCaller  = 2
	miningsPerCore    = 8

	cachedReviews = 64
)

// Parts is what the calls need.
type Parts struct {
	Seats   rulesv1.InternalSeatServiceClient
	Matches rulesv1.MatchServiceClient
	Views   *views.Reader
	Cores   *thinking.Cores
	Budget  bot.Budget
}

type service struct {
	botsv1.UnimplementedHintServiceServer
	botsv1.UnimplementedAnalysisServiceServer
	botsv1.UnimplementedInternalReviewServiceServer
	botsv1.UnimplementedInternalPuzzleServiceServer
	Parts
	minings                  *admission
	hints, analyses, reviews *admission
	games                    *records.Reader
	// reviewed has the latest reviews, by the hash of the record's text.
	reviewed *lru.Cache[[sha256.Size]byte, *botsv1.GetReviewResponse]
}

// Register offers the services.
func Register(public, internal grpc.ServiceRegistrar, parts Parts) {
	minings := miningsPerCore * parts.Cores.Count()
	s := &service{
		Parts:    parts,
		hints:    newAdmission(hintsPerCore*parts.Cores.Count(), hintsPerCaller),
		analyses: newAdmission(analysesPerCore*parts.Cores.Count(), analysesPerCaller),
		reviews:  newAdmission(reviewsPerCore*parts.Cores.Count(), reviewsPerCaller),
		minings:  newAdmission(minings, minings), // Practice is the only caller, and shares them out.
		games:    records.NewReader(),
	}
	s.reviewed, _ = lru.New[[sha256.Size]byte, *botsv1.GetReviewResponse](cachedReviews) // It fails only for a size below 1.
	botsv1.RegisterHintServiceServer(public, s)
	botsv1.RegisterAnalysisServiceServer(public, s)
	botsv1.RegisterInternalReviewServiceServer(internal, s)
	botsv1.RegisterInternalPuzzleServiceServer(internal, s)
}
