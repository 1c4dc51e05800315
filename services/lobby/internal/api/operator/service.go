// Package operator does what the server's operators and moderators ask, and keeps a log of it.
package operator

import (
	"context"
	"io/fs"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/lobby/internal/api"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/api/reports"
	"github.com/otys-online/otys/services/lobby/internal/api/tables"
)

// Host is what the operator's page needs of the process and its machine. Any of it may be missing.
type Host struct {
	// Version names the release.
	Version string
	// FreeDisk returns the bytes left where the stores are.
	FreeDisk func() (int64, error)
	// OpenBackup makes a backup, which closing the file removes.
	OpenBackup func(context.Context) (fs.File, error)
	// ShowOperatorLink is given the code of a new link at each start, until some account is an operator.
	ShowOperatorLink func(code string)
}

type service struct {
	lobbyv1.UnimplementedOperatorServiceServer
	api.Shared
	host     Host
	started  time.Time
	accounts *accounts.Service
	reports  *reports.Service
	tables   *tables.Service
	rules    rulesv1.InternalMatchServiceClient
	matches  rulesv1.MatchServiceClient
	editions rulesv1.InternalEditionServiceClient
	scoring  scoringv1.InternalScoringServiceClient
	// backingUp is full while a backup takes up room on the disk.
	backingUp chan struct{}
}

// Start returns OperatorService.
func Start(ctx context.Context, shared api.Shared, host Host, accounts *accounts.Service, reports *reports.Service, tables *tables.Service) (lobbyv1.OperatorServiceServer, error) {
	s := &service{
		Shared: shared, host: host, started: shared.Env.Now(), accounts: accounts, reports: reports, tables: tables, backingUp: make(chan struct{}, 1),
		rules:    rulesv1.NewInternalMatchServiceClient(shared.Env.Dial(identity.Rules)),
		matches:  rulesv1.NewMatchServiceClient(shared.Env.Dial(identity.Rules)),
		editions: rulesv1.NewInternalEditionServiceClient(shared.Env.Dial(identity.Rules)),
		scoring:  scoringv1.NewInternalScoringServiceClient(shared.Env.Dial(identity.Scoring)),
	}
	return s, s.offerFirstLink(ctx)
}
