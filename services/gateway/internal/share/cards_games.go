package share

import (
	"context"
	"fmt"
	"strings"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	practicev1 "github.com/otys-online/otys/pkg/api/practice/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

func (s *Server) tableCard(ctx context.Context, l lang, id string) (card, error) {
	reply, err := s.tables.GetTable(ctx, &lobbyv1.GetTableRequest{TableId: id})
	if err != nil {
		return card{}, err
	}
	table := reply.GetTable()
	if table.GetMatchId() != "" {
		return s.matchCard(ctx, l, table.GetMatchId())
	}
	terms := facts(l.players(table.GetPlayers()), l.terms(table.GetRated(), table.GetOptions().GetTimeControl()))
	if table.GetState() == lobbyv1.TableState_TABLE_STATE_CLOSED {
		return card{l.say(text{"This table is closed", "Deze tafel is gesloten"}), terms}, nil
	}
	title, free := l.say(text{"A game of Otys", "Een spel Otys"}), int32(0)
	for _, seat := range table.GetSeats() {
		if seat.GetState() == lobbyv1.SeatState_SEAT_STATE_FREE {
			free++
		} else if host := seat.GetAccount(); host != nil && host.GetId() == table.GetHostId() {
			title = l.say(text{"%s invites you to a game of Otys", "%s nodigt je uit voor een spel Otys"}, l.name(host))
		}
	}
	if free > 0 {
		terms = facts(l.count(free, text{"1 free seat", "1 vrije plaats"}, text{"%d free seats", "%d vrije plaatsen"}), terms)
	}
	return card{title, terms}, nil
}

func (s *Server) matchCard(ctx context.Context, l lang, id string) (card, error) {
	reply, err := s.matches.GetMatch(ctx, &rulesv1.GetMatchRequest{MatchId: id})
	if err != nil {
		return card{}, err
	}
	view, info := reply.GetView(), reply.GetView().GetInfo()
	var ids, names []string
	for _, player := range info.GetPlayers() {
		ids = append(ids, player.GetAccountId())
	}
	accounts, err := s.accountsByID(ctx, ids...)
	for _, player := range info.GetPlayers() {
		names = append(names, l.entrant(accounts[player.GetAccountId()], player.GetLabel()))
	}
	title := strings.Join(names, " – ")
	if result := view.GetResult(); result != nil {
		return card{title, l.outcome(result, names)}, err
	}
	// Chat programs keep a preview for hours, so it leaves out the round and the score.
	return card{title, facts(l.say(text{"Watch this game", "Kijk mee met dit spel"}), l.terms(info.GetRated(), info.GetOptions().GetTimeControl()))}, err
}

func (l lang) outcome(result *rulesv1.Result, names []string) string {
	var winners, scores []string
	for seat, place := range result.GetPlaces() {
		if place == 1 {
			winners = append(winners, names[seat])
		}
		scores = append(scores, fmt.Sprint(result.GetPrestige()[seat]))
	}
	if len(winners) == 0 {
		return l.say(text{"This game ended without a result", "Dit spel eindigde zonder uitslag"})
	}
	verdict := text{"%s won", "%s won"}
	if len(winners) > 1 {
		verdict = text{"%s shared the win", "%s deelden de winst"}
	}
	early := ""
	if len(result.GetLeavers()) > 0 {
		early = l.say(text{"Not everyone stayed to the end", "Niet iedereen bleef tot het einde"})
	}
	return facts(l.say(verdict, l.list(winners)), l.say(text{"Prestige %s", "Statuspunten %s"}, strings.Join(scores, "–")), early)
}

// dailyCard tells nothing of the deal, or of how anybody did with it.
func (s *Server) dailyCard(ctx context.Context, l lang, day string) (card, error) {
	daily, err := s.practice.GetDaily(ctx, &practicev1.GetDailyRequest{Day: day})
	return card{
		facts(l.say(text{"The daily deal", "Het spel van de dag"}), daily.GetDay()),
		l.say(text{
			"The same deal and the same bot for everyone. One try counts.",
			"Dezelfde kaarten en dezelfde bot voor iedereen. Eén poging telt.",
		}),
	}, err
}

var findTheTurn = text{"Find the best turn in a position of the board game Otys.", "Vind de beste beurt in een stelling uit het bordspel Otys."}

func puzzlesCard(l lang) card {
	return card{l.say(text{"Puzzles", "Puzzels"}), l.say(findTheTurn)}
}

// puzzleCard leaves out the themes, which give part of the solution away.
func (s *Server) puzzleCard(ctx context.Context, l lang, id string) (card, error) {
	reply, err := s.puzzles.PlayPuzzle(ctx, &practicev1.PlayPuzzleRequest{PuzzleId: id})
	task := l.say(text{"Win this turn", "Win in deze beurt"})
	switch puzzle := reply.GetPuzzle(); puzzle.GetKind() {
	case practicev1.PuzzleKind_PUZZLE_KIND_TWO_TURNS:
		task = l.say(text{"Gain %d prestige in two turns", "Haal %d Statuspunten in twee beurten"}, puzzle.GetGoal())
	case practicev1.PuzzleKind_PUZZLE_KIND_STOP:
		task = l.say(text{"Stop your rival", "Houd je rivaal tegen"})
	}
	return card{l.say(text{"Puzzle: %s", "Puzzel: %s"}, task), l.say(findTheTurn)}, err
}
