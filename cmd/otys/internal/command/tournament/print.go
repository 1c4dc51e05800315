package tournament

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

var fields = map[lobbyv1.TournamentField]string{
	lobbyv1.TournamentField_TOURNAMENT_FIELD_PEOPLE: "people",
	lobbyv1.TournamentField_TOURNAMENT_FIELD_BOTS:   "bots",
	lobbyv1.TournamentField_TOURNAMENT_FIELD_MIXED:  "people and bots",
}

var formats = map[lobbyv1.TournamentFormat]string{
	lobbyv1.TournamentFormat_TOURNAMENT_FORMAT_SWISS:       "Swiss",
	lobbyv1.TournamentFormat_TOURNAMENT_FORMAT_ROUND_ROBIN: "round-robin",
	lobbyv1.TournamentFormat_TOURNAMENT_FORMAT_KNOCKOUT:    "knockout",
}

func printList(out io.Writer, tournaments []*lobbyv1.Tournament) {
	if len(tournaments) == 0 {
		fmt.Fprintln(out, "This server has no tournaments yet.")
		return
	}
	table := console.NewTable("Id", "Name", "For", ">Entrants", "State")
	for _, t := range tournaments {
		table.Add(t.GetId(), t.GetSettings().GetName(), fields[t.GetSettings().GetField()], t.GetEntrants(), progress(t))
	}
	table.Print(out)
}

func progress(t *lobbyv1.Tournament) string {
	round := fmt.Sprintf("round %d of %d", t.GetCurrentRound(), t.GetPlannedRounds())
	paused := "paused in " + round
	if t.GetSettings().GetAllAtOnce() {
		round, paused = "under way", "paused"
	}
	switch t.GetState() {
	case lobbyv1.TournamentState_TOURNAMENT_STATE_SIGN_UP:
		if start := t.GetSettings().GetStartTime(); t.GetCheckInOpen() {
			return "check in before " + moment(start)
		} else if start != nil {
			return "starts " + moment(start)
		}
		return "open for sign-up"
	case lobbyv1.TournamentState_TOURNAMENT_STATE_PAUSED:
		return paused
	case lobbyv1.TournamentState_TOURNAMENT_STATE_FINISHED:
		return "finished"
	case lobbyv1.TournamentState_TOURNAMENT_STATE_CANCELLED:
		return "cancelled"
	default:
		return round
	}
}

func moment(at *timestamppb.Timestamp) string {
	return at.AsTime().Local().Format("2006-01-02 15:04 MST")
}

func isOver(t *lobbyv1.Tournament) bool {
	return t.GetState() == lobbyv1.TournamentState_TOURNAMENT_STATE_FINISHED || t.GetState() == lobbyv1.TournamentState_TOURNAMENT_STATE_CANCELLED
}

func printHeading(out io.Writer, t *lobbyv1.Tournament) {
	settings := t.GetSettings()
	terms := []string{fmt.Sprintf("%s at tables of %d", formats[settings.GetFormat()], settings.GetTableSize())}
	if games := settings.GetGamesPerPairing(); games > 1 {
		terms = append(terms, fmt.Sprint(games, " games a pairing"))
	}
	if end := settings.GetEndTime(); end != nil {
		terms = append(terms, "until "+moment(end))
	}
	if size := settings.GetKnockoutSize(); size > 0 {
		terms = append(terms, fmt.Sprint("then a knockout of ", size))
	}
	fmt.Fprintf(out, "%s: %s, %s\n", printable.Line(settings.GetName()), strings.Join(terms, ", "), progress(t))
}

func printText(out io.Writer, text string) {
	if text != "" {
		fmt.Fprintln(out)
	}
	for line := range strings.Lines(text) {
		fmt.Fprintln(out, printable.Line(strings.TrimSpace(line)))
	}
}

func printStandings(out io.Writer, details *lobbyv1.TournamentDetails) {
	printHeading(out, details.GetTournament())
	printText(out, details.GetTournament().GetSettings().GetDescription())
	if news := details.GetAnnouncements(); len(news) > 0 {
		printText(out, "Announced "+moment(news[0].GetTime())+": "+news[0].GetText())
	}
	fmt.Fprintln(out)

	headings := []string{">Rank", "Name", ">Score", ">Opponents", ">Beaten", ">Wins", ">Games"}
	intervals := slices.ContainsFunc(details.GetStandings(), func(s *lobbyv1.TournamentStanding) bool { return s.GetInterval() != nil })
	if intervals {
		headings = append(headings, "A game (95%)")
	}
	table := console.NewTable(append(headings, "")...)
	score := func(value float64) string { return fmt.Sprintf("%.2f", value) }
	for _, s := range details.GetStandings() {
		name := remote.Name(s.GetAccount())
		if s.GetAccount().GetBot() {
			name += " [bot]"
		}
		row := []any{s.GetRank(), name, score(s.GetScore()), score(s.GetOpponentsScore()), score(s.GetBeatenScore()), s.GetWins(), s.GetGames()}
		if i := s.GetInterval(); i != nil {
			row = append(row, fmt.Sprintf("%.2f (%.2f to %.2f)", i.GetMean(), i.GetLow(), i.GetHigh()))
		} else if intervals {
			row = append(row, "")
		}
		table.Add(append(row, notes(s, details.GetTournament()))...)
	}
	table.Print(out)
	if matchID := details.GetYourMatchId(); matchID != "" {
		fmt.Fprintf(out, "\nYour match is waiting: otys play %s\n", printable.Line(matchID))
	}
}

func notes(s *lobbyv1.TournamentStanding, t *lobbyv1.Tournament) string {
	var notes []string
	switch {
	case s.GetAccount().GetBanned():
		notes = append(notes, "banned")
	case s.GetWithdrawn():
		notes = append(notes, "withdrawn")
	default:
		if s.GetUnconfirmed() && !isOver(t) {
			notes = append(notes, "not confirmed")
		}
		if s.GetCheckedIn() && t.GetCheckInOpen() {
			notes = append(notes, "checked in")
		}
	}
	if s.GetSeed() > 0 {
		notes = append(notes, fmt.Sprint("seed ", s.GetSeed()))
	}
	switch missed := s.GetNoShows(); {
	case missed == 1:
		notes = append(notes, "no-show")
	case missed > 1:
		notes = append(notes, fmt.Sprint(missed, " no-shows"))
	}
	return strings.Join(notes, ", ")
}

// printGames prints the tables of one entrant, or with no id all.
func printGames(out io.Writer, details *lobbyv1.TournamentDetails, accountID string) {
	names := map[string]string{}
	for _, s := range details.GetStandings() {
		names[s.GetAccount().GetId()] = remote.Name(s.GetAccount())
	}
	list := console.NewTable(">Round", ">Table", "Seats and places", "State", "Match")
	for _, round := range details.GetRounds() {
		for _, table := range round.GetTables() {
			wanted := accountID == ""
			var seats []string
			for _, seat := range table.GetSeats() {
				wanted = wanted || seat.GetAccountId() == accountID
				name := names[seat.GetAccountId()]
				if seat.GetNoShow() {
					name += " (no-show)"
				} else if seat.GetPlace() > 0 && len(table.GetSeats()) > 1 {
					name += fmt.Sprintf(" (%d)", seat.GetPlace())
				}
				seats = append(seats, name)
			}
			if wanted {
				list.Add(round.GetNumber(), table.GetNumber(), strings.Join(seats, ", "), stateOf(table), table.GetMatchId())
			}
		}
	}
	list.Print(out)
}

func stateOf(table *lobbyv1.TournamentTable) string {
	switch {
	case len(table.GetSeats()) == 1:
		return "bye"
	case table.GetCorrected():
		return "corrected"
	case table.GetSettled():
		return "settled"
	case table.GetFinished():
		return "finished"
	case table.GetMatchId() == "":
		return "waiting"
	default:
		return "under way"
	}
}
