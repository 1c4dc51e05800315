package tournaments_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/types/known/fieldmaskpb"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

const mixed = lobbyv1.TournamentField_TOURNAMENT_FIELD_MIXED

func running(d *details) []*lobbyv1.TournamentTable {
	return slices.DeleteFunc(allTables(d), func(table *lobbyv1.TournamentTable) bool { return table.GetMatchId() == "" || table.GetFinished() })
}

// playAll finishes one game at a time, as they come, and returns the final state.
func (c *cup) playAll(each func(*details)) *details {
	c.t.Helper()
	played := map[string]bool{}
	unplayed := func(table *lobbyv1.TournamentTable) bool { return !played[table.GetMatchId()] }
	for {
		d := c.await("a game starts", func(d *details) bool { return isFinished(d) || slices.ContainsFunc(running(d), unplayed) })
		if each(d); isFinished(d) {
			return d
		}
		table := running(d)[slices.IndexFunc(running(d), unplayed)]
		c.playTable(table)
		played[table.GetMatchId()] = true
	}
}

func (c *cup) update(changed *settings, names ...string) (*details, error) {
	reply, err := c.Tournaments.UpdateTournament(c.organiser, &lobbyv1.UpdateTournamentRequest{
		TournamentId: c.id, Settings: changed, UpdateMask: &fieldmaskpb.FieldMask{Paths: names},
	})
	return reply.GetDetails(), err
}

func (c *cup) mine(player servertest.Player) *lobbyv1.WatchMyTournamentsResponse {
	c.t.Helper()
	stream, err := c.Tournaments.WatchMyTournaments(player.Ctx, &lobbyv1.WatchMyTournamentsRequest{})
	c.must(stream, err)
	mine, err := stream.Recv()
	c.must(mine, err)
	return mine
}

func ranking(d *details) string {
	var entries []string
	for _, s := range d.GetStandings() {
		entries = append(entries, fmt.Sprint(s.GetRank(), " ", s.GetAccount().GetName(), " ", s.GetScore()))
	}
	return strings.Join(entries, ", ")
}

func TestAllAtOnceWithSeriesAndAKnockoutOutlastsARestart(t *testing.T) {
	t.Parallel()
	server := servertest.Start(t)
	c := newCup(server.Operator(), t, server.Clients, &settings{Format: roundRobin, TableSize: 2, AllAtOnce: true, GamesAtOnce: 2, GamesPerPairing: 2, KnockoutSize: 3})
	players := c.enter("a", "b", "c", "d")
	if started := c.start(); len(allTables(started)) != 12 || len(running(started)) != 4 {
		t.Fatalf("it starts with %v", started)
	}
	server.Restart()
	server.AwaitReady()
	if mine := c.mine(players[0]); len(mine.GetGames()) != 2 {
		t.Errorf("an entrant is told %v", mine)
	}
	final := c.playAll(func(d *details) {
		games := map[string]int{}
		for _, table := range running(d) {
			for _, seat := range table.GetSeats() {
				if games[seat.GetAccountId()]++; games[seat.GetAccountId()] > 2 {
					t.Fatalf("somebody has three games: %v", d)
				}
			}
		}
	})
	if got := ranking(final); got != "1 a 6, 2 b 4, 3 c 2, 4 d 0" {
		t.Errorf("the standings are %s", got)
	}
	bracket := final.GetBracket()
	if champion := bracket[1].GetPairings()[0].GetSeats()[0]; !bracket[0].GetPairings()[0].GetBye() || champion.GetAccountId() != players[0].ID || champion.GetScore() != 2 {
		t.Errorf("the bracket is %v", bracket)
	}
	deals, series := map[string]bool{}, allTables(final)[:2]
	for _, table := range series {
		reply, err := c.Matches.GetMatch(t.Context(), &rulesv1.GetMatchRequest{MatchId: table.GetMatchId()})
		c.must(reply, err)
		deals[reply.GetView().GetInfo().GetDealHash()] = true
	}
	if len(deals) != 2 || c.seated(series[0], 0).ID != c.seated(series[1], 1).ID {
		t.Errorf("a pairing's games are %v, with the deals %v", series, deals)
	}
	if rows := c.sheet(); rows[1][10] != "2" || rows[4][len(rows[4])-1] != "6" {
		t.Errorf("the sheet is %q", rows)
	}
}

func TestTheEndDateStopsTheGamesThatAreLeft(t *testing.T) {
	t.Parallel()
	server := servertest.Start(t)
	in := func(wait time.Duration) *timestamppb.Timestamp { return timestamppb.New(server.Clock.Now().Add(wait)) }
	c := newCup(server.Operator(), t, server.Clients, &settings{
		TableSize: 2, AllAtOnce: true, Rated: true, EndTime: in(time.Minute), Options: &rulesv1.MatchOptions{TimeControl: &rulesv1.TimeControl{TurnSeconds: 86_400}},
	})
	c.enter("a", "b", "c")
	tables := running(c.start())
	for seat := range 2 {
		c.playTurn(c.seated(tables[0], seat), tables[0].GetMatchId())
	}
	c.playTurn(c.seated(tables[1], 0), tables[1].GetMatchId())
	c.must(c.update(&settings{EndTime: in(2 * time.Minute)}))
	if server.Clock.Advance(time.Minute); len(running(c.get())) != 3 {
		t.Fatalf("at the earlier end date it is %v", c.get())
	}
	server.Clock.Advance(time.Minute)
	var got []string
	for _, table := range allTables(c.await("it ends", isFinished)) {
		if got = append(got, outcome(table)); !table.GetSettled() || c.ending(table.GetMatchId()) != rulesv1.Ending_ENDING_ABORTED {
			t.Errorf("a table is %v", table)
		}
	}
	// A first turn can gain prestige, so the game that both began can have any result.
	if !slices.Contains([]string{"0.5, 0.5", "1, 0", "0, 1"}, got[0]) || got[1] != "1, no-show" || got[2] != "0, 0" {
		t.Errorf("the games scored %q", got)
	}
}

// newBot makes a bot that has stated its terms.
func (c *cup) newBot(author servertest.Player, name string, terms *lobbyv1.BotTerms) servertest.Player {
	c.t.Helper()
	created, err := c.Bots.CreateBot(author.Ctx, &lobbyv1.CreateBotRequest{Name: name})
	c.must(created, err)
	bot := servertest.Player{ID: created.GetAccount().GetId(), Name: name, Ctx: servertest.WithToken(c.t.Context(), created.GetBotToken())}
	c.must(c.Bots.SetBotTerms(bot.Ctx, &lobbyv1.SetBotTermsRequest{Terms: terms}))
	c.players[bot.ID] = bot
	return bot
}

func TestEntriesHeedTermsAuthorsAndCheckIn(t *testing.T) {
	t.Parallel()
	server := servertest.Start(t)
	c := newCup(server.Operator(), t, server.Clients, &settings{
		TableSize: 2, Rounds: 1, Field: mixed, StartTime: timestamppb.New(server.Clock.Now().Add(2 * time.Minute)), CheckInSeconds: 60, NoShowLimit: 1,
	})
	author := c.guest("=author")
	for reason, terms := range map[string]*lobbyv1.BotTerms{
		"BOT_DECLINES_PLAYERS": {Players: []int32{3, 4}}, "BOT_DECLINES_UNRATED": {RatedOnly: true}, "BOT_DECLINES_CLOCK": {LeastBankSeconds: 601},
	} {
		bot := c.newBot(author, reason, terms)
		servertest.WantRefusal(t, c.join(bot.Ctx, ""), codes.FailedPrecondition, reason)
		_, err := c.Tournaments.AddEntrant(c.organiser, &lobbyv1.AddEntrantRequest{TournamentId: c.id, Account: bot.ID})
		servertest.WantRefusal(t, err, codes.FailedPrecondition, reason)
	}
	casual := c.newBot(author, "casual", &lobbyv1.BotTerms{UnratedOnly: true})
	c.must(nil, c.join(casual.Ctx, ""))
	_, err := c.update(&settings{Rated: true})
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "BOT_DECLINES_RATED")
	c.must(c.update(&settings{OnePerAuthor: true}))
	servertest.WantRefusal(t, c.join(author.Ctx, ""), codes.FailedPrecondition, "AUTHOR_HAS_ENTRY")

	there := c.enter("there", "away")[0]
	checkIn := func() error {
		_, err := c.Tournaments.CheckIn(there.Ctx, &lobbyv1.CheckInRequest{TournamentId: c.id})
		return err
	}
	servertest.WantRefusal(t, checkIn(), codes.FailedPrecondition, "CHECK_IN_CLOSED")
	awaitMine := c.watchMine(there)
	server.Clock.Advance(time.Minute)
	if mine := awaitMine(0, 0); len(mine.GetCheckIns()) != 1 {
		t.Errorf("an entrant is told %v", mine)
	}
	c.must(nil, checkIn())
	_, err = c.Tournaments.StartTournament(c.organiser, &lobbyv1.StartTournamentRequest{TournamentId: c.id})
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "TOO_FEW_CHECKED_IN")

	// The bot connects, which checks it in, but now with terms that are against the game.
	server.Clock.Advance(time.Minute - time.Second)
	turns, err := c.Matches.WatchTurns(casual.Ctx, &rulesv1.WatchTurnsRequest{Capacity: 1})
	c.must(turns, err)
	c.must(turns.Header())
	c.must(c.Bots.SetBotTerms(casual.Ctx, &lobbyv1.SetBotTermsRequest{Terms: &lobbyv1.BotTerms{RatedOnly: true}}))
	server.Clock.Advance(time.Second)
	final := c.await("it ends", isFinished)
	if bot := final.GetStandings()[1]; ranking(final) != "1 there 1, 2 casual 0" || !bot.GetWithdrawn() || bot.GetInterval().GetHigh() < 0.5 {
		t.Errorf("it ends with %v", final)
	}
	if row := c.sheet()[2]; !slices.Equal(row[len(row)-2:], []string{"'=author", "1"}) {
		t.Errorf("the bot's row is %q", row)
	}
	c.must(nil, checkIn())
}

func TestEditingAnnouncingAndTheCalendar(t *testing.T) {
	t.Parallel()
	server := servertest.Start(t)
	c := newCup(server.Operator(), t, server.Clients, &settings{TableSize: 2})
	entrant := c.enter("a")[0]
	calendar := func() (string, error) {
		file, err := c.Tournaments.ExportCalendar(t.Context(), &lobbyv1.ExportCalendarRequest{TournamentId: c.id, SiteUrl: "https://otys.example"})
		return strings.ReplaceAll(file.GetIcs(), "\r\n ", ""), err
	}
	_, err := calendar()
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "NO_DATE_YET")
	_, err = c.update(nil, "colour")
	servertest.WantRefusal(t, err, codes.InvalidArgument, "UNKNOWN_VALUE")
	_, err = c.update(&settings{Options: &rulesv1.MatchOptions{Edition: "lost"}})
	servertest.WantRefusal(t, err, codes.InvalidArgument, "EDITION_NOT_FOUND")

	start := server.Clock.Now().Add(time.Hour)
	edited, err := c.update(&settings{
		Name: "Tea, cake; and a\\b", Description: "One\r\nEND:VEVENT", Format: roundRobin, Rated: true, InvitationOnly: true, StartTime: timestamppb.New(start),
	})
	c.must(edited, err)
	if now := edited.GetTournament(); now.GetInvitationCode() == "" || now.GetSettings().GetMaxEntrants() != 32 || !now.GetNextRoundTime().AsTime().Equal(start) {
		t.Errorf("the tournament is %v", now)
	}
	if len(c.mine(entrant).GetInvitations()) != 1 {
		t.Error("it has become rated, and the entrant is not asked again")
	}
	file, err := calendar()
	c.must(file, err)
	for _, line := range []string{
		`SUMMARY:Tea\, cake\; and a\\b`, `DESCRIPTION:One\nEND:VEVENT`, "DTSTART:" + start.UTC().Format("20060102T150405Z"), "URL:https://otys.example/tournament/" + c.id,
	} {
		if !strings.Contains(file, "\r\n"+line+"\r\n") {
			t.Errorf("%s is not in\n%s", line, file)
		}
	}
	if edited, err = c.update(nil, "start_time"); err != nil || edited.GetTournament().GetNextRoundTime() != nil {
		t.Errorf("without a start time it is %v, %v", edited, err)
	}

	announce := func(text string) error {
		_, err := c.Tournaments.PostAnnouncement(c.organiser, &lobbyv1.PostAnnouncementRequest{TournamentId: c.id, Text: text, RequestId: text})
		return err
	}
	servertest.WantRefusal(t, announce(" "), codes.InvalidArgument, "BAD_PARAGRAPHS")
	for _, text := range []string{"first", "second", "second"} {
		c.must(nil, announce(text))
	}
	if news := c.get().GetAnnouncements(); len(news) != 2 || news[0].GetText() != "second" {
		t.Errorf("the announcements are %v", news)
	}
	export, err := c.Accounts.ExportAccount(c.organiser, &lobbyv1.ExportAccountRequest{})
	if c.must(export, err); !strings.Contains(export.GetData(), `"text":"second"`) {
		t.Errorf("the organiser's export is %s", export.GetData())
	}
	c.must(c.Accounts.DeleteAccount(c.organiser, &lobbyv1.DeleteAccountRequest{}))
	c.await("the organiser's words are gone", func(d *details) bool { return len(d.GetAnnouncements()) == 0 })
}
