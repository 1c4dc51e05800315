package tournaments

import (
	"cmp"
	"context"
	"errors"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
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
	if account.IsHouseBot() {
		return nil, refusal.HouseBotTakesNoSeat()
	}
	details, err := s.enter(ctx, request.GetTournamentId(), account, func(t *tournament.Tournament) error {
		code := request.GetInvitationCode()
		if isRunBy(t.Summary, identity.From(ctx)) {
			code = t.InvitationCode
		}
		return t.Join(account, code, s.Env.Now())
	})
	return &lobbyv1.JoinTournamentResponse{Details: details}, err
}

// enter makes an entry by work, unless the entrant is a bot whose terms are against the tournament.
func (s *Service) enter(ctx context.Context, id string, entrant account.Account, work func(*tournament.Tournament) error) (*lobbyv1.TournamentDetails, error) {
	terms, err := store.BotTerms(ctx, s.DB, []string{entrant.ID})
	if err != nil {
		return nil, err
	}
	return s.changeAndDescribe(ctx, id, func(t *tournament.Tournament) error {
		return cmp.Or(work(t), t.CheckTerms(entrant.Name, terms[entrant.ID]))
	})
}

// entrantNamed returns the account with an id, or else the caller's, and whether it is the caller or the caller's bot.
func (s *Service) entrantNamed(ctx context.Context, id string) (account account.Account, own bool, err error) {
	caller, err := accounts.Caller(ctx, s.DB)
	if err != nil || id == "" || id == caller.ID {
		return caller, true, err
	}
	account, err = store.Account(ctx, s.DB, id)
	return account, account.AuthorID == caller.ID, err
}

// actFor returns the entrant that a request names, if that is the caller or its bot, or the caller runs the tournament.
func (s *Service) actFor(ctx context.Context, tournamentID, namedID string) (accountID string, own bool, err error) {
	if identity.From(ctx).Operator && namedID != "" {
		return namedID, false, nil
	}
	account, own, err := s.entrantNamed(ctx, namedID)
	if err == nil && !own {
		err = s.requireOwnOrganiser(ctx, tournamentID)
	}
	return account.ID, own, err
}

// WithdrawFromTournament implements TournamentService.
func (s *Service) WithdrawFromTournament(ctx context.Context, request *lobbyv1.WithdrawFromTournamentRequest) (*lobbyv1.WithdrawFromTournamentResponse, error) {
	accountID, _, err := s.actFor(ctx, request.GetTournamentId(), request.GetAccountId())
	if err != nil {
		return nil, err
	}
	details, err := s.changeAndDescribe(ctx, request.GetTournamentId(), func(t *tournament.Tournament) error { return t.Withdraw(accountID) })
	return &lobbyv1.WithdrawFromTournamentResponse{Details: details}, err
}

// WithdrawEverywhere is an accounts.Withdrawal: it takes an account out of every tournament that is not over.
func (s *Service) WithdrawEverywhere(ctx context.Context, accountID string) error {
	entries, err := store.OpenTournamentEntries(ctx, s.DB, accountID)
	for _, entry := range entries {
		_, failure := s.change(ctx, entry.Tournament.ID, func(t *tournament.Tournament) error { return t.Withdraw(accountID) })
		err = errors.Join(err, failure)
	}
	s.director.Wake(ctx)
	return errors.Join(err, s.eraseAnnouncements(ctx, accountID))
}
