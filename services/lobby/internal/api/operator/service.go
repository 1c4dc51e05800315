// Package operator does what the server's operator asks, and keeps a log of it.
package operator

import (
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/lobby/internal/api"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
)

type service struct {
	lobbyv1.UnimplementedOperatorServiceServer
	api.Shared
	accounts *accounts.Service
	rules    rulesv1.InternalMatchServiceClient
	scoring  scoringv1.InternalScoringServiceClient
}

// New returns OperatorService.
func New(shared api.Shared, accounts *accounts.Service) lobbyv1.OperatorServiceServer {
	return &service{
		Shared: shared, accounts: accounts,
		rules:   rulesv1.NewInternalMatchServiceClient(shared.Env.Dial(identity.Rules)),
		scoring: scoringv1.NewInternalScoringServiceClient(shared.Env.Dial(identity.Scoring)),
	}
}
