package tournament

import (
	"fmt"
	"io"
	"strings"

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
	switch t.GetState() {
	case lobbyv1.TournamentState_TOURNAMENT_STATE_SIGN_UP:
		if start := t.GetSettings().GetStartTime(); start != nil {
			return "starts " + start.AsTime().Local().Format("2006-01-02 15:04 MST")
		}
		return "open for sign-up"
	case lobbyv1.TournamentState_TOURNAMENT_STATE_PAUSED:
		return "paused in " + round
	case lobbyv1.TournamentState_TOURNAMENT_STATE_FINISHED:
		return "finished"
	case lobbyv1.TournamentState_TOURNAMENT_STATE_CANCELLED:
		return "cancelled"
	default:
		return round
	}
}

func printStandings(out io.Writer, details *lobbyv1.TournamentDetails) {
	settings, format := details.GetTournament().GetSettings(), "Swiss"
	if settings.GetFormat() == lobbyv1.TournamentFormat_TOURNAMENT_FORMAT_ROUND_ROBIN {
		format = "round-robin"
	}
	fmt.Fprintf(out, "%s: %s at tables of %d, %s\n\n",
		printable.Line(settings.GetName()), format, settings.GetTableSize(), progress(details.GetTournament()))

	table := console.NewTable(">Rank", "Name", ">Score", ">Opponents", ">Beaten", ">Wins", ">Games", "")
	score := func(value float64) string { return fmt.Sprintf("%.2f", value) }
	for _, s := range details.GetStandings() {
		name := remote.Name(s.GetAccount())
		if s.GetAccount().GetBot() {
			name += " [bot]"
		}
		table.Add(s.GetRank(), name, score(s.GetScore()), score(s.GetOpponentsScore()), score(s.GetBeatenScore()),
			s.GetWins(), s.GetGames(), notes(s, details.GetTournament()))
	}
	table.Print(out)
	if matchID := details.GetYourMatchId(); matchID != "" {
		fmt.Fprintf(out, "\nYour match is waiting: otys play %s\n", printable.Line(matchID))
	}
}

func notes(s *lobbyv1.TournamentStanding, t *lobbyv1.Tournament) string {
	var notes []string
	over := t.GetState() == lobbyv1.TournamentState_TOURNAMENT_STATE_FINISHED || t.GetState() == lobbyv1.TournamentState_TOURNAMENT_STATE_CANCELLED
	switch {
	case s.GetAccount().GetBanned():
		notes = append(notes, "banned")
	case s.GetWithdrawn():
		notes = append(notes, "withdrawn")
	case s.GetUnconfirmed() && !over:
		notes = append(notes, "not confirmed")
	}
	switch missed := s.GetNoShows(); {
	case missed == 1:
		notes = append(notes, "no-show")
	case missed > 1:
		notes = append(notes, fmt.Sprint(missed, " no-shows"))
	}
	return strings.Join(notes, ", ")
}
