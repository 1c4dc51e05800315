package tournaments

import (
	"context"
	"reflect"

	"google.golang.org/protobuf/proto"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// UpdateTournament implements TournamentService.
func (s *Service) UpdateTournament(ctx context.Context, request *lobbyv1.UpdateTournamentRequest) (*lobbyv1.UpdateTournamentResponse, error) {
	id, asked, names := request.GetTournamentId(), request.GetSettings(), request.GetUpdateMask().GetPaths()
	if err := s.requireOwnOrganiser(ctx, id); err != nil {
		return nil, err
	}
	// Rules must check new options before the tournament is locked.
	current, err := store.TournamentSummary(ctx, s.DB, id)
	if err != nil {
		return nil, err
	}
	draft, err := current.Edited(asked, names)
	if err != nil {
		return nil, err
	}
	if err := s.CheckRewording(ctx, current.Settings, draft); err != nil {
		return nil, err
	}
	newOptions := !proto.Equal(draft.GetOptions(), current.Settings.GetOptions())
	if newOptions {
		if draft.Options, err = s.tables.CheckOptions(ctx, draft.GetOptions()); err != nil {
			return nil, err
		}
	}
	var after *tournament.Tournament
	if err := s.locked(ctx, id, func(tx *sqldb.Tx, before *tournament.Tournament) error {
		settings, err := before.Edited(asked, names)
		if err != nil {
			return err
		}
		if newOptions {
			settings.Options = draft.GetOptions()
		}
		after = before.Clone()
		if err := after.Edit(settings, s.Env.Now()); err != nil || reflect.DeepEqual(before, after) {
			return err
		}
		if err := checkTermsStillMet(ctx, tx, before, after); err != nil {
			return err
		}
		return s.save(ctx, tx, before, after)
	}); err != nil {
		return nil, err
	}
	details, err := s.wakeAndDescribe(ctx, after)
	return &lobbyv1.UpdateTournamentResponse{Details: details}, err
}

// checkTermsStillMet refuses a change that goes against the terms of a bot that has entered.
func checkTermsStillMet(ctx context.Context, tx *sqldb.Tx, before, after *tournament.Tournament) error {
	terms, err := store.BotTerms(ctx, tx, after.AccountIDs())
	if err != nil {
		return err
	}
	known, err := store.Accounts(ctx, tx, after.AccountIDs())
	if err != nil {
		return err
	}
	for _, id := range after.AccountIDs() {
		if err := after.CheckTerms(known[id].Name, terms[id]); err != nil && before.CheckTerms(known[id].Name, terms[id]) == nil {
			return err
		}
	}
	return nil
}
