package accounts

// Notify keeps the e-mail addresses and their links. This file has the lobby's half: the passwords that they guard.

import (
	"context"
	"fmt"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/secrets"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

type passwordService struct {
	lobbyv1.UnimplementedInternalPasswordServiceServer
	accounts *Service
}

// NewPasswordService returns InternalPasswordService.
func NewPasswordService(accounts *Service) lobbyv1.InternalPasswordServiceServer {
	return &passwordService{accounts: accounts}
}

// stamp changes with each new password, even an equal one, since that comes with a new recovery code.
func stamp(person account.Account) string {
	return secrets.Hash("stamp\n" + person.ID + "\n" + person.RecoveryHash)
}

// CheckPassword implements InternalPasswordService.
func (s *passwordService) CheckPassword(ctx context.Context, request *lobbyv1.CheckPasswordRequest) (*lobbyv1.CheckPasswordResponse, error) {
	if err := identity.RequireService(ctx, identity.Notify); err != nil {
		return nil, err
	}
	ctx = identity.With(ctx, identity.Caller{AccountID: request.GetAccountId(), TokenID: request.GetTokenId(), Address: request.GetClientAddress()})
	person, err := s.accounts.countChange(ctx)
	if err != nil {
		return nil, err
	}
	if err := s.accounts.confirmPassword(ctx, person, request.GetPassword()); err != nil {
		return nil, err
	}
	return &lobbyv1.CheckPasswordResponse{Account: person.Proto(), Stamp: stamp(person)}, nil
}

// GetStamp implements InternalPasswordService.
func (s *passwordService) GetStamp(ctx context.Context, request *lobbyv1.GetStampRequest) (*lobbyv1.GetStampResponse, error) {
	if err := identity.RequireService(ctx, identity.Notify); err != nil {
		return nil, err
	}
	person, found, err := store.AccountByID(ctx, s.accounts.DB, request.GetAccountId())
	if err != nil || !found || !person.Active() {
		return &lobbyv1.GetStampResponse{}, err
	}
	return &lobbyv1.GetStampResponse{Account: person.Proto(), Stamp: stamp(person)}, nil
}

// holderOfResetLink returns the account whose password a link may replace. Doing so changes the stamp, and ends the link.
func (s *Service) holderOfResetLink(ctx context.Context, code string) (account.Account, error) {
	link, err := s.mail().CheckResetLink(ctx, &notifyv1.CheckResetLinkRequest{Code: code})
	if withoutNotify(err) {
		err = refusal.MailOff()
	}
	if err != nil {
		return account.Account{}, err
	}
	person, found, err := store.AccountByID(ctx, s.DB, link.GetAccountId())
	if err == nil && (!found || stamp(person) != link.GetStamp()) {
		err = refusal.BadMailLink()
	}
	return person, err
}

// ForgetAddress removes an account's e-mail address, with which a thief could undo the operator's reset.
func (s *Service) ForgetAddress(ctx context.Context, accountID string) error {
	if _, err := s.mail().ForgetAddress(ctx, &notifyv1.ForgetAddressRequest{AccountId: accountID}); err != nil && !withoutNotify(err) {
		return fmt.Errorf("remove the e-mail address: %w", err)
	}
	return nil
}

func withoutNotify(err error) bool { return status.Code(err) == codes.Unimplemented }

func (s *Service) mail() notifyv1.InternalMailServiceClient {
	return notifyv1.NewInternalMailServiceClient(s.Env.Dial(identity.Notify))
}
