package tournaments

import (
	"context"
	"time"

	"google.golang.org/grpc"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/feed"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
)

// sendPause is the least time between two messages of a stream, each of which has the whole tournament.
const sendPause = 250 * time.Millisecond

// WatchTournament implements TournamentService.
func (s *Service) WatchTournament(request *lobbyv1.WatchTournamentRequest, stream grpc.ServerStreamingServer[lobbyv1.WatchTournamentResponse]) error {
	ctx, id := stream.Context(), request.GetTournamentId()
	if !ids.Valid(id) {
		return refusal.TournamentNotFound()
	}
	var sent *description
	return s.watched.Follow(ctx, s.source(id), func(latest *description) error {
		if latest == sent {
			return nil
		}
		sent = latest
		return stream.Send(&lobbyv1.WatchTournamentResponse{Details: latest.seenBy(identity.From(ctx))})
	})
}

// source describes a tournament once for each of its versions.
func (s *Service) source(id string) feed.Source[*description] {
	var last *description
	return feed.Source[*description]{Key: id, Subjects: []string{bus.TournamentChanged(id)}, Read: func(ctx context.Context, _ []string) (*description, error) {
		if latest, err := loadSummary(ctx, s.db, id); err != nil || last != nil && latest.version == last.version {
			return last, err
		}
		t, err := load(ctx, s.db, id)
		if err == nil {
			last, err = s.describe(ctx, t)
		}
		return last, err
	}}
}
