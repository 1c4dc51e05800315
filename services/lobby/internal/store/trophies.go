package store

import (
	"context"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
)

// TournamentsOwingTrophies lists finished tournaments that have changed since their trophies were stored. The state
// is written out, since only then does the query fit its index.
func TournamentsOwingTrophies(ctx context.Context, q sqldb.Querier, limit int) ([]string, error) {
	found, err := sqldb.Collect(ctx, q, sqldb.Value[string], "SELECT id FROM tournaments WHERE state = 4 AND trophies_version <> version LIMIT $1", limit)
	return found, during(err, "list the tournaments that owe trophies")
}

// ReplaceTrophies stores a tournament's podium, unless the tournament has changed since it was read.
func ReplaceTrophies(ctx context.Context, tx *sqldb.Tx, t *tournament.Tournament) error {
	current, err := tx.Exec(ctx, "UPDATE tournaments SET trophies_version = version WHERE id = $1 AND version = $2", t.ID, t.Version)
	if err != nil || current == 0 {
		return during(err, "note the trophies of tournament %s", t.ID)
	}
	var rows [][]any
	for _, standing := range t.Podium() {
		rows = append(rows, []any{t.ID, standing.AccountID, standing.Rank, len(t.Entrants)})
	}
	if _, err = tx.Exec(ctx, "DELETE FROM trophies WHERE tournament_id = $1", t.ID); err == nil {
		err = tx.Insert(ctx, "trophies (tournament_id, account_id, rank, entrants)", rows, "")
	}
	return during(err, "store the trophies of tournament %s", t.ID)
}

// Trophies fetches a page and one more of an account's trophies, the newest tournament first.
func Trophies(ctx context.Context, q sqldb.Querier, accountID string, page paging.Page) ([]*lobbyv1.Trophy, error) {
	found, err := sqldb.Collect(ctx, q, scanTrophy, `
		SELECT w.rank, w.entrants, t.id, t.created_at, COALESCE(l.settings, t.settings),
			COALESCE(d.league_id, ''), COALESCE(d.season, 0), COALESCE(d.division, 0)
		FROM trophies w JOIN tournaments t ON t.id = w.tournament_id
		LEFT JOIN league_divisions d ON d.tournament_id = t.id
		LEFT JOIN leagues l ON l.id = d.league_id
		WHERE w.account_id = $1 AND (t.created_at, t.id) < ($2, $3) ORDER BY t.created_at DESC, t.id DESC LIMIT $4`,
		accountID, page.After.Order, page.After.ID, page.Size+1)
	return found, during(err, "list the trophies of account %s", accountID)
}

func scanTrophy(row sqldb.Row) (*lobbyv1.Trophy, error) {
	trophy, division := &lobbyv1.Trophy{}, &lobbyv1.LeagueDivisionName{}
	var created int64
	var stored []byte
	if err := row.Scan(&trophy.Rank, &trophy.Entrants, &trophy.TournamentId, &created, &stored, &division.LeagueId, &division.Season, &division.Division); err != nil {
		return nil, err
	}
	var settings interface {
		proto.Message
		GetName() string
	} = &lobbyv1.TournamentSettings{}
	if division.GetLeagueId() != "" {
		trophy.Division, settings = division, &lobbyv1.LeagueSettings{}
	}
	err := proto.Unmarshal(stored, settings)
	trophy.Name, trophy.Time = settings.GetName(), timestamppb.New(time.UnixMilli(created))
	return trophy, err
}
