package tournaments

import (
	"cmp"
	"context"
	"slices"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"
	"google.golang.org/protobuf/types/known/wrapperspb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// description is a tournament's details, built once for all callers.
type description struct {
	summary tournament.Summary
	public  *lobbyv1.TournamentDetails
	// matchIDs has the first match that each account is playing.
	matchIDs map[string]string
}

// seenBy adds what only one caller may see, or needs.
func (d *description) seenBy(caller identity.Caller) *lobbyv1.TournamentDetails {
	details := &lobbyv1.TournamentDetails{
		Tournament: d.public.GetTournament(), Standings: d.public.GetStandings(), Rounds: d.public.GetRounds(), YourMatchId: d.matchIDs[caller.AccountID],
		Bracket: d.public.GetBracket(), Announcements: d.public.GetAnnouncements(),
	}
	if isRunBy(d.summary, caller) {
		details.Tournament = proto.CloneOf(details.GetTournament())
		details.Tournament.InvitationCode = d.summary.InvitationCode
	}
	return details
}

// details reads a tournament and describes it for the caller.
func (s *Service) details(ctx context.Context, id string) (*lobbyv1.TournamentDetails, error) {
	described, err := s.loadDescription(ctx, id)
	if err != nil {
		return nil, err
	}
	return described.seenBy(identity.From(ctx)), nil
}

func (s *Service) loadDescription(ctx context.Context, id string) (*description, error) {
	t, _, err := s.copies.load(ctx, s.DB, id)
	if err != nil {
		return nil, err
	}
	return s.describe(ctx, t)
}

// Describe returns what anyone may see of a tournament.
func (s *Service) Describe(ctx context.Context, t *tournament.Tournament) (*lobbyv1.TournamentDetails, error) {
	described, err := s.describe(ctx, t)
	if err != nil {
		return nil, err
	}
	return described.public, nil
}

func (s *Service) describe(ctx context.Context, t *tournament.Tournament) (*description, error) {
	accountIDs := append(t.AccountIDs(), t.OrganiserID)
	for _, entrant := range t.Entrants {
		if entrant.AuthorID != "" {
			accountIDs = append(accountIDs, entrant.AuthorID)
		}
	}
	for _, announcement := range t.Announcements {
		accountIDs = append(accountIDs, announcement.AuthorID)
	}
	known, err := store.Accounts(ctx, s.DB, accountIDs)
	if err != nil {
		return nil, err
	}
	public := &lobbyv1.TournamentDetails{Tournament: summaryProto(t.Summary, known), Bracket: bracketProto(t)}
	for _, announcement := range slices.Backward(t.Announcements) {
		if announcement.Text != "" && !known[announcement.AuthorID].Banned {
			public.Announcements = append(public.Announcements, announcementProto(announcement))
		}
	}
	standings, matchIDs := map[string]tournament.Standing{}, map[string]string{}
	for _, standing := range t.Standings() {
		standings[standing.AccountID] = standing
		public.Standings = append(public.Standings, standingProto(standing, known))
	}
	for _, table := range t.Tables {
		if table.Round > len(public.Rounds) {
			public.Rounds = append(public.Rounds, &lobbyv1.TournamentRound{Number: int32(table.Round)})
		}
		round := public.Rounds[table.Round-1]
		round.Tables = append(round.Tables, tableProto(table, standings))
		for _, id := range table.Playing() {
			matchIDs[id] = cmp.Or(matchIDs[id], table.MatchID)
		}
	}
	return &description{summary: t.Summary, public: public, matchIDs: matchIDs}, nil
}

func (s *Service) describeSummaries(ctx context.Context, summaries []tournament.Summary) ([]*lobbyv1.Tournament, error) {
	var organiserIDs []string
	for _, summary := range summaries {
		organiserIDs = append(organiserIDs, summary.OrganiserID)
	}
	known, err := store.Accounts(ctx, s.DB, organiserIDs)
	described := make([]*lobbyv1.Tournament, len(summaries))
	for i, summary := range summaries {
		if described[i] = summaryProto(summary, known); isRunBy(summary, identity.From(ctx)) {
			described[i].InvitationCode = summary.InvitationCode
		}
	}
	return described, err
}

// summaryProto leaves out the invitation code.
func summaryProto(s tournament.Summary, known map[string]account.Account) *lobbyv1.Tournament {
	described := &lobbyv1.Tournament{
		Id:            s.ID,
		Settings:      s.Settings,
		State:         s.State,
		CurrentRound:  int32(s.Round),
		PlannedRounds: int32(s.TotalRounds()),
		Entrants:      int32(s.ActiveEntrants),
		Version:       s.Version,
		CheckInOpen:   s.CheckInOpen,
		LeagueId:      s.LeagueID,
	}
	if organiser, ok := known[s.OrganiserID]; ok {
		described.Organiser = organiser.Proto()
	}
	if !s.NextRound.IsZero() && s.State != tournament.Paused {
		described.NextRoundTime = timestamppb.New(s.NextRound)
	}
	return described
}

func standingProto(s tournament.Standing, known map[string]account.Account) *lobbyv1.TournamentStanding {
	entrant := known[s.AccountID]
	described := &lobbyv1.TournamentStanding{
		Rank:           int32(s.Rank),
		Account:        entrant.Proto(),
		Score:          s.Score.Float(),
		OpponentsScore: s.OpponentsScore.Float(),
		BeatenScore:    s.BeatenScore.Float(),
		Wins:           int32(s.Wins),
		Games:          int32(s.Games),
		NoShows:        int32(s.NoShows),
		Byes:           int32(s.Byes),
		Withdrawn:      s.Withdrawn,
		Unconfirmed:    s.Unconfirmed,
		CheckedIn:      s.CheckedIn,
		Seed:           int32(s.Seed),
		Forfeits:       int32(s.Forfeits),
	}
	if author, ok := known[s.AuthorID]; ok {
		described.Author = author.Proto()
	}
	if entrant.IsBot() && s.Games > 0 {
		mean, low, high := s.Interval()
		described.Interval = &lobbyv1.ScoreInterval{Mean: mean, Low: low, High: high}
	}
	return described
}

func announcementProto(a tournament.Announcement) *lobbyv1.TournamentAnnouncement {
	return &lobbyv1.TournamentAnnouncement{Number: int32(a.Number), Text: a.Text, Time: timestamppb.New(a.Time)}
}

func bracketProto(t *tournament.Tournament) (rounds []*lobbyv1.BracketRound) {
	for i, contests := range t.Bracket() {
		round := &lobbyv1.BracketRound{Round: int32(t.KnockoutFrom + i)}
		for number, contest := range contests {
			pairing := &lobbyv1.BracketPairing{Number: int32(number + 1), Decided: contest.Decided, Bye: contest.Bye}
			for _, c := range contest.Contenders {
				pairing.Seats = append(pairing.Seats, &lobbyv1.BracketSeat{AccountId: c.AccountID, Score: c.Score.Float(), Prestige: int32(c.Prestige), Advances: c.Advances})
			}
			round.Pairings = append(round.Pairings, pairing)
		}
		rounds = append(rounds, round)
	}
	return rounds
}

func tableProto(t tournament.Table, standings map[string]tournament.Standing) *lobbyv1.TournamentTable {
	described := &lobbyv1.TournamentTable{
		Number: int32(t.Number), Pairing: int32(t.Pairing), Game: int32(t.Game),
		Waiting: t.Waiting, Finished: t.Finished, Corrected: t.Corrected, CalledOff: t.CalledOff, Settled: t.Settled,
	}
	if t.Started {
		described.MatchId = t.MatchID
	}
	for i, id := range t.AccountIDs {
		seat := &lobbyv1.TournamentSeat{AccountId: id, NoShow: t.IsNoShow(i)}
		if len(t.Places) > 0 {
			seat.Place, seat.Score = t.Places[i], t.Score(i, standings[id]).Float()
		}
		if len(t.Prestige) > 0 && !seat.GetNoShow() {
			seat.Prestige = wrapperspb.Int32(t.Prestige[i])
		}
		described.Seats = append(described.Seats, seat)
	}
	return described
}
