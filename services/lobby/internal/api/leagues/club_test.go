package leagues_test

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

type details = lobbyv1.LeagueDetails

const (
	day     = 24 * time.Hour
	running = lobbyv1.LeagueState_LEAGUE_STATE_RUNNING
	// patience is far more than anything takes on a busy machine.
	patience = 90 * time.Second
)

// club is a league under test. Each player is known by a letter, and beats those later in the alphabet.
type club struct {
	servertest.Clients
	t         *testing.T
	id, code  string
	organiser context.Context
	players   map[rune]servertest.Player
	letters   map[string]rune
}

func newClub(operator context.Context, t *testing.T, clients servertest.Clients, request *lobbyv1.CreateLeagueRequest) *club {
	t.Helper()
	organiser := clients.Guest("")
	c := &club{Clients: clients, t: t, organiser: organiser.Ctx, players: map[rune]servertest.Player{}, letters: map[string]rune{}}
	c.must(c.Admin.SetOrganiser(operator, &lobbyv1.SetOrganiserRequest{Account: organiser.ID, Organiser: true}))
	created, err := c.Leagues.CreateLeague(c.organiser, request)
	c.must(created, err)
	c.id, c.code = created.GetDetails().GetLeague().GetId(), created.GetDetails().GetLeague().GetInvitationCode()
	return c
}

func (c *club) must(_ any, err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *club) want(what string, got, want any) {
	c.t.Helper()
	if got != want {
		c.t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func (c *club) player(letter rune) servertest.Player {
	if _, known := c.players[letter]; !known {
		c.players[letter] = c.Guest("")
		c.letters[c.players[letter].ID] = letter
	}
	return c.players[letter]
}

func (c *club) tryJoin(letter rune, code string) error {
	_, err := c.Leagues.JoinLeague(c.player(letter).Ctx, &lobbyv1.JoinLeagueRequest{LeagueId: c.id, InvitationCode: code})
	return err
}

func (c *club) join(letters string) {
	c.t.Helper()
	for _, letter := range letters {
		c.must(nil, c.tryJoin(letter, c.code))
	}
}

func (c *club) leave(letter rune) {
	c.t.Helper()
	c.must(c.Leagues.LeaveLeague(c.player(letter).Ctx, &lobbyv1.LeaveLeagueRequest{LeagueId: c.id}))
}

func (c *club) get() *details {
	c.t.Helper()
	reply, err := c.Leagues.GetLeague(c.t.Context(), &lobbyv1.GetLeagueRequest{LeagueId: c.id})
	c.must(reply, err)
	return reply.GetDetails()
}

// await follows the league until a condition holds.
func (c *club) await(what string, holds func(*details) bool) *details {
	c.t.Helper()
	ctx, cancel := context.WithTimeout(c.t.Context(), patience)
	defer cancel()
	stream, err := c.Leagues.WatchLeague(ctx, &lobbyv1.WatchLeagueRequest{LeagueId: c.id})
	c.must(stream, err)
	for {
		update, err := stream.Recv()
		if err != nil {
			c.t.Fatalf("wait until %s: %v; the league is %v", what, err, c.get())
		}
		if holds(update.GetDetails()) {
			return update.GetDetails()
		}
	}
}

func (c *club) awaitEnd() *details {
	c.t.Helper()
	return c.await("the season ends", func(d *details) bool { return d.GetLeague().GetState() != running })
}

// tablesOf waits until all the matches of a division exist.
func (c *club) tablesOf(division *lobbyv1.LeagueDivision) (tables []*lobbyv1.TournamentTable) {
	c.t.Helper()
	servertest.Eventually(c.t, "the division's matches exist", func() bool {
		reply, err := c.Tournaments.GetTournament(c.t.Context(), &lobbyv1.GetTournamentRequest{TournamentId: division.GetTournament().GetId()})
		c.must(reply, err)
		tables = nil
		for _, round := range reply.GetDetails().GetRounds() {
			tables = append(tables, round.GetTables()...)
		}
		return len(tables) > 0 && !slices.ContainsFunc(tables, func(table *lobbyv1.TournamentTable) bool { return table.GetMatchId() == "" })
	})
	return tables
}

func (c *club) allTables() (tables []*lobbyv1.TournamentTable) {
	c.t.Helper()
	for _, division := range c.get().GetDivisions() {
		tables = append(tables, c.tablesOf(division)...)
	}
	return tables
}

// play has the players resign so that they are placed by their letters. Those who are gone have resigned already.
func (c *club) play(tables []*lobbyv1.TournamentTable, gone string) {
	c.t.Helper()
	for _, table := range tables {
		var seated []rune
		for _, seat := range table.GetSeats() {
			if letter := c.letters[seat.GetAccountId()]; !strings.ContainsRune(gone, letter) {
				seated = append(seated, letter)
			}
		}
		slices.Sort(seated)
		for _, loser := range slices.Backward(seated[1:]) {
			c.must(c.Matches.Resign(c.players[loser].Ctx, &rulesv1.ResignRequest{MatchId: table.GetMatchId()}))
		}
	}
}

// ranking writes each division as a word, the best first.
func (c *club) ranking(d *details) string {
	var words []string
	for _, division := range d.GetDivisions() {
		var word []rune
		for _, standing := range division.GetStandings() {
			word = append(word, c.letters[standing.GetAccount().GetId()])
		}
		words = append(words, string(word))
	}
	return strings.Join(words, " ")
}

// nextSeason does the same for the season to come, with + after one who goes up, - down, and * after a newcomer.
func (c *club) nextSeason() string {
	c.t.Helper()
	marks := map[lobbyv1.LeagueMove]string{lobbyv1.LeagueMove_LEAGUE_MOVE_UP: "+", lobbyv1.LeagueMove_LEAGUE_MOVE_DOWN: "-", lobbyv1.LeagueMove_LEAGUE_MOVE_NEW: "*"}
	var words []string
	for _, member := range c.get().GetMembers() {
		if int(member.GetDivision()) > len(words) {
			words = append(words, "")
		}
		words[len(words)-1] += string(c.letters[member.GetAccount().GetId()]) + marks[member.GetMove()]
	}
	return strings.Join(words, " ")
}

// awaitHistory waits until the winners are these: a word for each season, the latest first. A banned one is a capital.
func (c *club) awaitHistory(want string) {
	c.t.Helper()
	var got string
	if !servertest.Await(func() bool {
		var words []string
		for request := (&lobbyv1.ListLeagueSeasonsRequest{LeagueId: c.id, PageSize: 2}); len(words) == 0 || request.GetPageToken() != ""; {
			reply, err := c.Leagues.ListLeagueSeasons(c.t.Context(), request)
			c.must(reply, err)
			for _, season := range reply.GetSeasons() {
				words = append(words, c.winners(season))
			}
			request.PageToken = reply.GetNextPageToken()
		}
		got = strings.Join(words, " ")
		return got == want
	}) {
		c.t.Fatalf("the winners are %q, want %q", got, want)
	}
}

func (c *club) winners(season *lobbyv1.LeagueSeason) (word string) {
	for _, division := range season.GetDivisions() {
		var letters string
		for _, winner := range division.GetWinners() {
			letter := string(c.letters[winner.GetId()])
			if winner.GetBanned() {
				letter = strings.ToUpper(letter)
			}
			letters += letter
		}
		word += cmp.Or(letters, "?")
	}
	return word
}

// awaitNews waits until a player's inbox tells of a season's start or end.
func (c *club) awaitNews(letter rune, season int32, ended bool) (news *lobbyv1.LeagueNews) {
	c.t.Helper()
	servertest.Eventually(c.t, "the player is told", func() bool {
		reply, err := c.Notify.ListNotices(c.players[letter].Ctx, &notifyv1.ListNoticesRequest{})
		c.must(reply, err)
		return slices.ContainsFunc(reply.GetNotices(), func(notice *notifyv1.Notice) bool {
			news = notice.GetLeague()
			return notice.GetUrl() == "/league/"+c.id && news.GetDivision().GetSeason() == season && news.GetRank() > 0 == ended
		})
	})
	return news
}

func (c *club) trophies(letter rune) *lobbyv1.ListTrophiesResponse {
	c.t.Helper()
	reply, err := c.Trophies.ListTrophies(c.t.Context(), &lobbyv1.ListTrophiesRequest{AccountId: c.players[letter].ID})
	c.must(reply, err)
	return reply
}
