package tournaments

import (
	"context"
	"fmt"

	"github.com/otys-online/otys/internal/spreadsheet"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

// ExportTournament implements TournamentService.
func (s *Service) ExportTournament(ctx context.Context, request *lobbyv1.ExportTournamentRequest) (*lobbyv1.ExportTournamentResponse, error) {
	details, err := s.details(ctx, request.GetTournamentId())
	if err != nil {
		return nil, err
	}
	return &lobbyv1.ExportTournamentResponse{Csv: spreadsheet.CSV(standingsSheet(details)), FileName: "tournament-" + request.GetTournamentId() + ".csv"}, nil
}

func standingsSheet(details *lobbyv1.TournamentDetails) [][]string {
	header := []string{"rank", "name", "account", "score", "opponents' score", "beaten score", "wins", "games", "byes", "withdrawn"}
	var roundScores []map[string]float64
	for _, round := range details.GetRounds() {
		header = append(header, fmt.Sprint("round ", round.GetNumber()))
		roundScores = append(roundScores, scoresIn(round))
	}
	// These follow the rounds, since programs may find the earlier columns by their positions.
	sheet := [][]string{append(header, "no-shows", "banned", "author", "forfeits")}
	for _, s := range details.GetStandings() {
		row := []string{
			fmt.Sprint(s.GetRank()), spreadsheet.Text(s.GetAccount().GetName()), s.GetAccount().GetId(),
			spreadsheet.Decimal(s.GetScore()), spreadsheet.Decimal(s.GetOpponentsScore()), spreadsheet.Decimal(s.GetBeatenScore()),
			fmt.Sprint(s.GetWins()), fmt.Sprint(s.GetGames()), fmt.Sprint(s.GetByes()), fmt.Sprint(s.GetWithdrawn()),
		}
		for _, scores := range roundScores {
			cell := ""
			if score, played := scores[s.GetAccount().GetId()]; played {
				cell = spreadsheet.Decimal(score)
			}
			row = append(row, cell)
		}
		sheet = append(sheet, append(row, fmt.Sprint(s.GetNoShows()), fmt.Sprint(s.GetAccount().GetBanned()),
			spreadsheet.Text(s.GetAuthor().GetName()), fmt.Sprint(s.GetForfeits())))
	}
	return sheet
}

func scoresIn(round *lobbyv1.TournamentRound) map[string]float64 {
	scores := map[string]float64{}
	for _, table := range round.GetTables() {
		for _, seat := range table.GetSeats() {
			if table.GetFinished() {
				scores[seat.GetAccountId()] += seat.GetScore()
			}
		}
	}
	return scores
}
