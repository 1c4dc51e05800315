// Package accounts manages people and remote bots, their names and their secrets, and tells the gateway who is calling.
package accounts

import (
	"context"
	"strings"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/lobby/internal/api"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/passwords"
	"github.com/otys-online/otys/services/lobby/internal/domain/secrets"
	"github.com/otys-online/otys/services/lobby/internal/quota"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// Config is the operator's choices, and the parts that the lobby's other areas play in an account's life.
type Config struct {
	ByInvitation bool
	// GuestExpiry is how long a guest may go unused. 0 is for ever.
	GuestExpiry time.Duration
	// Withdrawals run in order for a banned or deleted account.
	Withdrawals []Withdrawal
	// Exporters add parts to an account's export, each under its name.
	Exporters map[string]Exporter
}

// Service is AccountService. Its other exported methods make changes for the bots' and the operator's handlers.
type Service struct {
	lobbyv1.UnimplementedAccountServiceServer
	api.Shared
	config     Config
	hasher     *passwords.Hasher
	rules      rulesv1.InternalMatchServiceClient
	departures *platform.Loop
	changes    *watch.Group[*recentChanges]
}

// Start returns the service, and starts its loops.
func Start(shared api.Shared, config Config) *Service {
	s := &Service{
		Shared: shared, config: config, hasher: passwords.NewHasher(),
		rules: rulesv1.NewInternalMatchServiceClient(shared.Env.Dial(identity.Rules)),
	}
	s.startWatching()
	s.departures = s.Env.Every("withdraw banned and deleted accounts", departurePause, s.withdrawQueued)
	s.Env.Every("lift the bans that have ended", banPause, s.liftEndedBans)
	if config.GuestExpiry > 0 {
		s.startExpiry()
	}
	return s
}

// CreateGuest implements AccountService.
func (s *Service) CreateGuest(ctx context.Context, request *lobbyv1.CreateGuestRequest) (*lobbyv1.CreateGuestResponse, error) {
	if err := s.Limiter.Take(ctx, quota.AccountsByAddress.For(quota.Address(ctx))); err != nil {
		return nil, err
	}
	response := &lobbyv1.CreateGuestResponse{}
	return response, s.DB.Tx(ctx, func(tx *sqldb.Tx) error {
		if err := s.useInvitation(ctx, tx, request.GetInvitationCode()); err != nil {
			return err
		}
		name, err := freeName(ctx, tx, strings.TrimSpace(request.GetName()), request.GetLanguage(), account.Account{})
		if err != nil {
			return err
		}
		guest := account.Account{Name: name, Kind: account.Guest, MadeUpName: strings.TrimSpace(request.GetName()) == ""}
		if err := s.create(ctx, tx, &guest); err != nil {
			return err
		}
		response.Account = guest.Proto()
		_, response.Token, err = s.IssueToken(ctx, tx, guest, "")
		return err
	})
}

func (s *Service) useInvitation(ctx context.Context, tx *sqldb.Tx, code string) error {
	if !s.config.ByInvitation {
		return nil
	}
	if code == "" {
		return refusal.InvitationRequired()
	}
	used, err := store.UseInvitation(ctx, tx, secrets.HashCode(code), s.Env.Now())
	if err == nil && !used { // The first operator has nobody to invite them.
		used, err = store.IsOperatorLink(ctx, tx, secrets.HashCode(code), s.Env.Now())
	}
	if err == nil && !used {
		return refusal.BadInvitation()
	}
	return err
}

// GetSession implements AccountService.
func (s *Service) GetSession(ctx context.Context, _ *lobbyv1.GetSessionRequest) (*lobbyv1.GetSessionResponse, error) {
	caller := identity.From(ctx)
	response := &lobbyv1.GetSessionResponse{InvitationRequired: s.config.ByInvitation, Operator: caller.Operator}
	site, err := store.Site(ctx, s.DB)
	if err != nil {
		return nil, err
	}
	if site.GetVersion() > 0 {
		response.Site = site
	}
	if caller.AccountID == "" {
		return response, nil
	}
	own, err := Caller(ctx, s.DB)
	if err != nil {
		return nil, err
	}
	response.Account, response.Warning, response.MuteEndTime = own.Proto(), own.Warning, own.MuteEndProto(s.Env.Now())
	expires, err := store.DeviceLinkExpiry(ctx, s.DB, own.ID)
	if expires.After(s.Env.Now()) {
		response.DeviceLinkExpireTime = timestamppb.New(expires)
	}
	return response, err
}

// Rename implements AccountService.
func (s *Service) Rename(ctx context.Context, request *lobbyv1.RenameRequest) (*lobbyv1.RenameResponse, error) {
	if _, err := s.countChange(ctx); err != nil {
		return nil, err
	}
	if request.GetName() == "" {
		return nil, refusal.NameEmpty()
	}
	var person account.Account
	err := s.DB.Tx(ctx, func(tx *sqldb.Tx) (err error) {
		if person, err = CallingPerson(ctx, tx); err != nil {
			return err
		}
		if err := person.CheckNotMuted(s.Env.Now()); err != nil && request.GetName() != person.Name {
			return err
		}
		if person.MadeUpName {
			person.MadeUpName = false
			if err := store.SetAccountNameChosen(ctx, tx, person.ID); err != nil {
				return err
			}
		}
		return s.SetName(ctx, tx, &person, request.GetName())
	})
	return &lobbyv1.RenameResponse{Account: person.Proto()}, err
}

// DeleteAccount implements AccountService.
func (s *Service) DeleteAccount(ctx context.Context, request *lobbyv1.DeleteAccountRequest) (*lobbyv1.DeleteAccountResponse, error) {
	person, err := CallingPerson(ctx, s.DB)
	if err != nil {
		return nil, err
	}
	if err := s.confirmPassword(ctx, person, request.GetPassword()); err != nil {
		return nil, err
	}
	if err := s.ifStillSignedIn(ctx, person, func(tx *sqldb.Tx, _ *account.Account) error { return s.Delete(ctx, tx, person.ID) }); err != nil {
		return nil, err
	}
	s.WithdrawNow(ctx, person.ID)
	return &lobbyv1.DeleteAccountResponse{}, nil
}

// countChange returns the calling person, and counts one change against their rate limit.
func (s *Service) countChange(ctx context.Context) (account.Account, error) {
	person, err := CallingPerson(ctx, s.DB)
	if err != nil {
		return person, err
	}
	return person, s.Limiter.Take(ctx, quota.ChangesByAccount.For(person.ID))
}
