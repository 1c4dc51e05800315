package remote

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/cmd/otys/internal/credentials"
	"github.com/otys-online/otys/cmd/otys/internal/printable"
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
	saved := credentials.Open(canonicalURL(localAddress()))
	lock, err := saved.Lock("hosting " + localAddress())
	h := &hosting{lock: lock}
	if err != nil || s.caFile != "" || s.Address != "" && !h.serves(s.Address) {
		return s.Join(ctx, config)
	}
	c, err := h.connect(ctx, config)
	if err != nil {
		h.end()
		return nil, err
	}
	return &Session{Client: c, Saved: saved, stopHosting: h.end}, nil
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
	if account.GetName() == "" {
		return "(deleted)"
	}
	return printable.Line(account.GetName())
}

// Action is the body of a command that talks to a server.
type Action func(cmd *cobra.Command, session *Session, args []string) error

// Caller is the server and the saved account that a command line names.
type Caller struct {
	*Server
	// As is empty for the preferred account.
	As string
}

// CallerFlags gives a command and its subcommands the flags that name a server and an account.
func CallerFlags(cmd *cobra.Command) *Caller {
	caller := &Caller{Server: Flags(cmd)}
	cmd.PersistentFlags().StringVar(&caller.As, "as", "", "the saved account to use, by `NAME`, when there are several")
	return caller
}

// Anyone makes a command's RunE from an action that starts with nobody signed in.
func (c *Caller) Anyone(action Action) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		session, err := c.Open(cmd.Context(), client.Config{})
		if err != nil {
			return err
		}
		defer session.Close()
		return action(cmd, session, args)
	}
}

// SignedIn makes a command's RunE from an action that needs a saved account.
func (c *Caller) SignedIn(action Action) func(*cobra.Command, []string) error {
	return c.Anyone(func(cmd *cobra.Command, session *Session, args []string) error {
		if err := session.SignIn(cmd.Context(), c.As); err != nil {
			return err
		}
		return action(cmd, session, args)
	})
}

// Reader makes a command's RunE from an action that uses a saved account if there is one.
func (c *Caller) Reader(action Action) func(*cobra.Command, []string) error {
	return c.Anyone(func(cmd *cobra.Command, session *Session, args []string) error {
		if err := session.SignIn(cmd.Context(), c.As); err != nil && c.As != "" {
			return err
		}
		return action(cmd, session, args)
	})
}
