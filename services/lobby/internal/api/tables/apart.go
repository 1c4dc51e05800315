package tables

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/guard"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// keepApart holds a table that has just got its newcomers to the guards of all who are at it.
func (s *Service) keepApart(ctx context.Context, tx *sqldb.Tx, t *table.Table, plan seatingPlan) error {
	company, err := store.Company(ctx, tx, t.PartyIDs(), s.env.Now())
	if err != nil {
		return err
	}
	return t.KeepApart(plan.caller.ID, plan.newcomers, company)
}

// checkChallenger refuses a challenge that its receiver has chosen not to get. It says the same to those who are blocked.
func checkChallenger(ctx context.Context, tx *sqldb.Tx, t *table.Table, from, to account.Account) error {
	allowed, err := store.Challengers(ctx, tx, to.ID)
	if err != nil || allowed == guard.Anyone || t.Origin == lobbyv1.TableOrigin_TABLE_ORIGIN_REMATCH {
		return err
	}
	friends, err := store.AreFriends(ctx, tx, from.ID, to.ID)
	if err != nil {
		return err
	}
	return guard.CheckChallenge(from, to, allowed, friends)
}

// Part separates a person from all whom they shun, at every open table.
func (s *Service) Part(ctx context.Context, tx *sqldb.Tx, personID string) error {
	open, err := store.TablesOfAccounts(ctx, tx, table.Open, personID)
	if err != nil {
		return err
	}
	for _, t := range open {
		company, err := store.Company(ctx, tx, t.PartyIDs(), s.env.Now())
		if err != nil {
			return err
		}
		shunnedIDs := company.Shunned(personID, t.PartyIDs())
		if len(shunnedIDs) == 0 {
			continue
		}
		before := t.Clone()
		// The challenger must see all that follows any other decline.
		if err := s.countDecline(ctx, tx, t, personID); err != nil {
			return err
		}
		if err := t.Part(personID, shunnedIDs); err != nil {
			return err
		}
		if err := s.saveAndAlert(ctx, tx, before, t); err != nil {
			return err
		}
	}
	return nil
}

// sparedOfRematch returns the players of a finished table who are not shown its rematch, since they shun another of them.
func (s *Service) sparedOfRematch(ctx context.Context, t, offer *table.Table) ([]string, error) {
	if offer == nil {
		return nil, nil
	}
	company, err := store.Company(ctx, s.db, t.PartyIDs(), s.env.Now())
	return company.Shunners(t.PartyIDs()), err
}
