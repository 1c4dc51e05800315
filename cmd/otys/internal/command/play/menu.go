package play

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/term/picture"
	"github.com/otys-online/otys/cmd/otys/internal/term/screen"
	"github.com/otys-online/otys/internal/words"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/client"
	"github.com/otys-online/otys/pkg/otys"
)

// listed is how many matches, and how many tables of each kind, the menu offers.
const listed = 4

// offer is a line of the menu.
type offer struct {
	label string
	take  func(context.Context) error
}

func (v *visit) menu(ctx context.Context) error {
	for {
		take, err := v.choose(ctx)
		if err != nil {
			return err
		}
		// A refusal before a game begins, such as a table that has just filled, leads back here.
		if err = take(ctx); err == nil || v.parting != nil {
			return err
		}
		if err := v.forgive(ctx, err); err != nil {
			return err
		}
	}
}

// choose shows the menu until something is picked. In a terminal, tables come and go meanwhile.
func (v *visit) choose(ctx context.Context) (take func(context.Context) error, _ error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	updates := make(chan screen.Update)
	if v.screen.Interactive() {
		go forward(ctx, quietly(client.Follow(ctx, v.Client, v.Tables.WatchTables, &lobbyv1.WatchTablesRequest{})), updates)
		go forward(ctx, quietly(client.Follow(ctx, v.Client, v.Challenges.WatchChallenges, &lobbyv1.WatchChallengesRequest{})), updates)
	}
	matches, err := v.matchOffers(ctx)
	if err != nil {
		return nil, err
	}
	for {
		tables, err := v.tableOffers(ctx)
		if err != nil {
			return nil, err
		}
		// What changes by itself comes last, so that the numbers before it stay.
		offers := slices.Concat(matches, v.newGameOffers(), tables)
		line, update, err := v.screen.Await(ctx, screen.Wait{Updates: updates, Draw: func(room screen.Room) screen.Page {
			return v.menuPage(offers, room)
		}})
		number, _ := strconv.Atoi(line)
		switch word, _ := splitCommand(line); {
		case err != nil:
			return nil, err
		case update != nil || line == "":
		case isQuit(word):
			return nil, errQuit
		case word == "help" || word == "?":
			v.screen.Present(helpText)
		case number >= 1 && number <= len(offers):
			return offers[number-1].take, nil
		default:
			if id, err := v.options.server.Locate(line); err == nil && number == 0 {
				return func(ctx context.Context) error { return v.goTo(ctx, id) }, nil
			}
			v.screen.Tell(picture.Alarm(fmt.Sprintf("Type a number from 1 to %d, a table's link, or quit.", len(offers))))
		}
	}
}

func (v *visit) menuPage(offers []offer, room screen.Room) screen.Page {
	lines := []string{picture.Strong("Otys") + picture.Faint(" · ") + "you are " + remote.Name(v.Account) + picture.Faint(" · "+v.URL()), ""}
	for i, offer := range offers {
		lines = append(lines, picture.Lit(fmt.Sprintf("%3d", i+1))+" "+offer.label)
	}
	lines = append(lines, "", picture.Faint("Or paste a table's link. 'otys play --help' has clocks, more bots and options."))
	return screen.Page{Lines: append(lines, room.Notices...), Prompt: "Your choice > "}
}

func (v *visit) newGameOffers() (offers []offer) {
	table := &v.options.table
	create := func(players int32, bots ...string) func(context.Context) error {
		return func(ctx context.Context) error {
			table.players, table.bots = []int32{players}, bots
			return v.createTable(ctx)
		}
	}
	for _, bot := range []string{"easy", "medium", "hard"} {
		offers = append(offers, offer{"Play against the " + bot + " bot", create(otys.MinPlayers, bot)})
	}
	for players := int32(otys.MinPlayers); players <= otys.MaxPlayers; players++ {
		offers = append(offers, offer{fmt.Sprintf("Make a table for %d, for friends or bots", players), create(players)})
	}
	return append(offers, offer{"Quick match: wait for opponents of your strength", func(ctx context.Context) error {
		table.players = nil
		return v.queue(ctx)
	}})
}

// unfinished lists the matches that the player still plays in: those that wait for them first, then the newest.
func (v *visit) unfinished(ctx context.Context) (matches []*rulesv1.MatchSummary, _ error) {
	seen := map[string]bool{}
	for _, filter := range []rulesv1.MatchFilter{rulesv1.MatchFilter_MATCH_FILTER_TO_MOVE, rulesv1.MatchFilter_MATCH_FILTER_IN_PROGRESS} {
		found, err := v.Matches.ListMatches(ctx, &rulesv1.ListMatchesRequest{AccountId: v.Account.GetId(), Filter: filter})
		if err != nil {
			return nil, err
		}
		for _, match := range found.GetMatches() {
			if id := match.GetInfo().GetMatchId(); !seen[id] && holdsSeat(v.Account.GetId(), match.GetInfo(), match.GetSeats()) {
				seen[id], matches = true, append(matches, match)
			}
		}
	}
	return matches, nil
}

func holdsSeat(accountID string, info *rulesv1.MatchInfo, seats []*rulesv1.SeatStatus) bool {
	for i, player := range info.GetPlayers() {
		if player.GetAccountId() == accountID && i < len(seats) && !seats[i].GetLeft() {
			return true
		}
	}
	return false
}

func (v *visit) resume(ctx context.Context) error {
	matches, err := v.unfinished(ctx)
	if err != nil {
		return err
	}
	if len(matches) == 0 {
		return errors.New(remote.Name(v.Account) + " has no unfinished match")
	}
	return v.play(ctx, matches[0].GetInfo().GetMatchId())
}

func (v *visit) matchOffers(ctx context.Context) (offers []offer, _ error) {
	matches, err := v.unfinished(ctx)
	if err != nil {
		return nil, err
	}
	for _, match := range matches[:min(len(matches), listed)] {
		names, err := v.seatNames(ctx, match.GetInfo())
		if err != nil {
			return nil, err
		}
		scores, turn := make([]string, len(names)), ""
		for i, prestige := range match.GetPrestige() {
			scores[i] = fmt.Sprintf("%s %d★", names[i], prestige)
			if match.GetSeatToMove() == int32(i+1) && match.GetInfo().GetPlayers()[i].GetAccountId() == v.Account.GetId() {
				turn = picture.Lit(", your turn")
			}
		}
		label := fmt.Sprintf("Resume round %d%s: %s", match.GetRound(), turn, strings.Join(scores, ", "))
		offers = append(offers, offer{label, func(ctx context.Context) error { return v.play(ctx, match.GetInfo().GetMatchId()) }})
	}
	return offers, nil
}

func (v *visit) tableOffers(ctx context.Context) (offers []offer, _ error) {
	own, errOwn := v.Tables.ListTables(ctx, &lobbyv1.ListTablesRequest{Mine: true, PageSize: listed})
	challenges, errChallenges := v.Challenges.ListChallenges(ctx, &lobbyv1.ListChallengesRequest{})
	open, errOpen := v.Tables.ListTables(ctx, &lobbyv1.ListTablesRequest{PageSize: listed})
	seen := map[string]bool{}
	add := func(verb string, tables []*lobbyv1.Table) {
		for _, table := range tables[:min(len(tables), listed)] {
			if !seen[table.GetId()] {
				seen[table.GetId()] = true
				label := verb + " " + words.List(seated(table)) + ": " + describeTable(table)
				offers = append(offers, offer{label, func(ctx context.Context) error { return v.goTo(ctx, table.GetId()) }})
			}
		}
	}
	add("Wait on at the table of", own.GetTables())
	add(picture.Lit("Accept the challenge")+" of", challenges.GetTables())
	add("Join", open.GetTables())
	return offers, errors.Join(errOwn, errChallenges, errOpen)
}
