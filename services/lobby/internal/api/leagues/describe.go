package leagues

import (
	"context"
	"slices"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/league"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// description is a league's details, built once for all callers.
type description struct {
	league *league.League
	// whole has what the organiser sees, without the caller's own fields.
	whole *lobbyv1.LeagueDetails
}

// seenBy adds what concerns one caller, and leaves out what they may not see.
func (d *description) seenBy(caller identity.Caller) *lobbyv1.LeagueDetails {
	details := &lobbyv1.LeagueDetails{League: proto.CloneOf(d.whole.GetLeague()), Divisions: d.whole.GetDivisions(), Members: d.whole.GetMembers()}
	personalise(details.GetLeague(), d.league, caller, d.whole.GetDivisions()...)
	if isRunBy(d.league, caller) {
		details.Barred = d.whole.GetBarred()
	}
	return details
}

// personalise fills in the fields that differ by caller. The divisions must include the caller's.
func personalise(described *lobbyv1.League, l *league.League, caller identity.Caller, divisions ...*lobbyv1.LeagueDivision) {
	if isRunBy(l, caller) {
		described.InvitationCode = l.InvitationCode
	}
	part := &lobbyv1.LeaguePart{Member: l.IsMember(caller.AccountID)}
	for _, division := range divisions {
		for _, standing := range division.GetStandings() {
			if standing.GetAccount().GetId() != caller.AccountID {
				continue
			}
			part.Division, part.TournamentId = division.GetNumber(), division.GetTournament().GetId()
			if standing.GetGames() > 0 {
				part.Rank = standing.GetRank()
			}
		}
	}
	if part.GetMember() || part.GetDivision() > 0 {
		described.YourPart = part
	}
}

// details reads a league and describes it for the caller.
func (s *Service) details(ctx context.Context, id string) (*lobbyv1.LeagueDetails, error) {
	described, err := s.describe(ctx, id)
	if err != nil {
		return nil, err
	}
	return described.seenBy(identity.From(ctx)), nil
}

func (s *Service) describe(ctx context.Context, id string) (*description, error) {
	l, err := store.League(ctx, s.DB, id)
	if err != nil {
		return nil, err
	}
	divisions, err := store.LatestDivisions(ctx, s.DB, l)
	if err != nil {
		return nil, err
	}
	known, err := store.Accounts(ctx, s.DB, slices.Concat(l.MemberIDs, l.BarredIDs, []string{l.OrganiserID}))
	if err != nil {
		return nil, err
	}
	whole, season := &lobbyv1.LeagueDetails{League: leagueProto(l, known)}, l.SeasonOf(divisions)
	for i, t := range divisions {
		public, err := s.tournaments.Describe(ctx, t)
		if err != nil {
			return nil, err
		}
		whole.Divisions = append(whole.Divisions, &lobbyv1.LeagueDivision{
			Number: int32(i + 1), Tournament: public.GetTournament(), Standings: public.GetStandings(),
			Promoted: int32(season[i].Promoted), Relegated: int32(season[i].Relegated),
		})
	}
	for i, placings := range l.NextDivisions(season) {
		for _, placing := range placings {
			whole.Members = append(whole.Members, &lobbyv1.LeagueMember{Account: known[placing.AccountID].Proto(), Division: int32(i + 1), Move: placing.Move})
		}
	}
	for _, id := range l.BarredIDs {
		whole.Barred = append(whole.Barred, known[id].Proto())
	}
	return &description{league: l, whole: whole}, nil
}

// describeList describes leagues for the caller, and reads only the caller's own divisions.
func (s *Service) describeList(ctx context.Context, leagues []*league.League, caller identity.Caller) (described []*lobbyv1.League, err error) {
	var organiserIDs []string
	for _, l := range leagues {
		organiserIDs = append(organiserIDs, l.OrganiserID)
	}
	known, err := store.Accounts(ctx, s.DB, organiserIDs)
	if err != nil {
		return nil, err
	}
	for i, l := range leagues {
		own, err := s.divisionOf(ctx, l, caller.AccountID)
		if err != nil {
			return nil, err
		}
		described = append(described, leagueProto(l, known))
		personalise(described[i], l, caller, own)
	}
	return described, nil
}

// divisionOf returns nil for an account that did not play the latest season.
func (s *Service) divisionOf(ctx context.Context, l *league.League, accountID string) (*lobbyv1.LeagueDivision, error) {
	if accountID == "" {
		return nil, nil
	}
	number, tournamentID, err := store.LatestDivisionOf(ctx, s.DB, l, accountID)
	if err != nil || number == 0 {
		return nil, err
	}
	t, err := store.Tournament(ctx, s.DB, tournamentID)
	if err != nil {
		return nil, err
	}
	public, err := s.tournaments.Describe(ctx, t)
	return &lobbyv1.LeagueDivision{Number: int32(number), Tournament: public.GetTournament(), Standings: public.GetStandings()}, err
}

func leagueProto(l *league.League, known map[string]account.Account) *lobbyv1.League {
	described := &lobbyv1.League{
		Id: l.ID, Settings: l.Settings, State: l.State(), Season: int32(l.Season),
		Paused: l.Paused, Closed: l.Closed, Members: int32(len(l.MemberIDs)), Version: l.Version,
	}
	if organiser, ok := known[l.OrganiserID]; ok {
		described.Organiser = organiser.Proto()
	}
	if !l.NextSeason.IsZero() && !l.Paused {
		described.NextSeasonTime = timestamppb.New(l.NextSeason)
	}
	return described
}
