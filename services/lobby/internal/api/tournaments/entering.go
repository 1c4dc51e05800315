package tournaments

import (
	"context"
	"crypto/subtle"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// JoinTournament implements TournamentService.
func (s *Service) JoinTournament(ctx context.Context, request *lobbyv1.JoinTournamentRequest) (*lobbyv1.JoinTournamentResponse, error) {
	account, own, err := s.entrantNamed(ctx, request.GetBotId())
	if err != nil {
		return nil, err
	}
	if !own {
		return nil, refusal.NotYourBot()
	}
	details, err := s.changeAndDescribe(ctx, request.GetTournamentId(), func(t *tournament) error {
		switch {
		case t.isActive(account.ID):
			return nil
		case t.hasBegun(s.env.Now()) && !t.isOver():
			return refusal.SignUpClosed()
		case !t.admits(identity.From(ctx), request.GetInvitationCode()):
			return refusal.TournamentByInvitation()
		}
		return t.enter(account)
	})
	return &lobbyv1.JoinTournamentResponse{Details: details}, err
}

// hasBegun is true from the start time on, and not only once round 1 is drawn: each change of the field
// drops the draw that is being made, so somebody who kept entering and withdrawing could put it off.
func (s summary) hasBegun(now time.Time) bool {
	return s.round > 0 || s.state == signUp && !s.nextRound.IsZero() && !s.nextRound.After(now)
}

func (s summary) admits(caller identity.Caller, code string) bool {
	return !s.settings.GetInvitationOnly() || s.isRunBy(caller) || subtle.ConstantTimeCompare([]byte(ids.Tidy(code)), []byte(s.invitationCode)) == 1
}

// entrantNamed returns the account with an id, or else the caller's, and whether the caller speaks for it.
func (s *Service) entrantNamed(ctx context.Context, id string) (account account.Account, own bool, err error) {
	caller, err := accounts.Caller(ctx, s.db)
	if err != nil || id == "" || id == caller.ID {
		return caller, true, err
	}
	account, err = store.Account(ctx, s.db, id)
	return account, account.AuthorID == caller.ID, err
}

// WithdrawFromTournament implements TournamentService.
func (s *Service) WithdrawFromTournament(ctx context.Context, request *lobbyv1.WithdrawFromTournamentRequest) (*lobbyv1.WithdrawFromTournamentResponse, error) {
	accountID := request.GetAccountId()
	if !identity.From(ctx).Operator || accountID == "" {
		account, own, err := s.entrantNamed(ctx, accountID)
		if err == nil && !own {
			err = s.requireOwnOrganiser(ctx, request.GetTournamentId())
		}
		if err != nil {
			return nil, err
		}
		accountID = account.ID
	}
	details, err := s.changeAndDescribe(ctx, request.GetTournamentId(), func(t *tournament) error { return t.withdraw(accountID) })
	return &lobbyv1.WithdrawFromTournamentResponse{Details: details}, err
}

// WithdrawEverywhere is an accounts.Withdrawal: it takes an account out of every tournament that is not over.
func (s *Service) WithdrawEverywhere(ctx context.Context, accountID string) error {
	entered, err := sqldb.Collect(ctx, s.db, sqldb.Value[string], `
		SELECT t.id FROM tournament_entrants e JOIN tournaments t ON t.id = e.tournament_id
		WHERE e.account_id = $1 AND NOT e.withdrawn AND t.state NOT IN ($2, $3)`, accountID, int64(finished), int64(cancelled))
	if err != nil {
		return err
	}
	for _, id := range entered {
		if _, err := s.change(ctx, id, func(t *tournament) error { return t.withdraw(accountID) }); err != nil {
			return err
		}
	}
	return nil
}
