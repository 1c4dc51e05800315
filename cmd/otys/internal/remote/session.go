package remote

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/cmd/otys/internal/localserver"
	"github.com/otys-online/otys/cmd/otys/internal/remote/credentials"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/pkg/client"
)

// ErrSignedOut means that no saved account fits, or that the server no longer takes its token.
var ErrSignedOut = errors.New("'otys account sign-in' signs in, and 'otys account create' makes an account")

// Session is a connection with the accounts that are saved for its server.
type Session struct {
	*client.Client
	Saved *credentials.Store
	// Account is who calls, or nil for nobody.
	Account *lobbyv1.Account

	stopHosting func()
}

// Open connects as nobody. If no server is named and none answers on this machine, it runs one until
// the caller closes the session.
func (s *Server) Open(ctx context.Context, config client.Config) (*Session, error) {
	saved := credentials.Open(localserver.CanonicalURL(localserver.Address()))
	lock, err := saved.Lock("hosting " + localserver.Address())
	keeper := &localserver.Keeper{Lock: lock, Dial: func(ctx context.Context, address string) (*client.Client, error) {
		return (&Server{Address: address}).Connect(ctx, config)
	}}
	if err != nil || s.caFile != "" || s.Address != "" && !keeper.Serves(s.Address) {
		return s.Join(ctx, config)
	}
	c, err := keeper.Connect(ctx)
	if err != nil {
		keeper.Close()
		return nil, err
	}
	return &Session{Client: c, Saved: saved, stopHosting: keeper.Close}, nil
}

// Join is Open for a command that has no use for a server that ends with it.
func (s *Server) Join(ctx context.Context, config client.Config) (*Session, error) {
	c, err := s.Connect(ctx, config)
	if err != nil {
		return nil, err
	}
	return &Session{Client: c, Saved: credentials.Open(c.URL()), stopHosting: func() {}}, nil
}

// Close ends the connection, and the server if the session started it.
func (s *Session) Close() {
	s.Client.Close()
	s.stopHosting()
}

// Use calls with a token from now on, if the server takes it.
func (s *Session) Use(ctx context.Context, login credentials.Login) error {
	signedIn := s.WithToken(login.Token)
	reply, err := signedIn.Accounts.GetSession(ctx, &lobbyv1.GetSessionRequest{})
	if status.Code(err) == codes.Unauthenticated || err == nil && reply.GetAccount() == nil {
		return fmt.Errorf("%s no longer knows the saved sign-in of %s; %w", s.URL(), printable.Line(login.Name), ErrSignedOut)
	}
	if err != nil {
		return err
	}
	s.Client, s.Account = signedIn, reply.GetAccount()
	if login.ID == "" || login.Name == s.Account.GetName() {
		return nil
	}
	return s.Saved.Rename(login.ID, s.Account.GetName())
}

// People lists the saved logins that are not bots', the preferred one first.
func (s *Session) People() ([]credentials.Login, error) {
	logins, err := s.Saved.Logins()
	return slices.DeleteFunc(logins, func(login credentials.Login) bool { return login.Bot }), err
}

// SignIn calls as the saved person of that name from now on, or as the preferred one if the name is empty.
func (s *Session) SignIn(ctx context.Context, name string) error {
	people, err := s.People()
	if err != nil {
		return err
	}
	for _, login := range people {
		if name == "" || login.Is(name) {
			return s.Use(ctx, login)
		}
	}
	if name != "" {
		return fmt.Errorf("no account %q is saved for %s; %w", name, s.URL(), ErrSignedOut)
	}
	return fmt.Errorf("no account is saved for %s; %w", s.URL(), ErrSignedOut)
}

// SignUp makes a guest, saves it, and calls as it from now on. An empty name lets the server make one up.
func (s *Session) SignUp(ctx context.Context, name, invitation string, save func(credentials.Login) error) error {
	guest, err := s.WithToken("").Accounts.CreateGuest(ctx, &lobbyv1.CreateGuestRequest{Name: name, InvitationCode: invitation})
	switch client.Reason(err) {
	case "NAME_TAKEN":
		return fmt.Errorf("%w, or use 'otys account sign-in' if it is yours", err)
	case "INVITATION_REQUIRED":
		return fmt.Errorf("%w, and give it with --invitation", err)
	}
	if err != nil {
		return err
	}
	s.Client, s.Account = s.WithToken(guest.GetToken()), guest.GetAccount()
	return save(LoginOf(guest.GetAccount(), guest.GetToken()))
}

// LoginOf is an account's token in the form that is saved.
func LoginOf(account *lobbyv1.Account, token string) credentials.Login {
	return credentials.Login{ID: account.GetId(), Name: account.GetName(), Token: token, Bot: account.GetBot()}
}

// Name is what to call an account in a terminal.
func Name(account *lobbyv1.Account) string {
	switch {
	case account.GetName() != "":
		return printable.Line(account.GetName())
	case account.GetBanned() && !account.GetDeleted():
		return "(hidden)"
	}
	return "(deleted)"
}
