package browser

import (
	"context"
	"crypto/rand"
	"fmt"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/internal/load"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/client"
)

// matchPoll is the pause between looks at whether a tournament's match has been made.
const matchPoll = 100 * time.Millisecond

type person struct{ id, token string }

func (c *Crowd) as(p person) *client.Client { return c.config.API.WithToken(p.token) }

// again repeats a step of the set-up while the server sheds it, as a newcomer would. A spent quota is not
// waited for, since it lasts for up to an hour.
func again[Reply any](ctx context.Context, c *Crowd, step func() (Reply, error)) (Reply, error) {
	for failures := 0; ; failures++ {
		reply, err := step()
		overQuota := status.Code(err) == codes.ResourceExhausted && client.Reason(err) != "OVERLOADED" && client.Reason(err) != "RATE_LIMITED"
		if !passing(err) || overQuota {
			return reply, err
		}
		c.meter.refusals.Add(1)
		if !sleep(ctx, c.pause(c.config.Page.patience(false).stream, failures)) {
			return reply, context.Cause(ctx)
		}
	}
}

func (c *Crowd) signUp(count int) ([]person, error) {
	people := make([]person, count)
	for i := range people {
		guest, err := again(c.life, c, func() (*lobbyv1.CreateGuestResponse, error) {
			return c.config.API.Accounts.CreateGuest(c.life, &lobbyv1.CreateGuestRequest{})
		})
		if err != nil {
			return nil, fmt.Errorf("make a guest: %w", err)
		}
		people[i] = person{guest.GetAccount().GetId(), guest.GetToken()}
	}
	return people, nil
}

func (c *Crowd) createTable(ctx context.Context, host person, request *lobbyv1.CreateTableRequest) (*lobbyv1.Table, error) {
	request.RequestId = rand.Text()
	created, err := again(ctx, c, func() (*lobbyv1.CreateTableResponse, error) { return c.as(host).Tables.CreateTable(ctx, request) })
	if err != nil {
		return nil, fmt.Errorf("make a table: %w", err)
	}
	return created.GetTable(), nil
}

// startMatch starts a rated match of two people, or an unrated one of a person and a house bot.
func (c *Crowd) startMatch(ctx context.Context, people []person, bot string) (string, error) {
	request := &lobbyv1.CreateTableRequest{Players: 2, Rated: bot == ""}
	if bot != "" {
		request.Bots = []string{bot}
	}
	table, err := c.createTable(ctx, people[0], request)
	if err != nil {
		return "", err
	}
	for _, guest := range people[1:] {
		joined, err := again(ctx, c, func() (*lobbyv1.JoinTableResponse, error) {
			return c.as(guest).Tables.JoinTable(ctx, &lobbyv1.JoinTableRequest{TableId: table.GetId()})
		})
		if err != nil {
			return "", fmt.Errorf("join a table: %w", err)
		}
		table = joined.GetTable()
	}
	return again(ctx, c, func() (string, error) { return load.AwaitMatch(ctx, c.as(people[0]), table) })
}

func (c *Crowd) resign(leaver person, matchID string) error {
	_, err := again(c.life, c, func() (*rulesv1.ResignResponse, error) {
		return c.as(leaver).Matches.Resign(c.life, &rulesv1.ResignRequest{MatchId: matchID})
	})
	if err != nil {
		return fmt.Errorf("resign match %s: %w", matchID, err)
	}
	return nil
}

// OpenTables has new guests, who have no browser, each open a table and wait there.
func (c *Crowd) OpenTables(count int) error {
	return c.arrive(count, func(int) error {
		host, err := c.signUp(1)
		if err == nil {
			_, err = c.createTable(c.life, host[0], &lobbyv1.CreateTableRequest{Players: 2})
		}
		return err
	})
}

// AddTournament starts a Swiss tournament at tables of two, and adds the players of its first round. They stay on
// their result afterwards. The token is an organiser's or the operator's.
func (c *Crowd) AddTournament(entrants int, token string) error {
	organiser := c.config.API.WithToken(token).Tournaments
	created, err := organiser.CreateTournament(c.life, &lobbyv1.CreateTournamentRequest{Settings: &lobbyv1.TournamentSettings{
		Name: "Load test", TableSize: 2,
		Options: &rulesv1.MatchOptions{TimeControl: &rulesv1.TimeControl{BankSeconds: 3600, IncrementSeconds: 10}},
	}})
	if err != nil {
		return fmt.Errorf("make a tournament: %w", err)
	}
	id := created.GetDetails().GetTournament().GetId()
	people := make([]person, entrants)
	if err := c.arrive(entrants, func(i int) error {
		guest, err := c.signUp(1)
		if err != nil {
			return err
		}
		people[i] = guest[0]
		if _, err = again(c.life, c, func() (*lobbyv1.JoinTournamentResponse, error) {
			return c.as(guest[0]).Tournaments.JoinTournament(c.life, &lobbyv1.JoinTournamentRequest{TournamentId: id})
		}); err != nil {
			return fmt.Errorf("enter the tournament: %w", err)
		}
		return nil
	}); err != nil {
		return err
	}
	if _, err := again(c.life, c, func() (*lobbyv1.StartTournamentResponse, error) {
		return organiser.StartTournament(c.life, &lobbyv1.StartTournamentRequest{TournamentId: id})
	}); err != nil {
		return fmt.Errorf("start the tournament: %w", err)
	}
	tables, err := c.awaitFirstRound(id)
	if err != nil {
		return fmt.Errorf("wait for the first round: %w", err)
	}
	byID := map[string]person{}
	for _, entrant := range people {
		byID[entrant.id] = entrant
	}
	return c.arrive(len(tables), func(i int) error {
		var players []person
		for _, seat := range tables[i].GetSeats() {
			players = append(players, byID[seat.GetAccountId()])
		}
		return c.seat(players, tables[i].GetMatchId(), "", false)
	})
}

// awaitFirstRound returns the tables that are no byes, once all their matches have been made.
func (c *Crowd) awaitFirstRound(tournamentID string) (tables []*lobbyv1.TournamentTable, _ error) {
	api := c.config.API
	for sleep(c.life, matchPoll) {
		found, err := again(c.life, c, func() (*lobbyv1.GetTournamentResponse, error) {
			return api.Tournaments.GetTournament(c.life, &lobbyv1.GetTournamentRequest{TournamentId: tournamentID})
		})
		if err != nil {
			return nil, err
		}
		rounds := found.GetDetails().GetRounds()
		if len(rounds) == 0 {
			continue
		}
		tables = nil
		made := true
		for _, table := range rounds[0].GetTables() {
			if len(table.GetSeats()) < 2 {
				continue
			}
			if made = table.GetMatchId() != ""; made {
				_, err = api.Matches.GetMatch(c.life, &rulesv1.GetMatchRequest{MatchId: table.GetMatchId()})
				made = status.Code(err) != codes.NotFound
			}
			if tables = append(tables, table); !made {
				break
			}
		}
		if made {
			return tables, nil
		}
	}
	return nil, context.Cause(c.life)
}
