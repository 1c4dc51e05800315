// Package trophies serves the TrophyService, and keeps the stored podiums in line with the finished tournaments.
package trophies

import (
	"context"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	// awardPause is how long a trophy is late if its tournament's event is lost.
	awardPause = 10 * time.Second
	awardBatch = 100
)

// Service is the TrophyService. Any number of replicas may run one.
type Service struct {
	lobbyv1.UnimplementedTrophyServiceServer
	api.Shared
}

// Start returns the service, with its loop running.
func Start(shared api.Shared) *Service {
	s := &Service{Shared: shared}
	s.Env.OnEvents("award trophies", awardPause, []string{bus.TournamentChanged(bus.Any)}, s.awardAll)
	return s
}

func (s *Service) awardAll(ctx context.Context) error {
	for {
		owing, err := store.TournamentsOwingTrophies(ctx, s.DB, awardBatch)
		if err != nil || len(owing) == 0 {
			return err
		}
		for _, id := range owing {
			t, err := store.Tournament(ctx, s.DB, id)
			if err != nil {
				return err
			}
			if err := s.DB.TxReadCommitted(ctx, func(tx *sqldb.Tx) error { return store.ReplaceTrophies(ctx, tx, t) }); err != nil {
				return err
			}
		}
	}
}

// ListTrophies implements TrophyService.
func (s *Service) ListTrophies(ctx context.Context, request *lobbyv1.ListTrophiesRequest) (*lobbyv1.ListTrophiesResponse, error) {
	page, err := paging.Parse(request)
	if err != nil {
		return nil, err
	}
	holder, err := store.Account(ctx, s.DB, request.GetAccountId())
	if err != nil {
		return nil, err
	}
	trophies, nextToken, err := s.list(ctx, holder.ID, page)
	return &lobbyv1.ListTrophiesResponse{Account: holder.Proto(), Trophies: trophies, NextPageToken: nextToken}, err
}

// Export is an accounts.Exporter: it gives an account's latest trophies.
func (s *Service) Export(ctx context.Context, accountID string) (any, error) {
	trophies, _, err := s.list(ctx, accountID, paging.First(accounts.MaxExported))
	return accounts.ExportAll(trophies), err
}

func (s *Service) list(ctx context.Context, accountID string, page paging.Page) (trophies []*lobbyv1.Trophy, nextToken string, err error) {
	trophies, err = store.Trophies(ctx, s.DB, accountID, page)
	trophies, nextToken = paging.Cut(trophies, page.Size, func(last *lobbyv1.Trophy) paging.Position {
		return paging.Position{Order: last.GetTime().AsTime().UnixMilli(), ID: last.GetTournamentId()}
	})
	return trophies, nextToken, err
}
