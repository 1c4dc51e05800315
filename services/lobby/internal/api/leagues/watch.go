package leagues

import (
	"context"
	"strings"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/lobby/internal/api/tournaments"
)

// leagueGap is the least time between two messages of WatchLeague, each of which reads all the divisions.
const leagueGap = 500 * time.Millisecond

func (s *Service) startWatching() {
	s.byLeague = watch.NewGroup(s.Hub, leagueGap, func(a, b *description) bool { return proto.Equal(a.whole, b.whole) })
	s.Hub.NotifyOn(bus.LeagueChanged(bus.Any), func(event bus.Event) []string {
		return []string{strings.TrimPrefix(event.Subject, bus.LeagueChanged(""))}
	})
}

// WatchLeague implements LeagueService.
func (s *Service) WatchLeague(request *lobbyv1.WatchLeagueRequest, stream grpc.ServerStreamingServer[lobbyv1.WatchLeagueResponse]) error {
	ctx, id := stream.Context(), request.GetLeagueId()
	read := func(ctx context.Context, _ []string) (watch.Snapshot[*description], error) {
		described, err := s.describe(ctx, id)
		if err != nil {
			return watch.Snapshot[*description]{}, err
		}
		return watch.Snapshot[*description]{Value: described, Topics: described.topics()}, nil
	}
	return s.byLeague.Serve(ctx, id, read, func(latest *description) error {
		return stream.Send(&lobbyv1.WatchLeagueResponse{Details: latest.seenBy(identity.From(ctx))})
	})
}

// topics has the league, its divisions, and everyone whom they name.
func (d *description) topics() []string {
	topics := []string{d.league.ID, tournaments.ProfileTopic(d.league.OrganiserID)}
	for _, id := range d.league.MemberIDs {
		topics = append(topics, tournaments.ProfileTopic(id))
	}
	for _, division := range d.whole.GetDivisions() {
		topics = append(topics, division.GetTournament().GetId())
		for _, standing := range division.GetStandings() {
			topics = append(topics, tournaments.ProfileTopic(standing.GetAccount().GetId()))
		}
	}
	return topics
}
