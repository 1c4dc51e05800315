package evidence

import (
	"context"
	"maps"
	"slices"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/scoring/internal/domain/fairplay"
	"github.com/otys-online/otys/services/scoring/internal/domain/rating"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

const (
	topPlayers = 10
	// searchedResults bounds the search for a person's latest games.
	searchedResults = 100
	// The queue keeps room for one player's games when the lists have filled their part. What does not fit is queued
	// when it is asked for again.
	queueSize, urgentQueueSize = 1000, 2000
)

// inquiry makes comparisons on one board. It reads each person's games once.
type inquiry struct {
	*Evidence
	board    store.Board
	dossiers map[string]dossier
	unjudged map[int64]bool
}

func (e *Evidence) newInquiry(players int) inquiry {
	return inquiry{Evidence: e, board: store.Board{Season: store.AllTime, Players: players}, dossiers: map[string]dossier{}, unjudged: map[int64]bool{}}
}

// Compare compares a person with their peers. With 0 players, it takes the count that they have played most of late.
func (e *Evidence) Compare(ctx context.Context, accountID string, players int) (*scoringv1.TurnComparison, error) {
	if players == 0 {
		byCount, err := e.latestGames(ctx, accountID)
		if err != nil {
			return nil, err
		}
		players = otys.MinPlayers
		for count := players; count <= otys.MaxPlayers; count++ {
			if len(byCount[count]) > len(byCount[players]) {
				players = count
			}
		}
	}
	standings, err := store.LiveStandings(ctx, e.db, store.AllTime, []string{accountID})
	if err != nil {
		return nil, err
	}
	standing, rated := store.FindStanding(standings, accountID, players)
	if !rated {
		standing = store.Standing{AccountID: accountID, Skill: rating.Newcomer(), Status: store.Provisional}
	}
	in := e.newInquiry(players)
	comparison, err := in.compare(ctx, standing)
	if err != nil {
		return nil, err
	}
	comparison.Games = in.dossiers[accountID].games()
	return comparison, in.queue(ctx, true, urgentQueueSize)
}

// CompareTop compares each of a board's best people.
func (e *Evidence) CompareTop(ctx context.Context, players int) ([]*scoringv1.TurnComparison, error) {
	in := e.newInquiry(players)
	top, err := in.board.Below(ctx, e.db, store.Top, []store.Status{store.Ranked}, topPlayers)
	if err != nil {
		return nil, err
	}
	comparisons := make([]*scoringv1.TurnComparison, len(top))
	for i, standing := range top {
		if comparisons[i], err = in.compare(ctx, standing); err != nil {
			return nil, err
		}
		comparisons[i].Peers = nil
	}
	return comparisons, in.queue(ctx, false, queueSize)
}

func (in inquiry) compare(ctx context.Context, standing store.Standing) (*scoringv1.TurnComparison, error) {
	players := []fairplay.Player{{AccountID: standing.AccountID, Rating: standing.Skill.Points()}}
	own, err := in.dossierOf(ctx, standing.AccountID)
	if err != nil {
		return nil, err
	}
	if len(own.results) >= fairplay.LeastGames {
		peers, err := in.peersOf(ctx, players[0], standing.Position())
		if err != nil {
			return nil, err
		}
		players = append(players, peers...)
	}
	needed, unjudged := map[int64]bool{}, map[int64]bool{}
	for i, player := range players {
		d, err := in.dossierOf(ctx, player.AccountID)
		if err != nil {
			return nil, err
		}
		players[i].Tally = d.total()
		for _, result := range d.results {
			needed[result.GetNumber()] = true
			if _, judged := d.tallies[result.GetNumber()]; !judged {
				unjudged[result.GetNumber()] = true
			}
		}
	}
	maps.Copy(in.unjudged, unjudged)

	c := fairplay.Describe(players[0], scoringv1.Finding_FINDING_MEASURING)
	if len(unjudged) == 0 {
		c = fairplay.Compare(players[0], players[1:])
	}
	c.Players, c.Provisional = int32(in.board.Players), standing.Status == store.Provisional
	c.GamesNeeded, c.GamesJudged = int32(len(needed)), int32(len(needed)-len(unjudged))
	return c, nil
}

func (in inquiry) peersOf(ctx context.Context, player fairplay.Player, at store.Position) ([]fairplay.Player, error) {
	around, err := in.board.Around(ctx, in.db, at, fairplay.LeastGames, fairplay.MostPeers)
	others := make([]fairplay.Player, len(around))
	for i, standing := range around {
		others[i] = fairplay.Player{AccountID: standing.AccountID, Rating: standing.Skill.Points()}
	}
	return fairplay.Nearest(player, others), err
}

func (in inquiry) dossierOf(ctx context.Context, accountID string) (dossier, error) {
	if d, known := in.dossiers[accountID]; known {
		return d, nil
	}
	byCount, err := in.latestGames(ctx, accountID)
	if err != nil {
		return dossier{}, err
	}
	in.dossiers[accountID], err = in.open(ctx, accountID, fairplay.MostTelling(byCount[in.board.Players]))
	return in.dossiers[accountID], err
}

// latestGames returns the games in which a person's turns are evidence, by player count.
func (e *Evidence) latestGames(ctx context.Context, accountID string) (map[int][]*rulesv1.MatchResult, error) {
	results, err := store.LatestResultsOf(ctx, e.db, accountID, searchedResults)
	byCount := map[int][]*rulesv1.MatchResult{}
	for _, result := range results {
		if players := len(result.GetInfo().GetPlayers()); fairplay.SeatToJudge(result, accountID) != 0 {
			byCount[players] = append(byCount[players], result)
		}
	}
	return byCount, err
}

func (in inquiry) queue(ctx context.Context, urgent bool, size int) error {
	if len(in.unjudged) == 0 {
		return nil
	}
	defer in.judging.Wake(ctx)
	return in.db.TxReadCommitted(ctx, func(tx *sqldb.Tx) error {
		return store.QueueForJudging(ctx, tx, slices.Sorted(maps.Keys(in.unjudged)), urgent, size)
	})
}
