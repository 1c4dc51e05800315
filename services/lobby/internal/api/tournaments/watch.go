package tournaments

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
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	// tournamentGap is the least time between two messages of WatchTournament, each of which has the whole tournament.
	tournamentGap = 250 * time.Millisecond
	// changesPause is how long another replica's change goes unnoticed if its event is lost.
	changesPause = 2 * time.Second
	// profilesPause is the same for a change to an entrant's account, such as a new name.
	profilesPause = time.Minute
)

// EntrantTopic is notified when an account's tournament match or entry changes.
func EntrantTopic(accountID string) string { return "entrant/" + accountID }

// ProfileTopic is notified when an account is renamed, banned or deleted.
func ProfileTopic(accountID string) string { return "profile/" + accountID }

func (s *Service) startWatching() {
	s.byTournament = watch.NewGroup(s.Hub, tournamentGap, func(a, b *description) bool { return proto.Equal(a.public, b.public) })
	s.byEntrant = watch.NewGroup(s.Hub, 0, watch.EqualMessages[*lobbyv1.WatchMyTournamentsResponse])
	s.Hub.NotifyOn(bus.AccountChanged(bus.Any), func(event bus.Event) []string {
		return []string{ProfileTopic(strings.TrimPrefix(event.Subject, bus.AccountChanged("")))}
	})
	s.Env.Every("refresh the names in watched tournaments", profilesPause, s.byTournament.Refresh)
	var seen int64
	s.notifier = s.Env.OnEvents("follow the changes to tournaments", changesPause, []string{bus.TournamentChanged(bus.Any)},
		func(ctx context.Context) (err error) {
			seen, err = s.notifyChanges(ctx, seen)
			return err
		})
}

// notifyChanges tells this replica's streams of the changes after a number, and returns the number of the last.
func (s *Service) notifyChanges(ctx context.Context, seen int64) (int64, error) {
	if s.Hub.Idle() {
		return seen, nil
	}
	changes, err := store.TournamentChanges(ctx, s.DB, seen)
	if err != nil {
		return seen, err
	}
	if len(changes) == 0 || changes[0].Number != seen {
		// The log was trimmed past what this replica has seen, or the database was set back.
		s.Hub.NotifyAll()
	}
	if len(changes) == 0 {
		return 0, nil
	}
	for _, change := range changes[1:] {
		topics := []string{change.TournamentID}
		for _, id := range change.AccountIDs {
			topics = append(topics, EntrantTopic(id))
		}
		s.Hub.Notify(topics...)
	}
	return changes[len(changes)-1].Number, nil
}

// WatchTournament implements TournamentService.
func (s *Service) WatchTournament(request *lobbyv1.WatchTournamentRequest, stream grpc.ServerStreamingServer[lobbyv1.WatchTournamentResponse]) error {
	ctx, id := stream.Context(), request.GetTournamentId()
	read := func(ctx context.Context, _ []string) (watch.Snapshot[*description], error) {
		described, err := s.loadDescription(ctx, id)
		if err != nil {
			return watch.Snapshot[*description]{}, err
		}
		topics := []string{id, ProfileTopic(described.summary.OrganiserID)}
		for _, standing := range described.public.GetStandings() {
			topics = append(topics, ProfileTopic(standing.GetAccount().GetId()))
			if authorID := standing.GetAccount().GetAuthorId(); authorID != "" { // A bot is banned with its author.
				topics = append(topics, ProfileTopic(authorID))
			}
		}
		return watch.Snapshot[*description]{Value: described, Topics: topics}, nil
	}
	return s.byTournament.Serve(ctx, id, read, func(latest *description) error {
		return stream.Send(&lobbyv1.WatchTournamentResponse{Details: latest.seenBy(identity.From(ctx))})
	})
}

// WatchMyTournaments implements TournamentService.
func (s *Service) WatchMyTournaments(_ *lobbyv1.WatchMyTournamentsRequest, stream grpc.ServerStreamingServer[lobbyv1.WatchMyTournamentsResponse]) error {
	caller, err := identity.RequireAccount(stream.Context())
	if err != nil {
		return err
	}
	read := func(ctx context.Context, _ []string) (watch.Snapshot[*lobbyv1.WatchMyTournamentsResponse], error) {
		mine, err := s.loadMine(ctx, caller.AccountID)
		return watch.Snapshot[*lobbyv1.WatchMyTournamentsResponse]{Value: mine, Topics: []string{EntrantTopic(caller.AccountID)}}, err
	}
	return s.byEntrant.Serve(stream.Context(), caller.AccountID, read, stream.Send)
}

func (s *Service) loadMine(ctx context.Context, accountID string) (*lobbyv1.WatchMyTournamentsResponse, error) {
	entries, err := store.OpenTournamentEntries(ctx, s.DB, accountID)
	if err != nil {
		return nil, err
	}
	mine := &lobbyv1.WatchMyTournamentsResponse{}
	for _, entry := range entries {
		t := entry.Tournament
		if entry.Unconfirmed && !entry.Withdrawn {
			mine.Invitations = append(mine.Invitations, &lobbyv1.TournamentInvitation{
				TournamentId: t.ID, TournamentName: t.Settings.GetName(), Rated: t.Settings.GetRated(),
			})
		}
		if t.MustCheckIn(entry.Entrant) {
			mine.CheckIns = append(mine.CheckIns, &lobbyv1.TournamentCheckIn{
				TournamentId: t.ID, TournamentName: t.Settings.GetName(), StartTime: t.Settings.GetStartTime(),
			})
		}
		if t.State == tournament.SignUp {
			continue
		}
		tables, err := store.RunningTournamentTables(ctx, s.DB, t.ID, accountID)
		if err != nil {
			return nil, err
		}
		for _, table := range tables {
			mine.Games = append(mine.Games, &lobbyv1.TournamentGame{
				TournamentId: t.ID, TournamentName: t.Settings.GetName(), Round: int32(table.Round), MatchId: table.MatchID, Live: t.IsLive(),
			})
		}
	}
	return mine, nil
}
