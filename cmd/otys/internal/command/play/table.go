package play

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/term/picture"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	"github.com/otys-online/otys/cmd/otys/internal/term/screen"
	"github.com/otys-online/otys/internal/playname"
	"github.com/otys-online/otys/internal/words"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/client"
	"github.com/otys-online/otys/pkg/otys"
)

var closeReasons = map[lobbyv1.CloseReason]string{
	lobbyv1.CloseReason_CLOSE_REASON_ABANDONED:  "everybody left",
	lobbyv1.CloseReason_CLOSE_REASON_EXPIRED:    "it waited too long",
	lobbyv1.CloseReason_CLOSE_REASON_DECLINED:   "the rematch was declined",
	lobbyv1.CloseReason_CLOSE_REASON_REFUSED:    "the server could not start its match",
	lobbyv1.CloseReason_CLOSE_REASON_OTHER_GAME: "one of its players began another game",
}

var removalReasons = map[lobbyv1.RemovalReason]string{
	lobbyv1.RemovalReason_REMOVAL_REASON_HOST:       ": the host removed you",
	lobbyv1.RemovalReason_REMOVAL_REASON_OTHER_GAME: ": another game of yours began",
}

func (v *visit) createTable(ctx context.Context) error {
	request, err := v.options.table.request(ctx, v.Client)
	if err != nil {
		return err
	}
	created, err := v.Tables.CreateTable(ctx, request)
	if client.Reason(err) == "EDITION_NOT_FOUND" {
		return v.listEditions(ctx, err)
	}
	if err != nil {
		return err
	}
	return v.sit(ctx, created.GetTable())
}

// listEditions adds to a refusal what the server offers, and how a file gets there.
func (v *visit) listEditions(ctx context.Context, refusal error) error {
	offered, err := v.Editions.ListEditions(ctx, &rulesv1.ListEditionsRequest{})
	if err != nil {
		return refusal
	}
	var names []string
	for _, edition := range offered.GetEditions() {
		names = append(names, printable.Line(edition.GetName()))
	}
	return slipf("%s; it offers %s, and any valid file that is put in editions/ in its data folder", remote.Sentence(refusal), strings.Join(names, ", "))
}

// goTo joins a table, or resumes or watches a match.
func (v *visit) goTo(ctx context.Context, id string) error {
	found, err := v.Tables.GetTable(ctx, &lobbyv1.GetTableRequest{TableId: id})
	if status.Code(err) == codes.NotFound {
		if _, err = v.Matches.GetMatch(ctx, &rulesv1.GetMatchRequest{MatchId: id}); status.Code(err) == codes.NotFound {
			return slipf("%s has no table or match %q", v.URL(), id)
		}
		if err == nil {
			return v.play(ctx, id)
		}
	}
	if err != nil {
		return err
	}
	table := found.GetTable()
	switch {
	case v.sitsAt(table) && table.GetMatchId() == "":
		v.screen.Tell("You have a seat here already. To join as another player, add --name NAME.")
	case v.sitsAt(table):
	case table.GetMatchId() != "":
		return slipf("that table is full; to watch its match: %s %s", v.commandLine(), table.GetMatchId())
	default:
		joined, err := v.Tables.JoinTable(ctx, &lobbyv1.JoinTableRequest{TableId: id})
		if err != nil {
			return err
		}
		table = joined.GetTable()
	}
	return v.sit(ctx, table)
}

func (v *visit) sitsAt(table *lobbyv1.Table) bool {
	return slices.ContainsFunc(table.GetSeats(), func(seat *lobbyv1.TableSeat) bool {
		return seat.GetState() == lobbyv1.SeatState_SEAT_STATE_TAKEN && seat.GetAccount().GetId() == v.Account.GetId()
	})
}

func (v *visit) removalFrom(table *lobbyv1.Table) string {
	for _, seat := range table.GetSeats() {
		if seat.GetRemovedId() == v.Account.GetId() {
			return removalReasons[seat.GetRemovalReason()]
		}
	}
	return ""
}

// sit waits at a table until it is full, and plays its match.
func (v *visit) sit(ctx context.Context, table *lobbyv1.Table) error {
	if table.GetMatchId() == "" {
		var err error
		if table, err = v.awaitPlayers(ctx, table); err != nil {
			return err
		}
	} else {
		v.screen.Tell(v.stakes(table)...)
	}
	return v.play(ctx, table.GetMatchId())
}

func (v *visit) awaitPlayers(ctx context.Context, table *lobbyv1.Table) (*lobbyv1.Table, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	updates := make(chan screen.Update)
	go forward(ctx, client.Follow(ctx, v.Client, v.Tables.WatchTable, &lobbyv1.WatchTableRequest{TableId: table.GetId()}), updates)
	v.parting = []string{"Your seat is kept while the table is open.", v.wayBack(table.GetId())}
	link := v.PublicURL(ctx) + "/table/" + printable.Line(table.GetId())
	wait := screen.Wait{
		Updates: updates,
		Draw:    func(room screen.Room) screen.Page { return v.tablePage(table, link, room) },
		Hold:    v.holdForMatch("bot", "bots", "challenge", "leave"),
	}
	for table.GetMatchId() == "" {
		if table.GetState() == lobbyv1.TableState_TABLE_STATE_CLOSED {
			v.parting = nil
			return nil, slipf("the table has closed: %s", closeReasons[table.GetCloseReason()])
		}
		if !v.sitsAt(table) {
			v.parting = nil
			return nil, slipf("you no longer have a seat at that table%s", v.removalFrom(table))
		}
		line, update, err := v.screen.Await(ctx, wait)
		if err != nil {
			return nil, err
		}
		if update, ok := update.(*lobbyv1.WatchTableResponse); ok {
			table = update.GetTable()
		} else if err := v.forgive(ctx, v.tableCommand(ctx, table, line)); err != nil {
			return nil, err
		}
	}
	return table, nil
}

// holdForMatch keeps a script's lines for the match that it waits for, except for quit and these commands.
func (v *visit) holdForMatch(commands ...string) func(line string) bool {
	return func(line string) bool {
		word, _ := splitCommand(line)
		return !v.screen.Interactive() && line != "" && !isQuit(word) && !slices.Contains(commands, word)
	}
}

func (v *visit) tableCommand(ctx context.Context, table *lobbyv1.Table, line string) (err error) {
	switch word, name := splitCommand(line); {
	case word == "":
	case isQuit(word):
		return errQuit
	case word == "leave":
		if _, err = v.Tables.LeaveTable(ctx, &lobbyv1.LeaveTableRequest{TableId: table.GetId()}); err == nil {
			v.parting = []string{"You left the table."}
			return errQuit
		}
	case (word == "bot" || word == "bots") && name != "":
		_, err = v.Tables.FillTable(ctx, &lobbyv1.FillTableRequest{TableId: table.GetId(), Bots: []string{name}})
	case word == "challenge" && name != "":
		_, err = v.Tables.FillTable(ctx, &lobbyv1.FillTableRequest{TableId: table.GetId(), Opponents: []string{name}})
	default:
		return slipf("the game has not begun; type bot NAME, challenge NAME, leave or quit")
	}
	return err
}

func (v *visit) tablePage(table *lobbyv1.Table, link string, room screen.Room) screen.Page {
	lines := []string{picture.Strong("Waiting for players") + picture.Faint(" · ") + describeTable(table), ""}
	for _, seat := range table.GetSeats() {
		lines = append(lines, "  "+describeSeat(seat, table.GetHoldsDeclinedSeats()))
	}
	lines = append(lines, "", "Friends join in a browser, or in a terminal:", "", "  "+picture.Lit(link), "  otys play "+link, "")
	if remote.IsLoopback(link) {
		lines = append(lines, "That link works on this machine only. 'otys serve --lan' lets others in.")
	}
	lines = append(lines, screen.Wrap(room.Width, v.stakes(table)...)...)
	lines = append(lines, picture.Faint("Type: bot easy, bot medium, bot hard, challenge NAME, leave, or quit."))
	var completions []string
	for _, name := range bot.Names() {
		completions = append(completions, "bot "+name)
	}
	return screen.Page{
		Lines: append(lines, room.Notices...), Prompt: "Waiting > ",
		Completions: append(completions, "challenge ", "leave", "quit"),
	}
}

// stakes says why a game that was meant to be rated counts for less, or not at all.
func (v *visit) stakes(table *lobbyv1.Table) []string {
	explanation := table.GetOutlook().GetExplanation()
	for _, seat := range table.GetOutlook().GetSeats() {
		if seat.GetAccountId() == v.Account.GetId() {
			explanation = seat.GetExplanation()
		}
	}
	if explanation == "" || !table.GetRated() {
		return nil
	}
	return []string{sentence(printable.Line(explanation))}
}

func describeSeat(seat *lobbyv1.TableSeat, holdsDeclined bool) string {
	name := playerName(seat.GetAccount(), seat.GetLabel())
	switch seat.GetState() {
	case lobbyv1.SeatState_SEAT_STATE_TAKEN:
		return name
	case lobbyv1.SeatState_SEAT_STATE_INVITED:
		return picture.Faint("kept for " + name)
	case lobbyv1.SeatState_SEAT_STATE_DECLINED:
		why := ""
		if reason := seat.GetDeclineReason(); reason != lobbyv1.DeclineReason_DECLINE_REASON_UNSPECIFIED {
			why = ": " + remote.EnumWords(reason, "DECLINE_REASON_")
		}
		if holdsDeclined {
			return picture.Faint("for the host to fill (" + name + " declined" + why + ")")
		}
		return picture.Faint("free (" + name + " declined" + why + ")")
	default:
		return picture.Faint("free")
	}
}

func seated(table *lobbyv1.Table) (names []string) {
	for _, seat := range table.GetSeats() {
		if seat.GetState() == lobbyv1.SeatState_SEAT_STATE_TAKEN {
			names = append(names, playerName(seat.GetAccount(), seat.GetLabel()))
		}
	}
	return names
}

func playerName(account *lobbyv1.Account, label string) string {
	switch {
	case label != "":
		return printable.Line(label)
	case account.GetBot():
		return remote.Name(account) + picture.BotMark
	default:
		return remote.Name(account)
	}
}

func describeTable(table *lobbyv1.Table) string {
	options := table.GetOptions()
	parts := []string{fmt.Sprint(table.GetPlayers(), " players"), "unrated"}
	if table.GetRated() && options.GetEditionRating() != rulesv1.EditionRating_EDITION_RATING_UNRATED {
		parts[1] = "rated"
	}
	switch clock := options.GetTimeControl(); {
	case clock.GetBankSeconds() > 0:
		parts = append(parts, fmt.Sprintf("%s + %d s", clockFace(time.Duration(clock.GetBankSeconds())*time.Second), clock.GetIncrementSeconds()))
	case clock.GetTurnSeconds() > 0:
		parts = append(parts, words.Count(int(clock.GetTurnSeconds()/3600), "hour", "hours")+" a turn")
	}
	if edition := options.GetEdition(); playname.Is(edition) {
		parts = append(parts, "a player's edition (never rated)")
	} else if edition != "" && edition != otys.DefaultEditionName {
		parts = append(parts, "edition "+printable.Line(edition))
	}
	if slices.ContainsFunc(options.GetSponsorSides(), func(side rulesv1.SponsorSide) bool { return side > rulesv1.SponsorSide_SPONSOR_SIDE_STANDARD }) {
		parts = append(parts, "advanced sponsors")
	}
	if options.GetDesignerVariant() {
		parts = append(parts, "variant")
	}
	if table.GetPrivate() {
		parts = append(parts, "private")
	}
	return strings.Join(parts, ", ")
}
