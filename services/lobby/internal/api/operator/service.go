// Package operator does what the server's operator asks, and keeps a log of it.
package operator

import (
	"log/slog"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
)

// Service is OperatorService.
type Service struct {
	lobbyv1.UnimplementedOperatorServiceServer
	DB         *sqldb.DB
	Log        *slog.Logger
	Store      accounts.Store
	Departures *accounts.Departures
	Rules      rulesv1.InternalMatchServiceClient
	Scoring    scoringv1.InternalScoringServiceClient
}
