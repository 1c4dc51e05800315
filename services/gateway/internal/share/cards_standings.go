package share

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"strings"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

// leadersShown is how many players of a leaderboard or winners of a tournament a preview names.
const leadersShown = 3

func (s *Server) profileCard(ctx context.Context, l lang, id string) (card, error) {
	accounts, err := s.accountsByID(ctx, id)
	account := accounts[id]
	if account == nil {
		return card{}, err
	}
	var standings []string
	if !account.GetDeleted() && !account.GetBanned() {
		ratings, err := s.ratingsOf(ctx, id)
		if err != nil {
			return card{}, err
		}
		for _, rating := range ratings {
			standings = append(standings, l.rating(rating))
		}
	}
	if len(standings) == 0 {
		return card{l.name(account), l.say(text{"Profile: %s", "Profiel: %s"}, l.noRating(account))}, nil
	}
	return card{l.name(account), "Rating " + strings.Join(standings, ", ")}, nil
}

func (s *Server) leaderboardCard(ctx context.Context, l lang, query url.Values) (card, error) {
	players, ok := playersIn(query)
	if !ok {
		return card{}, nil
	}
	request := &scoringv1.GetLeaderboardRequest{Players: cmp.Or(players, 2), Season: query.Get("season"), PageSize: leadersShown}
	title := text{"Leaderboard", "Ranglijst"}
	if query.Get("of") == "bots" {
		request.Population, title = scoringv1.Population_POPULATION_BOTS, text{"Leaderboard of bots", "Ranglijst van bots"}
	}
	board, err := s.scoring.GetLeaderboard(ctx, request)
	var leaders []string
	for _, entry := range board.GetEntries() {
		if entry.GetRank() > 0 {
			leaders = append(leaders, fmt.Sprintf("%d. %s %d", entry.GetRank(), entry.GetName(), entry.GetRating()))
		}
	}
	period := l.say(text{"All time", "Aller tijden"})
	if season := board.GetSeason(); season != nil {
		period = l.say(text{"Season from %s", "Seizoen vanaf %s"}, season.GetStartTime().AsTime().Format("2006-01-02"))
	}
	return card{
		facts(l.say(title), l.players(request.GetPlayers()), period),
		cmp.Or(facts(leaders...), l.say(text{"Nobody is on this board yet.", "Er staat nog niemand op deze ranglijst."})),
	}, err
}

var tournamentFormats = map[lobbyv1.TournamentFormat]text{
	lobbyv1.TournamentFormat_TOURNAMENT_FORMAT_SWISS:       {"Swiss", "Zwitsers"},
	lobbyv1.TournamentFormat_TOURNAMENT_FORMAT_ROUND_ROBIN: {"Round-robin", "Ieder tegen ieder"},
	lobbyv1.TournamentFormat_TOURNAMENT_FORMAT_KNOCKOUT:    {"Knockout", "Knock-out"},
}

var signUpOpen = text{"Open for entries", "Inschrijving open"}

func (s *Server) tournamentCard(ctx context.Context, l lang, id string) (card, error) {
	reply, err := s.tournaments.GetTournament(ctx, &lobbyv1.GetTournamentRequest{TournamentId: id})
	tournament := reply.GetDetails().GetTournament()
	settings := tournament.GetSettings()
	return card{settings.GetName(), facts(
		l.say(text{"Tournament", "Toernooi"}),
		l.tournamentState(reply.GetDetails()),
		l.say(tournamentFormats[settings.GetFormat()]),
		l.count(tournament.GetEntrants(), text{"1 entrant", "1 deelnemer"}, text{"%d entrants", "%d deelnemers"}),
		l.terms(settings.GetRated(), settings.GetOptions().GetTimeControl()),
	)}, err
}

func (l lang) tournamentState(details *lobbyv1.TournamentDetails) string {
	switch tournament := details.GetTournament(); tournament.GetState() {
	case lobbyv1.TournamentState_TOURNAMENT_STATE_SIGN_UP:
		if start := tournament.GetSettings().GetStartTime(); start != nil {
			return l.say(text{"Starts %s", "Begint %s"}, start.AsTime().Format("2006-01-02 15:04 UTC"))
		}
		return l.say(signUpOpen)
	case lobbyv1.TournamentState_TOURNAMENT_STATE_CANCELLED:
		return l.say(text{"Cancelled", "Afgelast"})
	case lobbyv1.TournamentState_TOURNAMENT_STATE_FINISHED:
		var winners []string
		for _, standing := range details.GetStandings() {
			if standing.GetRank() == 1 {
				winners = append(winners, l.entrant(standing.GetAccount(), ""))
			}
		}
		if len(winners) == 0 || len(winners) > leadersShown {
			return l.say(text{"Finished", "Afgelopen"})
		}
		return l.say(text{"Won by %s", "Gewonnen door %s"}, l.list(winners))
	}
	return l.say(text{"Under way", "Bezig"})
}

func (s *Server) leagueCard(ctx context.Context, l lang, id string) (card, error) {
	reply, err := s.leagues.GetLeague(ctx, &lobbyv1.GetLeagueRequest{LeagueId: id})
	league := reply.GetDetails().GetLeague()
	settings := league.GetSettings()
	state := l.say(signUpOpen)
	switch league.GetState() {
	case lobbyv1.LeagueState_LEAGUE_STATE_RUNNING:
		state = l.say(text{"Season %d", "Seizoen %d"}, league.GetSeason())
	case lobbyv1.LeagueState_LEAGUE_STATE_BREAK:
		state = l.say(text{"Season %d is over", "Seizoen %d is afgelopen"}, league.GetSeason())
	case lobbyv1.LeagueState_LEAGUE_STATE_CLOSED:
		state = l.say(text{"Closed", "Gesloten"})
	}
	return card{settings.GetName(), facts(
		l.say(text{"League", "Competitie"}), state, l.players(league.GetMembers()), //nolint:misspell // It is Dutch.
		l.terms(settings.GetRated(), settings.GetOptions().GetTimeControl()),
	)}, err
}
