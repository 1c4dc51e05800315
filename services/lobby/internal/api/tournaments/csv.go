package tournaments

import (
	"context"
	"encoding/csv"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

// byteOrderMark tells a spreadsheet that the file is UTF-8.
const byteOrderMark = "\ufeff"

// formulaStart finds where a spreadsheet could start a formula: at the start of a cell, and also
// after a separator within it, since in many countries it splits lines at semicolons and ignores our quotes.
var formulaStart = regexp.MustCompile(`(^|[;,\t])([\s\p{Z}"]*[=+\-@＝＋－＠])`)

// ExportTournament implements TournamentService.
func (s *Service) ExportTournament(ctx context.Context, request *lobbyv1.ExportTournamentRequest) (*lobbyv1.ExportTournamentResponse, error) {
	details, err := s.details(ctx, request.GetTournamentId())
	if err != nil {
		return nil, err
	}
	var text strings.Builder
	writer := csv.NewWriter(&text)
	writer.UseCRLF = true
	err = writer.WriteAll(standingsSheet(details))
	return &lobbyv1.ExportTournamentResponse{Csv: byteOrderMark + text.String(), FileName: "tournament-" + request.GetTournamentId() + ".csv"}, err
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
			fmt.Sprint(s.GetRank()), asText(s.GetAccount().GetName()), s.GetAccount().GetId(),
			decimal(s.GetScore()), decimal(s.GetOpponentsScore()), decimal(s.GetBeatenScore()),
			fmt.Sprint(s.GetWins()), fmt.Sprint(s.GetGames()), fmt.Sprint(s.GetByes()), fmt.Sprint(s.GetWithdrawn()),
		}
		for _, scores := range roundScores {
			cell := ""
			if score, played := scores[s.GetAccount().GetId()]; played {
				cell = decimal(score)
			}
			row = append(row, cell)
		}
		sheet = append(sheet, append(row, fmt.Sprint(s.GetNoShows()), fmt.Sprint(s.GetAccount().GetBanned()),
			asText(s.GetAuthor().GetName()), fmt.Sprint(s.GetForfeits())))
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

// asText puts an apostrophe before whatever a spreadsheet could take for a formula.
func asText(cell string) string {
	return formulaStart.ReplaceAllString(cell, "$1'$2")
}

func decimal(score float64) string {
	return strconv.FormatFloat(math.Round(score*1e4)/1e4, 'f', -1, 64)
}
