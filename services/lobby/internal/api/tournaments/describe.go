package tournaments

import (
	"context"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// details reads a tournament and describes it for the caller.
func (s *Service) details(ctx context.Context, id string) (*lobbyv1.TournamentDetails, error) {
	t, err := load(ctx, s.db, id)
	if err != nil {
		return nil, err
	}
	return s.describeForCaller(ctx, t)
}

func (s *Service) describeForCaller(ctx context.Context, t *tournament) (*lobbyv1.TournamentDetails, error) {
	described, err := s.describe(ctx, t)
	if err != nil {
		return nil, err
	}
	return described.seenBy(identity.From(ctx)), nil
}

// description is the part of a tournament's details that is the same for every caller.
type description struct {
	summary
	known     map[string]account.Account
	standings []*lobbyv1.TournamentStanding
	rounds    []*lobbyv1.TournamentRound
	// matchIDs has the match that each account is playing.
	matchIDs map[string]string
}

func (s *Service) describe(ctx context.Context, t *tournament) (*description, error) {
	accountIDs := []string{t.organiserID}
	for _, entrant := range t.entrants {
		accountIDs = append(accountIDs, entrant.accountID)
	}
	known, err := store.Accounts(ctx, s.db, accountIDs)
	if err != nil {
		return nil, err
	}
	d := &description{summary: t.summary, known: known, matchIDs: map[string]string{}}
	for _, standing := range t.standings() {
		d.standings = append(d.standings, standing.proto(known[standing.accountID]))
	}
	for _, table := range t.tables {
		if table.round > len(d.rounds) {
			d.rounds = append(d.rounds, &lobbyv1.TournamentRound{Number: int32(table.round)})
		}
		round := d.rounds[table.round-1]
		round.Tables = append(round.Tables, table.proto())
		for _, id := range table.accountIDs {
			if table.started && !table.finished {
				d.matchIDs[id] = table.matchID
			}
		}
	}
	return d, nil
}

func (d *description) seenBy(caller identity.Caller) *lobbyv1.TournamentDetails {
	return &lobbyv1.TournamentDetails{
		Tournament: d.proto(caller, d.known), Standings: d.standings, Rounds: d.rounds, YourMatchId: d.matchIDs[caller.AccountID],
	}
}

func (s *Service) describeSummaries(ctx context.Context, summaries []summary) ([]*lobbyv1.Tournament, error) {
	var organiserIDs []string
	for _, summary := range summaries {
		organiserIDs = append(organiserIDs, summary.organiserID)
	}
	known, err := store.Accounts(ctx, s.db, organiserIDs)
	var described []*lobbyv1.Tournament
	for _, summary := range summaries {
		described = append(described, summary.proto(identity.From(ctx), known))
	}
	return described, err
}

func (s summary) proto(caller identity.Caller, known map[string]account.Account) *lobbyv1.Tournament {
	described := &lobbyv1.Tournament{
		Id:            s.id,
		Settings:      s.settings,
		State:         s.state,
		CurrentRound:  int32(s.round),
		PlannedRounds: int32(s.plannedRounds),
		Entrants:      int32(s.activeEntrants),
		Version:       s.version,
	}
	if organiser, ok := known[s.organiserID]; ok {
		described.Organiser = organiser.Proto()
	}
	if !s.nextRound.IsZero() && s.state != paused {
		described.NextRoundTime = timestamppb.New(s.nextRound)
	}
	if s.isRunBy(caller) {
		described.InvitationCode = s.invitationCode
	}
	return described
}

func (s standing) proto(account account.Account) *lobbyv1.TournamentStanding {
	return &lobbyv1.TournamentStanding{
		Rank:           int32(s.rank),
		Account:        account.Proto(),
		Score:          s.score.float(),
		OpponentsScore: s.opponentsScore.float(),
		BeatenScore:    s.beatenScore.float(),
		Wins:           int32(s.wins),
		Games:          int32(s.games),
		Byes:           int32(s.byes),
		Withdrawn:      s.withdrawn,
	}
}

func (t table) proto() *lobbyv1.TournamentTable {
	described := &lobbyv1.TournamentTable{Number: int32(t.number), Finished: t.finished, Corrected: t.corrected}
	if t.started {
		described.MatchId = t.matchID
	}
	for i, id := range t.accountIDs {
		seat := &lobbyv1.TournamentSeat{AccountId: id}
		if len(t.places) > 0 {
			seat.Place, seat.Score = t.places[i], t.score(i).float()
		}
		described.Seats = append(described.Seats, seat)
	}
	return described
}
