package leagues

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/league"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	seasonsPause = 2 * time.Second
	seasonsBatch = 100
)

func (s *Service) turnAllSeasons(ctx context.Context) error {
	due, err := store.DueLeagues(ctx, s.DB, s.Env.Now(), seasonsBatch)
	for _, id := range due {
		failure := s.change(ctx, id, func(tx *sqldb.Tx, l *league.League) ([]*lobbyv1.Alert, error) { return s.turnSeason(ctx, tx, l) })
		if failure != nil {
			err = errors.Join(err, fmt.Errorf("run league %s: %w", id, failure))
		}
	}
	return err
}

// turnSeason ends or starts a season, if that is due. All of it is one transaction, so a crash or a second replica
// cannot leave half a season, or make two.
func (s *Service) turnSeason(ctx context.Context, tx *sqldb.Tx, l *league.League) ([]*lobbyv1.Alert, error) {
	divisions, err := store.LatestDivisions(ctx, tx, l)
	switch {
	case err != nil:
		return nil, err
	case l.SeasonIsDue(s.Env.Now()):
		return s.startSeason(ctx, tx, l, l.SeasonOf(divisions))
	case l.InSeason && !slices.ContainsFunc(divisions, func(t *tournament.Tournament) bool { return !t.IsOver() }):
		return s.endSeason(ctx, tx, l, divisions)
	}
	return nil, nil
}

func (s *Service) startSeason(ctx context.Context, tx *sqldb.Tx, l *league.League, latest league.Season) (alerts []*lobbyv1.Alert, err error) {
	// A ban ends a membership by itself, but may not have got that far, or may have raced with the joining.
	members, err := store.Accounts(ctx, tx, l.MemberIDs)
	if err != nil {
		return nil, err
	}
	for id, member := range members {
		if !member.Active() {
			l.Leave(id)
		}
	}
	now := s.Env.Now()
	for i, placings := range l.StartSeason(latest, now) {
		var entrants []account.Account
		for _, placing := range placings {
			entrants = append(entrants, members[placing.AccountID])
			alerts = append(alerts, alertOf(l, i+1, placing.AccountID, &lobbyv1.LeagueNews{Move: placing.Move}))
		}
		settings, err := tournament.CompleteSettings(league.DivisionSettings(l.Settings, l.Season, i+1, now), now)
		if err != nil {
			return nil, err
		}
		tournamentID, err := s.tournaments.Launch(ctx, tx, l.OrganiserID, l.ID, settings, entrants)
		if err != nil {
			return nil, err
		}
		if err := store.InsertDivision(ctx, tx, l, i+1, tournamentID); err != nil {
			return nil, err
		}
	}
	return alerts, nil
}

func (s *Service) endSeason(ctx context.Context, tx *sqldb.Tx, l *league.League, divisions []*tournament.Tournament) (alerts []*lobbyv1.Alert, err error) {
	// The trophies' own loop may come later, and the history must not show a season without its winners.
	for _, t := range divisions {
		if err := store.ReplaceTrophies(ctx, tx, t); err != nil {
			return nil, err
		}
	}
	ended := l.SeasonOf(divisions)
	lapsedIDs := l.EndSeason(ended, s.Env.Now())
	for i, division := range ended {
		for index, standing := range division.Standings {
			news := &lobbyv1.LeagueNews{Rank: int32(standing.Rank), Lapsed: slices.Contains(lapsedIDs, standing.AccountID)}
			if l.IsMember(standing.AccountID) {
				news.Move = division.MoveOf(index)
			}
			if !division.CalledOff {
				alerts = append(alerts, alertOf(l, i+1, standing.AccountID, news))
			}
		}
	}
	return alerts, store.InsertEndedSeason(ctx, tx, l, s.Env.Now())
}

func alertOf(l *league.League, division int, accountID string, news *lobbyv1.LeagueNews) *lobbyv1.Alert {
	news.Division = &lobbyv1.LeagueDivisionName{LeagueId: l.ID, Season: int32(l.Season), Division: int32(division)}
	return &lobbyv1.Alert{
		Kind: lobbyv1.AlertKind_ALERT_KIND_LEAGUE, AccountIds: []string{accountID}, League: news, Text: l.Settings.GetName(), Url: "/league/" + l.ID,
	}
}
