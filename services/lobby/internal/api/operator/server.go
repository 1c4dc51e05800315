package operator

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"
	"google.golang.org/protobuf/types/known/wrapperspb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	backupAction    = "backup"
	backupPartBytes = 128 << 10
	activeWithin    = 24 * time.Hour
)

// GetHealth implements OperatorService. The gateway adds its own figures.
func (s *service) GetHealth(ctx context.Context, _ *lobbyv1.GetHealthRequest) (*lobbyv1.GetHealthResponse, error) {
	actor, err := authorise(ctx, s.DB, account.Moderator)
	if err != nil {
		return nil, err
	}
	health, err := store.Census(ctx, s.DB, s.Env.Now().Add(-activeWithin))
	if err != nil {
		return nil, err
	}
	health.Version, health.StartTime, health.EventsConnected = s.host.Version, timestamppb.New(s.started), s.Env.Bus.Connected()
	if health.OpenReports, err = store.CountOpenReports(ctx, s.DB, actor.Role); err != nil {
		return nil, err
	}
	if s.host.FreeDisk != nil {
		free, err := s.host.FreeDisk()
		if err != nil {
			return nil, fmt.Errorf("measure the disk: %w", err)
		}
		health.FreeDiskBytes = wrapperspb.Int64(free)
	}
	health.BackupTime, err = store.LastOperatorAction(ctx, s.DB, backupAction)
	return health, err
}

// DownloadBackup implements OperatorService. Backups take turns.
func (s *service) DownloadBackup(_ *lobbyv1.DownloadBackupRequest, stream lobbyv1.OperatorService_DownloadBackupServer) error {
	ctx := stream.Context()
	if _, err := authorise(ctx, s.DB, account.Operator); err != nil {
		return err
	}
	if s.host.OpenBackup == nil {
		return refusal.BackupFailed("this server was not started by 'otys serve'")
	}
	// The caller learns that the work has begun, which may take minutes.
	if err := stream.SendHeader(nil); err != nil {
		return err
	}
	select {
	case s.backingUp <- struct{}{}:
		defer func() { <-s.backingUp }()
	case <-ctx.Done():
		return ctx.Err()
	}
	file, err := s.host.OpenBackup(ctx)
	if err != nil {
		return refusal.BackupFailed(err.Error())
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if _, err := s.act(ctx, account.Operator, &lobbyv1.OperatorAction{Action: backupAction}, func(*sqldb.Tx, account.Actor) error { return nil }); err != nil {
		return err
	}
	for {
		part := make([]byte, backupPartBytes) // A message may outlive Send.
		n, err := file.Read(part)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			err = stream.Send(&lobbyv1.DownloadBackupResponse{Data: part[:n], TotalBytes: info.Size()})
		}
		if err != nil {
			return err
		}
	}
}
